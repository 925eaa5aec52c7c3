/* A composed .tbx as a design that layout can stand. */
#pragma once

#include "model/design.h"
#include "model/plan.h"
#include "zomboid/tbx/compose.h"

/* What the map knows of one of the file's tiles. */
struct pzc_prefab_tile {
	bool known;        /* false for one of another mod's, whose facts are then blank */
	pzc_style_id raw;  /* the style that is this tile */
	pzc_style_id like; /* a floor or wall style that looks like it, or 0 */
};

struct pzc_prefab {
	const struct pzc_tbx *tbx;
	struct pzc_tbx_composed composed;
	int lowest; /* the level of its first floor */
	const struct pzc_tile_facts *facts;
	struct pzc_prefab_tile *tiles; /* by tile, as are the facts */
	pzc_tbx_tile ceiling;          /* as the composer was told */
	int8_t *welcomes;              /* by room: how likely a door into it is the front door */
};

/* Whether the game could hold it. */
bool pzc_prefab_check(const struct pzc_prefab *prefab, struct pzc_error *error);

/* The squares that it takes on the map: those of its rooms, and of its floors on the ground. */
struct pzc_mask pzc_prefab_ground(const struct pzc_prefab *prefab, struct pzc_arena *arena);

/* All that the design points to lies in the arena. It has no name and no kind. */
struct pzc_design pzc_prefab_design(const struct pzc_prefab *prefab, struct pzc_arena *arena);

/* For that: what the tiles on one square add up to. */
struct pzc_prefab_square {
	pzc_tbx_tile floor, wall, fitting[2];
	bool walled[2], fenced[2], doorway[2], window[2]; /* north and west */
	bool blocked;
	bool uncertain; /* it has a wall of which nothing is known */
};

struct pzc_prefab_survey {
	const struct pzc_prefab *prefab;
	struct pzc_box box;
	struct pzc_prefab_square *squares; /* floor by floor over `box` */
};

/* An empty one beyond the building. */
const struct pzc_prefab_square *pzc_prefab_at(const struct pzc_prefab_survey *survey,
                                              struct pzc_square at, int level);

/* Fills in the rooms, walls, openings, flights and items of a plan that has its footprint and
 * levels. */
void pzc_prefab_describe(const struct pzc_prefab_survey *survey, struct pzc_plan *plan,
                         struct pzc_arena *arena);
