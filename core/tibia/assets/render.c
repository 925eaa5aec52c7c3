/* A chunk is drawn patch by patch at the finest scale, and each patch is averaged down into it. */
#include "tibia/assets/render.h"

enum {
	MARGIN = PZC_SPILL * PZC_TILE_PIXELS,
	BLOCKS = PZC_PATCH / PZC_BLOCK,
	BLOCK_PIXELS = PZC_BLOCK * PZC_TILE_PIXELS
};

static struct pzc_bgra opaque(struct pzc_colour colour) {
	return (struct pzc_bgra){colour.blue, colour.green, colour.red, UINT8_MAX};
}

/* The blocks of a patch, and those to its east and south whose sprites spill into it. */
struct patch {
	struct pzc_position origin;
	const struct pzc_map_block *blocks[BLOCKS + 1][BLOCKS + 1];
	struct {
		struct pzc_square items[BLOCKS * BLOCKS];
		size_t count;
	} drawn; /* the first tile of each block that anything can reach; upper floors have few */
};

static void find_blocks(struct patch *patch, const struct pzc_tibia_map *map) {
	const struct pzc_box own = {0, 0, BLOCKS, BLOCKS}, all = pzc_box_corners(own);
	const struct pzc_position origin = patch->origin;
	PZC_EACH_SQUARE (at, all)
		patch->blocks[at.y][at.x] =
		    pzc_block_holding(map, (struct pzc_position){origin.x + at.x * PZC_BLOCK,
		                                                 origin.y + at.y * PZC_BLOCK, origin.z});
	PZC_EACH_SQUARE (at, own)
		if (patch->blocks[at.y][at.x] || patch->blocks[at.y][at.x + 1] ||
		    patch->blocks[at.y + 1][at.x] || patch->blocks[at.y + 1][at.x + 1])
			patch->drawn.items[patch->drawn.count++] =
			    (struct pzc_square){at.x * PZC_BLOCK, at.y * PZC_BLOCK};
}

static inline const struct pzc_map_block *block_of(const struct patch *patch,
                                                   struct pzc_square at) {
	return patch->blocks[(unsigned)at.y / PZC_BLOCK][(unsigned)at.x / PZC_BLOCK];
}

static inline struct pzc_bgra *canvas_at(struct pzc_renderer *renderer, struct pzc_square tile) {
	return &renderer->canvas[(MARGIN + PZC_TILE_PIXELS * tile.y) * PZC_CANVAS + MARGIN +
	                         PZC_TILE_PIXELS * tile.x];
}

