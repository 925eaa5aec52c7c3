#include "raster/steps.h"

static bool takes_place_of(const struct pzc_piece *earlier, const struct pzc_piece *piece) {
	const enum pzc_piece_stacking stacking = pzc_piece_kinds[piece->kind].stacking;
	return earlier->kind == piece->kind && earlier->side == piece->side &&
	       (stacking == PZC_FIRST_STAYS ||
	        (stacking == PZC_EACH_STYLE && earlier->style == piece->style));
}

bool pzc_cell_add(struct pzc_cell *cell, struct pzc_square at, int level, struct pzc_piece piece) {
	if (!piece.style || !pzc_box_holds(cell->squares, at) || level > PZC_HIGHEST_LEVEL)
		return false;
	uint32_t **firsts = &cell->firsts[level - PZC_LOWEST_LEVEL];
	if (!*firsts)
		*firsts = pzc_alloc(PZC_CELL_SQUARES, sizeof **firsts);
	pzc_list_reserve(&cell->pieces, cell->pieces.count + 1);
	uint32_t *link = &(*firsts)[pzc_box_slot(cell->squares, at)];
	const int depth = pzc_piece_depth(&piece);
	for (; *link && pzc_piece_depth(&cell->pieces.items[*link]) <= depth;
	     link = &cell->pieces.items[*link].next)
		if (takes_place_of(&cell->pieces.items[*link], &piece))
			return false;
	cell->pieces.items[cell->pieces.count] = piece;
	cell->pieces.items[cell->pieces.count].next = *link;
	*link = (uint32_t)cell->pieces.count++;
	cell->blocks[level - PZC_LOWEST_LEVEL][(at.y - cell->squares.y0) / PZC_PIECE_BLOCK] |=
	    1U << (at.x - cell->squares.x0) / PZC_PIECE_BLOCK;
	cell->lowest = pzc_min(cell->lowest, level);
	cell->highest = pzc_max(cell->highest, level);
	return true;
}

void pzc_cell_add_on_edge(struct pzc_cell *cell, struct pzc_edge edge, int level,
                          struct pzc_piece piece) {
	edge = pzc_edge_owned(edge);
	piece.side = (uint8_t)edge.side;
	pzc_cell_add(cell, edge.at, level, piece);
}

void pzc_cell_add_item(struct pzc_cell *cell, const struct pzc_item *item) {
	struct pzc_piece piece = pzc_item_piece(item);
	const struct pzc_box box = pzc_item_box(item);
	PZC_EACH_SQUARE (at, box) {
		pzc_cell_add(cell, at, item->level, piece);
		piece.part++;
	}
}

void pzc_paint_each(struct pzc_cell *cell, enum pzc_layer layer,
                    void (*paint)(struct pzc_cell *, const struct pzc_object *)) {
	PZC_EACH (index, &cell->objects)
		if (pzc_cell_object(cell, *index)->intent.layer == layer)
			paint(cell, pzc_cell_object(cell, *index));
}
