/* Grows corridors, two squares wide, from a bay's stairwell or door until no square is out of
 * reach. Each is the cheapest route to the farthest square, over a grid of two-by-two blocks. It
 * costs least where it runs straight and leaves the depth of a room, or nothing, on either side. */
#include "building/draft.h"
#include "geo/heap.h"

#include <limits.h>

enum { TURN_COST = 12, DEEPEST_ROOM = 7, FAR = INT_MAX / 2 };

/* A route's states are blocks, each entered along one of two axes. */
struct digger {
	struct pzc_draft *draft;
	const struct pzc_region *bay;
	struct pzc_mask hall;
	int *distances, *costs; /* by square, and by state */
	size_t *previous;       /* by state; a route's first is its own */
	PZC_LIST(struct pzc_square) queue;
	struct pzc_heap heap;
};

static size_t slot_of(const struct digger *digger, struct pzc_square at) {
	return pzc_box_slot(digger->bay->box, at);
}

static struct pzc_square square_of(const struct digger *digger, size_t state) {
	return pzc_box_square(digger->bay->box, state / 2);
}

static bool is_floor(const struct digger *digger, struct pzc_square at) {
	return pzc_region_has(digger->bay, at) && !pzc_mask_has(&digger->draft->steps, at);
}

/* Measures every square's distance from the queued ones, and returns the farthest. */
static struct pzc_square spread(struct digger *digger) {
	for (size_t slot = 0; slot < pzc_box_area(digger->bay->box); slot++)
		digger->distances[slot] = FAR;
	PZC_EACH (at, &digger->queue)
		digger->distances[slot_of(digger, *at)] = 0;
	for (size_t next = 0; next < digger->queue.count; next++)
		PZC_EACH_SIDE (edge, digger->queue.items[next]) {
			const struct pzc_square at = pzc_across(edge);
			if (is_floor(digger, at) && digger->distances[slot_of(digger, at)] == FAR) {
				digger->distances[slot_of(digger, at)] =
				    digger->distances[slot_of(digger, edge.at)] + 1;
				pzc_push(&digger->queue, at);
			}
		}
	const struct pzc_square farthest = digger->queue.items[digger->queue.count - 1];
	digger->queue.count = 0;
	return farthest;
}

static bool is_open_block(const struct digger *digger, struct pzc_square corner) {
	PZC_EACH_SQUARE (at, pzc_block_at(corner))
		if (!is_floor(digger, at))
			return false;
	return true;
}

/* What a block costs for the space that it leaves on one side. */
static int flank_cost(const struct digger *digger, struct pzc_square corner, enum pzc_side side) {
	static const int costs[DEEPEST_ROOM + 2] = {2, 10, 5, 2, 0, 0, 0, 0, 1};
	const struct pzc_square first = pzc_box_first(pzc_box_beside(pzc_block_at(corner), side));
	int depth = 0;
	for (; depth <= DEEPEST_ROOM; depth++) {
		const struct pzc_square at = pzc_steps(first, side, depth);
		if (!pzc_region_has(digger->bay, at) || pzc_mask_has(&digger->hall, at))
			break;
	}
	return costs[depth];
}

static void reach_state(struct digger *digger, size_t state, size_t from, int cost) {
	if (cost < digger->costs[state]) {
		digger->costs[state] = cost;
		digger->previous[state] = from;
		pzc_heap_push(&digger->heap, cost, state);
	}
}

static void go_on_from(struct digger *digger, struct pzc_heap_entry step) {
	PZC_EACH_SIDE (edge, square_of(digger, step.value)) {
		const struct pzc_square at = pzc_across(edge);
		if (!is_open_block(digger, at))
			continue;
		const enum pzc_side flank = pzc_turn(edge.side);
		const size_t axis = edge.side % 2;
		const int cost = step.cost + 2 + (axis == step.value % 2 ? 0 : TURN_COST) +
		                 flank_cost(digger, at, flank) +
		                 flank_cost(digger, at, pzc_opposite(flank));
		reach_state(digger, 2 * slot_of(digger, at) + axis, step.value, cost);
	}
}

