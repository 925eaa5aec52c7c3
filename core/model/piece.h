/* The things that stand on a square, in no particular game's terms. */
#pragma once

#include "base/memory.h"
#include "geo/grid.h"
#include "model/style.h"

enum { PZC_LOWEST_LEVEL = -1, PZC_HIGHEST_LEVEL = 31 };
enum { PZC_RAMP_SQUARES = 20 }; /* to a storey */

/* World files store these numbers, so a new kind goes last. piece.c says when each is drawn. */
enum pzc_piece_kind {
	PZC_PIECE_FLOOR,      /* part: pzc_floor_form */
	PZC_PIECE_KERB,       /* side: pzc_kerb_form, which says what its part means */
	PZC_PIECE_MARKING,    /* a painted line along any side of the square; step 1: see slant.h */
	PZC_PIECE_RUG,        /* an item that lies flat; also rails, for which see track.h */
	PZC_PIECE_WALL,       /* part: pzc_wall_form */
	PZC_PIECE_POST,       /* the south or east end of a wall, needed unless another wall goes on */
	PZC_PIECE_FENCE,      /* part: pzc_fence_form; also a railing or a hedge */
	PZC_PIECE_FENCE_POST, /* on the square's north-west corner */
	PZC_PIECE_GABLE,      /* part: pzc_gable_form */
	PZC_PIECE_GABLE_TRIM, /* the same, in the roof's style */
	PZC_PIECE_HUNG,       /* an item on a north or west wall */
	PZC_PIECE_FITTING,    /* a door or a window; part: which edge of a wide door; 1 if smashed */
	PZC_PIECE_GATE,       /* part: which of its edges; step: 1 if it is open */
	PZC_PIECE_CURTAIN,    /* an item on a north or west wall */
	PZC_PIECE_STAIRS,     /* an item that rises towards its back; part 0 is the top step */
	PZC_PIECE_STANDING,   /* an item */
	PZC_PIECE_ON_TOP,     /* an item */
	PZC_PIECE_HUNG_NEAR,  /* an item or a curtain on a south or east wall */
	PZC_PIECE_ROOF,       /* part: pzc_roof_form */
	PZC_PIECE_TILE,    /* a game's own tile, alone in its style; part: the kind that it acts as */
	PZC_PIECE_RAMP,    /* a floor that rises towards its side; part 0 is at its foot */
	PZC_PIECE_TRIM,    /* laid over a wall; part: which of its style's tiles */
	PZC_PIECE_GROUND,  /* no piece in a cell: it repaints its square; part: pzc_ground_form */
	PZC_PIECE_ON_ROOF, /* an item, such as a chimney */
	PZC_PIECE_WEDGE,   /* ground that covers a corner of another; see slant.h */
	/* Wear is never stored. Its step, from 0 to 255, says which of its style's variants it is. */
	PZC_PIECE_FLOOR_WEAR,  /* part: 1 if it lies along its side of the square */
	PZC_PIECE_WALL_WEAR,   /* also on a fence; part: pzc_wall_form */
	PZC_PIECE_WINDOW_WEAR, /* such as boards */
	PZC_PIECE_KINDS,
};

/* What becomes of a piece that finds one of its kind on the same side of its square. */
enum pzc_piece_stacking {
	PZC_FIRST_STAYS, /* there is room for one */
	PZC_EACH_STYLE,  /* it goes on top, unless that is of the same style */
	PZC_ALWAYS_STACKS,
};

extern const struct pzc_piece_traits {
	uint8_t depth; /* pieces of a greater depth are drawn later */
	uint8_t stacking;
	uint8_t last_part, last_step;
	bool on_edge;    /* it stands on the north or the west edge */
	bool is_derived; /* painting works it out from other things, and it is never stored */
} pzc_piece_kinds[PZC_PIECE_KINDS];

/* The squares of a two-by-two block. */
enum pzc_corner { PZC_CORNER_NW = 1, PZC_CORNER_NE = 2, PZC_CORNER_SW = 4, PZC_CORNER_SE = 8 };

enum pzc_kerb_form {
	PZC_KERB_SQUARE,  /* part: a pzc_corner bit for each square of its block that is raised */
	PZC_KERB_SLANTED, /* part: a stroke; see slant.h */
	PZC_KERB_TIP,     /* the same, for the little that reaches over a neighbour's corner */
	PZC_KERB_DROPPED, /* part: 3 * its side of the square, + 0 at its start, 1 or 2 at its end */
};

enum pzc_ground_form {
	PZC_GROUND_PATH,     /* only over open land */
	PZC_GROUND_PAVEMENT, /* over anything but a carriageway */
	PZC_GROUND_CARRIAGEWAY,
	PZC_GROUND_ISLAND,  /* a pavement that also covers a carriageway */
	PZC_GROUND_DECK,    /* over open land and paths */
	PZC_GROUND_DROPPED, /* leaves the ground as it is, and lowers its kerb */
};

enum pzc_floor_form { PZC_FLOOR_PLAIN, PZC_FLOOR_CEILING, PZC_FLOOR_OPEN /* over stairs */ };
enum pzc_fence_form { PZC_FENCE_PLAIN, PZC_FENCE_ALTERNATE, PZC_FENCE_GATEWAY /* under a gate */ };
enum pzc_wall_form { PZC_WALL_PLAIN, PZC_WALL_WINDOW, PZC_WALL_DOOR, PZC_WALL_GAP };

/* For an item, `side` is its back and `part` counts its squares row by row. */
struct pzc_piece {
	pzc_style_id style;
	pzc_style_id trim; /* what is laid over a wall, or the kerb of a ground; or 0 */
	uint8_t kind, part;
	uint8_t side;  /* for a piece on an edge: north or west */
	uint8_t step;  /* for a roof or a gable: its height within the storey */
	uint32_t next; /* the next piece of this square, or 0 */
};

/* A piece in the place that layout gave it. */
struct pzc_placed {
	struct pzc_square at;
	int8_t level;
	struct pzc_piece piece;
};

struct pzc_placed_pieces {
	struct pzc_placed *items;
	size_t count, capacity;
};

/* Adds a piece on the ground. */
static inline void pzc_place(struct pzc_placed_pieces *pieces, struct pzc_square at,
                             struct pzc_piece piece) {
	pzc_push(pieces, (struct pzc_placed){.at = at, .piece = piece});
}

struct pzc_box pzc_placed_pieces_box(const struct pzc_placed_pieces *pieces);

/* Its own kind, or for a raw tile the one that it acts as. */
static inline enum pzc_piece_kind pzc_piece_role(const struct pzc_piece *piece) {
	return piece->kind == PZC_PIECE_TILE ? piece->part : piece->kind;
}

/* Its place in a square's drawing order. A raw tile comes just after the kind that it acts as, or
 * after those of the depth in its `step` if that is later. */
static inline int pzc_piece_depth(const struct pzc_piece *piece) {
	const int depth = pzc_piece_kinds[pzc_piece_role(piece)].depth;
	return piece->kind == PZC_PIECE_TILE ? 2 * pzc_max(depth, piece->step) + 1 : 2 * depth;
}

/* Whether it lies on the floor, under any wall. */
static inline bool pzc_piece_is_flat(const struct pzc_piece *piece) {
	return pzc_piece_kinds[pzc_piece_role(piece)].depth < pzc_piece_kinds[PZC_PIECE_WALL].depth;
}
