/* The picture on the start screen, which the game wants as a ZIP of tiles at halving scales. */
#pragma once

#include "base/png.h"
#include "geo/grid.h"

/* `squares` is what the picture shows. */
bool pzc_pyramid_encode(const struct pzc_picture *picture, struct pzc_box squares, int jobs,
                        struct pzc_buffer *out, struct pzc_error *error);
