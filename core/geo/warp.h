/* A gentle deformation of tile space, given by lines that have moved. A point on such a line moves
 * exactly with it, and any other by a weighted mean of the moves near it, which fades to nothing
 * far from every line. So no point moves further than the lines do. */
#pragma once

#include "geo/index.h"
#include "geo/vector.h"

#include <stdint.h>

struct pzc_knot {
	struct pzc_point from, to;
};

/* A straight piece of line between two knots. */
struct pzc_link {
	uint32_t ends[2];
	double reach; /* how far from it anything is still carried along */
};

struct pzc_warp {
	double reach;                    /* the longest that a link may have */
	double longest;                  /* of the links' moves, as they were when they were made */
	PZC_LIST(struct pzc_knot) knots; /* where they move to may be changed at any time */
	PZC_LIST(struct pzc_link) links;
	struct pzc_index long_links, short_links; /* by their reach */
};

/* Where ways are straightened: far enough past the map that none from outside is moved onto it. */
static inline struct pzc_box pzc_warp_area(struct pzc_box map) {
	return pzc_box_grown(map, 72);
}

/* Links that lie outside `area` have no effect. */
void pzc_warp_init(struct pzc_warp *warp, struct pzc_box area, double reach);
void pzc_warp_link(struct pzc_warp *warp, struct pzc_link link);
void pzc_warp_free(struct pzc_warp *warp);

/* The spot on a link that is nearest to some point, before either moves. */
struct pzc_foot {
	const struct pzc_link *link;
	struct pzc_knot spot;
	double share; /* from 0 at the link's first end to 1 at its second */
	double distance;
};

/* Room for the work of moving points, which belongs to one thread. All zeroes is ready for use. */
struct pzc_feet {
	struct pzc_foot *items; /* on each link that reached the last point */
	size_t count, capacity;
	struct pzc_found found;
};

void pzc_feet_free(struct pzc_feet *feet);

struct pzc_point pzc_warp_point(const struct pzc_warp *warp, struct pzc_point point,
                                struct pzc_feet *feet);

/* The point that moves to `moved`, to within a thousandth of a tile unless the warp folds there. */
struct pzc_point pzc_warp_back(const struct pzc_warp *warp, struct pzc_point moved,
                               struct pzc_feet *feet);

/* A moved copy, with more points wherever a straight side comes out bent. */
struct pzc_shape pzc_warp_shape(const struct pzc_warp *warp, struct pzc_arena *arena,
                                const struct pzc_shape *shape, struct pzc_feet *feet);

static inline struct pzc_point pzc_knot_shift(struct pzc_knot knot) {
	return pzc_minus(knot.to, knot.from);
}

static inline struct pzc_knot pzc_knot_between(struct pzc_knot a, struct pzc_knot b, double share) {
	return share >= 1 ? b
	                  : (struct pzc_knot){pzc_between(a.from, b.from, share),
	                                      pzc_between(a.to, b.to, share)};
}

/* How far along the segment from `a` to `b` its nearest spot to a point lies, from 0 to 1. */
static inline double pzc_share_along(struct pzc_point a, struct pzc_point b,
                                     struct pzc_point point) {
	const struct pzc_point way = pzc_minus(b, a);
	const double along = pzc_dot(pzc_minus(point, a), way), full = pzc_dot(way, way);
	return along <= 0 ? 0 : along >= full ? 1 : along / full;
}
