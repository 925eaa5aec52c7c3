/* What a game's own tile does, so far as pzc cares. lua/pzc/catalogue/tiles.lua works it out, and
 * it travels in the palette entry of the tile's style. World files store these numbers. */
#pragma once

#include "model/piece.h"

/* What a tile puts on the north or the west edge of its square. */
enum pzc_tile_edge {
	PZC_EDGE_OPEN,
	PZC_EDGE_WALL,
	PZC_EDGE_WINDOW_HOLE,
	PZC_EDGE_DOORWAY,
	PZC_EDGE_LOW_FENCE,
	PZC_EDGE_TALL_FENCE,
	PZC_EDGE_WINDOW,
	PZC_EDGE_DOOR,
	PZC_EDGE_GATE,
	PZC_EDGE_FRAME,
};

/* Which of its grime tiles the building editor lays over a wall. */
enum pzc_grime { PZC_GRIME_PLAIN, PZC_GRIME_NONE, PZC_GRIME_TRIM, PZC_GRIME_LEFT, PZC_GRIME_RIGHT };

struct pzc_tile_facts {
	uint8_t role;     /* the pzc_piece_kind that it acts as */
	uint8_t side;     /* the edge that it stands on, its back, or the way that it rises */
	uint8_t edges[2]; /* pzc_tile_edge, north and west */
	bool bars[2];     /* whether zombies that are out of sight stop at those edges */
	bool solid, water, tree;
	uint8_t step;         /* of stairs, from 0 at the top */
	uint8_t grime;        /* pzc_grime */
	uint8_t window_shape; /* 0 fits the ordinary hole */
};

/* From the entry of a style of the class "tile". */
struct pzc_tile_facts pzc_tile_facts_of(const struct pzc_palette_entry *entry);
