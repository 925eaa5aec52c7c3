/* Finds the cheapest chain of straight runs through a corridor, by Viterbi's method. Lines in the
 * grid's sixteen directions are followed from gate to gate. One that misses a gate ends there, and
 * at each gate the best ones may bend into new lines. A costly "free" line follows the gates'
 * origins in any direction, so there is always an answer. */
#include "straighten/network.h"

#define S 0.70710678118654752440 /* 1 / sqrt 2 */
#define A 0.89442719099991587856 /* 2 / sqrt 5 */
#define B 0.44721359549995793928 /* 1 / sqrt 5 */

enum { DIRECTIONS = 16, FREE = DIRECTIONS };

static const struct pzc_point directions[DIRECTIONS] = {
    {1, 0},  {A, B},   {S, S},   {B, A},   {0, 1},  {-B, A}, {-S, S}, {-A, B},
    {-1, 0}, {-A, -B}, {-S, -S}, {-B, -A}, {0, -1}, {B, -A}, {S, -S}, {A, -B},
};

/* Of lines that run the same way within a tile of each other, only the cheapest is followed. One
 * more slot is for the line that aims at the next narrow gate. */
enum { OFFSETS = 128, AIMED = OFFSETS, SLOTS = OFFSETS + 1 };

/* Costs: for a tile of free line; for a tile at the edge of a gate's ease; for a tile that runs
 * square to the stroke's own heading; and for each tile by which a run is too short. */
static const double free_cost = 4, straying_cost = 0.3, turning_cost = 1.5, shortness_cost = 1.5;

/* A line that costs this many bends more than the best is given up. */
static const double hopeless_bends = 8;

static const double least_alignment = 0.6; /* of a line with the heading: about 53 degrees */
static const double narrow_gate = 1.5, clear_of_junctions = 16, on_line = 1e-6; /* tiles */

struct run {
	uint32_t before, gate; /* the run that it follows, and the gate at which it starts */
	int direction;
	struct pzc_point start;
};

struct line {
	struct run run;
	uint32_t number; /* of its run, once that has passed a gate and is kept */
	int slot;
	struct pzc_point at;
	double cost, length, last_step, aside;
};

struct lines {
	struct line *items;
	size_t count, capacity;
};

enum { UNKEPT = UINT32_MAX >> 1 };

struct pzc_search {
	const struct pzc_corridor *corridor;
	PZC_LIST(struct run) runs;
	struct lines lines, parents;
	uint16_t slots[(DIRECTIONS + 1) * SLOTS]; /* 1 + the index of the line in each, or 0 */
};

struct pzc_search *pzc_search_new(void) {
	return pzc_alloc(1, sizeof(struct pzc_search));
}

void pzc_search_free(struct pzc_search *search) {
	free(search->runs.items);
	free(search->lines.items);
	free(search->parents.items);
	free(search);
}

/* Unlike fmax, it needs no call to the library. */
static inline double greater(double a, double b) {
	return a > b ? a : b;
}

static int slot_of(int direction, struct pzc_point point) {
	if (direction == FREE)
		return FREE * SLOTS;
	return direction * SLOTS +
	       (int)((int64_t)pzc_wedge(directions[direction], point) & (OFFSETS - 1));
}

static void offer(struct pzc_search *search, struct run run, int slot, double cost) {
	const struct line line = {run, UNKEPT, slot, run.start, .cost = cost};
	if (!search->slots[slot]) {
		pzc_push(&search->lines, line);
		search->slots[slot] = (uint16_t)search->lines.count;
	} else if (cost < search->lines.items[search->slots[slot] - 1].cost) {
		search->lines.items[search->slots[slot] - 1] = line;
	}
}

/* Where a run passes through a gate, as a distance from its origin; false if it does not. */
static bool passes(const struct run *run, const struct pzc_gate *gate, double *aside) {
	*aside = 0;
	if (run->direction == FREE)
		return true;
	const struct pzc_point way = directions[run->direction];
	const double miss = pzc_wedge(way, pzc_minus(run->start, gate->origin));
	if (fabs(miss) < on_line)
		return true;
	const double rate = pzc_wedge(way, gate->way);
	*aside = miss / greater(rate, on_line);
	return *aside >= gate->least && *aside <= gate->most;
}

static double cost_of_tile(const struct pzc_manner *manner, int direction,
                           const struct pzc_gate *gate, double aside) {
	static const int slants[] = {0, 1, 2, 1};
	if (direction == FREE)
		return free_cost;
	const double straying = aside / gate->ease;
	return manner->slants[slants[direction % 4]] + straying_cost * straying * straying +
	       turning_cost * (1 - pzc_dot(directions[direction], gate->heading));
}

