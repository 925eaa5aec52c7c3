/* pzc preview WORLD.gpkg|MOD: pictures of buildings and of patches of the map. */
#pragma once

#include "cli/options.h"

/* Prints each file that it writes. An id that cannot be drawn does not stop the others. */
bool pzc_preview(const struct pzc_options *options, struct pzc_error *error);
