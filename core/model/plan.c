#include "model/plan.h"

struct pzc_mask pzc_plan_room_squares(struct pzc_arena *arena, const struct pzc_plan *plan,
                                      const struct pzc_room *room) {
	struct pzc_mask squares = pzc_mask_new(arena, room->box);
	const uint32_t number = (uint32_t)(room - plan->rooms.items) + 1;
	const struct pzc_box box = room->box;
	for (int y = box.y0; y < box.y1 && box.x0 < box.x1; y++) {
		const uint32_t *numbers =
		    &plan->room_numbers[pzc_plan_slot(plan, (struct pzc_square){box.x0, y}, room->level)];
		uint8_t *row = pzc_mask_row(&squares, box.x0, y);
		for (int x = 0; x < pzc_box_width(box); x++)
			row[x] = numbers[x] == number;
	}
	return squares;
}
