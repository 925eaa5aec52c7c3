/* Reads what the rules decided into structs. The library has already checked every value. */
#include "script/state.h"

/* What each feature adds to the rules' time limit: about fifty times what the presets need. */
static const double seconds_per_feature = 0.002;

void pzc_script_read_rule_results(struct pzc_script *script, size_t feature) {
	lua_State *lua = script->lua;
	script->limits.deadline = script->limits.deadline + seconds_per_feature;
	for (lua_Integer i = 1; lua_rawgeti(lua, -1, i) == LUA_TTABLE; i++) {
		struct pzc_rule_result result = pzc_script_rule_result(script);
		result.feature = feature;
		pzc_push(&script->rule_results, result);
		lua_pop(lua, 1);
	}
	lua_pop(lua, 1);
}

static void read_style(struct pzc_script *script, void *item) {
	struct pzc_style *style = item;
	style->class = pzc_script_text(script, "class");
	style->name = pzc_script_text(script, "name");
	style->colour = pzc_colour_of(pzc_script_integer(script, "colour"));
	style->height = pzc_script_number(script, "height");
	style->solids = pzc_script_text(script, "solids");
}

static void read_aside(struct pzc_script *script, void *item) {
	*(struct pzc_aside *)item =
	    (struct pzc_aside){(size_t)pzc_script_integer(script, "feature") - 1,
	                       pzc_script_text(script, "kind"), pzc_script_text(script, "reason")};
}

static void read_background(struct pzc_script *script, const char *name,
                            struct pzc_intent *intent) {
	lua_getfield(script->lua, -1, name);
	*intent = *pzc_script_rule_result(script).intent;
	lua_pop(script->lua, 1);
}

static void decide_all(struct pzc_script *script, void *unused) {
	(void)unused;
	pzc_limits_trust(script->lua);
	for (size_t feature = 0; feature < script->survey->count; feature++) {
		if (script->survey->items[feature].passed_over)
			continue;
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
	lua_pushboolean(script->lua, script->survey->partial);
	pzc_script_call(script, "finish", 1);
	read_background(script, "land", &rule_results->background_land);
	read_background(script, "zone", &rule_results->background_zone);
	pzc_script_list(script, "asides", &rule_results->asides, read_aside);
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

static void give_orders(struct pzc_script *script, void *context) {
	struct pzc_survey_orders *orders = context;
	const size_t count = script->features->count;
	bool *streets = pzc_arena_alloc(&script->arena, count, sizeof *streets);
	enum pzc_warp_role *roles =
	    orders->metres > 0 ? pzc_arena_alloc(&script->arena, count, sizeof *roles) : NULL;
	pzc_limits_trust(script->lua);
	for (size_t feature = 0; feature < count; feature++) {
		script->limits.deadline = script->limits.deadline + seconds_per_feature / 20;
		lua_pushinteger(script->lua, (lua_Integer)feature + 1);
		lua_pushboolean(script->lua, roles != NULL);
		pzc_script_call_for(script, "survey_orders", 2, 2);
		streets[feature] = lua_toboolean(script->lua, -2);
		if (roles)
			roles[feature] =
			    (enum pzc_warp_role)luaL_checkoption(script->lua, -1, NULL, pzc_warp_role_names);
		lua_pop(script->lua, 2);
	}
	orders->streets = streets;
	orders->roles = roles;
}

bool pzc_script_survey_orders(struct pzc_script *script, const struct pzc_features *features,
                              struct pzc_survey_orders *orders, struct pzc_error *error) {
	script->features = features;
	return pzc_script_run(script, give_orders, orders, error);
}
