/* The sprites of an installed game and of a mod's packs, by tile name. Only those asked for are
 * decoded, one page at a time. */
#pragma once

#include "base/findings.h"
#include "preview/tile_shapes.h"
#include "source/tile_sheet.h"
#include "zomboid/read/pack.h"

/* The game's artwork at its larger size, 2x, in pixels. A frame stands on its square's floor. */
enum { PZC_FLOOR_HEIGHT = 64 };
enum { PZC_METRE_PIXELS = PZC_FRAME_WIDTH / 2 }; /* as pzc_camera counts its scale */

struct pzc_artwork {
	const struct pzc_sprite *sprite; /* NULL for a stand-in */
	int zoom;                        /* 2 for a 1x sprite, or else 1 */
	struct pzc_box box;              /* in 2x pixels, from its square's north corner */
	bool wanted;
	bool blank; /* once loaded: it shows nothing, like a slot of a sheet that was filled later */
	struct pzc_texel *texels; /* NULL until it is loaded */
};

/* All zeroes is empty. */
struct pzc_atlas {
	struct pzc_sprites sprites;
	PZC_LIST(struct pzc_artwork) artworks; /* the best for each name, sorted */
	struct pzc_tile_shapes shapes;         /* for tiles that have none */
	struct pzc_arena arena;
};

/* A pack that is missing or damaged is a fault among the findings, and the others still count. */
bool pzc_atlas_open(struct pzc_atlas *atlas, const struct pzc_mod_info *mod, const char *game,
                    struct pzc_findings *findings, struct pzc_error *error);
void pzc_atlas_free(struct pzc_atlas *atlas);

/* NULL if no pack has it. */
struct pzc_artwork *pzc_atlas_find(const struct pzc_atlas *atlas, const char *name);

/* Gives texels to all that is marked as wanted. Unloading frees them and clears the marks. */
bool pzc_atlas_load(struct pzc_atlas *atlas, struct pzc_error *error);
void pzc_atlas_unload(struct pzc_atlas *atlas);
