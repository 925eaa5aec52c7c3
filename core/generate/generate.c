/* What lua/pzc/generate/site.lua can ask of the fitted world; lua/pzc/generate/ground.lua declares
 * each function. Positions are world squares, and features are numbered from 1. */
#include "generate/generate.h"

#include "layout/plot.h"
#include "script/state.h"

#include <math.h>

struct generator {
	struct pzc_script *script;
	struct pzc_layout *layout;
	const struct pzc_object **placed; /* for each mapped feature, its first object or NULL */
	struct pzc_plot plot;             /* the latest */
	struct pzc_tag_list tags;
	struct pzc_arena plot_arena;
};

static struct generator *generator_of(lua_State *lua) {
	return lua_touserdata(lua, lua_upvalueindex(1));
}

static size_t check_feature(lua_State *lua, int argument) {
	const lua_Integer number = luaL_checkinteger(lua, argument);
	luaL_argcheck(lua, number >= 1 && (size_t)number <= generator_of(lua)->layout->survey->count,
	              argument, "no such feature");
	return (size_t)number - 1;
}

static struct pzc_square check_square(lua_State *lua, int first) {
	const struct pzc_point point = {luaL_checknumber(lua, first), luaL_checknumber(lua, first + 1)};
	luaL_argcheck(lua, isfinite(point.x) && isfinite(point.y), first, "not a position");
	return pzc_square_at(point);
}

static int push_square(lua_State *lua, struct pzc_square at) {
	lua_pushinteger(lua, at.x);
	lua_pushinteger(lua, at.y);
	return 2;
}

/* Nothing for an empty box. */
static int push_box(lua_State *lua, struct pzc_box box) {
	if (pzc_box_empty(box))
		return 0;
	return push_square(lua, pzc_box_first(box)) +
	       push_square(lua, (struct pzc_square){box.x1, box.y1});
}

static int ground_box(lua_State *lua) {
	const struct pzc_object *object = generator_of(lua)->placed[check_feature(lua, 1)];
	return object ? push_box(lua, object->shell ? object->shell->footprint.box : object->box) : 0;
}

static int ground_door(lua_State *lua) {
	const struct pzc_object *object = generator_of(lua)->placed[check_feature(lua, 1)];
	if (!object || !object->shell)
		return 0;
	const struct pzc_edge door = object->shell->doors.items[0];
	return push_square(lua, pzc_across(door)) +
	       push_square(lua, pzc_step((struct pzc_square){0, 0}, door.side));
}

static int ground_points(lua_State *lua) {
	const struct pzc_shape *shape =
	    &generator_of(lua)->layout->survey->items[check_feature(lua, 1)].shape;
	lua_newtable(lua);
	for (size_t i = 0; shape->count && i < shape->items[0].count; i++) {
		lua_createtable(lua, 2, 0);
		lua_pushnumber(lua, shape->items[0].items[i].x);
		lua_rawseti(lua, -2, 1);
		lua_pushnumber(lua, shape->items[0].items[i].y);
		lua_rawseti(lua, -2, 2);
		lua_rawseti(lua, -2, (lua_Integer)i + 1);
	}
	return 1;
}

static int ground_cover(lua_State *lua) {
	static const char *const names[] = {"open", "open",  "path",     "road",
	                                    "road", "water", "building", "off"};
	lua_pushstring(
	    lua,
	    names[pzc_cover_at(&generator_of(lua)->layout->fitter->terrain, check_square(lua, 1))]);
	return 1;
}

static int ground_plot(lua_State *lua) {
	struct generator *generator = generator_of(lua);
	struct pzc_fitter *fitter = generator->layout->fitter;
	struct pzc_plot *plot = &generator->plot;
	const struct pzc_object *house = generator->placed[check_feature(lua, 1)];
	const struct pzc_shape *parcel =
	    lua_isnoneornil(lua, 2) ? NULL
	                            : &generator->layout->survey->items[check_feature(lua, 2)].shape;
	pzc_arena_free(&generator->plot_arena);
	if (!house || !(parcel ? pzc_plot_of_parcel(plot, fitter, house, parcel, &generator->plot_arena)
	                       : pzc_plot_grow(plot, fitter, house, &generator->plot_arena))) {
		*plot = (struct pzc_plot){0};
		return 0;
	}
	const int count = push_box(lua, plot->box);
	lua_pushinteger(lua, plot->buildings);
	lua_pushboolean(lua, plot->fenced);
	return count + 2;
}

