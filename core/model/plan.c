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

/* At the end of the nave that is nearer the door. */
struct pzc_box pzc_tower_of(const struct pzc_plan *plan) {
	enum { NARROW = 3, WIDE = 5, WIDE_NAVE = 10 };
	const struct pzc_box nave = pzc_mask_largest_box(&plan->footprint, WIDE);
	if (pzc_box_empty(nave))
		return nave;
	const int width = pzc_box_width(nave), height = pzc_box_height(nave);
	const int half = (pzc_min(width, height) < WIDE_NAVE ? NARROW : WIDE) / 2;
	struct pzc_square middle = pzc_box_middle(nave);
	if (width >= height)
		middle.x = plan->start.x < middle.x ? nave.x0 + half : nave.x1 - 1 - half;
	else
		middle.y = plan->start.y < middle.y ? nave.y0 + half : nave.y1 - 1 - half;
	return pzc_box_grown(pzc_box_of(middle), half);
}

int pzc_walls_by_place(const void *first, const void *second) {
	const struct pzc_wall *a = first, *b = second;
	if (a->level != b->level)
		return PZC_ORDER(a->level, b->level);
	if (a->edge.at.y != b->edge.at.y)
		return PZC_ORDER(a->edge.at.y, b->edge.at.y);
	return a->edge.at.x != b->edge.at.x ? PZC_ORDER(a->edge.at.x, b->edge.at.x)
	                                    : PZC_ORDER(a->edge.side, b->edge.side);
}

const struct pzc_wall *pzc_plan_wall_at(const struct pzc_plan *plan, struct pzc_edge edge,
                                        int level) {
	const struct pzc_wall wanted = {.edge = pzc_edge_owned(edge), .level = level};
	return pzc_search(&plan->walls, &wanted, pzc_walls_by_place);
}
