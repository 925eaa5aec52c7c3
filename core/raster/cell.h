/* One cell in no particular game's terms: materials on the ground, and pieces standing on squares.
 * A cell is a pure function of the world, so cells can be painted in any order, on any thread or
 * machine, and always agree along their edges. */
#pragma once

#include "base/parallel.h"
#include "geo/index.h"
#include "model/plan.h"
#include "model/wear.h"

enum {
	PZC_RIM = 3, /* squares of ground painted beyond the cell, for the edges that reach into it */
	PZC_PAINTED = PZC_CELL + 2 * PZC_RIM,
	PZC_CELL_SQUARES = PZC_CELL * PZC_CELL,
	PZC_LEVELS = PZC_HIGHEST_LEVEL - PZC_LOWEST_LEVEL + 1,
	PZC_PIECE_BLOCK = 8,  /* squares along the side of the blocks in which pieces are looked for */
	PZC_OBJECT_REACH = 2, /* kerbs and clearings reach this far beyond their objects */
	PZC_PUT_REACH = 8,    /* furniture that makes way may reach this far */
	PZC_BUILDING_REACH = 64, /* buildings this near a cell are among its objects */
};

enum pzc_use {
	PZC_USE_OPEN,
	PZC_USE_CLEARED,
	PZC_USE_WATER,
	PZC_USE_ROAD,
	PZC_USE_BRIDGE,
	PZC_USE_BUILDING,
	PZC_USE_PAVEMENT, /* raised above a road */
};

/* How a paved square stands to its neighbours. A kerb runs between the second and the last two. */
enum pzc_height { PZC_LEVEL_GROUND, PZC_CARRIAGEWAY, PZC_RAISED, PZC_DROPPED };

struct pzc_land_run {
	struct pzc_span span;
	const struct pzc_land_intent *land;
};

struct pzc_cell {
	const struct pzc_world *world;
	const struct pzc_wears *wears;
	struct pzc_square position; /* in cells */
	struct pzc_box squares, painted;
	struct pzc_found objects; /* indices into the world's, in order */

	/* Row by row over `painted`. */
	pzc_style_id ground[PZC_PAINTED * PZC_PAINTED];
	pzc_style_id plants[PZC_PAINTED * PZC_PAINTED];
	pzc_style_id zones[PZC_PAINTED * PZC_PAINTED];
	uint16_t random_bits[PZC_PAINTED * PZC_PAINTED]; /* for choosing among variants */
	uint8_t uses[PZC_PAINTED * PZC_PAINTED];         /* pzc_use */
	uint8_t heights[PZC_PAINTED * PZC_PAINTED];      /* pzc_height, where it is paved */
	pzc_style_id kerbs[PZC_PAINTED * PZC_PAINTED];   /* likewise */
	uint8_t tiers[PZC_PAINTED * PZC_PAINTED];        /* pzc_plant_tier, where there is a plant */
	uint8_t vigours[PZC_PAINTED * PZC_PAINTED];      /* smooth noise, where plants gather */
	uint8_t decays[PZC_PAINTED * PZC_PAINTED];
	uint32_t lands[PZC_PAINTED * PZC_PAINTED]; /* the land object's index + 1, or 0 */
	PZC_LIST(struct pzc_land_run) land_runs;   /* the same, as stretches of rows */

	int lowest, highest;          /* the levels in use */
	uint32_t *firsts[PZC_LEVELS]; /* row by row over `squares`; NULL until a level is first used */
	uint32_t blocks[PZC_LEVELS]
	               [PZC_CELL / PZC_PIECE_BLOCK]; /* by row, a bit for each block with a piece */
	PZC_LIST(struct pzc_piece) pieces;
	struct pzc_scan scan;
};

struct pzc_cell_list {
	const struct pzc_cell *const *items;
	size_t count;
};

/* An object is among those of each cell that paints any of these squares. */
static inline struct pzc_box pzc_object_reach(const struct pzc_object *object) {
	if (object->intent.layer == PZC_PUT)
		return pzc_box_grown(object->box, PZC_PUT_REACH);
	return pzc_box_grown(object->box, object->plan ? PZC_BUILDING_REACH : PZC_OBJECT_REACH);
}

static inline size_t pzc_cell_slot(const struct pzc_cell *cell, struct pzc_square at) {
	return (size_t)(at.y - cell->painted.y0) * PZC_PAINTED + (size_t)(at.x - cell->painted.x0);
}

static inline bool pzc_is_paved(enum pzc_use use) {
	return use == PZC_USE_ROAD || use == PZC_USE_BRIDGE || use == PZC_USE_PAVEMENT;
}

/* Most of a cell is open land, which this tells for several squares from a slot on. */
enum { PZC_UNBUILT_RUN = sizeof(uint64_t) };

static inline bool pzc_cell_is_unbuilt(const struct pzc_cell *cell, size_t slot) {
	_Static_assert(PZC_USE_OPEN == 0 && PZC_USE_CLEARED == 1, "other uses have a higher bit");
	uint64_t uses;
	memcpy(&uses, &cell->uses[slot], sizeof uses);
	return !(uses & 0xFEFEFEFEFEFEFEFE);
}

static inline enum pzc_height pzc_cell_height(const struct pzc_cell *cell, size_t slot) {
	return pzc_is_paved(cell->uses[slot]) ? cell->heights[slot] : PZC_LEVEL_GROUND;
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

/* Whether any square of the block that holds this one has a piece on a level. */
static inline bool pzc_cell_block_has_pieces(const struct pzc_cell *cell, struct pzc_square at,
                                             int level) {
	const uint32_t row =
	    cell->blocks[level - PZC_LOWEST_LEVEL][(at.y - cell->squares.y0) / PZC_PIECE_BLOCK];
	return row >> (at.x - cell->squares.x0) / PZC_PIECE_BLOCK & 1;
}

static inline const struct pzc_piece *pzc_cell_next(const struct pzc_cell *cell,
                                                    const struct pzc_piece *piece) {
	return piece->next ? &cell->pieces.items[piece->next] : NULL;
}
