/* The plans of a feature's buildings, for Lua. Rows and columns count from 1 within the box round
 * its rooms, as in a drawn plan. */
#include "model/design.h"
#include "model/plan.h"
#include "repl/world.h"

#include <string.h>

struct lister {
	lua_State *lua;
	const struct pzc_plan *plan;
	const struct pzc_style *styles;
	struct pzc_box box;
};

static void set_integer(lua_State *lua, const char *name, int value) {
	lua_pushinteger(lua, value);
	lua_setfield(lua, -2, name);
}

static void set_style(const struct lister *lister, const char *name, pzc_style_id style) {
	pzc_lua_set_text(lister->lua, name, style ? lister->styles[style].name : NULL);
}

/* Leaves the new table on top of the stack, for the caller to add to. */
static void push_mark(const struct lister *lister, const char *kind, struct pzc_edge edge,
                      int level) {
	static const char *const sides[] = {"N", "W", "S", "E"};
	lua_State *lua = lister->lua;
	lua_newtable(lua);
	pzc_lua_set_text(lua, "kind", kind);
	pzc_lua_set_text(lua, "side", sides[edge.side]);
	set_integer(lua, "level", level);
	set_integer(lua, "row", edge.at.y - lister->box.y0 + 1);
	set_integer(lua, "column", edge.at.x - lister->box.x0 + 1);
}

static void push_marks(const struct lister *lister) {
	static const char *const mounts[] = {"rug", "standing", "on_top", "hung", "curtain"};
	lua_State *lua = lister->lua;
	const struct pzc_plan *plan = lister->plan;
	lua_newtable(lua);
	PZC_EACH (wall, &plan->walls) {
		const bool owned = pzc_plan_number_at(plan, wall->edge.at, wall->level);
		push_mark(lister, wall->stands ? "wall" : "gap",
		          owned ? wall->edge : pzc_edge_flipped(wall->edge), wall->level);
		pzc_lua_append(lua);
	}
	PZC_EACH (opening, &plan->openings) {
		if (opening->part)
			continue;
		push_mark(lister, opening->kind == PZC_OPENING_WINDOW ? "window" : "door", opening->edge,
		          opening->level);
		set_style(lister, "style", opening->style);
		pzc_lua_append(lua);
	}
	PZC_EACH (flight, &plan->flights) {
		const struct pzc_square lowest = {flight->steps.x1 - 1, flight->steps.y1 - 1};
		push_mark(lister, "flight", (struct pzc_edge){lowest, flight->rises}, flight->level);
		pzc_lua_append(lua);
	}
	PZC_EACH (item, &plan->items) {
		push_mark(lister, mounts[item->mount],
		          (struct pzc_edge){item->at, pzc_opposite(item->back)}, item->level);
		set_style(lister, "style", item->style);
		pzc_lua_append(lua);
	}
}

static void push_rooms(lua_State *lua, const struct pzc_plan *plan) {
	lua_newtable(lua);
	PZC_EACH (room, &plan->rooms) {
		lua_newtable(lua);
		pzc_lua_set_text(lua, "type", room->type ? room->type : room->name);
		set_integer(lua, "home", room->home);
		pzc_lua_append(lua);
	}
}

static void push_numbers(const struct lister *lister) {
	lua_newtable(lister->lua);
	lua_Integer count = 0;
	for (int level = lister->plan->lowest; level < lister->plan->storeys; level++)
		PZC_EACH_SQUARE (at, lister->box) {
			lua_pushinteger(lister->lua, pzc_plan_number_at(lister->plan, at, level));
			lua_rawseti(lister->lua, -2, ++count);
		}
}

/* A footprint may be larger, by a passage that has only the roof over it. */
static struct pzc_box box_of_rooms(const struct pzc_plan *plan) {
	struct pzc_box box = {0};
	PZC_EACH (room, &plan->rooms)
		box = pzc_box_union(box, room->box);
	return box;
}

static void push_plan(const struct lister *lister, const struct pzc_object *building) {
	lua_State *lua = lister->lua;
	const struct pzc_plan *plan = lister->plan;
	const struct pzc_box box = lister->box;
	const struct pzc_square centring = pzc_design_centring(box, &building->shape);
	lua_newtable(lua);
	set_integer(lua, "x", box.x0);
	set_integer(lua, "y", box.y0);
	set_integer(lua, "columns", pzc_box_width(box));
	set_integer(lua, "rows", pzc_box_height(box));
	set_integer(lua, "east", -centring.x);
	set_integer(lua, "south", -centring.y);
	set_integer(lua, "lowest", plan->lowest);
	set_integer(lua, "storeys", plan->storeys);
	set_style(lister, "window", building->intent.building.window);
	push_rooms(lua, plan);
	lua_setfield(lua, -2, "rooms");
	push_numbers(lister);
	lua_setfield(lua, -2, "numbers");
	push_marks(lister);
	lua_setfield(lua, -2, "marks");
}

int pzc_lua_world_plans(lua_State *lua) {
	const struct pzc_world *world = &pzc_lua_world_loaded(lua)->world;
	const char *id = luaL_checkstring(lua, 2);
	lua_newtable(lua);
	PZC_EACH (object, &world->objects)
		if (object->plan && strcmp(object->source_id, id) == 0) {
			push_plan(&(struct lister){lua, object->plan, world->styles.items,
			                           box_of_rooms(object->plan)},
			          object);
			pzc_lua_append(lua);
		}
	return 1;
}
