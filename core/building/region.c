#include "building/region.h"

#include "base/hash.h"
#include "geo/parts.h"
#include "layout/footprint.h"

#include <limits.h>
#include <math.h>

enum { SMALLEST_PART = 4, MOST_TRIES = 4 };

/* What a row or a column holds, or several of them together. */
struct tally {
	int area, frontage;
	int low, high; /* the extent along the line */
};

struct line {
	struct tally own, before,
	    after;  /* `before` sums the earlier lines, `after` this and the rest */
	int length; /* of a wall between this line and the one before it */
	int thin;   /* squares that such a wall would leave in a slit */
};

struct lines {
	const struct line *items;
	int count;
};

struct pzc_region_lines {
	struct lines by_side[PZC_WEST + 1];
};

struct candidate {
	double cost;
	enum pzc_side first; /* the side of the wall on which the first part lies */
	int position;
};

/* The cheapest few cuts so far, in order. */
struct shortlist {
	struct candidate items[MOST_TRIES];
	size_t count;
};

struct pzc_region pzc_region_of(const struct pzc_mask *mask, struct pzc_box box) {
	struct pzc_region region = {.mask = *mask};
	box = pzc_box_overlap(box, mask->box);
	for (int y = box.y0; y < box.y1 && box.x0 < box.x1; y++) {
		const uint8_t *row = pzc_mask_row(mask, box.x0, y);
		int first = 0, end = pzc_box_width(box);
		while (first < end && !row[first])
			first++;
		while (first < end && !row[end - 1])
			end--;
		for (int x = first; x < end; x++)
			region.area += row[x] != 0;
		if (first < end)
			region.box =
			    pzc_box_union(region.box, (struct pzc_box){box.x0 + first, y, box.x0 + end, y + 1});
	}
	return region;
}

static struct tally added(struct tally a, struct tally b) {
	return (struct tally){a.area + b.area, a.frontage + b.frontage, pzc_min(a.low, b.low),
	                      pzc_max(a.high, b.high)};
}

/* A line's squares lie `step` apart in memory. One beyond the region is empty. */
struct squares {
	const uint8_t *first;
	size_t step;
};

static struct squares squares_of(const struct pzc_region *region, bool rows, int line, int count) {
	static const uint8_t nothing;
	const struct pzc_box box = region->box;
	if (line < 0 || line >= count)
		return (struct squares){&nothing, 0};
	return rows ? (struct squares){pzc_mask_row(&region->mask, box.x0, box.y0 + line), 1}
	            : (struct squares){pzc_mask_row(&region->mask, box.x0 + line, box.y0),
	                               (size_t)pzc_box_width(region->mask.box)};
}

static inline int has(struct squares line, int along) {
	return line.first[(size_t)along * line.step] != 0;
}

static void measure_line(const struct pzc_region *region, bool rows, int index, int count,
                         struct line *line) {
	const struct squares own = squares_of(region, rows, index, count),
	                     previous = squares_of(region, rows, index - 1, count),
	                     earlier = squares_of(region, rows, index - 2, count),
	                     next = squares_of(region, rows, index + 1, count);
	int low = 0, high = rows ? pzc_box_width(region->box) : pzc_box_height(region->box);
	while (low < high && !has(own, low))
		low++;
	while (low < high && !has(own, high - 1))
		high--;
	int area = 0, length = 0, thin = 0;
	for (int along = low; along < high; along++) {
		const int walled = has(own, along) & has(previous, along);
		area += has(own, along);
		length += walled;
		thin += walled * (2 - has(earlier, along) - has(next, along));
	}
	line->own = area ? (struct tally){area, 0, low, high} : line->own;
	line->length = length;
	line->thin = thin;
}

/* Rows for a cut with a north side, and columns for one with a west side. */
static int count_lines(const struct pzc_region *region, enum pzc_side side) {
	return pzc_max(0, side == PZC_NORTH ? pzc_box_height(region->box) : pzc_box_width(region->box));
}

/* Needs room in `lines` for one more than the region has. */
static struct lines measure_lines(const struct pzc_region *region, const struct pzc_mask *frontage,
                                  enum pzc_side side, struct line *lines) {
	const struct pzc_box box = region->box;
	const bool rows = side == PZC_NORTH;
	const int count = count_lines(region, side);
	const struct tally none = {0, 0, INT_MAX, INT_MIN};
	for (int i = 0; i <= count; i++)
		lines[i] = (struct line){none, none, none, 0, 0};
	if (pzc_region_is_box(region)) {
		const int low = rows ? box.x0 : box.y0, high = rows ? box.x1 : box.y1;
		for (int i = 0; i < count; i++) {
			lines[i].own = (struct tally){high - low, 0, low, high};
			lines[i].length = high - low;
		}
	} else {
		for (int i = 0; i < count; i++)
			measure_line(region, rows, i, count, &lines[i]);
	}
	const struct pzc_box fronting =
	    frontage ? pzc_box_overlap(box, frontage->box) : (struct pzc_box){0};
	PZC_EACH_SQUARE (at, fronting)
		if (frontage->squares[pzc_box_slot(frontage->box, at)] && pzc_region_has(region, at))
			lines[rows ? at.y - box.y0 : at.x - box.x0].own.frontage++;
	for (int i = 1; i <= count; i++) {
		lines[i].before = added(lines[i - 1].before, lines[i - 1].own);
		lines[count - i].after = added(lines[count - i + 1].after, lines[count - i].own);
	}
	return (struct lines){lines, count};
}

