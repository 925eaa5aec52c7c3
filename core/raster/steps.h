/* The steps that paint one cell, and what they share. */
#pragma once

#include "raster/cell.h"

#define PZC_FILL(cell, layer, span, value)                                               \
	for (size_t slot_ = pzc_cell_slot(cell, (struct pzc_square){(span)->x0, (span)->y}), \
	            end_ = slot_ + (size_t)((span)->x1 - (span)->x0);                        \
	     slot_ < end_; slot_++)                                                          \
	(cell)->layer[slot_] = (value)

/* False for a piece outside the cell, or one that cannot stack on an earlier one. */
bool pzc_cell_add(struct pzc_cell *cell, struct pzc_square at, int level, struct pzc_piece piece);

void pzc_cell_add_on_edge(struct pzc_cell *cell, struct pzc_edge edge, int level,
                          struct pzc_piece piece);
void pzc_cell_add_item(struct pzc_cell *cell, const struct pzc_item *item);

/* Adds a piece in each wear style of a place that falls on its square. True if any does, even
 * outside the cell. */
bool pzc_add_wear(struct pzc_cell *cell, enum pzc_wear_place place, double decay, uint64_t owner,
                  struct pzc_placed placed);

/* Takes a step for each of the cell's objects in one layer. */
void pzc_paint_each(struct pzc_cell *cell, enum pzc_layer layer,
                    void (*paint)(struct pzc_cell *, const struct pzc_object *));

/* The steps, in their order. */
void pzc_paint_ground(struct pzc_cell *cell);
void pzc_paint_roads(struct pzc_cell *cell);
void pzc_clear_site(struct pzc_cell *cell, const struct pzc_object *building);
void pzc_paint_building(struct pzc_cell *cell, const struct pzc_object *building);
void pzc_paint_placed(struct pzc_cell *cell, const struct pzc_object *object);
void pzc_paint_edges(struct pzc_cell *cell);
void pzc_paint_plants(struct pzc_cell *cell);
void pzc_paint_wear(struct pzc_cell *cell);
void pzc_paint_put(struct pzc_cell *cell, const struct pzc_object *put);
