#include "tibia/assets/chunks.h"

#include "tibia/assets/render.h"

#include <stdio.h>

enum { SHOWN_FLOORS = PZC_GROUND_FLOOR + 1, MOST_IMAGES = 50000, WIDEST_PICTURE = 4096 };
enum { GRID = PZC_MAP_SIDE / PZC_PATCH, NAME_BYTES = 100 };

/* The chunks of one view and scale that lie above one another. One thread draws them upwards. */
struct column {
	struct pzc_chunk chunk;
	uint8_t floors; /* a bit for each */
	char names[SHOWN_FLOORS][NAME_BYTES];
};

struct export {
	const struct pzc_install *install;
	struct pzc_box extent; /* of the blocks on the floors that are shown */
	PZC_LIST(struct column) columns;
	size_t image_count;
	struct pzc_renderer *renderers; /* by worker */
	struct pzc_packer *packers;     /* likewise */
	struct pzc_views *views;
	int picture_zoom, picture_step; /* the pictures take every step-th pixel of that scale */
};

static bool shows(const struct pzc_map_block *block) {
	PZC_EACH (tile, &block->distinct)
		if (tile->minimap)
			return block->origin.z < SHOWN_FLOORS;
	return false;
}

static void plan_columns(struct export *export, const struct pzc_map_blocks *blocks, int zoom) {
	const struct pzc_box grid = {0, 0, GRID, GRID}, extent = export->extent;
	const int tiles = pzc_chunk_tiles(zoom);
	uint8_t *floors = pzc_alloc(pzc_box_area(grid), 1);
	PZC_EACH (block, blocks) {
		const struct pzc_position at = (*block)->origin;
		if (shows(*block))
			floors[(at.y - extent.y0) / tiles * GRID + (at.x - extent.x0) / tiles] |= 1 << at.z;
	}
	PZC_EACH_SQUARE (place, grid) {
		const uint8_t used = floors[pzc_box_slot(grid, place)];
		const struct pzc_position origin = {extent.x0 + place.x * tiles,
		                                    extent.y0 + place.y * tiles, 0};
		for (enum pzc_view view = PZC_SATELLITE; used && view <= PZC_MINIMAP; view++) {
			pzc_push(&export->columns,
			         (struct column){.chunk = {view, zoom, origin}, .floors = used});
			export->image_count += (size_t)__builtin_popcount(used);
		}
	}
	free(floors);
}

static void plan_pictures(struct export *export, const struct pzc_item_types *types) {
	const int width = PZC_TILE_PIXELS * pzc_box_width(export->extent),
	          height = PZC_TILE_PIXELS * pzc_box_height(export->extent);
	int halvings = 0;
	while (pzc_max(width, height) >> halvings > WIDEST_PICTURE)
		halvings++;
	export->picture_zoom = pzc_min(halvings, PZC_ZOOMS - 1);
	export->picture_step = 1 << (halvings - export->picture_zoom);
	for (enum pzc_view view = PZC_SATELLITE; view <= PZC_MINIMAP; view++) {
		const struct pzc_picture picture = pzc_picture_new(width >> halvings, height >> halvings);
		for (int i = 0; i < picture.width * picture.height; i++)
			picture.pixels[i] = pzc_view_colour(types, view, PZC_SEA);
		export->views->of[view] = picture;
	}
}

static void add_to_picture(const struct export *export, struct pzc_chunk chunk,
                           const struct pzc_bitmap *bitmap) {
	const struct pzc_picture *picture = &export->views->of[chunk.view];
	const int step = export->picture_step, side = PZC_CHUNK_PIXELS / step;
	const int left = (chunk.origin.x - export->extent.x0) / pzc_chunk_tiles(chunk.zoom) * side,
	          top = (chunk.origin.y - export->extent.y0) / pzc_chunk_tiles(chunk.zoom) * side;
	const struct pzc_box part = {0, 0, pzc_min(side, picture->width - left),
	                             pzc_min(side, picture->height - top)};
	PZC_EACH_SQUARE (at, part) {
		const struct pzc_bgra pixel = pzc_bitmap_row(bitmap, at.y * step)[at.x * step];
		if (pixel.alpha)
			*pzc_pixel(picture, left + at.x, top + at.y) =
			    (struct pzc_colour){pixel.red, pixel.green, pixel.blue};
	}
}

