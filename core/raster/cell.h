/* One cell in no particular game's terms: materials on the ground, and pieces standing on squares.
 * A cell is a pure function of the world, so cells can be painted in any order, on any thread or
 * machine, and always agree along their edges. */
#pragma once

#include "base/parallel.h"
#include "building/plan.h"
#include "geo/index.h"

enum {
	PZC_RIM = 1, /* squares of ground painted beyond the cell, for blending with the next */
	PZC_PAINTED = PZC_CELL + 2 * PZC_RIM,
	PZC_CELL_SQUARES = PZC_CELL * PZC_CELL,
	PZC_LOWEST_LEVEL = -1,
	PZC_HIGHEST_LEVEL = 31,
	PZC_LEVELS = PZC_HIGHEST_LEVEL - PZC_LOWEST_LEVEL + 1,
	PZC_BUILDING_REACH = 64, /* buildings this near a cell are among its objects */
};

enum pzc_use {
	PZC_USE_OPEN,
	PZC_USE_CLEARED,
	PZC_USE_WATER,
	PZC_USE_ROAD,
	PZC_USE_BRIDGE,
	PZC_USE_BUILDING
};

/* In the order in which they are drawn. The camera looks from the south-east, so what hangs on a
 * south or east wall comes after what stands on the square. */
enum pzc_piece_kind {
	PZC_PIECE_FLOOR,      /* part: pzc_floor_form */
	PZC_PIECE_KERB,       /* part: a pzc_corner bit for each square of its block that is raised */
	PZC_PIECE_MARKING,    /* a painted line along any side of the square */
	PZC_PIECE_RUG,        /* an item: also rails, and whatever else lies flat */
	PZC_PIECE_WALL,       /* part: pzc_wall_form */
	PZC_PIECE_POST,       /* the south or east end of a wall, needed unless another wall goes on */
	PZC_PIECE_FENCE,      /* part: 1 for the style's alternate piece; also a railing or a hedge */
	PZC_PIECE_FENCE_POST, /* on the square's north-west corner */
	PZC_PIECE_GABLE,      /* part: pzc_gable_form */
	PZC_PIECE_GABLE_TRIM, /* the same, in the roof's style */
	PZC_PIECE_HUNG,       /* an item on a north or west wall */
	PZC_PIECE_FITTING,    /* a door or a window; part: which edge of a wide one */
	PZC_PIECE_GATE,       /* part: which of its edges; step: 1 if it is open */
	PZC_PIECE_CURTAIN,    /* an item on a north or west wall */
	PZC_PIECE_STAIRS,     /* an item that rises towards its back; part 0 is the top step */
	PZC_PIECE_STANDING,   /* an item */
	PZC_PIECE_ON_TOP,     /* an item */
	PZC_PIECE_HUNG_NEAR,  /* an item or a curtain on a south or east wall */
	PZC_PIECE_ROOF,       /* part: pzc_roof_form */
};

/* The squares of a two-by-two block. */
enum pzc_corner { PZC_CORNER_NW = 1, PZC_CORNER_NE = 2, PZC_CORNER_SW = 4, PZC_CORNER_SE = 8 };

enum pzc_floor_form { PZC_FLOOR_PLAIN, PZC_FLOOR_CEILING, PZC_FLOOR_OPEN /* over stairs */ };
enum pzc_wall_form { PZC_WALL_PLAIN, PZC_WALL_WINDOW, PZC_WALL_DOOR, PZC_WALL_GAP };

/* For an item, `side` is its back and `part` counts its squares row by row. */
struct pzc_piece {
	pzc_style_id style;
	pzc_style_id trim; /* for a wall: what is laid over it, or 0 */
	uint8_t kind, part;
	uint8_t side;  /* for a piece on an edge: north or west */
	uint8_t step;  /* for a roof or a gable: its height within the storey */
	uint32_t next; /* the next piece of this square, or 0 */
};

struct pzc_land_run {
	struct pzc_span span;
	const struct pzc_land_intent *land;
};

struct pzc_cell {
	const struct pzc_world *world;
	struct pzc_square position; /* in cells */
	struct pzc_box squares, painted;
	struct pzc_found objects; /* indices into the world's, in order */

	/* Row by row over `painted`. */
	pzc_style_id ground[PZC_PAINTED * PZC_PAINTED];
	pzc_style_id plants[PZC_PAINTED * PZC_PAINTED];
	pzc_style_id zones[PZC_PAINTED * PZC_PAINTED];
	uint16_t luck[PZC_PAINTED * PZC_PAINTED];  /* random bits, for choosing among variants */
	uint8_t uses[PZC_PAINTED * PZC_PAINTED];   /* pzc_use */
	uint8_t tiers[PZC_PAINTED * PZC_PAINTED];  /* pzc_plant_tier, where there is a plant */
	uint32_t lands[PZC_PAINTED * PZC_PAINTED]; /* the land object's index + 1, or 0 */
	PZC_LIST(struct pzc_land_run) land_runs;   /* the same, as stretches of rows */

	int lowest, highest;          /* the levels in use */
	uint32_t *firsts[PZC_LEVELS]; /* row by row over `squares`; NULL until a level is first used */
	PZC_LIST(struct pzc_piece) pieces;
	struct pzc_scan scan;
};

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
size_t pzc_raster_cell_count(const struct pzc_world *world);

/* Ignores a piece outside the cell, or one whose place an earlier piece has taken. */
void pzc_cell_add(struct pzc_cell *cell, struct pzc_square at, int level, struct pzc_piece piece);

void pzc_cell_add_on_edge(struct pzc_cell *cell, struct pzc_edge edge, int level,
                          struct pzc_piece piece);
void pzc_cell_add_item(struct pzc_cell *cell, const struct pzc_item *item);

/* The steps of painting. */
void pzc_paint_ground(struct pzc_cell *cell);
void pzc_paint_building(struct pzc_cell *cell, const struct pzc_object *building);
void pzc_paint_plants(struct pzc_cell *cell);

static inline size_t pzc_cell_slot(const struct pzc_cell *cell, struct pzc_square at) {
	return (size_t)(at.y - cell->painted.y0) * PZC_PAINTED + (size_t)(at.x - cell->painted.x0);
}

static inline const struct pzc_object *pzc_cell_object(const struct pzc_cell *cell, size_t index) {
	return &cell->world->objects.items[index];
}

static inline const struct pzc_land_intent *pzc_cell_land(const struct pzc_cell *cell,
                                                          size_t slot) {
	const uint32_t land = cell->lands[slot];
	return land ? &pzc_cell_object(cell, land - 1)->intent.land
	            : &cell->world->background_land.land;
}

/* The lowest piece of a square, or NULL. */
static inline const struct pzc_piece *pzc_cell_first(const struct pzc_cell *cell,
                                                     struct pzc_square at, int level) {
	const uint32_t *firsts = cell->firsts[level - PZC_LOWEST_LEVEL];
	const uint32_t first =
	    firsts ? firsts[(at.y - cell->squares.y0) * PZC_CELL + at.x - cell->squares.x0] : 0;
	return first ? &cell->pieces.items[first] : NULL;
}

/* Whether any square of the box has a piece on this level. */
bool pzc_cell_has_pieces(const struct pzc_cell *cell, struct pzc_box box, int level);

static inline const struct pzc_piece *pzc_cell_next(const struct pzc_cell *cell,
                                                    const struct pzc_piece *piece) {
	return piece->next ? &cell->pieces.items[piece->next] : NULL;
}
