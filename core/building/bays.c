/* Divides a long building into bays: the stairwells of a block of flats, the houses of a terrace,
 * the boxes of a garage row. Each gets a door, if it touches open ground. */
#include "building/draft.h"
#include "building/wing.h"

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

static void add_bays(struct pzc_draft *draft, const struct pzc_region *wing) {
	struct pzc_regions regions = {0};
	if (draft->intent->bay && wing->area > draft->intent->bay && !pzc_draft_is_small(draft)) {
		const struct pzc_mask front = facade(draft);
		pzc_region_divide(&draft->arena, wing, draft->intent->bay,
		                  (struct pzc_division){.frontage = &front, .seed = draft->seed}, &regions);
	} else {
		pzc_push(&regions, *wing);
	}
	PZC_EACH (region, &regions) {
		struct pzc_bay bay = {.region = *region, .upper = *region};
		if (!draft->shell->base)
			find_door(draft, &bay);
		pzc_push(&draft->bays, bay);
	}
	free(regions.items);
}

static int wall_shared(const struct pzc_region *span, const struct pzc_region *bay) {
	int edges = 0;
	PZC_EACH_SQUARE (at, span->box)
		PZC_EACH_SIDE (edge, at)
			edges += pzc_region_has(span, at) && pzc_region_has(bay, pzc_across(edge));
	return edges;
}

/* What lies over a passage belongs to the bay that it touches most. */
static void carry(struct pzc_draft *draft, const struct pzc_region *span) {
	struct pzc_bay *carrier = NULL;
	int most = 1;
	PZC_EACH (bay, &draft->bays) {
		const int shared = wall_shared(span, &bay->region);
		if (shared > most) {
			most = shared;
			carrier = bay;
		}
	}
	struct pzc_mask squares = pzc_region_squares(&draft->arena, span, draft->plan.footprint.box);
	if (!carrier) {
		pzc_mask_add(&draft->overhang, &squares, 0);
		return;
	}
	const struct pzc_mask own =
	    pzc_region_squares(&draft->arena, &carrier->upper, carrier->upper.box);
	pzc_mask_add(&squares, &own, 0);
	carrier->upper = pzc_region_of(&squares, squares.box);
}

static void divide_with_wing(struct pzc_draft *draft) {
	const struct pzc_shell *shell = draft->shell;
	const struct pzc_box wing =
	    pzc_wing_of(shell, &draft->interiors->rooms.items[draft->intent->wing]);
	if (!pzc_box_empty(wing)) {
		draft->housed = pzc_mask_cropped(&draft->arena, &shell->footprint);
		pzc_mask_fill(&draft->housed, wing, false);
	}
	const struct pzc_region rest = pzc_region_of(&draft->housed, draft->housed.box);
	add_bays(draft, &rest);
	if (!pzc_box_empty(wing))
		pzc_push(&draft->bays, (struct pzc_bay){.region = pzc_region_of(&shell->footprint, wing),
		                                        .door.side = shell->doors.items[0].side,
		                                        .is_wing = true});
}

void pzc_draft_bays(struct pzc_draft *draft) {
	const struct pzc_shell *shell = draft->shell;
	draft->housed = shell->footprint;
	if (shell->base || !pzc_shell_is_carried(shell)) {
		divide_with_wing(draft);
		return;
	}
	struct pzc_regions wings = {0}, spans = {0};
	struct pzc_mask ground = pzc_mask_cropped(&draft->arena, &shell->ground);
	pzc_regions_take(&draft->arena, &ground, &wings);
	PZC_EACH (wing, &wings)
		add_bays(draft, wing);
	draft->overhang = pzc_mask_cropped(&draft->arena, &shell->footprint);
	pzc_mask_remove(&draft->overhang, &shell->ground);
	pzc_regions_take(&draft->arena, &draft->overhang, &spans);
	PZC_EACH (span, &spans)
		carry(draft, span);
	free(wings.items);
	free(spans.items);
}