static int ground_find(lua_State *lua) {
	const struct pzc_square size = check_square(lua, 1), near = check_square(lua, 3);
	return push_box(lua, pzc_plot_find(&generator_of(lua)->plot, size, near, 1));
}

static int ground_largest(lua_State *lua) {
	return push_box(lua, pzc_mask_largest_box(&generator_of(lua)->plot.free, 3));
}

static int ground_take(lua_State *lua) {
	const struct pzc_square first = check_square(lua, 1), past = check_square(lua, 3);
	pzc_mask_fill(&generator_of(lua)->plot.free, (struct pzc_box){first.x, first.y, past.x, past.y},
	              false);
	return 0;
}

static void read_point(struct pzc_script *script, void *item) {
	lua_rawgeti(script->lua, -1, 1);
	lua_rawgeti(script->lua, -2, 2);
	*(struct pzc_point *)item =
	    (struct pzc_point){lua_tonumber(script->lua, -2), lua_tonumber(script->lua, -1)};
}

static struct pzc_tags read_tags(struct generator *generator, struct pzc_arena *arena) {
	lua_State *lua = generator->script->lua;
	lua_getfield(lua, -1, "tags");
	for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1))
		pzc_tag_add(&generator->tags, arena, lua_tostring(lua, -2), lua_tostring(lua, -1));
	lua_pop(lua, 1);
	return pzc_tags_finish(&generator->tags, arena);
}

static int ground_emit(lua_State *lua) {
	static const char *const shapes[] = {"none", "point", "line", "area", NULL};
	struct generator *generator = generator_of(lua);
	struct pzc_script *script = generator->script;
	struct pzc_layout *layout = generator->layout;
	struct pzc_path *path = pzc_arena_alloc(&script->arena, 1, sizeof *path);
	const size_t parent = check_feature(lua, 1);
	pzc_script_read_rule_results(script, layout->survey->count + layout->generated.count);
	lua_pop(lua, 1);
	pzc_script_list(script, "points", path, read_point);
	const struct pzc_generated generated = {
	    .id = pzc_script_text(script, "id"),
	    .parent = parent,
	    .tags = read_tags(generator, &script->arena),
	    .shape = {(enum pzc_shape_type)pzc_script_option(script, "shape", shapes), path, 1},
	};
	pzc_push(&layout->generated, generated);
	return 0;
}

static void run_generators(struct pzc_script *script, void *argument) {
	static const luaL_Reg functions[] = {
	    {"box", ground_box},       {"door", ground_door},
	    {"points", ground_points}, {"cover", ground_cover},
	    {"plot", ground_plot},     {"find", ground_find},
	    {"take", ground_take},     {"largest", ground_largest},
	    {"emit", ground_emit},     {NULL, NULL},
	};
	const struct generator *generator = argument;
	pzc_limits_trust(script->lua);
	luaL_newlibtable(script->lua, functions);
	lua_pushlightuserdata(script->lua, argument);
	luaL_setfuncs(script->lua, functions, 1);
	lua_pushnumber(script->lua, generator->layout->world.projection.reference.metres_per_tile);
	lua_setfield(script->lua, -2, "metres_per_tile");
	pzc_script_call(script, "generate", 1);
}

bool pzc_generate(struct pzc_script *script, struct pzc_layout *layout, struct pzc_error *error) {
	struct generator generator = {
	    .script = script,
	    .layout = layout,
	    .placed = pzc_alloc(layout->survey->count, sizeof(const struct pzc_object *)),
	};
	PZC_EACH (object, &layout->world.objects)
		if (!pzc_box_empty(object->box) && !generator.placed[object->feature])
			generator.placed[object->feature] = object;
	const bool ok = pzc_script_run(script, run_generators, &generator, error);
	pzc_arena_free(&generator.plot_arena);
	free(generator.tags.items);
	free(generator.placed);
	return ok;
}
