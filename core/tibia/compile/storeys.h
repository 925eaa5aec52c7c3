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
	bool entered;  /* its part of the ground floor has a way in */
	bool landing;  /* at the foot or the head of stairs */
	bool front;    /* a way into its house */
	bool bed;      /* the head of one */
	uint16_t ground, item;
	int home;       /* the plan's number for a flat that it lies in or bounds, or 0 */
	uint8_t homes;  /* how many such flats there are; 2 stands for more too */
	bool inmost;    /* it has that flat on all sides */
	bool claimed;   /* it is settled whose house it is */
	uint32_t house; /* which of the building's lets it is part of, from 1; or 0 */
	uint8_t door;   /* its number within that house */
};

/* A building, or one flat of it, that becomes a house. */
struct pzc_let {
	int home, level;
	struct pzc_square entry; /* before its front door, on that level */
	uint8_t doors;           /* numbered so far */
};

struct pzc_lets {
	struct pzc_let *items;
	size_t count, capacity;
};

struct pzc_storeys {
	struct pzc_land *land;
	const struct pzc_plan *plan;
	const struct pzc_building_intent *intent;
	struct pzc_box box; /* the footprint's corners, and a margin of outside */
	int bottom;         /* the lowest level, which is at most the ground */
	int top;            /* the level of the roof, which is at most the map's highest floor */
	struct pzc_spot *spots;
	struct pzc_lets lets;
	bool has_flats; /* that are to be houses of their own */
	bool enterable;
	struct pzc_square doorstep; /* outside the front door */
};

struct pzc_storey {
	struct pzc_storeys *storeys;
	int level;
};

/* Whether a floor or a wall of the plan takes a tile. */
bool pzc_plan_fills_tile(const struct pzc_plan *plan, struct pzc_square at, int level);

/* Clears a way outside its doors, but puts nothing of it on the map. Release storeys->spots and
 * storeys->lets.items. */
void pzc_storeys_lay_out(struct pzc_storeys *storeys, struct pzc_land *land,
                         const struct pzc_object *building);

/* furnish.c: the steps of that which stand things on the floor. */
void pzc_storeys_add_stairs(const struct pzc_storeys *storeys);
void pzc_storeys_furnish(const struct pzc_storeys *storeys);

/* landings.c: the step, between stairs and furniture, that joins each stairwell to `arrivals`. */
void pzc_storey_widen_landings(const struct pzc_storey *storey, const struct pzc_squares *arrivals);

/* letting.c: the step that makes houses, once every way is open. */
void pzc_storeys_let(struct pzc_storeys *storeys);

/* Whether one could stand on a tile that is not the building's. */
bool pzc_storeys_is_outdoors(const struct pzc_storeys *storeys, struct pzc_square at, int level);

/* Where one gets onto the storey. Release it with free(arrivals.items). */
struct pzc_squares pzc_storey_arrivals(const struct pzc_storey *storey);

static inline struct pzc_spot *pzc_spot_at(const struct pzc_storeys *storeys, struct pzc_square at,
                                           int level) {
	const size_t below = pzc_box_area(storeys->box) * (size_t)(level - storeys->bottom);
	/* The first is a corner of the margin, so it can stand for all that is further out. */
	return &storeys->spots[pzc_box_holds(storeys->box, at) ? below + pzc_box_slot(storeys->box, at)
	                                                       : 0];
}

static inline struct pzc_spot *pzc_storey_spot(const struct pzc_storey *storey,
                                               struct pzc_square at) {
	return pzc_spot_at(storey->storeys, at, storey->level);
}

static inline bool pzc_spot_is_wall(const struct pzc_spot *spot) {
	return spot->use == PZC_SPOT_OUTER_WALL || spot->use == PZC_SPOT_INNER_WALL;
}

static inline uint16_t pzc_storeys_wall_item(const struct pzc_storeys *storeys, int role) {
	const pzc_style_id facade = storeys->plan->facade;
	return pzc_palette_item(&storeys->land->palette, facade ? facade : storeys->intent->wall, role,
	                        0);
}

static inline int pzc_roof_level(const struct pzc_plan *plan) {
	return pzc_min(plan->storeys, PZC_GROUND_FLOOR);
}

/* The squares that meet at a tile's corner. */
static inline struct pzc_box pzc_squares_round(struct pzc_square corner) {
	return (struct pzc_box){corner.x - 1, corner.y - 1, corner.x + 1, corner.y + 1};
}
