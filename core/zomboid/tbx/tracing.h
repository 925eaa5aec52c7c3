/* An export in progress. The building is painted alone, and then traced with the editor's objects.
 * An object is used only where it lays tiles that the painting has, because a user tile can cover
 * a wrong tile but cannot take one away. User tiles then make up the difference. */
#pragma once

#include "zomboid/tbx/compose.h"
#include "zomboid/write/palette.h"

/* A tile of the painting. */
struct pzc_wanted {
	pzc_tbx_tile tile;
	uint8_t layer; /* where a mapper would look for it */
	bool claimed;  /* by an object */
};

struct pzc_traced_square {
	struct pzc_wanted *items;
	size_t count;
	pzc_style_id walls[2]; /* north and west */
};

struct pzc_tracing {
	const struct pzc_object *building;
	const struct pzc_world *world;
	struct pzc_palette palette;
	struct pzc_tbx *tbx;
	struct pzc_square origin;
	struct pzc_box box;                           /* the grid, with one more row and column */
	struct pzc_traced_square *floors[PZC_LEVELS]; /* over `box`; NULL for a floor with no tile */
	struct pzc_placed_pieces
	    pieces; /* on the grid, with floors for levels; each square's in order */
	struct pzc_arena arena;
};

/* An empty one where there is nothing. */
const struct pzc_traced_square *pzc_traced_at(const struct pzc_tracing *tracing,
                                              struct pzc_square at, int floor);

/* A tile of the painting that no object has claimed, or NULL. */
struct pzc_wanted *pzc_tracing_find(const struct pzc_tracing *tracing, struct pzc_square at,
                                    int floor, pzc_tbx_tile tile);

/* One of a style's tiles, or 0. A raw tile stands for any part. */
pzc_tbx_tile pzc_tracing_tile(struct pzc_tracing *tracing, pzc_style_id style, int part,
                              size_t index);

/* Adds a member to a set, unless it has no tile. */
void pzc_tracing_member(struct pzc_tracing *tracing, struct pzc_tbx_set *set, const char *name,
                        pzc_tbx_tile tile);

/* Takes over a set, and returns its number or that of an equal one. 0 if it is empty. */
uint16_t pzc_tracing_set(struct pzc_tracing *tracing, struct pzc_tbx_set set);

static inline void pzc_tracing_add(struct pzc_tracing *tracing, int floor,
                                   struct pzc_tbx_object object) {
	pzc_push(&tracing->tbx->floors.items[floor].objects, object);
}

void pzc_trace_rooms(struct pzc_tracing *tracing);
void pzc_trace_furniture(struct pzc_tracing *tracing);
void pzc_trace_roofs(struct pzc_tracing *tracing);

/* Returns the number of squares that still differ. */
size_t pzc_trace_the_rest(struct pzc_tracing *tracing);
