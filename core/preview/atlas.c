#include "preview/atlas.h"

#include "zomboid/read/game.h"

enum { MOST_LOADED_MIB = 512 };

static void add_pack(struct pzc_atlas *atlas, const char *path, struct pzc_findings *findings) {
	struct pzc_error error;
	if (!pzc_pack_index(path, &atlas->arena, &atlas->sprites, &error))
		pzc_note(&findings->faults, "%s", error.message);
}

static void add_mod_packs(struct pzc_atlas *atlas, const struct pzc_mod_info *mod, const char *game,
                          struct pzc_findings *findings) {
	const struct pzc_names paths =
	    pzc_declared_files(&atlas->arena, mod, game, pzc_packs, findings);
	PZC_EACH (path, &paths)
		add_pack(atlas, *path, findings);
}

static void add_game_packs(struct pzc_atlas *atlas, const char *media,
                           struct pzc_findings *findings) {
	const char *folder = pzc_arena_format(&atlas->arena, "%s/texturepacks", media);
	const struct pzc_names names = pzc_folder_list(&atlas->arena, folder);
	PZC_EACH (name, &names)
		if (pzc_name_ends(*name, ".pack"))
			add_pack(atlas, pzc_path_in(&atlas->arena, folder, *name), findings);
}

/* A pack does not record its scale. The usual frame gives it away, but a large tree's does not, and
 * then only the file's name can tell. */
static bool is_1x(const struct pzc_sprite *sprite) {
	return (2 * sprite->frame_width == PZC_FRAME_WIDTH &&
	        2 * sprite->frame_height == PZC_FRAME_HEIGHT) ||
	       pzc_name_ends(sprite->page->path, "1x.pack") ||
	       pzc_name_ends(sprite->page->path, "1x.floor.pack");
}

static struct pzc_artwork artwork_of(const struct pzc_sprite *sprite) {
	const int zoom = is_1x(sprite) ? 2 : 1;
	const struct pzc_box trimmed = {0, 0, zoom * pzc_box_width(sprite->on_page),
	                                zoom * pzc_box_height(sprite->on_page)};
	const struct pzc_square corner = {zoom * sprite->in_frame.x - zoom * sprite->frame_width / 2,
	                                  zoom * (sprite->in_frame.y - sprite->frame_height) +
	                                      PZC_FLOOR_HEIGHT};
	return (struct pzc_artwork){sprite, zoom, .box = pzc_box_moved(trimmed, corner)};
}

static int compare_names(const void *first, const void *second) {
	const struct pzc_artwork *a = first, *b = second;
	return strcmp(a->sprite->name, b->sprite->name);
}

/* Of those with one name, the sharper comes first, and then the one that was read first. */
static int compare_merits(const void *first, const void *second) {
	const struct pzc_artwork *a = first, *b = second;
	const int by_name = compare_names(a, b), by_zoom = PZC_ORDER(a->zoom, b->zoom);
	return by_name ? by_name : by_zoom ? by_zoom : PZC_ORDER(a->sprite, b->sprite);
}

bool pzc_atlas_open(struct pzc_atlas *atlas, const struct pzc_mod_info *mod, const char *game,
                    struct pzc_findings *findings, struct pzc_error *error) {
	const char *media = pzc_game_media(&atlas->arena, game, error);
	if (!media)
		return false;
	add_mod_packs(atlas, mod, game, findings);
	add_game_packs(atlas, media, findings);
	pzc_tile_shapes_init(&atlas->shapes, mod, game, media);
	PZC_EACH (sprite, &atlas->sprites)
		pzc_push(&atlas->artworks, artwork_of(sprite));
	pzc_sort(&atlas->artworks, compare_merits);
	pzc_unique(&atlas->artworks, compare_names);
	return atlas->artworks.count ||
	       pzc_fail(error,
	                "%s: no sprites could be read from texturepacks/*.pack; give --game the folder "
	                "of a complete game, or leave it out",
	                media);
}

void pzc_atlas_free(struct pzc_atlas *atlas) {
	pzc_tile_shapes_free(&atlas->shapes);
	free(atlas->artworks.items);
	free(atlas->sprites.items);
	pzc_arena_free(&atlas->arena);
}

struct pzc_artwork *pzc_atlas_find(const struct pzc_atlas *atlas, const char *name) {
	const struct pzc_artwork key = {.sprite = &(struct pzc_sprite){.name = name}};
	return pzc_search(&atlas->artworks, &key, compare_names);
}

static bool is_blank(const struct pzc_artwork *artwork) {
	enum { MOST_STRAY_TEXELS = 8 };
	const size_t count = pzc_box_area(artwork->sprite->on_page);
	size_t seen = 0;
	for (size_t i = 0; i < count && seen <= MOST_STRAY_TEXELS; i++)
		seen += artwork->texels[i].alpha > 0;
	return seen <= MOST_STRAY_TEXELS;
}

/* Cuts out all that is wanted from one page. */
static bool load_page(struct pzc_atlas *atlas, const struct pzc_pack_page *page,
                      struct pzc_error *error) {
	struct pzc_texture texture;
	bool ok = pzc_pack_page_decode(page, &texture, error);
	PZC_EACH (artwork, &atlas->artworks)
		if (ok && artwork->wanted && artwork->sprite->page == page) {
			artwork->texels = pzc_sprite_cut(artwork->sprite, &texture, error);
			ok = artwork->texels != NULL;
			artwork->blank = ok && is_blank(artwork);
		}
	free(texture.texels);
	return ok;
}

static bool wanted_fit(const struct pzc_atlas *atlas, struct pzc_error *error) {
	uint64_t bytes = 0;
	PZC_EACH (artwork, &atlas->artworks) {
		if (artwork->wanted)
			bytes += pzc_box_area(artwork->sprite->on_page) * sizeof *artwork->texels;
		if (bytes >> 20 >= MOST_LOADED_MIB)
			return pzc_fail(error,
			                "%s: with %s, the sprites in view pass %d MiB; try a smaller --size",
			                artwork->sprite->page->path, artwork->sprite->name, MOST_LOADED_MIB);
	}
	return true;
}

bool pzc_atlas_load(struct pzc_atlas *atlas, struct pzc_error *error) {
	if (!wanted_fit(atlas, error))
		return false;
	PZC_EACH (artwork, &atlas->artworks)
		if (artwork->wanted && !artwork->texels && !load_page(atlas, artwork->sprite->page, error))
			return false;
	return true;
}

void pzc_atlas_unload(struct pzc_atlas *atlas) {
	PZC_EACH (artwork, &atlas->artworks) {
		free(artwork->texels);
		artwork->texels = NULL;
		artwork->wanted = false;
	}
}