const struct pzc_region_lines *pzc_region_measure(struct pzc_arena *arena,
                                                  const struct pzc_region *region,
                                                  const struct pzc_mask *frontage) {
	struct pzc_region_lines *lines = pzc_arena_alloc(arena, 1, sizeof *lines);
	for (enum pzc_side side = PZC_NORTH; side <= PZC_WEST; side++) {
		const size_t count = (size_t)count_lines(region, side) + 1;
		lines->by_side[side] = measure_lines(region, frontage, side,
		                                     pzc_arena_alloc(arena, count, sizeof(struct line)));
	}
	return lines;
}

/* Rooms want to be rectangles, and not strips. */
static double awkwardness(struct tally side, int depth) {
	const int breadth = side.high - side.low;
	const int narrow = pzc_min(depth, breadth), wide = pzc_max(depth, breadth);
	return 1.5 * ((double)depth * breadth / side.area - 1) + (narrow < 3 ? 0.3 * (wide - 2) : 0) +
	       (wide > 2 * narrow ? 0.1 * wide / narrow : 0);
}

static double frontage_cost(const struct pzc_division *cut, struct tally first,
                            struct tally second) {
	const int frontage = first.frontage + second.frontage;
	if (!frontage)
		return 0;
	if (!first.frontage || !second.frontage)
		return cut->needs_frontage ? INFINITY : 2;
	return fabs((double)first.frontage / frontage - cut->share);
}

static double balance_cost(const struct pzc_division *cut, struct tally first,
                           struct tally second) {
	const double share = (double)first.area / (first.area + second.area);
	return 1.5 * fabs(share - cut->share) / (cut->share < 0.5 ? cut->share : 1 - cut->share) +
	       frontage_cost(cut, first, second);
}

static void consider(struct shortlist *best, struct candidate candidate) {
	PZC_EACH (kept, best)
		if (candidate.cost < kept->cost) {
			const struct candidate beaten = *kept;
			*kept = candidate;
			candidate = beaten;
		}
}

static void consider_lines(const struct pzc_region *region, const struct pzc_division *cut,
                           enum pzc_side side, struct shortlist *best) {
	struct line buffer[2 * PZC_CELL + 1];
	const struct lines lines =
	    cut->lines ? cut->lines->by_side[side] : measure_lines(region, cut->frontage, side, buffer);
	const int count = lines.count;
	const int origin = side == PZC_NORTH ? region->box.y0 : region->box.x0;
	const double span = sqrt(region->area), *worst = &best->items[best->count - 1].cost;
	for (int i = 2; i + 2 <= count; i++) {
		const struct line *line = &lines.items[i];
		const double wall = line->length / span + 1.5 * line->thin;
		if (wall >= *worst || pzc_min(line->before.area, line->after.area) < SMALLEST_PART)
			continue;
		const double cost =
		    wall + awkwardness(line->before, i) + awkwardness(line->after, count - i);
		for (int flipped = 0; flipped < 2 && cost < *worst; flipped++) {
			const struct pzc_square *anchor = cut->anchor;
			if (anchor && ((side == PZC_NORTH ? anchor->y : anchor->x) >= origin + i) != flipped)
				continue;
			const enum pzc_side first = flipped ? pzc_opposite(side) : side;
			const double balance = flipped ? balance_cost(cut, line->after, line->before)
			                               : balance_cost(cut, line->before, line->after);
			if (cost + balance >= *worst)
				continue;
			const double tie_break =
			    0.3 * pzc_hash_fraction(pzc_hash_square(cut->seed, (int)first, i));
			consider(best, (struct candidate){cost + balance + tie_break, first, origin + i});
		}
	}
}

static struct pzc_region half_of(const struct pzc_region *region, enum pzc_side side,
                                 int position) {
	struct pzc_box box = region->box;
	*pzc_box_wall(&box, pzc_opposite(side)) = position;
	return pzc_region_is_box(region)
	           ? (struct pzc_region){region->mask, box, (int)pzc_box_area(box)}
	           : pzc_region_of(&region->mask, box);
}

