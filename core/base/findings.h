/* What a check has to say. */
#pragma once

#include "base/files.h"
#include "base/notes.h"

/* All zeroes is a clean bill. */
struct pzc_findings {
	struct pzc_notes summary;
	struct pzc_notes warnings; /* what loads, but may not be what its author meant */
	struct pzc_notes faults;   /* what fails the check */
};

void pzc_findings_add(struct pzc_findings *findings, const struct pzc_findings *more);
void pzc_findings_free(struct pzc_findings *findings);

/* Replaces `bytes` with a file's, unless it is a device, a pipe or far too large. */
bool pzc_game_file_read(const char *path, struct pzc_buffer *bytes, struct pzc_error *error);

/* The same, but a file that cannot be read is a fault. */
bool pzc_findings_read(struct pzc_findings *findings, const char *path, struct pzc_buffer *bytes);