static bool advance(const struct pzc_manner *manner, struct line *line,
                    const struct pzc_gate *gate) {
	const int direction = line->run.direction;
	if (!passes(&line->run, gate, &line->aside))
		return false;
	const struct pzc_point next = pzc_ahead(gate->origin, gate->way, line->aside);
	const double step = direction == FREE
	                        ? pzc_distance(line->at, next)
	                        : pzc_dot(pzc_minus(next, line->at), directions[direction]);
	if (direction != FREE && (step < 0.2 * gate->step || step <= on_line))
		return false;
	line->cost += greater(step, gate->step) * cost_of_tile(manner, direction, gate, line->aside);
	line->at = next;
	line->length += step;
	line->last_step = step;
	return true;
}

static double least_cost(const struct lines *lines) {
	double least = INFINITY;
	PZC_EACH (line, lines)
		least = line->cost < least ? line->cost : least;
	return least;
}

/* Takes every line to the next gate, and drops those that miss it. */
static void advance_all(struct pzc_search *search, const struct pzc_gate *gate) {
	const struct pzc_manner *manner = search->corridor->manner;
	const double hopeless = least_cost(&search->lines) + hopeless_bends * manner->bend;
	size_t kept = 0;
	PZC_EACH (line, &search->lines) {
		search->slots[line->slot] = 0;
		if ((line->cost > hopeless && line->run.direction != FREE) || !advance(manner, line, gate))
			continue;
		search->lines.items[kept++] = *line;
		search->slots[line->slot] = (uint16_t)kept;
	}
	search->lines.count = kept;
}

/* What it costs to have come this far, if the run ends here. */
static double cost_of_ending(const struct pzc_manner *manner, const struct line *line) {
	const bool is_short = line->run.direction != FREE && line->length < manner->least_run;
	return line->cost + (is_short ? shortness_cost * (manner->least_run - line->length) : 0);
}

static void keep_run(struct pzc_search *search, struct line *line) {
	if (line->number != UNKEPT)
		return;
	line->number = (uint32_t)search->runs.count;
	pzc_push(&search->runs, line->run);
}

/* Only the cheapest line through each tile of the gate may bend. */
static void choose_parents(struct pzc_search *search) {
	const struct pzc_manner *manner = search->corridor->manner;
	struct line *best[OFFSETS] = {0};
	PZC_EACH (line, &search->lines) {
		struct line **rival = &best[(int)(line->aside + OFFSETS + 0.5) % OFFSETS];
		if (!*rival || cost_of_ending(manner, line) < cost_of_ending(manner, *rival))
			*rival = line;
	}
	search->parents.count = 0;
	for (size_t i = 0; i < OFFSETS; i++)
		if (best[i]) {
			keep_run(search, best[i]);
			pzc_push(&search->parents, *best[i]);
		}
}

/* A bend takes the place of a plain node, and so may lie a little before or after its gate. */
static bool may_bend_at(const struct pzc_search *search, const struct line *parent,
                        const struct pzc_gate *gate, double beyond) {
	if (gate->junction == 0 || parent->run.direction == FREE || beyond < -0.6 * parent->last_step ||
	    beyond > 0.6 * gate[1].step)
		return false;
	const struct pzc_point point = pzc_ahead(parent->at, directions[parent->run.direction], beyond);
	const double aside = pzc_wedge(gate->heading, pzc_minus(point, gate->origin)) /
	                     pzc_wedge(gate->heading, gate->way);
	return aside >= gate->least && aside <= gate->most &&
	       pzc_distance(point, gate->source) <= search->corridor->limit;
}

static double cost_of_bend(const struct pzc_manner *manner, const struct line *parent,
                           const struct pzc_gate *gate, int direction) {
	const double crowding = greater(1 - gate->junction / clear_of_junctions, 0);
	const double sharpness =
	    parent->run.direction == FREE || direction == FREE
	        ? 0
	        : 1 - pzc_dot(directions[parent->run.direction], directions[direction]);
	return cost_of_ending(manner, parent) + manner->bend * (1 + 0.5 * crowding + 2 * sharpness);
}

static struct pzc_point middle_of(const struct pzc_gate *gate) {
	return pzc_ahead(gate->origin, gate->way, (gate->least + gate->most) / 2);
}

