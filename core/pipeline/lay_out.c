/* The passes from a rule file to a settled world. */
#include "base/files.h"
#include "base/journal.h"
#include "generate/generate.h"
#include "pipeline/passes.h"
#include "reuse/streets.h"
#include "survey/frame.h"
#include "world/pack.h"

static bool load_rules(struct pzc_build *build, struct pzc_error *error) {
	const struct pzc_request *request = build->request;
	struct pzc_settings *settings = &build->settings;
	PZC_EACH (path, &request->overrides.sources)
		pzc_journal_note(request->journal, *path);
	if (pzc_name_ends(request->rule_file, ".gpkg"))
		return pzc_fail(error, "%s: this is a world file; name a rule file, or add --section X,Y",
		                request->rule_file);
	if (!pzc_request_load_rules(request, build->script, request->overrides.sources.count, settings,
	                            error))
		return false;
	/* Impossible bounds are refused now, before a large source is read in vain. */
	return !settings->bounds_location ||
	       pzc_projection_init(&build->projection, settings->reference, error) ||
	       pzc_fail_in(error, "%s", settings->bounds_location);
}

static bool read_sources(struct pzc_build *build, struct pzc_error *error) {
	const struct pzc_sources *sources = &build->settings.sources;
	struct pzc_memory *memory = build->request->memory;
	if (!(memory ? pzc_sources_read_again(sources, &memory->sources, &build->features, error)
	             : pzc_sources_read(sources, &build->features, error)))
		return false;
	pzc_notes_append(&build->report.notes, &build->features.notes);
	PZC_EACH (feature, &build->features)
		if (!feature->defect && !pzc_is_added(feature))
			return true;
	return pzc_fail(
	    error,
	    "%s: there is no feature with tags and coordinates in it; check the query or the export",
	    build->settings.sources.items[0]);
}

/* The road's end then lies half way along the map's west or north side. */
static bool meet_game_road(struct pzc_build *build, struct pzc_error *error) {
	const struct pzc_settings *settings = &build->settings;
	const struct pzc_square end = settings->game_road.end;
	struct pzc_reference reference = build->projection.reference;
	const struct pzc_box cells = build->projection.cells;
	reference.origin = pzc_box_first(pzc_cells_meeting(pzc_box_of(end)));
	if (settings->game_road.heads_south)
		reference.origin.x = pzc_max(0, reference.origin.x - pzc_box_width(cells) / 2);
	else
		reference.origin.y = pzc_max(0, reference.origin.y - pzc_box_height(cells) / 2);
	if (settings->game_road.places_map)
		return pzc_projection_init(&build->projection, reference, error);
	return pzc_box_holds(pzc_map_squares(&build->projection), end) ||
	       pzc_fail(
	           error,
	           "%s: that road ends in cell %d,%d, which is not on this map; leave out the origin",
	           settings->game_road.location, end.x / PZC_CELL, end.y / PZC_CELL);
}

static struct pzc_straightened *last_straightening(struct pzc_build *build) {
	if (build->request->memory)
		return &build->request->memory->straightened;
	if (build->settings.straighten > 0 && !build->request->clean)
		pzc_straightened_load(&build->straightened,
		                      pzc_path_in(&build->arena, build->folder, PZC_STREETS_FILE));
	return &build->straightened;
}

static bool survey(struct pzc_build *build, struct pzc_error *error) {
	const struct pzc_settings *settings = &build->settings;
	struct pzc_survey_orders orders = {.metres = settings->straighten,
	                                   .last = last_straightening(build)};
	if (!pzc_script_survey_orders(build->script, &build->features, &orders, error))
		return false;
	struct pzc_reference reference = settings->reference;
	if (!settings->bounds_location)
		reference.bounds = pzc_frame_bounds(&build->features);
	if (settings->auto_rotation)
		reference.rotation = pzc_frame_rotation(&build->features, orders.streets, reference.bounds);
	if (!pzc_projection_init(&build->projection, reference, error))
		return pzc_fail_in(error, "%s", settings->sources.items[0]);
	if (settings->game_road.location && !meet_game_road(build, error))
		return false;
	return pzc_survey_init(&build->survey, &build->features, &build->projection, orders, error) ||
	       pzc_fail_in(error, "%s", settings->sources.items[0]);
}

