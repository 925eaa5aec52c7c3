/* What can be known of a tile's shape without its sprite: from the palette in the world file that
 * the mod was built with, or else from the properties that the game gives it. */
#pragma once

#include "preview/models.h"
#include "zomboid/read/game.h"
#include "zomboid/write/palette.h"

struct pzc_tile_shape {
	bool known;
	pzc_model *model; /* NULL if it only lies on something else, and need not be drawn */
	struct pzc_piece piece;
	bool corner; /* it is on the west edge too */
	struct pzc_style style;
};

/* Most pictures need none of this, so the files are read when they are first asked about. */
struct pzc_tile_shapes {
	const struct pzc_mod_info *mod;
	const char *game, *media;
	const char *world_file; /* NULL for the one beside the mod */
	bool read;
	struct pzc_sheets sheets;
	struct pzc_world world;
	struct pzc_palette palette;
	struct pzc_tile_shape *styled; /* by the palette's names */
	struct pzc_arena arena;
};

/* Borrows all its arguments. */
void pzc_tile_shapes_init(struct pzc_tile_shapes *shapes, const struct pzc_mod_info *mod,
                          const char *game, const char *media);
void pzc_tile_shapes_free(struct pzc_tile_shapes *shapes);

/* That of the world file. */
const struct pzc_palette *pzc_tile_shapes_palette(struct pzc_tile_shapes *shapes);

bool pzc_tile_shapes_have_style(struct pzc_tile_shapes *shapes, const char *tile);
struct pzc_tile_shape pzc_tile_shape(struct pzc_tile_shapes *shapes, const char *tile);
