/* The seam check. It trusts nothing that layout remembers: it reads the sources again, and looks in
 * the stored file for each feature, which must be unchanged and in exactly one place. */
#pragma once

#include "layout/state.h"
#include "source/source.h"

struct pzc_tally {
	const char *kind;
	size_t total, outcomes[PZC_OUTCOMES], lost, duplicated;
};

struct pzc_audit {
	struct pzc_tally *items; /* by kind, in alphabetical order */
	size_t count, capacity;
	struct pzc_tally sum;
	struct pzc_arena arena;
};

/* False only if the check could not be made. What it finds is in the audit, with the first few
 * faults as notes. Free the audit in either case. */
bool pzc_seams_check(const char *world_file, const struct pzc_sources *sources,
                     struct pzc_audit *audit, struct pzc_notes *notes, struct pzc_error *error);

/* Adds a kind that is not there yet. The pointer lasts until the next call. */
struct pzc_tally *pzc_audit_tally(struct pzc_audit *audit, const char *kind);
void pzc_audit_free(struct pzc_audit *audit);
