/* Reads the game's texture packs, in both layouts. A pack is a series of pages, each a list of
 * sprites and then a PNG. It can hold gigabytes, so it is never read whole. */
#pragma once

#include "base/png.h"
#include "geo/grid.h"

struct pzc_pack_page {
	const char *path;
	long start; /* of its PNG */
};

/* A sprite is stored without the transparent margins of its frame. All is in pixels. */
struct pzc_sprite {
	const char *name;
	const struct pzc_pack_page *page;
	struct pzc_box on_page;
	struct pzc_square in_frame;
	int frame_width, frame_height;
};

struct pzc_sprites {
	struct pzc_sprite *items;
	size_t count, capacity;
};

/* Appends all of a pack's sprites or none, and decodes no page. They borrow `path`, and the rest of
 * what they point to lives in the arena. */
bool pzc_pack_index(const char *path, struct pzc_arena *arena, struct pzc_sprites *sprites,
                    struct pzc_error *error);

struct pzc_texture {
	struct pzc_box box;
	struct pzc_texel *texels; /* row by row over `box` */
};

/* Free the texels whether or not this succeeds. */
bool pzc_pack_page_decode(const struct pzc_pack_page *page, struct pzc_texture *texture,
                          struct pzc_error *error);

/* Copies a sprite out of its decoded page, row by row. The caller frees the copy. */
struct pzc_texel *pzc_sprite_cut(const struct pzc_sprite *sprite, const struct pzc_texture *page,
                                 struct pzc_error *error);
