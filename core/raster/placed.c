/* The pieces that layout has placed. */
#include "raster/steps.h"

static void clear_square(struct pzc_cell *cell, struct pzc_square at) {
	if (pzc_box_holds(cell->painted, at) && cell->uses[pzc_cell_slot(cell, at)] == PZC_USE_OPEN)
		cell->uses[pzc_cell_slot(cell, at)] = PZC_USE_CLEARED;
}

static void lay_ground(struct pzc_cell *cell, size_t slot, const struct pzc_piece *piece) {
	static const uint8_t heights[PZC_GROUND_DROPPED] = {[PZC_GROUND_PAVEMENT] = PZC_RAISED,
	                                                    [PZC_GROUND_CARRIAGEWAY] = PZC_CARRIAGEWAY,
	                                                    [PZC_GROUND_ISLAND] = PZC_RAISED};
	const enum pzc_height was = pzc_cell_height(cell, slot);
	if (piece->part == PZC_GROUND_DROPPED) {
		cell->heights[slot] = was == PZC_RAISED ? PZC_DROPPED : (uint8_t)was;
		return;
	}
	if (cell->uses[slot] == PZC_USE_BUILDING ||
	    (piece->part == PZC_GROUND_PATH && cell->uses[slot] > PZC_USE_CLEARED) ||
	    ((piece->part == PZC_GROUND_PAVEMENT || piece->part == PZC_GROUND_DECK) &&
	     was != PZC_LEVEL_GROUND))
		return;
	cell->ground[slot] = piece->style;
	cell->kerbs[slot] = piece->trim;
	cell->heights[slot] = heights[piece->part];
	cell->uses[slot] = heights[piece->part] == PZC_RAISED ? PZC_USE_PAVEMENT : PZC_USE_ROAD;
}

/* Nothing may grow where a gate swings, or up through a roof or a deck. */
static void prepare_ground(struct pzc_cell *cell, const struct pzc_object *object,
                           const struct pzc_placed *placed) {
	const enum pzc_piece_kind kind = placed->piece.kind;
	if (placed->level == 0 || kind == PZC_PIECE_FLOOR)
		PZC_EACH_SQUARE (
		    at, pzc_box_grown(pzc_box_of(placed->at),
		                      kind == PZC_PIECE_GATE || object->intent.layer == PZC_OVERPASS))
			clear_square(cell, at);
	if (!pzc_box_holds(cell->painted, placed->at))
		return;
	const size_t slot = pzc_cell_slot(cell, placed->at);
	if (kind == PZC_PIECE_GROUND) {
		lay_ground(cell, slot, &placed->piece);
	} else if (kind == PZC_PIECE_RAMP && pzc_way_of(object)) {
		cell->ground[slot] = object->intent.road.surface;
		cell->uses[slot] = PZC_USE_BRIDGE;
		cell->heights[slot] = PZC_LEVEL_GROUND;
	}
}

void pzc_paint_placed(struct pzc_cell *cell, const struct pzc_object *object) {
	PZC_EACH (placed, &object->pieces) {
		prepare_ground(cell, object, placed);
		if (placed->piece.kind != PZC_PIECE_GROUND)
			pzc_cell_add(cell, placed->at, placed->level, placed->piece);
	}
}
