/* The map that players open in the game. It draws only polygons, cut to each cell. */
#pragma once

#include "raster/cell.h"

enum { PZC_MOST_MAP_CORNERS = 8 }; /* of a rectangle cut by a cell */

struct pzc_map_polygon {
	const char *key, *value;
	int count;
	struct {
		int16_t x, y; /* from the cell's corner */
	} corners[2 * PZC_MOST_MAP_CORNERS];
};

/* What one cell shows. */
struct pzc_map_sheet {
	struct pzc_map_polygon *items;
	size_t count, capacity;
};

struct pzc_worldmap {
	struct pzc_box cells;
	struct pzc_names words;
	struct pzc_map_sheet *sheets; /* row by row over `cells` */
};

void pzc_worldmap_init(struct pzc_worldmap *map, const struct pzc_world *world);

/* Different cells may be added from different threads at once. */
void pzc_worldmap_add_cell(struct pzc_worldmap *map, const struct pzc_cell *cell);
void pzc_worldmap_encode(const struct pzc_worldmap *map, struct pzc_buffer *out);
void pzc_worldmap_free(struct pzc_worldmap *map);
