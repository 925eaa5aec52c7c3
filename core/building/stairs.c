/* Finds each bay's stairwell: five squares by two, the same on every level. One row is a flight
 * between its landings, and the other leads back from the head of one flight to the foot of the
 * next. Since that passage touches both landings, a flight never cuts a floor in two. */
#include "building/draft.h"

#include <math.h>

enum { RUN = PZC_FLIGHT_SQUARES + 2, SHORTEST_WITH_STAIRS = 6, ROOMY = 3 };

struct stairwell {
	struct pzc_box box, run; /* the run is the flight with its landings */
	struct pzc_flight flight;
	enum pzc_side closed; /* the flight's side away from the passage */
};

static struct stairwell stairwell_at(struct pzc_edge closed) {
	const enum pzc_side down = pzc_along(closed.side);
	const struct pzc_edge top_step = {pzc_step(closed.at, down), closed.side};
	return (struct stairwell){
	    .box = pzc_box_against(closed, RUN, 2),
	    .run = pzc_box_against(closed, RUN, 1),
	    .flight = {.steps = pzc_box_against(top_step, PZC_FLIGHT_SQUARES, 1),
	               .rises = pzc_opposite(down)},
	    .closed = closed.side,
	};
}

static bool lies_in(const struct pzc_region *region, struct pzc_box box) {
	if (!pzc_box_covers(region->box, box))
		return false;
	return pzc_region_is_box(region) || pzc_mask_covers(&region->mask, box);
}

static bool is_on_door(const struct pzc_draft *draft, const struct pzc_bay *bay,
                       struct pzc_box steps) {
	PZC_EACH (door, &draft->shell->doors)
		if (pzc_box_holds(steps, door->at))
			return true;
	PZC_EACH (door, &draft->shell->upper_doors)
		if (pzc_box_holds(steps, door->edge.at))
			return true;
	return bay->has_door && pzc_box_holds(steps, bay->door.at);
}

/* Whatever lies behind the flight must be reachable round its ends. */
static bool leaves_way_round(const struct pzc_draft *draft, const struct pzc_mask *floor,
                             const struct stairwell *well) {
	const struct pzc_box behind = pzc_box_beside(well->run, well->closed);
	return !pzc_mask_meets(floor, pzc_box_beside(well->flight.steps, well->closed)) ||
	       (pzc_mask_covers(floor, behind) && !pzc_mask_meets(&draft->steps, behind));
}

static bool fits(const struct pzc_draft *draft, const struct pzc_bay *bay,
                 const struct stairwell *well) {
	return lies_in(&bay->region, well->box) && !is_on_door(draft, bay, well->flight.steps) &&
	       leaves_way_round(draft, &draft->housed, well) &&
	       leaves_way_round(draft, &draft->shell->ground, well);
}

/* A stairwell should stand against a wall, or leave space for a room. */
static double gap_cost(const struct pzc_region *bay, struct pzc_box box, enum pzc_side side) {
	static const double costs[ROOMY + 1] = {0, 9, 3, 0};
	const struct pzc_box beside = pzc_box_beside(box, side);
	double worst = 0;
	PZC_EACH_SQUARE (at, beside) {
		int gap = 0;
		while (gap < ROOMY && pzc_region_has(bay, pzc_steps(at, side, gap)))
			gap++;
		worst = fmax(worst, costs[gap]);
	}
	return worst;
}

/* Where the ground floor has halls, one enters by the stairs. A shop keeps its door to itself. */
static double entrance_cost(const struct pzc_draft *draft, const struct pzc_bay *bay,
                            struct pzc_box box) {
	if (!bay->has_door)
		return 0;
	const int gap = pzc_box_gap(pzc_box_grown(box, 1), pzc_box_of(bay->door.at));
	const bool holds = pzc_box_holds(box, bay->door.at);
	if (pzc_draft_programme(draft, 0)->reach && !pzc_draft_is_small(draft))
		return holds ? 0 : 5 + gap;
	const bool outer = pzc_mask_meets(&draft->shell->outdoors, pzc_box_grown(box, 1));
	return (holds ? 12 : fmax(0, 3 - gap)) + (outer ? 0 : 5);
}

static double cost_of(const struct pzc_draft *draft, const struct pzc_bay *bay,
                      const struct stairwell *well, double limit) {
	const double from_middle =
	    pzc_steps_between(pzc_box_middle(well->box), pzc_box_middle(bay->region.box));
	double cost = entrance_cost(draft, bay, well->box) +
	              (pzc_draft_programme(draft, 1)->reach ? 0.3 : 0.02) * from_middle;
	for (enum pzc_side side = 0; side < PZC_SIDES && cost < limit; side++)
		cost += gap_cost(&bay->region, well->box, side);
	/* No door can open off a flight, so its closed side is best spent on an outer wall. */
	const struct pzc_box behind = pzc_box_beside(well->flight.steps, well->closed);
	return cost + pzc_region_has(&bay->region, pzc_box_first(behind));
}

static void add_stairwell(struct pzc_draft *draft, struct pzc_bay *bay) {
	struct stairwell best = {0};
	double least = INFINITY;
	PZC_EACH_SQUARE (at, bay->region.box)
		PZC_EACH_SIDE (closed, at) {
			const struct stairwell well = stairwell_at(closed);
			const double cost = fits(draft, bay, &well) ? cost_of(draft, bay, &well, least) : least;
			if (cost < least) {
				least = cost;
				best = well;
			}
		}
	if (least == INFINITY)
		return;
	bay->stairwell = best.box;
	draft->plan.storeys = draft->intent->levels;
	draft->plan.lowest = draft->intent->cellar ? -1 : 0;
	pzc_mask_fill(&draft->steps, best.flight.steps, true);
	for (int level = draft->plan.lowest; level + 1 < draft->plan.storeys; level++)
		pzc_push(&draft->plan.flights, pzc_flight_in_well(&draft->plan, best.flight, level));
}

void pzc_draft_stairs(struct pzc_draft *draft) {
	const struct pzc_box box = draft->plan.footprint.box;
	if (pzc_max(pzc_box_width(box), pzc_box_height(box)) >= SHORTEST_WITH_STAIRS)
		PZC_EACH (bay, &draft->bays)
			if (!bay->is_wing)
				add_stairwell(draft, bay);
}
