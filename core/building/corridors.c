/* Grows corridors, two squares wide, from a bay's stairwell or door until no square is out of
 * reach. Each is the cheapest route to the farthest square, over a grid of two-by-two blocks. It
 * costs least where it runs straight and leaves the depth of a room, or nothing, on either side. */
#include "building/draft.h"
#include "geo/heap.h"

#include <limits.h>

enum { TURN_COST = 12, DEEPEST_ROOM = 7, FAR = INT_MAX / 2 };

/* The grid has a margin of nothing round the bay, so that no step needs a check. */
enum { MARGIN = 3 };

enum square_flag {
	VACANT = 1, /* in the bay, and not yet in the hall */
	FLOOR = 2,  /* in the bay, and not a step of the stairs */
	HALL = 4,
	OPEN_BLOCK = 8, /* the north-west square of a block of floor */
};

/* A block that is entered along one of the two axes. Its number is twice its square's, plus that.
 */
struct state {
	int cost, previous; /* a route's first state is its own previous */
	int flanks;         /* what it costs for the space on either side; -1 until it is needed */
};

struct digger {
	struct pzc_box box;
	int area, steps[PZC_SIDES]; /* from a square's number to its neighbour's */
	uint8_t *squares;
	int *distances, *queue, queued;
	struct state *states;
	struct pzc_heap heap;
	struct pzc_mask hall;
};

static int number_of(const struct digger *digger, struct pzc_square at) {
	return (int)pzc_box_slot(digger->box, at);
}

static void add_to_hall(struct digger *digger, struct pzc_box box) {
	pzc_mask_fill(&digger->hall, box, true);
	PZC_EACH_SQUARE (at, box) {
		uint8_t *square = &digger->squares[number_of(digger, at)];
		*square = (uint8_t)((*square & ~VACANT) | HALL);
	}
}

/* Measures distances from the queued squares, up to `limit`, and returns the farthest square. */
static int spread(struct digger *digger, int limit) {
	int *restrict distances = digger->distances, *restrict queue = digger->queue,
	              queued = digger->queued;
	for (int square = 0, area = digger->area; square < area; square++)
		distances[square] = digger->squares[square] & FLOOR ? FAR : FAR + 1;
	for (int i = 0; i < queued; i++)
		distances[queue[i]] = 0;
	for (int i = 0; i < queued && distances[queue[i]] < limit; i++)
		for (enum pzc_side side = 0; side < PZC_SIDES; side++) {
			const int next = queue[i] + digger->steps[side];
			if (distances[next] == FAR) {
				distances[next] = distances[queue[i]] + 1;
				queue[queued++] = next;
			}
		}
	digger->queued = 0;
	return queue[queued - 1];
}

/* What a block costs for the space that it leaves on one side. */
static int flank_cost(const struct digger *digger, int block, enum pzc_side side) {
	static const int costs[DEEPEST_ROOM + 2] = {2, 10, 5, 2, 0, 0, 0, 0, 1};
	const int step = digger->steps[side];
	int depth = 0;
	for (int square = block + (side >= PZC_SOUTH ? 2 : 1) * step;
	     depth <= DEEPEST_ROOM && digger->squares[square] & VACANT; square += step)
		depth++;
	return costs[depth];
}

/* `cost` is that of the route up to the block, which is entered by a step towards `side`. */
static void reach_block(struct digger *digger, int block, enum pzc_side side, int from, int cost) {
	const int number = 2 * block + (int)side % 2;
	struct state *state = &digger->states[number];
	if (state->flanks < 0)
		state->flanks = flank_cost(digger, block, pzc_turn(side)) +
		                flank_cost(digger, block, pzc_opposite(pzc_turn(side)));
	if (cost + state->flanks < state->cost) {
		state->cost = cost + state->flanks;
		state->previous = from < 0 ? number : from;
		pzc_heap_push(&digger->heap, state->cost, (size_t)number);
	}
}

static void go_on_from(struct digger *digger, int state, int cost) {
	for (enum pzc_side side = 0; side < PZC_SIDES; side++) {
		const int block = state / 2 + digger->steps[side];
		if (digger->squares[block] & OPEN_BLOCK)
			reach_block(digger, block, side, state,
			            cost + 2 + ((int)side % 2 == state % 2 ? 0 : TURN_COST));
	}
}

/* A corridor starts with any block that has two squares side by side in the hall. */
static void start_routes(struct digger *digger) {
	const int south = digger->steps[PZC_SOUTH];
	digger->heap.count = 0;
	for (int state = 0, count = 2 * digger->area; state < count; state++)
		digger->states[state] = (struct state){FAR, 0, -1};
	for (int block = 0; block < digger->area; block++) {
		const uint8_t *upper = &digger->squares[block];
		if (!(*upper & OPEN_BLOCK) || !((upper[0] | upper[south + 1]) & HALL))
			continue;
		const int halves[PZC_SIDES] = {upper[0] & upper[1], upper[0] & upper[south],
		                               upper[south] & upper[south + 1],
		                               upper[1] & upper[south + 1]};
		for (enum pzc_side side = 0; side < PZC_SIDES; side++)
			if (halves[side] & HALL)
				reach_block(digger, block, side, -1, 0);
	}
}

