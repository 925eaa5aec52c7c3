#include "reading.h"

#include "geo/mask.h"
#include "geo/rings.h"

#include <lauxlib.h>
#include <lualib.h>
#include <math.h>

int luaopen_cjson(lua_State *lua);

/* Reads paths as WKT writes them. One that follows another within the same brackets is a hole. */
static struct pzc_shape parse(const char *text) {
	struct pzc_point *points = pzc_arena_alloc(&scratch, strlen(text), sizeof *points);
	struct pzc_shape shape = {.items =
	                              pzc_arena_alloc(&scratch, strlen(text), sizeof *shape.items)};
	for (char *at = strchr(text, '('); at; at = strchr(at + 1, '(')) {
		if (at[1] == '(')
			continue;
		struct pzc_path path = {.items = points, .hole = at > text && at[-1] == ','};
		for (; *at != ')'; points++, path.count++) {
			points->x = strtod(at + 1, &at);
			points->y = strtod(at, &at);
		}
		shape.items[shape.count++] = path;
	}
	return shape;
}

static struct pzc_shape assembled(struct pzc_shape lines) {
	struct pzc_shape area = {0};
	const char *defect = pzc_rings_assemble(&scratch, &lines, &area);
	if (defect)
		fail_msg("%s", defect);
	assert_true(area.type == PZC_SHAPE_AREA && pzc_shape_closed(&area));
	return area;
}

/* Each ring as its size, negative for a hole: "100 -36 4". */
static const char *sizes(const char *lines) {
	const struct pzc_shape area = assembled(parse(lines));
	const char *text = "";
	PZC_EACH (ring, &area)
		text = pzc_arena_format(&scratch, "%s %g", text,
		                        fabs(pzc_ring_area(ring)) * (ring->hole ? -1 : 1));
	return text + 1;
}

static const char *defect_of(const char *text) {
	const struct pzc_shape lines = parse(text);
	return pzc_rings_assemble(&scratch, &lines, &(struct pzc_shape){0});
}

TEST(lines_join_in_any_order_and_direction) {
	assert_string_equal(sizes("(4 3,0 3) (0 0,4 0,4 0) (0 0,0 3) (4 3,4 0)"), "12");
}

TEST(nesting_decides_what_is_a_hole) {
	assert_string_equal(
	    sizes("(4 4,6 4,6 6,4 6,4 4) (2 2,8 2,8 8,2 8,2 2) (0 0,10 0,10 10,0 10,0 0)"),
	    "100 -36 4");
}

TEST(each_hole_follows_its_own_outline) {
	assert_string_equal(sizes("(0 0,9 0,9 3,0 3,0 0) (1 5,5 5,5 9,1 9,1 5) (2 6,4 6,4 8,2 8,2 6) "
	                          "(7 1,8 1,8 2,7 2,7 1)"),
	                    "27 -1 16 -4");
}

TEST(a_shared_edge_cancels) {
	assert_string_equal(sizes("(0 0,2 0,2 2,0 2,0 0) (2 0,5 0,5 2,2 2,2 0)"), "10");
}

TEST(a_ring_that_touches_itself_is_split) {
	assert_string_equal(sizes("(0 0,2 0,2 2,5 2,5 5,2 5,2 2,0 2,0 0)"), "9 4");
	assert_string_equal(sizes("(0 0,3 0,2 2,4 2,3 0,6 0,6 6,0 6,0 0)"), "36 -2");
}

TEST(minus_zero_is_the_same_place_as_zero) {
	assert_string_equal(sizes("(0 0,2 0,2 2,0 2,0 0) (0 -0,2 0,2 -3,0 -3,0 -0)"), "10");
}

TEST(lines_that_enclose_nothing_are_explained) {
	assert_contains(defect_of("(0 0,1 0,1 1)"), "do not join");
	assert_contains(defect_of("(0 0,1 0,1 1,0 0) (1 1,2 2)"), "do not join");
	assert_contains(defect_of("(0 0,1 0,0 0)"), "no area");
	assert_contains(defect_of(""), "no area");
}

