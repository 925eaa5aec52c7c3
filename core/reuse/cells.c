#include "reuse/cells.h"

#include "base/files.h"
#include "raster/raster.h"
#include "reuse/fingerprint.h"
#include "world/pack.h"

void pzc_cells_begin(struct pzc_cells *cells) {
	const struct pzc_box map = cells->world->projection.cells;
	uint64_t *fingerprints = pzc_cell_fingerprints(cells->world);
	cells->missing = pzc_raster_cells(cells->world, &cells->arena);
	cells->records = pzc_arena_alloc(&cells->arena, pzc_box_area(map), sizeof *cells->records);
	cells->origins = pzc_arena_alloc(&cells->arena, pzc_box_area(map), sizeof *cells->origins);
	cells->style_digests = pzc_style_digests(cells->world);
	PZC_EACH_SQUARE (position, map)
		*pzc_cells_record(cells, position) = (struct pzc_cell_record){
		    .position = position,
		    .fingerprint = pzc_hash(fingerprints[pzc_box_slot(map, position)],
		                            (uint64_t)cells->overview->scale)};
	free(fingerprints);
}

void pzc_cells_free(struct pzc_cells *cells) {
	free(cells->style_digests);
	pzc_arena_free(&cells->arena);
	*cells = (struct pzc_cells){0};
}

static uint64_t seal_of(const struct pzc_cell_record *record) {
	return pzc_hash(pzc_program_stamp(), record->fingerprint);
}

uint64_t pzc_cell_seal(const struct pzc_cell_paths *paths, const struct pzc_cell_record *record) {
	uint64_t size = 0;
	for (size_t i = 0; i < PZC_CELL_FILES; i++)
		size += pzc_file_seal(paths->items[i], seal_of(record));
	return size;
}

bool pzc_cell_is_intact(const struct pzc_cell_paths *paths, const struct pzc_cell_record *record) {
	uint64_t size = 0;
	for (size_t i = 0; i < PZC_CELL_FILES; i++) {
		struct pzc_file_facts file;
		if (!pzc_file_facts(paths->items[i], &file) || !pzc_is_sealed(&file, seal_of(record)))
			return false;
		size += file.size;
	}
	return size == record->size;
}

uint64_t pzc_picture_seal(const struct pzc_inventory *inventory) {
	uint64_t hash =
	    pzc_hash_bytes(inventory->program, &inventory->pictured, sizeof inventory->pictured);
	PZC_EACH (record, &inventory->records)
		hash = pzc_hash(hash, record->fingerprint);
	return hash;
}

bool pzc_cell_read(const struct pzc_cell_paths *paths, struct pzc_cell_bytes *bytes,
                   struct pzc_error *error) {
	enum { MOST_FILE_BYTES = 256 << 20 };
	*bytes = (struct pzc_cell_bytes){0};
	for (size_t i = 0; i < PZC_CELL_FILES; i++) {
		struct pzc_buffer *file = &bytes->files[i];
		if (!pzc_file_read(paths->items[i], MOST_FILE_BYTES, file, error))
			return false;
		bytes->checksum = pzc_hash_bytes(bytes->checksum, file->items, file->count);
	}
	return true;
}

void pzc_cell_bytes_free(struct pzc_cell_bytes *bytes) {
	for (size_t i = 0; i < PZC_CELL_FILES; i++)
		free(bytes->files[i].items);
}

/* A cell paints a rim beyond itself, so each of two neighbours has painted both rows at their edge.
 */
static uint64_t seam_of(const struct pzc_cells *cells, const struct pzc_cell *cell,
                        enum pzc_side side) {
	const struct pzc_box rim = pzc_box_beside(cell->squares, side);
	const struct pzc_box strip = pzc_box_union(rim, pzc_box_beside(rim, pzc_opposite(side)));
	uint64_t hash = 0;
	PZC_EACH_SQUARE (at, strip) {
		const size_t slot = pzc_cell_slot(cell, at);
		hash = pzc_hash(hash, cell->uses[slot]);
		hash = pzc_hash(hash, cells->style_digests[cell->ground[slot]]);
		hash = pzc_hash(hash, cells->style_digests[cell->plants[slot]]);
		hash = pzc_hash(hash, cells->style_digests[cell->zones[slot]]);
	}
	return hash;
}

bool pzc_cells_add(struct pzc_cells *cells, const struct pzc_cell *cell, int worker,
                   struct pzc_error *error) {
	if (!pzc_mask_has(&cells->missing, cell->position))
		return true;
	if (!pzc_mod_add_cell(cells->mod, cell, worker, error))
		return false;
	struct pzc_arena arena = {0};
	struct pzc_cell_record *record = pzc_cells_record(cells, cell->position);
	const struct pzc_cell_paths paths =
	    pzc_mod_cell_paths(&arena, cells->mod_folder, cells->world->id, cell->position);
	record->size = pzc_cell_seal(&paths, record);
	for (enum pzc_side side = 0; cells->portable && side < PZC_SIDES; side++)
		record->seams[side] = seam_of(cells, cell, side);
	struct pzc_cell_bytes bytes = {0};
	const bool ok = !cells->portable || pzc_cell_read(&paths, &bytes, error);
	record->checksum = bytes.checksum;
	pzc_cell_bytes_free(&bytes);
	pzc_arena_free(&arena);
	return ok;
}

bool pzc_cells_want(const struct pzc_cells *cells, const struct pzc_cell_record *record) {
	return pzc_mask_has(&cells->missing, record->position) &&
	       pzc_cells_record(cells, record->position)->fingerprint == record->fingerprint;
}

bool pzc_cells_read_picture(const struct pzc_cells *cells, const struct pzc_inventory *inventory,
                            const char *path, struct pzc_overview *picture,
                            struct pzc_error *error) {
	pzc_overview_init(picture, inventory->pictured, cells->overview->scale);
	return pzc_picture_read(&picture->picture, path, error);
}

void pzc_cells_adopt(struct pzc_cells *cells, const struct pzc_cell_record *record,
                     const struct pzc_overview *picture) {
	*pzc_cells_record(cells, record->position) = *record;
	pzc_mask_set(&cells->missing, record->position, false);
	pzc_overview_copy_cell(cells->overview, picture, record->position);
	struct pzc_map_sheet *sheet = pzc_mod_sheet(cells->mod, record->position);
	PZC_EACH (polygon, &record->sheet)
		pzc_push(sheet, *polygon);
}

bool pzc_cells_save(struct pzc_cells *cells, const char *path, const char *picture,
                    struct pzc_error *error) {
	struct pzc_inventory inventory = {.version = PZC_VERSION,
	                                  .mod_id = cells->world->id,
	                                  .program = cells->foreign ? 0 : pzc_program_stamp(),
	                                  .pictured = cells->world->projection.cells};
	PZC_EACH (section, &cells->world->sections)
		PZC_EACH_SQUARE (position, section->cells) {
			struct pzc_cell_record record = *pzc_cells_record(cells, position);
			if (!cells->portable)
				record = (struct pzc_cell_record){
				    .position = position, .fingerprint = record.fingerprint, .size = record.size};
			record.sheet = *pzc_mod_sheet(cells->mod, position);
			pzc_push(&inventory.records, record);
		}
	const uint64_t seal = pzc_picture_seal(&inventory);
	pzc_file_seal(picture, seal);
	pzc_file_seal(pzc_mod_start_screen_path(&cells->arena, cells->mod_folder, cells->world->id),
	              seal);
	const bool ok = pzc_inventory_save(&inventory, path, error);
	free(inventory.records.items);
	return ok;
}
