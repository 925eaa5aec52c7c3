/* The cells of a mod while it is being written. Each is painted, kept from the last build, or
 * collected from a section that was built apart; the mod comes out the same. */
#pragma once

#include "base/os.h"
#include "preview/overview.h"
#include "reuse/inventory.h"
#include "zomboid/write/mod.h"

/* An output folder's files. */
struct pzc_cell_source {
	const char *folder, *mod, *picture, *inventory;
};

/* All zeroes can be freed. */
struct pzc_cells {
	const struct pzc_world *world;
	struct pzc_mod *mod;
	const char *mod_folder;
	struct pzc_overview *overview;
	bool portable; /* they are a section's, to be collected elsewhere */
	bool foreign;  /* another copy of pzc painted some, so a later build must not keep them */
	struct pzc_mask missing;         /* neither kept nor collected; painting does not change it */
	const char *last_start_screen;   /* if it still shows the kept cells */
	struct pzc_cell_record *records; /* row by row over the map */
	const char **origins;            /* likewise: the folder that a cell was collected from */
	uint64_t *style_digests;
	struct pzc_arena arena;
};

/* Set the members down to `portable` first. Every cell starts as missing. */
void pzc_cells_begin(struct pzc_cells *cells);
void pzc_cells_free(struct pzc_cells *cells);

/* Writes a painted cell, unless it was kept. Different cells may be added from different threads.
 */
bool pzc_cells_add(struct pzc_cells *cells, const struct pzc_cell *cell, int worker,
                   struct pzc_error *error);

/* Lists all the cells, for a later build. Write the picture and finish the mod first. */
bool pzc_cells_save(struct pzc_cells *cells, const char *path, const char *picture,
                    struct pzc_error *error);

/* keep.c: takes over the last build's cells that would come out the same, and returns how many. */
size_t pzc_cells_keep(struct pzc_cells *cells, struct pzc_cell_source last);

/* collect.c: copies a section's cells. Refuses one that is doubled, stale or damaged. */
bool pzc_cells_collect(struct pzc_cells *cells, struct pzc_cell_source section,
                       struct pzc_workers workers, struct pzc_error *error);

/* collect.c: refuses a missing section, and two that disagree about the ground where they meet. */
bool pzc_cells_check_whole(const struct pzc_cells *cells, struct pzc_error *error);

/* ---- What keeping and collecting share ---- */

static inline struct pzc_cell_record *pzc_cells_record(const struct pzc_cells *cells,
                                                       struct pzc_square position) {
	return &cells->records[pzc_box_slot(cells->missing.box, position)];
}

/* Whether the record is of a missing cell, and of the same content. */
bool pzc_cells_want(const struct pzc_cells *cells, const struct pzc_cell_record *record);

/* Reads the picture that goes with an inventory. The caller frees its pixels. */
bool pzc_cells_read_picture(const struct pzc_cells *cells, const struct pzc_inventory *inventory,
                            const char *path, struct pzc_overview *picture,
                            struct pzc_error *error);

/* Takes in all of a cell but its files. */
void pzc_cells_adopt(struct pzc_cells *cells, const struct pzc_cell_record *record,
                     const struct pzc_overview *picture);

/* Only files that are sealed, as in base/files.h, can be kept. Sealing returns their joint size. */
uint64_t pzc_cell_seal(const struct pzc_cell_paths *paths, const struct pzc_cell_record *record);
bool pzc_cell_is_intact(const struct pzc_cell_paths *paths, const struct pzc_cell_record *record);

/* The seal of a picture that shows the cells of an inventory. */
uint64_t pzc_picture_seal(const struct pzc_inventory *inventory);

struct pzc_cell_bytes {
	struct pzc_buffer files[PZC_CELL_FILES];
	uint64_t checksum;
};

/* Free the bytes whether or not this succeeds. */
bool pzc_cell_read(const struct pzc_cell_paths *paths, struct pzc_cell_bytes *bytes,
                   struct pzc_error *error);
void pzc_cell_bytes_free(struct pzc_cell_bytes *bytes);
