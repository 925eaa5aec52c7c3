#include "cli/build.h"

#include "building/planner.h"
#include "check/mod.h"
#include "cli/install.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "generate/generate.h"
#include "preview/overview.h"
#include "survey/frame.h"
#include "tibia/compile/target.h"
#include "viewer/page.h"
#include "world/file.h"
#include "zomboid/mod.h"

/* A little more than a cell of the mod usually takes. */
enum { CELL_BYTES = 1100000 };

enum { POSTER_PIXELS = 256, START_SCREEN_PIXELS = 1536 };

struct build {
	const struct pzc_options *options;
	const char *home;
	struct pzc_error *error;
	struct pzc_workers workers;
	struct pzc_script *script;
	struct pzc_settings settings;
	struct pzc_features features;
	struct pzc_projection projection;
	struct pzc_survey survey;
	const struct pzc_verdicts *verdicts;
	struct pzc_layout layout;
	struct pzc_planner *planner;
	struct pzc_output output;
	const char *world_file, *preview_file, *viewer_file; /* where they are staged */
	struct pzc_mod *mod; /* each target is NULL unless it is asked for */
	struct pzc_tibia *tibia;
	struct pzc_overview overview;
	struct pzc_report report;
	struct pzc_arena arena;
};

static bool load_rules(struct build *build) {
	const struct pzc_options *options = build->options;
	struct pzc_settings *settings = &build->settings;
	if (!pzc_script_load(build->script, options->rule_file, options->sources.count, settings,
	                     build->error) ||
	    !pzc_script_try(build->script, options->repl.trial, build->error))
		return false;
	pzc_options_apply(options, settings);
	/* Impossible bounds are refused now, before a large source is read in vain. */
	return !settings->bounds_location ||
	       pzc_projection_init(&build->projection, settings->reference, build->error) ||
	       pzc_fail_in(build->error, "%s", settings->bounds_location);
}

static bool read_sources(struct build *build) {
	if (!pzc_sources_read(&build->settings.sources, &build->features, build->error))
		return false;
	PZC_EACH (note, &build->features.notes)
		pzc_note(&build->report.notes, "%s", *note);
	PZC_EACH (feature, &build->features)
		if (!feature->defect)
			return true;
	return pzc_fail(
	    build->error,
	    "%s: there is no feature with tags and coordinates in it; check the query or the export",
	    build->settings.sources.items[0]);
}

static bool survey(struct build *build) {
	const struct pzc_settings *settings = &build->settings;
	const bool *streets = pzc_script_streets(build->script, &build->features, build->error);
	if (!streets)
		return false;
	struct pzc_reference reference = settings->reference;
	if (!settings->bounds_location)
		reference.bounds = pzc_frame_bounds(&build->features);
	if (settings->auto_rotation)
		reference.rotation = pzc_frame_rotation(&build->features, streets, reference.bounds);
	return (pzc_projection_init(&build->projection, reference, build->error) &&
	        pzc_survey_init(&build->survey, &build->features, &build->projection, streets,
	                        build->error)) ||
	       pzc_fail_in(build->error, "%s", settings->sources.items[0]);
}

static bool run_rules(struct build *build) {
	build->verdicts =
	    pzc_script_decide(build->script, &build->survey, build->settings.seed, build->error);
	return build->verdicts;
}

static bool fit(struct build *build) {
	return pzc_layout_begin(&build->layout, &build->settings, &build->survey, build->verdicts,
	                        &build->report.notes, build->error);
}

static bool generate(struct build *build) {
	build->planner =
	    pzc_planner_start(&build->layout.world, &build->verdicts->interiors, build->workers);
	return pzc_generate(build->script, &build->layout, build->error) &&
	       pzc_script_finish(build->script, build->error);
}

static bool settle(struct build *build) {
	pzc_layout_finish(&build->layout);
	return true;
}

static bool plan(struct build *build) {
	pzc_planner_stop(build->planner);
	build->planner = NULL;
	pzc_report_take_figures(&build->report, &build->layout);
	pzc_plan_buildings(&build->layout.world, &build->verdicts->interiors, build->workers,
	                   &build->report.notes);
	return true;
}

