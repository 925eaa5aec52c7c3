/* Reads what the rules decided into structs. The library has already checked every value. */
#include "script/state.h"

/* What each feature adds to the rules' time limit: about fifty times what the presets need. */
static const double seconds_per_feature = 0.002;

static void read_field(struct pzc_script *script, const struct pzc_field *field,
                       struct pzc_intent *intent) {
	void *member = (char *)intent + field->offset;
	if (field->options) {
		*(int *)member = pzc_script_option(script, field->name, field->options);
		return;
	}
	switch (field->type) {
	case PZC_FIELD_NUMBER:
		*(double *)member = pzc_script_number(script, field->name);
		break;
	case PZC_FIELD_INTEGER:
	case PZC_FIELD_INTERIOR:
		*(int *)member = pzc_script_integer(script, field->name);
		break;
	case PZC_FIELD_FLAG:
		*(bool *)member = pzc_script_flag(script, field->name);
		break;
	case PZC_FIELD_TEXT:
		*(const char **)member = pzc_script_text(script, field->name);
		break;
	case PZC_FIELD_STYLE:
		*(pzc_style_id *)member = (pzc_style_id)pzc_script_integer(script, field->name);
		break;
	}
}

static struct pzc_gate_design read_design(struct pzc_script *script, const char *name) {
	struct pzc_gate_design design = {0};
	if (lua_getfield(script->lua, -1, name) == LUA_TTABLE)
		design = (struct pzc_gate_design){(pzc_style_id)pzc_script_integer(script, "style"),
		                                  pzc_script_integer(script, "width"),
		                                  pzc_script_flag(script, "rigid")};
	lua_pop(script->lua, 1);
	return design;
}

static void read_gate_request(struct pzc_script *script, void *item) {
	*(struct pzc_gate_request *)item =
	    (struct pzc_gate_request){pzc_script_number(script, "at"), read_design(script, "design"),
	                              pzc_script_flag(script, "left"), pzc_script_flag(script, "open")};
}

/* What layout needs to know of the styles that were chosen. */
static void read_details(struct pzc_script *script, struct pzc_intent *intent) {
	if (intent->layer == PZC_FENCE || intent->layer == PZC_GATE) {
		struct pzc_fence_intent *fence =
		    intent->layer == PZC_GATE ? &intent->gate.flanks : &intent->fence;
		fence->alternate_every = pzc_script_integer(script, "alternate_every");
		fence->wicket = read_design(script, "wicket");
		fence->wide_gate = read_design(script, "wide_gate");
		pzc_script_list(script, "gates", &fence->gates, read_gate_request);
	}
	if (intent->layer == PZC_GATE) {
		intent->gate.flanks.style = (pzc_style_id)pzc_script_integer(script, "fence");
		intent->gate.design = read_design(script, "style");
	} else if (intent->layer == PZC_FIXTURE) {
		if (lua_getfield(script->lua, -1, "item") == LUA_TTABLE)
			pzc_script_read_furniture(script, &intent->fixture.item);
		lua_pop(script->lua, 1);
	}
}

static void read_intent(struct pzc_script *script, struct pzc_intent *intent) {
	lua_getfield(script->lua, -1, "layer");
	if (!pzc_layer_named(lua_tostring(script->lua, -1), &intent->layer))
		luaL_error(script->lua, PZC_LIBRARY_MISMATCH);
	lua_pop(script->lua, 1);
	PZC_EACH (field, &pzc_layers[intent->layer])
		read_field(script, field, intent);
	read_details(script, intent);
}

static void read_origin_number(struct pzc_script *script, void *item) {
	*(uint32_t *)item = (uint32_t)lua_tointeger(script->lua, -1) - 1;
}

void pzc_script_read_rule_results(struct pzc_script *script, size_t feature) {
	lua_State *lua = script->lua;
	script->limits.deadline = script->limits.deadline + seconds_per_feature;
	for (lua_Integer i = 1; lua_rawgeti(lua, -1, i) == LUA_TTABLE; i++) {
		struct pzc_rule_result rule_result = {.feature = feature,
		                                      .skip = pzc_script_text(script, "skip")};
		read_intent(script, &rule_result.intent);
		rule_result.origins = pzc_script_items(script, "origins", sizeof *rule_result.origins,
		                                       read_origin_number, &rule_result.origin_count);
		pzc_push(&script->rule_results, rule_result);
		lua_pop(lua, 1);
	}
	lua_pop(lua, 1);
}

static void read_origin(struct pzc_script *script, void *item) {
	struct pzc_field_origin *origin = item;
	origin->field = pzc_script_text(script, "field");
	origin->value = pzc_script_text(script, "value");
	origin->place = pzc_script_text(script, "place");
	origin->tag = pzc_script_text(script, "tag");
}

static void read_style(struct pzc_script *script, void *item) {
	struct pzc_style *style = item;
	style->class = pzc_script_text(script, "class");
	style->name = pzc_script_text(script, "name");
	style->colour = pzc_colour_of(pzc_script_integer(script, "colour"));
	style->height = pzc_script_number(script, "height");
}

static void read_background(struct pzc_script *script, const char *name,
                            struct pzc_intent *intent) {
	lua_getfield(script->lua, -1, name);
	read_intent(script, intent);
	lua_pop(script->lua, 1);
}

static void decide_all(struct pzc_script *script, void *unused) {
	(void)unused;
	pzc_limits_trust(script->lua);
	for (size_t feature = 0; feature < script->survey->count; feature++) {
		lua_pushinteger(script->lua, (lua_Integer)feature + 1);
		pzc_script_call(script, "decide", 1);
		pzc_script_read_rule_results(script, feature);
		lua_pop(script->lua, 1);
	}
	pzc_script_read_interiors(script);
}

static void finish(struct pzc_script *script, void *unused) {
	(void)unused;
	struct pzc_rule_results *rule_results = &script->rule_results;
	pzc_script_read_interiors(script);
	pzc_script_call(script, "finish", 0);
	read_background(script, "land", &rule_results->background_land);
	read_background(script, "zone", &rule_results->background_zone);
	pzc_script_list(script, "origins", &rule_results->origins, read_origin);
	pzc_script_list(script, "styles", &rule_results->styles, read_style);
}

struct pzc_rule_results *pzc_script_decide(struct pzc_script *script,
                                           const struct pzc_survey *survey, int64_t seed,
                                           struct pzc_error *error) {
	script->survey = survey;
	script->features = survey->features;
	script->seed = (uint64_t)seed;
	return pzc_script_run(script, decide_all, NULL, error) ? &script->rule_results : NULL;
}

bool pzc_script_finish(struct pzc_script *script, struct pzc_error *error) {
	return pzc_script_run(script, finish, NULL, error);
}

static void mark_streets(struct pzc_script *script, void *flags) {
	pzc_limits_trust(script->lua);
	for (size_t feature = 0; feature < script->features->count; feature++) {
		script->limits.deadline = script->limits.deadline + seconds_per_feature / 20;
		lua_pushinteger(script->lua, (lua_Integer)feature + 1);
		pzc_script_call(script, "is_street", 1);
		((bool *)flags)[feature] = lua_toboolean(script->lua, -1);
		lua_pop(script->lua, 1);
	}
}

const bool *pzc_script_streets(struct pzc_script *script, const struct pzc_features *features,
                               struct pzc_error *error) {
	bool *flags = pzc_arena_alloc(&script->arena, features->count, sizeof *flags);
	script->features = features;
	return pzc_script_run(script, mark_streets, flags, error) ? flags : NULL;
}
