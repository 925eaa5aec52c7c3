/* Keeps the stairwells of a block of flats open to all. A stairwell may be one tile wide once the
 * walls have filled theirs, and its stairs then cut it in two. So it takes tiles from the flats
 * beside it, whose walls move back. */
#include "tibia/compile/storeys.h"

struct widening {
	const struct pzc_storey *storey;
	struct pzc_squares taken;
};

static void redraw_wall(const struct pzc_storey *storey, struct pzc_spot *spot) {
	if (pzc_spot_is_wall(spot))
		spot->item = pzc_storeys_wall_item(storey->storeys, pzc_role_for_links(spot->links));
}

/* A door that the new wall would block is walled up too. */
static void raise_wall(const struct pzc_storey *storey, struct pzc_square at) {
	struct pzc_spot *spot = pzc_storey_spot(storey, at);
	spot->use = spot->front ? PZC_SPOT_OUTER_WALL : PZC_SPOT_INNER_WALL;
	spot->arrival = false;
	PZC_EACH_SIDE (edge, at) {
		struct pzc_spot *next = pzc_storey_spot(storey, pzc_across(edge));
		if (next->use == PZC_SPOT_DOOR && next->home && !(spot->links >> edge.side & 1))
			raise_wall(storey, pzc_across(edge));
		if (!pzc_spot_is_wall(next))
			continue;
		spot->links |= 1 << edge.side;
		next->links |= 1 << pzc_opposite(edge.side);
		redraw_wall(storey, next);
	}
	redraw_wall(storey, spot);
}

static void take_tile(void *context, struct pzc_square at) {
	struct widening *widening = context;
	const struct pzc_storey *storey = widening->storey;
	struct pzc_spot *spot = pzc_storey_spot(storey, at);
	spot->home = spot->homes = 0;
	pzc_push(&widening->taken, at);
	if (spot->front || spot->use == PZC_SPOT_TAKEN)
		return;
	spot->use = PZC_SPOT_KEPT;
	spot->item = spot->links = 0;
	PZC_EACH_SIDE (edge, at) {
		struct pzc_spot *next = pzc_storey_spot(storey, pzc_across(edge));
		if (pzc_spot_is_wall(next))
			next->links &= ~(1U << pzc_opposite(edge.side));
		redraw_wall(storey, next);
	}
}

static enum pzc_going going_in_public(void *context, struct pzc_square at) {
	const struct pzc_spot *spot = pzc_storey_spot(((struct widening *)context)->storey, at);
	if (spot->use >= PZC_SPOT_DOOR)
		return spot->home ? PZC_GOING_BREAKABLE : PZC_GOING_FREE;
	return spot->use == PZC_SPOT_INNER_WALL ? PZC_GOING_BREAKABLE : PZC_GOING_SOLID;
}

static bool is_in_stairwell(const struct pzc_storey *storey, struct pzc_square at) {
	const struct pzc_plan *plan = storey->storeys->plan;
	const uint32_t room = pzc_plan_number_at(plan, at, storey->level);
	PZC_EACH (flight, &plan->flights)
		if (pzc_plan_number_at(plan, pzc_box_middle(flight->steps), storey->level) == room)
			return true;
	return false;
}

void pzc_storey_widen_landings(const struct pzc_storey *storey,
                               const struct pzc_squares *arrivals) {
	struct widening widening = {.storey = storey};
	struct pzc_squares goals = {0}; /* the tiles before stairs, and before a stairwell's doors */
	PZC_EACH_SQUARE (at, storey->storeys->box) {
		const struct pzc_spot *spot = pzc_storey_spot(storey, at);
		if (spot->home && (spot->landing || spot->use == PZC_SPOT_TAKEN))
			take_tile(&widening, at);
		if (spot->landing ||
		    (spot->use == PZC_SPOT_KEPT && !spot->home && is_in_stairwell(storey, at)))
			pzc_push(&goals, at);
	}
	const struct pzc_ways ways = {storey->storeys->box, going_in_public, take_tile, &widening};
	pzc_ways_open_to(&ways, arrivals, &goals);
	PZC_EACH (taken, &widening.taken) {
		const struct pzc_box round = pzc_box_grown(pzc_box_of(*taken), 1);
		PZC_EACH_SQUARE (at, round) {
			struct pzc_spot *spot = pzc_storey_spot(storey, at);
			spot->inmost = false;
			if (spot->home && spot->use >= PZC_SPOT_DOOR)
				raise_wall(storey, at);
		}
	}
	free(goals.items);
	free(widening.taken.items);
}
