/* A floor plan that its author drew in letters. It is checked, and given its stairs, as the rule
 * file is read, so that a mistake stops the build. The rest depends on where it comes to stand.
 * Square (0, 0) is its first row and column. docs/floor-plans.md describes what can be drawn. */
#pragma once

#include "building/draft.h"
#include "geo/parts.h"
#include "model/design.h"

/* In the order in which marks are listed. */
enum pzc_mark_kind {
	PZC_MARK_GAP,
	PZC_MARK_DOOR,
	PZC_MARK_WINDOW,
	PZC_MARK_FLIGHT,
	PZC_MARK_PIECE,
};

/* Something that the author put in one place. */
struct pzc_mark {
	enum pzc_mark_kind kind;
	int level;
	/* For a flight, its lowest step and the way up. For a piece, its north-west square and its
	 * back, or PZC_SIDES to have that chosen. */
	struct pzc_edge edge;
	pzc_style_id style; /* of a door or a window; 0 leaves it to the rooms and the building */
	int width;          /* of a door */
	bool doorway;       /* a door with no leaf */
	bool flat;          /* the front door of a flat, seen from inside */
	struct pzc_furniture piece;
	enum pzc_mount mount;
	bool walkable;
	struct pzc_style_options replaces; /* what a room need not get as well, the likeliest first */
};

struct pzc_drawn_floor {
	struct pzc_names rows; /* a byte for each square: 1 outside, or 2 more than a letter's index */
	bool only_own_doors, only_own_windows, only_own_furniture;
};

struct pzc_letter {
	int type; /* among the interiors' rooms */
	enum pzc_access access;
};

struct pzc_drawn_room {
	struct pzc_letter letter;
	int free_squares;
};

struct pzc_drawing {
	/* As it was given. */
	PZC_LIST(struct pzc_letter) letters;
	PZC_LIST(struct pzc_drawn_floor) floors; /* from the lowest */
	PZC_LIST(struct pzc_mark) marks;
	int lowest;

	/* As it was settled. */
	struct pzc_design design;
	struct pzc_plan plan; /* its rooms have only their boxes and levels; it has no openings */
	PZC_LIST(struct pzc_drawn_room) rooms;
	uint8_t *claims;          /* by the plan's slots: pzc_claim bits */
	struct pzc_mask open_air; /* ground that can be walked to from around the building */
};

struct pzc_drawing_fault {
	const char *problem;
	const struct pzc_mark *mark; /* NULL if it is in the letters */
	struct pzc_square at;
	int level;
};

/* A drawing while it is being settled. */
struct pzc_settling {
	struct pzc_drawing *drawing;
	struct pzc_arena scratch;
	struct pzc_drawing_fault fault;
};

/* drawing.c: fills in the rest of a drawing whose floors each have a room. False for a mistake. */
bool pzc_drawing_settle(struct pzc_drawing *drawing, struct pzc_arena *arena,
                        struct pzc_drawing_fault *fault);

/* drawing_marks.c */
bool pzc_drawing_take_marks(struct pzc_settling *settling);

/* drawing_stairs.c. The first gives what is wrong with the flight, or NULL if it was added. */
const char *pzc_drawing_add_flight(struct pzc_drawing *drawing, struct pzc_edge lowest_step,
                                   int level);
bool pzc_drawing_supply_stairs(struct pzc_settling *settling);

/* drawing_plan.c: the design's `produce`. */
struct pzc_plan *pzc_drawing_produce(const struct pzc_world *world,
                                     const struct pzc_object *building,
                                     const struct pzc_interiors *interiors,
                                     struct pzc_arena *arena);

/* ---- drawing.c: what the steps share ---- */

/* The parts into which the free squares of a level fall, if doors are put wherever they can be, or
 * `by_room` if none are. */
struct pzc_parts pzc_drawing_parts(struct pzc_arena *arena, const struct pzc_drawing *drawing,
                                   int level, bool by_room);

/* Adds a claim to those squares of a box that are in a room. */
void pzc_drawing_claim(struct pzc_drawing *drawing, struct pzc_box box, int level, unsigned claim);

/* Takes away the wall on an edge. */
void pzc_drawing_open(struct pzc_drawing *drawing, struct pzc_edge edge, int level);

/* Records a mistake in the letters, and is false. */
bool pzc_drawing_refuse(struct pzc_settling *settling, struct pzc_square at, int level,
                        const char *problem);

static inline unsigned pzc_drawing_claims(const struct pzc_drawing *drawing, struct pzc_square at,
                                          int level) {
	return pzc_plan_number_at(&drawing->plan, at, level)
	           ? drawing->claims[pzc_plan_slot(&drawing->plan, at, level)]
	           : 0;
}

static inline bool pzc_drawing_is_free(const struct pzc_drawing *drawing, struct pzc_square at,
                                       int level) {
	return pzc_plan_number_at(&drawing->plan, at, level) &&
	       !(pzc_drawing_claims(drawing, at, level) & PZC_CLAIM_BLOCKED);
}

/* The square must be in a room. */
static inline struct pzc_drawn_room *pzc_drawing_room(const struct pzc_drawing *drawing,
                                                      struct pzc_square at, int level) {
	return &drawing->rooms.items[pzc_plan_number_at(&drawing->plan, at, level) - 1];
}

/* The squares that a door or a piece covers. */
static inline struct pzc_box pzc_mark_box(const struct pzc_mark *mark) {
	if (mark->kind != PZC_MARK_PIECE)
		return pzc_box_against(mark->edge, pzc_max(mark->width, 1), 1);
	const struct pzc_box shape = pzc_box_against(mark->edge, mark->piece.width, mark->piece.depth);
	return pzc_box_moved((struct pzc_box){0, 0, pzc_box_width(shape), pzc_box_height(shape)},
	                     mark->edge.at);
}

/* The square before a flight on its own level, or the one after it on the level above. */
static inline struct pzc_square pzc_flight_landing(const struct pzc_flight *flight, int level) {
	return pzc_box_first(pzc_box_beside(
	    flight->steps, level == flight->level ? pzc_opposite(flight->rises) : flight->rises));
}
