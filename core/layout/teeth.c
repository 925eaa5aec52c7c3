/* Rids a footprint of its short walls. One goes when the wall at either of its ends is moved along
 * it, which takes away a rectangle or adds one. The shortest go first, so a staircase of single
 * squares becomes one of twos, and then of fours. */
#include "geo/parts.h"
#include "layout/footprint.h"

enum { MOST_SWEEPS = 8, SMALL_BUILDING = 400, LARGE_BUILDING = 1500 };

/* Shares of a building's area: that one move may change, and that must be left after all. */
static const double most_change = 0.2, least_left = 0.6;

struct carver {
	struct pzc_arena *arena;
	struct pzc_mask squares;
	const struct pzc_mask *spare;
	size_t largest_move;
	ptrdiff_t gained; /* squares, which ties keep near nothing */
};

struct move {
	struct pzc_box box;
	bool adds;
};

static bool is_wall(const struct pzc_mask *squares, struct pzc_edge edge) {
	return pzc_mask_has(squares, edge.at) && !pzc_mask_has(squares, pzc_across(edge));
}

static int wall_length(const struct pzc_mask *squares, struct pzc_edge from, enum pzc_side way) {
	int length = 0;
	for (; is_wall(squares, from); from.at = pzc_step(from.at, way))
		length++;
	return length;
}

static int wide_parts(struct pzc_arena *arena, const struct pzc_mask *squares) {
	const struct pzc_mask blocks = pzc_mask_blocks(arena, squares);
	return pzc_mask_count_parts(&blocks, blocks.box);
}

/* Whether the building round a box would still hang together, two squares wide, without it. */
static bool can_spare(const struct carver *carver, struct pzc_box box) {
	struct pzc_mask near = pzc_mask_new(carver->arena, pzc_box_grown(box, 3));
	pzc_mask_add(&near, &carver->squares, 0);
	const int before = wide_parts(carver->arena, &near);
	pzc_mask_fill(&near, box, false);
	return wide_parts(carver->arena, &near) <= before;
}

/* Moves the wall that meets a short one at `end`, which lies towards `way`. Empty if it cannot. */
static struct move move_at(const struct carver *carver, struct pzc_edge end, enum pzc_side way,
                           int length) {
	const struct pzc_mask *squares = &carver->squares;
	const struct pzc_square beyond = pzc_step(end.at, way);
	const bool adds = pzc_mask_has(squares, beyond);
	const enum pzc_side leads = adds ? end.side : pzc_opposite(end.side);
	const struct pzc_square first = adds ? pzc_across(end) : end.at;
	const struct pzc_edge wall = {first, way};
	const int depth = wall_length(squares, adds ? pzc_edge_flipped(wall) : wall, leads);
	const struct pzc_box box =
	    pzc_box_union(pzc_box_of(first),
	                  pzc_box_of(pzc_steps(pzc_steps(first, leads, depth - 1), way, 1 - length)));
	const bool possible = adds
	                          ? pzc_mask_covers(carver->spare, box) && !pzc_mask_meets(squares, box)
	                          : pzc_mask_covers(squares, box) && can_spare(carver, box);
	return possible && pzc_box_area(box) <= carver->largest_move ? (struct move){box, adds}
	                                                             : (struct move){0};
}

static bool is_better(const struct carver *carver, struct move move, struct move other) {
	const size_t area = pzc_box_area(move.box), others = pzc_box_area(other.box);
	if (!area || !others)
		return area;
	return area != others ? area < others : move.adds == (carver->gained < 0);
}

/* Acts on a wall of just this length that starts at the edge. */
static bool remove_wall(struct carver *carver, struct pzc_edge start, int length) {
	const enum pzc_side way = pzc_along(start.side), back = pzc_opposite(way);
	if (is_wall(&carver->squares, (struct pzc_edge){pzc_step(start.at, back), start.side}) ||
	    wall_length(&carver->squares, start, way) != length)
		return false;
	const struct pzc_edge end = {pzc_steps(start.at, way, length - 1), start.side};
	const struct move first = move_at(carver, start, back, length),
	                  second = move_at(carver, end, way, length);
	const struct move move = is_better(carver, first, second) ? first : second;
	pzc_mask_fill(&carver->squares, move.box, move.adds);
	carver->gained += (move.adds ? 1 : -1) * (ptrdiff_t)pzc_box_area(move.box);
	return !pzc_box_empty(move.box);
}

static bool sweep(struct carver *carver, int length) {
	bool changed = false;
	PZC_EACH_SQUARE (at, carver->squares.box)
		if (pzc_mask_is_rim(&carver->squares, at))
			PZC_EACH_SIDE (edge, at)
				changed |= remove_wall(carver, edge, length);
	return changed;
}

/* Removing a wall may leave a shorter one. */
static bool remove_walls_up_to(struct carver *carver, int length) {
	int sweeps = 0;
	for (; sweeps < MOST_SWEEPS && sweep(carver, length); sweeps++)
		for (int shorter = 1; shorter < length; shorter++)
			sweep(carver, shorter);
	return sweeps;
}

struct pzc_mask pzc_footprint_untoothed(struct pzc_arena *arena, const struct pzc_mask *footprint,
                                        const struct pzc_mask *spare) {
	const double area = (double)pzc_mask_count(footprint);
	const int least_wall = area < SMALL_BUILDING ? 3 : area < LARGE_BUILDING ? 4 : 5;
	const struct pzc_box box = footprint->box;
	if (pzc_min(pzc_box_width(box), pzc_box_height(box)) >= least_wall &&
	    pzc_mask_covers(footprint, box))
		return *footprint; /* most are plain boxes, without a short wall */
	struct carver carver = {arena, pzc_mask_cropped(arena, footprint), spare,
	                        (size_t)(most_change * area), 0};
	struct pzc_mask best = *footprint;
	for (int length = 1; length < least_wall; length++)
		if (remove_walls_up_to(&carver, length)) {
			const struct pzc_mask tidy = pzc_footprint_tidied(arena, &carver.squares);
			best = (double)pzc_mask_count(&tidy) >= least_left * area ? tidy : best;
		}
	return best;
}
