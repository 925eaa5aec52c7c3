/* Points as vectors. Nothing here calls for a sine or an arc tangent, whose last bits differ from
 * one C library to the next. */
#pragma once

#include "geo/shape.h"

static inline struct pzc_point pzc_minus(struct pzc_point a, struct pzc_point b) {
	return (struct pzc_point){a.x - b.x, a.y - b.y};
}

/* Where `times` steps of `way` lead from a point. */
static inline struct pzc_point pzc_ahead(struct pzc_point from, struct pzc_point way,
                                         double times) {
	return (struct pzc_point){from.x + way.x * times, from.y + way.y * times};
}

static inline double pzc_dot(struct pzc_point a, struct pzc_point b) {
	return a.x * b.x + a.y * b.y;
}

/* For unit vectors, the sine of the turn from `a` to `b`; positive from +x towards +y. */
static inline double pzc_wedge(struct pzc_point a, struct pzc_point b) {
	return a.x * b.y - a.y * b.x;
}

/* A quarter turn from +x towards +y: on the map, to the right of someone who walks that way. */
static inline struct pzc_point pzc_right_of(struct pzc_point way) {
	return (struct pzc_point){-way.y, way.x};
}

/* The same direction with a length of one. A vector of no length stays as it is. */
static inline struct pzc_point pzc_unit(struct pzc_point way) {
	const double length = sqrt(pzc_dot(way, way));
	return length > 0 ? (struct pzc_point){way.x / length, way.y / length} : way;
}

static inline struct pzc_point pzc_way_from(struct pzc_point from, struct pzc_point to) {
	return pzc_unit(pzc_minus(to, from));
}

/* Whether each segment has the other's ends strictly on its two sides. */
static inline bool pzc_segments_cross(struct pzc_point a, struct pzc_point b, struct pzc_point c,
                                      struct pzc_point d) {
	return pzc_cross(a, b, c) * pzc_cross(a, b, d) < 0 &&
	       pzc_cross(c, d, a) * pzc_cross(c, d, b) < 0;
}