struct pzc_mask pzc_region_squares(struct pzc_arena *arena, const struct pzc_region *region,
                                   struct pzc_box box) {
	struct pzc_mask mask = pzc_mask_new(arena, box);
	const struct pzc_box both = pzc_box_overlap(box, region->box);
	for (int y = both.y0; y < both.y1 && both.x0 < both.x1; y++)
		memcpy(pzc_mask_row(&mask, both.x0, y), pzc_mask_row(&region->mask, both.x0, y),
		       (size_t)pzc_box_width(both));
	return mask;
}

/* A straight line can cut off several pieces. All but the largest go back to the other side. */
static void keep_largest(struct pzc_arena *arena, struct pzc_region *side,
                         struct pzc_region *other) {
	if (pzc_region_is_box(side) || pzc_mask_count_parts(&side->mask, side->box) == 1)
		return;
	const struct pzc_box both = pzc_box_union(side->box, other->box);
	struct pzc_mask kept = pzc_region_squares(arena, side, side->box);
	const struct pzc_parts parts = pzc_mask_parts(arena, &kept);
	const int largest = pzc_parts_largest(&parts);
	struct pzc_mask rest = pzc_region_squares(arena, other, both);
	PZC_EACH_SQUARE (at, kept.box)
		if (pzc_mask_has(&kept, at) && pzc_part_at(&parts, at) != largest) {
			pzc_mask_set(&kept, at, false);
			pzc_mask_set(&rest, at, true);
		}
	*side = pzc_region_of(&kept, both);
	*other = pzc_region_of(&rest, both);
}

/* Whether it is two squares wide throughout, apart from alcoves. */
static bool is_roomy(struct pzc_arena *arena, const struct pzc_region *region) {
	if (pzc_region_is_box(region))
		return pzc_min(pzc_box_width(region->box), pzc_box_height(region->box)) >= 2;
	const struct pzc_mask squares = pzc_region_squares(arena, region, region->box);
	const struct pzc_mask blocks = pzc_mask_blocks(arena, &squares);
	return pzc_mask_count_parts(&blocks, blocks.box) == 1;
}

bool pzc_region_cut(struct pzc_arena *arena, const struct pzc_region *region,
                    struct pzc_division cut, struct pzc_region sides[2]) {
	/* If the best cut of a box fails, then the box is too narrow for any. */
	struct shortlist best = {.count = pzc_region_is_box(region) ? 1 : MOST_TRIES};
	PZC_EACH (candidate, &best)
		candidate->cost = INFINITY;
	consider_lines(region, &cut, PZC_NORTH, &best);
	consider_lines(region, &cut, PZC_WEST, &best);
	PZC_EACH (candidate, &best) {
		if (!isfinite(candidate->cost))
			return false;
		sides[0] = half_of(region, candidate->first, candidate->position);
		sides[1] = half_of(region, pzc_opposite(candidate->first), candidate->position);
		keep_largest(arena, &sides[0], &sides[1]);
		keep_largest(arena, &sides[1], &sides[0]);
		if (is_roomy(arena, &sides[0]) && is_roomy(arena, &sides[1]))
			return true;
	}
	return false;
}

void pzc_region_divide(struct pzc_arena *arena, const struct pzc_region *region, int area,
                       struct pzc_division cut, struct pzc_regions *parts) {
	const int count = (region->area + area / 2) / area, first = count / 2;
	struct pzc_region sides[2];
	cut.share = (double)first / pzc_max(count, 1);
	cut.seed = pzc_hash(cut.seed, 0);
	cut.lines = NULL; /* they would not fit the parts */
	if (count < 2 || !pzc_region_cut(arena, region, cut, sides)) {
		pzc_push(parts, *region);
		return;
	}
	pzc_region_divide(arena, &sides[0], area, cut, parts);
	pzc_region_divide(arena, &sides[1], area, cut, parts);
}

/* Moves the squares of one part of the blocks out of `mask`, unless another part has some. */
static struct pzc_mask take_part(struct pzc_arena *arena, struct pzc_mask *mask,
                                 const struct pzc_parts *blocks, int number) {
	const struct pzc_box box = blocks->boxes[number];
	struct pzc_mask part = pzc_mask_new(arena, pzc_box_corners(box));
	PZC_EACH_SQUARE (at, box)
		if (pzc_part_at(blocks, at) == number && pzc_mask_covers(mask, pzc_block_at(at)))
			pzc_mask_fill_block(&part, at);
	part = pzc_footprint_tidied(arena, &part);
	pzc_mask_remove(mask, &part);
	return part;
}

void pzc_regions_take(struct pzc_arena *arena, struct pzc_mask *mask, struct pzc_regions *parts) {
	const struct pzc_mask blocks = pzc_mask_blocks(arena, mask);
	const struct pzc_parts numbered = pzc_mask_parts(arena, &blocks);
	for (int number = 1; number <= numbered.count; number++) {
		const struct pzc_mask part = take_part(arena, mask, &numbered, number);
		if (!pzc_box_empty(part.box))
			pzc_push(parts, pzc_region_of(&part, part.box));
	}
}
