#include "geo/staircase.h"

#include <limits.h>
#include <math.h>

/* A line that runs far off the map is pulled in to this margin, which bounds its steps. */
enum { MARGIN = 8 };

static struct pzc_square vertex_at(struct pzc_point point) {
	return pzc_square_at((struct pzc_point){point.x + 0.5, point.y + 0.5});
}

/* Each step takes the axis whose next grid line the segment reaches first. A tie always goes the
 * same way round on the map, so the walk is the same backwards. */
static void walk(struct pzc_staircase *staircase, struct pzc_square from, struct pzc_square to,
                 double along, double length) {
	const int64_t across = abs(to.x - from.x), down = abs(to.y - from.y);
	const bool eastwards = to.x > from.x;
	for (int64_t x = 0, y = 0; x + y < across + down;) {
		const int64_t lead = (2 * y + 1) * across - (2 * x + 1) * down;
		const bool sideways = lead > 0 || (lead == 0 && eastwards);
		const enum pzc_side heading =
		    sideways ? (eastwards ? PZC_EAST : PZC_WEST) : (to.y > from.y ? PZC_SOUTH : PZC_NORTH);
		const double share = (double)(x + y) / (double)(across + down);
		pzc_push(staircase, (struct pzc_stair_step){heading, along + share * length, false});
		*(sideways ? &x : &y) += 1;
	}
}

static struct pzc_point pulled_in(struct pzc_point point, struct pzc_extent extent) {
	return (struct pzc_point){fmin(fmax(point.x, extent.least.x), extent.most.x),
	                          fmin(fmax(point.y, extent.least.y), extent.most.y)};
}

/* Round the rim of the extent, from one point on it to another. */
static void skirt(struct pzc_staircase *staircase, struct pzc_square from, struct pzc_square to,
                  struct pzc_box rim, double along) {
	const bool on_upright = from.x == rim.x0 || from.x == rim.x1;
	const bool opposite = on_upright ? abs(to.x - from.x) == pzc_box_width(rim)
	                                 : abs(to.y - from.y) == pzc_box_height(rim);
	const struct pzc_square turn = on_upright
	                                   ? (struct pzc_square){from.x, opposite ? rim.y0 : to.y}
	                                   : (struct pzc_square){opposite ? rim.x0 : to.x, from.y};
	const struct pzc_square last =
	    on_upright ? (struct pzc_square){to.x, turn.y} : (struct pzc_square){turn.x, to.y};
	walk(staircase, from, turn, along, 0);
	walk(staircase, turn, last, along, 0);
	walk(staircase, last, to, along, 0);
}

struct pzc_staircase pzc_staircase_of(const struct pzc_path *line, struct pzc_box window) {
	const struct pzc_box rim = pzc_box_grown(window, MARGIN);
	const struct pzc_extent extent = pzc_box_extent(rim);
	struct pzc_staircase staircase = {.start = vertex_at(pulled_in(line->items[0], extent))};
	struct pzc_square here = staircase.start;
	double along = 0;
	for (size_t i = 1; i < line->count; i++) {
		struct pzc_point from = line->items[i - 1], to = line->items[i];
		const double length = pzc_distance(from, to);
		if (pzc_clip_segment(extent, &from, &to)) {
			const double start = along + pzc_distance(line->items[i - 1], from);
			skirt(&staircase, here, vertex_at(from), rim, start);
			walk(&staircase, vertex_at(from), vertex_at(to), start, pzc_distance(from, to));
			here = vertex_at(to);
		}
		along += length;
	}
	return staircase;
}

size_t pzc_staircase_step_at(const struct pzc_staircase *staircase, double along) {
	size_t nearest = 0;
	for (size_t i = 1; i < staircase->count; i++)
		if (fabs(staircase->items[i].along - along) <=
		    fabs(staircase->items[nearest].along - along))
			nearest = i;
	return nearest;
}

/* Steps from `first` among which `length` have one heading, and the rest another at right angles.
 */
struct stretch {
	size_t first, count;
	enum pzc_side heading, other;
};

/* A count of 0 means that there is no such stretch. */
static struct stretch stretch_from(const struct pzc_staircase *staircase, size_t first,
                                   int length) {
	const enum pzc_side heading = staircase->items[first].heading;
	struct stretch stretch = {first, 0, heading, PZC_SIDES};
	for (int straight = 0; straight < length; stretch.count++) {
		const struct pzc_stair_step *step = &staircase->items[first + stretch.count];
		if (first + stretch.count == staircase->count || step->fixed ||
		    stretch.count > 2 * (size_t)length)
			return (struct stretch){0};
		if (step->heading == heading)
			straight++;
		else if (step->heading == pzc_opposite(heading) ||
		         (stretch.other != PZC_SIDES && step->heading != stretch.other))
			return (struct stretch){0};
		else
			stretch.other = step->heading;
	}
	return stretch;
}

/* Whether a step is one of the few that go sideways on a slanting line. */
static bool is_sidestep(const struct pzc_staircase *staircase, size_t step) {
	enum { REACH = 6 };
	int balance = 0;
	for (size_t i = step > REACH ? step - REACH : 0; i <= step + REACH && i < staircase->count; i++)
		balance += staircase->items[i].heading == staircase->items[step].heading ? 1 : -1;
	return balance < 0;
}

bool pzc_staircase_straighten(struct pzc_staircase *staircase, size_t *first, int length) {
	const int reach = 2 * length + 2;
	struct stretch best = {0};
	int least = INT_MAX;
	for (int shift = -reach; shift <= reach; shift++) {
		const size_t start = *first + (size_t)shift; /* before the start, it wraps round */
		if (start >= staircase->count)
			continue;
		const struct stretch stretch = stretch_from(staircase, start, length);
		const int cost =
		    2 * abs(shift) + 3 * ((int)stretch.count - length + is_sidestep(staircase, start));
		if (stretch.count && cost < least) {
			least = cost;
			best = stretch;
		}
	}
	/* Half of the sideways steps go before the run and half after, to keep it on the line. */
	const size_t before = best.count ? (best.count - (size_t)length) / 2 : 0;
	for (size_t i = 0; i < best.count; i++) {
		struct pzc_stair_step *step = &staircase->items[best.first + i];
		step->fixed = i >= before && i < before + (size_t)length;
		step->heading = step->fixed ? best.heading : best.other;
	}
	*first = best.first + before;
	return best.count;
}
