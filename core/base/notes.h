/* Things the user should know that do not stop the build. They end up in report.json. */
#pragma once

#include "base/memory.h"

struct pzc_notes {
	const char **items;
	size_t count, capacity;
	struct pzc_names printed; /* those that are not quiet */
	struct pzc_arena arena;
};

/* For what the user can act on. It is also printed. */
void pzc_note(struct pzc_notes *notes, const char *format, ...) PZC_PRINTF(2, 3);

/* For the record: it is never printed. */
void pzc_note_quietly(struct pzc_notes *notes, const char *format, ...) PZC_PRINTF(2, 3);

void pzc_notes_append(struct pzc_notes *notes, const struct pzc_notes *more);
void pzc_notes_free(struct pzc_notes *notes);
