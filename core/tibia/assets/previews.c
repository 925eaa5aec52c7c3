#include "tibia/assets/previews.h"

static int by_house_and_cell(const void *a, const void *b) {
	const struct pzc_house_tile *first = a, *second = b;
	int order = PZC_ORDER(first->house, second->house);
	order = order ? order : first->at.z - second->at.z;
	order = order ? order : first->at.x - second->at.x;
	return order ? order : first->at.y - second->at.y;
}

static bool has_house(const struct pzc_map_block *block) {
	PZC_EACH (tile, &block->distinct)
		if (tile->house)
			return true;
	return false;
}

struct pzc_house_tiles pzc_house_tiles_of(const struct pzc_map_blocks *blocks) {
	struct pzc_house_tiles tiles = {0};
	PZC_EACH (block, blocks) {
		const struct pzc_box box = has_house(*block) ? pzc_block_box(*block) : (struct pzc_box){0};
		PZC_EACH_SQUARE (at, box) {
			const struct pzc_tile *tile = pzc_block_tile(*block, at);
			if (tile && tile->house)
				pzc_push(&tiles, (struct pzc_house_tile){tile->house,
				                                         pzc_on_floor(at, (*block)->origin.z)});
		}
	}
	pzc_sort(&tiles, by_house_and_cell);
	return tiles;
}

struct pzc_house_tiles pzc_house_tiles_walled(const struct pzc_tibia_map *map,
                                              const struct pzc_house_tiles *house) {
	struct pzc_house_tiles tiles = {0};
	PZC_EACH (own, house) {
		pzc_push(&tiles, *own);
		const struct pzc_box block = {own->at.x, own->at.y, own->at.x + 2, own->at.y + 2};
		PZC_EACH_SQUARE (square, block) {
			const struct pzc_position at = pzc_on_floor(square, own->at.z);
			const struct pzc_tile *tile = pzc_tile_at(map, at);
			if (tile && tile->house && tile->house != own->house)
				pzc_push(&tiles, (struct pzc_house_tile){own->house, at});
		}
	}
	pzc_sort(&tiles, by_house_and_cell);
	tiles.count =
	    pzc_keep_distinct(tiles.items, tiles.count, sizeof *tiles.items, by_house_and_cell);
	return tiles;
}

static uint64_t volume_of(const Tibia__Frame *frame) {
	return (uint64_t)frame->size->x * frame->size->y * frame->size->z;
}

static uint64_t index_of(const Tibia__Frame *frame, struct pzc_position at) {
	const Tibia__Triple *origin = frame->origin, *size = frame->size;
	return ((uint64_t)(at.z - origin->z) * size->x + (at.x - origin->x)) * size->y +
	       (at.y - origin->y);
}

static const struct pzc_tile *tile_of_cell(const struct pzc_tibia_map *map,
                                           const Tibia__Frame *frame, uint64_t index) {
	const Tibia__Triple *origin = frame->origin, *size = frame->size;
	return pzc_tile_at(map, (struct pzc_position){(int)(origin->x + index / size->y % size->x),
	                                              (int)(origin->y + index % size->y),
	                                              (int)(origin->z + index / size->y / size->x)});
}

/* An item that the cell had already is used again, since it may carry fields unknown to pzc. */
static Tibia__Item *item_for(struct pzc_arena *arena, const Tibia__Cell *cell, uint16_t id) {
	PZC_EACH_IN (old, cell, items)
		if ((*old)->id == id)
			return *old;
	Tibia__Item *item = pzc_message_new(arena, &tibia__item__descriptor);
	item->has_id = true;
	item->id = id;
	return item;
}

static void fill_cell(struct pzc_arena *arena, const struct pzc_item_types *types,
                      Tibia__Cell *cell, const struct pzc_tile *tile) {
	Tibia__Item *items[PZC_MOST_PREVIEWED];
	size_t count = 0;
	for (size_t i = 0; tile && i < tile->count && count < PZC_MOST_PREVIEWED; i++)
		if (!types->complete || types->of[tile->items[i].id].stacking != PZC_STACK_UNKNOWN)
			items[count++] = item_for(arena, cell, tile->items[i].id);
	cell->items = pzc_arena_copy(arena, items, count, sizeof *items);
	cell->n_items = count;
}

