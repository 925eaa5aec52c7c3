/* A building that the planner did not draw, and pieces that no rule places, through the world
 * file's codec into the game's tiles. */
#include "support.h"

#include "raster/raster.h"
#include "world/codec.h"
#include "zomboid/write/square.h"

enum style { NONE, GRASS, FLOOR, WALL, GLASS, STAIRS, TABLE, CHAIR, RAW_FLOOR, RAW_BOX, STYLES };

enum { X = 25610, Y = 25610 };

static const char *const style_names[STYLES] = {"",       "grass", "floor", "wall",      "glass",
                                                "stairs", "table", "chair", "raw-floor", "raw-box"};

/* Every part of a style is one tile, which has the style's name. */
static struct pzc_palette_entry *palette_entries(void) {
	static const char *const parts[] = {"tiles", "N", "W", "NW", "SE"};
	struct pzc_palette_entry *entries = pzc_arena_alloc(&scratch, STYLES, sizeof *entries);
	for (enum style style = GRASS; style < STYLES; style++) {
		struct pzc_palette_entry *entry = &entries[style];
		entry->items = pzc_arena_alloc(&scratch, PZC_COUNT(parts), sizeof *entry->items);
		for (; entry->count < PZC_COUNT(parts); entry->count++)
			entry->items[entry->count] = (struct pzc_palette_part){
			    parts[entry->count], (const char **)&style_names[style], 1, 0};
	}
	return entries;
}

struct probe {
	struct pzc_palette palette;
	struct pzc_square at;
	int level;
	const char *found;
};

static bool read_square(void *context, const struct pzc_cell *cell, int worker,
                        struct pzc_error *error) {
	(void)worker, (void)error;
	struct probe *probe = context;
	struct pzc_stack stack;
	pzc_zomboid_square(&probe->palette, cell, probe->at, probe->level, &stack);
	for (int i = 0; i < stack.count; i++)
		probe->found = pzc_arena_format(&scratch, "%s%s%s", probe->found, i ? " " : "",
		                                probe->palette.names.items[stack.tiles[i]]);
	return true;
}

static const char *tiles_at(struct pzc_object object, int x, int y, int level) {
	struct pzc_world world = {
	    .projection = {.cells = {100, 100, 101, 101}, .reference.metres_per_tile = 1},
	    .background_land = {PZC_LAND, .land.ground = GRASS}};
	struct pzc_codec writer = {0}, reader = {0};
	struct pzc_object stored = {.source_id = "a", .role = "building", .box = object.box};
	struct probe probe = {.at = {X + x, Y + y}, .level = level, .found = ""};
	assert_true(
	    pzc_codec_unpack(&reader, pzc_codec_pack(&writer, &object), &scratch, STYLES, &stored));
	pzc_push(&world.objects, stored);
	pzc_push(&world.sections, (struct pzc_section){.cells = world.projection.cells});
	pzc_palette_init(&probe.palette, palette_entries(), STYLES);
	assert_true(pzc_raster(&world, (struct pzc_workers){1, NULL}, read_square, &probe,
	                       &(struct pzc_error){0}));
	pzc_palette_free(&probe.palette);
	pzc_world_free(&world);
	pzc_codec_free(&writer);
	pzc_codec_free(&reader);
	return probe.found;
}

#define LIST(array) \
	{ .items = (array), .count = PZC_COUNT(array) }

static struct pzc_object loose(struct pzc_placed_pieces pieces) {
	return (struct pzc_object){
	    .intent.layer = PZC_FIXTURE, .pieces = pieces, .box = pzc_placed_pieces_box(&pieces)};
}

TEST(a_piece_stands_on_its_level) {
	struct pzc_placed pieces[] = {{{X, Y}, 2, {.style = FLOOR, .kind = PZC_PIECE_FLOOR}}};
	const struct pzc_object deck = loose((struct pzc_placed_pieces)LIST(pieces));
	assert_string_equal(tiles_at(deck, 0, 0, 0), "grass");
	assert_string_equal(tiles_at(deck, 0, 0, 1), "");
	assert_string_equal(tiles_at(deck, 0, 0, 2), "floor");
}

TEST(items_stack_but_an_edge_has_one_wall) {
	struct pzc_placed pieces[] = {
	    {{X, Y}, 0, {.style = TABLE, .kind = PZC_PIECE_STANDING}},
	    {{X, Y}, 0, {.style = CHAIR, .kind = PZC_PIECE_STANDING}},
	    {{X, Y}, 0, {.style = TABLE, .kind = PZC_PIECE_STANDING}},
	    {{X, Y}, 0, {.style = WALL, .kind = PZC_PIECE_WALL}},
	    {{X, Y}, 0, {.style = GLASS, .kind = PZC_PIECE_WALL}},
	};
	assert_string_equal(tiles_at(loose((struct pzc_placed_pieces)LIST(pieces)), 0, 0, 0),
	                    "grass wall table chair");
}

