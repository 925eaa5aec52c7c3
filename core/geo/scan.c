#include "geo/scan.h"

#include <limits.h>
#include <math.h>

/* Where a ring passes through the middle of a row. */
struct pzc_crossing {
	int y, x;
	size_t ring;
};

/* The first square whose centre is at or past `position`, kept within a window's range. */
static int first_square(double position, int least, int most) {
	const double square = ceil(position - 0.5);
	return square <= least ? least : square >= most ? most : (int)square;
}

static double x_on_row(struct pzc_point a, struct pzc_point b, double y) {
	return a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y);
}

static void add_crossings(struct pzc_scan *scan, struct pzc_point a, struct pzc_point b,
                          size_t ring, struct pzc_box window) {
	/* Always from the top, so that two areas with a common edge agree on it to the last bit. */
	const struct pzc_point top = a.y < b.y ? a : b, bottom = a.y < b.y ? b : a;
	if (bottom.y < window.y0 || top.y > window.y1)
		return;
	const int end = first_square(bottom.y, window.y0, window.y1);
	for (int y = first_square(top.y, window.y0, window.y1); y < end; y++) {
		const int x = first_square(x_on_row(top, bottom, y + 0.5), window.x0, window.x1);
		pzc_push(&scan->crossings, (struct pzc_crossing){y, x, ring});
	}
}

static int by_x(const void *first, const void *second) {
	const struct pzc_crossing *a = first, *b = second;
	return PZC_ORDER(a->x, b->x);
}

/* Most rows are crossed just twice. */
static void sort_row(struct pzc_crossing *row, size_t count) {
	if (count > 2)
		qsort(row, count, sizeof *row, by_x);
	else if (count == 2 && row[0].x > row[1].x) {
		const struct pzc_crossing first = row[1];
		row[1] = row[0];
		row[0] = first;
	}
}

/* A counting sort by row, into the list's own spare room. Returns the first. */
static const struct pzc_crossing *sort_crossings(struct pzc_scan *scan) {
	const size_t count = scan->crossings.count;
	int top = INT_MAX, bottom = INT_MIN;
	PZC_EACH (crossing, &scan->crossings) {
		top = pzc_min(top, crossing->y);
		bottom = pzc_max(bottom, crossing->y);
	}
	const size_t rows = (size_t)(bottom - top) + 1;
	size_t *starts = pzc_alloc(rows + 1, sizeof *starts);
	pzc_list_reserve(&scan->crossings, 2 * count);
	struct pzc_crossing *sorted = scan->crossings.items + count;
	PZC_EACH (crossing, &scan->crossings)
		starts[crossing->y - top]++;
	for (size_t row = 1; row <= rows; row++)
		starts[row] += starts[row - 1];
	PZC_EACH (crossing, &scan->crossings)
		sorted[--starts[crossing->y - top]] = *crossing;
	for (size_t row = 0; row < rows; row++)
		sort_row(sorted + starts[row], starts[row + 1] - starts[row]);
	free(starts);
	return sorted;
}

void pzc_scan_area(struct pzc_scan *scan, const struct pzc_shape *shape, struct pzc_box window) {
	scan->count = scan->crossings.count = 0;
	for (size_t ring = 0; ring < shape->count; ring++) {
		const struct pzc_path *path = &shape->items[ring];
		for (size_t i = 1; i < path->count; i++)
			add_crossings(scan, path->items[i - 1], path->items[i], ring, window);
	}
	if (!scan->crossings.count)
		return;
	const struct pzc_crossing *first = sort_crossings(scan), *end = first + scan->crossings.count;

	/* Each ring has its own even-odd inside; outlines then add to the depth and holes take away. */
	bool *inside = pzc_alloc(shape->count, sizeof *inside);
	int depth = 0, start = 0;
	for (const struct pzc_crossing *crossing = first; crossing < end; crossing++) {
		if (depth > 0 && start < crossing->x)
			pzc_push(scan, (struct pzc_span){crossing->y, start, crossing->x});
		inside[crossing->ring] = !inside[crossing->ring];
		depth += inside[crossing->ring] != shape->items[crossing->ring].hole ? 1 : -1;
		start = crossing->x;
	}
	free(inside);
}

