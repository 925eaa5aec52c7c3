#include "geo/shape.h"

#include <math.h>

int pzc_compare_points(const void *first, const void *second) {
	const struct pzc_point *a = first, *b = second;
	return a->x != b->x ? PZC_ORDER(a->x, b->x) : PZC_ORDER(a->y, b->y);
}

struct pzc_point pzc_rotated(struct pzc_point point, double radians) {
	const double c = cos(radians), s = sin(radians);
	return (struct pzc_point){point.x * c - point.y * s, point.x * s + point.y * c};
}

static int whole_tiles(double value) {
	const double far = 1e8;
	return (int)floor(value < -far ? -far : value > far ? far : value);
}

struct pzc_square pzc_square_at(struct pzc_point point) {
	return (struct pzc_square){whole_tiles(point.x), whole_tiles(point.y)};
}

struct pzc_extent pzc_extent_none(void) {
	return (struct pzc_extent){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
}

bool pzc_extent_empty(struct pzc_extent extent) {
	return extent.least.x > extent.most.x || extent.least.y > extent.most.y;
}

void pzc_extent_add(struct pzc_extent *extent, struct pzc_point point) {
	extent->least.x = point.x < extent->least.x ? point.x : extent->least.x;
	extent->least.y = point.y < extent->least.y ? point.y : extent->least.y;
	extent->most.x = point.x > extent->most.x ? point.x : extent->most.x;
	extent->most.y = point.y > extent->most.y ? point.y : extent->most.y;
}

void pzc_extent_merge(struct pzc_extent *extent, struct pzc_extent other) {
	if (pzc_extent_empty(other))
		return;
	pzc_extent_add(extent, other.least);
	pzc_extent_add(extent, other.most);
}

struct pzc_extent pzc_extent_overlap(struct pzc_extent a, struct pzc_extent b) {
	return (struct pzc_extent){{fmax(a.least.x, b.least.x), fmax(a.least.y, b.least.y)},
	                           {fmin(a.most.x, b.most.x), fmin(a.most.y, b.most.y)}};
}

struct pzc_point pzc_extent_centre(struct pzc_extent extent) {
	return (struct pzc_point){(extent.least.x + extent.most.x) / 2,
	                          (extent.least.y + extent.most.y) / 2};
}

struct pzc_point pzc_extent_corner(struct pzc_extent extent, int which) {
	return (struct pzc_point){which == 1 || which == 2 ? extent.most.x : extent.least.x,
	                          which == 2 || which == 3 ? extent.most.y : extent.least.y};
}

struct pzc_box pzc_extent_box(struct pzc_extent extent) {
	if (pzc_extent_empty(extent))
		return (struct pzc_box){0};
	const struct pzc_square first = pzc_square_at(extent.least), last = pzc_square_at(extent.most);
	return (struct pzc_box){first.x, first.y, last.x + 1, last.y + 1};
}

struct pzc_extent pzc_box_extent(struct pzc_box box) {
	return (struct pzc_extent){{box.x0, box.y0}, {box.x1, box.y1}};
}

/* One axis of Liang and Barsky's clipping: narrows the share of the segment that is inside. */
static bool clip_axis(double from, double to, double least, double most, double share[2]) {
	if (from == to)
		return from >= least && from <= most;
	const double first = (least - from) / (to - from), second = (most - from) / (to - from);
	share[0] = fmax(share[0], fmin(first, second));
	share[1] = fmin(share[1], fmax(first, second));
	return share[0] <= share[1];
}

bool pzc_clip_segment(struct pzc_extent extent, struct pzc_point *a, struct pzc_point *b) {
	const struct pzc_point from = *a, to = *b;
	double share[2] = {0, 1};
	if (!clip_axis(from.x, to.x, extent.least.x, extent.most.x, share) ||
	    !clip_axis(from.y, to.y, extent.least.y, extent.most.y, share))
		return false;
	if (share[0] > 0)
		*a = pzc_between(from, to, share[0]);
	if (share[1] < 1)
		*b = pzc_between(from, to, share[1]);
	return true;
}

bool pzc_path_closed(const struct pzc_path *path) {
	return path->count >= 4 && pzc_same_point(path->items[0], path->items[path->count - 1]);
}

bool pzc_stride_next(struct pzc_stride *stride, struct pzc_point *point) {
	for (const size_t count = stride->path->count; stride->segment < count; stride->segment++) {
		const struct pzc_point from = stride->path->items[stride->segment];
		const struct pzc_point to =
		    stride->path->items[stride->segment + (stride->segment + 1 < count)];
		const double length = pzc_distance(from, to);
		if (stride->along <= length) {
			*point = pzc_between(from, to, length > 0 ? stride->along / length : 0);
			stride->along += stride->spacing;
			return true;
		}
		stride->along -= length;
	}
	return false;
}

double pzc_ring_area(const struct pzc_path *ring) {
	double twice = 0;
	for (size_t i = 2; i < ring->count; i++)
		twice += pzc_cross(ring->items[0], ring->items[i - 1], ring->items[i]);
	return twice / 2;
}

static bool ring_holds(const struct pzc_path *ring, struct pzc_point point) {
	bool inside = false;
	for (size_t i = 1; i < ring->count; i++) {
		const struct pzc_point a = ring->items[i - 1], b = ring->items[i];
		if ((a.y > point.y) != (b.y > point.y) && (pzc_cross(a, b, point) > 0) == (b.y > a.y))
			inside = !inside;
	}
	return inside;
}

bool pzc_shape_closed(const struct pzc_shape *shape) {
	PZC_EACH (path, shape)
		if (!pzc_path_closed(path))
			return false;
	return shape->count > 0;
}

double pzc_shape_area(const struct pzc_shape *shape) {
	double area = 0;
	if (pzc_shape_closed(shape))
		PZC_EACH (ring, shape)
			area += fabs(pzc_ring_area(ring)) * (ring->hole ? -1 : 1);
	return fmax(area, 0);
}

double pzc_shape_length(const struct pzc_shape *shape) {
	double length = 0;
	PZC_EACH (path, shape)
		for (size_t i = 1; i < path->count; i++)
			length += pzc_distance(path->items[i - 1], path->items[i]);
	return length;
}

struct pzc_extent pzc_shape_extent(const struct pzc_shape *shape) {
	struct pzc_extent extent = pzc_extent_none();
	PZC_EACH (path, shape)
		PZC_EACH (point, path)
			pzc_extent_add(&extent, *point);
	return extent;
}

bool pzc_shape_holds(const struct pzc_shape *shape, struct pzc_point point) {
	int depth = 0;
	if (pzc_shape_closed(shape))
		PZC_EACH (ring, shape)
			if (ring_holds(ring, point))
				depth += ring->hole ? -1 : 1;
	return depth > 0;
}

bool pzc_shape_contains(const struct pzc_shape *outer, const struct pzc_shape *inner) {
	const struct pzc_point centre = pzc_extent_centre(pzc_shape_extent(inner));
	PZC_EACH (path, inner)
		PZC_EACH (point, path)
			if (!pzc_shape_holds(outer, pzc_between(*point, centre, 0.2)))
				return false;
	return inner->count > 0;
}

struct pzc_nearest pzc_shape_nearest(const struct pzc_shape *shape, struct pzc_point point) {
	struct pzc_nearest best = {.distance = INFINITY};
	PZC_EACH (path, shape)
		for (size_t i = path->count > 1; i < path->count; i++) {
			const struct pzc_point *from = &path->items[i ? i - 1 : 0], *to = &path->items[i];
			const struct pzc_point spot = pzc_nearest_on_segment(*from, *to, point);
			const double distance = pzc_distance(point, spot);
			if (distance < best.distance)
				best = (struct pzc_nearest){distance, spot, path, from, to};
		}
	return best;
}

double pzc_sine_between(const struct pzc_nearest *a, const struct pzc_nearest *b) {
	const struct pzc_point u = {a->to->x - a->from->x, a->to->y - a->from->y};
	const struct pzc_point v = {b->to->x - b->from->x, b->to->y - b->from->y}, origin = {0, 0};
	return fabs(pzc_cross(origin, u, v)) /
	       fmax(pzc_distance(origin, u) * pzc_distance(origin, v), 1e-9);
}

enum pzc_side pzc_side_towards(struct pzc_point from, struct pzc_point to) {
	if (fabs(to.x - from.x) > fabs(to.y - from.y))
		return to.x > from.x ? PZC_EAST : PZC_WEST;
	return to.y > from.y ? PZC_SOUTH : PZC_NORTH;
}

static double corner_gap(const struct pzc_shape *corners, const struct pzc_shape *lines) {
	double least = INFINITY;
	PZC_EACH (path, corners)
		PZC_EACH (point, path)
			least = fmin(least, pzc_shape_nearest(lines, *point).distance);
	return least;
}

double pzc_shape_gap(const struct pzc_shape *a, const struct pzc_shape *b) {
	return fmin(corner_gap(a, b), corner_gap(b, a));
}

struct pzc_extent pzc_shape_extent_within(const struct pzc_shape *shape, struct pzc_extent window,
                                          bool filled) {
	struct pzc_extent inside = pzc_extent_none();
	PZC_EACH (path, shape)
		for (size_t i = 0; i < path->count; i++) {
			struct pzc_point a = path->items[i ? i - 1 : 0], b = path->items[i];
			if (pzc_clip_segment(window, &a, &b)) {
				pzc_extent_add(&inside, a);
				pzc_extent_add(&inside, b);
			}
		}
	for (int i = 0; filled && i < 4; i++) {
		const struct pzc_point corner = pzc_extent_corner(window, i);
		if (pzc_shape_holds(shape, corner))
			pzc_extent_add(&inside, corner);
	}
	return inside;
}

double pzc_shape_angle(const struct pzc_shape *shape) {
	/* Times four, directions a quarter turn apart coincide and can be averaged. Long walls count
	 * more than in proportion, so that a chamfer does not tilt the whole. */
	struct pzc_point sum = {0, 0};
	PZC_EACH (path, shape)
		for (size_t i = 1; i < path->count; i++) {
			const struct pzc_point a = path->items[i - 1], b = path->items[i];
			const double angle = 4 * atan2(b.y - a.y, b.x - a.x), length = pzc_distance(a, b);
			sum.x += length * length * cos(angle);
			sum.y += length * length * sin(angle);
		}
	return atan2(sum.y, sum.x) / 4;
}

struct pzc_shape pzc_shape_polygon(const struct pzc_shape *shape, size_t first) {
	size_t end = first + 1;
	while (end < shape->count && shape->items[end].hole)
		end++;
	return (struct pzc_shape){shape->type, shape->items + first, end - first};
}

struct pzc_shape pzc_shape_copy(struct pzc_arena *arena, const struct pzc_shape *shape) {
	struct pzc_shape copy = {shape->type, pzc_arena_keep(arena, shape), shape->count};
	PZC_EACH (path, &copy)
		path->items = pzc_arena_keep(arena, path);
	return copy;
}
