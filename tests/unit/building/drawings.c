/* A random floor plan is either refused with its row and column, or can be walked through. */
#include "script/state.h"
#include "town.h"
#include "walker.h"

enum { LOT = 32, LOTS_ACROSS = 16, BUILDINGS = LOTS_ACROSS * LOTS_ACROSS };

static const char *write_rules(void) {
	struct pzc_notes notes = {0};
	struct pzc_settings settings;
	struct pzc_error error;
	struct pzc_script *script = pzc_script_open(PZC_SOURCE_ROOT, &notes);
	assert_true(
	    pzc_script_load(script, PZC_SOURCE_ROOT "/rules/default.lua", true, &settings, &error));
	lua_State *lua = script->lua;
	lua_sethook(lua, NULL, 0, 0);
	assert_int_equal(luaL_loadfile(lua, PZC_SOURCE_ROOT "/tests/unit/building/random_drawings.lua"),
	                 LUA_OK);
	lua_pushinteger(lua, BUILDINGS);
	if (lua_pcall(lua, 1, 2, 0) != LUA_OK)
		fail_msg("%s", lua_tostring(lua, -1));
	assert_true(lua_tointeger(lua, -1) > BUILDINGS);
	const char *path = scratch_file("drawn.lua", lua_tostring(lua, -2), lua_rawlen(lua, -2));
	pzc_script_close(script);
	pzc_notes_free(&notes);
	return path;
}

static const char *write_plots(void) {
	struct pzc_buffer out = {0};
	pzc_put_text(&out, "{\"type\": \"FeatureCollection\", \"pzTransfer\": 1, \"features\": [");
	for (int i = 0; i < BUILDINGS; i++) {
		const int column = i % LOTS_ACROSS, row = i / LOTS_ACROSS;
		const double metre = 1.0 / PZC_METRES_PER_DEGREE, west = (column * LOT + 12) * metre,
		             north = -(row * LOT + 12) * metre, east = west + 8 * metre,
		             south = north - 8 * metre;
		pzc_put_format(&out,
		               "%s{\"type\": \"Feature\", \"id\": \"b%d\", \"properties\": {\"building\": "
		               "\"house\"}, \"geometry\": {\"type\": \"Polygon\", \"coordinates\": "
		               "[[[%.9f, %.9f], [%.9f, %.9f], [%.9f, %.9f], [%.9f, %.9f], [%.9f, %.9f]]]}}",
		               i ? ",\n" : "", i, west, north, east, north, east, south, west, south, west,
		               north);
	}
	pzc_put_text(&out, "]}");
	const char *path = scratch_file("plots.geojson", out.items, out.count);
	free(out.items);
	return path;
}

/* Furniture of the author's may shut off a nook, so not every square need be reached. */
static void check_room(const struct walk *walk, const struct pzc_room *room, const char *id) {
	int free = 0, reached = 0, steps = 0, area = 0;
	PZC_EACH_SQUARE (at, room->box) {
		const struct place place = {at, room->level};
		if (pzc_plan_room_at(walk->plan, at, room->level) != room)
			continue;
		assert_true(room->level < 0 ||
		            piece_at(walk, (struct place){at, room->level + 1}, PZC_PIECE_FLOOR, -1));
		area++;
		free += can_stand(walk, place);
		reached += *reached_at(walk, place);
		steps += piece_at(walk, place, PZC_PIECE_STAIRS, -1) ||
		         piece_at(walk, place, PZC_PIECE_FLOOR, -1)->part == PZC_FLOOR_OPEN;
	}
	if (steps < area && 2 * reached <= free)
		fail_msg("%s: only %d of %d squares of a %s on level %d can be reached", id, reached, free,
		         room->name, room->level);
}

static void check_rooms(struct walk *walk, const char *id) {
	PZC_EACH (room, &walk->plan->rooms)
		check_room(walk, room, id);
	assert_true(*reached_at(walk, (struct place){walk->plan->start, 0}));
}

TEST(every_room_of_an_accepted_drawing_can_be_walked_to) {
	const double side = (LOTS_ACROSS * LOT - 0.001) / PZC_METRES_PER_DEGREE;
	struct town town;
	settle_town(&town, write_rules(), write_plots(), (struct pzc_extent){{0, -side}, {side, 0}});
	const struct walk walk = walk_town(&town.layout.world, check_rooms);
	assert_int_equal(walk.buildings, BUILDINGS);
	assert_true(walk.rooms > 3 * walk.buildings && walk.flights > BUILDINGS / 2 &&
	            walk.cellars > BUILDINGS / 20);
	free_town(&town);
}