struct interval {
	double least, most;
};

static void widen(struct interval *interval, double x) {
	interval->least = x < interval->least ? x : interval->least;
	interval->most = x > interval->most ? x : interval->most;
}

static void widen_by_disc(struct interval *interval, struct pzc_point centre, double radius,
                          double y) {
	const double squared = radius * radius - (y - centre.y) * (y - centre.y);
	if (squared >= 0) {
		widen(interval, centre.x - sqrt(squared));
		widen(interval, centre.x + sqrt(squared));
	}
}

static void widen_by_side(struct interval *interval, struct pzc_point a, struct pzc_point b,
                          struct pzc_point offset, double y) {
	const struct pzc_point from = {a.x + offset.x, a.y + offset.y};
	const struct pzc_point to = {b.x + offset.x, b.y + offset.y};
	if ((from.y > y) != (to.y > y))
		widen(interval, x_on_row(from, to, y));
}

/* The unit vector from a to b, or east if they are the same. */
static struct pzc_point direction(struct pzc_point a, struct pzc_point b) {
	const double length = pzc_distance(a, b);
	return length > 0 ? (struct pzc_point){(b.x - a.x) / length, (b.y - a.y) / length}
	                  : (struct pzc_point){1, 0};
}

/* A segment with round ends is convex, so it meets each row in one interval. */
static void add_capsule(struct pzc_scan *scan, struct pzc_point a, struct pzc_point b,
                        double radius, struct pzc_box window) {
	const struct pzc_point along = direction(a, b);
	const struct pzc_point left = {along.y * radius, -along.x * radius}, right = {-left.x, -left.y};
	const int end = first_square(fmax(a.y, b.y) + radius, window.y0, window.y1);
	for (int y = first_square(fmin(a.y, b.y) - radius, window.y0, window.y1); y < end; y++) {
		struct interval row = {INFINITY, -INFINITY};
		widen_by_disc(&row, a, radius, y + 0.5);
		widen_by_disc(&row, b, radius, y + 0.5);
		widen_by_side(&row, a, b, left, y + 0.5);
		widen_by_side(&row, a, b, right, y + 0.5);
		const struct pzc_span span = {y, first_square(row.least, window.x0, window.x1),
		                              first_square(row.most, window.x0, window.x1)};
		if (span.x0 < span.x1)
			pzc_push(scan, span);
	}
}

static bool misses(double from, double to, double reach, int least, int most) {
	return (from + reach < least && to + reach < least) ||
	       (from - reach > most && to - reach > most);
}

/* However small the radius, takes every square that the segment passes through. */
static void add_segment(struct pzc_scan *scan, struct pzc_point a, struct pzc_point b,
                        double radius, struct pzc_box window) {
	const double reach = radius + 1;
	if (misses(a.x, b.x, reach, window.x0, window.x1) ||
	    misses(a.y, b.y, reach, window.y0, window.y1))
		return;
	/* The slack keeps rounding from dropping the squares on both sides of a corner that a slanted
	 * line just touches. Upright and level lines get none, and so keep their exact width. */
	const double slack = 1e-6, half_diagonal = sqrt(0.5) + slack;
	const struct pzc_point along = direction(a, b);
	const double thinnest = (fabs(along.x) + fabs(along.y)) / 2 + slack * fabs(along.x * along.y);
	add_capsule(scan, a, b, fmax(radius, thinnest), window);
	if (radius < half_diagonal) {
		add_capsule(scan, a, a, half_diagonal, window);
		add_capsule(scan, b, b, half_diagonal, window);
	}
}

void pzc_scan_band(struct pzc_scan *scan, const struct pzc_shape *shape, double width,
                   struct pzc_box window) {
	scan->count = 0;
	PZC_EACH (path, shape) {
		if (path->count == 1)
			add_segment(scan, path->items[0], path->items[0], width / 2, window);
		for (size_t i = 1; i < path->count; i++)
			add_segment(scan, path->items[i - 1], path->items[i], width / 2, window);
	}
}

void pzc_scan_free(struct pzc_scan *scan) {
	free(scan->items);
	free(scan->crossings.items);
	*scan = (struct pzc_scan){0};
}
