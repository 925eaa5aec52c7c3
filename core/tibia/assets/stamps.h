/* The sprites of a map's items, shrunk once to the satellite's finest scale: two pixels to a tile.
 */
#pragma once

#include "base/notes.h"
#include "base/parallel.h"
#include "tibia/assets/bitmap.h"
#include "tibia/assets/catalog.h"

enum {
	PZC_TILE_PIXELS = 2,
	PZC_SPILL = 2, /* tiles to the north and west that a large sprite can reach with its shift */
	PZC_STAMP = (PZC_SPILL + 1) * PZC_TILE_PIXELS,
};

/* The item's own tile is the south-east corner. Colours are premultiplied by alpha. */
struct pzc_stamp {
	struct pzc_bgra pixels[PZC_STAMP][PZC_STAMP];
	uint8_t first; /* rows and columns before this one are blank */
};

struct pzc_stamps {
	const struct pzc_item_types *types;
	struct pzc_stamp *of[PZC_ITEM_IDS]; /* one for each sprite of an item that is in use */
	struct pzc_arena arena;
};

/* An item whose sheet the client lacks gets a plain colour. NULL if a sheet is damaged. */
struct pzc_stamps *pzc_stamps_make(const struct pzc_item_types *types,
                                   const struct pzc_map_blocks *blocks,
                                   const struct pzc_catalog *client, struct pzc_workers workers,
                                   struct pzc_notes *notes, struct pzc_error *error);
void pzc_stamps_free(struct pzc_stamps *stamps);

const struct pzc_stamp *pzc_stamp_of(const struct pzc_stamps *stamps, const struct pzc_tile *tile,
                                     const struct pzc_thing *item, struct pzc_position at);
