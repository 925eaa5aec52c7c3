/* The live page's pictures, drawn when they are asked for, from cells painted as for export. */
#pragma once

#include "preview/atlas.h"
#include "serve/editions.h"

enum { PZC_TILE_PIXELS = 256, PZC_CLOSEST_ZOOM = 7, PZC_TILES_AT_ONCE = 4 };

struct pzc_tile {
	enum pzc_outlook outlook;
	bool sprites;
	int storey;           /* all above it is cut away */
	int zoom;             /* the camera's scale is 2 to this power, from 0 */
	struct pzc_square at; /* in tiles from the world's origin */

	struct pzc_buffer png; /* stays empty where there is no map; the caller frees it */
	bool failed;
	struct pzc_error error;
};

/* `game` is where it is installed, or NULL. */
struct pzc_tiler *pzc_tiler_new(const struct pzc_editions *editions, const char *game, int jobs,
                                struct pzc_error *error);
void pzc_tiler_free(struct pzc_tiler *tiler);

/* Draws up to PZC_TILES_AT_ONCE, side by side. */
void pzc_tiler_draw(struct pzc_tiler *tiler, struct pzc_tile *tiles, size_t count);