static bool draw_column(void *context, size_t index, int worker, struct pzc_error *error) {
	const struct export *export = context;
	struct column *column = &export->columns.items[index];
	struct pzc_renderer *renderer = &export->renderers[worker];
	struct pzc_chunk chunk = column->chunk;
	bool ok = true;
	for (int z = PZC_GROUND_FLOOR; ok && z >= 0; z--) {
		if (!(column->floors >> z & 1))
			continue;
		chunk.origin.z = z;
		pzc_render(renderer, chunk);
		if (chunk.zoom == export->picture_zoom &&
		    (chunk.view == PZC_SATELLITE || z == PZC_GROUND_FLOOR))
			add_to_picture(export, chunk, &renderer->bitmap);
		snprintf(column->names[z], NAME_BYTES, "%s-%d-%04d-%04d-%02d-%s.bmp.lzma",
		         pzc_view_names[chunk.view], pzc_chunk_level(chunk.zoom),
		         chunk.origin.x / PZC_BLOCK, chunk.origin.y / PZC_BLOCK, z,
		         pzc_digest_of(&renderer->bitmap.bmp).text);
		ok = pzc_install_write(export->install, column->names[z],
		                       pzc_bitmap_pack(&renderer->bitmap, &export->packers[worker]), error);
	}
	return ok;
}

static Tibia__Image *describe(struct pzc_arena *arena, const struct column *column, int z) {
	const struct pzc_chunk chunk = column->chunk;
	Tibia__Image *image = pzc_message_new(arena, &tibia__image__descriptor);
	image->has_view = image->has_width = image->has_height = image->has_scale = true;
	image->view = chunk.view;
	image->origin = pzc_triple_new(arena, (struct pzc_position){chunk.origin.x, chunk.origin.y, z});
	image->file = pzc_arena_text(arena, column->names[z]);
	image->width = image->height = (uint32_t)pzc_chunk_tiles(chunk.zoom);
	image->scale = 1.0 / pzc_chunk_level(chunk.zoom);
	return image;
}

static void fill_atlas(const struct export *export, struct pzc_arena *arena, Tibia__Atlas *atlas) {
	Tibia__Image **images =
	    pzc_arena_alloc(arena, atlas->n_images + export->image_count, sizeof *images);
	for (size_t i = 0; i < atlas->n_images; i++)
		images[i] = atlas->images[i];
	atlas->images = images;
	struct pzc_position most = {export->extent.x1 - 1, export->extent.y1 - 1, PZC_GROUND_FLOOR};
	PZC_EACH (column, &export->columns) {
		const int last = pzc_chunk_tiles(column->chunk.zoom) - 1;
		most.x = pzc_clamp(column->chunk.origin.x + last, most.x, PZC_MAP_SIDE - 1);
		most.y = pzc_clamp(column->chunk.origin.y + last, most.y, PZC_MAP_SIDE - 1);
		for (int z = 0; z < SHOWN_FLOORS; z++)
			if (column->floors >> z & 1)
				images[atlas->n_images++] = describe(arena, column, z);
	}
	atlas->least = pzc_triple_new(arena, pzc_on_floor(pzc_box_first(export->extent), 0));
	atlas->most = pzc_triple_new(arena, most);
}

static bool plan(struct export *export, const struct pzc_map_blocks *blocks,
                 struct pzc_error *error) {
	PZC_EACH (block, blocks)
		if ((*block)->origin.z < SHOWN_FLOORS)
			export->extent = pzc_box_union(export->extent, pzc_block_box(*block));
	/* The coarsest take longest to draw, so they go first. */
	for (int zoom = PZC_ZOOMS - 1; zoom >= 0; zoom--)
		plan_columns(export, blocks, zoom);
	if (!export->image_count)
		return pzc_fail(error, "no tile on floors 0 to 7 has a minimap colour; name a client that "
		                       "knows the map's items with --client, or export with --only houses");
	return export->image_count <= MOST_IMAGES ||
	       pzc_fail(error, "the map would take %zu images, and the limit is %d; split it",
	                export->image_count, MOST_IMAGES);
}

bool pzc_chunks_export(const struct pzc_tibia_map *map, const struct pzc_map_blocks *blocks,
                       const struct pzc_stamps *stamps, struct pzc_workers workers,
                       struct pzc_install *install, Tibia__Atlas *atlas, struct pzc_views *views,
                       struct pzc_error *error) {
	struct export export = {.install = install, .views = views};
	export.renderers = pzc_alloc((size_t)workers.jobs, sizeof *export.renderers);
	export.packers = pzc_alloc((size_t)workers.jobs, sizeof *export.packers);
	for (int i = 0; i < workers.jobs; i++) {
		export.renderers[i].map = map;
		export.renderers[i].stamps = stamps;
	}
	bool ok = plan(&export, blocks, error);
	if (ok)
		plan_pictures(&export, map->types);
	ok = ok && pzc_parallel(workers, export.columns.count, draw_column, &export, error);
	if (ok)
		fill_atlas(&export, &install->arena, atlas);
	for (int i = 0; i < workers.jobs; i++) {
		free(export.renderers[i].bitmap.bmp.items);
		pzc_packer_free(&export.packers[i]);
	}
	free(export.packers);
	free(export.renderers);
	free(export.columns.items);
	return ok;
}
