/* Artwork for a tile that has no sprite: its schematic model, or a mark if its shape is unknown. */
#pragma once

#include "preview/atlas.h"

/* The caller frees its texels. */
struct pzc_artwork pzc_stand_in(struct pzc_tile_shape shape);
