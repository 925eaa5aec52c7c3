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

void pzc_scan_free(struct pzc_scan *scan);

static inline struct pzc_box pzc_span_box(const struct pzc_span *span) {
	return (struct pzc_box){span->x0, span->y, span->x1, span->y + 1};
}
