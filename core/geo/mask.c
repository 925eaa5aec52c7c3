#include "geo/mask.h"

#include <string.h>

struct slots {
	size_t *items;
	size_t count, capacity;
};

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
			const int start = at.x;
			while (at.x < near.x1 && pzc_mask_has(other, at))
				at.x++;
			const struct pzc_box run = {start, at.y, at.x, at.y + 1};
			if (start < at.x)
				pzc_mask_fill(mask, pzc_box_grown(run, margin), true);
		}
}

void pzc_mask_remove(struct pzc_mask *mask, const struct pzc_mask *other) {
	const struct pzc_box both = pzc_box_overlap(mask->box, other->box);
	PZC_EACH_SQUARE (at, both)
		if (pzc_mask_has(other, at))
			pzc_mask_set(mask, at, false);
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
	PZC_EACH_SQUARE (at, box)
		if (!mask->squares[pzc_box_slot(mask->box, at)])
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

/* Row by row, the classic largest rectangle under a histogram of column heights. */
struct pzc_box pzc_mask_largest_box(const struct pzc_mask *mask, int least_side) {
	const int width = pzc_max(pzc_box_width(mask->box), 0), west = mask->box.x0;
	int *heights = pzc_alloc((size_t)width + 1, sizeof *heights);
	int *rising = pzc_alloc((size_t)width + 1, sizeof *rising);
	struct pzc_box best = {0};
	for (int y = mask->box.y0; y < mask->box.y1; y++)
		for (int x = 0, depth = 0; x <= width; x++) {
			heights[x] = pzc_mask_has(mask, (struct pzc_square){west + x, y}) ? heights[x] + 1 : 0;
			while (depth && heights[rising[depth - 1]] >= heights[x]) {
				const int height = heights[rising[--depth]];
				const int left = depth ? rising[depth - 1] + 1 : 0;
				const struct pzc_box box = {west + left, y + 1 - height, west + x, y + 1};
				if (pzc_min(x - left, height) >= least_side &&
				    pzc_box_area(box) > pzc_box_area(best))
					best = box;
			}
			rising[depth++] = x;
		}
	free(heights);
	free(rising);
	return best;
}

void pzc_mask_boxes(const struct pzc_mask *mask, struct pzc_boxes *boxes) {
	struct pzc_arena arena = {0};
	struct pzc_mask left = {mask->box,
	                        pzc_arena_copy(&arena, mask->squares, pzc_box_area(mask->box), 1)};
	PZC_EACH_SQUARE (at, left.box) {
		if (!pzc_mask_has(&left, at))
			continue;
		struct pzc_box box = pzc_box_of(at);
		while (pzc_mask_has(&left, (struct pzc_square){box.x1, at.y}))
			box.x1++;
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
		for (size_t x = 0; x + 1 < width; x++)
			blocks.squares[row + x] = upper[x] && upper[x + 1] && lower[x] && lower[x + 1];
	}
	return blocks;
}

/* Numbers the whole run of squares through `seed`, and queues the runs above and below it. */
static void number_run(struct pzc_parts *parts, const uint8_t *squares, size_t seed,
                       struct slots *pending) {
	const size_t width = (size_t)pzc_box_width(parts->box), area = pzc_box_area(parts->box);
	const size_t row = seed - seed % width;
	size_t first = seed, end = seed;
	while (first > row && squares[first - 1])
		first--;
	while (end < row + width && squares[end])
		end++;
	for (size_t slot = first; slot < end; slot++)
		parts->numbers[slot] = parts->count;
	/* Above the first row, the subtraction wraps round to far beyond the area. */
	const size_t beside[] = {first - width, first + width};
	for (size_t i = 0; i < PZC_COUNT(beside); i++)
		for (size_t slot = beside[i]; slot < area && slot < beside[i] + (end - first); slot++)
			if (squares[slot] && !parts->numbers[slot] && (slot == beside[i] || !squares[slot - 1]))
				pzc_push(pending, slot);
}

struct pzc_parts pzc_mask_parts(struct pzc_arena *arena, const struct pzc_mask *mask) {
	const size_t area = pzc_box_area(mask->box);
	struct pzc_parts parts = {mask->box, pzc_arena_alloc(arena, area, sizeof(int)), 0};
	struct slots pending = {0};
	for (size_t slot = 0; slot < area; slot++) {
		if (!mask->squares[slot] || parts.numbers[slot])
			continue;
		parts.count++;
		pzc_push(&pending, slot);
		while (pending.count)
			number_run(&parts, mask->squares, pending.items[--pending.count], &pending);
	}
	free(pending.items);
	return parts;
}

int pzc_parts_largest(const struct pzc_parts *parts) {
	if (parts->count < 2)
		return parts->count;
	size_t *sizes = pzc_alloc((size_t)parts->count + 1, sizeof *sizes);
	int largest = 0;
	for (size_t slot = 0, area = pzc_box_area(parts->box); slot < area; slot++) {
		const int part = parts->numbers[slot];
		if (part && ++sizes[part] > sizes[largest])
			largest = part;
	}
	free(sizes);
	return largest;
}
