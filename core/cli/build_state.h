/* What the passes of a build share. build.c, sections.c and assemble.c put the passes in order. */
#pragma once

#include "cli/options.h"
#include "cli/passes.h"
#include "cli/report.h"
#include "reuse/cells.h"
#include "reuse/plans.h"
#include "script/script.h"
#include "world/pack.h"

struct pzc_build {
	const struct pzc_options *options;
	const char *home;
	struct pzc_workers workers;
	struct pzc_runner runner;
	double start;

	/* Laying out. */
	struct pzc_script *script;
	struct pzc_settings settings;
	struct pzc_features features;
	struct pzc_projection projection;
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
	} staged;            /* for the passes that run beside others, and so cannot ask the output */
	struct pzc_mod *mod; /* each target is NULL unless it is asked for */
	struct pzc_tibia *tibia;
	struct pzc_overview overview;
	struct pzc_cells cells;

	struct pzc_report report;
	struct pzc_arena arena;
};

typedef bool pzc_build_pass(struct pzc_build *build, struct pzc_error *error);

/* ---- build.c ---- */

void pzc_build_begin(struct pzc_build *build, const struct pzc_options *options, const char *home);

/* Prints the timings if they are asked for, and frees the build. */
void pzc_build_end(struct pzc_build *build);

/* ---- lay_out.c ---- */

/* From the rule file to a packed layout. It also chooses the folder: --out, or else out/<mod id>
 * with `subfolder` after it. */
bool pzc_lay_out(struct pzc_build *build, const char *subfolder, struct pzc_error *error);

pzc_build_pass pzc_pass_save_layout;

/* ---- export.c ---- */

pzc_build_pass pzc_pass_open_output, pzc_pass_store_and_check_world, pzc_pass_write_viewer,
    pzc_pass_begin_targets, pzc_pass_keep_cells, pzc_pass_check_room, pzc_pass_paint_cells,
    pzc_pass_write_preview, pzc_pass_finish_mod, pzc_pass_list_cells, pzc_pass_note_risks,
    pzc_pass_check_against_game, pzc_pass_zip, pzc_pass_finish_tibia, pzc_pass_write_report,
    pzc_pass_commit, pzc_pass_install;

/* Where an output folder has the files that its cells can be taken from. */
struct pzc_cell_source pzc_cell_source_in(struct pzc_build *build, const char *folder,
                                          const char *inventory);

/* ---- shared_world.c ---- */

bool pzc_load_without_objects(struct pzc_build *build, struct pzc_error *error);

/* Loads the world with the objects that meet these squares, and gives them their digests. */
bool pzc_load_for_export(struct pzc_build *build, struct pzc_box squares, struct pzc_error *error);

const char *pzc_beside_world(struct pzc_build *build, const char *name);

pzc_build_pass pzc_pass_check_ledger, pzc_pass_list_records, pzc_pass_copy_records;

/* ---- sections.c ---- */

/* Narrows what is exported to the section of --section. */
pzc_build_pass pzc_pass_choose_section;

pzc_build_pass pzc_pass_open_section_output;

/* Reads what that section needs from the world file. */
pzc_build_pass pzc_pass_load_section;
