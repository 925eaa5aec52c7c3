/* Applies the overrides that the rules held back. Every build does so after layout, which is why
 * one that starts from an earlier layout comes out the same. */
#pragma once

#include "layout/layout.h"

/* Whether the layout has taken every touched feature for a building. */
bool pzc_touches_fit(const struct pzc_touches *touches, const struct pzc_layout *layout);

/* The objects that it changes lose their digests, and must be packed again. */
void pzc_retouch(struct pzc_layout *layout, const struct pzc_touches *touches);
