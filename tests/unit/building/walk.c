/* Builds thousands of random buildings with the default rules, and walks every room of the cells.
 */
#include "geo/parts.h"
#include "support.h"

#include "town.h"
#include "walker.h"

#include <math.h>

enum { LOT = 64, LOTS_ACROSS = 48, BUILDINGS = LOTS_ACROSS * LOTS_ACROSS, MOST_LEVELS = 8 };

static const char *const kinds[] = {
    "house",   "house",  "terrace", "flats",  "flats",        "shed",      "garage",  "garages",
    "toilet",  "barn",   "shop",    "bakery", "bathhouse",    "cafe",      "office",  "hotel",
    "school",  "clinic", "church",  "police", "fire_station", "warehouse", "factory", "greenhouse",
    "library", "civic",  "bank",    "bar",    "kindergarten", "workshop",
};

/* At the equator a degree is the same length both ways. */
static void put_point(struct pzc_buffer *out, struct pzc_point metres, bool first) {
	pzc_put_format(out, "%s[%.9f, %.9f]", first ? "" : ", ", metres.x / PZC_METRES_PER_DEGREE,
	               -metres.y / PZC_METRES_PER_DEGREE);
}

static void put_ring(struct pzc_buffer *out, const struct pzc_point *corners, size_t count,
                     struct pzc_point centre, double angle) {
	pzc_put_text(out, "[");
	for (size_t i = 0; i <= count; i++) {
		const struct pzc_point turned = pzc_rotated(corners[i % count], angle);
		put_point(out, (struct pzc_point){centre.x + turned.x, centre.y + turned.y}, i == 0);
	}
	pzc_put_text(out, "]");
}

/* A rectangle, an L, a U, a courtyard or a ragged star. Most are small, as most real ones are. */
static void put_outline(struct pzc_buffer *out, struct pzc_point centre) {
	const double most = random_int(0, 3) ? 8 : 19, angle = random_real(0, PZC_PI);
	const double x = random_real(1, most), y = random_real(1, most);
	const double a = random_real(0.1, 0.6) * x, b = random_real(-0.5, 0.6) * y;
	const struct pzc_point box[] = {{-x, -y}, {x, -y}, {x, y}, {-x, y}};
	const struct pzc_point ell[] = {{-x, -y}, {x, -y}, {x, b}, {a, b}, {a, y}, {-x, y}};
	const struct pzc_point you[] = {{-x, -y}, {x, -y}, {x, y},  {a, y},
	                                {a, b},   {-a, b}, {-a, y}, {-x, y}};
	const struct pzc_point hole[] = {{-a, -y / 3}, {a, -y / 3}, {a, y / 3}, {-a, y / 3}};
	struct pzc_point star[9];
	for (size_t i = 0; i < PZC_COUNT(star); i++)
		star[i] = pzc_rotated((struct pzc_point){random_real(0.5, 1) * (x + 3), 0},
		                      2 * PZC_PI * (double)i / 9);
	const int shape = random_int(0, 4);
	const struct pzc_point *const outlines[] = {box, ell, you, box, star};
	const size_t counts[] = {4, 6, 8, 4, 9};
	put_ring(out, outlines[shape], counts[shape], centre, angle);
	if (shape == 3) {
		pzc_put_text(out, ", ");
		put_ring(out, hole, PZC_COUNT(hole), centre, angle);
	}
}

static const char *write_town(void) {
	struct pzc_buffer out = {0};
	pzc_put_text(&out, "{\"type\": \"FeatureCollection\", \"pzTransfer\": 1, \"features\": [");
	for (int i = 0; i < BUILDINGS; i++) {
		pzc_put_format(
		    &out,
		    "%s{\"type\": \"Feature\", \"id\": \"survey-%d\", \"properties\": {\"building\": "
		    "\"yes\", "
		    "\"pz:kind\": \"%s\", \"building:levels\": %d, \"building:levels:underground\": %d}, "
		    "\"geometry\": {\"type\": \"Polygon\", \"coordinates\": [",
		    i ? ",\n" : "", i, kinds[random_int(0, PZC_COUNT(kinds) - 1)],
		    random_int(0, 7) ? random_int(1, 3) : random_int(4, MOST_LEVELS),
		    random_int(0, 4) == 0);
		const int column = i % LOTS_ACROSS, row = i / LOTS_ACROSS;
		put_outline(&out, (struct pzc_point){(column + 0.5) * LOT, (row + 0.5) * LOT});
		pzc_put_text(&out, "]}}");
	}
	pzc_put_text(&out, "]}");
	const char *path = scratch_file("town.geojson", out.items, out.count);
	free(out.items);
	return path;
}

static void check_square(const struct walk *walk, struct place place, const char *id) {
	struct place above = {place.at, place.level + 1};
	while (above.level >= walk->plan->storeys && above.level < walk->plan->storeys + 4 &&
	       !piece_at(walk, above, PZC_PIECE_FLOOR, -1))
		above.level++; /* a tall hall */
	if (can_stand(walk, place) && !*reached_at(walk, place))
		fail_msg("%s: %d,%d on level %d cannot be reached", id, place.at.x, place.at.y,
		         place.level);
	assert_non_null(piece_at(walk, place, PZC_PIECE_FLOOR, -1));
	assert_non_null(piece_at(walk, above, PZC_PIECE_FLOOR, -1));
	PZC_EACH_SIDE (edge, place.at)
		if (!pzc_mask_has(&walk->plan->footprint, pzc_across(edge)))
			assert_non_null(wall_at(walk, edge, place.level, PZC_PIECE_WALL));
}

static void check_rooms(struct walk *walk, const char *id) {
	const struct pzc_plan *plan = walk->plan;
	for (int level = plan->lowest; level < plan->storeys; level++)
		PZC_EACH_SQUARE (at, plan->footprint.box) {
			const struct pzc_room *ground = pzc_plan_room_at(plan, at, 0);
			if (level && !pzc_plan_number_at(plan, at, level) && ground &&
			    strcmp(ground->name, "gym") == 0)
				continue; /* a school's gym is a wing of one storey */
			assert_int_equal(pzc_plan_number_at(plan, at, level) != 0,
			                 pzc_mask_has(&plan->footprint, at));
			if (pzc_mask_has(&plan->footprint, at))
				check_square(walk, (struct place){at, level}, id);
		}
	PZC_EACH (room, &plan->rooms) {
		struct pzc_arena arena = {0};
		const struct pzc_mask squares = pzc_plan_room_squares(&arena, plan, room);
		if (pzc_box_empty(pzc_mask_largest_box(&squares, 2)))
			fail_msg("%s: a %s is nowhere two squares wide", id, room->name);
		assert_int_equal(pzc_mask_parts(&arena, &squares).count, 1);
		pzc_arena_free(&arena);
	}
}

TEST(every_free_square_of_every_room_can_be_walked_to) {
	const double side = (LOTS_ACROSS * LOT - 0.001) / PZC_METRES_PER_DEGREE;
	struct town town;
	settle_town(&town, "default.lua", write_town(), (struct pzc_extent){{0, -side}, {side, 0}});
	const struct walk walk = walk_town(&town.layout.world, check_rooms);
	assert_in_range(walk.buildings, BUILDINGS * 99 / 100, BUILDINGS);
	assert_true(walk.rooms > 10 * walk.buildings && walk.flights > BUILDINGS / 2 &&
	            walk.cellars > BUILDINGS / 10);
	free_town(&town);
}
