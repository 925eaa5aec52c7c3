/* The files that a build has looked at, each with its stamp from just before. The journal is itself
 * a file, so that it outlives a build whose process is ended. */
#pragma once

#include "base/os.h"

/* Does nothing without a journal. */
void pzc_journal_note(FILE *journal, const char *path);

/* The same for the names that a folder holds. */
void pzc_journal_note_listing(FILE *journal, const char *folder);

/* Given a journal's bytes: 0 if every file is as it was noted, or else a hash of how they are. */
uint64_t pzc_journal_changes(const struct pzc_buffer *journal);

/* Given the same, returns once one of the files has changed, and has come to rest: editors
 * save in several steps. */
void pzc_journal_await_change(const struct pzc_buffer *journal);
