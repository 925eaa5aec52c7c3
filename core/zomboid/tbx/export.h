/* One building of a world, in the editor's terms. */
#pragma once

#include "model/world.h"
#include "zomboid/tbx/tbx.h"

struct pzc_tbx_export {
	struct pzc_tbx tbx;
	struct pzc_square origin; /* the world's square under the building's (0, 0) */
	size_t inexact;           /* squares that the editor cannot give as pzc paints them */
};

/* The world must have its palette. Free the result's `tbx` whether or not this succeeds. */
bool pzc_tbx_export(const struct pzc_world *world, const struct pzc_object *building,
                    struct pzc_tbx_export *result, struct pzc_error *error);
