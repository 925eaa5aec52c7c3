/* Cells that the last build wrote. Anything in doubt is simply painted again. */
#include "base/files.h"
#include "reuse/cells.h"
#include "reuse/fingerprint.h"

#include <stdio.h>

/* All or none: a cell that is painted after all must not write through a link into the last output.
 */
static bool link_files(const struct pzc_cell_paths *from, const struct pzc_cell_paths *to) {
	size_t linked = 0;
	while (linked < PZC_CELL_FILES && pzc_file_link(from->items[linked], to->items[linked]))
		linked++;
	if (linked == PZC_CELL_FILES)
		return true;
	while (linked--)
		remove(to->items[linked]);
	return false;
}

static bool keep_files(const struct pzc_cells *cells, const char *last_mod,
                       const struct pzc_cell_record *record) {
	struct pzc_arena arena = {0};
	const char *id = cells->world->id;
	const struct pzc_cell_paths from = pzc_mod_cell_paths(&arena, last_mod, id, record->position),
	                            to = pzc_mod_cell_paths(&arena, cells->mod_folder, id,
	                                                    record->position);
	const bool kept = pzc_cell_is_intact(&from, record) && link_files(&from, &to);
	pzc_arena_free(&arena);
	return kept;
}

static bool wants_any(const struct pzc_cells *cells, const struct pzc_inventory *inventory) {
	PZC_EACH (record, &inventory->records)
		if (pzc_cells_want(cells, record))
			return true;
	return false;
}

static bool shows(const char *picture, const struct pzc_inventory *inventory) {
	struct pzc_file_facts facts;
	return pzc_file_facts(picture, &facts) && pzc_is_sealed(&facts, pzc_picture_seal(inventory));
}

static const char *start_screen_of(struct pzc_cells *cells, const char *last_mod,
                                   const struct pzc_inventory *inventory) {
	const struct pzc_box map = cells->world->projection.cells, pictured = inventory->pictured;
	const char *path = pzc_mod_start_screen_path(&cells->arena, last_mod, cells->world->id);
	return pzc_box_covers(map, pictured) && pzc_box_covers(pictured, map) && shows(path, inventory)
	           ? path
	           : NULL;
}

size_t pzc_cells_keep(struct pzc_cells *cells, struct pzc_cell_source last) {
	struct pzc_inventory inventory;
	struct pzc_overview picture = {0};
	struct pzc_error ignored;
	size_t kept = 0;
	if (pzc_path_kind(last.inventory) == PZC_PATH_FILE &&
	    pzc_inventory_load(&inventory, last.inventory, &cells->arena, &ignored) &&
	    inventory.program == pzc_program_stamp() && wants_any(cells, &inventory) &&
	    shows(last.picture, &inventory) &&
	    pzc_cells_read_picture(cells, &inventory, last.picture, &picture, &ignored))
		PZC_EACH (record, &inventory.records)
			if (pzc_cells_want(cells, record) && keep_files(cells, last.mod, record)) {
				pzc_cells_adopt(cells, record, &picture);
				kept++;
			}
	if (kept)
		cells->last_start_screen = start_screen_of(cells, last.mod, &inventory);
	free(picture.picture.pixels);
	return kept;
}
