/* Leads a building that is hemmed in out to open ground, by the cheapest walk through its
 * neighbours and their courtyards. Each wall on the walk gets a door. */
#include "layout/fit.h"

#include "geo/heap.h"
#include "model/design.h"

#include <stdlib.h>

/* In steps. A building that reaches far away must leave doors for the walk, or its rooms might lead
 * the long way round, so the others are preferred. */
enum { NEW_DOOR_COST = 30, LARGE_BUILDING_STEP = 4 };

struct visit {
	struct pzc_shell *shell; /* NULL outdoors */
	bool passable, seen;
	int cost;
	enum pzc_side came_by;
};

struct search {
	struct pzc_box window, near;
	struct visit *visits;
	struct pzc_heap heap;
};

static struct visit *visit_at(const struct search *search, struct pzc_square at) {
	return &search->visits[pzc_box_slot(search->window, at)];
}

static void survey(struct search *search, struct pzc_fitter *fitter,
                   const struct pzc_object *building, const struct pzc_mask *ground) {
	PZC_EACH_SQUARE (at, search->window)
		visit_at(search, at)->passable = pzc_mask_has(ground, at);
	pzc_index_find(&fitter->index, search->window, &fitter->found);
	PZC_EACH (number, &fitter->found) {
		const struct pzc_object *other = pzc_fitter_object(fitter, *number);
		if (other != building && !pzc_fit_may_join(fitter, building, other))
			continue;
		const struct pzc_box shared = pzc_box_overlap(search->window, other->shell->footprint.box);
		PZC_EACH_SQUARE (at, shared)
			if (pzc_mask_has(&other->shell->ground, at))
				*visit_at(search, at) = (struct visit){.shell = other->shell, .passable = true};
	}
}

static bool has_door(const struct pzc_shell *shell, struct pzc_edge edge) {
	PZC_EACH (door, &shell->doors)
		if (door->side == edge.side && pzc_same_square(door->at, edge.at))
			return true;
	return false;
}

static bool needs_door(const struct search *search, struct pzc_edge step) {
	const struct pzc_shell *from = visit_at(search, step.at)->shell;
	const struct pzc_shell *to = visit_at(search, pzc_across(step))->shell;
	return from != to && !(from ? has_door(from, step) : has_door(to, pzc_edge_flipped(step)));
}

static int objections(const struct search *search, struct pzc_square at) {
	const struct pzc_shell *shell = visit_at(search, at)->shell;
	return shell ? pzc_design_objections(shell, at) : 0;
}

static bool reaches_far(const struct search *search, const struct pzc_shell *shell) {
	return shell && !pzc_box_covers(search->window, shell->footprint.box);
}

/* A light well at the rim of the window would pass for open ground. */
static bool is_dead_end(const struct search *search, struct pzc_edge step) {
	const struct pzc_shell *from = visit_at(search, step.at)->shell;
	const struct pzc_square to = pzc_across(step);
	return from && !visit_at(search, to)->shell && !pzc_box_holds(search->near, to) &&
	       !pzc_mask_has(&from->outdoors, to);
}

static void try_step(struct search *search, struct pzc_edge step) {
	const struct pzc_square at = pzc_across(step);
	if (!pzc_box_holds(search->window, at) || !visit_at(search, at)->passable ||
	    is_dead_end(search, step))
		return;
	struct visit *visit = visit_at(search, at);
	const bool large = reaches_far(search, visit->shell);
	const int cost = visit_at(search, step.at)->cost + (large ? LARGE_BUILDING_STEP : 1) +
	                 (needs_door(search, step)
	                      ? NEW_DOOR_COST + objections(search, step.at) + objections(search, at)
	                      : 0);
	if (visit->seen && visit->cost <= cost)
		return;
	*visit = (struct visit){visit->shell, true, true, cost, step.side};
	pzc_heap_push(&search->heap, cost, pzc_box_slot(search->window, at));
}

static void open_walk(const struct search *search, struct pzc_arena *arena, struct pzc_square end) {
	for (struct pzc_square at = end; visit_at(search, at)->cost;) {
		const struct pzc_edge back = {at, pzc_opposite(visit_at(search, at)->came_by)};
		struct pzc_shell *outer = visit_at(search, at)->shell;
		at = pzc_across(back);
		struct pzc_shell *inner = visit_at(search, at)->shell;
		if (inner == outer && reaches_far(search, inner))
			pzc_edges_add(arena, &inner->passage, back);
		if (!needs_door(search, back))
			continue;
		if (outer)
			pzc_edges_add(arena, &outer->doors, back);
		if (inner)
			pzc_edges_add(arena, &inner->doors, pzc_edge_flipped(back));
	}
}

bool pzc_fit_passage(struct pzc_fitter *fitter, const struct pzc_object *building,
                     const struct pzc_mask *ground, struct pzc_box near) {
	struct search search = {.window = ground->box, .near = near};
	search.visits =
	    pzc_arena_alloc(&fitter->scratch, pzc_box_area(search.window), sizeof *search.visits);
	survey(&search, fitter, building, ground);
	PZC_EACH_SQUARE (at, building->shell->footprint.box)
		if (pzc_mask_has(&building->shell->ground, at)) {
			visit_at(&search, at)->seen = true;
			pzc_heap_push(&search.heap, 0, pzc_box_slot(search.window, at));
		}
	bool out = false;
	while (search.heap.count && !out) {
		const struct pzc_square at =
		    pzc_box_square(search.window, pzc_heap_pop(&search.heap).value);
		out = !visit_at(&search, at)->shell && !pzc_box_holds(near, at);
		if (out)
			open_walk(&search, &fitter->layout->world.arena, at);
		PZC_EACH_SIDE (step, at)
			try_step(&search, step);
	}
	free(search.heap.items);
	return out;
}
