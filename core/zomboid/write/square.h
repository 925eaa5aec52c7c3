/* One square of a cell as the game's tiles, in the order that its loader depends on. */
#pragma once

#include "zomboid/lot.h"
#include "zomboid/write/palette.h"

enum { PZC_MOST_TILES = 40 };

struct pzc_stack {
	uint32_t tiles[PZC_MOST_TILES]; /* indices into the palette's names */
	int count;
	uint8_t flags; /* pzc_nav_flag */
};

void pzc_zomboid_square(const struct pzc_palette *palette, const struct pzc_cell *cell,
                        struct pzc_square at, int level, struct pzc_stack *stack);
