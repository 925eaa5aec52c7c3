/* Properties of straightening, on random towns: a bent grid of streets, with stray paths over it
 * and a house in each block. */
#include "straighten/straighten.h"
#include "support.h"

enum { TOWNS = 24, LINES = 5, MOST_SHAPES = 64, POINTS = 2 * LINES - 1 };

struct town {
	struct pzc_shape before[MOST_SHAPES], after[MOST_SHAPES];
	enum pzc_warp_role roles[MOST_SHAPES];
	size_t count, first_house;
	double limit;
	struct pzc_point grid[POINTS][POINTS]; /* junctions are at the even places */
	struct pzc_warp warp;
};

static void add_shape(struct town *town, enum pzc_warp_role role, const struct pzc_point *points,
                      size_t count) {
	const struct pzc_path path = {pzc_arena_copy(&scratch, points, count, sizeof *points), count,
	                              false};
	town->before[town->count] =
	    (struct pzc_shape){role == PZC_AS_RIGID ? PZC_SHAPE_AREA : PZC_SHAPE_LINE,
	                       pzc_arena_copy(&scratch, &path, 1, sizeof path), 1};
	town->roles[town->count++] = role;
}

static void draw_streets(struct town *town) {
	const double turn = random_real(-0.8, 0.8), spacing = random_real(25, 60);
	for (int y = 0; y < POINTS; y++)
		for (int x = 0; x < POINTS; x++) {
			const struct pzc_point point =
			    pzc_rotated((struct pzc_point){(x - 4 + random_real(-0.12, 0.12)) * spacing,
			                                   (y - 4 + random_real(-0.12, 0.12)) * spacing},
			                turn);
			town->grid[y][x] = (struct pzc_point){point.x + 512, point.y + 512};
		}
	for (int line = 0; line < POINTS; line += 2) {
		struct pzc_point column[POINTS];
		for (int y = 0; y < POINTS; y++)
			column[y] = town->grid[y][line];
		add_shape(town, PZC_AS_STREET, town->grid[line], POINTS);
		add_shape(town, random_int(0, 1) ? PZC_AS_STREET : PZC_AS_LANE, column, POINTS);
	}
}

static void draw_paths(struct town *town) {
	for (int i = 0; i < 4; i++) {
		struct pzc_point points[3];
		for (size_t j = 0; j < PZC_COUNT(points); j++)
			points[j] = (struct pzc_point){random_real(350, 670), random_real(350, 670)};
		add_shape(town, random_int(0, 3) ? PZC_AS_PATH : PZC_AS_RAIL, points, PZC_COUNT(points));
	}
}

static void draw_houses(struct town *town) {
	town->first_house = town->count;
	for (int y = 1; y < POINTS; y += 2)
		for (int x = 1; x < POINTS; x += 2) {
			struct pzc_point corners[5];
			for (int i = 0; i < 5; i++)
				corners[i] = pzc_extent_corner(
				    pzc_extent_grown((struct pzc_extent){town->grid[y][x], town->grid[y][x]}, 4),
				    i);
			add_shape(town, PZC_AS_RIGID, corners, PZC_COUNT(corners));
		}
}

static void for_each_town(void (*check)(const struct town *town)) {
	for (int i = 0; i < TOWNS; i++) {
		struct town town = {.limit = i % 3 ? 24 : random_real(0.5, 60)};
		draw_streets(&town);
		draw_paths(&town);
		draw_houses(&town);
		memcpy(town.after, town.before, sizeof town.after);
		pzc_straighten(
		    &(struct pzc_straightening){
		        town.after, town.roles, town.count, {0, 0, 1024, 1024}, town.limit, &scratch},
		    &town.warp);
		check(&town);
		pzc_warp_free(&town.warp);
	}
}

/* Where two lines have a point in common, counted along the first; or -1. */
static int shared_point(const struct pzc_path *path, const struct pzc_path *other) {
	PZC_EACH (point, path)
		PZC_EACH (others, other)
			if (pzc_same_point(*point, *others))
				return (int)(point - path->items);
	return -1;
}

static void check_junctions(const struct town *town) {
	for (int own = 0; own < 2 * LINES; own++)
		for (int other = !(own % 2), last = -1; other < 2 * LINES; other += 2) {
			const int place = shared_point(town->after[own].items, town->after[other].items);
			assert_true(place > last);
			last = place;
		}
}

TEST(junctions_stay_joined_and_in_their_order) {
	for_each_town(check_junctions);
}

