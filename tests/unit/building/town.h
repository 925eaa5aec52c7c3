/* Runs a build as far as the finished plans, with a rule file of pzc's own or at a path. */
#pragma once

#include "script/script.h"
#include "support.h"

#include "building/home.h"
#include "building/planner.h"
#include "generate/generate.h"

#include <string.h>

struct town {
	struct pzc_notes notes;
	struct pzc_script *script;
	struct pzc_settings settings;
	struct pzc_features features;
	struct pzc_projection projection;
	struct pzc_survey survey;
	struct pzc_layout layout;
};

/* Empty bounds leave them to the rule file. */
static void settle_town(struct town *town, const char *rules, const char *source,
                        struct pzc_extent bounds) {
	struct pzc_error error;
	*town = (struct town){0};
	struct pzc_script *script = town->script = pzc_script_open(PZC_SOURCE_ROOT, &town->notes);
	if (!strchr(rules, '/'))
		rules = pzc_arena_format(&scratch, PZC_SOURCE_ROOT "/rules/%s", rules);
	if (!pzc_script_load(script, rules, true, &town->settings, &error))
		fail_msg("%s", error.message);
	if (!pzc_extent_empty(bounds))
		town->settings.reference.bounds = bounds;
	assert_true(pzc_sources_read(&(struct pzc_sources){.items = &source, .count = 1},
	                             &town->features, &error));
	assert_true(pzc_projection_init(&town->projection, town->settings.reference, &error));
	struct pzc_survey_orders orders = {0};
	assert_true(pzc_script_survey_orders(script, &town->features, &orders, &error));
	assert_true(pzc_survey_init(&town->survey, &town->features, &town->projection, orders, &error));
	struct pzc_rule_results *rule_results = pzc_script_decide(script, &town->survey, 1, &error);
	assert_non_null(rule_results);
	pzc_layout_init(&town->layout, &town->settings, &town->survey, &town->notes);
	assert_true(pzc_layout_begin(&town->layout, rule_results, 2, &error));
	assert_true(pzc_generate(script, &town->layout, &error) && pzc_script_finish(script, &error));
	pzc_layout_add_generated(&town->layout);
	pzc_layout_settle(&town->layout);
	pzc_plan_buildings((struct pzc_planning){.world = &town->layout.world,
	                                         .interiors = rule_results->interiors,
	                                         .workers = {2, NULL}},
	                   &town->notes);
	pzc_layout_finish(&town->layout);
	town->layout.world.palette =
	    pzc_script_palette(script, "zomboid", &rule_results->styles, &error);
	assert_non_null(town->layout.world.palette);
}

static void free_town(struct town *town) {
	pzc_layout_free(&town->layout);
	pzc_survey_free(&town->survey);
	pzc_features_free(&town->features);
	pzc_script_close(town->script);
	pzc_notes_free(&town->notes);
}
