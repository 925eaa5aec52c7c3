/* The Project Zomboid target: a mod, whose cells may also come from the last build or from
 * sections that were built apart. */
#include "base/files.h"
#include "check/mod.h"
#include "check/workshop.h"
#include "pipeline/build.h"
#include "pipeline/install.h"
#include "reuse/cells.h"
#include "zomboid/read/steam.h"
#include "zomboid/write/workshop.h"

/* A little more than a cell of the mod usually takes. */
enum { CELL_BYTES = 1100000 };

enum { POSTER_PIXELS = 256, START_SCREEN_PIXELS = 1536 };

static struct pzc_cell_source cell_source_in(struct pzc_build *build, const char *folder,
                                             const char *inventory) {
	return (struct pzc_cell_source){
	    .folder = folder,
	    .mod = pzc_path_in(&build->arena, folder, build->output.mod),
	    .picture = pzc_path_in(&build->arena, folder, PZC_PREVIEW_FILE),
	    .inventory = pzc_path_in(&build->arena, folder, inventory),
	};
}

static bool collect_sections(struct pzc_build *build, struct pzc_cells *cells,
                             struct pzc_error *error) {
	pzc_runner_stage(&build->runner, "Collecting sections");
	PZC_EACH (folder, &build->parts)
		if (!pzc_cells_collect(cells, cell_source_in(build, *folder, PZC_SECTION_FILE),
		                       build->workers, error))
			return false;
	return pzc_cells_check_whole(cells, error);
}

static bool begin(struct pzc_target_run *run, struct pzc_error *error) {
	struct pzc_build *build = run->build;
	const struct pzc_request *request = build->request;
	if (request->install &&
	    !(pzc_mod_may_install("mods", build->world->id, error) &&
	      (!request->workshop || pzc_mod_may_install("Workshop", build->world->id, error))))
		return false;
	struct pzc_mod *mod = pzc_mod_begin(build->world, run->folder, build->workers.jobs, error);
	if (!mod)
		return false;
	struct pzc_cells *cells = run->state = pzc_alloc(1, sizeof *cells);
	*cells = (struct pzc_cells){.world = build->world,
	                            .mod = mod,
	                            .mod_folder = run->folder,
	                            .overview = &build->overview,
	                            .portable = request->has_section};
	pzc_cells_begin(cells);
	if (!request->clean && !request->has_section && !build->assembling) {
		pzc_runner_stage(&build->runner, "Keeping unchanged cells");
		build->report.reused.cells =
		    pzc_cells_keep(cells, cell_source_in(build, build->folder, PZC_INVENTORY_FILE));
	}
	return pzc_disk_check(build->folder, pzc_mask_count(&cells->missing) * CELL_BYTES, error) &&
	       (!build->assembling || collect_sections(build, cells, error));
}

static bool has_cell(const void *state, struct pzc_square position) {
	const struct pzc_cells *cells = state;
	return !pzc_mask_has(&cells->missing, position);
}

static bool add_cell(void *cells, const struct pzc_cell *cell, int worker,
                     struct pzc_error *error) {
	return pzc_cells_add(cells, cell, worker, error);
}

static bool finish_mod(struct pzc_build *build, struct pzc_cells *cells, struct pzc_error *error) {
	pzc_runner_stage(&build->runner, "Finishing the mod");
	const struct pzc_picture poster =
	    pzc_overview_thumbnail(&build->overview, pzc_world_focus(build->world), POSTER_PIXELS);
	const struct pzc_start_screen screen = {
	    .picture = pzc_overview_reduced(&build->overview, START_SCREEN_PIXELS),
	    .cells = build->world->projection.cells,
	    .earlier = cells->last_start_screen,
	    .changed = &cells->missing,
	};
	const bool ok = pzc_mod_finish(cells->mod, &poster, &screen, error);
	free(poster.pixels);
	free(screen.picture.pixels);
	return ok;
}

