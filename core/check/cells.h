/* Checks the cells in a map's folder. */
#pragma once

#include "base/findings.h"
#include "base/parallel.h"
#include "geo/grid.h"

struct pzc_tile_use {
	const char *name;
	struct pzc_square cell;
};

/* What the cells of one or more maps hold. All zeroes is empty. */
struct pzc_census {
	PZC_LIST(struct pzc_square) cells;
	PZC_LIST(struct pzc_tile_use) tiles; /* each name once, with a cell that uses it */
	size_t buildings, rooms, living_plants;
	struct pzc_arena arena;
};

bool pzc_has_cells(const char *folder);

/* Adds to the census. */
void pzc_check_cells(const char *folder, struct pzc_workers workers, struct pzc_census *census,
                     struct pzc_findings *findings);
void pzc_census_free(struct pzc_census *census);
