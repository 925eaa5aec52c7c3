/* Water that is mapped only by its shore. */
#pragma once

#include "layout/state.h"

/* Gives the first object that is a shore the whole sea as its shape, and skips the others. Returns
 * it, or NULL if there is no shore or a broken one, whose sea would flood the land. */
struct pzc_object *pzc_sea_fill(struct pzc_layout *layout);