/* Makes the map the cells round the focus, or round its own middle if the focus misses it. */
static void narrow(struct pzc_build *build) {
	enum { YARD_REACH = 40 };
	const struct pzc_box map = pzc_map_squares(&build->projection);
	struct pzc_box focus = build->request->focus;
	if (!pzc_boxes_meet(focus, map))
		focus = pzc_box_of(pzc_box_middle(map));
	focus = pzc_box_overlap(pzc_box_grown(focus, YARD_REACH), map);
	pzc_survey_focus(&build->survey, focus);
	build->layout.world.projection.cells = pzc_cells_meeting(focus);
	build->settings.sections.count = 0;
}

static bool recall(struct pzc_build *build, struct pzc_error *error) {
	(void)error;
	pzc_layout_init(&build->layout, &build->settings, &build->survey, &build->report.notes);
	if (!pzc_box_empty(build->request->focus))
		narrow(build);
	else if (!build->request->clean)
		build->plan_cache =
		    pzc_plan_cache_open(pzc_path_in(&build->arena, build->folder, PZC_PLANS_FILE));
	return true;
}

static bool run_rules(struct pzc_build *build, struct pzc_error *error) {
	build->rule_results =
	    pzc_script_decide(build->script, &build->survey, build->settings.seed, error);
	return build->rule_results;
}

static bool fit(struct pzc_build *build, struct pzc_error *error) {
	return pzc_layout_begin(&build->layout, build->rule_results, build->workers.jobs, error);
}

static bool put(struct pzc_build *build, struct pzc_error *error) {
	if (!pzc_script_puts(build->script, &build->layout.puts, error))
		return false;
	pzc_layout_fit_puts(&build->layout, false);
	return true;
}

static struct pzc_planning planning_of(struct pzc_build *build) {
	const struct pzc_interiors *interiors = &build->rule_results->interiors;
	return (struct pzc_planning){
	    .world = &build->layout.world,
	    .interiors = *interiors,
	    .workers = build->workers,
	    .memory = pzc_plan_cache_memory(build->plan_cache, &interiors->style_keys),
	    .planned = pzc_pack_planned,
	    .context = &build->packing,
	};
}

static bool generate(struct pzc_build *build, struct pzc_error *error) {
	build->planner = pzc_planner_start(planning_of(build));
	return pzc_generate(build->script, &build->layout, error) &&
	       pzc_script_finish(build->script, error);
}

static bool read_palette(struct pzc_build *build, struct pzc_error *error) {
	build->layout.world.palette =
	    pzc_script_palette(build->script, "zomboid", &build->rule_results->styles, error);
	return build->layout.world.palette &&
	       (!build->request->memory || (build->choices = pzc_script_choices(build->script, error)));
}

static bool retire_rules(struct pzc_build *build, struct pzc_error *error) {
	(void)error;
	PZC_EACH (run, &build->targets)
		if (run->target->runs_lua)
			return true;
	pzc_script_retire(build->script);
	return true;
}

static bool fit_generated(struct pzc_build *build, struct pzc_error *error) {
	(void)error;
	pzc_layout_add_generated(&build->layout);
	pzc_planner_stop(build->planner);
	build->planner = pzc_planner_start(planning_of(build));
	return true;
}

/* The live page shows squares, and has no use for them. */
static bool find_degrees(struct pzc_build *build, struct pzc_error *error) {
	(void)error;
	struct pzc_layout *layout = &build->layout;
	if (!build->request->memory)
		PZC_EACH (feature, &layout->generated)
			feature->degrees = pzc_unproject_shape(&layout->world.projection,
			                                       &layout->degrees_arena, &feature->shape);
	return true;
}