/* A corridor starts with any block that has two squares side by side in the hall. */
static void start_routes(struct digger *digger) {
	digger->heap.count = 0;
	for (size_t state = 0; state < 2 * pzc_box_area(digger->bay->box); state++)
		digger->costs[state] = FAR;
	PZC_EACH_SQUARE (at, digger->bay->box)
		for (enum pzc_side side = 0; side < PZC_SIDES; side++) {
			const struct pzc_box half = pzc_box_against(
			    (struct pzc_edge){pzc_steps(at, side, side >= PZC_SOUTH), side}, 2, 1);
			if (pzc_mask_covers(&digger->hall, half) && is_open_block(digger, at)) {
				const size_t state = 2 * slot_of(digger, at) + side % 2;
				const enum pzc_side flank = pzc_turn(side);
				reach_state(digger, state, state,
				            flank_cost(digger, at, flank) +
				                flank_cost(digger, at, pzc_opposite(flank)));
			}
		}
}

static bool is_near(const struct digger *digger, struct pzc_square corner, int reach) {
	PZC_EACH_SQUARE (at, pzc_block_at(corner))
		if (digger->distances[slot_of(digger, at)] <= reach)
			return true;
	return false;
}

/* Extends the hall to within `reach` of a square. False if no corridor can get there. */
static bool dig_towards(struct digger *digger, struct pzc_square goal, int reach) {
	pzc_push(&digger->queue, goal);
	spread(digger);
	start_routes(digger);
	while (digger->heap.count) {
		const struct pzc_heap_entry step = pzc_heap_pop(&digger->heap);
		if (step.cost > digger->costs[step.value])
			continue;
		if (!is_near(digger, square_of(digger, step.value), reach)) {
			go_on_from(digger, step);
			continue;
		}
		for (size_t state = step.value;; state = digger->previous[state]) {
			pzc_mask_fill(&digger->hall, pzc_block_at(square_of(digger, state)), true);
			if (digger->previous[state] == state)
				return true;
		}
	}
	return false;
}

static void dig_until_within(struct digger *digger, int reach) {
	for (;;) {
		PZC_EACH_SQUARE (at, digger->bay->box)
			if (pzc_mask_has(&digger->hall, at) && is_floor(digger, at))
				pzc_push(&digger->queue, at);
		if (!digger->queue.count)
			return;
		const struct pzc_square farthest = spread(digger);
		/* A corridor that would gain only a square or two is not worth the room it takes. */
		if (digger->distances[slot_of(digger, farthest)] <= reach + 2 ||
		    !dig_towards(digger, farthest, reach))
			return;
	}
}

/* Without stairs, the hall starts just inside the door, or else wherever there is room. */
static void start_hall(struct digger *digger, const struct pzc_bay *bay) {
	const struct pzc_square wanted = bay->has_door ? bay->door.at : pzc_box_middle(bay->region.box);
	const struct pzc_box corners = {wanted.x - 1, wanted.y - 1, wanted.x + 1, wanted.y + 1};
	struct pzc_box best = {0};
	int least = INT_MAX;
	PZC_EACH_SQUARE (at, corners) {
		int cost = 0;
		PZC_EACH_SIDE (edge, at)
			cost += flank_cost(digger, at, edge.side);
		if (is_open_block(digger, at) && cost < least) {
			least = cost;
			best = pzc_block_at(at);
		}
	}
	pzc_mask_fill(&digger->hall, best, true);
}

struct pzc_mask pzc_draft_hall(struct pzc_draft *draft, const struct pzc_bay *bay, int level) {
	const struct pzc_box box = bay->region.box;
	struct digger digger = {
	    .draft = draft, .bay = &bay->region, .hall = pzc_mask_new(&draft->arena, box)};
	pzc_mask_fill(&digger.hall, bay->stairwell, true);
	const int reach = pzc_draft_programme(draft, level)->reach;
	const bool has_stairs = !pzc_box_empty(bay->stairwell);
	if (!reach || (!has_stairs && bay->region.area <= 2 * reach * reach))
		return digger.hall;
	digger.distances = pzc_alloc(pzc_box_area(box), sizeof *digger.distances);
	digger.costs = pzc_alloc(2 * pzc_box_area(box), sizeof *digger.costs);
	digger.previous = pzc_alloc(2 * pzc_box_area(box), sizeof *digger.previous);
	if (!has_stairs)
		start_hall(&digger, bay);
	else if (level == 0 && bay->has_door && !pzc_box_holds(bay->stairwell, bay->door.at))
		dig_towards(&digger, bay->door.at, 0);
	dig_until_within(&digger, reach);
	free(digger.distances);
	free(digger.costs);
	free(digger.previous);
	free(digger.queue.items);
	free(digger.heap.items);
	return digger.hall;
}
