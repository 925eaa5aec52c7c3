#include "support.h"

#include "tibia/assets/previews.h"
#include "tibia/map/otbm.h"

enum { GROUND = 408, OTHER_GROUND, BORDER, WALL, VASE, ARCH, UNKNOWN = 0xFEFF };

static struct pzc_tibia_map *new_map(void) {
	struct pzc_item_types *types = pzc_arena_alloc(&scratch, 1, sizeof *types);
	types->of[GROUND] = (struct pzc_item_type){.stacking = PZC_STACK_GROUND, .minimap = 24};
	types->of[OTHER_GROUND] = (struct pzc_item_type){.stacking = PZC_STACK_GROUND, .minimap = 51};
	types->of[WALL] = (struct pzc_item_type){.stacking = PZC_STACK_BOTTOM, .minimap = 186};
	types->of[BORDER].stacking = PZC_STACK_BORDER;
	types->of[VASE].stacking = PZC_STACK_COMMON;
	types->of[ARCH].stacking = PZC_STACK_TOP;
	struct pzc_tibia_map *map = pzc_arena_alloc(&scratch, 1, sizeof *map);
	pzc_tibia_map_init(map, types);
	return map;
}

static void put_ground(struct pzc_tibia_map *map, struct pzc_position at, uint32_t house) {
	pzc_tile_put(map, at, house, &(struct pzc_thing){.id = GROUND}, 1);
}

TEST(items_are_stacked_in_drawing_order) {
	struct pzc_tibia_map *map = new_map();
	const struct pzc_thing given[] = {{.id = ARCH},        {.id = GROUND}, {.id = VASE},
	                                  {.id = UNKNOWN},     {.id = WALL},   {.id = BORDER},
	                                  {.id = OTHER_GROUND}};
	const uint16_t stacked[] = {OTHER_GROUND, BORDER, WALL, VASE, UNKNOWN, ARCH};
	pzc_tile_put(map, (struct pzc_position){0}, 0, given, PZC_COUNT(given));
	const struct pzc_tile *tile = pzc_tile_at(map, (struct pzc_position){0});
	assert_int_equal(tile->count, PZC_COUNT(stacked));
	for (size_t i = 0; i < PZC_COUNT(stacked); i++)
		assert_int_equal(tile->items[i].id, stacked[i]);
	assert_int_equal(tile->minimap, 186);
	pzc_tibia_map_free(map);
}

TEST(far_corners_cost_a_block_each_and_nothing_wraps_round) {
	struct pzc_tibia_map *map = new_map();
	put_ground(map, (struct pzc_position){0, 0, 7}, 0);
	put_ground(map, (struct pzc_position){65535, 65535, 7}, 0);
	assert_int_equal(map->block_count, 2);
	assert_null(pzc_tile_at(map, (struct pzc_position){-1, -1, 7}));
	assert_null(pzc_tile_at(map, (struct pzc_position){65536, 0, 7}));
	pzc_tibia_map_free(map);
}

TEST(a_map_comes_back_as_it_was_written) {
	struct pzc_tibia_map *map = new_map(), *back = new_map();
	const struct pzc_box box = {0xFDFC, 0xFEFC, 0xFE04, 0xFF04}; /* bytes that need escaping */
	PZC_EACH_SQUARE (at, box) {
		const struct pzc_thing items[] = {{.id = GROUND}, {UNKNOWN, (uint8_t)at.x, (uint8_t)at.y}};
		pzc_tile_put(map, pzc_on_floor(at, 7), (uint32_t)at.x, items, 2);
	}
	struct pzc_otbm_census census;
	struct pzc_error error;
	assert_true(pzc_otbm_write(map, scratch_path("out"), "isle", "invented", &error));
	assert_true(pzc_otbm_read(back, scratch_path("out/isle.otbm"), NULL, &census, NULL, &error));
	assert_int_equal(census.tiles, pzc_box_area(box));
	assert_string_equal(back->house_file, "isle-house.xml");
	PZC_EACH_SQUARE (at, box) {
		const struct pzc_tile *tile = pzc_tile_at(back, pzc_on_floor(at, 7));
		assert_int_equal(tile->house, at.x);
		assert_memory_equal(tile->items, pzc_tile_at(map, pzc_on_floor(at, 7))->items,
		                    2 * sizeof *tile->items);
	}
	pzc_tibia_map_free(map);
	pzc_tibia_map_free(back);
}

TEST(a_frame_runs_south_then_east_then_down) {
	struct pzc_tibia_map *map = new_map();
	put_ground(map, (struct pzc_position){31, 6, 6}, 1);
	put_ground(map, (struct pzc_position){33, 5, 6}, 1);
	put_ground(map, (struct pzc_position){32, 5, 7}, 1);
	struct pzc_map_blocks blocks = pzc_tibia_map_blocks(map);
	struct pzc_house_tiles tiles = pzc_house_tiles_of(&blocks);
	const Tibia__Frame *frame = pzc_frame_draw(&scratch, map, &tiles);
	const uint32_t skips[] = {0, 2, 3, 3}; /* cells 0, 1, 4 and 8 of 12 */
	assert_int_equal(frame->contents->layer->n_cells, PZC_COUNT(skips));
	for (size_t i = 0; i < PZC_COUNT(skips); i++) {
		assert_int_equal(frame->contents->layer->cells[i]->skip, skips[i]);
		assert_int_equal(frame->contents->layer->cells[i]->n_items, i > 0);
	}
	assert_true(pzc_frame_is_whole(frame));
	assert_int_equal(pzc_frame_shows(frame, map, 1), 3);
	free(tiles.items);
	free(blocks.items);
	pzc_tibia_map_free(map);
}
