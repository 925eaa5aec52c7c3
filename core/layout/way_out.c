#include "layout/way_out.h"

#include "geo/heap.h"
#include "layout/fences.h"

enum { REACH = 130, SIDE = 2 * REACH + 1 };

/* What a step costs. A walk keeps to paving, runs straight, and goes far round before it climbs. */
enum { PAVED = 2, UNPAVED = 3, IN_USE = 6, TURN = 5, CLIMB = 1 << 20 };

struct visit {
	uint32_t search; /* the search that last came here */
	uint8_t came_by; /* pzc_side */
	bool is_done;
	int cost;
};

struct pzc_walker {
	struct pzc_fitter *fitter;
	struct pzc_box window;
	struct pzc_square goal;
	struct visit *visits;
	uint32_t search;
	struct pzc_heap heap;
	struct pzc_index fences;
	struct pzc_edges walk; /* the latest, from its far end back to the door */
};

static struct visit *visit_at(const struct pzc_walker *walker, struct pzc_square at) {
	return &walker->visits[(at.y - walker->window.y0) * SIDE + at.x - walker->window.x0];
}

static struct pzc_square next_square(struct pzc_walker *walker) {
	const size_t slot = pzc_heap_pop(&walker->heap).value;
	return (struct pzc_square){walker->window.x0 + (int)(slot % SIDE),
	                           walker->window.y0 + (int)(slot / SIDE)};
}

/* The walk is drawn towards the nearest road, which keeps the search narrow. */
static inline void reach(struct pzc_walker *walker, struct pzc_edge step, int cost) {
	const struct pzc_square at = pzc_across(step);
	struct visit *visit = visit_at(walker, at);
	if (visit->search == walker->search && (visit->is_done || visit->cost <= cost))
		return;
	*visit = (struct visit){walker->search, (uint8_t)step.side, false, cost};
	pzc_heap_push(&walker->heap, cost + (UNPAVED + 1) * pzc_steps_between(at, walker->goal),
	              (size_t)(visit - walker->visits));
}

static int step_cost(struct pzc_terrain_square there) {
	if (pzc_is_road(there.cover))
		return PAVED;
	return there.cover == PZC_RESERVED || (there.taken && !there.leads_out) ? IN_USE : UNPAVED;
}

static void reach_neighbours(struct pzc_walker *walker, struct pzc_square at,
                             struct pzc_terrain_square here) {
	const struct visit own = *visit_at(walker, at);
	PZC_EACH_SIDE (step, at) {
		const struct pzc_terrain_square there =
		    *pzc_terrain_at(&walker->fitter->terrain, pzc_across(step));
		const enum pzc_barrier barriers[PZC_SIDES] = {here.north, here.west, there.north,
		                                              there.west};
		if (there.cover < PZC_ON_WATER && !there.blocked)
			reach(walker, step,
			      own.cost + step_cost(there) + TURN * (step.side != own.came_by) +
			          CLIMB * (barriers[step.side] == PZC_FENCED));
	}
}

