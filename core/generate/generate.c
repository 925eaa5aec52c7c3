/* What lua/pzc/generate/site.lua can ask of the fitted world; lua/pzc/generate/ground.lua declares
 * each function. Positions are world squares, and features are numbered from 1. */
#include "generate/generate.h"

#include "building/wing.h"
#include "generate/draft.h"
#include "layout/plot.h"
#include "script/state.h"

#include <math.h>

/* What is known of a feature, mapped or generated. */
struct record {
	size_t object;       /* 1 + the number of its first object; 0 if it has none */
	size_t road;         /* likewise of its line of road */
	struct pzc_box plot; /* that it has been given, if any */
};

struct generator {
	struct pzc_script *script;
	struct pzc_layout *layout;
	PZC_LIST(struct record) records; /* of the features that have been fitted */
	struct pzc_boxes new_plots;      /* given in this turn, and not yet on the terrain */
	struct pzc_plot plot;            /* the latest */
	bool ran;
	struct pzc_arena plot_arena;
};

static struct generator *generator_of(lua_State *lua) {
	return lua_touserdata(lua, lua_upvalueindex(1));
}

static size_t check_feature(lua_State *lua, int argument) {
	const lua_Integer number = luaL_checkinteger(lua, argument);
	luaL_argcheck(lua, number >= 1 && (size_t)number <= generator_of(lua)->records.count, argument,
	              "no such feature");
	return (size_t)number - 1;
}

/* NULL if the feature was not placed. */
static const struct pzc_object *check_placed(lua_State *lua, int argument) {
	const struct generator *generator = generator_of(lua);
	const size_t number = generator->records.items[check_feature(lua, argument)].object;
	const struct pzc_object *object =
	    number ? &generator->layout->world.objects.items[number - 1] : NULL;
	return object && !pzc_box_empty(object->box) ? object : NULL;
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
	const struct pzc_object *object = check_placed(lua, 1);
	return object ? push_box(lua, object->shell ? object->shell->footprint.box : object->box) : 0;
}

static int ground_door(lua_State *lua) {
	const struct pzc_object *object = check_placed(lua, 1);
	if (!object || !object->shell)
		return 0;
	const struct pzc_edge door = object->shell->doors.items[0];
	return push_square(lua, pzc_across(door)) +
	       push_square(lua, pzc_step((struct pzc_square){0, 0}, door.side));
}

static int ground_wing(lua_State *lua) {
	const struct pzc_object *object = check_placed(lua, 1);
	const struct pzc_interiors *interiors = &generator_of(lua)->layout->rule_results->interiors;
	if (!object || !object->shell || (size_t)object->intent.building.wing >= interiors->rooms.count)
		return 0;
	return push_box(
	    lua, pzc_wing_of(object->shell, &interiors->rooms.items[object->intent.building.wing]));
}

static int ground_areas(lua_State *lua) {
	struct pzc_layout *layout = generator_of(lua)->layout;
	const struct pzc_square at = check_square(lua, 1);
	lua_Integer count = 0;
	pzc_index_find(&layout->survey->index, pzc_box_of(at), &layout->fitter->found);
	lua_newtable(lua);
	PZC_EACH (feature, &layout->fitter->found) {
		const struct pzc_shape *shape = pzc_layout_shape(layout, *feature);
		if (pzc_shape_closed(shape) && pzc_shape_holds(shape, pzc_square_centre(at))) {
			lua_pushinteger(lua, (lua_Integer)*feature + 1);
			lua_rawseti(lua, -2, ++count);
		}
	}
	return 1;
}

static void push_point(lua_State *lua, struct pzc_point point) {
	lua_createtable(lua, 2, 0);
	lua_pushnumber(lua, point.x);
	lua_rawseti(lua, -2, 1);
	lua_pushnumber(lua, point.y);
	lua_rawseti(lua, -2, 2);
}

static int push_path(lua_State *lua, const struct pzc_path *path) {
	lua_createtable(lua, (int)path->count, 0);
	PZC_EACH (point, path) {
		push_point(lua, *point);
		lua_rawseti(lua, -2, point - path->items + 1);
	}
	return 1;
}

static int ground_points(lua_State *lua) {
	const struct pzc_shape *shape =
	    pzc_layout_shape(generator_of(lua)->layout, check_feature(lua, 1));
	return push_path(lua, shape->count ? &shape->items[0] : &(struct pzc_path){0});
}