static bool begin_mod(struct build *build) {
	const struct pzc_world *world = &build->layout.world;
	const struct pzc_look *looks =
	    pzc_script_looks(build->script, "zomboid", &world->styles, build->error);
	if (looks && pzc_disk_check(build->output.folder, pzc_raster_cell_count(world) * CELL_BYTES,
	                            build->error))
		build->mod =
		    pzc_mod_begin(world, looks, pzc_output_staged(&build->output, build->output.mod),
		                  build->workers.jobs, build->error);
	return build->mod;
}

static bool begin_tibia(struct build *build) {
	if (pzc_output_claim(&build->output, PZC_TIBIA_FOLDER, build->error))
		build->tibia =
		    pzc_tibia_begin(&build->layout.world, build->script, build->workers.jobs, build->error);
	return build->tibia;
}

static bool open_output(struct build *build) {
	const char *id = build->settings.id, *out = build->options->out;
	if (!pzc_output_open(&build->output, out ? out : pzc_arena_format(&build->arena, "out/%s", id),
	                     id, build->error))
		return false;
	build->world_file = pzc_output_staged(&build->output, PZC_WORLD_FILE);
	build->preview_file = pzc_output_staged(&build->output, PZC_PREVIEW_FILE);
	build->viewer_file = pzc_output_staged(&build->output, PZC_VIEWER_FILE);
	pzc_overview_init(&build->overview, &build->layout.world);
	return (!build->options->install || pzc_mod_may_install(id, build->error)) &&
	       (!build->options->zomboid || begin_mod(build)) &&
	       (!build->options->tibia || begin_tibia(build));
}

