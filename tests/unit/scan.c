/* Scan conversion, against asking each square in turn. */
#include "geo/parts.h"
#include "support.h"

#include "geo/mask.h"

#include <math.h>

static const struct pzc_box window = {-20, -20, 20, 20};
static struct pzc_scan scan;

/* A width of zero asks for the inside. */
static struct pzc_mask scanned(const struct pzc_shape *shape, double width,
                               struct pzc_box through) {
	if (width > 0)
		pzc_scan_band(&scan, shape, width, through);
	else
		pzc_scan_area(&scan, shape, through);
	PZC_EACH (span, &scan)
		assert_true(span->x0 < span->x1 && pzc_box_covers(through, pzc_span_box(span)));
	struct pzc_mask mask = pzc_mask_new(&scratch, through);
	pzc_mask_add_scan(&mask, &scan);
	return mask;
}

static size_t count_scanned(const struct pzc_shape *shape, double width) {
	const struct pzc_mask mask = scanned(shape, width, window);
	return pzc_mask_count(&mask);
}

static struct pzc_shape through_points(const struct pzc_point *points, size_t count) {
	const struct pzc_path path = {pzc_arena_copy(&scratch, points, count, sizeof *points), count,
	                              false};
	return (struct pzc_shape){PZC_SHAPE_LINE, pzc_arena_copy(&scratch, &path, 1, sizeof path), 1};
}

/* With `step`, corners fall on multiples of it, and lines pass exactly through squares' centres. */
static struct pzc_shape random_ring(double reach, double step) {
	struct pzc_point points[8];
	const size_t corners = (size_t)random_int(3, 7);
	for (size_t i = 0; i < corners; i++) {
		const double x = random_real(-reach, reach), y = random_real(-reach, reach);
		points[i] = step > 0 ? (struct pzc_point){round(x / step) * step, round(y / step) * step}
		                     : (struct pzc_point){x, y};
	}
	points[corners] = points[0];
	return through_points(points, corners + 1);
}

static struct pzc_path box_ring(struct pzc_box box, bool hole) {
	struct pzc_path ring = {pzc_arena_alloc(&scratch, 5, sizeof *ring.items), 5, hole};
	for (int i = 0; i < 5; i++)
		ring.items[i] = pzc_extent_corner(pzc_box_extent(box), i);
	return ring;
}

TEST(an_area_has_the_squares_whose_centres_it_holds) {
	for (int i = 0; i < 100; i++) {
		const struct pzc_shape ring = random_ring(30, 0);
		const struct pzc_mask mask = scanned(&ring, 0, window);
		PZC_EACH_SQUARE (at, window)
			assert_int_equal(pzc_mask_has(&mask, at),
			                 pzc_shape_holds(&ring, pzc_square_centre(at)));
	}
}

TEST(holes_are_empty_and_islands_in_them_are_not) {
	struct pzc_path rings[] = {box_ring((struct pzc_box){0, 0, 10, 10}, false),
	                           box_ring((struct pzc_box){2, 2, 8, 8}, true),
	                           box_ring((struct pzc_box){4, 4, 6, 6}, false)};
	assert_int_equal(count_scanned(&(struct pzc_shape){PZC_SHAPE_AREA, rings, 3}, 0), 100 - 36 + 4);
}

TEST(overlapping_outlines_do_not_cancel) {
	struct pzc_path rings[] = {box_ring((struct pzc_box){0, 0, 4, 4}, false),
	                           box_ring((struct pzc_box){2, 2, 6, 6}, false)};
	assert_int_equal(count_scanned(&(struct pzc_shape){PZC_SHAPE_AREA, rings, 2}, 0), 16 + 16 - 4);
}

TEST(neighbours_share_no_square_and_leave_none_out) {
	for (int i = 0; i < 200; i++) {
		const struct pzc_point top = {random_int(-30, 30) / 2.0, -20.5};
		const struct pzc_point bottom = {random_int(-30, 30) / 2.0, 21.5};
		const struct pzc_shape west =
		    through_points((struct pzc_point[]){top, bottom, {-30, 30}, {-30, -30}, top}, 5);
		const struct pzc_shape east =
		    through_points((struct pzc_point[]){bottom, top, {30, -30}, {30, 30}, bottom}, 5);
		const struct pzc_mask left = scanned(&west, 0, window), right = scanned(&east, 0, window);
		PZC_EACH_SQUARE (at, window)
			assert_int_not_equal(pzc_mask_has(&left, at), pzc_mask_has(&right, at));
	}
}

TEST(the_window_never_changes_a_square) {
	for (int i = 0; i < 400; i++) {
		const struct pzc_shape ring = random_ring(30, i % 2 * 0.5);
		const double width = random_int(0, 2) ? random_real(0.1, 8) : 0;
		const int x = random_int(-20, 10), y = random_int(-20, 10);
		const struct pzc_mask whole = scanned(&ring, width, window);
		const struct pzc_mask part = scanned(&ring, width, (struct pzc_box){x, y, x + 10, y + 10});
		PZC_EACH_SQUARE (at, part.box)
			assert_int_equal(pzc_mask_has(&part, at), pzc_mask_has(&whole, at));
	}
}

TEST(a_band_has_the_squares_within_half_its_width) {
	for (int i = 0; i < 50; i++) {
		const struct pzc_shape line = random_ring(30, 0);
		const double width = random_real(1.5, 12);
		const struct pzc_mask mask = scanned(&line, width, window);
		PZC_EACH_SQUARE (at, window)
			assert_int_equal(pzc_mask_has(&mask, at),
			                 pzc_shape_nearest(&line, pzc_square_centre(at)).distance < width / 2);
	}
}

TEST(an_upright_or_level_band_is_as_wide_as_asked_wherever_it_lies) {
	for (int width = 1; width <= 4; width++)
		for (int eighths = 0; eighths < 8; eighths++) {
			const double at = eighths / 8.0;
			const struct pzc_shape level =
			    through_points((struct pzc_point[]){{-50, at}, {50, at}}, 2);
			const struct pzc_shape upright =
			    through_points((struct pzc_point[]){{at, -50}, {at, 50}}, 2);
			assert_int_equal(count_scanned(&level, width), 40 * width);
			assert_int_equal(count_scanned(&upright, width), 40 * width);
		}
}

TEST(the_thinnest_band_needs_no_diagonal_step) {
	for (int i = 0; i < 3000; i++) {
		const struct pzc_shape line = random_ring(15, i % 3 * 0.5);
		line.items->count = (size_t)random_int(2, 3);
		const struct pzc_mask mask = scanned(&line, 0.01, window);
		assert_int_equal(pzc_mask_parts(&scratch, &mask).count, 1);
		PZC_EACH (point, line.items)
			assert_true(pzc_mask_has(&mask, pzc_square_at(*point)));
		pzc_arena_free(&scratch);
	}
}

TEST(shapes_far_larger_than_any_map_are_clipped) {
	const struct pzc_shape huge = through_points(
	    (struct pzc_point[]){{-1e12, -1e12}, {1e12, -1e12}, {0, 1e12}, {-1e12, -1e12}}, 4);
	assert_int_equal(count_scanned(&huge, 0), pzc_box_area(window));
	assert_int_equal(count_scanned(&huge, 10), 0);
}
