#include "base/notes.h"

#include <stdarg.h>
#include <stdio.h>

void pzc_note(struct pzc_notes *notes, const char *format, ...) {
	char text[1024];
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(text, sizeof text, format, arguments);
	va_end(arguments);
	pzc_push(notes, pzc_arena_text(&notes->arena, text));
}

void pzc_notes_append(struct pzc_notes *notes, const struct pzc_notes *more) {
	PZC_EACH (note, more)
		pzc_push(notes, pzc_arena_text(&notes->arena, *note));
}

void pzc_notes_free(struct pzc_notes *notes) {
	free(notes->items);
	pzc_arena_free(&notes->arena);
	*notes = (struct pzc_notes){0};
}
