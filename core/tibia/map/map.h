/* A Tibia map in memory. X grows east and Y south; floor 7 is the ground, and smaller is higher.
 *
 * Only the blocks of 32 by 32 tiles that hold something exist, and a block keeps equal tiles once,
 * so open country costs about three bytes a tile and the sea between islands nothing. Threads may
 * put tiles at the same time if each keeps to its own areas of 256 by 256. */
#pragma once

#include "geo/grid.h"
#include "tibia/map/items.h"

#include <stdatomic.h>

enum {
	PZC_MAP_SIDE = 65536,
	PZC_FLOORS = 16,
	PZC_GROUND_FLOOR = 7,
	PZC_BLOCK = 32,
	PZC_AREA = 256,
	PZC_AREA_BLOCKS = PZC_AREA / PZC_BLOCK,
	PZC_MAP_AREAS = PZC_MAP_SIDE / PZC_AREA,
	PZC_MOST_BLOCKS = 1 << 19,
	PZC_MOST_STACKED = 1024,
};

struct pzc_position {
	int x, y, z;
};

/* One item on a tile. */
struct pzc_thing {
	uint16_t id;
	uint8_t count; /* or its fluid */
	uint8_t door;  /* its number within its house, or 0 */
};

struct pzc_tile {
	const struct pzc_thing *items; /* from the ground up */
	uint32_t house;
	uint16_t count;
	uint8_t minimap; /* the colour of the highest item that has one, or 0 */
};

struct pzc_map_block {
	struct pzc_position origin;
	uint16_t slots[PZC_BLOCK * PZC_BLOCK]; /* row by row: a distinct tile's index + 1, or 0 */
	uint16_t recent[64];                   /* the same, by the hash of the tile */
	PZC_LIST(struct pzc_tile) distinct;
	struct pzc_arena arena;
};

struct pzc_map_area {
	struct pzc_map_block *blocks[PZC_AREA_BLOCKS * PZC_AREA_BLOCKS];
};

struct pzc_town {
	uint32_t id;
	const char *name;
	struct pzc_position temple;
};

struct pzc_house {
	uint32_t id, client_id, town, rent, size, beds;
	const char *name;
	struct pzc_position entry; /* all 0 if it has none */
	bool guildhall;
};

struct pzc_tibia_map {
	const struct pzc_item_types *types;
	struct pzc_map_area **areas;                         /* by floor, row and column */
	atomic_bool rows_in_use[PZC_FLOORS * PZC_MAP_AREAS]; /* of areas */
	atomic_size_t block_count;
	PZC_LIST(struct pzc_town) towns;
	PZC_LIST(struct pzc_house) houses; /* by id */
	const char *house_file;            /* as an OTBM names it, or NULL */
	bool compiled;                     /* made by pzc from a real place */
	struct pzc_arena arena;
};

struct pzc_map_blocks {
	const struct pzc_map_block **items;
	size_t count, capacity;
};

void pzc_tibia_map_init(struct pzc_tibia_map *map, const struct pzc_item_types *types);
void pzc_tibia_map_free(struct pzc_tibia_map *map);

/* Sets the tile at a position on the map. Its items are stacked in drawing order. */
void pzc_tile_put(struct pzc_tibia_map *map, struct pzc_position at, uint32_t house,
                  const struct pzc_thing *items, size_t count);

/* Every block, by floor and then area by area. Release it with free(blocks.items). */
struct pzc_map_blocks pzc_tibia_map_blocks(const struct pzc_tibia_map *map);

/* NULL where there is none, or off the map. */
const struct pzc_map_block *pzc_block_holding(const struct pzc_tibia_map *map,
                                              struct pzc_position at);
const struct pzc_tile *pzc_tile_at(const struct pzc_tibia_map *map, struct pzc_position at);

/* Whether there is a tile, and nothing on it but a door is in the way. */
bool pzc_tile_is_clear(const struct pzc_tibia_map *map, struct pzc_position at);

static inline struct pzc_position pzc_on_floor(struct pzc_square at, int z) {
	return (struct pzc_position){at.x, at.y, z};
}

static inline struct pzc_box pzc_block_box(const struct pzc_map_block *block) {
	const struct pzc_position origin = block->origin;
	return (struct pzc_box){origin.x, origin.y, origin.x + PZC_BLOCK, origin.y + PZC_BLOCK};
}

static inline size_t pzc_block_slot(int x, int y) {
	return (size_t)y % PZC_BLOCK * PZC_BLOCK + (size_t)x % PZC_BLOCK;
}

/* The tile on a square of the block's box, or NULL. */
static inline const struct pzc_tile *pzc_block_tile(const struct pzc_map_block *block,
                                                    struct pzc_square at) {
	const uint16_t number = block->slots[pzc_block_slot(at.x, at.y)];
	return number ? &block->distinct.items[number - 1] : NULL;
}
