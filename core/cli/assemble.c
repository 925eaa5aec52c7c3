#include "cli/assemble.h"

#include "cli/build_state.h"
#include "cli/install.h"
#include "cli/progress.h"

static bool load_whole(struct pzc_build *build, struct pzc_error *error) {
	if (!pzc_load_without_objects(build, error) ||
	    !pzc_load_for_export(build, pzc_map_squares(&build->world->projection), error))
		return false;
	const char *out = build->options->out;
	build->folder = out ? out : pzc_arena_format(&build->arena, "out/%s", build->world->id);
	return true;
}

static bool collect(struct pzc_build *build, const char *folder, struct pzc_error *error) {
	return pzc_cells_collect(&build->cells, pzc_cell_source_in(build, folder, PZC_SECTION_FILE),
	                         build->workers, error);
}

static bool collect_beside_world(struct pzc_build *build, struct pzc_error *error) {
	const struct pzc_names names = pzc_folder_list(&build->arena, pzc_beside_world(build, ""));
	PZC_EACH (name, &names) {
		const char *folder = pzc_beside_world(build, *name);
		if (pzc_path_kind(pzc_cell_source_in(build, folder, PZC_SECTION_FILE).inventory) ==
		        PZC_PATH_FILE &&
		    !collect(build, folder, error))
			return false;
	}
	return true;
}

static bool collect_all(struct pzc_build *build, struct pzc_error *error) {
	const struct pzc_names *named = &build->options->parts;
	PZC_EACH (folder, named)
		if (!collect(build, *folder, error))
			return false;
	return (named->count || collect_beside_world(build, error)) &&
	       pzc_cells_check_whole(&build->cells, error);
}

bool pzc_assemble(const struct pzc_options *options, struct pzc_error *error) {
	static const struct pzc_pass passes[] = {
	    {"Reading the world file", load_whole, PZC_IN_TURN},
	    {"Checking the ledger", pzc_pass_check_ledger, PZC_BESIDE},
	    {"Opening the output", pzc_pass_open_output, PZC_IN_TURN},
	    {"Copying the records", pzc_pass_copy_records, PZC_IN_TURN},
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