static bool do_meet(const struct pzc_shape *a, const struct pzc_shape *b) {
	const struct pzc_path *first = a->items, *second = b->items;
	for (size_t i = 1; i < first->count; i++)
		for (size_t j = 1; j < second->count; j++)
			if (pzc_segments_cross(first->items[i - 1], first->items[i], second->items[j - 1],
			                       second->items[j]))
				return true;
	return pzc_shape_gap(a, b) < 1e-6;
}

static void check_crossings(const struct town *town) {
	for (size_t a = 0; a < town->first_house; a++)
		for (size_t b = 0; b < a; b++) {
			const struct pzc_shape *was = town->before, *is = town->after;
			if (do_meet(&was[a], &was[b]))
				assert_true(do_meet(&is[a], &is[b]));
			else if (pzc_shape_gap(&was[a], &was[b]) > 0.03) /* nearer ones count as joined */
				assert_false(do_meet(&is[a], &is[b]));
		}
}

TEST(ways_cross_just_those_that_they_did) {
	for_each_town(check_crossings);
}

static bool is_right_of(const struct pzc_shape *street, const struct pzc_shape *house) {
	const struct pzc_point centre = pzc_extent_centre(pzc_shape_extent(house));
	const struct pzc_nearest spot = pzc_shape_nearest(street, centre);
	return pzc_cross(*spot.from, *spot.to, centre) > 0;
}

static void check_houses(const struct town *town) {
	for (size_t house = town->first_house; house < town->count; house++) {
		const size_t row = (house - town->first_house) / (LINES - 1),
		             column = (house - town->first_house) % (LINES - 1);
		const size_t round_it[] = {2 * row, 2 * row + 2, 2 * column + 1, 2 * column + 3};
		for (size_t i = 0; i < PZC_COUNT(round_it); i++)
			assert_int_equal(is_right_of(&town->after[round_it[i]], &town->after[house]),
			                 is_right_of(&town->before[round_it[i]], &town->before[house]));
		assert_near(pzc_shape_area(&town->after[house]), 64, 1e-6);
		assert_near(pzc_shape_length(&town->after[house]), 32, 1e-6);
	}
}

TEST(houses_keep_their_shape_and_their_side_of_each_street) {
	for_each_town(check_houses);
}

static void check_limit(const struct town *town) {
	struct pzc_feet feet = {0};
	for (size_t i = 0; i < town->first_house; i++) {
		PZC_EACH (point, town->after[i].items)
			assert_true(pzc_shape_nearest(&town->before[i], *point).distance <= town->limit);
		PZC_EACH (point, town->before[i].items)
			assert_true(pzc_shape_nearest(&town->after[i], *point).distance <= town->limit);
	}
	for (size_t i = town->first_house; i < town->count; i++)
		for (int corner = 0; corner < 4; corner++)
			assert_true(pzc_distance(town->before[i].items->items[corner],
			                         town->after[i].items->items[corner]) <= town->limit);
	for (int i = 0; i < 200; i++) {
		const struct pzc_point point = {random_real(200, 820), random_real(200, 820)};
		assert_true(pzc_distance(point, pzc_warp_point(&town->warp, point, &feet)) <= town->limit);
	}
	pzc_feet_free(&feet);
}

TEST(nothing_moves_further_than_the_limit) {
	for_each_town(check_limit);
}

static void check_directions(const struct town *town) {
	double straight = 0, all = 0;
	for (int i = 0; i < 2 * LINES && town->limit == 24; i++)
		for (size_t j = 1; j < town->after[i].items->count; j++) {
			const struct pzc_point *ends = &town->after[i].items->items[j - 1];
			const double x = fabs(ends[1].x - ends[0].x), y = fabs(ends[1].y - ends[0].y);
			const double halves = 2 * fmin(x, y) / fmax(x, y);
			all += pzc_distance(ends[0], ends[1]);
			straight += fabs(halves - round(halves)) < 1e-3 ? pzc_distance(ends[0], ends[1]) : 0;
		}
	assert_true(straight >= 0.9 * all);
}

TEST(streets_come_to_lie_on_the_axes_and_the_games_diagonals) {
	for_each_town(check_directions);
}

static void check_way_back(const struct town *town) {
	struct pzc_feet feet = {0};
	int missed = 0;
	for (int i = 0; i < 100; i++) {
		const struct pzc_point moved = {random_real(300, 720), random_real(300, 720)};
		const struct pzc_point source = pzc_warp_back(&town->warp, moved, &feet);
		missed += pzc_distance(pzc_warp_point(&town->warp, source, &feet), moved) > 0.01;
	}
	assert_true(missed <= 2); /* where the warp folds */
	pzc_feet_free(&feet);
}

TEST(the_warp_can_be_undone) {
	for_each_town(check_way_back);
}
