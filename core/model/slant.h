/* Diagonals. Each step of one is a block of one or two squares, which it cuts from corner to
 * corner.
 */
#pragma once

#include "geo/shape.h"

enum pzc_slope { PZC_EVEN_SLOPE, PZC_WIDE_SLOPE, PZC_TALL_SLOPE, PZC_SLOPES };

/* One square of such a block. Of two, a kerb or a line counts the west or the north one first, and
 * a wedge the one that holds its corner. A wedge's `side` and the next anticlockwise meet there. */
enum pzc_stroke {
	PZC_EVEN_STROKE,
	PZC_WIDE_FIRST,
	PZC_WIDE_SECOND,
	PZC_TALL_FIRST,
	PZC_TALL_SECOND,
	PZC_STROKES,
};

/* Kerbs and lines run only from south-west to north-east. A kerb's part is its stroke, plus
 * PZC_STROKES if its raised side is the south-east; for a tip, its slope takes the stroke's place.
 *
 * A line's part is its stroke, or PZC_STROKES + its slope for a tip. The north-west one of a double
 * line has PZC_SECOND_LINE more. */
enum { PZC_SECOND_LINE = PZC_STROKES + PZC_SLOPES, PZC_LINE_PARTS = 2 * PZC_SECOND_LINE };

static inline struct pzc_square pzc_slope_size(enum pzc_slope slope) {
	return (struct pzc_square){1 + (slope == PZC_WIDE_SLOPE), 1 + (slope == PZC_TALL_SLOPE)};
}

static inline enum pzc_stroke pzc_first_stroke(enum pzc_slope slope) {
	return slope == PZC_EVEN_SLOPE ? PZC_EVEN_STROKE : 2 * slope - 1;
}

/* Where a stroke enters its square and leaves it, going north-east; from the square's corner. */
static inline void pzc_stroke_ends(enum pzc_stroke stroke, struct pzc_point ends[2]) {
	static const struct pzc_point all[PZC_STROKES][2] = {
	    {{0, 1}, {1, 0}},   {{0, 1}, {1, 0.5}}, {{0, 0.5}, {1, 0}},
	    {{0.5, 1}, {1, 0}}, {{0, 1}, {0.5, 0}},
	};
	ends[0] = all[stroke][0];
	ends[1] = all[stroke][1];
}
