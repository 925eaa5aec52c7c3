#include "support.h"

#include "tibia/compile/land.h"

enum { GRASS = 1, FLOOR, WALL, DOOR, ROOF };
enum { CORNER = 120 }; /* where a plan stands in the map's one cell */

static struct pzc_land *new_land(void) {
	static const uint16_t ids[] = {0, GRASS, FLOOR, WALL, DOOR, ROOF};
	struct pzc_item_types *types = pzc_arena_alloc(&scratch, 1, sizeof *types);
	types->of[GRASS].stacking = types->of[FLOOR].stacking = PZC_STACK_GROUND;
	types->of[WALL].blocks = true;
	struct pzc_item_set *sets = pzc_arena_alloc(&scratch, PZC_COUNT(ids), sizeof *sets);
	for (size_t style = 1; style < PZC_COUNT(ids); style++)
		for (int role = 0; role < PZC_ROLES; role++)
			sets[style].roles[role] = (struct pzc_item_ids){&ids[style], 1};
	for (int run = 0; run < 2; run++)
		sets[WALL].roles[PZC_ROLE_DOOR + run] = (struct pzc_item_ids){&ids[DOOR], 1};
	struct pzc_world *world = pzc_arena_alloc(&scratch, 1, sizeof *world);
	world->projection.cells = (struct pzc_box){0, 0, 1, 1};
	struct pzc_land *land = pzc_arena_alloc(&scratch, 1, sizeof *land);
	land->world = world;
	land->palette = (struct pzc_tibia_palette){.types = types, .sets = sets, .flat = "No."};
	land->built = pzc_mask_new(&scratch, pzc_map_squares(&world->projection));
	pzc_tibia_map_init(&land->map, types);
	PZC_EACH_SQUARE (at, land->built.box)
		pzc_land_put(land, at, 0, 0, GRASS, (struct pzc_thing){0});
	return land;
}

static struct pzc_square square(int x, int y) {
	return (struct pzc_square){CORNER + x, CORNER + y};
}

/* Storeys of squares from the ground up. A digit is a room, which from 5 is a flat too. */
static struct pzc_plan *new_plan(int width, int storeys, const char *squares) {
	struct pzc_plan *plan = pzc_arena_alloc(&scratch, 1, sizeof *plan);
	const size_t count = strlen(squares);
	const struct pzc_box box = {0, 0, width, (int)count / width / storeys};
	plan->footprint = pzc_mask_new(&scratch, pzc_box_moved(box, square(0, 0)));
	pzc_mask_fill(&plan->footprint, plan->footprint.box, true);
	plan->storeys = storeys;
	plan->room_numbers = pzc_arena_alloc(&scratch, count, sizeof *plan->room_numbers);
	for (size_t i = 0; i < count; i++)
		plan->room_numbers[i] = squares[i] == ' ' ? 0 : (uint32_t)(squares[i] - '0');
	plan->rooms.items = pzc_arena_alloc(&scratch, 9, sizeof *plan->rooms.items);
	for (size_t i = 0; i < count; i++)
		plan->rooms.count = (size_t)pzc_max((int)plan->rooms.count, (int)plan->room_numbers[i]);
	for (int room = 1; room <= 9; room++)
		plan->rooms.items[room - 1] =
		    (struct pzc_room){.floor = FLOOR, .home = room < 5 ? 0 : room};
	return plan;
}

static struct pzc_land *build(struct pzc_plan *plan) {
	struct pzc_land *land = new_land();
	const struct pzc_object building = {
	    .plan = plan,
	    .intent.building = {.wall = WALL, .flat_roof = ROOF, .home = true, .address = "Quay"}};
	pzc_land_cover(land, &building);
	pzc_land_build(land, &building);
	return land;
}

/* Takes the land. In the picture a comma is grass, and a digit the floor of that house. */
static void assert_ground_floor(struct pzc_land *land, int width, const char *expected) {
	char *picture = pzc_arena_text(&scratch, expected);
	for (int i = 0; picture[i]; i++) {
		const struct pzc_tile *tile = pzc_land_tile(land, square(i % width, i / width), 0);
		const uint16_t top = tile->items[tile->count - 1].id;
		picture[i] = top == FLOOR && tile->house ? (char)('0' + tile->house) : " ,.#D"[top];
	}
	const size_t shut = land->shut_tiles + land->shut_buildings;
	pzc_tibia_map_free(&land->map);
	assert_string_equal(picture, expected);
	assert_int_equal(shut, 0);
}

// clang-format off
TEST(a_passage_stays_open_and_both_its_sides_can_be_entered) {
	struct pzc_land *land = build(new_plan(9, 2, "111   222" "111   222" "111   222"
	                                             "333333333" "333333333" "333333333"));
	assert_true(pzc_land_is_open_air(land, square(4, 1)));
	assert_int_equal(pzc_land_tile(land, square(4, 1), 1)->items[0].id, FLOOR);
	assert_int_equal(land->shut_tiles, 8 * 2); /* upstairs, since the plan has no stairs */
	land->shut_tiles = 0;
	assert_ground_floor(land, 10, "#D##,,#D##"
	                              "#11#,,#11#"
	                              "#11#,,#11#"
	                              "####,,####");
}

TEST(an_open_side_is_a_way_in_and_needs_no_door) {
	struct pzc_plan *plan = new_plan(4, 1, "1111" "1111" "1111");
	struct pzc_wall open[4];
	for (int x = 0; x < 4; x++)
		open[x] = (struct pzc_wall){.edge = {square(x, 3), PZC_NORTH}};
	plan->walls.items = open;
	plan->walls.count = 4;
	struct pzc_land *land = build(plan);
	assert_int_equal(land->map.houses.items[0].entry.y, CORNER + 4);
	assert_ground_floor(land, 5, "#####"
	                             "#111#"
	                             "#111#"
	                             "#111#");
}

TEST(a_wall_may_stand_where_there_is_no_room) {
	struct pzc_plan *plan = new_plan(6, 1, "111   " "111   ");
	plan->walls.items = &(struct pzc_wall){.edge = {square(5, 0), PZC_WEST}, .stands = true};
	plan->walls.count = 1;
	assert_ground_floor(build(plan), 7, "#D##,#,"
	                                    "#11#,#,"
	                                    "####,,,");
}

TEST(a_door_between_flats_gives_way_to_one_from_the_hall) {
	struct pzc_plan *plan = new_plan(6, 1, "111111" "111111" "555666" "555666" "555666");
	struct pzc_opening doors[] = {{{square(1, 0), PZC_NORTH}, .style = DOOR},
	                              {{square(1, 2), PZC_NORTH}, .style = DOOR},
	                              {{square(3, 3), PZC_WEST}, .style = DOOR}};
	plan->openings.items = doors;
	plan->openings.count = PZC_COUNT(doors);
	struct pzc_land *land = build(plan);
	assert_string_equal(land->map.houses.items[1].name, "Quay, No. 2");
	assert_int_equal(pzc_land_tile(land, square(3, 3), 0)->house, 2);
	assert_ground_floor(land, 7, "#D#####"
	                             "#.....#"
	                             "#D###D#"
	                             "#11#22#"
	                             "#11#22#"
	                             "#######");
}
// clang-format on