static int by_feature(const void *a, const void *b) {
	return PZC_ORDER(((const struct pzc_rule_result *)a)->feature,
	                 ((const struct pzc_rule_result *)b)->feature);
}

/* Also a member of that field, such as yard.fence of yard. */
static bool is_of_field(const struct pzc_field_origin *origin, const char *name, size_t length) {
	return origin->field[0] == name[0] && strncmp(origin->field, name, length) == 0 &&
	       (origin->field[length] == '\0' || origin->field[length] == '.');
}

static int ground_origins(lua_State *lua) {
	const struct pzc_rule_results *results = generator_of(lua)->layout->rule_results;
	const struct pzc_rule_result wanted = {.feature = check_feature(lua, 1)};
	const struct pzc_rule_result *result = pzc_search(results, &wanted, by_feature);
	size_t length;
	const char *name = lua_tolstring(lua, 2, &length);
	while (result && result > results->items && result[-1].feature == wanted.feature)
		result--;
	lua_createtable(lua, result && !name ? (int)result->origin_count : 1, 0);
	for (lua_Integer count = 0;
	     result && result < results->items + results->count && result->feature == wanted.feature;
	     result++)
		for (size_t i = 0; i < result->origin_count; i++)
			if (!name || is_of_field(&results->origins.items[result->origins[i]], name, length)) {
				lua_pushinteger(lua, (lua_Integer)result->origins[i] + 1);
				lua_rawseti(lua, -2, ++count);
			}
	return 1;
}

static int push_road(lua_State *lua, struct pzc_approach approach) {
	if (!approach.road)
		return 0;
	const struct pzc_road_intent *road = &approach.road->intent.road;
	lua_pushinteger(lua, (lua_Integer)approach.road->feature + 1);
	lua_pushstring(lua, pzc_short_id(approach.road->source_id));
	push_path(lua, approach.spot.path);
	push_point(lua, approach.spot.point);
	lua_pushnumber(lua, approach.spot.distance);
	lua_pushnumber(lua, road->width);
	return 6;
}

static int ground_nearest_road(lua_State *lua) {
	static const char *const classes[] = {"path", "track", "lane", "street", "main", NULL};
	const struct pzc_point point = {luaL_checknumber(lua, 1), luaL_checknumber(lua, 2)};
	return push_road(lua, pzc_fit_nearest_road(generator_of(lua)->layout->fitter, point,
	                                           (int)luaL_checkinteger(lua, 3),
	                                           luaL_checkoption(lua, 4, NULL, classes)));
}

static int ground_own_road(lua_State *lua) {
	const struct generator *generator = generator_of(lua);
	const size_t number = generator->records.items[check_feature(lua, 1)].road;
	if (!number)
		return 0;
	const struct pzc_object *road = pzc_fitter_object(generator->layout->fitter, number - 1);
	const struct pzc_point middle = pzc_extent_centre(pzc_box_extent(road->box));
	return push_road(lua, (struct pzc_approach){road, pzc_shape_nearest(&road->shape, middle)});
}

/* Its own plot, or that of a feature that it was generated for. */
static bool is_on_own_plot(const struct generator *generator, size_t feature,
                           struct pzc_square at) {
	while (!pzc_box_holds(generator->records.items[feature].plot, at)) {
		const struct pzc_generated *generated = pzc_layout_generated(generator->layout, feature);
		if (!generated)
			return false;
		feature = generated->parent;
	}
	return true;
}

static int ground_cover(lua_State *lua) {
	static const char *const names[] = {"open", "open",  "path",     "road",
	                                    "road", "water", "building", "off"};
	const struct generator *generator = generator_of(lua);
	const size_t feature = check_feature(lua, 1);
	const struct pzc_square at = check_square(lua, 2);
	const struct pzc_terrain_square square =
	    *pzc_terrain_at(&generator->layout->fitter->terrain, at);
	const bool neighbours =
	    square.in_plot && square.cover <= PZC_RESERVED && !is_on_own_plot(generator, feature, at);
	lua_pushstring(lua, square.blocked && square.cover < PZC_ON_WATER ? "put"
	                    : neighbours                                  ? "plot"
	                                                                  : names[square.cover]);
	return 1;
}

