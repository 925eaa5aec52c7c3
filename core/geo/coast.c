#include "geo/coast.h"

#include "geo/projection.h"
#include "geo/rings.h"

#include <math.h>

/* A shore may stop this short of the bounds: automatic ones leave a margin round the data. */
enum { SHORTFALL_METRES = 30, WIDER_TRIES = 4 };

/* Clockwise, each starting at the corner that side_start gives. */
enum side { NORTH, EAST, SOUTH, WEST, SIDES };

struct end {
	struct pzc_point at, previous;
	int flow;              /* 1 where a line arrives, -1 where one starts */
	struct pzc_point exit; /* of a loose end: where it meets the outer rectangle */
	double round;          /* how far round that is, in sides */
};

struct coast {
	struct pzc_arena *arena;
	struct pzc_extent bounds, outer;
	PZC_LIST(struct pzc_path) lines;
	PZC_LIST(struct end) ends;
	double enclosed; /* positive if the closed lines go round more land than water */
};

static void add_line(struct coast *coast, struct pzc_point from, struct pzc_point to) {
	const struct pzc_point points[] = {from, to};
	pzc_push(&coast->lines,
	         (struct pzc_path){pzc_arena_copy(coast->arena, points, 2, sizeof *points), 2, false});
}

static void clip(struct coast *coast, const struct pzc_shape *shore) {
	PZC_EACH (path, shore)
		for (size_t i = 1; i < path->count; i++) {
			struct pzc_point from = path->items[i - 1], to = path->items[i];
			if (!pzc_clip_segment(coast->bounds, &from, &to))
				continue;
			add_line(coast, from, to);
			pzc_push(&coast->ends, (struct end){.at = from, .previous = to, .flow = -1});
			pzc_push(&coast->ends, (struct end){.at = to, .previous = from, .flow = 1});
			coast->enclosed += pzc_cross(coast->bounds.least, from, to);
		}
}

static int by_position(const void *a, const void *b) {
	return pzc_compare_points(&((const struct end *)a)->at, &((const struct end *)b)->at);
}

static void keep_loose_ends(struct coast *coast) {
	struct end *ends = coast->ends.items;
	size_t kept = 0;
	pzc_sort(&coast->ends, by_position);
	PZC_EACH (end, &coast->ends)
		if (!kept || !pzc_same_point(ends[kept - 1].at, end->at))
			ends[kept++] = *end;
		else if ((ends[kept - 1].flow += end->flow) == 0)
			kept--;
	coast->ends.count = kept;
}

static struct pzc_point side_start(struct pzc_extent extent, int side) {
	side %= SIDES;
	return (struct pzc_point){side == EAST || side == SOUTH ? extent.most.x : extent.least.x,
	                          side <= EAST ? extent.most.y : extent.least.y};
}

static double metres_to_side(struct pzc_extent bounds, struct pzc_point at, int side) {
	const struct pzc_point start = side_start(bounds, side), scale = pzc_metres_per_degree(at.y);
	return side % 2 ? fabs(at.x - start.x) * scale.x : fabs(at.y - start.y) * scale.y;
}

/* The nearest side; of two about as near, the one that the line is heading for. */
static int side_of_leaving(struct pzc_extent bounds, const struct end *end) {
	int best = NORTH;
	double least = INFINITY;
	for (int side = NORTH; side < SIDES; side++) {
		const double gap = metres_to_side(bounds, end->at, side);
		const double cost = gap * (metres_to_side(bounds, end->previous, side) > gap ? 1 : 1.1);
		if (cost < least) {
			least = cost;
			best = side;
		}
	}
	return best;
}

/* False if the end is too far from every side to be where the shore leaves. */
static bool carry_out(const struct coast *coast, struct end *end) {
	const struct pzc_point at = end->at;
	const int side = side_of_leaving(coast->bounds, end);
	const struct pzc_point start = side_start(coast->outer, side);
	end->exit = side % 2 ? (struct pzc_point){start.x, at.y} : (struct pzc_point){at.x, start.y};
	end->round = side + pzc_distance(start, end->exit) /
	                        pzc_distance(start, side_start(coast->outer, side + 1));
	return metres_to_side(coast->bounds, at, side) <= SHORTFALL_METRES;
}

static void go_round(struct coast *coast, const struct end *from, const struct end *to) {
	const int last = (int)to->round + (to->round > from->round ? 0 : SIDES);
	struct pzc_point here = from->exit;
	for (int side = (int)from->round + 1; side <= last; side++) {
		add_line(coast, here, side_start(coast->outer, side));
		here = side_start(coast->outer, side);
	}
	add_line(coast, here, to->exit);
}

static int by_round(const void *a, const void *b) {
	const int order = PZC_ORDER(((const struct end *)a)->round, ((const struct end *)b)->round);
	return order ? order : by_position(a, b);
}

/* With the sea on its right, a shore that leaves is continued clockwise to the next that enters. */
static const char *join_ends(struct coast *coast, struct pzc_point *fault) {
	PZC_EACH (end, &coast->ends) {
		*fault = end->at;
		if (abs(end->flow) > 1)
			return "runs against the next stretch";
		if (!carry_out(coast, end))
			return "stops inside the bounds";
	}
	pzc_sort(&coast->ends, by_round);
	for (size_t i = 0; i < coast->ends.count; i++) {
		const struct end *end = &coast->ends.items[i],
		                 *next = &coast->ends.items[(i + 1) % coast->ends.count];
		*fault = end->at;
		if (end->flow == next->flow)
			return "has no opposite shore, or runs the wrong way";
		add_line(coast, end->at, end->exit);
		if (end->flow > 0)
			go_round(coast, end, next);
	}
	return NULL;
}

static const char *fill(struct pzc_arena *arena, const struct pzc_shape *shore,
                        struct pzc_extent bounds, struct pzc_extent outer, struct pzc_shape *sea,
                        struct pzc_point *fault) {
	struct coast coast = {.arena = arena, .bounds = bounds, .outer = outer};
	clip(&coast, shore);
	keep_loose_ends(&coast);
	*fault = pzc_extent_centre(bounds);
	const char *defect = join_ends(&coast, fault);
	if (!coast.ends.count && coast.enclosed > 0) /* islands, and no mainland */
		for (int side = NORTH; side < SIDES; side++)
			add_line(&coast, side_start(outer, side), side_start(outer, side + 1));
	const struct pzc_shape lines = {PZC_SHAPE_LINE, coast.lines.items, coast.lines.count};
	if (!defect && pzc_rings_assemble(arena, &lines, sea))
		defect = "encloses no water";
	free(coast.lines.items);
	free(coast.ends.items);
	return defect;
}

const char *pzc_coast_fill(struct pzc_arena *arena, const struct pzc_shape *shore,
                           struct pzc_extent bounds, struct pzc_extent outer, struct pzc_shape *sea,
                           struct pzc_point *fault) {
	/* Ways run some way past the bounds, and are followed as far as all of them go. */
	for (int step = 1; step <= WIDER_TRIES; step++) {
		const double share = 1.0 / (step * step);
		const struct pzc_extent wider = {pzc_between(bounds.least, outer.least, share),
		                                 pzc_between(bounds.most, outer.most, share)};
		if (!fill(arena, shore, wider, outer, sea, fault))
			return NULL;
	}
	return fill(arena, shore, bounds, outer, sea, fault);
}