static Tibia__Frame *empty_frame(struct pzc_arena *arena, const struct pzc_house_tiles *house) {
	struct pzc_box box = {0};
	PZC_EACH (tile, house)
		box = pzc_box_union(box, pzc_box_of((struct pzc_square){tile->at.x, tile->at.y}));
	const int top = house->items[0].at.z, floors = house->items[house->count - 1].at.z - top + 1;
	Tibia__Frame *frame = pzc_message_new(arena, &tibia__frame__descriptor);
	frame->origin = pzc_triple_new(arena, pzc_on_floor(pzc_box_first(box), top));
	frame->size = pzc_triple_new(
	    arena, (struct pzc_position){pzc_box_width(box), pzc_box_height(box), floors});
	frame->contents = pzc_message_new(arena, &tibia__contents__descriptor);
	frame->contents->layer = pzc_message_new(arena, &tibia__layer__descriptor);
	return frame;
}

Tibia__Frame *pzc_frame_draw(struct pzc_arena *arena, const struct pzc_tibia_map *map,
                             const struct pzc_house_tiles *house) {
	Tibia__Frame *frame = empty_frame(arena, house);
	if (volume_of(frame) > INT32_MAX)
		return NULL;
	Tibia__Layer *layer = frame->contents->layer;
	layer->cells = pzc_arena_alloc(arena, house->count + 1, sizeof *layer->cells);
	/* The first cell is always listed, even if it is empty. */
	const struct pzc_house_tile *next = house->items, *end = next + house->count;
	for (uint64_t index = 0; index < volume_of(frame);) {
		Tibia__Cell *cell = pzc_message_new(arena, &tibia__cell__descriptor);
		if (next < end && index_of(frame, next->at) == index)
			fill_cell(arena, map->types, cell, pzc_tile_at(map, next++->at));
		cell->has_skip = true;
		cell->skip =
		    (uint32_t)((next < end ? index_of(frame, next->at) : volume_of(frame)) - index - 1);
		index += cell->skip + 1;
		layer->cells[layer->n_cells++] = cell;
	}
	return frame;
}

static bool spans(uint64_t start, uint64_t length, uint64_t limit) {
	return length && start + length <= limit;
}

bool pzc_frame_is_whole(const Tibia__Frame *frame) {
	uint64_t cells = 0;
	PZC_EACH_IN (cell, frame->contents->layer, cells)
		cells += (uint64_t)(*cell)->skip + 1;
	return spans(frame->origin->x, frame->size->x, PZC_MAP_SIDE) &&
	       spans(frame->origin->y, frame->size->y, PZC_MAP_SIDE) &&
	       spans(frame->origin->z, frame->size->z, PZC_FLOORS) && cells == volume_of(frame);
}

size_t pzc_frame_shows(const Tibia__Frame *frame, const struct pzc_tibia_map *map, uint32_t house) {
	size_t count = 0;
	uint64_t index = 0;
	PZC_EACH_IN (cell, frame->contents->layer, cells) {
		const struct pzc_tile *tile = tile_of_cell(map, frame, index);
		count += tile && tile->house == house;
		index += (uint64_t)(*cell)->skip + 1;
	}
	return count;
}

void pzc_frame_redraw(struct pzc_arena *arena, const struct pzc_tibia_map *map,
                      Tibia__Frame *frame) {
	uint64_t index = 0;
	PZC_EACH_IN (cell, frame->contents->layer, cells) {
		/* An empty first cell only holds the place; what the map has there is not the house. */
		if (index || (*cell)->n_items)
			fill_cell(arena, map->types, *cell, tile_of_cell(map, frame, index));
		index += (uint64_t)(*cell)->skip + 1;
	}
}
