/* The map that players open in the game. It draws only polygons, cut to each cell. */
#pragma once

#include "raster/cell.h"

struct pzc_worldmap {
	struct pzc_box cells;
	PZC_LIST(const char *) words;
	struct pzc_buffer *records; /* row by row over `cells`; empty for a cell with nothing to show */
};

void pzc_worldmap_init(struct pzc_worldmap *map, const struct pzc_world *world);

/* Different cells may be added from different threads at once. */
void pzc_worldmap_add_cell(struct pzc_worldmap *map, const struct pzc_cell *cell);
void pzc_worldmap_encode(const struct pzc_worldmap *map, struct pzc_buffer *out);
void pzc_worldmap_free(struct pzc_worldmap *map);
