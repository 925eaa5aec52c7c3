#include "geo/mask.h"

#include <string.h>

struct pzc_mask pzc_mask_new(struct pzc_arena *arena, struct pzc_box box) {
	return (struct pzc_mask){box, pzc_arena_alloc(arena, pzc_box_area(box), 1)};
}

struct pzc_mask pzc_mask_cropped(struct pzc_arena *arena, const struct pzc_mask *mask) {
	struct pzc_box used = {0};
	for (int y = mask->box.y0; y < mask->box.y1; y++) {
		struct pzc_box row = {mask->box.x0, y, mask->box.x1, y + 1};
		while (row.x0 < row.x1 && !pzc_mask_has(mask, pzc_box_first(row)))
			row.x0++;
		while (row.x0 < row.x1 && !pzc_mask_has(mask, (struct pzc_square){row.x1 - 1, y}))
			row.x1--;
		used = row.x0 < row.x1 ? pzc_box_union(used, row) : used;
	}
	struct pzc_mask cropped = pzc_mask_new(arena, used);
	for (struct pzc_square at = pzc_box_first(used); at.y < used.y1; at.y++)
		memcpy(&cropped.squares[pzc_box_slot(used, at)],
		       &mask->squares[pzc_box_slot(mask->box, at)], (size_t)pzc_box_width(used));
	return cropped;
}

void pzc_mask_fill(struct pzc_mask *mask, struct pzc_box box, bool in) {
	box = pzc_box_overlap(box, mask->box);
	for (int y = box.y0; y < box.y1 && box.x0 < box.x1; y++)
		memset(&mask->squares[pzc_box_slot(mask->box, (struct pzc_square){box.x0, y})], in,
		       (size_t)pzc_box_width(box));
}

void pzc_mask_add_scan(struct pzc_mask *mask, const struct pzc_scan *scan) {
	PZC_EACH (span, scan)
		pzc_mask_fill(mask, pzc_span_box(span), true);
}

void pzc_mask_add(struct pzc_mask *mask, const struct pzc_mask *other, int margin) {
	const struct pzc_box near = pzc_box_overlap(other->box, pzc_box_grown(mask->box, margin));
	for (struct pzc_square at = {0, near.y0}; at.y < near.y1; at.y++)
		for (at.x = near.x0; at.x < near.x1; at.x++) {
			const struct pzc_box run = pzc_mask_run(other, at, near.x1);
			if (!pzc_box_empty(run))
				pzc_mask_fill(mask, pzc_box_grown(run, margin), true);
			at.x = run.x1;
		}
}

void pzc_mask_remove(struct pzc_mask *mask, const struct pzc_mask *other) {
	const struct pzc_box both = pzc_box_overlap(mask->box, other->box);
	for (int y = both.y0; y < both.y1 && both.x0 < both.x1; y++) {
		uint8_t *own = pzc_mask_row(mask, both.x0, y);
		const uint8_t *taken = pzc_mask_row(other, both.x0, y);
		for (int x = 0; x < pzc_box_width(both); x++)
			own[x] = taken[x] ? 0 : own[x];
	}
}

size_t pzc_mask_count(const struct pzc_mask *mask) {
	size_t count = 0;
	for (size_t i = 0, area = pzc_box_area(mask->box); i < area; i++)
		count += mask->squares[i] != 0;
	return count;
}

bool pzc_mask_covers(const struct pzc_mask *mask, struct pzc_box box) {
	if (!pzc_box_covers(mask->box, box))
		return pzc_box_empty(box);
	for (int y = box.y0; y < box.y1 && box.x0 < box.x1; y++)
		if (memchr(pzc_mask_row(mask, box.x0, y), 0, (size_t)pzc_box_width(box)))
			return false;
	return true;
}

bool pzc_mask_meets(const struct pzc_mask *mask, struct pzc_box box) {
	box = pzc_box_overlap(box, mask->box);
	PZC_EACH_SQUARE (at, box)
		if (mask->squares[pzc_box_slot(mask->box, at)])
			return true;
	return false;
}

/* The columns that have stayed at least so high since `left`. */
struct rise {
	int left, height;
};

struct box_search {
	int least_side, most_area;
	struct pzc_box best;
	struct rise *rises;
};

/* The classic largest rectangle under a histogram. Its columns stand on the row above `foot`,
 * and end with one of height 0. */
static void search_row(struct box_search *search, const int *heights, int width,
                       struct pzc_square foot) {
	struct rise *top = search->rises; /* the first has height 0, and is never left */
	for (int x = 0; x <= width; x++) {
		int left = x;
		for (; top->height > heights[x]; left = top->left, top--) {
			const int length = x - top->left;
			if (length * top->height > search->most_area &&
			    pzc_min(length, top->height) >= search->least_side) {
				search->most_area = length * top->height;
				search->best =
				    (struct pzc_box){foot.x + top->left, foot.y - top->height, foot.x + x, foot.y};
			}
		}
		if (top->height < heights[x])
			*++top = (struct rise){left, heights[x]};
	}
}

struct pzc_box pzc_mask_largest_box(const struct pzc_mask *mask, int least_side) {
	const struct pzc_box box = mask->box;
	const int width = pzc_max(pzc_box_width(box), 0);
	int *heights = pzc_alloc((size_t)width + 1, sizeof *heights);
	struct box_search search = {.least_side = least_side,
	                            .rises = pzc_alloc((size_t)width + 1, sizeof *search.rises)};
	for (int y = box.y0; y < box.y1 && width; y++) {
		const uint8_t *row = pzc_mask_row(mask, box.x0, y);
		int area = 0;
		for (int x = 0; x < width; x++)
			area += heights[x] = row[x] ? heights[x] + 1 : 0;
		/* Over a row that the next one repeats, every rectangle can still grow. */
		if (area > search.most_area &&
		    (y + 1 == box.y1 || memcmp(row, row + width, (size_t)width) != 0))
			search_row(&search, heights, width, (struct pzc_square){box.x0, y + 1});
	}
	free(heights);
	free(search.rises);
	return search.best;
}

void pzc_mask_boxes(const struct pzc_mask *mask, struct pzc_boxes *boxes) {
	struct pzc_arena arena = {0};
	struct pzc_mask left = {mask->box,
	                        pzc_arena_copy(&arena, mask->squares, pzc_box_area(mask->box), 1)};
	for (size_t slot = 0, area = pzc_box_area(left.box); slot < area; slot++) {
		if (!left.squares[slot])
			continue;
		struct pzc_box box = pzc_mask_run(&left, pzc_box_square(left.box, slot), left.box.x1);
		while (pzc_mask_covers(&left, (struct pzc_box){box.x0, box.y1, box.x1, box.y1 + 1}))
			box.y1++;
		pzc_mask_fill(&left, box, false);
		pzc_push(boxes, box);
	}
	pzc_arena_free(&arena);
}

struct pzc_mask pzc_mask_blocks(struct pzc_arena *arena, const struct pzc_mask *mask) {
	struct pzc_mask blocks = pzc_mask_new(arena, mask->box);
	const size_t width = (size_t)pzc_box_width(mask->box), area = pzc_box_area(mask->box);
	for (size_t row = 0; area && row + width < area; row += width) {
		const uint8_t *upper = mask->squares + row, *lower = upper + width;
		uint8_t *restrict out = blocks.squares + row;
		for (size_t x = 0; x + 1 < width; x++)
			out[x] = !!upper[x] & !!upper[x + 1] & !!lower[x] & !!lower[x + 1];
	}
	return blocks;
}
