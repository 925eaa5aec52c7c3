/* The passes from a settled world to the files of an output folder. */
#include "base/files.h"
#include "check/mod.h"
#include "cli/build_state.h"
#include "cli/install.h"
#include "tibia/compile/target.h"
#include "viewer/page.h"
#include "world/file.h"

/* A little more than a cell of the mod usually takes. */
enum { CELL_BYTES = 1100000 };

enum { POSTER_PIXELS = 256, START_SCREEN_PIXELS = 1536 };

bool pzc_pass_open_output(struct pzc_build *build, struct pzc_error *error) {
	struct pzc_output *output = &build->output;
	if (!pzc_output_open(output, build->folder, build->world->id, error))
		return false;
	build->staged.world = pzc_output_staged(output, PZC_WORLD_FILE);
	build->staged.viewer = pzc_output_staged(output, PZC_VIEWER_FILE);
	build->staged.preview = pzc_output_staged(output, PZC_PREVIEW_FILE);
	return !build->options->install || pzc_mod_may_install(build->world->id, error);
}

bool pzc_pass_store_and_check_world(struct pzc_build *build, struct pzc_error *error) {
	struct pzc_report *report = &build->report;
	const bool stored = pzc_world_store(&build->layout, build->staged.world, error);
	pzc_packing_free(&build->packing); /* the check needs as much again */
	if (!stored || !pzc_seams_check(build->staged.world, &build->settings.sources, &report->audit,
	                                &report->notes, error))
		return false;
	const struct pzc_tally *sum = &report->audit.sum;
	return !build->options->strict || sum->lost + sum->duplicated == 0 ||
	       pzc_fail(
	           error,
	           "the seam check failed with %zu features lost and %zu duplicated; correct those "
	           "named above, or build without --strict",
	           sum->lost, sum->duplicated);
}

bool pzc_pass_write_viewer(struct pzc_build *build, struct pzc_error *error) {
	return pzc_viewer_write(&build->layout, build->home, build->staged.viewer, error);
}

static bool begin_mod(struct pzc_build *build, struct pzc_error *error) {
	const char *folder = pzc_output_staged(&build->output, build->output.mod);
	if (!(build->mod = pzc_mod_begin(build->world, folder, build->workers.jobs, error)))
		return false;
	build->cells = (struct pzc_cells){.world = build->world,
	                                  .mod = build->mod,
	                                  .mod_folder = folder,
	                                  .overview = &build->overview,
	                                  .portable = build->options->has_section};
	pzc_cells_begin(&build->cells);
	return true;
}

static bool begin_tibia(struct pzc_build *build, struct pzc_error *error) {
	if (pzc_output_claim(&build->output, PZC_TIBIA_FOLDER, error))
		build->tibia = pzc_tibia_begin(build->world, build->script, build->workers.jobs, error);
	return build->tibia;
}

bool pzc_pass_begin_targets(struct pzc_build *build, struct pzc_error *error) {
	pzc_overview_init(&build->overview, build->world->projection.cells,
	                  pzc_overview_scale(&build->layout.world));
	return (!build->options->zomboid || begin_mod(build, error)) &&
	       (!build->options->tibia || begin_tibia(build, error));
}

struct pzc_cell_source pzc_cell_source_in(struct pzc_build *build, const char *folder,
                                          const char *inventory) {
	return (struct pzc_cell_source){
	    .folder = folder,
	    .mod = pzc_path_in(&build->arena, folder, build->output.mod),
	    .picture = pzc_arena_format(&build->arena, "%s/" PZC_PREVIEW_FILE, folder),
	    .inventory = pzc_path_in(&build->arena, folder, inventory),
	};
}

bool pzc_pass_keep_cells(struct pzc_build *build, struct pzc_error *error) {
	(void)error;
	if (build->mod && !build->options->clean)
		build->report.reused.cells = pzc_cells_keep(
		    &build->cells, pzc_cell_source_in(build, build->folder, PZC_INVENTORY_FILE));
	return true;
}

