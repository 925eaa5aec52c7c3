/* Paints the cells of a world, on many threads. */
#pragma once

#include "base/parallel.h"
#include "raster/cell.h"

/* Gets a finished cell. It is called from many threads, each with its own `worker` number. */
typedef bool pzc_cell_consumer(void *context, const struct pzc_cell *cell, int worker,
                               struct pzc_error *error);

/* Paints every cell of every section. */
bool pzc_raster(const struct pzc_world *world, struct pzc_workers workers,
                pzc_cell_consumer *consume, void *context, struct pzc_error *error);

/* The same for those of the cells that meet a box of squares. */
bool pzc_raster_within(const struct pzc_world *world, struct pzc_box squares,
                       struct pzc_workers workers, pzc_cell_consumer *consume, void *context,
                       struct pzc_error *error);

/* The same for a set of cells. */
bool pzc_raster_chosen(const struct pzc_world *world, const struct pzc_mask *cells,
                       struct pzc_workers workers, pzc_cell_consumer *consume, void *context,
                       struct pzc_error *error);

/* One painted cell to keep. It borrows the world. */
struct pzc_cell *pzc_cell_new(const struct pzc_world *world, struct pzc_square position);
void pzc_cell_free(struct pzc_cell *cell);

/* Makes `part` a world of one section, with all that its cells are painted from. It borrows from
 * the whole; release it with pzc_world_free. */
void pzc_raster_narrow(struct pzc_world *part, const struct pzc_world *whole,
                       const struct pzc_section *section);

/* The cells of every section. */
struct pzc_mask pzc_raster_cells(const struct pzc_world *world, struct pzc_arena *arena);
size_t pzc_raster_cell_count(const struct pzc_world *world);
