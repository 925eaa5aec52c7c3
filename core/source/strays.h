/* Finds the few features that lie far from all the others, mostly through a slip in their
 * coordinates. One is enough to stretch automatic bounds over a continent. */
#pragma once

#include "source/feature.h"

/* Whether something of this extent belongs to a place, unlike a river that passes through it. */
bool pzc_extent_is_local(struct pzc_extent degrees);

/* Names them in notes, and marks as `stray` those that are too far for one map. */
void pzc_strays_mark(struct pzc_features *features);
