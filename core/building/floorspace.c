#include "building/floorspace.h"

static bool is_walkable(const struct pzc_floorspace *space, struct pzc_square at) {
	const uint8_t state = pzc_floorspace_at(space, at)->state;
	return state == PZC_FREE || state == PZC_WALKWAY;
}

void pzc_floorspace_keep_free(struct pzc_floorspace *space, struct pzc_box box) {
	box = pzc_box_overlap(box, space->box);
	PZC_EACH_SQUARE (at, box)
		if (is_walkable(space, at))
			pzc_floorspace_at(space, at)->state = PZC_WALKWAY;
}

/* Two squares at a door, where the room is deep enough to spare them. */
static void keep_door_free(struct pzc_floorspace *space, struct pzc_edge door) {
	const bool deep = pzc_floorspace_all(space, pzc_box_against(door, 1, 3), PZC_FREE, PZC_WALKWAY);
	pzc_floorspace_keep_free(space, pzc_box_against(door, 1, deep ? 2 : 1));
}

/* A car may stand behind a wide door. */
static void keep_berths_free(struct pzc_floorspace *space, const struct pzc_plan *plan, int level) {
	PZC_EACH (door, &plan->openings) {
		if (door->kind != PZC_OPENING_WIDE_DOOR || door->part || door->level != level)
			continue;
		const struct pzc_box berth = pzc_box_against(door->edge, PZC_CAR_WIDTH, PZC_CAR_LENGTH);
		if (pzc_floorspace_all(space, berth, PZC_FREE, PZC_WALKWAY))
			pzc_floorspace_keep_free(space, berth);
	}
}

static void find_walls(struct pzc_floorspace *space, struct pzc_draft *draft, int level) {
	const struct pzc_box room = pzc_box_grown(space->box, -1);
	/* A connected set of squares has at most this many outer edges. */
	const size_t most = 2 * (size_t)space->area + 2;
	space->walls.items = pzc_arena_alloc(&draft->arena, most, sizeof *space->walls.items);
	space->doors.items = pzc_arena_alloc(&draft->arena, most, sizeof *space->doors.items);
	PZC_EACH_SQUARE (at, room)
		for (struct pzc_edge edge = {at, 0}; edge.side < PZC_SIDES && is_walkable(space, at);
		     edge.side++) {
			if (pzc_floorspace_at(space, pzc_across(edge))->state != PZC_OUTSIDE)
				continue;
			const bool door =
			    draft->doors[pzc_plan_slot(&draft->plan, at, level)] & 1U << edge.side;
			struct pzc_edges *list = door ? &space->doors : &space->walls;
			list->items[list->count++] = edge;
		}
}

static uint8_t state_of(unsigned claims) {
	if (claims & PZC_CLAIM_BLOCKED)
		return claims & PZC_CLAIM_STEPS ? PZC_STEPS : PZC_TALL;
	return claims & (PZC_CLAIM_WALKWAY | PZC_CLAIM_SEAT) ? PZC_WALKWAY : PZC_FREE;
}

struct pzc_floorspace pzc_floorspace_of(struct pzc_draft *draft, uint32_t room_number) {
	const struct pzc_plan *plan = &draft->plan;
	const struct pzc_room *room = &plan->rooms.items[room_number - 1];
	struct pzc_floorspace space = {.box = pzc_box_grown(room->box, 1)};
	space.squares = pzc_arena_alloc(&draft->arena, pzc_box_area(space.box), sizeof *space.squares);
	PZC_EACH_SQUARE (at, room->box) {
		const size_t slot = pzc_plan_slot(plan, at, room->level);
		if (plan->room_numbers[slot] != room_number)
			continue;
		space.area++;
		const unsigned claims = pzc_draft_claims(draft, at, room->level);
		*pzc_floorspace_at(&space, at) =
		    (struct pzc_room_square){.state = state_of(claims),
		                             .has_seat = claims & PZC_CLAIM_SEAT,
		                             .openings = draft->openings[slot]};
	}
	find_walls(&space, draft, room->level);
	PZC_EACH (door, &space.doors)
		keep_door_free(&space, *door);
	keep_berths_free(&space, plan, room->level);
	PZC_EACH (step, &draft->shell->passage)
		if (room->level == 0 && pzc_box_holds(room->box, step->at))
			pzc_floorspace_keep_free(&space, pzc_box_of(step->at));
	space.stairwell = draft->bays.items[draft->roles.items[room_number - 1].bay].stairwell;
	pzc_floorspace_keep_free(&space, space.stairwell);
	return space;
}

