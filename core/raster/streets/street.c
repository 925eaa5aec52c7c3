/* What follows from the painted ground itself: kerbs where a pavement meets a road, and railings
 * where a bridge meets water. Also the pieces that layout has placed. */
#include "raster/steps.h"

static uint8_t use_at(const struct pzc_cell *cell, struct pzc_square at) {
	return cell->uses[pzc_cell_slot(cell, at)];
}

/* A pzc_corner bit for each square of a block that is not road; 0 unless both are in it. */
static uint8_t kerb_at(const struct pzc_cell *cell, struct pzc_square corner) {
	unsigned raised = 0, bit = 1;
	bool pavement = false, road = false;
	PZC_EACH_SQUARE (at, pzc_block_at(corner)) {
		const uint8_t use = use_at(cell, at);
		const bool low = use == PZC_USE_ROAD || use == PZC_USE_BRIDGE;
		pavement |= use == PZC_USE_PAVEMENT;
		road |= low;
		raised |= low ? 0 : bit;
		bit <<= 1;
	}
	return pavement && road ? (uint8_t)raised : 0;
}

static void edge_square(struct pzc_cell *cell, const struct pzc_road_intent *road,
                        struct pzc_square at) {
	const uint8_t use = use_at(cell, at), kerb = road->kerb ? kerb_at(cell, at) : 0;
	if (kerb && use != PZC_USE_BUILDING && use != PZC_USE_WATER)
		pzc_cell_add(cell, at, 0,
		             (struct pzc_piece){.style = road->kerb, .kind = PZC_PIECE_KERB, .part = kerb});
	for (enum pzc_side side = PZC_NORTH; road->bridge && side <= PZC_WEST; side++) {
		const uint8_t other = use_at(cell, pzc_step(at, side));
		if ((use == PZC_USE_BRIDGE && other == PZC_USE_WATER) ||
		    (use == PZC_USE_WATER && other == PZC_USE_BRIDGE))
			pzc_cell_add(cell, at, 0,
			             (struct pzc_piece){.style = road->railing,
			                                .kind = PZC_PIECE_FENCE,
			                                .side = (uint8_t)side});
	}
}

void pzc_paint_street(struct pzc_cell *cell, const struct pzc_object *road) {
	enum { BOTH_SIDES = 3 }; /* the squares beside a road own some of its edges */
	const struct pzc_road_intent *intent = &road->intent.road;
	const bool kerbed = intent->kerb && (intent->pavement > 0 || intent->raised);
	if (intent->area || !(kerbed || (intent->bridge && intent->railing)))
		return;
	pzc_scan_band(&cell->scan, &road->shape, pzc_object_full_width(cell->world, road) + BOTH_SIDES,
	              cell->squares);
	PZC_EACH (span, &cell->scan)
		PZC_EACH_SQUARE (at, pzc_span_box(span))
			edge_square(cell, intent, at);
}

static void clear_square(struct pzc_cell *cell, struct pzc_square at) {
	if (pzc_box_holds(cell->painted, at) && use_at(cell, at) == PZC_USE_OPEN)
		cell->uses[pzc_cell_slot(cell, at)] = PZC_USE_CLEARED;
}

void pzc_paint_placed(struct pzc_cell *cell, const struct pzc_object *object) {
	PZC_EACH (placed, &object->pieces) {
		/* Nothing may grow where a gate swings. */
		const int clearing = placed->piece.kind == PZC_PIECE_GATE;
		if (placed->level == 0 || pzc_is_canopy(object))
			PZC_EACH_SQUARE (at, pzc_box_grown(pzc_box_of(placed->at), clearing))
				clear_square(cell, at);
		pzc_cell_add(cell, placed->at, placed->level, placed->piece);
	}
}
