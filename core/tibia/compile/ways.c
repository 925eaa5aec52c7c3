/* A flood in rounds: each takes all that is free, and leaves what is breakable to the next. */
#include "tibia/compile/ways.h"

#include "base/memory.h"

#include <stdint.h>

struct mark {
	bool seen, breakable, joined;
	uint8_t back; /* the pzc_side from which it was reached, or PZC_SIDES at a start */
};

struct flood {
	const struct pzc_ways *ways;
	struct mark *marks;
	struct pzc_squares now, later;
};

static struct mark *mark_at(const struct flood *flood, struct pzc_square at) {
	return &flood->marks[pzc_box_slot(flood->ways->box, at)];
}

static void reach(struct flood *flood, struct pzc_square at, enum pzc_side back) {
	if (!pzc_box_holds(flood->ways->box, at) || mark_at(flood, at)->seen)
		return;
	const enum pzc_going going = flood->ways->going(flood->ways->context, at);
	*mark_at(flood, at) = (struct mark){true, going == PZC_GOING_BREAKABLE, false, (uint8_t)back};
	if (going != PZC_GOING_SOLID)
		pzc_push(going == PZC_GOING_FREE ? &flood->now : &flood->later, at);
}

/* Gives the next free square, in the order of what must be broken to get there. */
static bool next_free(struct flood *flood, struct pzc_square *at) {
	do {
		if (!flood->now.count) {
			const struct pzc_squares emptied = flood->now;
			flood->now = flood->later;
			flood->later = emptied;
		}
		if (!flood->now.count)
			return false;
		*at = flood->now.items[--flood->now.count];
		for (enum pzc_side side = 0; side < PZC_SIDES; side++)
			reach(flood, pzc_step(*at, side), pzc_opposite(side));
	} while (mark_at(flood, *at)->breakable);
	return true;
}

static void join(const struct flood *flood, struct pzc_square at) {
	for (struct mark *mark; !(mark = mark_at(flood, at))->joined; at = pzc_step(at, mark->back)) {
		mark->joined = true;
		if (mark->breakable)
			flood->ways->breach(flood->ways->context, at);
	}
}

static struct flood begin(const struct pzc_ways *ways, const struct pzc_squares *starts) {
	struct flood flood = {.ways = ways,
	                      .marks = pzc_alloc(pzc_box_area(ways->box), sizeof *flood.marks)};
	PZC_EACH (start, starts)
		reach(&flood, *start, PZC_SIDES);
	return flood;
}

static void end(struct flood *flood) {
	free(flood->marks);
	free(flood->now.items);
	free(flood->later.items);
}

size_t pzc_ways_open_all(const struct pzc_ways *ways, const struct pzc_squares *starts) {
	struct flood flood = begin(ways, starts);
	size_t count = 0;
	for (struct pzc_square at; next_free(&flood, &at); count++)
		join(&flood, at);
	end(&flood);
	return count;
}

void pzc_ways_open_to(const struct pzc_ways *ways, const struct pzc_squares *starts,
                      const struct pzc_squares *goals) {
	struct flood flood = begin(ways, starts);
	for (struct pzc_square at; next_free(&flood, &at);)
		continue;
	PZC_EACH (goal, goals)
		if (mark_at(&flood, *goal)->seen)
			join(&flood, *goal);
	end(&flood);
}

bool pzc_ways_open_out(const struct pzc_ways *ways, struct pzc_square start) {
	struct flood flood = begin(ways, &(struct pzc_squares){&start, 1, 1});
	bool out = false;
	for (struct pzc_square at; !out && next_free(&flood, &at);)
		if ((out = !pzc_box_holds(pzc_box_grown(ways->box, -1), at)))
			join(&flood, at);
	end(&flood);
	return out;
}