/* Walks once round a box. If the free squares beside it form one unbroken arc, any path through the
 * box can go round it instead. */
static bool can_be_bypassed(const struct pzc_floorspace *space, struct pzc_box box) {
	struct pzc_square at = {box.x0 - 1, box.y0 - 1};
	int arcs = 0;
	bool was_free = is_walkable(space, at);
	for (enum pzc_side heading = PZC_SOUTH, leg = 0; leg < PZC_SIDES;
	     leg++, heading = pzc_turn(heading)) {
		const int length = heading % 2 == PZC_NORTH ? pzc_box_height(box) : pzc_box_width(box);
		for (int step = 0; step <= length; step++) {
			at = pzc_step(at, heading);
			const bool free = is_walkable(space, at);
			/* A corner square alone does not touch the box, and so is no arc. */
			arcs += free && !was_free &&
			        (step < length || is_walkable(space, pzc_step(at, pzc_turn(heading))));
			was_free = free;
		}
	}
	return arcs <= 1;
}

/* The squares from which a piece is used: its whole front, or for a deep one such as a bed, any
 * one square beside it. Empty if they are not free. */
static struct pzc_box approach_to(const struct pzc_floorspace *space,
                                  const struct pzc_furniture *piece, struct pzc_box box,
                                  enum pzc_side back) {
	const struct pzc_box front = pzc_box_beside(box, pzc_opposite(back));
	if (piece->depth == 1)
		return pzc_floorspace_all(space, front, PZC_FREE, PZC_WALKWAY) ? front
		                                                               : (struct pzc_box){0};
	for (enum pzc_side turn = 0, side = pzc_opposite(back); turn < PZC_SIDES;
	     turn++, side = pzc_turn(side))
		PZC_EACH_SQUARE (at, pzc_box_beside(box, side))
			if (is_walkable(space, at))
				return pzc_box_of(at);
	return (struct pzc_box){0};
}

static bool has_bare_walls(const struct pzc_floorspace *space, struct pzc_box box) {
	PZC_EACH_SQUARE (at, box)
		if (pzc_floorspace_at(space, at)->openings || pzc_floorspace_at(space, at)->hangings)
			return false;
	return true;
}

bool pzc_floorspace_fits(const struct pzc_floorspace *space, const struct pzc_furniture *piece,
                         struct pzc_box box, enum pzc_side back) {
	return piece->backs & 1U << back && pzc_floorspace_all(space, box, PZC_FREE, PZC_FREE) &&
	       (!piece->tall || has_bare_walls(space, box)) &&
	       !pzc_box_empty(approach_to(space, piece, box, back)) && can_be_bypassed(space, box);
}

bool pzc_floorspace_hangs(const struct pzc_floorspace *space, struct pzc_box box,
                          enum pzc_side back) {
	if (!pzc_floorspace_all(space, box, PZC_FREE, PZC_LOW) ||
	    !pzc_floorspace_all(space, pzc_box_beside(box, back), PZC_OUTSIDE, PZC_OUTSIDE))
		return false;
	PZC_EACH_SQUARE (at, box) {
		const struct pzc_room_square *square = pzc_floorspace_at(space, at);
		if ((square->openings | square->hangings) & 1U << back)
			return false;
	}
	return true;
}

void pzc_floorspace_take(struct pzc_floorspace *space, const struct pzc_furniture *piece,
                         struct pzc_box box, enum pzc_side back) {
	pzc_floorspace_keep_free(space, approach_to(space, piece, box, back));
	PZC_EACH_SQUARE (at, box)
		pzc_floorspace_at(space, at)->state = piece->tall ? PZC_TALL : PZC_LOW;
}
