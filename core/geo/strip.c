#include "geo/strip.h"

struct pzc_point pzc_side_point(struct pzc_box box, enum pzc_side side, double along,
                                double inward) {
	if (pzc_side_along_x(side))
		return (struct pzc_point){box.x0 + along,
		                          side == PZC_NORTH ? box.y0 + inward : box.y1 - inward};
	return (struct pzc_point){side == PZC_WEST ? box.x0 + inward : box.x1 - inward, box.y0 + along};
}

struct pzc_extent pzc_side_strip(struct pzc_box box, enum pzc_side side, struct pzc_strip strip) {
	struct pzc_extent extent = pzc_extent_none();
	pzc_extent_add(&extent, pzc_side_point(box, side, strip.start, strip.outer));
	pzc_extent_add(&extent, pzc_side_point(box, side, strip.end, strip.inner));
	return extent;
}
