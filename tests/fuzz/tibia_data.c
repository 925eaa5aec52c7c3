/* A client's data files. Their fields do not clash much, so one input serves as all of them. */
#include "fuzz.h"

#include "tibia/assets/appearances.h"
#include "tibia/assets/houses.h"

static struct pzc_item_types types;

static void merge_a_hut(struct pzc_arena *arena, Tibia__Register *list, Tibia__Gallery *gallery) {
	static struct pzc_tibia_map map;
	static struct pzc_map_blocks blocks;
	if (!map.areas) {
		pzc_tibia_map_init(&map, &types);
		pzc_tile_put(&map, (struct pzc_position){64, 64, 7}, 1, &(struct pzc_thing){.id = 100}, 1);
		pzc_push(&map.houses, (struct pzc_house){.id = 1, .name = "Mill Lane 1"});
		blocks = pzc_tibia_map_blocks(&map);
	}
	struct pzc_notes notes = {0};
	struct pzc_house_export export = {
	    .map = &map, .blocks = &blocks, .match = true, .notes = &notes, .arena = arena};
	struct pzc_buffer bytes = {0};
	if (pzc_houses_export(&export, list, gallery, &(struct pzc_error){0})) {
		pzc_data_encode(list, &bytes);
		assert(pzc_data_decode(arena, PZC_STATICDATA, &bytes));
		pzc_data_encode(gallery, &bytes);
		assert(pzc_data_decode(arena, PZC_STATICMAPDATA, &bytes));
	}
	free(bytes.items);
	pzc_notes_free(&notes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
	struct pzc_arena arena = {0};
	void *messages[PZC_DATA_TYPES];
	for (enum pzc_data type = 0; type < PZC_DATA_TYPES; type++)
		messages[type] =
		    pzc_data_decode(&arena, type, &(struct pzc_buffer){(uint8_t *)data, size, 0});
	if (messages[PZC_APPEARANCES])
		pzc_appearances_apply(&types, messages[PZC_APPEARANCES]);
	if (messages[PZC_STATICDATA] && messages[PZC_STATICMAPDATA])
		merge_a_hut(&arena, messages[PZC_STATICDATA], messages[PZC_STATICMAPDATA]);
	pzc_arena_free(&types.arena);
	pzc_arena_free(&arena);
	return 0;
}
