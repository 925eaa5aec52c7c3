/* Shapes in tile space as runs of squares. A square belongs to a shape if its centre does. The
 * answer for a square never depends on the window it is asked through, so there are no seams. */
#pragma once

#include "geo/shape.h"

/* Squares x0 up to, but not including, x1 on row y. */
struct pzc_span {
	int y, x0, x1;
};

/* Reusable scratch memory, with the last result in `items`. All zeroes is ready for use. */
struct pzc_scan {
	struct pzc_span *items;
	size_t count, capacity;
	PZC_LIST(struct pzc_crossing) crossings;
};

/* The inside of a closed shape. Outlines may overlap or cross themselves. */
void pzc_scan_area(struct pzc_scan *scan, const struct pzc_shape *shape, struct pzc_box window);

/* A band along every line, with round ends, or a disc round a point. However thin, it can be walked
 * without a diagonal step. Its spans may overlap. */
void pzc_scan_band(struct pzc_scan *scan, const struct pzc_shape *shape, double width,
                   struct pzc_box window);

/* A band that is a whole number of squares thick in each row or column that crosses it, so that its
 * two edges step together. */
struct pzc_ribbon {
	double width;
	double left, right; /* of a strip beside it, or 0; one that slants is a square thicker */
	int slack;          /* squares by which its middle is thicker where it slants */
	bool cut[2];        /* whether it starts, and ends, without a round cap */
};

/* How far its edges lie from its line. */
struct pzc_flanks {
	double left, right;
};

/* `way` is a unit vector. */
struct pzc_flanks pzc_ribbon_flanks(const struct pzc_ribbon *ribbon, struct pzc_point way);
void pzc_scan_ribbon(struct pzc_scan *scan, const struct pzc_shape *shape,
                     const struct pzc_ribbon *ribbon, struct pzc_box window);

/* Whether a line steps aside so often that it counts as a diagonal. */
static inline bool pzc_slants(struct pzc_point way) {
	return fmin(fabs(way.x), fabs(way.y)) > 0.3 * fmax(fabs(way.x), fabs(way.y));
}

void pzc_scan_free(struct pzc_scan *scan);

static inline struct pzc_box pzc_span_box(const struct pzc_span *span) {
	return (struct pzc_box){span->x0, span->y, span->x1, span->y + 1};
}