/* Gives each tile the colour at its minimap index; the first is for no colour, or no tile. */
static void lay_colours(struct pzc_renderer *renderer, const struct pzc_map_block *block,
                        struct pzc_square first, const struct pzc_bgra *colours) {
	for (int y = 0; y < PZC_BLOCK; y++) {
		struct pzc_bgra *row = canvas_at(renderer, (struct pzc_square){first.x, first.y + y});
		for (int x = 0; x < PZC_BLOCK; x++) {
			const struct pzc_tile *tile =
			    block ? pzc_block_tile(block, (struct pzc_square){x, y}) : NULL;
			row[2 * x] = row[2 * x + 1] = colours[tile ? tile->minimap : 0];
		}
		memcpy(row + PZC_CANVAS, row, BLOCK_PIXELS * sizeof *row);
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

static inline void draw_stamp(const struct pzc_stamp *stamp, struct pzc_bgra *corner) {
	for (int y = stamp->first; y < PZC_STAMP; y++)
		for (int x = stamp->first; x < PZC_STAMP; x++)
			corner[y * PZC_CANVAS + x] = over(stamp->pixels[y][x], corner[y * PZC_CANVAS + x]);
}

static void draw_items(struct pzc_renderer *renderer, const struct patch *patch) {
	const struct pzc_box tiles = {0, 0, PZC_PATCH + PZC_SPILL, PZC_PATCH + PZC_SPILL};
	PZC_EACH_SQUARE (at, tiles) {
		if (!block_of(patch, at)) {
			at.x += PZC_BLOCK - 1;
			continue;
		}
		const struct pzc_tile *tile = pzc_block_tile(block_of(patch, at), at);
		const struct pzc_position position = {patch->origin.x + at.x, patch->origin.y + at.y,
		                                      patch->origin.z};
		for (size_t i = 0; tile && i < tile->count; i++)
			draw_stamp(
			    pzc_stamp_of(renderer->stamps, tile, &tile->items[i], position),
			    canvas_at(renderer, (struct pzc_square){at.x - PZC_SPILL, at.y - PZC_SPILL}));
	}
}

/* The mean of a square of the canvas, with colours weighted by alpha and halves rounded up. */
static inline struct pzc_bgra average(const struct pzc_bgra *corner, int side) {
	const unsigned area = (unsigned)(side * side);
	unsigned blue = 0, green = 0, red = 0, alpha = 0;
	for (int y = 0; y < side; y++)
		for (int x = 0; x < side; x++) {
			const struct pzc_bgra pixel = corner[y * PZC_CANVAS + x];
			blue += pixel.blue, green += pixel.green, red += pixel.red, alpha += pixel.alpha;
		}
	if (!alpha || alpha == UINT8_MAX * area)
		return (struct pzc_bgra){(blue + area / 2) / area, (green + area / 2) / area,
		                         (red + area / 2) / area, alpha / area};
	return (struct pzc_bgra){(blue * 255 + alpha / 2) / alpha, (green * 255 + alpha / 2) / alpha,
	                         (red * 255 + alpha / 2) / alpha, (alpha + area / 2) / area};
}

/* What becomes of an averaged pixel. */
struct finish {
	struct pzc_bgra empty;
	uint8_t least_alpha; /* the client would tint a satellite pixel that is not opaque */
};

static inline void shrink_by(const struct pzc_bitmap *bitmap, struct pzc_square to,
                             const struct pzc_bgra *from, struct finish finish, int side) {
	for (int y = 0; y < BLOCK_PIXELS / side; y++) {
		struct pzc_bgra *row = pzc_bitmap_row(bitmap, to.y / side + y) + to.x / side;
		for (int x = 0; x < BLOCK_PIXELS / side; x++) {
			struct pzc_bgra pixel = average(from + (y * PZC_CANVAS + x) * side, side);
			const bool blank = !pixel.alpha;
			pixel.alpha |= finish.least_alpha;
			row[x] = blank ? finish.empty : pixel;
		}
	}
}

/* One block, to where it would lie at the finest scale. Constant sides make shifts of divisions. */
static void shrink(const struct pzc_bitmap *bitmap, struct pzc_square to,
                   const struct pzc_bgra *from, struct finish finish, int zoom) {
	if (zoom == 0)
		shrink_by(bitmap, to, from, finish, 1);
	else if (zoom == 1)
		shrink_by(bitmap, to, from, finish, 2);
	else
		shrink_by(bitmap, to, from, finish, 4);
}

void pzc_render(struct pzc_renderer *renderer, struct pzc_chunk chunk) {
	const bool satellite = chunk.view == PZC_SATELLITE;
	struct pzc_bgra colours[PZC_MINIMAP_COLOURS] = {0};
	for (int i = 1; i < PZC_MINIMAP_COLOURS; i++)
		colours[i] = opaque(pzc_view_colour(renderer->map->types, chunk.view, i));
	const struct finish finish = {colours[chunk.origin.z == PZC_GROUND_FLOOR ? PZC_SEA : 0],
	                              satellite ? UINT8_MAX : 0};
	/* The minimap's sea is averaged with its coast; the satellite's fills only what stays empty. */
	if (!satellite)
		colours[0] = finish.empty;
	pzc_bitmap_reset(&renderer->bitmap, PZC_CHUNK_PIXELS, PZC_CHUNK_PIXELS, finish.empty);
	const struct pzc_box places = {0, 0, 1 << chunk.zoom, 1 << chunk.zoom};
	PZC_EACH_SQUARE (place, places) {
		struct patch patch = {.origin = {chunk.origin.x + place.x * PZC_PATCH,
		                                 chunk.origin.y + place.y * PZC_PATCH, chunk.origin.z}};
		find_blocks(&patch, renderer->map);
		PZC_EACH (first, &patch.drawn)
			lay_colours(renderer, block_of(&patch, *first), *first, colours);
		if (satellite)
			draw_items(renderer, &patch);
		PZC_EACH (first, &patch.drawn)
			shrink(&renderer->bitmap,
			       (struct pzc_square){PZC_TILE_PIXELS * (place.x * PZC_PATCH + first->x),
			                           PZC_TILE_PIXELS * (place.y * PZC_PATCH + first->y)},
			       canvas_at(renderer, *first), finish, chunk.zoom);
	}
}
