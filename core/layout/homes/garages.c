/* Cars indoors. Where a building has its wide doors is known only from its plan, which another
 * thread may be drawing. A plan follows from the shell and the intent alone, so this draws its own.
 */
#include "building/planner.h"
#include "layout/driving.h"

/* The plan lives in `sketch`. */
static const struct pzc_plan *draw_plan(const struct pzc_layout *layout,
                                        const struct pzc_object *building,
                                        struct pzc_world *sketch) {
	struct pzc_shell shell = {0};
	memcpy(&shell, building->shell,
	       offsetof(struct pzc_shell, plan)); /* the rest is the planner's */
	*sketch =
	    (struct pzc_world){.seed = layout->world.seed, .projection = layout->world.projection};
	pzc_push(&sketch->objects, *building);
	sketch->objects.items[0].shell = &shell;
	struct pzc_notes repeated = {0};
	pzc_plan_buildings((struct pzc_planning){.world = sketch,
	                                         .interiors = layout->rule_results->interiors,
	                                         .workers = {1, NULL}},
	                   &repeated);
	pzc_notes_free(&repeated);
	return shell.plan;
}

static bool has_room(const struct pzc_plan *plan, struct pzc_box stall) {
	const uint32_t room = pzc_plan_number_at(plan, pzc_box_first(stall), 0);
	PZC_EACH_SQUARE (at, stall)
		if (!room || pzc_plan_number_at(plan, at, 0) != room)
			return false;
	PZC_EACH (flight, &plan->flights)
		if (pzc_boxes_meet(flight->steps, stall))
			return false;
	PZC_EACH (item, &plan->items)
		if (item->level == 0 && item->mount == PZC_MOUNT_STANDING &&
		    pzc_boxes_meet(pzc_item_box(item), stall))
			return false;
	return true;
}

static void park_in(struct pzc_traffic *traffic, struct pzc_object *zone,
                    const struct pzc_object *building) {
	struct pzc_world sketch;
	const struct pzc_plan *plan = draw_plan(traffic->fitter->layout, building, &sketch);
	struct pzc_car_area area = pzc_car_area_open(traffic, zone, building->box);
	/* Any door that has a third edge is wide enough. */
	PZC_EACH (door, &plan->openings) {
		if (door->kind != PZC_OPENING_WIDE_DOOR || door->part != PZC_CAR_WIDTH - 1 || door->level)
			continue;
		const enum pzc_side out = door->edge.side;
		const struct pzc_edge first = {pzc_steps(door->edge.at, pzc_along(out), -door->part), out};
		const struct pzc_box stall = pzc_box_against(first, PZC_CAR_WIDTH, PZC_CAR_LENGTH);
		if (has_room(plan, stall))
			pzc_car_area_add_stall(&area, (struct pzc_berth){stall, out, 0});
	}
	pzc_car_area_close(&area);
	pzc_world_free(&sketch);
}

/* A building that its author drew may hold anything anywhere, and gets none. */
void pzc_fit_garages(struct pzc_traffic *traffic, struct pzc_object *zone) {
	struct pzc_found near = {0};
	pzc_index_find(&traffic->fitter->index, zone->box, &near);
	PZC_EACH (number, &near) {
		const struct pzc_object *building = pzc_fitter_object(traffic->fitter, *number);
		if (pzc_is_building(building) && !building->shell->design &&
		    pzc_box_covers(zone->box, building->shell->footprint.box))
			park_in(traffic, zone, building);
	}
	free(near.items);
}
