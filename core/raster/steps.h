/* The steps that paint one cell, and what they share. */
#pragma once

#include "raster/cell.h"

#define PZC_FILL(cell, layer, span, value)                                               \
	for (size_t slot_ = pzc_cell_slot(cell, (struct pzc_square){(span)->x0, (span)->y}), \
	            end_ = slot_ + (size_t)((span)->x1 - (span)->x0);                        \
	     slot_ < end_; slot_++)                                                          \
	(cell)->layer[slot_] = (value)

/* Ignores a piece outside the cell, or one that cannot stack on an earlier one. */
void pzc_cell_add(struct pzc_cell *cell, struct pzc_square at, int level, struct pzc_piece piece);

void pzc_cell_add_on_edge(struct pzc_cell *cell, struct pzc_edge edge, int level,
                          struct pzc_piece piece);
void pzc_cell_add_item(struct pzc_cell *cell, const struct pzc_item *item);

/* Takes a step for each of the cell's objects in one layer. */
void pzc_paint_each(struct pzc_cell *cell, enum pzc_layer layer,
                    void (*paint)(struct pzc_cell *, const struct pzc_object *));

/* The steps, in their order. */
void pzc_paint_ground(struct pzc_cell *cell);
void pzc_paint_roads(struct pzc_cell *cell);
void pzc_paint_building(struct pzc_cell *cell, const struct pzc_object *building);
void pzc_paint_placed(struct pzc_cell *cell, const struct pzc_object *object);
void pzc_paint_edges(struct pzc_cell *cell);
void pzc_paint_plants(struct pzc_cell *cell);
void pzc_paint_put(struct pzc_cell *cell, const struct pzc_object *put);
