/* The sea, from lines of shore that have it on their right. All in degrees. */
#pragma once

#include "geo/shape.h"

/* The shore must be complete within `bounds`. From where it is last known it is carried straight on
 * to `outer`, which must enclose them.
 *
 * Returns NULL with the result in `sea`, or else what is wrong at the point `fault`. */
const char *pzc_coast_fill(struct pzc_arena *arena, const struct pzc_shape *shore,
                           struct pzc_extent bounds, struct pzc_extent outer, struct pzc_shape *sea,
                           struct pzc_point *fault);
