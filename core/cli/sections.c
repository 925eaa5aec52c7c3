#include "cli/sections.h"

#include "cli/build_state.h"
#include "cli/progress.h"
#include "layout/sections.h"

/* ---- pzc sections ---- */

static bool open_shared_output(struct pzc_build *build, struct pzc_error *error) {
	return pzc_pass_open_output(build, error) &&
	       (!pzc_output_holds(&build->output, PZC_PREVIEW_FILE) ||
	        pzc_fail(error, "%s: a finished build is here, and would be lost; choose another --out",
	                 build->folder));
}

static bool read_shared_world(struct pzc_build *build, struct pzc_error *error) {
	return pzc_load_without_objects(build, error) &&
	       (!build->options->strict || pzc_pass_check_ledger(build, error));
}

static bool write_shared_world(struct pzc_build *build, struct pzc_error *error) {
	static const struct pzc_pass passes[] = {
	    {"Opening the output", open_shared_output, PZC_IN_TURN},
	    {"Saving the layout", pzc_pass_save_layout, PZC_IN_TURN},
	    {"Writing the viewer", pzc_pass_write_viewer, PZC_BESIDE},
	    {"Writing the world file", pzc_pass_store_and_check_world, PZC_IN_TURN},
	    {"Looking for risks", pzc_pass_note_risks, PZC_IN_TURN},
	    {"Writing the report", pzc_pass_write_report, PZC_IN_TURN},
	    {"Listing the records", pzc_pass_list_records, PZC_AFTER_ALL},
	    {"Committing", pzc_pass_commit, PZC_IN_TURN},
	    {0},
	};
	const bool ok = pzc_lay_out(build, "/" PZC_SECTIONS_FOLDER, error) &&
	                pzc_run_passes(&build->runner, passes, error);
	pzc_progress_clear();
	if (ok || build->report.audit.sum.total)
		pzc_report_print_notes(&build->report, ok ? &build->output : NULL);
	if (ok)
		fprintf(stderr, "Build each section from %s\n",
		        pzc_output_final(&build->output, PZC_WORLD_FILE));
	return ok;
}

bool pzc_list_sections(const struct pzc_options *options, const char *home,
                       struct pzc_error *error) {
	struct pzc_build build;
	pzc_build_begin(&build, options, home);
	const bool ok = (options->world_file ? read_shared_world : write_shared_world)(&build, error);
	if (ok)
		PZC_EACH (section, &build.world->sections)
			printf("%d,%d\n", section->cells.x0, section->cells.y0);
	pzc_build_end(&build);
	return ok;
}

/* ---- --section ---- */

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
	    find_section(&build->layout.world, build->options->section, error);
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
	           *shared = pzc_path_resolve(&build->arena, build->options->world_file);
	return !replaced || !shared || strcmp(replaced, shared) != 0 ||
	       pzc_fail(error,
	                "%s: a section built here would replace the world file; give each section an "
	                "--out of its own, or none",
	                build->folder);
}

bool pzc_pass_load_section(struct pzc_build *build, struct pzc_error *error) {
	const struct pzc_options *options = build->options;
	const char *name =
	    pzc_arena_format(&build->arena, "%d,%d", options->section.x, options->section.y);
	build->folder = options->out ? options->out : pzc_beside_world(build, name);
	if (!check_spares_world(build, error) || !read_shared_world(build, error))
		return false;
	const struct pzc_section *section = find_section(&build->layout.world, options->section, error);
	return section &&
	       pzc_load_for_export(
	           build, pzc_box_grown(pzc_cell_squares(section->cells), PZC_BUILDING_REACH + PZC_RIM),
	           error) &&
	       pzc_pass_choose_section(build, error);
}
