/* The picture on the start screen, which the game wants as a ZIP of tiles at halving scales. */
#pragma once

#include "base/png.h"
#include "geo/mask.h"

struct pzc_start_screen {
	struct pzc_picture picture; /* a power of two squares to a pixel */
	struct pzc_box cells;       /* what it shows */
	/* An earlier ZIP of those cells, or NULL. Its tiles are copied where no cell has changed. */
	const char *earlier;
	const struct pzc_mask *changed;
};

bool pzc_pyramid_encode(const struct pzc_start_screen *screen, int jobs, struct pzc_buffer *out,
                        struct pzc_error *error);