bool pzc_pass_check_room(struct pzc_build *build, struct pzc_error *error) {
	return !build->mod ||
	       pzc_disk_check(build->folder, pzc_mask_count(&build->cells.missing) * CELL_BYTES, error);
}

static bool export_cell(void *context, const struct pzc_cell *cell, int worker,
                        struct pzc_error *error) {
	struct pzc_build *build = context;
	pzc_overview_draw_cell(&build->overview, cell);
	if (build->tibia)
		pzc_tibia_add_cell(build->tibia, cell, worker);
	return !build->mod || pzc_cells_add(&build->cells, cell, worker, error);
}

bool pzc_pass_paint_cells(struct pzc_build *build, struct pzc_error *error) {
	return build->tibia ? pzc_raster(build->world, build->workers, export_cell, build, error)
	                    : pzc_raster_chosen(build->world, &build->cells.missing, build->workers,
	                                        export_cell, build, error);
}

bool pzc_pass_write_preview(struct pzc_build *build, struct pzc_error *error) {
	return pzc_picture_write(&build->overview.picture, build->staged.preview, error);
}

bool pzc_pass_finish_mod(struct pzc_build *build, struct pzc_error *error) {
	if (!build->mod)
		return true;
	const struct pzc_picture poster =
	    pzc_overview_thumbnail(&build->overview, pzc_world_focus(build->world), POSTER_PIXELS);
	const struct pzc_start_screen screen = {
	    .picture = pzc_overview_reduced(&build->overview, START_SCREEN_PIXELS),
	    .cells = build->world->projection.cells,
	    .earlier = build->cells.last_start_screen,
	    .changed = &build->cells.missing,
	};
	const bool ok = pzc_mod_finish(build->mod, &poster, &screen, error);
	free(poster.pixels);
	free(screen.picture.pixels);
	return ok;
}

bool pzc_pass_list_cells(struct pzc_build *build, struct pzc_error *error) {
	const char *name = build->cells.portable ? PZC_SECTION_FILE : PZC_INVENTORY_FILE;
	return !build->mod ||
	       pzc_cells_save(&build->cells, pzc_output_staged(&build->output, name), error);
}

bool pzc_pass_note_risks(struct pzc_build *build, struct pzc_error *error) {
	(void)error;
	if (build->options->zomboid && build->report.laid_out)
		pzc_mod_note_risks(&build->layout.world, &build->report.notes);
	return true;
}

bool pzc_pass_check_against_game(struct pzc_build *build, struct pzc_error *error) {
	return !build->mod || !build->options->game ||
	       pzc_mod_passes(pzc_output_staged(&build->output, build->output.mod),
	                      build->options->game, build->workers, &build->report.notes, error);
}

bool pzc_pass_zip(struct pzc_build *build, struct pzc_error *error) {
	struct pzc_output *output = &build->output;
	build->report.zipped = build->options->zip;
	return !build->options->zip ||
	       (pzc_output_claim(output, PZC_ZIP_FOLDER, error) &&
	        pzc_mod_zip(pzc_output_staged(output, output->mod), build->world->id,
	                    pzc_output_staged(output, PZC_ZIP_FOLDER), error));
}

bool pzc_pass_finish_tibia(struct pzc_build *build, struct pzc_error *error) {
	return !build->tibia ||
	       pzc_tibia_finish(build->tibia, pzc_output_staged(&build->output, PZC_TIBIA_FOLDER),
	                        build->workers, &build->report.notes, error);
}

bool pzc_pass_write_report(struct pzc_build *build, struct pzc_error *error) {
	return pzc_report_write(&build->report, pzc_output_staged(&build->output, PZC_REPORT_FILE),
	                        error);
}

bool pzc_pass_commit(struct pzc_build *build, struct pzc_error *error) {
	return pzc_output_commit(&build->output, error);
}

bool pzc_pass_install(struct pzc_build *build, struct pzc_error *error) {
	return !build->options->install ||
	       pzc_mod_install(pzc_output_final(&build->output, build->output.mod), build->world->id,
	                       error);
}
