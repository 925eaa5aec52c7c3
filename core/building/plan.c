#include "building/plan.h"

#include <math.h>

struct pzc_mask pzc_plan_room_squares(struct pzc_arena *arena, const struct pzc_plan *plan,
                                      const struct pzc_room *room) {
	struct pzc_mask squares = pzc_mask_new(arena, room->box);
	PZC_EACH_SQUARE (at, room->box)
		pzc_mask_set(&squares, at, pzc_plan_room_at(plan, at, room->level) == room);
	return squares;
}

static bool has_door(const struct pzc_site *site, struct pzc_square at) {
	PZC_EACH (door, &site->doors)
		if (pzc_same_square(door->at, at))
			return true;
	return false;
}

static bool takes_window(const struct pzc_site *site, struct pzc_edge edge, int spacing) {
	const struct pzc_square outside = pzc_step(edge.at, edge.side);
	const struct pzc_box box = site->footprint.box;
	const int along = edge.side % 2 == PZC_NORTH ? edge.at.x - box.x0 : edge.at.y - box.y0;
	return pzc_mask_has(&site->footprint, edge.at) && !pzc_mask_has(&site->footprint, outside) &&
	       !pzc_site_neighbour(site, outside) && !has_door(site, edge.at) && along % spacing == 1;
}

static void add_openings(struct pzc_plan *plan, const struct pzc_world *world,
                         const struct pzc_object *building) {
	const struct pzc_building_intent *intent = &building->intent.building;
	const int spacing =
	    pzc_max(2, (int)lround(pzc_tiles(&world->projection, intent->window_spacing)));
	PZC_EACH (door, &building->site->doors)
		pzc_push(&plan->openings, (struct pzc_opening){*door, 0, PZC_OPENING_DOOR, intent->door});
	PZC_EACH_SQUARE (at, plan->footprint.box)
		for (struct pzc_edge edge = {at, 0}; edge.side < PZC_SIDES; edge.side++)
			if (intent->window_spacing > 0 && takes_window(building->site, edge, spacing))
				pzc_push(&plan->openings,
				         (struct pzc_opening){edge, 0, PZC_OPENING_WINDOW, intent->window});
}

static struct pzc_plan draw_plan(struct pzc_arena *arena, const struct pzc_world *world,
                                 const struct pzc_object *building) {
	const struct pzc_building_intent *intent = &building->intent.building;
	const struct pzc_room room = {intent->room, 0, intent->floor, intent->inner_wall,
	                              building->site->footprint.box};
	struct pzc_plan plan = {
	    .footprint = building->site->footprint,
	    .storeys = 1,
	    .rooms = {pzc_arena_copy(arena, &room, 1, sizeof room), 1, 1},
	    .roof = pzc_roof_design(arena, &building->site->footprint, intent->roof_shape),
	    .start = building->site->doors.items[0].at,
	};
	plan.room_numbers = pzc_arena_alloc(arena, pzc_plan_slots(&plan), sizeof *plan.room_numbers);
	PZC_EACH_SQUARE (at, plan.footprint.box)
		plan.room_numbers[pzc_plan_slot(&plan, at, 0)] = pzc_mask_has(&plan.footprint, at);
	add_openings(&plan, world, building);
	struct pzc_opening *openings = plan.openings.items;
	plan.openings.items = pzc_arena_keep(arena, &plan.openings);
	free(openings);
	return plan;
}

static bool plan_building(void *context, size_t index, int worker, struct pzc_error *error) {
	(void)error;
	struct pzc_world *world = context;
	struct pzc_object *object = &world->objects.items[index];
	struct pzc_arena *arena = &world->worker_arenas.items[worker];
	if (object->site) {
		const struct pzc_plan plan = draw_plan(arena, world, object);
		object->plan = pzc_arena_copy(arena, &plan, 1, sizeof plan);
	}
	return true;
}

void pzc_plan_buildings(struct pzc_world *world, struct pzc_workers workers) {
	for (int i = 0; i < workers.jobs; i++)
		pzc_push(&world->worker_arenas, (struct pzc_arena){0});
	pzc_parallel(workers, world->objects.count, plan_building, world, NULL);
}
