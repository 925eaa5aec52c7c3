/* The account of a build, which becomes report.json. */
#pragma once

#include "world/seams.h"

struct pzc_report {
	const struct pzc_world *world;
	struct pzc_audit audit;
	struct pzc_audit generated;
	struct pzc_audit outside; /* source features that are skipped for lying outside the bounds */
	struct pzc_figures figures;
	struct pzc_moves straightened; /* in tiles */
	struct pzc_notes notes;
	bool laid_out; /* false if the world came from a file, so that there are no counts */
	struct {
		size_t plans, cells;
	} reused; /* from the last build; never in report.json, which must not depend on that */
};

void pzc_report_free(struct pzc_report *report);

/* Takes the figures of fitting, and counts what was generated and what lies outside. */
void pzc_report_take_figures(struct pzc_report *report, const struct pzc_layout *layout);

bool pzc_report_write(struct pzc_report *report, const char *path, struct pzc_error *error);
