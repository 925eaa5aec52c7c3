/* The passes from a settled world to the files of an output folder. */
#include "pipeline/passes.h"
#include "raster/raster.h"
#include "viewer/page.h"
#include "world/file.h"

/* Also those of targets that are not asked for, whose stale results must go. */
static void list_optional_folders(const struct pzc_build *build, struct pzc_names *folders) {
	pzc_push(folders, PZC_ZIP_FOLDER);
	if (build->request->workshop) /* or else it stays, since it may hold the only copy of its id */
		pzc_push(folders, PZC_WORKSHOP_FOLDER);
	for (const struct pzc_target *const *target = pzc_targets; *target; target++)
		if ((*target)->folder)
			pzc_push(folders, (*target)->folder);
	PZC_EACH (run, &build->targets)
		if (run->target->folder)
			pzc_push(folders, run->target->folder);
	pzc_sort(folders, pzc_by_text);
	pzc_unique(folders, pzc_by_text);
}

bool pzc_pass_open_output(struct pzc_build *build, struct pzc_error *error) {
	struct pzc_output *output = &build->output;
	list_optional_folders(build, &output->optional_folders);
	if (!pzc_output_open(output, build->folder, build->world->id, error))
		return false;
	build->staged.world = pzc_output_staged(output, PZC_WORLD_FILE);
	build->staged.viewer = pzc_output_staged(output, PZC_VIEWER_FILE);
	build->staged.preview = pzc_output_staged(output, PZC_PREVIEW_FILE);
	return true;
}

bool pzc_pass_store_and_check_world(struct pzc_build *build, struct pzc_error *error) {
	struct pzc_report *report = &build->report;
	const bool stored = pzc_world_store(&build->layout, build->staged.world, error);
	pzc_packing_free(&build->packing); /* the check needs as much again */
	if (!stored || !pzc_seams_check(build->staged.world, &build->settings.sources, &report->audit,
	                                &report->notes, error))
		return false;
	const struct pzc_tally *sum = &report->audit.sum;
	return !build->request->strict || sum->lost + sum->duplicated == 0 ||
	       pzc_fail(
	           error,
	           "the seam check failed with %zu features lost and %zu duplicated; correct those "
	           "named above, or build without --strict",
	           sum->lost, sum->duplicated);
}

bool pzc_pass_write_viewer(struct pzc_build *build, struct pzc_error *error) {
	return pzc_viewer_write(&build->layout, build->request->home, build->staged.viewer, error);
}

bool pzc_pass_begin_targets(struct pzc_build *build, struct pzc_error *error) {
	pzc_overview_init(&build->overview, build->world->projection.cells,
	                  pzc_overview_scale(&build->layout.world));
	PZC_EACH (run, &build->targets) {
		const char *folder = run->target->folder;
		run->folder = pzc_output_staged(&build->output, folder ? folder : build->output.mod);
		if ((folder && !pzc_output_claim(&build->output, folder, error)) ||
		    !run->target->begin(run, error))
			return false;
	}
	return true;
}

static bool all_have_cell(const struct pzc_build *build, struct pzc_square position) {
	PZC_EACH (run, &build->targets)
		if (!run->target->has_cell || !run->target->has_cell(run->state, position))
			return false;
	return true;
}

static bool export_cell(void *context, const struct pzc_cell *cell, int worker,
                        struct pzc_error *error) {
	struct pzc_build *build = context;
	pzc_overview_draw_cell(&build->overview, cell);
	PZC_EACH (run, &build->targets)
		if (!run->target->cell(run->state, cell, worker, error))
			return false;
	return true;
}

bool pzc_pass_paint_cells(struct pzc_build *build, struct pzc_error *error) {
	struct pzc_mask wanted = pzc_raster_cells(build->world, &build->arena);
	PZC_EACH_SQUARE (position, wanted.box)
		if (all_have_cell(build, position))
			pzc_mask_set(&wanted, position, false);
	return pzc_raster_chosen(build->world, &wanted, build->workers, export_cell, build, error);
}

bool pzc_pass_write_preview(struct pzc_build *build, struct pzc_error *error) {
	return pzc_picture_write(&build->overview.picture, build->staged.preview, error);
}

bool pzc_pass_note_risks(struct pzc_build *build, struct pzc_error *error) {
	(void)error;
	PZC_EACH (run, &build->targets)
		if (run->target->note_risks && build->report.laid_out)
			run->target->note_risks(&build->layout.world, &build->report.notes);
	return true;
}

/* It leaves nothing running. A target's notes are kept even if it fails, since they may say why. */
bool pzc_pass_finish_targets(struct pzc_build *build, struct pzc_error *error) {
	bool ok = true;
	PZC_EACH (run, &build->targets)
		ok = ok && run->target->finish(run, error);
	if (!pzc_runner_await(&build->runner, error) || !pzc_pass_note_risks(build, error))
		return false;
	PZC_EACH (run, &build->targets)
		pzc_notes_append(&build->report.notes, &run->notes);
	return ok;
}

bool pzc_pass_write_report(struct pzc_build *build, struct pzc_error *error) {
	return pzc_report_write(&build->report, pzc_output_staged(&build->output, PZC_REPORT_FILE),
	                        error);
}

bool pzc_pass_commit(struct pzc_build *build, struct pzc_error *error) {
	return pzc_output_commit(&build->output, error);
}

bool pzc_pass_deliver(struct pzc_build *build, struct pzc_error *error) {
	PZC_EACH (run, &build->targets)
		if (run->target->deliver && !run->target->deliver(run, error))
			return false;
	return true;
}