/* Squares that meet at their corners make every kind of touching ring. */
TEST(the_edges_of_random_squares_enclose_just_those_squares) {
	const struct pzc_box board = {0, 0, 9, 9};
	for (int round = 0; round < 300; round++) {
		struct pzc_mask chosen = pzc_mask_new(&scratch, board);
		const char *lines = "";
		PZC_EACH_SQUARE (at, board)
			if (random_int(0, 9) < 3 + round % 6) {
				const int x = at.x, y = at.y;
				pzc_mask_set(&chosen, at, true);
				lines = pzc_arena_format(&scratch, "%s (%d %d,%d %d,%d %d,%d %d,%d %d)", lines, x,
				                         y, x + 1, y, x + 1, y + 1, x, y + 1, x, y);
			}
		const struct pzc_shape area = assembled(parse(lines));
		assert_near(pzc_shape_area(&area), (double)pzc_mask_count(&chosen), 0);
		PZC_EACH_SQUARE (at, board)
			assert_int_equal(pzc_shape_holds(&area, pzc_square_centre(at)),
			                 pzc_mask_has(&chosen, at));
		pzc_arena_free(&scratch);
	}
}

/* ---- The osm-testdata grid ---- */

/* Returns the cases' valid areas as one flat list: id, WKT, tags, id, WKT, tags... */
static const char list_valid_areas[] =
    "local cjson, text = ...\n"
    "local list = {}\n"
    "for _, case in ipairs(cjson.decode(text)) do\n"
    "  for _, area in ipairs(case.areas.default) do\n"
    "    if area.wkt ~= 'INVALID' then\n"
    "      local id = ('osm-%s-%d'):format(area.from_type, area.from_id)\n"
    "      table.move({ id, area.wkt, area.tags }, 1, 3, #list + 1, list)\n"
    "    end\n"
    "  end\n"
    "end\n"
    "return list\n";

static void assert_same_ground(const char *id, const struct pzc_shape *expected) {
	const struct pzc_feature *found = feature(id);
	if (found->defect)
		fail_msg("%s: %s", id, found->defect);
	const struct pzc_extent extent = pzc_shape_extent(expected);
	for (int i = 0; i < 2000; i++) {
		const double x = random_real(extent.least.x - 0.01, extent.most.x + 0.01);
		const struct pzc_point probe = {x,
		                                random_real(extent.least.y - 0.01, extent.most.y + 0.01)};
		if (pzc_shape_holds(&found->shape, probe) != pzc_shape_holds(expected, probe))
			fail_msg("%s is wrong at %g %g: %s", id, probe.x, probe.y, shape_of(id));
	}
	/* A way stays one line, and the area within a line that loops over itself is not defined. */
	if (found->shape.type == PZC_SHAPE_AREA)
		assert_near(pzc_shape_area(&found->shape), pzc_shape_area(expected), 1e-12);
}

/* The expected tags are on top of the stack. */
static void assert_has_tags(const char *id, lua_State *lua) {
	for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1))
		if (strcmp(tag_of(id, lua_tostring(lua, -2)), lua_tostring(lua, -1)) != 0)
			fail_msg("%s lacks %s=%s", id, lua_tostring(lua, -2), lua_tostring(lua, -1));
}

TEST(all_76_valid_areas_of_the_test_grid_have_their_shape_and_tags) {
	read_files(shared_path("data/places/multipolygons/grid.osm"));
	const struct pzc_buffer json =
	    file_contents(shared_path("data/places/multipolygons/expected.json"));
	lua_State *lua = luaL_newstate();
	luaL_openlibs(lua);
	assert_int_equal(luaL_loadstring(lua, list_valid_areas), LUA_OK);
	luaL_requiref(lua, "cjson", luaopen_cjson, false);
	lua_pushstring(lua, (const char *)json.items);
	assert_int_equal(lua_pcall(lua, 2, 1, 0), LUA_OK);
	assert_int_equal(lua_rawlen(lua, 1), 3 * 76);
	for (int area = 0; area < 76; area++, lua_settop(lua, 1)) {
		for (int i = 1; i <= 3; i++)
			lua_rawgeti(lua, 1, 3 * area + i);
		const struct pzc_shape expected = parse(lua_tostring(lua, 3));
		assert_same_ground(lua_tostring(lua, 2), &expected);
		assert_has_tags(lua_tostring(lua, 2), lua);
	}
	lua_close(lua);
}
