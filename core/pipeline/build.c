#include "layout/layout.h"
#include "pipeline/passes.h"

void pzc_build_begin(struct pzc_build *build, const struct pzc_request *request) {
	const int jobs = pzc_job_count(request->jobs);
	*build = (struct pzc_build){
	    .request = request,
	    .workers = {jobs, request->progress},
	    .runner = {.build = build, .threaded = jobs > 1, .announce = request->stage},
	    .start = pzc_clock(),
	    .world = &build->layout.world,
	    .report = {.world = &build->layout.world},
	};
	for (size_t i = 0; i < PZC_MOST_TARGETS; i++)
		if (request->targets[i])
			pzc_push(&build->targets, (struct pzc_target_run){request->targets[i], .build = build});
	if (!build->targets.count)
		pzc_push(&build->targets, (struct pzc_target_run){pzc_targets[0], .build = build});
}

void pzc_build_end(struct pzc_build *build) {
	PZC_EACH (run, &build->targets) {
		if (run->state)
			run->target->free(run->state);
		pzc_notes_free(&run->notes);
	}
	free(build->targets.items);
	free(build->parts.items);
	free(build->overview.picture.pixels);
	pzc_output_close(&build->output);
	pzc_planner_stop(build->planner);
	pzc_packing_free(&build->packing);
	pzc_world_free(&build->part);
	pzc_layout_free(&build->layout);
	pzc_plan_cache_free(build->plan_cache);
	pzc_survey_free(&build->survey);
	pzc_straightened_free(&build->straightened);
	pzc_features_free(&build->features);
	pzc_script_close(build->script);
	pzc_report_free(&build->report);
	pzc_runner_free(&build->runner);
	pzc_arena_free(&build->arena);
}

static bool ready_whole_map(struct pzc_build *build, struct pzc_error *error) {
	static const struct pzc_pass passes[] = {
	    {"Opening the output", pzc_pass_open_output, PZC_IN_TURN},
	    {"Saving the layout", pzc_pass_save_layout, PZC_IN_TURN},
	    {"Writing the world file", pzc_pass_store_and_check_world, PZC_BESIDE},
	    {"Writing the viewer", pzc_pass_write_viewer, PZC_BESIDE},
	    {0},
	};
	return pzc_lay_out(build, "", error) && pzc_runner_start(&build->runner, passes, error);
}

static bool ready_section(struct pzc_build *build, struct pzc_error *error) {
	static const struct pzc_pass from_rules[] = {
	    {"Opening the output", pzc_pass_open_section_output, PZC_IN_TURN},
	    {"Saving the layout", pzc_pass_save_layout, PZC_IN_TURN},
	    {"Choosing the section", pzc_pass_choose_section, PZC_IN_TURN},
	    {"Writing the world file", pzc_pass_store_and_check_world, PZC_IN_TURN},
	    {0},
	};
	static const struct pzc_pass from_file[] = {
	    {"Reading the world file", pzc_pass_load_section, PZC_IN_TURN},
	    {"Opening the output", pzc_pass_open_section_output, PZC_IN_TURN},
	    {0},
	};
	const struct pzc_request *request = build->request;
	if (request->world_file)
		return pzc_run_passes(&build->runner, from_file, error);
	const char *subfolder = pzc_arena_format(&build->arena, "/" PZC_SECTIONS_FOLDER "/%d,%d",
	                                         request->section.x, request->section.y);
	return pzc_lay_out(build, subfolder, error) &&
	       pzc_run_passes(&build->runner, from_rules, error);
}

bool pzc_build_map(struct pzc_build *build, struct pzc_error *error) {
	static const struct pzc_pass passes[] = {
	    {"Beginning the export", pzc_pass_begin_targets, PZC_IN_TURN},
	    {"Writing cells", pzc_pass_paint_cells, PZC_IN_TURN},
	    {"Writing the preview", pzc_pass_write_preview, PZC_BESIDE},
	    {"Finishing the export", pzc_pass_finish_targets, PZC_IN_TURN},
	    {"Writing the report", pzc_pass_write_report, PZC_IN_TURN},
	    {"Committing", pzc_pass_commit, PZC_IN_TURN},
	    {"Installing", pzc_pass_deliver, PZC_IN_TURN},
	    {0},
	};
	return (build->request->has_section ? ready_section : ready_whole_map)(build, error) &&
	       pzc_run_passes(&build->runner, passes, error);
}

bool pzc_build_shared_world(struct pzc_build *build, struct pzc_error *error) {
	static const struct pzc_pass passes[] = {
	    {"Opening the output", pzc_pass_open_shared_output, PZC_IN_TURN},
	    {"Saving the layout", pzc_pass_save_layout, PZC_IN_TURN},
	    {"Writing the viewer", pzc_pass_write_viewer, PZC_BESIDE},
	    {"Writing the world file", pzc_pass_store_and_check_world, PZC_IN_TURN},
	    {"Looking for risks", pzc_pass_note_risks, PZC_IN_TURN},
	    {"Writing the report", pzc_pass_write_report, PZC_IN_TURN},
	    {"Listing the records", pzc_pass_list_records, PZC_AFTER_ALL},
	    {"Committing", pzc_pass_commit, PZC_IN_TURN},
	    {0},
	};
	if (build->request->world_file)
		return pzc_pass_load_outline(build, error);
	return pzc_lay_out(build, "/" PZC_SECTIONS_FOLDER, error) &&
	       pzc_run_passes(&build->runner, passes, error);
}

bool pzc_build_assemble(struct pzc_build *build, struct pzc_error *error) {
	static const struct pzc_pass passes[] = {
	    {"Reading the world file", pzc_pass_load_whole, PZC_IN_TURN},
	    {"Checking the ledger", pzc_pass_check_ledger, PZC_BESIDE},
	    {"Opening the output", pzc_pass_open_output, PZC_IN_TURN},
	    {"Copying the records", pzc_pass_copy_records, PZC_IN_TURN},
	    {"Beginning the export", pzc_pass_begin_targets, PZC_IN_TURN},
	    {"Writing the preview", pzc_pass_write_preview, PZC_BESIDE},
	    {"Finishing the export", pzc_pass_finish_targets, PZC_IN_TURN},
	    {"Committing", pzc_pass_commit, PZC_IN_TURN},
	    {"Installing", pzc_pass_deliver, PZC_IN_TURN},
	    {0},
	};
	build->assembling = true;
	return pzc_run_passes(&build->runner, passes, error);
}