static bool settle(struct pzc_build *build, struct pzc_error *error) {
	(void)error;
	pzc_layout_settle(&build->layout);
	return true;
}

static bool plan(struct pzc_build *build, struct pzc_error *error) {
	(void)error;
	pzc_planner_stop(build->planner);
	build->planner = NULL;
	pzc_plan_buildings(planning_of(build), &build->report.notes);
	build->report.reused.plans = pzc_plan_cache_hits(build->plan_cache);
	pzc_plan_cache_free(build->plan_cache);
	build->plan_cache = NULL;
	return true;
}

static bool dress(struct pzc_build *build, struct pzc_error *error) {
	(void)error;
	pzc_layout_finish(&build->layout);
	pzc_layout_forget_surroundings(&build->layout);
	pzc_memory_trim(); /* what layout has freed is too scattered to be used again */
	return true;
}

static bool pack(struct pzc_build *build, struct pzc_error *error) {
	(void)error;
	pzc_world_pack(&build->layout.world, &build->packing, build->workers);
	return true;
}

bool pzc_build_warm_up(struct pzc_build *build, struct pzc_error *error) {
	build->script = pzc_script_open(build->request->home, &build->report.notes);
	return pzc_script_warm_up(build->script, build->request->rule_file, error);
}

bool pzc_lay_out(struct pzc_build *build, const char *subfolder, struct pzc_error *error) {
	static const struct pzc_pass loading[] = {{"Loading the rules", load_rules, PZC_IN_TURN}, {0}};
	static const struct pzc_pass reading[] = {
	    {"Reading the sources", read_sources, PZC_IN_TURN},
	    {"Surveying", survey, PZC_IN_TURN},
	    {"Recalling the last layout", recall, PZC_IN_TURN},
	    {0},
	};
	static const struct pzc_pass settling[] = {
	    {"Running the rules", run_rules, PZC_IN_TURN},
	    {"Fitting buildings", fit, PZC_IN_TURN},
	    {"Putting things in place", put, PZC_IN_TURN},
	    {"Generating", generate, PZC_IN_TURN},
	    {"Reading the palette", read_palette, PZC_IN_TURN},
	    {"Adding your tiles and files", pzc_pass_add_extras, PZC_IN_TURN},
	    {"Closing the rules", retire_rules, PZC_BESIDE},
	    {"Fitting what is generated", fit_generated, PZC_IN_TURN},
	    {"Locating what is generated", find_degrees, PZC_BESIDE},
	    {"Settling the outdoors", settle, PZC_IN_TURN},
	    {"Planning buildings", plan, PZC_IN_TURN},
	    {"Placing props", dress, PZC_IN_TURN},
	    {"Packing objects", pack, PZC_IN_TURN},
	    {0},
	};
	if (!build->script)
		build->script = pzc_script_open(build->request->home, &build->report.notes);
	pzc_script_keep_journal(build->script, build->request->journal);
	if (!pzc_run_passes(&build->runner, loading, error))
		return false;
	const char *out = build->request->out;
	build->folder =
	    out ? out : pzc_arena_format(&build->arena, "out/%s%s", build->settings.id, subfolder);
	if (!pzc_run_passes(&build->runner, reading, error) ||
	    !pzc_run_passes(&build->runner, settling, error))
		return false;
	pzc_report_take_figures(&build->report, &build->layout);
	return true;
}

bool pzc_pass_save_layout(struct pzc_build *build, struct pzc_error *error) {
	return pzc_plan_cache_save(&build->layout.world, &build->rule_results->interiors.style_keys,
	                           pzc_output_staged(&build->output, PZC_PLANS_FILE), error) &&
	       (!build->projection.warp ||
	        pzc_straightened_save(&build->straightened,
	                              pzc_output_staged(&build->output, PZC_STREETS_FILE), error));
}
