/* The things that stand on a square, in no particular game's terms. World files store these
 * numbers. */
#pragma once

#include "geo/grid.h"
#include "model/style.h"

/* In the order in which they are drawn. The camera looks from the south-east, so what hangs on a
 * south or east wall comes after what stands on the square. */
enum pzc_piece_kind {
	PZC_PIECE_FLOOR,      /* part: pzc_floor_form */
	PZC_PIECE_KERB,       /* part: a pzc_corner bit for each square of its block that is raised */
	PZC_PIECE_MARKING,    /* a painted line along any side of the square */
	PZC_PIECE_RUG,        /* an item: also rails, and whatever else lies flat */
	PZC_PIECE_WALL,       /* part: pzc_wall_form */
	PZC_PIECE_POST,       /* the south or east end of a wall, needed unless another wall goes on */
	PZC_PIECE_FENCE,      /* part: pzc_fence_form; also a railing or a hedge */
	PZC_PIECE_FENCE_POST, /* on the square's north-west corner */
	PZC_PIECE_GABLE,      /* part: pzc_gable_form */
	PZC_PIECE_GABLE_TRIM, /* the same, in the roof's style */
	PZC_PIECE_HUNG,       /* an item on a north or west wall */
	PZC_PIECE_FITTING,    /* a door or a window; part: which edge of a wide one */
	PZC_PIECE_GATE,       /* part: which of its edges; step: 1 if it is open */
	PZC_PIECE_CURTAIN,    /* an item on a north or west wall */
	PZC_PIECE_STAIRS,     /* an item that rises towards its back; part 0 is the top step */
	PZC_PIECE_STANDING,   /* an item */
	PZC_PIECE_ON_TOP,     /* an item */
	PZC_PIECE_HUNG_NEAR,  /* an item or a curtain on a south or east wall */
	PZC_PIECE_ROOF,       /* part: pzc_roof_form */
};

/* The squares of a two-by-two block. */
enum pzc_corner { PZC_CORNER_NW = 1, PZC_CORNER_NE = 2, PZC_CORNER_SW = 4, PZC_CORNER_SE = 8 };

enum pzc_floor_form { PZC_FLOOR_PLAIN, PZC_FLOOR_CEILING, PZC_FLOOR_OPEN /* over stairs */ };
enum pzc_fence_form { PZC_FENCE_PLAIN, PZC_FENCE_ALTERNATE, PZC_FENCE_GATEWAY /* under a gate */ };
enum pzc_wall_form { PZC_WALL_PLAIN, PZC_WALL_WINDOW, PZC_WALL_DOOR, PZC_WALL_GAP };

/* For an item, `side` is its back and `part` counts its squares row by row. */
struct pzc_piece {
	pzc_style_id style;
	pzc_style_id trim; /* for a wall: what is laid over it, or 0 */
	uint8_t kind, part;
	uint8_t side;  /* for a piece on an edge: north or west */
	uint8_t step;  /* for a roof or a gable: its height within the storey */
	uint32_t next; /* the next piece of this square, or 0 */
};

/* A piece on the ground, in the place that layout gave it. */
struct pzc_placed {
	struct pzc_square at;
	pzc_style_id style;
	uint8_t kind, part, side, step;
};

struct pzc_placed_pieces {
	struct pzc_placed *items;
	size_t count, capacity;
};

static inline struct pzc_box pzc_placed_pieces_box(const struct pzc_placed_pieces *pieces) {
	struct pzc_box box = {0};
	PZC_EACH (piece, pieces)
		box = pzc_box_union(box, pzc_box_of(piece->at));
	return box;
}
