/* Cells from sections that were built apart. Nothing is painted here, so anything in doubt is
 * refused. */
#include "layout/sections.h"
#include "reuse/cells.h"
#include "reuse/fingerprint.h"

struct collector {
	const struct pzc_cells *cells;
	const struct pzc_inventory *inventory;
	const char *mod;
};

static const char **origin_of(const struct pzc_cells *cells, struct pzc_square position) {
	return &cells->origins[pzc_box_slot(cells->missing.box, position)];
}

static bool is_current(const struct pzc_cells *cells, const struct pzc_inventory *inventory) {
	const struct pzc_section *section =
	    pzc_sections_owner(&cells->world->sections, pzc_cell_squares(inventory->pictured));
	bool current = section && strcmp(inventory->mod_id, cells->world->id) == 0 &&
	               pzc_box_covers(inventory->pictured, section->cells) &&
	               inventory->records.count == pzc_box_area(section->cells);
	for (size_t i = 0; current && i < inventory->records.count; i++)
		current = pzc_cells_want(cells, &inventory->records.items[i]) &&
		          pzc_box_slot(section->cells, inventory->records.items[i].position) == i;
	return current;
}

static bool check_belongs(const struct pzc_cells *cells, const struct pzc_inventory *inventory,
                          const char *folder, struct pzc_error *error) {
	const struct pzc_square corner = pzc_box_first(inventory->pictured);
	if (strcmp(inventory->version, PZC_VERSION) != 0)
		return pzc_fail(error,
		                "%s: this section is stale: pzc %s built it, and this is " PZC_VERSION
		                "; build it again",
		                folder, inventory->version);
	if (pzc_box_holds(cells->missing.box, corner) && *origin_of(cells, corner))
		return pzc_fail(error,
		                "%s: section %d,%d is doubled: it is also in %s; leave one of them out",
		                folder, corner.x, corner.y, *origin_of(cells, corner));
	return is_current(cells, inventory) ||
	       pzc_fail(
	           error,
	           "%s: section %d,%d is stale: it was built from another world file; build it again, "
	           "or remove it if pzc sections does not list it",
	           folder, corner.x, corner.y);
}

static bool advise_again(struct pzc_error *error) {
	return pzc_fail_advising(error, "copy or build that section again");
}

static bool copy_cell(void *context, size_t index, int worker, struct pzc_error *error) {
	(void)worker;
	const struct collector *collector = context;
	const struct pzc_cell_record *record = &collector->inventory->records.items[index];
	const char *id = collector->cells->world->id;
	struct pzc_arena arena = {0};
	const struct pzc_cell_paths from = pzc_mod_cell_paths(&arena, collector->mod, id,
	                                                      record->position),
	                            to = pzc_mod_cell_paths(&arena, collector->cells->mod_folder, id,
	                                                    record->position);
	struct pzc_cell_bytes bytes;
	const bool whole = pzc_cell_read(&from, &bytes, error) &&
	                   (bytes.checksum == record->checksum ||
	                    pzc_fail(error, "%s: the files of cell %d,%d are damaged", collector->mod,
	                             record->position.x, record->position.y));
	bool ok = whole || advise_again(error);
	for (size_t i = 0; ok && i < PZC_CELL_FILES; i++)
		ok = pzc_file_write(to.items[i], &bytes.files[i], error);
	pzc_cell_seal(&to, record);
	pzc_cell_bytes_free(&bytes);
	pzc_arena_free(&arena);
	return ok;
}

bool pzc_cells_collect(struct pzc_cells *cells, struct pzc_cell_source section,
                       struct pzc_workers workers, struct pzc_error *error) {
	struct pzc_inventory inventory;
	struct pzc_overview picture = {0};
	if (pzc_path_kind(section.inventory) == PZC_PATH_MISSING)
		return pzc_fail(error,
		                "%s: there is no finished section here; name the --out folder of a build "
		                "with --section",
		                section.folder);
	if (!pzc_inventory_load(&inventory, section.inventory, &cells->arena, error))
		return advise_again(error);
	if (!check_belongs(cells, &inventory, section.folder, error))
		return false;
	cells->foreign |= inventory.program != pzc_program_stamp();
	const bool ok = (pzc_cells_read_picture(cells, &inventory, section.picture, &picture, error) ||
	                 advise_again(error)) &&
	                pzc_parallel(workers, inventory.records.count, copy_cell,
	                             &(struct collector){cells, &inventory, section.mod}, error);
	for (size_t i = 0; ok && i < inventory.records.count; i++) {
		pzc_cells_adopt(cells, &inventory.records.items[i], &picture);
		*origin_of(cells, inventory.records.items[i].position) = section.folder;
	}
	free(picture.picture.pixels);
	return ok;
}

static bool check_none_missing(const struct pzc_cells *cells, struct pzc_error *error) {
	enum { MOST_NAMED = 20 };
	struct pzc_buffer names = {0};
	size_t count = 0;
	PZC_EACH (section, &cells->world->sections)
		if (pzc_mask_meets(&cells->missing, section->cells) && count++ < MOST_NAMED)
			pzc_put_format(&names, " %d,%d", section->cells.x0, section->cells.y0);
	if (count)
		pzc_error_set(
		    error,
		    "%zu of %zu sections %s missing:%s%s; build each with --section, and name its folder",
		    count, cells->world->sections.count, count == 1 ? "is" : "are", pzc_buffer_text(&names),
		    count > MOST_NAMED ? " and more" : "");
	free(names.items);
	return !count;
}

static bool check_seam(const struct pzc_cells *cells, struct pzc_edge edge,
                       struct pzc_error *error) {
	const struct pzc_square own = edge.at, other = pzc_across(edge);
	return !pzc_box_holds(cells->missing.box, other) || !*origin_of(cells, other) ||
	       pzc_cells_record(cells, own)->seams[edge.side] ==
	           pzc_cells_record(cells, other)->seams[pzc_opposite(edge.side)] ||
	       pzc_fail(error,
	                "%s and %s disagree about the ground where cells %d,%d and %d,%d meet; build "
	                "both with the same pzc",
	                *origin_of(cells, own), *origin_of(cells, other), own.x, own.y, other.x,
	                other.y);
}

bool pzc_cells_check_whole(const struct pzc_cells *cells, struct pzc_error *error) {
	if (!check_none_missing(cells, error))
		return false;
	PZC_EACH (section, &cells->world->sections)
		PZC_EACH_SQUARE (position, section->cells)
			if (!check_seam(cells, (struct pzc_edge){position, PZC_NORTH}, error) ||
			    !check_seam(cells, (struct pzc_edge){position, PZC_WEST}, error))
				return false;
	return true;
}
