/* The Zomboid palette, compiled from names to numbers so that no square needs a string. */
#pragma once

#include "model/tile.h"
#include "raster/cell.h"

/* The lists of tiles that a style can have. lua/pzc/targets/zomboid.lua makes them. */
enum pzc_part {
	PZC_PART_TILES,
	PZC_PART_SIDE,                               /* + pzc_side: a blend, a wall or a door there */
	PZC_PART_CORNER = PZC_PART_SIDE + PZC_SIDES, /* + pzc_side: between it and the next side */
	PZC_PART_WINDOW_WALL = PZC_PART_CORNER + PZC_SIDES, /* this and the next two: + north or west */
	PZC_PART_DOOR_WALL = PZC_PART_WINDOW_WALL + 2,
	PZC_PART_FRAME = PZC_PART_DOOR_WALL + 2,
	PZC_PART_GABLE = PZC_PART_FRAME + 2, /* + 2 * pzc_gable_form + north or west */
	PZC_PART_GABLE_TRIM = PZC_PART_GABLE + 2 * PZC_GABLE_NONE,
	PZC_PART_ROOF = PZC_PART_GABLE_TRIM + 2 * PZC_GABLE_NONE, /* + pzc_roof_form */
	PZC_PART_CEILING = PZC_PART_ROOF + PZC_ROOF_LEVEL,
	PZC_PART_OPEN,                      /* + north or west: a gate that stands open */
	PZC_PART_WEDGE = PZC_PART_OPEN + 2, /* + pzc_side, as for a corner; by pzc_stroke, less one */
	PZC_PARTS = PZC_PART_WEDGE + PZC_SIDES,
};

/* Indices into the palette's names. After the last comes one past the names, which is no tile;
 * an empty name in a palette entry stands for that too. */
struct pzc_tiles {
	const uint32_t *items;
	size_t count;
};

/* Which of a part's tiles a square takes, given 8 of its random bits. */
static inline size_t pzc_variant(struct pzc_tiles tiles, unsigned random_bits) {
	return (random_bits & 0xFF) * tiles.count >> 8;
}

struct pzc_tileset {
	struct pzc_tiles parts[PZC_PARTS];
	int rank; /* ground of a lower rank spreads onto its neighbours */
	bool water, soil, solid, glazed;
	bool paired, passable; /* of a fence: it comes in two halves; it is a hedge */
	bool living;           /* of a plant: the game simulates it */
	uint8_t biome, foraging;
	struct pzc_tile_facts facts; /* of a raw tile */
};

/* Where a palette's `meadow` has a style's plain tile for 8 random bits, as a soil and as a plant.
 */
static inline uint32_t pzc_meadow_soil(size_t style, unsigned random_bits) {
	return (uint32_t)style << 9 | (random_bits & 0xFF);
}

static inline uint32_t pzc_meadow_plant(size_t style, unsigned random_bits) {
	return pzc_meadow_soil(style, random_bits) | 0x100;
}

struct pzc_palette {
	struct pzc_tileset *styles; /* by pzc_style_id */
	uint32_t *meadow;           /* tiles looked up ahead; what is no soil has no tile as one */
	struct pzc_names names;     /* sorted, each once */
	struct pzc_names mods;      /* the same for the mods that some of the tiles come from */
	struct pzc_arena arena;
};

/* The palette borrows the tiles' names from `entries`. */
void pzc_palette_init(struct pzc_palette *palette, const struct pzc_palette_entry *entries,
                      size_t count);
void pzc_palette_free(struct pzc_palette *palette);
