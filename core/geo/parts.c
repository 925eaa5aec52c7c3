/* Each row is taken as runs of squares, and runs that touch are joined as disjoint sets. */
#include "geo/parts.h"

#include <string.h>

struct run {
	struct pzc_span span;
	size_t parent; /* an earlier run of the same part, or itself */
	int number;
};

struct runs {
	struct run *items;
	size_t count, capacity;
	int parts;
};

static size_t root_of(struct run *runs, size_t run) {
	for (; runs[run].parent != run; run = runs[run].parent)
		runs[run].parent = runs[runs[run].parent].parent;
	return run;
}

static void join(struct runs *runs, size_t first, size_t second) {
	const size_t a = root_of(runs->items, first), b = root_of(runs->items, second);
	runs->items[a > b ? a : b].parent = a > b ? b : a;
	runs->parts -= a != b;
}

static void add_row(struct runs *runs, const uint8_t *row, struct pzc_span whole) {
	const int width = whole.x1 - whole.x0;
	for (int x = 0; x < width; x++) {
		if (!row[x])
			continue;
		const uint8_t *gap = memchr(row + x, 0, (size_t)(width - x));
		const int end = gap ? (int)(gap - row) : width;
		const size_t own = runs->count;
		pzc_push(runs, (struct run){{whole.y, whole.x0 + x, whole.x0 + end}, own, 0});
		runs->parts++;
		x = end;
	}
}

/* The runs from `above` on are one row's, and those from `below` on the next row's. */
static void join_rows(struct runs *runs, size_t above, size_t below) {
	for (const size_t end_above = below; above < end_above && below < runs->count;) {
		const struct pzc_span upper = runs->items[above].span, lower = runs->items[below].span;
		if (upper.x0 < lower.x1 && lower.x0 < upper.x1)
			join(runs, above, below);
		++*(upper.x1 < lower.x1 ? &above : &below);
	}
}

static struct runs find_runs(const struct pzc_mask *mask, struct pzc_box box) {
	struct runs runs = {0};
	pzc_list_reserve(&runs, 2 * (size_t)pzc_max(pzc_box_height(box), 0));
	size_t above = 0;
	for (int y = box.y0; y < box.y1 && box.x0 < box.x1; y++) {
		const size_t below = runs.count;
		add_row(&runs, pzc_mask_row(mask, box.x0, y), (struct pzc_span){y, box.x0, box.x1});
		join_rows(&runs, above, below);
		above = below;
	}
	return runs;
}

int pzc_mask_count_parts(const struct pzc_mask *mask, struct pzc_box within) {
	const struct runs runs = find_runs(mask, pzc_box_overlap(mask->box, within));
	free(runs.items);
	return runs.parts;
}

struct pzc_parts pzc_mask_parts(struct pzc_arena *arena, const struct pzc_mask *mask) {
	const struct runs runs = find_runs(mask, mask->box);
	struct pzc_parts parts = {
	    .box = mask->box,
	    .numbers = pzc_arena_alloc(arena, pzc_box_area(mask->box), sizeof *parts.numbers),
	    .boxes = pzc_arena_alloc(arena, (size_t)runs.parts + 1, sizeof *parts.boxes),
	    .sizes = pzc_arena_alloc(arena, (size_t)runs.parts + 1, sizeof *parts.sizes),
	};
	PZC_EACH (run, &runs) {
		const struct run *parent = &runs.items[run->parent];
		const int number = run->number = parent == run ? ++parts.count : parent->number;
		int *numbers =
		    &parts.numbers[pzc_box_slot(parts.box, (struct pzc_square){run->span.x0, run->span.y})];
		for (int i = 0, length = run->span.x1 - run->span.x0; i < length; i++)
			numbers[i] = number;
		parts.sizes[number] += pzc_box_area(pzc_span_box(&run->span));
		parts.boxes[number] = pzc_box_union(parts.boxes[number], pzc_span_box(&run->span));
	}
	free(runs.items);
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
