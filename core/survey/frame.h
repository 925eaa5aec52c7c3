/* Chooses bounds and a rotation when the rule file leaves them to the data. */
#pragma once

#include "source/feature.h"

/* The bounds that the files declare, or else those round the features; empty if there are none. */
struct pzc_extent pzc_frame_bounds(const struct pzc_features *features);

/* The rotation, in degrees, that lays the greatest length of street along the grid. `streets` has a
 * flag for each feature. Without streets, the outlines of everything else decide. */
double pzc_frame_rotation(const struct pzc_features *features, const bool *streets,
                          struct pzc_extent bounds);