static bool is_near(const struct digger *digger, int block, int reach) {
	const int *upper = &digger->distances[block], *lower = upper + digger->steps[PZC_SOUTH];
	return pzc_min(pzc_min(upper[0], upper[1]), pzc_min(lower[0], lower[1])) <= reach;
}

static void dig_route(struct digger *digger, int state) {
	for (int last = -1; state != last; last = state, state = digger->states[state].previous)
		add_to_hall(digger, pzc_block_at(pzc_box_square(digger->box, (size_t)state / 2)));
}

/* Extends the hall to within `reach` of a square. False if no corridor can get there. */
static bool dig_towards(struct digger *digger, int goal, int reach) {
	digger->queue[digger->queued++] = goal;
	spread(digger, reach);
	start_routes(digger);
	while (digger->heap.count) {
		const struct pzc_heap_entry step = pzc_heap_pop(&digger->heap);
		const int state = (int)step.value;
		if (step.cost > digger->states[state].cost)
			continue;
		if (is_near(digger, state / 2, reach)) {
			dig_route(digger, state);
			return true;
		}
		go_on_from(digger, state, step.cost);
	}
	return false;
}

static void dig_until_within(struct digger *digger, int reach) {
	for (;;) {
		for (int square = 0; square < digger->area; square++)
			if (digger->squares[square] & HALL && digger->squares[square] & FLOOR)
				digger->queue[digger->queued++] = square;
		if (!digger->queued)
			return;
		const int farthest = spread(digger, FAR);
		/* A corridor that would gain only a square or two is not worth the room it takes. */
		if (digger->distances[farthest] <= reach + 2 || !dig_towards(digger, farthest, reach))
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
		for (enum pzc_side side = 0; side < PZC_SIDES; side++)
			cost += flank_cost(digger, number_of(digger, at), side);
		if (digger->squares[number_of(digger, at)] & OPEN_BLOCK && cost < least) {
			least = cost;
			best = pzc_block_at(at);
		}
	}
	add_to_hall(digger, best);
}

static void lay_grid(struct digger *digger, const struct pzc_draft *draft,
                     const struct pzc_region *bay) {
	digger->box = pzc_box_grown(bay->box, MARGIN);
	const int width = pzc_box_width(digger->box);
	const size_t area = pzc_box_area(digger->box);
	digger->area = (int)area;
	memcpy(digger->steps, (int[PZC_SIDES]){-width, -1, width, 1}, sizeof digger->steps);
	uint8_t *squares = digger->squares = pzc_alloc(area, sizeof *squares);
	digger->distances = pzc_alloc(area, sizeof *digger->distances);
	digger->queue = pzc_alloc(area, sizeof *digger->queue);
	digger->states = pzc_alloc(2 * area, sizeof *digger->states);
	PZC_EACH_SQUARE (at, bay->box)
		if (pzc_region_has(bay, at))
			squares[number_of(digger, at)] =
			    pzc_mask_has(&draft->steps, at) ? VACANT : VACANT | FLOOR;
	for (int block = 0; block + width + 1 < (int)area; block++)
		if (squares[block] & squares[block + 1] & squares[block + width] &
		    squares[block + width + 1] & FLOOR)
			squares[block] |= OPEN_BLOCK;
}

struct pzc_mask pzc_draft_hall(struct pzc_draft *draft, const struct pzc_bay *bay, int level) {
	struct digger digger = {.hall = pzc_mask_new(&draft->arena, bay->region.box)};
	const int reach = pzc_draft_programme(draft, level)->reach;
	const bool has_stairs = !pzc_box_empty(bay->stairwell);
	if (!reach || (!has_stairs && bay->region.area <= 2 * reach * reach)) {
		pzc_mask_fill(&digger.hall, bay->stairwell, true);
		return digger.hall;
	}
	lay_grid(&digger, draft, &bay->region);
	add_to_hall(&digger, bay->stairwell);
	if (!has_stairs)
		start_hall(&digger, bay);
	else if (level == 0 && bay->has_door && !pzc_box_holds(bay->stairwell, bay->door.at))
		dig_towards(&digger, number_of(&digger, bay->door.at), 0);
	dig_until_within(&digger, reach);
	free(digger.squares);
	free(digger.distances);
	free(digger.queue);
	free(digger.states);
	free(digger.heap.items);
	return digger.hall;
}
