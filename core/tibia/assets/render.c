/* A chunk is drawn patch by patch at the finest scale, and each patch is averaged down into it. */
#include "tibia/assets/render.h"

enum { MARGIN = PZC_SPILL * PZC_TILE_PIXELS };

static struct pzc_bgra opaque(struct pzc_colour colour) {
	return (struct pzc_bgra){colour.blue, colour.green, colour.red, UINT8_MAX};
}

/* The blocks of a patch, and those to its east and south whose sprites spill into it. */
struct patch {
	struct pzc_position origin;
	const struct pzc_map_block *blocks[PZC_PATCH / PZC_BLOCK + 1][PZC_PATCH / PZC_BLOCK + 1];
};

static bool find_blocks(struct patch *patch, const struct pzc_tibia_map *map) {
	const struct pzc_box all = {0, 0, PZC_COUNT(patch->blocks), PZC_COUNT(patch->blocks)};
	const struct pzc_position origin = patch->origin;
	bool any = false;
	PZC_EACH_SQUARE (at, all) {
		const struct pzc_position corner = {origin.x + at.x * PZC_BLOCK,
		                                    origin.y + at.y * PZC_BLOCK, origin.z};
		any |= (patch->blocks[at.y][at.x] = pzc_block_holding(map, corner)) != NULL;
	}
	return any;
}

static inline const struct pzc_tile *tile_of(const struct patch *patch, struct pzc_square at) {
	const struct pzc_map_block *block =
	    patch->blocks[(unsigned)at.y / PZC_BLOCK][(unsigned)at.x / PZC_BLOCK];
	return block ? pzc_block_tile(block, at) : NULL;
}

/* Gives each tile the colour at its minimap index; the first is for no colour, or no tile. */
static void lay_colours(struct pzc_renderer *renderer, const struct patch *patch,
                        const struct pzc_bgra *colours) {
	for (int y = 0; y < PZC_PATCH; y++) {
		struct pzc_bgra *row = &renderer->canvas[MARGIN + PZC_TILE_PIXELS * y][MARGIN];
		for (int x = 0; x < PZC_PATCH; x++) {
			const struct pzc_tile *tile = tile_of(patch, (struct pzc_square){x, y});
			row[2 * x] = row[2 * x + 1] = colours[tile ? tile->minimap : 0];
		}
		memcpy(&renderer->canvas[MARGIN + PZC_TILE_PIXELS * y + 1][MARGIN], row,
		       PZC_CHUNK_PIXELS * sizeof *row);
	}
}

static inline struct pzc_bgra over(struct pzc_bgra top, struct pzc_bgra under) {
	const unsigned rest = UINT8_MAX - top.alpha;
	if (!rest)
		return top;
	return (struct pzc_bgra){
	    top.blue + (under.blue * rest + 127) / 255, top.green + (under.green * rest + 127) / 255,
	    top.red + (under.red * rest + 127) / 255, top.alpha + (under.alpha * rest + 127) / 255};
}

static void draw_items(struct pzc_renderer *renderer, const struct patch *patch) {
	const struct pzc_box tiles = {0, 0, PZC_PATCH + PZC_SPILL, PZC_PATCH + PZC_SPILL};
	PZC_EACH_SQUARE (at, tiles) {
		const struct pzc_tile *tile = tile_of(patch, at);
		const struct pzc_position position = {patch->origin.x + at.x, patch->origin.y + at.y,
		                                      patch->origin.z};
		for (size_t i = 0; tile && i < tile->count; i++) {
			const struct pzc_stamp *stamp =
			    pzc_stamp_of(renderer->stamps, tile, &tile->items[i], position);
			for (int y = stamp->first; y < PZC_STAMP; y++) {
				struct pzc_bgra *row =
				    &renderer->canvas[PZC_TILE_PIXELS * at.y + y][PZC_TILE_PIXELS * at.x];
				for (int x = stamp->first; x < PZC_STAMP; x++)
					row[x] = over(stamp->pixels[y][x], row[x]);
			}
		}
	}
}

