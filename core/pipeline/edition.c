/* The passes from a settled world to what the live page shows of it. */
#include "base/files.h"
#include "pipeline/passes.h"
#include "raster/raster.h"
#include "viewer/data.h"
#include "world/file.h"

static bool write_piece(void *context, const char *name, const struct pzc_buffer *json,
                        struct pzc_error *error) {
	const struct pzc_build *build = context;
	struct pzc_arena arena = {0};
	const bool ok =
	    pzc_file_write(pzc_arena_format(&arena, "%s/%s.json", build->folder, name), json, error);
	pzc_arena_free(&arena);
	return ok;
}

static bool describe(struct pzc_build *build, struct pzc_error *error) {
	const struct pzc_buffer choices = {(uint8_t *)build->choices, .count = strlen(build->choices)};
	return write_piece(build, "choices", &choices, error) &&
	       pzc_viewer_describe(&build->layout, build->request->home, write_piece, build, error);
}

static bool store_scenery(struct pzc_build *build, struct pzc_error *error) {
	return pzc_world_store_scenery(&build->layout, build->staged.world, error);
}

static bool draw_cell(void *overview, const struct pzc_cell *cell, int worker,
                      struct pzc_error *error) {
	(void)worker, (void)error;
	pzc_overview_draw_cell(overview, cell);
	return true;
}

static bool draw_preview(struct pzc_build *build, struct pzc_error *error) {
	const struct pzc_world *world = build->world;
	if (build->survey.partial)
		return true;
	pzc_overview_init(&build->overview, world->projection.cells, pzc_overview_scale(world));
	return pzc_raster(world, build->workers, draw_cell, &build->overview, error) &&
	       pzc_pass_write_preview(build, error);
}

bool pzc_build_edition(struct pzc_build *build, const char *folder, struct pzc_error *error) {
	static const struct pzc_pass passes[] = {
	    {"Describing the map", describe, PZC_BESIDE},
	    {"Writing the scenery", store_scenery, PZC_IN_TURN},
	    {"Drawing the preview", draw_preview, PZC_IN_TURN},
	    {0},
	};
	if (!pzc_lay_out(build, "", error))
		return false;
	build->folder = folder;
	build->staged.world = pzc_path_in(&build->arena, folder, PZC_WORLD_FILE);
	build->staged.preview = pzc_path_in(&build->arena, folder, PZC_PREVIEW_FILE);
	return pzc_run_passes(&build->runner, passes, error);
}
