/* The passes that narrow a build to one section. */
#include "layout/sections.h"
#include "pipeline/passes.h"
#include "raster/raster.h"

static const struct pzc_section *find_section(const struct pzc_world *world,
                                              struct pzc_square corner, struct pzc_error *error) {
	const struct pzc_section *section =
	    pzc_sections_owner(&world->sections, pzc_cell_squares(pzc_box_of(corner)));
	if (section && pzc_same_square(pzc_box_first(section->cells), corner))
		return section;
	if (section)
		pzc_error_set(error, "--section: no section starts at %d,%d; that cell is in section %d,%d",
		              corner.x, corner.y, section->cells.x0, section->cells.y0);
	else
		pzc_error_set(error,
		              "--section: the map has no cell %d,%d; pzc sections lists its sections",
		              corner.x, corner.y);
	return NULL;
}

bool pzc_pass_choose_section(struct pzc_build *build, struct pzc_error *error) {
	const struct pzc_section *section =
	    find_section(&build->layout.world, build->request->section, error);
	if (!section)
		return false;
	pzc_raster_narrow(&build->part, &build->layout.world, section);
	build->report.world = build->world = &build->part;
	return true;
}

/* Only a whole map has a viewer. */
bool pzc_pass_open_section_output(struct pzc_build *build, struct pzc_error *error) {
	return pzc_pass_open_output(build, error) &&
	       (!pzc_output_holds(&build->output, PZC_VIEWER_FILE) ||
	        pzc_fail(error,
	                 "%s: a section built here would replace the whole map's files; give each "
	                 "section an --out of its own, or none",
	                 build->folder));
}

static bool check_spares_world(struct pzc_build *build, struct pzc_error *error) {
	const char *own = pzc_arena_format(&build->arena, "%s/" PZC_WORLD_FILE, build->folder);
	const char *replaced = pzc_path_resolve(&build->arena, own),
	           *shared = pzc_path_resolve(&build->arena, build->request->world_file);
	return !replaced || !shared || strcmp(replaced, shared) != 0 ||
	       pzc_fail(error,
	                "%s: a section built here would replace the world file; give each section an "
	                "--out of its own, or none",
	                build->folder);
}

bool pzc_pass_load_section(struct pzc_build *build, struct pzc_error *error) {
	const struct pzc_request *request = build->request;
	const char *name =
	    pzc_arena_format(&build->arena, "%d,%d", request->section.x, request->section.y);
	build->folder = request->out ? request->out : pzc_beside_world(build, name);
	if (!check_spares_world(build, error) || !pzc_pass_load_outline(build, error))
		return false;
	const struct pzc_section *section = find_section(&build->layout.world, request->section, error);
	return section &&
	       pzc_load_for_export(
	           build, pzc_box_grown(pzc_cell_squares(section->cells), PZC_BUILDING_REACH + PZC_RIM),
	           error) &&
	       pzc_pass_choose_section(build, error);
}
