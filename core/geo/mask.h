/* A set of squares within a box: a footprint, a room, a zone. */
#pragma once

#include "geo/scan.h"

#include <stdint.h>

struct pzc_mask {
	struct pzc_box box;
	uint8_t *squares; /* row by row; non-zero is in the set */
};

struct pzc_squares {
	struct pzc_square *items;
	size_t count, capacity;
};

struct pzc_boxes {
	struct pzc_box *items;
	size_t count, capacity;
};

struct pzc_mask pzc_mask_new(struct pzc_arena *arena, struct pzc_box box);

/* A copy in the smallest box that holds the set. */
struct pzc_mask pzc_mask_cropped(struct pzc_arena *arena, const struct pzc_mask *mask);

/* Where a square of the mask's box is kept; the rest of its row follows. For inner loops. */
static inline uint8_t *pzc_mask_row(const struct pzc_mask *mask, int x, int y) {
	return &mask->squares[pzc_box_slot(mask->box, (struct pzc_square){x, y})];
}

static inline bool pzc_mask_has(const struct pzc_mask *mask, struct pzc_square at) {
	return pzc_box_holds(mask->box, at) && mask->squares[pzc_box_slot(mask->box, at)];
}

/* The squares in the set from one of its box eastwards, as far as a gap or column `end`. */
static inline struct pzc_box pzc_mask_run(const struct pzc_mask *mask, struct pzc_square from,
                                          int end) {
	struct pzc_box run = {from.x, from.y, from.x, from.y + 1};
	for (const uint8_t *square = pzc_mask_row(mask, from.x, from.y); run.x1 < end && *square;
	     square++)
		run.x1++;
	return run;
}

/* Whether a square of its box is in the set, and one of the four beside it is not. */
static inline bool pzc_mask_is_rim(const struct pzc_mask *mask, struct pzc_square at) {
	const uint8_t *own = pzc_mask_row(mask, at.x, at.y);
	const int width = pzc_box_width(mask->box);
	return *own && (!pzc_box_holds(pzc_box_grown(mask->box, -1), at) || !own[-1] || !own[1] ||
	                !own[-width] || !own[width]);
}

static inline void pzc_mask_set(struct pzc_mask *mask, struct pzc_square at, bool in) {
	if (pzc_box_holds(mask->box, at))
		mask->squares[pzc_box_slot(mask->box, at)] = in;
}

void pzc_mask_fill(struct pzc_mask *mask, struct pzc_box box, bool in);
void pzc_mask_add_scan(struct pzc_mask *mask, const struct pzc_scan *scan);

/* Adds the squares of `other`, and those within `margin` of them. */
void pzc_mask_add(struct pzc_mask *mask, const struct pzc_mask *other, int margin);
void pzc_mask_remove(struct pzc_mask *mask, const struct pzc_mask *other);

size_t pzc_mask_count(const struct pzc_mask *mask);
bool pzc_mask_covers(const struct pzc_mask *mask, struct pzc_box box);
bool pzc_mask_meets(const struct pzc_mask *mask, struct pzc_box box);

/* The largest rectangle within the set whose sides are both at least `least_side`; empty if none.
 */
struct pzc_box pzc_mask_largest_box(const struct pzc_mask *mask, int least_side);

/* Appends rectangles that cover the set exactly and do not overlap. */
void pzc_mask_boxes(const struct pzc_mask *mask, struct pzc_boxes *boxes);

/* The two-by-two block whose north-west square this is. */
static inline struct pzc_box pzc_block_at(struct pzc_square at) {
	return (struct pzc_box){at.x, at.y, at.x + 2, at.y + 2};
}

/* The squares whose block lies wholly in the set. Where these connect, the set is two wide. */
struct pzc_mask pzc_mask_blocks(struct pzc_arena *arena, const struct pzc_mask *mask);

/* The block must lie within the mask's box. */
static inline void pzc_mask_fill_block(struct pzc_mask *mask, struct pzc_square corner) {
	uint8_t *upper = pzc_mask_row(mask, corner.x, corner.y),
	        *lower = upper + pzc_box_width(mask->box);
	upper[0] = upper[1] = lower[0] = lower[1] = true;
}
