#include "building/plan.h"

struct pzc_mask pzc_plan_room_squares(struct pzc_arena *arena, const struct pzc_plan *plan,
                                      const struct pzc_room *room) {
	struct pzc_mask squares = pzc_mask_new(arena, room->box);
	PZC_EACH_SQUARE (at, room->box)
		pzc_mask_set(&squares, at, pzc_plan_room_at(plan, at, room->level) == room);
	return squares;
}
