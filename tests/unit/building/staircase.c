#include "support.h"

#include "geo/staircase.h"

#include <math.h>

static const struct pzc_box map = {0, 0, 200, 200};

static struct pzc_point random_point(double least, double most) {
	return (struct pzc_point){random_real(least, most), random_real(least, most)};
}

static struct pzc_square vertex_after(const struct pzc_staircase *stairs, size_t steps) {
	struct pzc_square vertex = stairs->start;
	for (size_t i = 0; i < steps; i++)
		vertex = pzc_step(vertex, stairs->items[i].heading);
	return vertex;
}

static void assert_follows(const struct pzc_staircase *stairs, struct pzc_path *line,
                           double tolerance) {
	const struct pzc_shape shape = {PZC_SHAPE_LINE, line, 1};
	for (size_t i = 0; i <= stairs->count; i++) {
		const struct pzc_square vertex = vertex_after(stairs, i);
		if (pzc_box_holds(map, vertex))
			assert_true(
			    pzc_shape_nearest(&shape, (struct pzc_point){vertex.x, vertex.y}).distance <=
			    tolerance);
	}
}

TEST(a_line_takes_the_same_edges_whichever_way_it_is_drawn) {
	for (int i = 0; i < 300; i++) {
		struct pzc_point there[] = {random_point(0, 40), random_point(0, 40)},
		                 back[] = {there[1], there[0]};
		const struct pzc_staircase a = pzc_staircase_of(&(struct pzc_path){there, 2, false}, map);
		const struct pzc_staircase b = pzc_staircase_of(&(struct pzc_path){back, 2, false}, map);
		assert_int_equal(a.count, b.count);
		for (size_t step = 0; step <= a.count; step++)
			assert_true(pzc_same_square(vertex_after(&a, step), vertex_after(&b, a.count - step)));
		assert_follows(&a, &(struct pzc_path){there, 2, false}, 1.5);
		free(a.items);
		free(b.items);
	}
}

TEST(a_line_that_leaves_the_map_never_cuts_across_it_and_stays_short) {
	for (int i = 0; i < 100; i++) {
		struct pzc_point points[5];
		for (size_t j = 0; j < PZC_COUNT(points); j++)
			points[j] = random_int(0, 1) ? random_point(0, 200) : random_point(-1e6, 1e6);
		struct pzc_path line = {points, PZC_COUNT(points), false};
		const struct pzc_staircase stairs = pzc_staircase_of(&line, map);
		assert_true(stairs.count < 5000);
		assert_follows(&stairs, &line, 1.5);
		free(stairs.items);
	}
}

TEST(any_slant_can_be_straightened_for_a_gate_near_where_it_was_asked_for) {
	for (int i = 0; i < 500; i++) {
		const struct pzc_point way =
		    pzc_rotated((struct pzc_point){50, 0}, random_real(0, 2 * PZC_PI));
		struct pzc_point points[] = {{100, 100}, {100 + way.x, 100 + way.y}};
		struct pzc_path line = {points, 2, false};
		struct pzc_staircase stairs = pzc_staircase_of(&line, map);
		const struct pzc_square end = vertex_after(&stairs, stairs.count);
		const int width = random_int(1, 8);
		const double along = random_real(0, 35);
		size_t first = pzc_staircase_step_at(&stairs, along);
		assert_true(pzc_staircase_straighten(&stairs, &first, width));
		for (int step = 0; step < width; step++)
			assert_int_equal(stairs.items[first + (size_t)step].heading,
			                 stairs.items[first].heading);
		const struct pzc_square start = vertex_after(&stairs, first);
		assert_true(pzc_distance((struct pzc_point){start.x, start.y},
		                         pzc_between(points[0], points[1], along / 50)) <= 2 + width / 2.0);
		assert_true(pzc_same_square(vertex_after(&stairs, stairs.count), end));
		assert_follows(&stairs, &line, 1.5 + width / 2.0);
		free(stairs.items);
	}
}
