/* What a check has to say. */
#pragma once

#include "base/notes.h"

/* All zeroes is a clean bill. */
struct pzc_findings {
	struct pzc_notes summary;
	struct pzc_notes warnings; /* what loads, but may not be what its author meant */
	struct pzc_notes faults;   /* what fails the check */
};

static inline void pzc_findings_free(struct pzc_findings *findings) {
	pzc_notes_free(&findings->summary);
	pzc_notes_free(&findings->warnings);
	pzc_notes_free(&findings->faults);
}
