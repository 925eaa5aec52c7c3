/* Whole squares, boxes of them, and their sides. X grows east and Y south. Square (x, y) covers
 * [x, x + 1) by [y, y + 1). */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { PZC_CELL = 256 }; /* squares along a cell's side */

struct pzc_square {
	int x, y;
};

/* Squares from (x0, y0) up to, but not including, (x1, y1). */
struct pzc_box {
	int x0, y0, x1, y1;
};

/* A square owns the first two of its sides; the other two belong to its neighbours. */
enum pzc_side { PZC_NORTH, PZC_WEST, PZC_SOUTH, PZC_EAST, PZC_SIDES };

/* One side of one square. */
struct pzc_edge {
	struct pzc_square at;
	enum pzc_side side;
};

/* Runs with `at` on each square of a box, row by row. Leave it early with return, not break. */
#define PZC_EACH_SQUARE(at, box)                                               \
	for (struct pzc_square at = {(box).x0, (box).y0}; at.y < (box).y1; at.y++) \
		for (at.x = (box).x0; at.x < (box).x1; at.x++)

/* Runs with `edge` on each side of a square. */
#define PZC_EACH_SIDE(edge, square) \
	for (struct pzc_edge edge = {square, PZC_NORTH}; edge.side < PZC_SIDES; edge.side++)

static inline int pzc_min(int a, int b) {
	return a < b ? a : b;
}

static inline int pzc_max(int a, int b) {
	return a > b ? a : b;
}

static inline int pzc_clamp(int value, int least, int most) {
	return pzc_min(pzc_max(value, least), most);
}

/* Division that rounds down, for negative numbers too. */
static inline int pzc_floor_divide(int value, int divisor) {
	return value / divisor - (value % divisor < 0);
}

static inline enum pzc_side pzc_opposite(enum pzc_side side) {
	return (enum pzc_side)((side + 2) % PZC_SIDES);
}

/* The side a quarter turn anticlockwise. */
static inline enum pzc_side pzc_turn(enum pzc_side side) {
	return (enum pzc_side)((side + 1) % PZC_SIDES);
}

/* The way along a wall on this side in which coordinates grow. */
static inline enum pzc_side pzc_along(enum pzc_side side) {
	return side % 2 == PZC_NORTH ? PZC_EAST : PZC_SOUTH;
}

/* PZC_SIDES leads nowhere. */
static inline struct pzc_square pzc_steps(struct pzc_square at, enum pzc_side side, int count) {
	static const struct pzc_square steps[PZC_SIDES + 1] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};
	return (struct pzc_square){at.x + count * steps[side].x, at.y + count * steps[side].y};
}

static inline struct pzc_square pzc_step(struct pzc_square at, enum pzc_side side) {
	return pzc_steps(at, side, 1);
}

static inline bool pzc_same_square(struct pzc_square a, struct pzc_square b) {
	return a.x == b.x && a.y == b.y;
}

/* Steps from one square to another, without diagonals. */
static inline int pzc_steps_between(struct pzc_square a, struct pzc_square b) {
	return pzc_max(a.x - b.x, b.x - a.x) + pzc_max(a.y - b.y, b.y - a.y);
}

/* The same edge, seen from the square on its other side. */
static inline struct pzc_edge pzc_edge_flipped(struct pzc_edge edge) {
	return (struct pzc_edge){pzc_step(edge.at, edge.side), pzc_opposite(edge.side)};
}

/* The square on the other side of an edge. */
static inline struct pzc_square pzc_across(struct pzc_edge edge) {
	return pzc_step(edge.at, edge.side);
}

/* The same edge, as the north or west side of the square that owns it. */
static inline struct pzc_edge pzc_edge_owned(struct pzc_edge edge) {
	return edge.side <= PZC_WEST ? edge : pzc_edge_flipped(edge);
}

static inline struct pzc_box pzc_box_of(struct pzc_square at) {
	return (struct pzc_box){at.x, at.y, at.x + 1, at.y + 1};
}

static inline int pzc_box_width(struct pzc_box box) {
	return box.x1 - box.x0;
}

static inline int pzc_box_height(struct pzc_box box) {
	return box.y1 - box.y0;
}

static inline bool pzc_box_empty(struct pzc_box box) {
	return box.x0 >= box.x1 || box.y0 >= box.y1;
}

static inline size_t pzc_box_area(struct pzc_box box) {
	return pzc_box_empty(box) ? 0 : (size_t)pzc_box_width(box) * (size_t)pzc_box_height(box);
}

static inline bool pzc_box_holds(struct pzc_box box, struct pzc_square at) {
	return at.x >= box.x0 && at.x < box.x1 && at.y >= box.y0 && at.y < box.y1;
}

static inline bool pzc_box_covers(struct pzc_box outer, struct pzc_box inner) {
	return inner.x0 >= outer.x0 && inner.y0 >= outer.y0 && inner.x1 <= outer.x1 &&
	       inner.y1 <= outer.y1;
}

