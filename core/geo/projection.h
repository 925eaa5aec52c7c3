/* From WGS 84 degrees to the game's tiles: a local metric plane, turned, then laid on the grid with
 * its north-west extreme at the origin cell, and lastly warped if the map is straightened.
 * docs/coordinates.md has the formula. */
#pragma once

#include "geo/warp.h"

#define PZC_METRES_PER_DEGREE 111320.0

enum {
	PZC_MOST_CELLS = 10000,    /* about 10 GB of mod */
	PZC_LAST_TRIED_CELL = 250, /* the game keeps some coordinates in 16 bits */
	PZC_LAST_ORIGIN_CELL = 1000,
};

/* All that is needed to repeat a projection. */
struct pzc_reference {
	struct pzc_extent bounds; /* least is west and south, most is east and north */
	double metres_per_tile;
	double rotation;          /* degrees; positive turns the map clockwise */
	struct pzc_square origin; /* in cells */
};

struct pzc_projection {
	struct pzc_reference reference;
	struct pzc_point required_tiles; /* the size of the turned bounds */
	struct pzc_box cells;            /* the cells that hold them */
	struct pzc_point centre, tiles_per_degree, least;
	double cosine, sine;
	const struct pzc_warp *warp; /* or NULL; it belongs to whoever sets it */
};

bool pzc_bounds_check(struct pzc_extent bounds, struct pzc_error *error);

/* Fails, saying why, if the reference describes no map that can be built. */
bool pzc_projection_init(struct pzc_projection *projection, struct pzc_reference reference,
                         struct pzc_error *error);

struct pzc_point pzc_project(const struct pzc_projection *projection, struct pzc_point degrees);
struct pzc_point pzc_unproject(const struct pzc_projection *projection, struct pzc_point tile);
struct pzc_shape pzc_unproject_shape(const struct pzc_projection *projection,
                                     struct pzc_arena *arena, const struct pzc_shape *tiles);
struct pzc_shape pzc_project_shape(const struct pzc_projection *projection, struct pzc_arena *arena,
                                   const struct pzc_shape *degrees);

/* The degrees round everything that can come to lie on these squares. */
struct pzc_extent pzc_unproject_box(const struct pzc_projection *projection,
                                    struct pzc_box squares);

/* The degrees that must be read to build these squares: the same, within the bounds. */
struct pzc_extent pzc_section_bounds(const struct pzc_projection *projection,
                                     struct pzc_box squares);

/* Metres east and south for one degree of longitude and of latitude, at a latitude. */
struct pzc_point pzc_metres_per_degree(double latitude);

static inline double pzc_tiles(const struct pzc_projection *projection, double metres) {
	return metres / projection->reference.metres_per_tile;
}

static inline struct pzc_box pzc_map_squares(const struct pzc_projection *projection) {
	return pzc_cell_squares(projection->cells);
}
