/* What is known of each client item. The palette gives a little about a few; a client's appearances
 * file gives everything about all. */
#pragma once

#include "base/png.h"

enum { PZC_ITEM_IDS = 65536, PZC_MINIMAP_COLOURS = 216 };

/* In the order in which a tile's items are drawn. */
enum pzc_stacking {
	PZC_STACK_UNKNOWN,
	PZC_STACK_GROUND,
	PZC_STACK_BORDER,
	PZC_STACK_BOTTOM,
	PZC_STACK_COMMON,
	PZC_STACK_TOP,
};

/* What chooses among an item's sprites. */
enum pzc_pattern { PZC_BY_POSITION, PZC_BY_COUNT, PZC_BY_FLUID, PZC_BY_HOOK };

struct pzc_item_type {
	uint8_t stacking, pattern;
	uint8_t minimap; /* 0 for no colour of its own */
	uint8_t hook;    /* for a wall: the column of the sprites of what hangs on it */
	bool blocks, movable;
	bool opens;               /* a door or a gate; only the palette says so */
	struct pzc_colour colour; /* stands in for a missing sprite */
	uint8_t cover;            /* the percentage of its tile that the colour hides */
	uint8_t shift_x, shift_y; /* in pixels, towards the north-west */
	uint8_t columns, rows, depths;
	const uint32_t *sprites; /* columns * rows * depths of them, or NULL */
};

struct pzc_item_types {
	struct pzc_item_type of[PZC_ITEM_IDS];
	struct pzc_colour terrain[PZC_MINIMAP_COLOURS]; /* a minimap colour as the satellite shows it */
	bool complete; /* read from a client, so an unknown id is one that it cannot draw */
	struct pzc_arena arena;
};

static inline struct pzc_colour pzc_minimap_colour(int index) {
	return (struct pzc_colour){(uint8_t)(index / 36 * 51), (uint8_t)(index / 6 % 6 * 51),
	                           (uint8_t)(index % 6 * 51)};
}

static inline void pzc_item_types_free(struct pzc_item_types *types) {
	if (types)
		pzc_arena_free(&types->arena);
	free(types);
}