static bool find_plot(struct generator *generator, const struct pzc_object *house,
                      const struct pzc_shape *parcel) {
	struct pzc_fitter *fitter = generator->layout->fitter;
	struct pzc_plot *plot = &generator->plot;
	struct pzc_box *given = &generator->records.items[house->feature].plot;
	if (!(parcel ? pzc_plot_of_parcel(plot, fitter, house, parcel, &generator->plot_arena)
	             : pzc_plot_of_house(plot, fitter, house, *given, &generator->plot_arena)))
		return false;
	if (pzc_box_empty(*given))
		pzc_push(&generator->new_plots, house->shell->plot = *given = plot->box);
	return true;
}

static int ground_plot(lua_State *lua) {
	struct generator *generator = generator_of(lua);
	struct pzc_plot *plot = &generator->plot;
	const struct pzc_object *house = check_placed(lua, 1);
	const struct pzc_shape *parcel =
	    lua_isnoneornil(lua, 2) ? NULL : pzc_layout_shape(generator->layout, check_feature(lua, 2));
	pzc_arena_free(&generator->plot_arena);
	if (!house || !find_plot(generator, house, parcel)) {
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

static int ground_emit(lua_State *lua) {
	struct generator *generator = generator_of(lua);
	struct pzc_layout *layout = generator->layout;
	struct pzc_generated *draft = lua_touserdata(lua, 2);
	draft->parent = check_feature(lua, 1);
	pzc_script_read_rule_results(generator->script, pzc_layout_feature_count(layout));
	pzc_push(&layout->generated, *draft);
	lua_pushinteger(lua, (lua_Integer)pzc_layout_feature_count(layout));
	return 1;
}

static void run_turn(struct pzc_script *script, void *argument) {
	static const luaL_Reg functions[] = {
	    {"box", ground_box},           {"door", ground_door},
	    {"wing", ground_wing},         {"areas", ground_areas},
	    {"points", ground_points},     {"cover", ground_cover},
	    {"plot", ground_plot},         {"find", ground_find},
	    {"take", ground_take},         {"largest", ground_largest},
	    {"draft", pzc_generate_draft}, {"emit", ground_emit},
	    {"origins", ground_origins},   {"nearest_road", ground_nearest_road},
	    {"own_road", ground_own_road}, {NULL, NULL},
	};
	struct generator *generator = argument;
	pzc_limits_trust(script->lua);
	luaL_newlibtable(script->lua, functions);
	lua_pushlightuserdata(script->lua, argument);
	luaL_setfuncs(script->lua, functions, 1);
	lua_pushnumber(script->lua, generator->layout->world.projection.reference.metres_per_tile);
	lua_setfield(script->lua, -2, "metres_per_tile");
	pzc_script_call(script, "generate", 1);
	generator->ran = lua_toboolean(script->lua, -1);
}

/* Learns of the objects from `first` on, and of the plots that the last turn gave out. */
static void catch_up(struct generator *generator, size_t first) {
	struct pzc_fitter *fitter = generator->layout->fitter;
	while (generator->records.count < pzc_layout_feature_count(generator->layout))
		pzc_push(&generator->records, (struct record){0});
	for (size_t number = generator->layout->world.objects.count; number-- > first;) {
		const struct pzc_object *object = pzc_fitter_object(fitter, number);
		if (pzc_box_empty(object->box) || object->feature >= generator->records.count)
			continue;
		struct record *record = &generator->records.items[object->feature];
		record->object = number + 1;
		if (pzc_road_line_of(object))
			record->road = number + 1;
	}
	PZC_EACH (plot, &generator->new_plots)
		pzc_terrain_add_plot(&fitter->terrain, *plot);
	generator->new_plots.count = 0;
}

bool pzc_generate(struct pzc_script *script, struct pzc_layout *layout, struct pzc_error *error) {
	struct generator generator = {.script = script, .layout = layout};
	bool ok;
	catch_up(&generator, 0);
	while ((ok = pzc_script_run(script, run_turn, &generator, error) &&
	             pzc_script_puts(script, &layout->puts, error)) &&
	       generator.ran)
		catch_up(&generator, pzc_layout_fit_emitted(layout));
	pzc_arena_free(&generator.plot_arena);
	free(generator.records.items);
	free(generator.new_plots.items);
	return ok;
}
