/* An OTBM map. With the signature of an items.otb, it is read as that too. */
#include "fuzz.h"

#include "tibia/assets/previews.h"
#include "tibia/map/otbm.h"

static void read_map(const char *path, const char *otb) {
	static struct pzc_item_types types = {.of[100].stacking = PZC_STACK_GROUND,
	                                      .of[101].stacking = PZC_STACK_TOP,
	                                      .of[102].pattern = PZC_BY_COUNT};
	struct pzc_tibia_map map;
	struct pzc_otbm_census census;
	struct pzc_notes notes = {0};
	pzc_tibia_map_init(&map, &types);
	if (pzc_otbm_read(&map, path, otb, &census, &notes, &(struct pzc_error){0})) {
		struct pzc_map_blocks blocks = pzc_tibia_map_blocks(&map);
		struct pzc_house_tiles tiles = pzc_house_tiles_of(&blocks);
		assert(blocks.count == map.block_count && tiles.count == census.house_tiles);
		free(tiles.items);
		free(blocks.items);
	}
	pzc_tibia_map_free(&map);
	pzc_notes_free(&notes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
	const char *path = fuzz_file(data, size);
	read_map(path, size > 3 && data[3] == 'I' ? path : NULL);
	return 0;
}
