/* Makes sure that a fenced building can be left. The cheapest walk from its door to a road may
 * cross fences at a high cost, and each fence that it does cross gets a wicket. */
#include "layout/fences.h"

#include "geo/heap.h"

enum { REACH = 130, MOST_STEPS = 400, SIDE = 2 * REACH + 1 };

struct visit {
	uint32_t search; /* the search that last came here */
	uint16_t steps;  /* since the last climb */
	uint8_t came_by; /* pzc_side */
	int climbs;
};

struct walker {
	struct pzc_fitter *fitter;
	struct pzc_box window;
	struct pzc_square goal;
	struct visit *visits;
	uint32_t search;
	struct pzc_heap heap;
	struct pzc_index fences;
};

static struct visit *visit_at(const struct walker *walker, struct pzc_square at) {
	return &walker->visits[(at.y - walker->window.y0) * SIDE + at.x - walker->window.x0];
}

static struct pzc_square next_square(struct walker *walker) {
	const size_t slot = pzc_heap_pop(&walker->heap).value;
	return (struct pzc_square){walker->window.x0 + (int)(slot % SIDE),
	                           walker->window.y0 + (int)(slot / SIDE)};
}

/* Whether a walk with so many climbs would be the best yet to a square. */
static bool improves(const struct walker *walker, struct pzc_square at, int climbs) {
	const struct visit *visit = visit_at(walker, at);
	return visit->search != walker->search || visit->climbs > climbs;
}

/* The walk is drawn towards the nearest road, which keeps the search narrow. */
static inline void reach(struct walker *walker, struct pzc_edge step, int climbs, int steps) {
	const struct pzc_square at = pzc_across(step);
	struct visit *visit = visit_at(walker, at);
	*visit = (struct visit){walker->search, (uint16_t)steps, (uint8_t)step.side, climbs};
	pzc_heap_push(&walker->heap,
	              climbs * MOST_STEPS * SIDE + steps + 2 * pzc_steps_between(at, walker->goal),
	              (size_t)(visit - walker->visits));
}

static void reach_neighbours(struct walker *walker, struct pzc_square at,
                             struct pzc_terrain_square here) {
	const struct visit own = *visit_at(walker, at);
	PZC_EACH_SIDE (step, at) {
		if (!improves(walker, pzc_across(step), own.climbs))
			continue;
		const struct pzc_terrain_square there =
		    *pzc_terrain_at(&walker->fitter->terrain, pzc_across(step));
		const enum pzc_barrier barriers[PZC_SIDES] = {here.north, here.west, there.north,
		                                              there.west};
		if (there.cover >= PZC_ON_WATER || there.blocked)
			continue;
		if (barriers[step.side] != PZC_FENCED)
			reach(walker, step, own.climbs, pzc_min(own.steps + 1, MOST_STEPS - 1));
		else if (improves(walker, pzc_across(step), own.climbs + 1))
			reach(walker, step, own.climbs + 1, 0);
	}
}

static void add_wicket(struct walker *walker, struct pzc_edge edge) {
	struct pzc_fitter *fitter = walker->fitter;
	edge = pzc_edge_owned(edge);
	pzc_index_find(&walker->fences, pzc_box_of(edge.at), &fitter->found);
	PZC_EACH (number, &fitter->found) {
		struct pzc_object *fence = pzc_fitter_object(fitter, *number);
		PZC_EACH (placed, &fence->pieces)
			if (placed->piece.kind == PZC_PIECE_FENCE && placed->piece.side == edge.side &&
			    pzc_same_square(placed->at, edge.at)) {
				placed->piece = (struct pzc_piece){.style = pzc_fence_intent_of(fence).wicket.style,
				                                   .kind = PZC_PIECE_GATE,
				                                   .side = (uint8_t)edge.side};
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

static void find_way_out(struct walker *walker, const struct pzc_shell *shell) {
	struct pzc_terrain *terrain = &walker->fitter->terrain;
	const struct pzc_edge door = shell->doors.items[0];
	const struct pzc_approach road =
	    pzc_fit_nearest_road(walker->fitter, pzc_square_centre(door.at), REACH / 2, PZC_TRACK);
	walker->goal =
	    road.road ? pzc_square_at(road.spot.point) : pzc_steps(door.at, door.side, REACH);
	walker->window = pzc_box_grown(pzc_box_of(door.at), REACH);
	walker->search++;
	walker->heap.count = 0;
	if (pzc_cover_at(terrain, pzc_across(door)) < PZC_ON_WATER)
		reach(walker, door, 0, 0);
	while (walker->heap.count) {
		const struct pzc_square at = next_square(walker);
		const struct pzc_terrain_square square = *pzc_terrain_at(terrain, at);
		if (square.cover == PZC_ON_LANE || square.cover == PZC_ON_STREET || square.leads_out ||
		    !pzc_box_holds(pzc_box_grown(walker->window, -1), at)) {
			open_walk(walker, at, door.at);
			return;
		}
		reach_neighbours(walker, at, square);
	}
}

void pzc_fit_ways_out(struct pzc_fitter *fitter) {
	struct pzc_world *world = &fitter->layout->world;
	struct walker walker = {.fitter = fitter,
	                        .visits = pzc_alloc((size_t)SIDE * SIDE, sizeof *walker.visits)};
	pzc_index_init(&walker.fences, fitter->terrain.squares, PZC_PATCH);
	PZC_EACH (object, &world->objects)
		if (object->pieces.count && pzc_layer_of(&object->intent)->is_barrier)
			pzc_index_add(&walker.fences, pzc_placed_pieces_box(&object->pieces),
			              (size_t)(object - world->objects.items));
	PZC_EACH (object, &world->objects)
		if (pzc_is_building(object) && object->intent.building.way_out)
			find_way_out(&walker, object->shell);
	pzc_index_free(&walker.fences);
	free(walker.visits);
	free(walker.heap.items);
}
