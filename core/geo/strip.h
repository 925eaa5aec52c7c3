/* Places within a box, measured from one of its sides. */
#pragma once

#include "geo/grid.h"
#include "geo/shape.h"

/* The point `along` a side of a box from its north or west end, and `inward` from that side. */
struct pzc_point pzc_side_point(struct pzc_box box, enum pzc_side side, double along,
                                double inward);

/* A rectangle in those same terms, so that one description serves for all four sides. */
struct pzc_strip {
	double start, end;
	double outer, inner;
};

struct pzc_extent pzc_side_strip(struct pzc_box box, enum pzc_side side, struct pzc_strip strip);

static inline bool pzc_side_along_x(enum pzc_side side) {
	return side == PZC_NORTH || side == PZC_SOUTH;
}
