/* What an isometric view takes in, whether it is then drawn with models or with sprites. */
#pragma once

#include "preview/scene.h"
#include "raster/cell.h"

enum { PZC_UNCUT = PZC_HIGHEST_LEVEL + 1 }; /* the storey that cuts nothing away */

struct pzc_framing {
	struct pzc_camera camera;
	struct pzc_box squares;
	const struct pzc_mask *only; /* the footprint of a lone building, or NULL */
	int storey;                  /* everything above it is cut away */
};

/* One building on its ground, without the neighbours and trees that would hide it. */
struct pzc_framing pzc_framing_of_building(const struct pzc_plan *plan, int storey);

/* Everything round a square, in a picture as wide as a patch of `size` by `size` squares. With no
 * world to say how tall its buildings are, it allows for the tallest. */
struct pzc_framing pzc_framing_of_patch(const struct pzc_world *world, struct pzc_square centre,
                                        int size, int storey);
