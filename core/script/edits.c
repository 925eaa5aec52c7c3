/* Reads what lua/pzc/rules/edits.lua has gathered. The library has already checked every value. */
#include "script/state.h"

struct pzc_point pzc_script_point(struct pzc_script *script) {
	lua_rawgeti(script->lua, -1, 1);
	lua_rawgeti(script->lua, -2, 2);
	const struct pzc_point point = {lua_tonumber(script->lua, -2), lua_tonumber(script->lua, -1)};
	lua_pop(script->lua, 2);
	return point;
}

static void read_point(struct pzc_script *script, void *item) {
	*(struct pzc_point *)item = pzc_script_point(script);
}

static void read_path(struct pzc_script *script, void *item) {
	struct pzc_path *path = item;
	path->hole = pzc_script_flag(script, "hole");
	pzc_script_list(script, NULL, path, read_point);
}

const char *const pzc_script_shape_names[] = {"none", "point", "line", "area", NULL};

static struct pzc_shape read_shape(struct pzc_script *script) {
	struct pzc_shape shape = {.type = pzc_script_option(script, "shape", pzc_script_shape_names)};
	pzc_script_list(script, "paths", &shape, read_path);
	return shape;
}

struct pzc_tags pzc_script_tags(struct pzc_script *script, const char *name) {
	lua_State *lua = script->lua;
	if (name)
		lua_getfield(lua, -1, name);
	for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1))
		pzc_tag_add(&script->tags, &script->arena, lua_tostring(lua, -2), lua_tostring(lua, -1));
	lua_pop(lua, name != NULL);
	return pzc_tags_finish(&script->tags, &script->arena);
}

static void read_edit(struct pzc_script *script, void *item) {
	struct pzc_edit *edit = item;
	edit->id = pzc_script_text(script, "id");
	edit->moved_at = pzc_script_text(script, "moved_at");
	edit->shift.x = pzc_script_integer(script, "east");
	edit->shift.y = pzc_script_integer(script, "south");
	edit->turn = pzc_script_number(script, "turn");
	edit->added_at = pzc_script_text(script, "added_at");
	if (!edit->added_at)
		return;
	edit->tags = pzc_script_tags(script, "tags");
	edit->degrees = read_shape(script);
	if (pzc_script_flag(script, "in_squares"))
		edit->squares = pzc_shape_copy(&script->arena, &edit->degrees);
	if (lua_getfield(script->lua, -1, "origin") == LUA_TTABLE) {
		edit->origin_in_degrees = pzc_script_flag(script, "in_degrees");
		edit->origin = pzc_script_point(script);
	}
}

static void read_edits(struct pzc_script *script, void *list) {
	struct pzc_edits *edits = list;
	pzc_script_call_in(script, "pzc.rules.edits", "close");
	pzc_script_list(script, NULL, edits, read_edit);
}

bool pzc_script_edits(struct pzc_script *script, struct pzc_edits *edits, struct pzc_error *error) {
	return pzc_script_run(script, read_edits, edits, error);
}