/* The list vouches for the preview too, so it waits until that is written. */
static bool list_cells(struct pzc_build *build, struct pzc_cells *cells, struct pzc_error *error) {
	if (!pzc_runner_await(&build->runner, error))
		return false;
	pzc_runner_stage(&build->runner, "Listing the cells");
	const char *name = cells->portable ? PZC_SECTION_FILE : PZC_INVENTORY_FILE;
	return pzc_cells_save(cells, pzc_output_staged(&build->output, name), build->staged.preview,
	                      error);
}

static bool check_against_game(struct pzc_target_run *run, struct pzc_error *error) {
	struct pzc_build *build = run->build;
	pzc_runner_stage(&build->runner, "Checking against the game");
	return pzc_mod_passes(run->folder, build->request->game, build->workers, &run->notes, error);
}

static bool zip(struct pzc_target_run *run, struct pzc_error *error) {
	struct pzc_build *build = run->build;
	pzc_runner_stage(&build->runner, "Packing the mod");
	return pzc_output_claim(&build->output, PZC_ZIP_FOLDER, error) &&
	       pzc_mod_zip(run->folder, build->world->id,
	                   pzc_output_staged(&build->output, PZC_ZIP_FOLDER), error);
}

static const char *workshop_item(struct pzc_build *build) {
	return pzc_path_in(&build->arena, PZC_WORKSHOP_FOLDER, build->world->id);
}

static bool passes_upload_checks(struct pzc_target_run *run, const char *item,
                                 struct pzc_error *error) {
	struct pzc_findings findings = {0};
	pzc_check_workshop_item(&run->build->arena, item, &findings);
	const bool ok =
	    !findings.faults.count || pzc_fail(error, "--workshop: the game would refuse %s",
	                                       findings.faults.items[0] + strlen(item) + 1);
	pzc_findings_free(&findings);
	return ok;
}

static bool write_workshop_item(struct pzc_target_run *run, struct pzc_error *error) {
	struct pzc_build *build = run->build;
	const char *item = pzc_output_staged(&build->output, workshop_item(build));
	const char *installed =
	    pzc_user_folder(&build->arena, pzc_path_in(&build->arena, "Workshop", build->world->id));
	const char *last = pzc_output_final(&build->output, workshop_item(build));
	const char *earlier[] = {installed ? installed : last, last};
	pzc_runner_stage(&build->runner, "Writing the Workshop's folder");
	return pzc_output_claim(&build->output, PZC_WORKSHOP_FOLDER, error) &&
	       pzc_workshop_write(build->world, run->folder, item,
	                          (struct pzc_names){earlier, .count = PZC_COUNT(earlier)}, error) &&
	       passes_upload_checks(run, item, error);
}

static bool finish(struct pzc_target_run *run, struct pzc_error *error) {
	const struct pzc_request *request = run->build->request;
	if (run->build->assembling)
		pzc_mod_note_living_plants(run->build->world, &run->notes);
	return finish_mod(run->build, run->state, error) && list_cells(run->build, run->state, error) &&
	       (!request->game || check_against_game(run, error)) &&
	       (!request->zip || zip(run, error)) &&
	       (!request->workshop || write_workshop_item(run, error));
}

static bool install(struct pzc_target_run *run, struct pzc_error *error) {
	struct pzc_build *build = run->build;
	struct pzc_output *output = &build->output;
	const char *id = build->world->id;
	return !build->request->install ||
	       (pzc_mod_install(pzc_output_final(output, output->mod), "mods", id, error) &&
	        (!build->request->workshop ||
	         pzc_mod_install(pzc_output_final(output, workshop_item(build)), "Workshop", id,
	                         error)));
}

static void free_mod(void *state) {
	struct pzc_cells *cells = state;
	pzc_mod_free(cells->mod);
	pzc_cells_free(cells);
	free(cells);
}

const struct pzc_target pzc_zomboid_target = {
    .name = PZC_USUAL_TARGET,
    .title = "Project Zomboid",
    .has_sections = true,
    .begin = begin,
    .cell = add_cell,
    .finish = finish,
    .free = free_mod,
    .has_cell = has_cell,
    .note_risks = pzc_mod_note_risks,
    .deliver = install,
};
