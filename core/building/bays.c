/* Divides a long building into bays: the stairwells of a block of flats, the houses of a terrace,
 * the boxes of a garage row. Each gets a door, if it touches open ground. */
#include "building/draft.h"

#include <limits.h>

/* The squares along the walls that face the same way as the front door. */
static struct pzc_mask facade(struct pzc_draft *draft) {
	const struct pzc_mask *footprint = &draft->plan.footprint;
	const enum pzc_side front = draft->shell->doors.items[0].side;
	struct pzc_mask squares = pzc_mask_new(&draft->arena, footprint->box);
	PZC_EACH_SQUARE (at, footprint->box)
		pzc_mask_set(&squares, at, pzc_draft_leads_out(draft, (struct pzc_edge){at, front}));
	return squares;
}

static int door_cost(const struct pzc_draft *draft, const struct pzc_bay *bay,
                     struct pzc_edge door) {
	int cost = pzc_steps_between(door.at, pzc_box_middle(bay->region.box));
	cost += door.side == draft->shell->doors.items[0].side ? 0 : 12;
	for (int direction = -1; direction <= 1; direction += 2) {
		const struct pzc_edge next = {pzc_steps(door.at, pzc_along(door.side), direction),
		                              door.side};
		cost += pzc_region_has(&bay->region, next.at) && pzc_draft_leads_out(draft, next) ? 0 : 6;
	}
	return cost;
}

static void find_door(const struct pzc_draft *draft, struct pzc_bay *bay) {
	PZC_EACH (door, &draft->shell->doors)
		if (pzc_region_has(&bay->region, door->at) &&
		    (door == draft->shell->doors.items || pzc_draft_leads_out(draft, *door))) {
			bay->door = *door;
			bay->has_door = true;
			return;
		}
	int least = INT_MAX;
	PZC_EACH_SQUARE (at, bay->region.box)
		PZC_EACH_SIDE (door, at)
			if (pzc_region_has(&bay->region, at) && pzc_draft_leads_out(draft, door) &&
			    door_cost(draft, bay, door) < least) {
				least = door_cost(draft, bay, door);
				bay->door = door;
				bay->has_door = true;
			}
}

void pzc_draft_bays(struct pzc_draft *draft) {
	const struct pzc_region whole =
	    pzc_region_of(&draft->plan.footprint, draft->plan.footprint.box);
	struct pzc_regions regions = {0};
	if (draft->intent->bay && whole.area > draft->intent->bay && !pzc_draft_is_small(draft)) {
		const struct pzc_mask front = facade(draft);
		pzc_region_divide(&draft->arena, &whole, draft->intent->bay,
		                  (struct pzc_division){.frontage = &front, .seed = draft->seed}, &regions);
	} else {
		pzc_push(&regions, whole);
	}
	PZC_EACH (region, &regions) {
		struct pzc_bay bay = {.region = *region};
		find_door(draft, &bay);
		pzc_push(&draft->bays, bay);
	}
	free(regions.items);
}
