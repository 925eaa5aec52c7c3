/* Reads what the rules decided into structs. The library has already checked every value. */
#include "script/state.h"

/* What each feature adds to the rules' time limit: about fifty times what the presets need. */
static const double seconds_per_feature = 0.002;

static void read_field(struct pzc_script *script, const struct pzc_field *field, void *member) {
	if (field->choices) {
		*(int *)member = pzc_script_option(script, field->name, field->choices);
		return;
	}
	switch (field->type) {
	case PZC_FIELD_NUMBER:
		*(double *)member = pzc_script_number(script, field->name);
		break;
	case PZC_FIELD_INTEGER:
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

static void read_intent(struct pzc_script *script, struct pzc_intent *intent) {
	lua_getfield(script->lua, -1, "layer");
	if (!pzc_layer_named(lua_tostring(script->lua, -1), &intent->layer))
		luaL_error(script->lua, "pzc's Lua library does not match the program; install it again");
	lua_pop(script->lua, 1);
	PZC_EACH (field, &pzc_layers[intent->layer])
		read_field(script, field, (char *)intent + field->offset);
}

static void read_choice_number(struct pzc_script *script, void *item) {
	*(uint32_t *)item = (uint32_t)lua_tointeger(script->lua, -1) - 1;
}

static void decide_feature(struct pzc_script *script, size_t feature) {
	lua_State *lua = script->lua;
	lua_pushinteger(lua, (lua_Integer)feature + 1);
	pzc_script_call(script, "decide", 1);
	for (lua_Integer i = 1; lua_rawgeti(lua, -1, i) == LUA_TTABLE; i++) {
		struct pzc_verdict verdict = {.feature = feature, .skip = pzc_script_text(script, "skip")};
		read_intent(script, &verdict.intent);
		verdict.choices = pzc_script_items(script, "choices", sizeof *verdict.choices,
		                                   read_choice_number, &verdict.choice_count);
		pzc_push(&script->verdicts, verdict);
		lua_pop(lua, 1);
	}
	lua_pop(lua, 2);
}

static void read_choice(struct pzc_script *script, void *item) {
	struct pzc_choice *choice = item;
	choice->field = pzc_script_text(script, "field");
	choice->value = pzc_script_text(script, "value");
	choice->origin = pzc_script_text(script, "origin");
	choice->tag = pzc_script_text(script, "tag");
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
	struct pzc_verdicts *verdicts = &script->verdicts;
	for (size_t feature = 0; feature < script->survey->count; feature++) {
		script->limits.deadline = script->limits.deadline + seconds_per_feature;
		decide_feature(script, feature);
	}
	pzc_script_call(script, "finish", 0);
	read_background(script, "land", &verdicts->background_land);
	read_background(script, "zone", &verdicts->background_zone);
	pzc_script_list(script, "choices", &verdicts->choices, read_choice);
	pzc_script_read_interiors(script, &verdicts->interiors);
	pzc_script_list(script, "styles", &verdicts->styles, read_style);
}

const struct pzc_verdicts *pzc_script_decide(struct pzc_script *script,
                                             const struct pzc_survey *survey, int64_t seed,
                                             struct pzc_error *error) {
	script->survey = survey;
	script->features = survey->features;
	script->seed = (uint64_t)seed;
	return pzc_script_run(script, decide_all, NULL, error) ? &script->verdicts : NULL;
}

static void mark_streets(struct pzc_script *script, void *flags) {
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
