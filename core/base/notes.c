#include "base/notes.h"

#include <stdarg.h>
#include <stdio.h>

static void add(struct pzc_notes *notes, const char *text, bool printed) {
	const char *kept = pzc_arena_text(&notes->arena, text);
	pzc_push(notes, kept);
	if (printed)
		pzc_push(&notes->printed, kept);
}

PZC_PRINTF(3, 0)
static void add_formatted(struct pzc_notes *notes, bool printed, const char *format,
                          va_list arguments) {
	char text[1024];
	vsnprintf(text, sizeof text, format, arguments);
	add(notes, text, printed);
}

void pzc_note(struct pzc_notes *notes, const char *format, ...) {
	va_list arguments;
	va_start(arguments, format);
	add_formatted(notes, true, format, arguments);
	va_end(arguments);
}

void pzc_note_quietly(struct pzc_notes *notes, const char *format, ...) {
	va_list arguments;
	va_start(arguments, format);
	add_formatted(notes, false, format, arguments);
	va_end(arguments);
}

void pzc_notes_append(struct pzc_notes *notes, const struct pzc_notes *more) {
	size_t next = 0;
	PZC_EACH (note, more) {
		const bool printed = next < more->printed.count && more->printed.items[next] == *note;
		add(notes, *note, printed);
		next += printed;
	}
}

void pzc_notes_free(struct pzc_notes *notes) {
	free(notes->items);
	free(notes->printed.items);
	pzc_arena_free(&notes->arena);
	*notes = (struct pzc_notes){0};
}
