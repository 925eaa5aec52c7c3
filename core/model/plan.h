/* A building from its floors to its roof, in world squares and in no particular game's terms. */
#pragma once

#include "model/roof.h"
#include "model/world.h"

enum { PZC_FLIGHT_SQUARES = 3 };

struct pzc_room {
	const char *name;
	int level;
	pzc_style_id floor, wall;
	struct pzc_box box;
	int home;         /* the dwelling that it is part of, from 1; 0 if it is in none */
	const char *type; /* as the rules know it, or NULL */
	int cuts; /* a game that limits the loot of a room lists it in one strip more than this */
};

static inline struct pzc_box pzc_room_strip(const struct pzc_room *room, int number) {
	struct pzc_box box = room->box;
	const bool along_x = pzc_box_width(box) >= pzc_box_height(box);
	int *first = along_x ? &box.x0 : &box.y0, *past = along_x ? &box.x1 : &box.y1;
	const int length = *past - *first;
	*past = *first + length * (number + 1) / (room->cuts + 1);
	*first += length * number / (room->cuts + 1);
	return box;
}

enum pzc_opening_kind {
	PZC_OPENING_DOOR,
	PZC_OPENING_WINDOW,
	PZC_OPENING_WIDE_DOOR, /* one edge of a door that takes the place of the wall */
};

struct pzc_opening {
	struct pzc_edge edge; /* seen from a room */
	pzc_style_id style;   /* 0 leaves a doorway open */
	int8_t level;
	uint8_t kind;
	uint8_t part; /* of a wide door, from its north or west end */
};

/* Stairs rise to the north or the west, from their level to the next, whose floor is open above. */
struct pzc_flight {
	struct pzc_box steps;
	enum pzc_side rises;
	int level;
	bool railed; /* round that opening */
};

/* An edge that is not as its rooms would make it. */
struct pzc_wall {
	struct pzc_edge edge; /* the north or west one of its square */
	int level;
	bool stands;        /* false leaves the edge open */
	pzc_style_id style; /* 0 leaves that to the rooms and the building */
};

/* There is a wall wherever a room meets another room or the outside, unless `walls` says otherwise.
 */
struct pzc_plan {
	struct pzc_mask footprint;
	int lowest, storeys;    /* levels run from `lowest`, which a cellar makes -1, to storeys - 1 */
	uint32_t *room_numbers; /* level by level over the footprint's box; from 1, with 0 for none */
	PZC_LIST(struct pzc_room) rooms;
	PZC_LIST(struct pzc_wall) walls; /* in the order of pzc_walls_by_place */
	PZC_LIST(struct pzc_opening) openings;
	PZC_LIST(struct pzc_flight) flights;
	PZC_LIST(struct pzc_item) items;
	struct pzc_roof roof;
	/* A prefab is painted from these alone, and the rest only describes it. They are counted from
	 * the footprint's north-west corner, and each square's are together and in drawing order. */
	struct pzc_placed_pieces tiles;
	pzc_style_id facade;     /* a wall style that looks like a prefab's outside, or 0 */
	struct pzc_square start; /* a free square on the ground floor */
};

struct pzc_mask pzc_plan_room_squares(struct pzc_arena *arena, const struct pzc_plan *plan,
                                      const struct pzc_room *room);

/* Where the tower of a building that has one stands; empty if there is no room. */
struct pzc_box pzc_tower_of(const struct pzc_plan *plan);

/* The level on which the roof starts. */
static inline int pzc_eaves_level(const struct pzc_plan *plan,
                                  const struct pzc_building_intent *intent) {
	return pzc_clamp(plan->storeys + pzc_clamp(intent->headroom, 1, PZC_HIGHEST_LEVEL) - 1,
	                 plan->storeys, pzc_max(plan->storeys, PZC_HIGHEST_LEVEL - 1));
}

int pzc_walls_by_place(const void *first, const void *second);

/* What `walls` says of an edge, or NULL. */
const struct pzc_wall *pzc_plan_wall_at(const struct pzc_plan *plan, struct pzc_edge edge,
                                        int level);

/* One of the flights of a stairwell that leads through all of a plan's levels. */
static inline struct pzc_flight pzc_flight_in_well(const struct pzc_plan *plan,
                                                   struct pzc_flight well, int level) {
	return (struct pzc_flight){well.steps, well.rises, level, level + 2 == plan->storeys};
}

static inline size_t pzc_plan_slots(const struct pzc_plan *plan) {
	return pzc_box_area(plan->footprint.box) * (size_t)(plan->storeys - plan->lowest);
}

static inline size_t pzc_plan_slot(const struct pzc_plan *plan, struct pzc_square at, int level) {
	const struct pzc_box box = plan->footprint.box;
	return pzc_box_area(box) * (size_t)(level - plan->lowest) + pzc_box_slot(box, at);
}

/* 0 outside the rooms. */
static inline uint32_t pzc_plan_number_at(const struct pzc_plan *plan, struct pzc_square at,
                                          int level) {
	if (level < plan->lowest || level >= plan->storeys || !pzc_box_holds(plan->footprint.box, at))
		return 0;
	return plan->room_numbers[pzc_plan_slot(plan, at, level)];
}

/* NULL outside the rooms. */
static inline const struct pzc_room *pzc_plan_room_at(const struct pzc_plan *plan,
                                                      struct pzc_square at, int level) {
	const uint32_t number = pzc_plan_number_at(plan, at, level);
	return number ? &plan->rooms.items[number - 1] : NULL;
}

static inline bool pzc_plan_has_wall(const struct pzc_plan *plan, struct pzc_edge edge, int level) {
	const struct pzc_wall *wall = plan->walls.count ? pzc_plan_wall_at(plan, edge, level) : NULL;
	return wall ? wall->stands
	            : pzc_plan_number_at(plan, edge.at, level) !=
	                  pzc_plan_number_at(plan, pzc_across(edge), level);
}