/* Where a square of the box lies in a row-by-row array. Even a whole map's count fits an int. */
static inline size_t pzc_box_slot(struct pzc_box box, struct pzc_square at) {
	return (unsigned)((at.y - box.y0) * pzc_box_width(box) + (at.x - box.x0));
}

/* The square at a place in such an array. */
static inline struct pzc_square pzc_box_square(struct pzc_box box, size_t slot) {
	const size_t width = (size_t)pzc_box_width(box);
	return (struct pzc_square){box.x0 + (int)(slot % width), box.y0 + (int)(slot / width)};
}

static inline struct pzc_box pzc_box_grown(struct pzc_box box, int margin) {
	return (struct pzc_box){box.x0 - margin, box.y0 - margin, box.x1 + margin, box.y1 + margin};
}

/* The box with one more row and column: its corners, or the squares that own its outer edges. */
static inline struct pzc_box pzc_box_corners(struct pzc_box box) {
	return (struct pzc_box){box.x0, box.y0, box.x1 + 1, box.y1 + 1};
}

static inline struct pzc_box pzc_box_moved(struct pzc_box box, struct pzc_square by) {
	return (struct pzc_box){box.x0 + by.x, box.y0 + by.y, box.x1 + by.x, box.y1 + by.y};
}

/* The coordinate of one side of a box. */
static inline int *pzc_box_wall(struct pzc_box *box, enum pzc_side side) {
	int *const walls[PZC_SIDES] = {&box->y0, &box->x0, &box->y1, &box->x1};
	return walls[side];
}

/* The row or column of squares just outside one side of a box. */
static inline struct pzc_box pzc_box_beside(struct pzc_box box, enum pzc_side side) {
	switch (side) {
	case PZC_NORTH:
		return (struct pzc_box){box.x0, box.y0 - 1, box.x1, box.y0};
	case PZC_WEST:
		return (struct pzc_box){box.x0 - 1, box.y0, box.x0, box.y1};
	case PZC_SOUTH:
		return (struct pzc_box){box.x0, box.y1, box.x1, box.y1 + 1};
	default:
		return (struct pzc_box){box.x1, box.y0, box.x1 + 1, box.y1};
	}
}

/* The box with its back on an edge, running `width` squares south or east along it. */
static inline struct pzc_box pzc_box_against(struct pzc_edge back, int width, int depth) {
	const struct pzc_square far =
	    pzc_steps(pzc_steps(back.at, back.side, 1 - depth), pzc_along(back.side), width - 1);
	return (struct pzc_box){pzc_min(back.at.x, far.x), pzc_min(back.at.y, far.y),
	                        pzc_max(back.at.x, far.x) + 1, pzc_max(back.at.y, far.y) + 1};
}

static inline struct pzc_square pzc_box_first(struct pzc_box box) {
	return (struct pzc_square){box.x0, box.y0};
}

static inline struct pzc_square pzc_box_middle(struct pzc_box box) {
	return (struct pzc_square){box.x0 + pzc_box_width(box) / 2, box.y0 + pzc_box_height(box) / 2};
}

static inline struct pzc_box pzc_box_overlap(struct pzc_box a, struct pzc_box b) {
	return (struct pzc_box){pzc_max(a.x0, b.x0), pzc_max(a.y0, b.y0), pzc_min(a.x1, b.x1),
	                        pzc_min(a.y1, b.y1)};
}

static inline bool pzc_boxes_meet(struct pzc_box a, struct pzc_box b) {
	return !pzc_box_empty(pzc_box_overlap(a, b));
}

/* How many squares lie between two boxes, along the axis on which they are further apart. */
static inline int pzc_box_gap(struct pzc_box a, struct pzc_box b) {
	const struct pzc_box between = pzc_box_overlap(a, b);
	return pzc_max(0, -pzc_min(pzc_box_width(between), pzc_box_height(between)));
}

/* The smallest box round both. An empty box adds nothing. */
static inline struct pzc_box pzc_box_union(struct pzc_box a, struct pzc_box b) {
	if (pzc_box_empty(a) || pzc_box_empty(b))
		return pzc_box_empty(a) ? b : a;
	return (struct pzc_box){pzc_min(a.x0, b.x0), pzc_min(a.y0, b.y0), pzc_max(a.x1, b.x1),
	                        pzc_max(a.y1, b.y1)};
}

/* The squares of a box of cells. */
static inline struct pzc_box pzc_cell_squares(struct pzc_box cells) {
	return (struct pzc_box){cells.x0 * PZC_CELL, cells.y0 * PZC_CELL, cells.x1 * PZC_CELL,
	                        cells.y1 * PZC_CELL};
}

static inline struct pzc_box pzc_cells_meeting(struct pzc_box squares) {
	return (struct pzc_box){pzc_floor_divide(squares.x0, PZC_CELL),
	                        pzc_floor_divide(squares.y0, PZC_CELL),
	                        pzc_floor_divide(squares.x1 - 1, PZC_CELL) + 1,
	                        pzc_floor_divide(squares.y1 - 1, PZC_CELL) + 1};
}
