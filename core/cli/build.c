#include "cli/build.h"

#include "base/quote.h"
#include "cli/build_state.h"
#include "cli/install.h"
#include "cli/progress.h"
#include "tibia/compile/target.h"
#include "world/file.h"

/* This and the next follow pzc_lay_out. */
static const struct pzc_pass whole_map[] = {
    {"Opening the output", pzc_pass_open_output, PZC_IN_TURN},
    {"Saving the layout", pzc_pass_save_layout, PZC_IN_TURN},
    {"Writing the world file", pzc_pass_store_and_check_world, PZC_BESIDE},
    {"Writing the viewer", pzc_pass_write_viewer, PZC_BESIDE},
    {"Beginning the export", pzc_pass_begin_targets, PZC_IN_TURN},
    {"Keeping unchanged cells", pzc_pass_keep_cells, PZC_IN_TURN},
    {"Looking for room", pzc_pass_check_room, PZC_IN_TURN},
    {"Writing cells", pzc_pass_paint_cells, PZC_IN_TURN},
    {"Writing the preview", pzc_pass_write_preview, PZC_BESIDE},
    {"Finishing the mod", pzc_pass_finish_mod, PZC_IN_TURN},
    {0},
};

static const struct pzc_pass one_section[] = {
    {"Opening the output", pzc_pass_open_section_output, PZC_IN_TURN},
    {"Saving the layout", pzc_pass_save_layout, PZC_IN_TURN},
    {"Choosing the section", pzc_pass_choose_section, PZC_IN_TURN},
    {"Writing the world file", pzc_pass_store_and_check_world, PZC_IN_TURN},
    {0},
};

static const struct pzc_pass section_of_file[] = {
    {"Reading the world file", pzc_pass_load_section, PZC_IN_TURN},
    {"Opening the output", pzc_pass_open_section_output, PZC_IN_TURN},
    {0},
};

static const struct pzc_pass section_export[] = {
    {"Beginning the export", pzc_pass_begin_targets, PZC_IN_TURN},
    {"Looking for room", pzc_pass_check_room, PZC_IN_TURN},
    {"Writing cells", pzc_pass_paint_cells, PZC_IN_TURN},
    {"Writing the preview", pzc_pass_write_preview, PZC_BESIDE},
    {"Finishing the mod", pzc_pass_finish_mod, PZC_IN_TURN},
    {0},
};

static const struct pzc_pass delivery[] = {
    {"Listing the cells", pzc_pass_list_cells, PZC_IN_TURN},
    {"Looking for risks", pzc_pass_note_risks, PZC_IN_TURN},
    {"Checking against the game", pzc_pass_check_against_game, PZC_IN_TURN},
    {"Packing the mod", pzc_pass_zip, PZC_IN_TURN},
    {"Exporting for Tibia", pzc_pass_finish_tibia, PZC_IN_TURN},
    {"Writing the report", pzc_pass_write_report, PZC_IN_TURN},
    {"Committing", pzc_pass_commit, PZC_IN_TURN},
    {"Installing", pzc_pass_install, PZC_IN_TURN},
    {0},
};

void pzc_build_begin(struct pzc_build *build, const struct pzc_options *options, const char *home) {
	const int jobs = pzc_job_count(options->jobs);
	*build = (struct pzc_build){
	    .options = options,
	    .home = home,
	    .workers = {jobs, pzc_progress_bar},
	    .runner = {.build = build, .threaded = jobs > 1},
	    .start = pzc_clock(),
	    .world = &build->layout.world,
	    .report = {.world = &build->layout.world},
	};
}

void pzc_build_end(struct pzc_build *build) {
	pzc_progress_clear();
	pzc_cells_free(&build->cells);
	free(build->overview.picture.pixels);
	pzc_mod_free(build->mod);
	pzc_tibia_free(build->tibia);
	pzc_output_close(&build->output);
	pzc_planner_stop(build->planner);
	pzc_packing_free(&build->packing);
	pzc_world_free(&build->part);
	pzc_layout_free(&build->layout);
	pzc_plan_cache_free(build->plan_cache);
	pzc_survey_free(&build->survey);
	pzc_features_free(&build->features);
	pzc_script_close(build->script);
	pzc_report_free(&build->report);
	pzc_arena_free(&build->arena);
	if (build->options->timings)
		pzc_runner_print_timings(&build->runner, pzc_clock() - build->start);
	pzc_runner_free(&build->runner);
}

static bool build_world(const struct pzc_options *options, const char *home,
                        struct pzc_error *error) {
	struct pzc_build build;
	pzc_build_begin(&build, options, home);
	const bool ok = pzc_lay_out(&build, "", error) &&
	                pzc_world_store(&build.layout, options->repl.world_file, error);
	pzc_progress_clear();
	if (ok)
		pzc_report_print_notes(&build.report, NULL);
	pzc_build_end(&build);
	return ok;
}

static bool export_section(struct pzc_build *build, struct pzc_error *error) {
	const struct pzc_options *options = build->options;
	const char *subfolder = pzc_arena_format(&build->arena, "/" PZC_SECTIONS_FOLDER "/%d,%d",
	                                         options->section.x, options->section.y);
	const bool ready = options->world_file ? pzc_run_passes(&build->runner, section_of_file, error)
	                                       : pzc_lay_out(build, subfolder, error) &&
	                                             pzc_run_passes(&build->runner, one_section, error);
	return ready && pzc_run_passes(&build->runner, section_export, error);
}

static bool export_whole_map(struct pzc_build *build, struct pzc_error *error) {
	return pzc_lay_out(build, "", error) && pzc_run_passes(&build->runner, whole_map, error);
}

bool pzc_build(const struct pzc_options *options, const char *home, struct pzc_error *error) {
	struct pzc_build build;
	pzc_build_begin(&build, options, home);
	const bool ok = (options->has_section ? export_section : export_whole_map)(&build, error) &&
	                pzc_run_passes(&build.runner, delivery, error);
	pzc_progress_clear();
	if (ok || build.report.audit.sum.total)
		pzc_report_print_notes(&build.report, ok ? &build.output : NULL);
	if (ok)
		pzc_report_print_summary(&build.report, &build.output, pzc_clock() - build.start);
	if (ok && build.mod && !options->has_section)
		pzc_mod_print_advice(pzc_output_final(&build.output, build.output.mod), options->install);
	pzc_build_end(&build);
	return ok;
}

struct job {
	const struct pzc_options *options;
	const char *home;
};

static bool run_job(void *context) {
	const struct job *job = context;
	struct pzc_error error;
	const bool ok = job->options->repl.world_file ? build_world(job->options, job->home, &error)
	                                              : pzc_build(job->options, job->home, &error);
	if (!ok)
		pzc_print_line(stderr, "", error.message);
	return ok;
}

bool pzc_build_apart(const struct pzc_options *options, const char *home) {
	return pzc_run_apart(run_job, &(struct job){options, home});
}
