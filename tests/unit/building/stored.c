#include "town.h"

#include "raster/raster.h"
#include "world/file.h"
#include "world/pack.h"

static bool hash_cell(void *context, const struct pzc_cell *cell, int worker,
                      struct pzc_error *error) {
	(void)worker, (void)error;
	uint64_t *hash = context;
	PZC_EACH_SQUARE (at, cell->squares) {
		const size_t slot = pzc_cell_slot(cell, at);
		*hash = pzc_hash(*hash, (uint64_t)cell->ground[slot] << 48 |
		                            (uint64_t)cell->plants[slot] << 32 |
		                            (uint64_t)cell->zones[slot] << 16 | cell->uses[slot]);
		for (int level = cell->lowest; level <= cell->highest; level++)
			for (const struct pzc_piece *piece = pzc_cell_first(cell, at, level); piece;
			     piece = pzc_cell_next(cell, piece)) {
				uint64_t bits; /* all but its link */
				memcpy(&bits, piece, sizeof bits);
				*hash = pzc_hash(*hash, bits);
			}
	}
	return true;
}

static uint64_t hash_of_village(const struct pzc_world *world) {
	uint64_t hash = 0;
	struct pzc_error error;
	assert_true(pzc_raster_within(world, pzc_world_focus(world), (struct pzc_workers){1, NULL},
	                              hash_cell, &hash, &error));
	return hash;
}

TEST(the_stored_sample_paints_the_same_cells_as_the_one_in_memory) {
	struct town town;
	struct pzc_world loaded;
	struct pzc_packing packing = {0};
	struct pzc_error error;
	settle_town(&town, "pilna.lua", PZC_SOURCE_ROOT "/rules/sample/village.geojson",
	            pzc_extent_none());
	pzc_world_pack(&town.layout.world, &packing, (struct pzc_workers){2, NULL});
	assert_true(pzc_world_store(&town.layout, scratch_path("world.gpkg"), &error));
	assert_true(pzc_world_load(&loaded, scratch_path("world.gpkg"), &error));
	assert_int_equal(hash_of_village(&loaded), hash_of_village(&town.layout.world));
	loaded.seed++;
	assert_int_not_equal(hash_of_village(&loaded), hash_of_village(&town.layout.world));
	pzc_world_free(&loaded);
	pzc_packing_free(&packing);
	free_town(&town);
}
