/* One building's plan on Tibia's grid. Each room loses its north row and west column to the walls,
 * so doors, stairs and furniture are moved until every tile that is left can be walked to. */
#pragma once

#include "tibia/compile/land.h"

enum pzc_spot_use {
	PZC_SPOT_OUTSIDE,
	PZC_SPOT_OUTER_WALL,
	PZC_SPOT_INNER_WALL,
	PZC_SPOT_TAKEN, /* by stairs, their opening, or furniture */
	PZC_SPOT_DOOR,  /* from here on, one can walk over it */
	PZC_SPOT_KEPT,  /* clear, for a door or for stairs */
	PZC_SPOT_FREE,
};

struct pzc_spot {
	uint8_t use;
	uint8_t links; /* of a wall: a bit for each pzc_side to which it goes on */
	bool arrival;  /* one gets onto the level here */
	uint16_t ground, item;
};

struct pzc_storeys {
	struct pzc_land *land;
	const struct pzc_plan *plan;
	const struct pzc_building_intent *intent;
	struct pzc_box box; /* the footprint's corners, and a margin of outside */
	int top;            /* the level of the roof, which is at most the map's highest floor */
	struct pzc_spot *spots;
	int beds;
	bool enterable;
	struct pzc_square doorstep; /* outside the front door */
};

/* Clears a way outside its doors, but puts nothing of it on the map. Release storeys->spots. */
void pzc_storeys_lay_out(struct pzc_storeys *storeys, struct pzc_land *land,
                         const struct pzc_object *building);

/* furnish.c: the steps of that which stand things on the floor. */
void pzc_storeys_add_stairs(const struct pzc_storeys *storeys);
void pzc_storeys_furnish(struct pzc_storeys *storeys);

static inline struct pzc_spot *pzc_spot_at(const struct pzc_storeys *storeys, struct pzc_square at,
                                           int level) {
	const size_t below = pzc_box_area(storeys->box) * (size_t)(level - storeys->plan->lowest);
	/* The first is a corner of the margin, so it can stand for all that is further out. */
	return &storeys->spots[pzc_box_holds(storeys->box, at) ? below + pzc_box_slot(storeys->box, at)
	                                                       : 0];
}

static inline int pzc_roof_level(const struct pzc_plan *plan) {
	return pzc_min(plan->storeys, PZC_GROUND_FLOOR);
}

/* The squares that meet at a tile's corner. */
static inline struct pzc_box pzc_squares_round(struct pzc_square corner) {
	return (struct pzc_box){corner.x - 1, corner.y - 1, corner.x + 1, corner.y + 1};
}
