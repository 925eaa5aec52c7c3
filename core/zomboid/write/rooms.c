/* The rooms in a cell's header, from which the game takes loot, light and shelter. */
#include "zomboid/write/cell_files.h"

static void add_room(struct pzc_lot_header *header, struct pzc_arena *arena,
                     const struct pzc_cell *cell, const struct pzc_room *room,
                     const struct pzc_mask *squares) {
	struct pzc_boxes boxes = {0};
	pzc_mask_boxes(squares, &boxes);
	PZC_EACH (box, &boxes)
		*box = pzc_box_moved(*box, (struct pzc_square){-cell->squares.x0, -cell->squares.y0});
	pzc_push(&header->rooms, (struct pzc_lot_room){room->name, room->level,
	                                               pzc_arena_keep(arena, &boxes), boxes.count});
	header->lowest = pzc_min(header->lowest, room->level);
	header->highest = pzc_max(header->highest, room->level);
	free(boxes.items);
}

static bool is_corner_of_another(const struct pzc_cell *cell, const struct pzc_room *room,
                                 struct pzc_square corner) {
	PZC_EACH (index, &cell->objects) {
		const struct pzc_plan *plan = pzc_cell_object(cell, *index)->plan;
		if (plan && pzc_box_holds(plan->footprint.box, corner))
			PZC_EACH (other, &plan->rooms)
				if (other != room && other->level == room->level &&
				    pzc_same_square(pzc_box_first(other->box), corner))
					return true;
	}
	return false;
}

/* Saves know a room by the north-west corner of its box. One that wraps round another room and so
 * shares its corner is listed in two halves, with no wall between: one half has none of its first
 * row, and the other none of its first column. */
static void list_room(struct pzc_lot_header *header, struct pzc_arena *arena,
                      const struct pzc_cell *cell, const struct pzc_room *room,
                      struct pzc_mask squares) {
	const struct pzc_box box = squares.box;
	if (pzc_mask_has(&squares, pzc_box_first(box)) ||
	    !is_corner_of_another(cell, room, pzc_box_first(box))) {
		add_room(header, arena, cell, room, &squares);
		return;
	}
	struct pzc_mask west = pzc_mask_new(arena, pzc_west_half(box));
	pzc_mask_add(&west, &squares, 0);
	pzc_mask_remove(&squares, &west);
	list_room(header, arena, cell, room, pzc_mask_cropped(arena, &west));
	list_room(header, arena, cell, room, pzc_mask_cropped(arena, &squares));
}

static void list_strips(struct pzc_lot_header *header, struct pzc_arena *arena,
                        const struct pzc_cell *cell, const struct pzc_room *room,
                        struct pzc_mask squares) {
	for (int number = 0; number <= room->cuts; number++) {
		struct pzc_mask strip = pzc_mask_new(arena, pzc_room_strip(room, number));
		pzc_mask_add(&strip, &squares, 0);
		list_room(header, arena, cell, room, pzc_mask_cropped(arena, &strip));
	}
}

/* A building is listed once, whole, in the cell that holds its north-west corner. */
void pzc_zomboid_list_rooms(struct pzc_lot_header *header, struct pzc_arena *arena,
                            const struct pzc_cell *cell, const struct pzc_plan *plan) {
	if (!plan->rooms.count || !pzc_box_holds(cell->squares, pzc_box_first(plan->footprint.box)))
		return;
	const size_t first = header->rooms.count;
	PZC_EACH (room, &plan->rooms)
		if (room->cuts)
			list_strips(header, arena, cell, room, pzc_plan_room_squares(arena, plan, room));
		else
			list_room(header, arena, cell, room, pzc_plan_room_squares(arena, plan, room));
	struct pzc_lot_building building = {.count = header->rooms.count - first};
	building.items = pzc_arena_alloc(arena, building.count, sizeof *building.items);
	for (size_t i = 0; i < building.count; i++)
		building.items[i] = (int32_t)(first + i);
	pzc_push(&header->buildings, building);
}
