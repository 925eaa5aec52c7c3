/* Points, lines and areas on a plane. The same types hold degrees (x longitude, y latitude) and
 * tile space (x east, y south). */
#pragma once

#include "base/memory.h"
#include "geo/grid.h"

#include <math.h>

#define PZC_PI 3.14159265358979323846

struct pzc_point {
	double x, y;
};

struct pzc_extent {
	struct pzc_point least, most;
};

/* A run of points. An area's rings repeat their first point last, and a hole follows its outline.
 */
struct pzc_path {
	struct pzc_point *items;
	size_t count;
	bool hole;
};

enum pzc_shape_type { PZC_SHAPE_NONE, PZC_SHAPE_POINT, PZC_SHAPE_LINE, PZC_SHAPE_AREA };

struct pzc_shape {
	enum pzc_shape_type type;
	struct pzc_path *items;
	size_t count;
};

static inline bool pzc_same_point(struct pzc_point a, struct pzc_point b) {
	return a.x == b.x && a.y == b.y;
}

static inline struct pzc_point pzc_square_centre(struct pzc_square at) {
	return (struct pzc_point){at.x + 0.5, at.y + 0.5};
}

static inline struct pzc_point pzc_between(struct pzc_point a, struct pzc_point b, double share) {
	return (struct pzc_point){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

/* Twice the signed area of a triangle; its sign tells which side of a-b `point` lies on. */
static inline double pzc_cross(struct pzc_point a, struct pzc_point b, struct pzc_point point) {
	return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

/* Orders points for qsort, by x and then y. */
int pzc_compare_points(const void *first, const void *second);

static inline double pzc_distance(struct pzc_point a, struct pzc_point b) {
	return sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

struct pzc_point pzc_rotated(struct pzc_point point, double radians);
static inline struct pzc_point pzc_nearest_on_segment(struct pzc_point a, struct pzc_point b,
                                                      struct pzc_point point) {
	const double dx = b.x - a.x, dy = b.y - a.y;
	const double along = (point.x - a.x) * dx + (point.y - a.y) * dy, full = dx * dx + dy * dy;
	if (along <= 0)
		return a;
	return along >= full ? b : pzc_between(a, b, along / full);
}

/* The square under a point. Points beyond any map are pulled in, so that arithmetic stays in range.
 */
struct pzc_square pzc_square_at(struct pzc_point point);

/* An extent round nothing, to be widened. */
struct pzc_extent pzc_extent_none(void);
bool pzc_extent_empty(struct pzc_extent extent);
void pzc_extent_add(struct pzc_extent *extent, struct pzc_point point);
void pzc_extent_merge(struct pzc_extent *extent, struct pzc_extent other);
struct pzc_extent pzc_extent_overlap(struct pzc_extent a, struct pzc_extent b);
struct pzc_point pzc_extent_centre(struct pzc_extent extent);

static inline struct pzc_extent pzc_extent_grown(struct pzc_extent extent, double margin) {
	return (struct pzc_extent){{extent.least.x - margin, extent.least.y - margin},
	                           {extent.most.x + margin, extent.most.y + margin}};
}

/* Corners 0 to 3 go round the extent, and 4 is the first again. */
struct pzc_point pzc_extent_corner(struct pzc_extent extent, int which);

/* Every square that the extent touches. */
struct pzc_box pzc_extent_box(struct pzc_extent extent);
struct pzc_extent pzc_box_extent(struct pzc_box box);

/* Shortens a segment to its part inside the extent; false if there is none. */
bool pzc_clip_segment(struct pzc_extent extent, struct pzc_point *a, struct pzc_point *b);

bool pzc_path_closed(const struct pzc_path *path);

/* Evenly spaced points along a path, starting with its first. Set the first two members. */
struct pzc_stride {
	const struct pzc_path *path;
	double spacing;
	size_t segment;
	double along; /* the next point's distance from the start of the segment */
};

bool pzc_stride_next(struct pzc_stride *stride, struct pzc_point *point);

/* Positive if the ring turns from +x towards +y. */
double pzc_ring_area(const struct pzc_path *ring);

/* Whether it has an inside: an area, or a line whose every part is closed. */
bool pzc_shape_closed(const struct pzc_shape *shape);
double pzc_shape_area(const struct pzc_shape *shape);
double pzc_shape_length(const struct pzc_shape *shape);
struct pzc_extent pzc_shape_extent(const struct pzc_shape *shape);
bool pzc_shape_holds(const struct pzc_shape *shape, struct pzc_point point);

/* Whether `inner` lies in `outer`, give or take a slightly misplaced wall. */
bool pzc_shape_contains(const struct pzc_shape *outer, const struct pzc_shape *inner);

/* The spot on a shape's lines or points that is nearest to a point, even one inside it. */
struct pzc_nearest {
	double distance;
	struct pzc_point point;
	const struct pzc_path *path;
	const struct pzc_point *from, *to; /* the segment it lies on */
};

struct pzc_nearest pzc_shape_nearest(const struct pzc_shape *shape, struct pzc_point point);

/* The sine of the angle between the segments that two spots lie on, without its sign. */
double pzc_sine_between(const struct pzc_nearest *a, const struct pzc_nearest *b);

/* The side of the grid that comes nearest to the way from one point to another. */
enum pzc_side pzc_side_towards(struct pzc_point from, struct pzc_point to);

/* The least distance from a corner of either shape to a line of the other. */
double pzc_shape_gap(const struct pzc_shape *a, const struct pzc_shape *b);

/* The extent of the part within `window`; with `filled`, a closed shape's inside counts. */
struct pzc_extent pzc_shape_extent_within(const struct pzc_shape *shape, struct pzc_extent window,
                                          bool filled);

/* The direction that the edges share, modulo a quarter turn: radians within ±π/4. */
double pzc_shape_angle(const struct pzc_shape *shape);

/* The outline that starts at part `first`, with its holes. It shares the shape's memory. */
struct pzc_shape pzc_shape_polygon(const struct pzc_shape *shape, size_t first);
struct pzc_shape pzc_shape_copy(struct pzc_arena *arena, const struct pzc_shape *shape);