TEST(a_raw_tile_is_drawn_as_what_it_acts_as) {
	struct pzc_placed pieces[] = {
	    {{X, Y}, 0, {.style = RAW_BOX, .kind = PZC_PIECE_TILE, .part = PZC_PIECE_STANDING}},
	    {{X, Y}, 0, {.style = RAW_BOX, .kind = PZC_PIECE_TILE, .part = PZC_PIECE_STANDING}},
	    {{X, Y}, 0, {.style = WALL, .kind = PZC_PIECE_WALL}},
	    {{X, Y}, 0, {.style = RAW_FLOOR, .kind = PZC_PIECE_TILE, .part = PZC_PIECE_FLOOR}},
	};
	assert_string_equal(tiles_at(loose((struct pzc_placed_pieces)LIST(pieces)), 0, 0, 0),
	                    "raw-floor wall raw-box raw-box");
}

/* Six squares by five, on three levels. The ground floor is two rooms, and the others one each. */
static struct pzc_plan *plain_plan(void) {
	static struct pzc_room rooms[4];
	struct pzc_plan *plan = pzc_arena_alloc(&scratch, 1, sizeof *plan);
	const struct pzc_box box = {X, Y, X + 6, Y + 5};
	*plan = (struct pzc_plan){pzc_mask_new(&scratch, box), .storeys = 3, .rooms = LIST(rooms),
	                          .start = {X, Y}};
	pzc_mask_fill(&plan->footprint, box, true);
	plan->room_numbers =
	    pzc_arena_alloc(&scratch, pzc_plan_slots(plan), sizeof *plan->room_numbers);
	for (int level = 0; level < plan->storeys; level++)
		PZC_EACH_SQUARE (at, box) {
			const int number = level ? level + 2 : 1 + (at.x >= X + 3);
			plan->room_numbers[pzc_plan_slot(plan, at, level)] = (uint32_t)number;
			rooms[number - 1] = (struct pzc_room){"room", level, FLOOR, WALL, box, 0, NULL, 0};
		}
	return plan;
}

static struct pzc_object building_of(struct pzc_plan *plan) {
	return (struct pzc_object){
	    .intent = {PZC_BUILDING, .building = {.wall = WALL, .stairs = STAIRS}},
	    .plan = plan,
	    .box = pzc_box_corners(plan->footprint.box)};
}

TEST(a_plan_can_take_a_wall_away_and_add_one) {
	struct pzc_wall walls[] = {{{{X + 3, Y + 2}, PZC_WEST}, 0, false, 0},
	                           {{{X + 3, Y + 3}, PZC_WEST}, 0, false, 0},
	                           {{{X + 1, Y + 2}, PZC_NORTH}, 1, true, GLASS}};
	struct pzc_plan *plan = plain_plan();
	plan->walls.items = walls;
	plan->walls.count = PZC_COUNT(walls);
	assert_string_equal(tiles_at(building_of(plan), 3, 1, 0), "floor wall");
	assert_string_equal(tiles_at(building_of(plan), 3, 2, 0), "floor wall"); /* its end post */
	assert_string_equal(tiles_at(building_of(plan), 3, 3, 0), "floor");
	assert_false(pzc_plan_has_wall(plan, (struct pzc_edge){{X + 2, Y + 2}, PZC_EAST}, 0));
	assert_true(pzc_plan_has_wall(plan, (struct pzc_edge){{X + 2, Y + 1}, PZC_EAST}, 0));
	assert_string_equal(tiles_at(building_of(plan), 1, 2, 0), "floor");
	assert_string_equal(tiles_at(building_of(plan), 1, 2, 1), "floor glass");
	assert_string_equal(tiles_at(building_of(plan), 2, 2, 1), "floor glass"); /* its end post */
}

TEST(each_flight_has_its_own_level) {
	struct pzc_flight flights[] = {{{X + 1, Y + 1, X + 2, Y + 4}, PZC_NORTH, 0, false},
	                               {{X + 4, Y + 1, X + 5, Y + 4}, PZC_NORTH, 1, false}};
	struct pzc_plan *plan = plain_plan();
	plan->flights.items = flights;
	plan->flights.count = PZC_COUNT(flights);
	static const char *const wanted[2][3] = {{"floor stairs", "", "floor"},
	                                         {"floor", "floor stairs", ""}};
	for (int level = 0; level < 3; level++) {
		assert_string_equal(tiles_at(building_of(plan), 1, 1, level), wanted[0][level]);
		assert_string_equal(tiles_at(building_of(plan), 4, 1, level), wanted[1][level]);
	}
}