static void add_wicket(struct pzc_walker *walker, struct pzc_edge edge) {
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

static bool is_driven(struct pzc_terrain_square square) {
	return square.cover == PZC_ON_LANE || square.cover == PZC_ON_STREET;
}

/* Fills in the walker's `walk`. False if that ends far from the door, but at no road. */
static bool find_walk(struct pzc_walker *walker, struct pzc_edge door, bool paved) {
	struct pzc_terrain *terrain = &walker->fitter->terrain;
	const struct pzc_approach road =
	    pzc_fit_nearest_road(walker->fitter, pzc_square_centre(door.at), REACH - 1, PZC_TRACK);
	walker->goal =
	    road.road ? pzc_square_at(road.spot.point) : pzc_steps(door.at, door.side, REACH);
	walker->window = pzc_box_grown(pzc_box_of(door.at), REACH);
	walker->search++;
	walker->heap.count = walker->walk.count = 0;
	if (pzc_cover_at(terrain, pzc_across(door)) < PZC_ON_WATER)
		reach(walker, door, 0);
	while (walker->heap.count) {
		struct pzc_square at = next_square(walker);
		const struct pzc_terrain_square square = *pzc_terrain_at(terrain, at);
		const bool arrives = is_driven(square) || (paved ? square.on_path : square.leads_out);
		if (visit_at(walker, at)->is_done)
			continue;
		visit_at(walker, at)->is_done = true;
		if (!arrives && pzc_box_holds(pzc_box_grown(walker->window, -1), at)) {
			reach_neighbours(walker, at, square);
			continue;
		}
		for (; !pzc_same_square(at, door.at);
		     at = pzc_across(walker->walk.items[walker->walk.count - 1]))
			pzc_push(&walker->walk,
			         (struct pzc_edge){at, pzc_opposite(visit_at(walker, at)->came_by)});
		return arrives;
	}
	return false;
}

static void pave(struct pzc_terrain *terrain, const struct pzc_object *building,
                 struct pzc_square at) {
	struct pzc_terrain_square *square = pzc_terrain_at(terrain, at);
	if (square->cover > PZC_RESERVED)
		return;
	square->cover = PZC_ON_PATH;
	square->taken = true;
	pzc_place(&building->shell->grounds, at,
	          (struct pzc_piece){.style = building->intent.building.path,
	                             .kind = PZC_PIECE_GROUND,
	                             .part = PZC_GROUND_PATH});
}

static void lay_path(struct pzc_walker *walker, const struct pzc_object *building) {
	struct pzc_terrain *terrain = &walker->fitter->terrain;
	PZC_EACH (step, &walker->walk) {
		const struct pzc_edge aside = {step->at, pzc_along(step->side)};
		if (building->intent.building.wide_path &&
		    pzc_cover_at(terrain, step->at) <= PZC_RESERVED && !pzc_barrier_at(terrain, aside))
			pave(terrain, building, pzc_across(aside));
		pave(terrain, building, step->at);
		pzc_terrain_at(terrain, step->at)->on_path = true;
	}
}

void pzc_walk_out(struct pzc_walker *walker, const struct pzc_object *building,
                  struct pzc_edge door) {
	struct pzc_terrain *terrain = &walker->fitter->terrain;
	const bool has_path = building->intent.building.path,
	           arrives = find_walk(walker, door, has_path);
	PZC_EACH (step, &walker->walk) {
		if (pzc_barrier_at(terrain, *step) == PZC_FENCED)
			add_wicket(walker, *step);
		struct pzc_terrain_square *square = pzc_terrain_at(terrain, step->at);
		square->taken = square->leads_out = true;
	}
	if (has_path && arrives)
		lay_path(walker, building);
}

struct pzc_walker *pzc_walker_new(struct pzc_fitter *fitter) {
	struct pzc_walker *walker = pzc_alloc(1, sizeof *walker);
	*walker = (struct pzc_walker){.fitter = fitter,
	                              .visits = pzc_alloc((size_t)SIDE * SIDE, sizeof *walker->visits)};
	pzc_index_init(&walker->fences, fitter->terrain.squares, PZC_PATCH);
	PZC_EACH_OBJECT (object, fitter, 0)
		if (object->pieces.count && pzc_layer_of(&object->intent)->is_barrier)
			pzc_index_add(&walker->fences, pzc_placed_pieces_box(&object->pieces),
			              pzc_fitter_number(fitter, object));
	return walker;
}

void pzc_walker_free(struct pzc_walker *walker) {
	pzc_index_free(&walker->fences);
	free(walker->visits);
	free(walker->heap.items);
	free(walker->walk.items);
	free(walker);
}

void pzc_fit_ways_out(struct pzc_fitter *fitter) {
	struct pzc_walker *walker = pzc_walker_new(fitter);
	PZC_EACH_OBJECT (object, fitter, 0) {
		const struct pzc_building_intent *intent = &object->intent.building;
		if (!pzc_is_building(object) || !(intent->way_out || intent->path))
			continue;
		pzc_walk_out(walker, object, object->shell->doors.items[0]);
		if (intent->props)
			object->shell->walk = (struct pzc_edges){
			    pzc_arena_keep(&fitter->layout->world.arena, &walker->walk), walker->walk.count, 0};
	}
	pzc_walker_free(walker);
}
