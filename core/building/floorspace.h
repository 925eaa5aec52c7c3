/* What is still free in a room that is being furnished. Its free squares are connected at the
 * start, and no piece is allowed that could part them, so furniture never seals anything off. */
#pragma once

#include "building/draft.h"

enum pzc_square_state {
	PZC_OUTSIDE,
	PZC_FREE,
	PZC_WALKWAY, /* must stay free: at a door, on a landing, or in front of a piece */
	PZC_LOW,
	PZC_TALL,
	PZC_STEPS,
};

struct pzc_room_square {
	uint8_t state;
	uint8_t openings, hangings; /* a bit for each side */
	bool has_rug, has_seat;
};

struct pzc_floorspace {
	struct pzc_box box; /* the room's, and a square more */
	struct pzc_room_square *squares;
	struct pzc_edges walls; /* seen from inside */
	struct pzc_edges doors;
	struct pzc_box stairwell;
	int area;
};

/* Its memory is the draft's. */
struct pzc_floorspace pzc_floorspace_of(struct pzc_draft *draft, uint32_t room_number);

/* The square must be within the floor space's box. */
static inline struct pzc_room_square *pzc_floorspace_at(const struct pzc_floorspace *space,
                                                        struct pzc_square at) {
	return &space->squares[pzc_box_slot(space->box, at)];
}

/* Whether every square of a box is in one of the states from `least` to `most`. */
static inline bool pzc_floorspace_all(const struct pzc_floorspace *space, struct pzc_box box,
                                      enum pzc_square_state least, enum pzc_square_state most) {
	if (!pzc_box_covers(space->box, box))
		return false;
	PZC_EACH_SQUARE (at, box) {
		const uint8_t state = pzc_floorspace_at(space, at)->state;
		if (state < least || state > most)
			return false;
	}
	return true;
}

/* Whether a piece can stand here, and be walked up to from its front. */
bool pzc_floorspace_fits(const struct pzc_floorspace *space, const struct pzc_furniture *piece,
                         struct pzc_box box, enum pzc_side back);

/* Whether a piece can hang on the plain wall behind a box. */
bool pzc_floorspace_hangs(const struct pzc_floorspace *space, struct pzc_box box,
                          enum pzc_side back);

void pzc_floorspace_keep_free(struct pzc_floorspace *space, struct pzc_box box);

/* Stands a piece that fits, and keeps a way to it free. */
void pzc_floorspace_take(struct pzc_floorspace *space, const struct pzc_furniture *piece,
                         struct pzc_box box, enum pzc_side back);
