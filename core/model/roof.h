/* Pitched roofs. Every corner of the grid gets a whole height in steps, and each square takes the
 * piece that fits its four corners. A slope climbs one step a square, and six steps make a storey.
 */
#pragma once

#include "geo/mask.h"

enum { PZC_ROOF_STEPS = 6 };

struct pzc_roof {
	struct pzc_box corners; /* the footprint's box, with one more row and column */
	uint8_t *heights;       /* NULL for a flat roof */
};

/* Slopes, hips (outer) and valleys (inner) are named for their low side. */
enum pzc_roof_form {
	PZC_SLOPE_N,
	PZC_SLOPE_W,
	PZC_SLOPE_S,
	PZC_SLOPE_E,
	PZC_OUTER_NW,
	PZC_OUTER_NE,
	PZC_OUTER_SW,
	PZC_OUTER_SE,
	PZC_INNER_NW,
	PZC_INNER_NE,
	PZC_INNER_SW,
	PZC_INNER_SE,
	PZC_RIDGE_X,
	PZC_RIDGE_Y,
	PZC_APEX,
	PZC_ROOF_LEVEL,  /* flat, at a whole number of storeys */
	PZC_ROOF_BROKEN, /* no piece fits */
};

struct pzc_roof_piece {
	enum pzc_roof_form form;
	int height; /* of its lowest corner */
};

/* The wall between an outer edge and the roof above it. Rising is towards the south or the east. */
enum pzc_gable_form { PZC_GABLE_RISE, PZC_GABLE_FALL, PZC_GABLE_PEAK, PZC_GABLE_NONE };

struct pzc_gable {
	enum pzc_gable_form form;
	int height; /* of its lower end */
};

static inline uint8_t *pzc_roof_corner(const struct pzc_roof *roof, int x, int y) {
	return &roof->heights[pzc_box_slot(roof->corners, (struct pzc_square){x, y})];
}

struct pzc_plan;

/* The squares within a box that a plan's roof covers: its footprint, less any part whose rooms end
 * below the top storey. Those get a flat roof. */
struct pzc_mask pzc_roof_cover(struct pzc_arena *arena, const struct pzc_plan *plan,
                               struct pzc_box box);

struct pzc_roof_piece pzc_roof_piece_at(const struct pzc_roof *roof,
                                        const struct pzc_mask *footprint, struct pzc_square at);

/* `edge` is an outer side of a square of the footprint. */
struct pzc_gable pzc_roof_gable_at(const struct pzc_roof *roof, const struct pzc_mask *footprint,
                                   struct pzc_edge edge);
