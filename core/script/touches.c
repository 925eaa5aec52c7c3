/* Reads what lua/pzc/touches.lua holds back. */
#include "script/state.h"

static void read_touch(struct pzc_script *script, void *item) {
	struct pzc_touch *touch = item;
	pzc_script_read_choice(script, &touch->choice);
	PZC_EACH (field, &pzc_layers[PZC_BUILDING])
		if (strcmp(field->name, touch->choice.field) == 0)
			touch->field = field;
	if (!touch->field)
		luaL_error(script->lua, PZC_LIBRARY_MISMATCH);
	pzc_script_read_field(script, touch->field, &touch->intent);
	pzc_script_list(script, "look", &touch->look, pzc_script_read_look_part);
	if (lua_getfield(script->lua, -1, "style") == LUA_TTABLE)
		pzc_script_read_style(script, &touch->style);
}

static void read_building(struct pzc_script *script, void *item) {
	struct pzc_touched_building *building = item;
	building->source_id = pzc_script_text(script, "id");
	pzc_script_list(script, "touches", building, read_touch);
}

int pzc_touched_by_id(const void *first, const void *second) {
	const struct pzc_touched_building *a = first, *b = second;
	return strcmp(a->source_id, b->source_id);
}

static void hold_back(struct pzc_script *script, void *argument) {
	struct pzc_touches *touches = argument;
	pzc_limits_trust(script->lua);
	pzc_script_call(script, "hold_back", 0);
	pzc_script_list(script, "buildings", touches, read_building);
	pzc_sort(touches, pzc_touched_by_id);
	size_t size;
	lua_getfield(script->lua, -1, "rules");
	const char *rules = lua_tolstring(script->lua, -1, &size);
	touches->rules_digest = pzc_hash_bytes(script->library_stamp, rules, size);
}

bool pzc_script_hold_back(struct pzc_script *script, struct pzc_touches *touches,
                          struct pzc_error *error) {
	return pzc_script_run(script, hold_back, touches, error);
}
