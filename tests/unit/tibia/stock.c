/* A real client's files and real maps. The expected figures were measured by other programs. */
#include "support.h"

#include "tibia/assets/appearances.h"
#include "tibia/assets/check.h"
#include "tibia/assets/previews.h"
#include "tibia/compile/palette.h"
#include "tibia/map/otbm.h"

static const char stock[] = "data/tibia/assets";

static struct pzc_item_types *client_types(void) {
	const char *folder = shared_path(stock);
	struct pzc_item_types *types = pzc_alloc(1, sizeof *types);
	struct pzc_catalog catalog;
	struct pzc_error error;
	assert_true(pzc_catalog_load(&catalog, folder, PZC_CATALOG_FILE, &error));
	assert_true(pzc_appearances_load(types, &catalog, &error));
	pzc_catalog_free(&catalog);
	return types;
}

static void assert_same_bytes(const struct pzc_buffer *bytes, const char *name) {
	const struct pzc_buffer file = file_contents(pzc_path_in(&scratch, shared_path(stock), name));
	assert_int_equal(bytes->count, file.count);
	assert_true(memcmp(bytes->items, file.items, file.count) == 0);
}

TEST(the_stock_files_pass_the_check_and_encode_to_the_same_bytes) {
	struct pzc_assets assets;
	assert_true(pzc_assets_check(&assets, shared_path(stock), (struct pzc_workers){.jobs = 2}));
	assert_int_equal(assets.list->n_houses, 986);
	const void *messages[] = {assets.list, assets.gallery, assets.atlas};
	const char *files[PZC_DATA_TYPES] = {0};
	struct pzc_buffer bytes = {0};
	for (enum pzc_data type = 0; type < PZC_COUNT(messages); type++) {
		files[type] = pzc_catalog_file(&assets.catalog, type);
		pzc_data_encode(messages[type], &bytes);
		assert_same_bytes(&bytes, files[type]);
	}
	bytes.count = 0;
	assert_true(pzc_catalog_encode(&assets.catalog, files, &bytes, &(struct pzc_error){0}));
	assert_same_bytes(&bytes, PZC_CATALOG_FILE);
	free(bytes.items);
	pzc_assets_free(&assets);
}

static const char *frame_of(const Tibia__Gallery *gallery, uint32_t house) {
	PZC_EACH_IN (preview, gallery, previews) {
		const Tibia__Frame *frame = (*preview)->frame;
		if ((*preview)->house == house && pzc_frame_is_whole(frame))
			return pzc_arena_format(&scratch, "%ux%ux%u at %u,%u,%u: %zu", frame->size->x,
			                        frame->size->y, frame->size->z, frame->origin->x,
			                        frame->origin->y, frame->origin->z,
			                        frame->contents->layer->n_cells);
	}
	return "";
}

TEST(five_known_houses_have_their_frames) {
	struct pzc_assets assets;
	assert_true(pzc_assets_check(&assets, shared_path(stock), (struct pzc_workers){.jobs = 2}));
	assert_string_equal(frame_of(assets.gallery, 10301), "6x7x1 at 32375,32256,7: 37");
	assert_string_equal(frame_of(assets.gallery, 10302), "6x7x1 at 32380,32256,7: 37");
	assert_string_equal(frame_of(assets.gallery, 40211), "7x6x4 at 32654,31638,4: 121");
	assert_string_equal(frame_of(assets.gallery, 40503), "6x9x1 at 32664,31604,6: 46");
	assert_string_equal(frame_of(assets.gallery, 40510), "7x8x1 at 32715,31614,6: 49");
	pzc_assets_free(&assets);
}

static const char *survey(const struct pzc_item_types *types, const char *name) {
	const char *folder = shared_path("data/tibia/maps");
	struct pzc_tibia_map map;
	struct pzc_otbm_census found;
	struct pzc_error error;
	pzc_tibia_map_init(&map, types);
	assert_true(
	    pzc_otbm_read(&map, pzc_path_in(&scratch, folder, name), NULL, &found, NULL, &error));
	if (found.house_tiles)
		assert_true(pzc_houses_read(&map, pzc_path_in(&scratch, folder, map.house_file), &error));
	size_t colours[PZC_MINIMAP_COLOURS] = {0};
	const struct pzc_box box = {found.least.x, found.least.y, found.most.x + 1, found.most.y + 1};
	PZC_EACH_SQUARE (at, box) {
		const struct pzc_tile *tile = pzc_tile_at(&map, pzc_on_floor(at, PZC_GROUND_FLOOR));
		colours[tile ? tile->minimap : 0]++;
	}
	const char *text =
	    pzc_arena_format(&scratch,
	                     "v%u %u.%u, %zu tiles, %zu items, %d,%d,%d to %d,%d,%d, "
	                     "%zu towns, %zu houses on %zu, grass %zu water %zu road %zu wall %zu",
	                     found.version, found.items_major, found.items_minor, found.tiles,
	                     found.items, found.least.x, found.least.y, found.least.z, found.most.x,
	                     found.most.y, found.most.z, map.towns.count, map.houses.count,
	                     found.house_tiles, colours[24], colours[51], colours[129], colours[186]);
	pzc_tibia_map_free(&map);
	return text;
}

TEST(real_maps_hold_what_they_are_known_to) {
	struct pzc_item_types *types = client_types();
	assert_string_equal(survey(types, "world.otbm"),
	                    "v1 1.3, 11037 tiles, 12764 items, 948,971,3 to 1051,1030,9, "
	                    "1 towns, 4 houses on 525, grass 296 water 2640 road 1255 wall 451");
	assert_string_equal(survey(types, "forgotten.otbm.gz"),
	                    "v2 3.63, 340560 tiles, 428988 items, 26,42,0 to 552,696,15, "
	                    "5 towns, 110 houses on 4856, grass 23629 water 46585 road 8560 wall 4339");
	assert_string_equal(survey(types, "thais.otbm"),
	                    "v2 3.62, 255 tiles, 520 items, 32262,32157,7 to 32278,32171,7, "
	                    "0 towns, 0 houses on 0, grass 73 water 43 road 23 wall 0");
	pzc_item_types_free(types);
}

static const char *facts_of(const struct pzc_item_types *types, int id) {
	const struct pzc_item_type *type = &types->of[id];
	return pzc_arena_format(&scratch, "item %d: class %d, minimap %d, blocks %d, movable %d", id,
	                        type->stacking, type->minimap, type->blocks, type->movable);
}

TEST(the_palette_agrees_with_the_client) {
	struct pzc_item_types *client = client_types();
	/* This program is in tests/unit/ of a build folder, which lies in pzc's own. */
	const char *home =
	    pzc_path_in(&scratch, pzc_path_folder(&scratch, pzc_program_path(&scratch)), "../../..");
	struct pzc_script *script = pzc_script_open(home, NULL);
	struct pzc_tibia_palette palette;
	struct pzc_error error = {""};
	pzc_tibia_palette_load(&palette, script, NULL, &error);
	assert_string_equal(error.message, "");
	int described = 0;
	for (int id = 0; id < PZC_ITEM_IDS; id++)
		if (palette.types->of[id].stacking && ++described)
			assert_string_equal(facts_of(palette.types, id), facts_of(client, id));
	assert_true(described > 100);
	pzc_tibia_palette_free(&palette);
	pzc_script_close(script);
	pzc_item_types_free(client);
}
