/* A building from its floors to its roof, in world squares and in no particular game's terms. */
#pragma once

#include "base/parallel.h"
#include "building/roof.h"
#include "layout/model.h"

struct pzc_room {
	const char *name;
	int level;
	pzc_style_id floor, wall;
	struct pzc_box box;
};

enum pzc_opening_kind { PZC_OPENING_DOOR, PZC_OPENING_WINDOW };

struct pzc_opening {
	struct pzc_edge edge; /* seen from a room */
	int level;
	int kind;
	pzc_style_id style;
};

/* There is a wall wherever a room meets another room or the outside. */
struct pzc_plan {
	struct pzc_mask footprint;
	int lowest, storeys;    /* levels run from `lowest`, which a cellar makes -1, to storeys - 1 */
	uint16_t *room_numbers; /* level by level over the footprint's box; from 1, with 0 for none */
	PZC_LIST(struct pzc_room) rooms;
	PZC_LIST(struct pzc_opening) openings;
	struct pzc_roof roof;
	struct pzc_square start; /* a free square on the ground floor */
};

/* Gives every building of the world a plan. */
void pzc_plan_buildings(struct pzc_world *world, struct pzc_workers workers);

struct pzc_mask pzc_plan_room_squares(struct pzc_arena *arena, const struct pzc_plan *plan,
                                      const struct pzc_room *room);

static inline size_t pzc_plan_slots(const struct pzc_plan *plan) {
	return pzc_box_area(plan->footprint.box) * (size_t)(plan->storeys - plan->lowest);
}

static inline size_t pzc_plan_slot(const struct pzc_plan *plan, struct pzc_square at, int level) {
	const struct pzc_box box = plan->footprint.box;
	return pzc_box_area(box) * (size_t)(level - plan->lowest) + pzc_box_slot(box, at);
}

/* NULL outside the rooms. */
static inline const struct pzc_room *pzc_plan_room_at(const struct pzc_plan *plan,
                                                      struct pzc_square at, int level) {
	if (level < plan->lowest || level >= plan->storeys || !pzc_box_holds(plan->footprint.box, at))
		return NULL;
	const uint16_t number = plan->room_numbers[pzc_plan_slot(plan, at, level)];
	return number ? &plan->rooms.items[number - 1] : NULL;
}
