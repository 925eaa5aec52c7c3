/* The checklist, on an invented export that is then spoilt in one way or another. */
#include "support.h"

#include "tibia/assets/check.h"
#include "tibia/assets/export.h"

static const struct pzc_workers one_job = {.jobs = 1};
static struct pzc_assets assets;

static const char *asset(const char *name) {
	return pzc_path_in(&scratch, scratch_path("assets"), name);
}

static bool check(void) {
	pzc_assets_free(&assets);
	return pzc_assets_check(&assets, scratch_path("assets"), one_job);
}

static void export_a_hut(void) {
	struct pzc_item_types *types = pzc_arena_alloc(&scratch, 1, sizeof *types);
	types->of[1] = (struct pzc_item_type){.stacking = PZC_STACK_GROUND, .minimap = 24};
	struct pzc_tibia_map map;
	pzc_tibia_map_init(&map, types);
	pzc_tile_put(&map, (struct pzc_position){40, 40, 7}, 9, &(struct pzc_thing){.id = 1}, 1);
	pzc_push(&map.houses, (struct pzc_house){.id = 9, .name = "Hut"});
	struct pzc_export export = {.workers = one_job};
	struct pzc_error error;
	assert_true(pzc_export_open(&export, scratch_path("assets"), NULL, &error));
	assert_true(pzc_export_run(&export, &map, &error));
	pzc_export_close(&export);
	pzc_tibia_map_free(&map);
	assert_true(check());
	assert_int_equal(assets.warnings.count, 0);
}

/* Stores a message that the test has changed, under its right hash. */
static void store(enum pzc_data type, const void *message) {
	struct pzc_buffer bytes = {0}, json = {0};
	struct pzc_error error;
	const char *files[PZC_DATA_TYPES] = {0};
	pzc_data_encode(message, &bytes);
	files[type] =
	    pzc_arena_format(&scratch, "%s-%s.dat", pzc_data_names[type], pzc_digest_of(&bytes).text);
	assert_true(pzc_file_write(asset(files[type]), &bytes, &error));
	assert_true(pzc_catalog_encode(&assets.catalog, files, &json, &error));
	assert_true(pzc_file_write(asset(PZC_CATALOG_FILE), &json, &error));
	free(bytes.items);
	free(json.items);
}

static void assert_fault(const char *part) {
	assert_false(check());
	assert_contains(assets.faults.items[0], part);
	pzc_assets_free(&assets);
}

TEST(a_data_file_must_have_its_hash) {
	export_a_hut();
	assert_true(pzc_is_assets_folder(scratch_path("")));
	scratch_file(pzc_path_in(&scratch, "assets", pzc_catalog_file(&assets.catalog, PZC_MAPDATA)),
	             "", 0);
	assert_fault("hash");
}

TEST(an_image_must_exist) {
	export_a_hut();
	assert_true(pzc_path_remove(asset(assets.atlas->images[0]->file), &(struct pzc_error){0}));
	assert_fault("missing");
}

TEST(an_image_must_have_its_hash) {
	export_a_hut();
	const struct pzc_buffer other = file_contents(asset(assets.atlas->images[1]->file));
	assert_true(
	    pzc_file_write(asset(assets.atlas->images[0]->file), &other, &(struct pzc_error){0}));
	assert_fault("hash");
}

TEST(an_image_must_fit_its_entry) {
	export_a_hut();
	assets.atlas->images[0]->width /= 2;
	store(PZC_MAPDATA, assets.atlas);
	assert_fault("pixels");
}

TEST(skips_must_fill_the_frame) {
	export_a_hut();
	assets.gallery->previews[0]->frame->contents->layer->cells[0]->skip++;
	store(PZC_STATICMAPDATA, assets.gallery);
	assert_fault("house 9");
}

TEST(a_missing_scale_and_a_stray_chunk_are_warnings) {
	export_a_hut();
	Tibia__Atlas atlas = *assets.atlas;
	atlas.n_images--;
	store(PZC_MAPDATA, &atlas);
	assert_true(check());
	assert_contains(assets.warnings.items[0], "a view or a scale is missing");
	assert_contains(assets.warnings.items[1], "does not name it");
	pzc_assets_free(&assets);
}
