#include "tibia/map/map.h"

#include "base/hash.h"

enum { AREAS = PZC_FLOORS * PZC_MAP_AREAS * PZC_MAP_AREAS };

void pzc_tibia_map_init(struct pzc_tibia_map *map, const struct pzc_item_types *types) {
	*map = (struct pzc_tibia_map){.types = types, .areas = pzc_alloc(AREAS, sizeof *map->areas)};
}

/* The first area from `index` on that exists, or AREAS. */
static size_t next_area(const struct pzc_tibia_map *map, size_t index) {
	while (index < AREAS && !(map->rows_in_use[index / PZC_MAP_AREAS] && map->areas[index]))
		index += map->rows_in_use[index / PZC_MAP_AREAS] ? 1 : PZC_MAP_AREAS;
	return index < AREAS ? index : AREAS;
}

static void free_area(struct pzc_map_area *area) {
	for (size_t i = 0; i < PZC_COUNT(area->blocks); i++) {
		if (!area->blocks[i])
			continue;
		free(area->blocks[i]->distinct.items);
		pzc_arena_free(&area->blocks[i]->arena);
		free(area->blocks[i]);
	}
	free(area);
}

void pzc_tibia_map_free(struct pzc_tibia_map *map) {
	for (size_t i = 0; (i = next_area(map, i)) < AREAS; i++)
		free_area(map->areas[i]);
	free(map->areas);
	free(map->towns.items);
	free(map->houses.items);
	pzc_arena_free(&map->arena);
	*map = (struct pzc_tibia_map){0};
}

static size_t area_index(struct pzc_position at) {
	return ((size_t)at.z * PZC_MAP_AREAS + (size_t)at.y / PZC_AREA) * PZC_MAP_AREAS +
	       (size_t)at.x / PZC_AREA;
}

static size_t block_index(struct pzc_position at) {
	return (size_t)at.y % PZC_AREA / PZC_BLOCK * PZC_AREA_BLOCKS +
	       (size_t)at.x % PZC_AREA / PZC_BLOCK;
}

static struct pzc_map_block *block_for(struct pzc_tibia_map *map, struct pzc_position at) {
	struct pzc_map_area **area = &map->areas[area_index(at)];
	if (!*area)
		*area = pzc_alloc(1, sizeof **area);
	struct pzc_map_block **block = &(*area)->blocks[block_index(at)];
	if (!*block) {
		*block = pzc_alloc(1, sizeof **block);
		(*block)->origin =
		    (struct pzc_position){at.x - at.x % PZC_BLOCK, at.y - at.y % PZC_BLOCK, at.z};
		map->rows_in_use[area_index(at) / PZC_MAP_AREAS] = true;
		map->block_count++;
	}
	return *block;
}

/* A stable sort by class. An unknown item stays after the one before it, and a second ground
 * replaces the first. Returns how many are left. */
static size_t stack_up(const struct pzc_item_types *types, const struct pzc_thing *items,
                       size_t count, struct pzc_thing *stack) {
	uint8_t ranks[PZC_MOST_STACKED], rank = PZC_STACK_GROUND;
	size_t height = 0;
	for (const struct pzc_thing *item = items; item < items + count; item++) {
		const uint8_t stacking = types->of[item->id].stacking;
		if (stacking == PZC_STACK_GROUND && height && types->of[stack[0].id].stacking == stacking) {
			stack[0] = *item;
			continue;
		}
		rank = stacking ? stacking : rank;
		size_t place = height++;
		for (; place && ranks[place - 1] > rank; place--) {
			ranks[place] = ranks[place - 1];
			stack[place] = stack[place - 1];
		}
		ranks[place] = rank;
		stack[place] = *item;
	}
	return height;
}

static bool same_tile(const struct pzc_tile *a, const struct pzc_tile *b) {
	return a->house == b->house && a->count == b->count &&
	       memcmp(a->items, b->items, a->count * sizeof *a->items) == 0;
}

void pzc_tile_put(struct pzc_tibia_map *map, struct pzc_position at, uint32_t house,
                  const struct pzc_thing *items, size_t count) {
	struct pzc_thing stack[PZC_MOST_STACKED];
	struct pzc_tile tile = {stack, house, (uint16_t)stack_up(map->types, items, count, stack), 0};
	uint64_t hash = house;
	PZC_EACH (item, &tile) {
		const uint8_t minimap = map->types->of[item->id].minimap;
		tile.minimap = minimap ? minimap : tile.minimap;
		hash = pzc_hash(hash, item->id);
	}
	struct pzc_map_block *block = block_for(map, at);
	uint16_t *number = &block->recent[hash % PZC_COUNT(block->recent)];
	if (!*number || !same_tile(&block->distinct.items[*number - 1], &tile)) {
		tile.items = pzc_arena_keep(&block->arena, &tile);
		pzc_push(&block->distinct, tile);
		*number = (uint16_t)block->distinct.count;
	}
	block->slots[pzc_block_slot(at.x, at.y)] = *number;
}

struct pzc_map_blocks pzc_tibia_map_blocks(const struct pzc_tibia_map *map) {
	struct pzc_map_blocks blocks = {0};
	for (size_t area = 0; (area = next_area(map, area)) < AREAS; area++)
		for (size_t i = 0; i < PZC_COUNT(map->areas[area]->blocks); i++)
			if (map->areas[area]->blocks[i])
				pzc_push(&blocks, map->areas[area]->blocks[i]);
	return blocks;
}

const struct pzc_map_block *pzc_block_holding(const struct pzc_tibia_map *map,
                                              struct pzc_position at) {
	if ((unsigned)at.x >= PZC_MAP_SIDE || (unsigned)at.y >= PZC_MAP_SIDE ||
	    (unsigned)at.z >= PZC_FLOORS)
		return NULL;
	const struct pzc_map_area *area = map->areas[area_index(at)];
	return area ? area->blocks[block_index(at)] : NULL;
}

const struct pzc_tile *pzc_tile_at(const struct pzc_tibia_map *map, struct pzc_position at) {
	const struct pzc_map_block *block = pzc_block_holding(map, at);
	return block ? pzc_block_tile(block, (struct pzc_square){at.x, at.y}) : NULL;
}

bool pzc_tile_is_clear(const struct pzc_tibia_map *map, struct pzc_position at) {
	const struct pzc_tile *tile = pzc_tile_at(map, at);
	if (!tile)
		return false;
	PZC_EACH (item, tile)
		if (map->types->of[item->id].blocks && !map->types->of[item->id].opens)
			return false;
	return true;
}