static void bend(struct pzc_search *search, const struct line *parent, const struct pzc_gate *gate,
                 int direction, const struct pzc_gate *target) {
	const double cost = cost_of_bend(search->corridor->manner, parent, gate, direction);
	struct run run = {parent->number, (uint32_t)(gate - search->corridor->items), direction,
	                  parent->at};
	offer(search, run, slot_of(direction, run.start), cost);
	if (direction == FREE || parent->run.direction == FREE)
		return;
	const struct pzc_point old = directions[parent->run.direction], new = directions[direction];
	if (target) {
		const double beyond =
		    pzc_wedge(new, pzc_minus(middle_of(target), parent->at)) / pzc_wedge(new, old);
		run.start = pzc_ahead(parent->at, old, beyond);
		if (may_bend_at(search, parent, gate, beyond))
			offer(search, run, direction * SLOTS + AIMED, cost);
	}
	/* Where few lines are alive, bends at the gates alone would leave gaps between the new ones. */
	for (int third = -1; third <= 1 && search->parents.count < 8; third += 2) {
		const double beyond = third * gate->step / 3;
		run.start = pzc_ahead(parent->at, old, beyond);
		if (may_bend_at(search, parent, gate, beyond))
			offer(search, run, slot_of(direction, run.start), cost);
	}
}

static bool suits(int direction, const struct pzc_gate *gate) {
	return direction == FREE || pzc_dot(directions[direction], gate->heading) > least_alignment;
}

static bool may_follow(int old, int new) {
	const int turn = (new - old + DIRECTIONS) % DIRECTIONS;
	return old != new && (old == FREE || new == FREE || turn <= 4 || turn >= DIRECTIONS - 4);
}

static void bend_all(struct pzc_search *search, const struct pzc_gate *gate,
                     const struct pzc_gate *target) {
	choose_parents(search);
	for (int direction = 0; direction <= FREE; direction++)
		if (suits(direction, gate) || suits(direction, gate + 1))
			PZC_EACH (parent, &search->parents)
				if (may_follow(parent->run.direction, direction))
					bend(search, parent, gate, direction, target);
}

static void start_at(struct pzc_search *search, int direction, double aside, bool aimed) {
	const struct pzc_gate *gate = search->corridor->items;
	const struct run run = {UNKEPT, 0, direction, pzc_ahead(gate->origin, gate->way, aside)};
	offer(search, run, aimed ? direction * SLOTS + AIMED : slot_of(direction, run.start),
	      straying_cost * fabs(aside) / gate->ease);
}

static void start_all(struct pzc_search *search, const struct pzc_gate *target) {
	const struct pzc_gate *gate = search->corridor->items;
	start_at(search, FREE, 0, false);
	for (int direction = 0; direction < DIRECTIONS; direction++) {
		if (!suits(direction, gate))
			continue;
		for (int aside = (int)gate->least; aside <= gate->most; aside++)
			start_at(search, direction, aside, false);
		double aside;
		if (target &&
		    passes(&(struct run){.direction = direction, .start = middle_of(target)}, gate, &aside))
			start_at(search, direction, aside, true);
	}
}

static const struct pzc_gate *next_narrow_gate(const struct pzc_corridor *corridor, size_t after) {
	for (size_t i = after + 1; i < corridor->count; i++)
		if (corridor->items[i].most - corridor->items[i].least < narrow_gate)
			return &corridor->items[i];
	return NULL;
}

static struct run best_last_run(const struct pzc_search *search) {
	struct run best = {0};
	double least = INFINITY;
	PZC_EACH (line, &search->lines) {
		const double cost =
		    line->run.gate ? cost_of_ending(search->corridor->manner, line) : line->cost;
		if (cost < least) {
			least = cost;
			best = line->run;
		}
	}
	return best;
}

static void trace_back(const struct pzc_search *search, struct pzc_corridor *corridor) {
	struct run run = best_last_run(search);
	for (size_t i = corridor->count; i-- > 0;) {
		struct pzc_gate *gate = &corridor->items[i];
		double aside;
		passes(&run, gate, &aside);
		gate->chosen = i == run.gate ? run.start : pzc_ahead(gate->origin, gate->way, aside);
		if (i == run.gate && i)
			run = search->runs.items[run.before];
	}
}

void pzc_search_runs(struct pzc_search *search, struct pzc_corridor *corridor) {
	search->corridor = corridor;
	const struct pzc_gate *target = next_narrow_gate(corridor, 0);
	start_all(search, target);
	for (size_t i = 1; i < corridor->count; i++) {
		const struct pzc_gate *gate = &corridor->items[i];
		advance_all(search, gate);
		if (target == gate)
			target = next_narrow_gate(corridor, i);
		if (i + 1 < corridor->count)
			bend_all(search, gate, target);
	}
	trace_back(search, corridor);
	PZC_EACH (line, &search->lines)
		search->slots[line->slot] = 0;
	search->lines.count = search->runs.count = 0;
}
