#include "cli/sections.h"

#include "check/world.h"
#include "cli/build_state.h"
#include "cli/install.h"
#include "cli/progress.h"
#include "layout/sections.h"
#include "world/file.h"
#include "world/pack.h"

#include <stdio.h>

/* ---- pzc sections ---- */

static bool write_shared_world(struct pzc_build *build, struct pzc_error *error) {
	static const struct pzc_pass passes[] = {
	    {"Opening the output", pzc_pass_open_output, PZC_IN_TURN},
	    {"Saving the layout", pzc_pass_save_layout, PZC_IN_TURN},
	    {"Retouching buildings", pzc_pass_retouch, PZC_IN_TURN},
	    {"Writing the viewer", pzc_pass_write_viewer, PZC_BESIDE},
	    {"Writing the world file", pzc_pass_store_world, PZC_IN_TURN},
	    {"Looking for risks", pzc_pass_note_risks, PZC_IN_TURN},
	    {"Writing the report", pzc_pass_write_report, PZC_IN_TURN},
	    {"Committing", pzc_pass_commit, PZC_AFTER_ALL},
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

static bool load_sections(struct pzc_build *build, struct pzc_error *error) {
	return pzc_world_load_within(&build->layout.world, build->options->world_file,
	                             (struct pzc_box){0}, error);
}

bool pzc_list_sections(const struct pzc_options *options, const char *home,
                       struct pzc_error *error) {
	struct pzc_build build;
	pzc_build_begin(&build, options, home);
	const bool ok = (options->world_file ? load_sections : write_shared_world)(&build, error);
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

/* Gives the objects their digests too. */
static bool load_for_export(struct pzc_build *build, struct pzc_box squares,
                            struct pzc_error *error) {
	struct pzc_world *world = &build->layout.world;
	const char *path = build->options->world_file;
	pzc_world_free(world);
	if (!pzc_world_load_within(world, path, squares, error))
		return false;
	if (!world->looks)
		return pzc_fail(
		    error,
		    "%s: this world file holds no palette; make a new one with pzc sections RULES.lua",
		    path);
	if (!pzc_is_mod_id(world->id))
		return pzc_fail(
		    error, "%s: the mod's id is damaged; make a new world file with pzc sections RULES.lua",
		    path);
	return pzc_world_digest(world, build->workers, error);
}

static const char *beside_world(struct pzc_build *build, const char *name) {
	return pzc_arena_format(&build->arena, "%s/%s",
	                        pzc_path_folder(&build->arena, build->options->world_file), name);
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
	build->folder = options->out ? options->out : beside_world(build, name);
	if (!check_spares_world(build, error) || !load_sections(build, error))
		return false;
	const struct pzc_section *section = find_section(&build->layout.world, options->section, error);
	return section &&
	       load_for_export(
	           build, pzc_box_grown(pzc_cell_squares(section->cells), PZC_BUILDING_REACH + PZC_RIM),
	           error) &&
	       pzc_pass_choose_section(build, error);
}

/* ---- pzc assemble ---- */

static bool load_whole(struct pzc_build *build, struct pzc_error *error) {
	if (!load_sections(build, error) ||
	    !load_for_export(build, pzc_map_squares(&build->world->projection), error))
		return false;
	const char *out = build->options->out;
	build->folder = out ? out : pzc_arena_format(&build->arena, "out/%s", build->world->id);
	return true;
}

static bool check_ledger(struct pzc_build *build, struct pzc_error *error) {
	struct pzc_findings findings = {0};
	const bool ok = pzc_check_ledger(build->options->world_file, &findings, error) &&
	                (!findings.faults.count ||
	                 pzc_fail(error, "%s; make a new world file with pzc sections RULES.lua",
	                          findings.faults.items[0]));
	pzc_findings_free(&findings);
	return ok;
}

static bool copy_file(const char *from, const char *to, struct pzc_error *error) {
	struct pzc_buffer bytes = {0};
	const bool ok =
	    pzc_file_read(from, SIZE_MAX, &bytes, error) && pzc_file_write(to, &bytes, error);
	free(bytes.items);
	return ok;
}

/* What does not depend on cells was written with the world file. */
static bool copy_records(struct pzc_build *build, struct pzc_error *error) {
	static const char *const names[] = {PZC_REPORT_FILE, PZC_VIEWER_FILE, PZC_CHECKPOINT_FILE};
	for (size_t i = 0; i < PZC_COUNT(names); i++) {
		const char *path = beside_world(build, names[i]);
		if (pzc_path_kind(path) == PZC_PATH_FILE) {
			if (!copy_file(path, pzc_output_staged(&build->output, names[i]), error))
				return false;
		} else if (strcmp(names[i], PZC_CHECKPOINT_FILE) != 0) {
			return pzc_fail(
			    error, "%s is missing; keep the world file with the others that pzc sections wrote",
			    path);
		}
	}
	return copy_file(build->options->world_file, build->staged.world, error);
}

static bool collect(struct pzc_build *build, const char *folder, struct pzc_error *error) {
	return pzc_cells_collect(&build->cells, pzc_cell_source_in(build, folder, PZC_SECTION_FILE),
	                         build->workers, error);
}

static bool collect_beside_world(struct pzc_build *build, struct pzc_error *error) {
	const struct pzc_names names = pzc_folder_list(&build->arena, beside_world(build, ""));
	PZC_EACH (name, &names) {
		const char *folder = beside_world(build, *name);
		if (pzc_path_kind(pzc_cell_source_in(build, folder, PZC_SECTION_FILE).inventory) ==
		        PZC_PATH_FILE &&
		    !collect(build, folder, error))
			return false;
	}
	return true;
}

static bool collect_all(struct pzc_build *build, struct pzc_error *error) {
	const struct pzc_sources *named = &build->options->parts;
	PZC_EACH (folder, named)
		if (!collect(build, *folder, error))
			return false;
	return (named->count || collect_beside_world(build, error)) &&
	       pzc_cells_check_whole(&build->cells, error);
}

bool pzc_assemble(const struct pzc_options *options, struct pzc_error *error) {
	static const struct pzc_pass passes[] = {
	    {"Reading the world file", load_whole, PZC_IN_TURN},
	    {"Checking the ledger", check_ledger, PZC_BESIDE},
	    {"Opening the output", pzc_pass_open_output, PZC_IN_TURN},
	    {"Copying the records", copy_records, PZC_IN_TURN},
	    {"Beginning the export", pzc_pass_begin_targets, PZC_IN_TURN},
	    {"Looking for room", pzc_pass_check_room, PZC_IN_TURN},
	    {"Collecting sections", collect_all, PZC_IN_TURN},
	    {"Writing the preview", pzc_pass_write_preview, PZC_BESIDE},
	    {"Finishing the mod", pzc_pass_finish_mod, PZC_IN_TURN},
	    {"Listing the cells", pzc_pass_list_cells, PZC_AFTER_ALL},
	    {"Packing the mod", pzc_pass_zip, PZC_IN_TURN},
	    {"Committing", pzc_pass_commit, PZC_IN_TURN},
	    {"Installing", pzc_pass_install, PZC_IN_TURN},
	    {0},
	};
	struct pzc_build build;
	pzc_build_begin(&build, options, NULL);
	const bool ok = pzc_run_passes(&build.runner, passes, error);
	pzc_progress_clear();
	if (ok) {
		pzc_report_print_summary(&build.report, &build.output, pzc_clock() - build.start);
		pzc_mod_print_advice(pzc_output_final(&build.output, build.output.mod), options->install);
	}
	pzc_build_end(&build);
	return ok;
}
