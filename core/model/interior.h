/* What the rules say about rooms and their furniture, as plain structs;
 * lua/pzc/catalogue/interior.lua makes them. Sizes are in squares and not in metres, because
 * furniture does not scale with the map. */
#pragma once

#include "geo/grid.h"
#include "model/style.h"

/* The place that the game gives a car. */
enum { PZC_CAR_WIDTH = 3, PZC_CAR_LENGTH = 5 };

struct pzc_furniture {
	pzc_style_id style;
	int width, depth;            /* along its back, and out from it */
	unsigned backs;              /* a bit for each pzc_side that it can turn its back to */
	bool tall;                   /* it would hide a window */
	uint8_t mount;               /* pzc_mount */
	pzc_style_id with, above[2]; /* more of it, on the same squares and on the next levels; or 0 */
};

/* Pieces that serve the same end. A home takes one, or the next if that does not fit. */
struct pzc_furniture_options {
	struct pzc_furniture *items;
	size_t count;
};

enum pzc_place {
	PZC_PLACE_WALL,
	PZC_PLACE_RUN, /* at a wall, next to the piece before it */
	PZC_PLACE_MIDDLE,
	PZC_PLACE_ROWS,
	PZC_PLACE_HUNG,
	PZC_PLACE_BY_DOOR, /* hung */
	PZC_PLACE_RUG,
	PZC_PLACE_ENTRANCE, /* in a row inside the front door, as checkouts are */
};

/* One line of a room's furniture set. */
struct pzc_furnishing {
	enum pzc_place place;
	struct pzc_furniture_options piece, on, over, beside, seat;
	int count, per; /* `count` pieces, and one more for every `per` squares of the room */
	int from;       /* the smallest room that gets any */
	double chance;
	bool all_round; /* seats stand at both long sides, and not just one in front */
	bool focus;     /* later rows face it */
};

/* Where a room that wraps round another is divided, for a game that cannot list it whole. */
static inline struct pzc_box pzc_west_half(struct pzc_box room) {
	return (struct pzc_box){room.x0, room.y0 + 1, pzc_box_middle(room).x, room.y1};
}

struct pzc_style_options {
	pzc_style_id *items;
	size_t count;
};

/* From the best to the worst room to walk through. */
enum pzc_access { PZC_ACCESS_HALL, PZC_ACCESS_THROUGH, PZC_ACCESS_PRIVATE, PZC_ACCESS_END };

struct pzc_room_type {
	const char *name;          /* as the game knows it */
	const char *key;           /* as the rules know it, or NULL if that is the same */
	int squares, most_squares; /* the size it should have, and the size at which it is split */
	enum pzc_access access;
	const char *next_to; /* the name of a room that it should adjoin, or NULL */
	int windows;         /* at most */
	struct pzc_style_options floors, walls;
	struct pzc_furniture_options curtains;
	pzc_style_id door; /* 0 leaves an open doorway */
	pzc_style_id exit; /* a door of its own to the outside, or 0 */
	int exit_width;
	double share;       /* of the floor, if that is more than `squares` */
	bool is_open;       /* it is split without walls */
	pzc_style_id front; /* a wall that is all window, for its side towards the street; or 0 */
	int unlit;          /* the type that it takes where it gets no daylight, or 0 */
	PZC_LIST(struct pzc_furnishing) furnishings;
	uint64_t digest; /* of all the above */
};

/* Indices into the room types. */
struct pzc_room_list {
	int *items;
	size_t count;
};

/* The rooms of one floor. */
struct pzc_programme {
	struct pzc_room_list wanted; /* the most needed first */
	struct pzc_room_list more;   /* repeated to fill the floor; without any, the first room grows */
	int unit;                    /* if not 0, dwellings of this size each get the rooms */
	int reach;                   /* if not 0, corridors come this near to every square */
	uint64_t digest;             /* of all the above, with the room types themselves */
};

/* Floors and walls that replace a room type's own. */
struct pzc_finish {
	const char *room; /* a room's name, or NULL for every other */
	pzc_style_id floor, wall;
};

struct pzc_finishes {
	struct pzc_finish *items;
	size_t count;
	uint64_t digest;
};

/* A hash of each style's name, by its number. Numbers are given in the order of first use, so only
 * these stay the same from one build to the next. */
struct pzc_style_keys {
	uint64_t *items;
	size_t count;
};

/* A building's intent holds indices into these. The first of each list is blank, and means none. */
struct pzc_interiors {
	PZC_LIST(struct pzc_room_type) rooms;
	PZC_LIST(struct pzc_programme) programmes;
	PZC_LIST(struct pzc_finishes) finishes;
	struct pzc_style_keys style_keys;
};

/* interior_digest.c: fills in every `digest`. */
void pzc_interiors_digest(struct pzc_interiors *interiors);
