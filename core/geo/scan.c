#include "geo/scan.h"

#include "geo/vector.h"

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
		pzc_sort_items(row, count, sizeof *row, by_x);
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
	if (squared >= 0 && radius > 0) {
		widen(interval, centre.x - sqrt(squared));
		widen(interval, centre.x + sqrt(squared));
	}
}

static void widen_by_side(struct interval *interval, struct pzc_point a, struct pzc_point b,
                          double y) {
	if ((a.y > y) != (b.y > y))
		widen(interval, x_on_row(a, b, y));
}

/* The unit vector from a to b, or east if they are the same. */
static struct pzc_point direction(struct pzc_point a, struct pzc_point b) {
	const double length = pzc_distance(a, b);
	return length > 0 ? (struct pzc_point){(b.x - a.x) / length, (b.y - a.y) / length}
	                  : (struct pzc_point){1, 0};
}

/* A segment with a width, and a disc on each end whose radius is at most half of that. */
struct capsule {
	struct pzc_point a, b;
	double radius, caps[2];
};

/* It is all but convex, so it meets each row in one interval. */
static void add_capsule(struct pzc_scan *scan, struct capsule capsule, struct pzc_box window) {
	const struct pzc_point a = capsule.a, b = capsule.b, right = pzc_right_of(direction(a, b));
	const double radius = capsule.radius;
	const struct pzc_point corners[] = {pzc_ahead(a, right, radius), pzc_ahead(b, right, radius),
	                                    pzc_ahead(b, right, -radius), pzc_ahead(a, right, -radius)};
	const int end = first_square(fmax(a.y, b.y) + radius, window.y0, window.y1);
	for (int y = first_square(fmin(a.y, b.y) - radius, window.y0, window.y1); y < end; y++) {
		struct interval row = {INFINITY, -INFINITY};
		widen_by_disc(&row, a, capsule.caps[0], y + 0.5);
		widen_by_disc(&row, b, capsule.caps[1], y + 0.5);
		for (int i = 0; i < 4; i++)
			widen_by_side(&row, corners[i], corners[(i + 1) % 4], y + 0.5);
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
static void add_segment(struct pzc_scan *scan, struct capsule capsule, struct pzc_box window) {
	const struct pzc_point a = capsule.a, b = capsule.b;
	const double radius = capsule.radius, reach = radius + 1;
	if (misses(a.x, b.x, reach, window.x0, window.x1) ||
	    misses(a.y, b.y, reach, window.y0, window.y1))
		return;
	/* The slack keeps rounding from dropping the squares on both sides of a corner that a slanted
	 * line just touches. Upright and level lines get none, and so keep their exact width. */
	const double slack = 1e-6, half_diagonal = sqrt(0.5) + slack;
	const struct pzc_point along = direction(a, b);
	const double thinnest = (fabs(along.x) + fabs(along.y)) / 2 + slack * fabs(along.x * along.y);
	capsule.radius = fmax(radius, thinnest);
	add_capsule(scan, capsule, window);
	for (int end = 0; end < 2; end++)
		if (capsule.caps[end] > 0 && capsule.caps[end] < half_diagonal) {
			const struct pzc_point point = end ? b : a;
			add_capsule(scan, (struct capsule){point, point, half_diagonal, {half_diagonal}},
			            window);
		}
}

void pzc_scan_band(struct pzc_scan *scan, const struct pzc_shape *shape, double width,
                   struct pzc_box window) {
	const double radius = fmax(width / 2, 1e-9);
	scan->count = 0;
	PZC_EACH (path, shape)
		for (size_t i = path->count > 1; i < path->count; i++)
			add_segment(scan,
			            (struct capsule){
			                path->items[i - (i > 0)], path->items[i], radius, {radius, radius}},
			            window);
}

struct pzc_flanks pzc_ribbon_flanks(const struct pzc_ribbon *ribbon, struct pzc_point way) {
	const double cosine = fmax(fabs(way.x), fabs(way.y));
	const bool slants = pzc_slants(way);
	const double half = fmax(1, round(ribbon->width / cosine) + slants * ribbon->slack) / 2;
	const double left = ribbon->left > 0 ? fmax(1, round(ribbon->left / cosine)) + slants : 0,
	             right = ribbon->right > 0 ? fmax(1, round(ribbon->right / cosine)) + slants : 0;
	return (struct pzc_flanks){(half + left) * cosine, (half + right) * cosine};
}

static struct capsule stretch_of(const struct pzc_ribbon *ribbon, struct pzc_point a,
                                 struct pzc_point b) {
	/* A slanted edge through the very centres of squares would take them or not as rounding fell.
	 */
	const struct pzc_point way = direction(a, b), right = pzc_right_of(way),
	                       nudge = {0.001 * fabs(way.x * way.y), 0.0037 * fabs(way.x * way.y)};
	const struct pzc_flanks own = pzc_ribbon_flanks(ribbon, way),
	                        upright = pzc_ribbon_flanks(ribbon, (struct pzc_point){1, 0});
	const struct pzc_point shift = pzc_ahead(nudge, right, (own.right - own.left) / 2);
	const double radius = (own.left + own.right) / 2,
	             cap = fmin(radius, (upright.left + upright.right) / 2);
	return (struct capsule){pzc_ahead(a, shift, 1), pzc_ahead(b, shift, 1), radius, {cap, cap}};
}

void pzc_scan_ribbon(struct pzc_scan *scan, const struct pzc_shape *shape,
                     const struct pzc_ribbon *ribbon, struct pzc_box window) {
	const double reach = ribbon->width + ribbon->left + ribbon->right + 4;
	scan->count = 0;
	PZC_EACH (path, shape)
		for (size_t i = path->count > 1; i < path->count; i++) {
			const struct pzc_point a = path->items[i - (i > 0)], b = path->items[i];
			if (misses(a.x, b.x, reach, window.x0, window.x1) ||
			    misses(a.y, b.y, reach, window.y0, window.y1))
				continue;
			struct capsule stretch = stretch_of(ribbon, a, b);
			if (ribbon->cut[0] && path == shape->items && i == 1)
				stretch.caps[0] = 0;
			if (ribbon->cut[1] && path + 1 == shape->items + shape->count && i + 1 == path->count)
				stretch.caps[1] = 0;
			add_segment(scan, stretch, window);
		}
}

void pzc_scan_free(struct pzc_scan *scan) {
	free(scan->items);
	free(scan->crossings.items);
	*scan = (struct pzc_scan){0};
}
