/* A build, as a library. It prints nothing: progress goes to the request's callbacks, and what
 * there is to say afterwards is in its report.
 *
 *     struct pzc_build build;
 *     pzc_build_begin(&build, &request);
 *     const bool ok = pzc_build_map(&build, &error);
 *     pzc_build_end(&build);
 */
#pragma once

#include "pipeline/output.h"
#include "pipeline/report.h"
#include "pipeline/request.h"
#include "pipeline/runner.h"
#include "pipeline/target.h"
#include "preview/overview.h"
#include "reuse/plans.h"
#include "script/script.h"
#include "world/pack.h"

struct pzc_build {
	const struct pzc_request *request;
	struct pzc_workers workers;
	struct pzc_runner runner;
	double start;

	/* Laying out. */
	struct pzc_script *script;
	const char *choices; /* for the live page */
	struct pzc_settings settings;
	struct pzc_features features;
	struct pzc_projection projection;
	struct pzc_straightened straightened; /* unless the request has a memory */
	struct pzc_survey survey;
	struct pzc_rule_results *rule_results;
	struct pzc_layout layout; /* only its world, if that is read from a file */
	struct pzc_planner *planner;
	struct pzc_packing packing;
	struct pzc_plan_cache *plan_cache; /* the last build's, or NULL */

	/* Exporting. */
	const struct pzc_world *world; /* the layout's, or `part` */
	struct pzc_world part;         /* one section of the layout's world, from which it borrows */
	const char *folder;
	struct pzc_output output;
	struct {
		const char *world, *viewer, *preview;
	} staged; /* for the passes that run beside others, and so cannot ask the output */
	PZC_LIST(struct pzc_target_run) targets;
	struct pzc_overview overview;
	bool assembling; /* cells are not painted, but collected from the folders in `parts` */
	struct pzc_names parts;

	struct pzc_report report;
	struct pzc_arena arena;
};

/* The request must outlive the build, which must not move. Run one of the functions below on it. */
void pzc_build_begin(struct pzc_build *build, const struct pzc_request *request);
void pzc_build_end(struct pzc_build *build);

/* Does ahead of time what does not depend on the rule file. It may be left out. */
bool pzc_build_warm_up(struct pzc_build *build, struct pzc_error *error);

/* From the rule file to a finished world in memory. It writes nothing. It also chooses the output
 * folder: the request's, or else out/<mod id> with `subfolder` after it. */
bool pzc_lay_out(struct pzc_build *build, const char *subfolder, struct pzc_error *error);

/* Builds the whole map, or the request's section, into the output folder. */
bool pzc_build_map(struct pzc_build *build, struct pzc_error *error);

/* Writes the world file that sections share or, given one, reads its list of sections. */
bool pzc_build_shared_world(struct pzc_build *build, struct pzc_error *error);

/* Joins sections into what pzc_build_map gives. */
bool pzc_build_assemble(struct pzc_build *build, struct pzc_error *error);

/* Writes what the live page shows into a folder: the pieces of viewer/data.h and the choices, each
 * as NAME.json, a world file of scenery, and unless the request has a focus the preview. */
bool pzc_build_edition(struct pzc_build *build, const char *folder, struct pzc_error *error);
