#include "generate/draft.h"

#include "layout/state.h"
#include "script/state.h"

#include <math.h>

enum { MOST_POINTS = 10000 };

static const double farthest = 1e7;

/* Takes a number off the stack. */
static bool take_coordinate(lua_State *lua, double *coordinate) {
	*coordinate = lua_type(lua, -1) == LUA_TNUMBER ? lua_tonumber(lua, -1) : NAN;
	lua_pop(lua, 1);
	return fabs(*coordinate) < farthest;
}

static bool read_point(lua_State *lua, struct pzc_point *point) {
	return lua_istable(lua, -1) && lua_geti(lua, -1, 1) && take_coordinate(lua, &point->x) &&
	       lua_geti(lua, -1, 2) && take_coordinate(lua, &point->y);
}

static bool read_wall(lua_State *lua, const char *name, double *wall) {
	return lua_getfield(lua, -1, name) && take_coordinate(lua, wall);
}

static bool read_box(lua_State *lua, struct pzc_arena *arena, struct pzc_path *path) {
	struct pzc_point first, past;
	if (!read_wall(lua, "x0", &first.x) || !read_wall(lua, "y0", &first.y) ||
	    !read_wall(lua, "x1", &past.x) || !read_wall(lua, "y1", &past.y))
		return false;
	const struct pzc_point corners[] = {first, {past.x, first.y}, past, {first.x, past.y}, first};
	path->count = PZC_COUNT(corners);
	path->items = pzc_arena_copy(arena, corners, path->count, sizeof *corners);
	return true;
}

/* The box, the point or the list of points on top of the stack. */
static bool read_path(lua_State *lua, struct pzc_arena *arena, struct pzc_path *path) {
	if (!lua_istable(lua, -1))
		return false;
	lua_getfield(lua, -1, "x0");
	const bool is_box = lua_toboolean(lua, -1), is_point = lua_geti(lua, -2, 1) == LUA_TNUMBER;
	lua_pop(lua, 2);
	if (is_box)
		return read_box(lua, arena, path);
	path->count = is_point ? 1 : (size_t)luaL_len(lua, -1);
	if (path->count < 1 || path->count > MOST_POINTS)
		return false;
	path->items = pzc_arena_alloc(arena, path->count, sizeof *path->items);
	if (is_point)
		return read_point(lua, path->items);
	for (size_t i = 0; i < path->count; i++, lua_pop(lua, 1))
		if (!lua_geti(lua, -1, (lua_Integer)i + 1) || !read_point(lua, &path->items[i]))
			return false;
	return true;
}

static enum pzc_shape_type type_of(const struct pzc_path *path) {
	if (pzc_path_closed(path))
		return PZC_SHAPE_AREA;
	return path->count > 1 ? PZC_SHAPE_LINE : PZC_SHAPE_POINT;
}

/* Its shape's name, its area, its length, and its width and height, all in squares. */
static int push_measures(lua_State *lua, const struct pzc_shape *shape) {
	const struct pzc_extent extent = pzc_shape_extent(shape);
	lua_pushstring(lua, pzc_script_shape_names[shape->type]);
	lua_pushnumber(lua, shape->type == PZC_SHAPE_AREA ? pzc_shape_area(shape) : 0);
	lua_pushnumber(lua, pzc_shape_length(shape));
	lua_pushnumber(lua, extent.most.x - extent.least.x);
	lua_pushnumber(lua, extent.most.y - extent.least.y);
	return 5;
}

int pzc_generate_draft(lua_State *lua) {
	struct pzc_script *script = pzc_script_of(lua);
	struct pzc_path *path = pzc_arena_alloc(&script->arena, 1, sizeof *path);
	lua_settop(lua, 3);
	if (!read_path(lua, &script->arena, path))
		return 0;
	lua_settop(lua, 2);
	const struct pzc_generated draft = {
	    .id = pzc_arena_text(&script->arena, luaL_checkstring(lua, 1)),
	    .tags = pzc_script_tags(script, NULL),
	    .shape = {type_of(path), path, 1},
	};
	*(struct pzc_generated *)lua_newuserdatauv(lua, sizeof draft, 0) = draft;
	return 1 + push_measures(lua, &draft.shape);
}
