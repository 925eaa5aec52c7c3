/* Draws one floor of a map as the minimap or the satellite view shows it. */
#pragma once

#include "tibia/assets/stamps.h"

enum {
	PZC_CHUNK_PIXELS = 512,
	PZC_PATCH = PZC_CHUNK_PIXELS / PZC_TILE_PIXELS, /* tiles along a chunk at the finest scale */
	PZC_CANVAS = PZC_CHUNK_PIXELS + 2 * PZC_SPILL * PZC_TILE_PIXELS,
	PZC_ZOOMS = 3,
	PZC_SEA = 51, /* the minimap colour where the ground floor has no tile */
};

struct pzc_chunk {
	enum pzc_view view;
	int zoom;                   /* 0 is the scale 1/16, 1 is 1/32 and 2 is 1/64 */
	struct pzc_position origin; /* the corner of a block */
};

/* One thread's means of drawing. */
struct pzc_renderer {
	const struct pzc_tibia_map *map;
	const struct pzc_stamps *stamps;
	struct pzc_bitmap bitmap;                        /* the last chunk drawn */
	struct pzc_bgra canvas[PZC_CANVAS * PZC_CANVAS]; /* a patch with a margin; premultiplied */
};

void pzc_render(struct pzc_renderer *renderer, struct pzc_chunk chunk);

static inline int pzc_chunk_tiles(int zoom) {
	return PZC_PATCH << zoom;
}

/* One over the scale: how many sprite pixels make one of the chunk's. */
static inline int pzc_chunk_level(int zoom) {
	return 16 << zoom;
}

static inline struct pzc_colour pzc_view_colour(const struct pzc_item_types *types,
                                                enum pzc_view view, int minimap) {
	return view == PZC_SATELLITE ? types->terrain[minimap] : pzc_minimap_colour(minimap);
}
