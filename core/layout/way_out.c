/* Makes sure that a fenced building can be left. The cheapest walk from its door to a road may
 * cross fences at a high cost, and each fence that it does cross gets a wicket. */
#include "layout/fences.h"

#include "geo/heap.h"

enum { REACH = 130, CLIMB_COST = 400, SIDE = 2 * REACH + 1 };

struct visit {
	uint32_t search; /* the search that last came here */
	int cost;
	enum pzc_side came_by;
};

struct walker {
	struct pzc_fitter *fitter;
	struct pzc_box window;
	struct visit *visits;
	uint32_t search;
	struct pzc_heap heap;
	struct pzc_index fences;
};

static struct visit *visit_at(const struct walker *walker, struct pzc_square at) {
	return &walker->visits[pzc_box_slot(walker->window, at)];
}

/* The walk is drawn towards the nearest road, which keeps the search narrow. */
static void reach(struct walker *walker, struct pzc_edge step, int cost, struct pzc_square goal) {
	const struct pzc_square at = pzc_across(step);
	struct visit *visit = visit_at(walker, at);
	if (pzc_cover_at(&walker->fitter->terrain, at) >= PZC_ON_WATER ||
	    (visit->search == walker->search && visit->cost / CLIMB_COST <= cost / CLIMB_COST))
		return;
	*visit = (struct visit){walker->search, cost, step.side};
	pzc_heap_push(&walker->heap,
	              cost / CLIMB_COST * CLIMB_COST * SIDE + cost % CLIMB_COST +
	                  2 * pzc_steps_between(at, goal),
	              pzc_box_slot(walker->window, at));
}

static void add_wicket(struct walker *walker, struct pzc_edge edge) {
	struct pzc_fitter *fitter = walker->fitter;
	edge = pzc_edge_owned(edge);
	pzc_index_find(&walker->fences, pzc_box_of(edge.at), &fitter->found);
	PZC_EACH (number, &fitter->found) {
		struct pzc_object *fence = pzc_fitter_object(fitter, *number);
		PZC_EACH (piece, &fence->pieces)
			if (piece->kind == PZC_PIECE_FENCE && piece->side == edge.side &&
			    pzc_same_square(piece->at, edge.at)) {
				*piece =
				    (struct pzc_placed){edge.at,        pzc_fence_intent_of(fence)->wicket.style,
				                        PZC_PIECE_GATE, 0,
				                        piece->side,    0};
				pzc_fit_claim_gateway(&fitter->terrain, edge);
				fitter->layout->figures.fences.wickets_added++;
				return;
			}
	}
}

/* Opens the fences on the walk, and keeps it free of whatever is placed later. */
static void open_walk(struct walker *walker, struct pzc_square end, struct pzc_square start) {
	for (struct pzc_square at = end; !pzc_same_square(at, start);) {
		const struct pzc_edge back = {at, pzc_opposite(visit_at(walker, at)->came_by)};
		if (pzc_barrier_at(&walker->fitter->terrain, back) == PZC_FENCED)
			add_wicket(walker, back);
		struct pzc_terrain_square *square = pzc_terrain_at(&walker->fitter->terrain, at);
		square->taken = square->leads_out = true;
		at = pzc_across(back);
	}
}

static void find_way_out(struct walker *walker, const struct pzc_site *site) {
	struct pzc_terrain *terrain = &walker->fitter->terrain;
	const struct pzc_edge door = site->doors.items[0];
	const struct pzc_approach road =
	    pzc_fit_nearest_road(walker->fitter, pzc_square_centre(door.at), REACH / 2, PZC_TRACK);
	const struct pzc_square goal =
	    road.road ? pzc_square_at(road.spot.point) : pzc_steps(door.at, door.side, REACH);
	walker->window = pzc_box_grown(pzc_box_of(door.at), REACH);
	walker->search++;
	walker->heap.count = 0;
	reach(walker, door, 0, goal);
	while (walker->heap.count) {
		const struct pzc_square at =
		    pzc_box_square(walker->window, pzc_heap_pop(&walker->heap).value);
		const enum pzc_cover cover = pzc_cover_at(terrain, at);
		if (cover == PZC_ON_LANE || cover == PZC_ON_STREET ||
		    pzc_terrain_at(terrain, at)->leads_out ||
		    !pzc_box_holds(pzc_box_grown(walker->window, -1), at)) {
			open_walk(walker, at, door.at);
			return;
		}
		const int cost = visit_at(walker, at)->cost;
		PZC_EACH_SIDE (step, at)
			reach(walker, step,
			      pzc_barrier_at(terrain, step) == PZC_FENCED
			          ? (cost / CLIMB_COST + 1) * CLIMB_COST
			          : cost + (cost % CLIMB_COST < CLIMB_COST - 1),
			      goal);
	}
}

void pzc_fit_ways_out(struct pzc_fitter *fitter) {
	struct pzc_world *world = &fitter->layout->world;
	struct walker walker = {.fitter = fitter,
	                        .visits = pzc_alloc((size_t)SIDE * SIDE, sizeof *walker.visits)};
	pzc_index_init(&walker.fences, fitter->terrain.squares, PZC_PATCH);
	PZC_EACH (object, &world->objects)
		if (object->pieces.count &&
		    (object->intent.layer == PZC_FENCE || object->intent.layer == PZC_GATE))
			pzc_index_add(&walker.fences, pzc_placements_box(&object->pieces),
			              (size_t)(object - world->objects.items));
	PZC_EACH (object, &world->objects)
		if (pzc_is_building(object) && object->intent.building.way_out)
			find_way_out(&walker, object->site);
	pzc_index_free(&walker.fences);
	free(walker.visits);
	free(walker.heap.items);
}