static bool store_and_check(struct build *build, struct pzc_error *error) {
	struct pzc_report *report = &build->report;
	if (!pzc_world_store(&build->layout, build->world_file, error) ||
	    !pzc_seams_check(build->world_file, &build->settings.sources, &report->audit,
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

static bool export_cell(void *context, const struct pzc_cell *cell, int worker,
                        struct pzc_error *error) {
	struct build *build = context;
	pzc_overview_draw_cell(&build->overview, cell);
	if (build->tibia)
		pzc_tibia_add_cell(build->tibia, cell, worker);
	return !build->mod || pzc_mod_add_cell(build->mod, cell, worker, error);
}

static bool export_cells(struct build *build) {
	return pzc_raster(&build->layout.world, build->workers, export_cell, build, build->error);
}

static bool write_preview(struct build *build, struct pzc_error *error) {
	return pzc_picture_write(&build->overview.picture, build->preview_file, error) &&
	       pzc_viewer_write(&build->layout, build->home, build->viewer_file, error);
}

static bool finish_mod(struct build *build) {
	if (!build->mod)
		return true;
	const struct pzc_picture poster = pzc_overview_thumbnail(
	    &build->overview, pzc_world_focus(&build->layout.world), POSTER_PIXELS);
	const struct pzc_picture whole = pzc_overview_reduced(&build->overview, START_SCREEN_PIXELS);
	const bool ok = pzc_mod_finish(build->mod, &poster, &whole, &build->report.notes, build->error);
	free(poster.pixels);
	free(whole.pixels);
	return ok;
}

static bool check_against_game(struct build *build) {
	return !build->mod || !build->options->game ||
	       pzc_mod_passes(pzc_output_staged(&build->output, build->output.mod),
	                      build->options->game, build->workers, &build->report.notes, build->error);
}

static bool zip_mod(struct build *build) {
	struct pzc_output *output = &build->output;
	build->report.zipped = build->options->zip;
	return !build->options->zip ||
	       (pzc_output_claim(output, PZC_ZIP_FOLDER, build->error) &&
	        pzc_mod_zip(pzc_output_staged(output, output->mod), build->settings.id,
	                    pzc_output_staged(output, PZC_ZIP_FOLDER), build->error));
}

static bool finish_tibia(struct build *build) {
	return !build->tibia ||
	       pzc_tibia_finish(build->tibia, pzc_output_staged(&build->output, PZC_TIBIA_FOLDER),
	                        build->workers, &build->report.notes, build->error);
}

static bool commit(struct build *build) {
	return pzc_report_write(&build->report, pzc_output_staged(&build->output, PZC_REPORT_FILE),
	                        build->error) &&
	       pzc_output_commit(&build->output, build->error);
}

static bool install(struct build *build) {
	return !build->options->install ||
	       pzc_mod_install(pzc_output_final(&build->output, build->output.mod), build->settings.id,
	                       build->error);
}

/* Work that one thread must do alone runs beside a pass, on a thread of its own. The two share
 * nothing that either changes. */
static const struct pass {
	const char *name;
	bool (*run)(struct build *build);
	bool (*beside)(struct build *build, struct pzc_error *error);
} passes[] = {
    {"Loading the rules", load_rules, NULL},
    {"Reading the sources", read_sources, NULL},
    {"Surveying", survey, NULL},
    {"Running the rules", run_rules, NULL},
    {"Fitting buildings", fit, NULL},
    {"Generating", generate, NULL},
    {"Settling the outdoors", settle, NULL},
    {"Planning buildings", plan, NULL},
    {"Opening the output", open_output, NULL},
    {"Writing cells", export_cells, store_and_check},
    {"Finishing the mod", finish_mod, write_preview},
    {"Checking against the game", check_against_game, NULL},
    {"Packing the mod", zip_mod, NULL},
    {"Exporting for Tibia", finish_tibia, NULL},
    {"Committing", commit, NULL},
    {"Installing", install, NULL},
};

struct side_job {
	const struct pass *pass;
	struct build *build;
	struct pzc_error error;
	bool ok;
};

static void *run_beside(void *argument) {
	struct side_job *job = argument;
	job->ok = !job->pass->beside || job->pass->beside(job->build, &job->error);
	return NULL;
}

static bool run_pass(struct build *build, const struct pass *pass) {
	struct side_job job = {.pass = pass, .build = build};
	pzc_progress_stage(pass->name);
	struct pzc_thread *thread =
	    pass->beside && build->workers.jobs > 1 ? pzc_thread_start(run_beside, &job) : NULL;
	if (!thread)
		run_beside(&job);
	const bool ok = (thread || job.ok) && pass->run(build);
	pzc_thread_join(thread);
	if (!job.ok)
		*build->error = job.error;
	return ok && job.ok;
}

static void free_build(struct build *build) {
	free(build->overview.picture.pixels);
	pzc_mod_free(build->mod);
	pzc_tibia_free(build->tibia);
	pzc_output_close(&build->output);
	pzc_planner_stop(build->planner);
	pzc_layout_free(&build->layout);
	pzc_survey_free(&build->survey);
	pzc_features_free(&build->features);
	pzc_script_close(build->script);
	pzc_audit_free(&build->report.audit);
	pzc_audit_free(&build->report.generated);
	pzc_notes_free(&build->report.notes);
	pzc_arena_free(&build->arena);
}

bool pzc_build_world(const struct pzc_options *options, const char *home, struct pzc_error *error) {
	const int jobs = options->jobs ? options->jobs : pzc_min(pzc_core_count(), PZC_MOST_JOBS);
	struct build build = {.options = options, .error = error, .workers = {jobs, pzc_progress_bar}};
	build.script = pzc_script_open(home, &build.report.notes);
	bool ok = true;
	for (const struct pass *pass = passes; ok && pass->run != open_output; pass++)
		ok = run_pass(&build, pass);
	ok = ok && pzc_world_store(&build.layout, options->repl.world_file, error);
	pzc_progress_clear();
	if (ok)
		pzc_report_print_notes(&build.report, NULL);
	free_build(&build);
	return ok;
}

bool pzc_build(const struct pzc_options *options, const char *home, struct pzc_error *error) {
	const double start = pzc_clock();
	const int jobs = options->jobs ? options->jobs : pzc_min(pzc_core_count(), PZC_MOST_JOBS);
	struct build build = {
	    .options = options, .home = home, .error = error, .workers = {jobs, pzc_progress_bar}};
	build.report.world = &build.layout.world;
	build.script = pzc_script_open(home, &build.report.notes);
	bool ok = true;
	for (size_t i = 0; ok && i < PZC_COUNT(passes); i++)
		ok = run_pass(&build, &passes[i]);
	pzc_progress_clear();
	if (ok || build.report.audit.sum.total)
		pzc_report_print_notes(&build.report, ok ? &build.output : NULL);
	if (ok)
		pzc_report_print_summary(&build.report, &build.output, pzc_clock() - start);
	if (ok && build.mod)
		pzc_mod_print_advice(pzc_output_final(&build.output, build.output.mod), options->install);
	free_build(&build);
	return ok;
}