/* The mean of a square of the canvas, with colours weighted by alpha and halves rounded up. */
static inline struct pzc_bgra average(const struct pzc_renderer *renderer, int left, int top,
                                      int side) {
	const unsigned area = (unsigned)(side * side);
	unsigned blue = 0, green = 0, red = 0, alpha = 0;
	for (int y = top; y < top + side; y++)
		for (int x = left; x < left + side; x++) {
			const struct pzc_bgra pixel = renderer->canvas[MARGIN + y][MARGIN + x];
			blue += pixel.blue, green += pixel.green, red += pixel.red, alpha += pixel.alpha;
		}
	if (!alpha || alpha == UINT8_MAX * area)
		return (struct pzc_bgra){(blue + area / 2) / area, (green + area / 2) / area,
		                         (red + area / 2) / area, alpha / area};
	return (struct pzc_bgra){(blue * 255 + alpha / 2) / alpha, (green * 255 + alpha / 2) / alpha,
	                         (red * 255 + alpha / 2) / alpha, (alpha + area / 2) / area};
}

static inline void shrink_by(struct pzc_renderer *renderer, struct pzc_square place, int side) {
	const int size = PZC_CHUNK_PIXELS / side;
	for (int y = 0; y < size; y++) {
		struct pzc_bgra *row =
		    pzc_bitmap_row(&renderer->bitmap, place.y * size + y) + place.x * size;
		for (int x = 0; x < size; x++)
			row[x] = average(renderer, x * side, y * side, side);
	}
}

/* Constant sides let the compiler turn the divisions into shifts. */
static void shrink(struct pzc_renderer *renderer, struct pzc_square place, int zoom) {
	if (zoom == 0)
		shrink_by(renderer, place, 1);
	else if (zoom == 1)
		shrink_by(renderer, place, 2);
	else
		shrink_by(renderer, place, 4);
}

/* The client would tint a satellite pixel that is partly transparent, so none is. */
static void resolve(const struct pzc_bitmap *bitmap, enum pzc_view view, struct pzc_bgra empty) {
	struct pzc_bgra *pixels = pzc_bitmap_row(bitmap, PZC_CHUNK_PIXELS - 1);
	const uint8_t solid = view == PZC_SATELLITE ? UINT8_MAX : 0;
	for (int i = 0; i < PZC_CHUNK_PIXELS * PZC_CHUNK_PIXELS; i++)
		if (pixels[i].alpha)
			pixels[i].alpha |= solid;
		else
			pixels[i] = empty;
}

void pzc_render(struct pzc_renderer *renderer, struct pzc_chunk chunk) {
	const bool satellite = chunk.view == PZC_SATELLITE;
	struct pzc_bgra colours[PZC_MINIMAP_COLOURS] = {0};
	for (int i = 1; i < PZC_MINIMAP_COLOURS; i++)
		colours[i] = opaque(pzc_view_colour(renderer->map->types, chunk.view, i));
	const struct pzc_bgra empty = colours[chunk.origin.z == PZC_GROUND_FLOOR ? PZC_SEA : 0];
	/* The minimap's sea is averaged with its coast; the satellite's fills only what stays empty. */
	if (!satellite)
		colours[0] = empty;
	pzc_bitmap_reset(&renderer->bitmap, PZC_CHUNK_PIXELS, PZC_CHUNK_PIXELS);
	const struct pzc_box places = {0, 0, 1 << chunk.zoom, 1 << chunk.zoom};
	PZC_EACH_SQUARE (place, places) {
		struct patch patch = {.origin = {chunk.origin.x + place.x * PZC_PATCH,
		                                 chunk.origin.y + place.y * PZC_PATCH, chunk.origin.z}};
		if (!find_blocks(&patch, renderer->map))
			continue;
		lay_colours(renderer, &patch, colours);
		if (satellite)
			draw_items(renderer, &patch);
		shrink(renderer, place, chunk.zoom);
	}
	resolve(&renderer->bitmap, chunk.view, empty);
}
