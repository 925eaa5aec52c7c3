/* The connected parts of a mask. Squares that meet only at a corner are not connected. */
#pragma once

#include "geo/mask.h"

/* Numbered from 1 in reading order. */
struct pzc_parts {
	struct pzc_box box;
	int *numbers; /* 0 outside the mask */
	int count;
	struct pzc_box *boxes; /* by number */
	size_t *sizes;         /* likewise */
};

struct pzc_parts pzc_mask_parts(struct pzc_arena *arena, const struct pzc_mask *mask);

/* How many parts there are of what lies within a box. Faster than numbering them. */
int pzc_mask_count_parts(const struct pzc_mask *mask, struct pzc_box within);

/* The number of the part with the most squares, or 0 if there is none. */
int pzc_parts_largest(const struct pzc_parts *parts);

static inline int pzc_part_at(const struct pzc_parts *parts, struct pzc_square at) {
	return pzc_box_holds(parts->box, at) ? parts->numbers[pzc_box_slot(parts->box, at)] : 0;
}
