#include "building/prefab.h"

static void move(struct pzc_square *at, struct pzc_square by) {
	*at = (struct pzc_square){at->x + by.x, at->y + by.y};
}

/* The tiles and the grids count from the footprint's corner, so all copies share the design's. */
struct pzc_plan *pzc_prefab_produce(const struct pzc_world *world,
                                    const struct pzc_object *building,
                                    const struct pzc_interiors *interiors,
                                    struct pzc_arena *arena) {
	(void)world, (void)interiors;
	const struct pzc_square by = building->shell->origin;
	struct pzc_plan *plan =
	    pzc_arena_copy(arena, building->shell->design->content, 1, sizeof *plan);
	plan->footprint.box = pzc_box_moved(plan->footprint.box, by);
	move(&plan->start, by);
	plan->rooms.items = pzc_arena_keep(arena, &plan->rooms);
	PZC_EACH (room, &plan->rooms)
		room->box = pzc_box_moved(room->box, by);
	plan->walls.items = pzc_arena_keep(arena, &plan->walls);
	PZC_EACH (wall, &plan->walls)
		move(&wall->edge.at, by);
	plan->openings.items = pzc_arena_keep(arena, &plan->openings);
	PZC_EACH (opening, &plan->openings)
		move(&opening->edge.at, by);
	plan->flights.items = pzc_arena_keep(arena, &plan->flights);
	PZC_EACH (flight, &plan->flights)
		flight->steps = pzc_box_moved(flight->steps, by);
	plan->items.items = pzc_arena_keep(arena, &plan->items);
	PZC_EACH (item, &plan->items)
		move(&item->at, by);
	return plan;
}
