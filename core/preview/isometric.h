/* Views from the south-east, drawn from the very cells that are exported. Everything above `storey`
 * is cut away. The caller frees each picture's pixels. */
#pragma once

#include "raster/cell.h"

enum { PZC_UNCUT = PZC_HIGHEST_LEVEL + 1 }; /* the storey that cuts nothing away */

/* One building on its ground, without the neighbours and trees that would hide it. */
struct pzc_picture pzc_isometric_building(const struct pzc_world *world,
                                          const struct pzc_object *building, int storey);

/* Everything round a square, in a picture as wide as a patch of `size` by `size` squares. */
struct pzc_picture pzc_isometric_patch(const struct pzc_world *world, struct pzc_square centre,
                                       int size, int storey);
