/* A mapper's tile sheets as the game loads them: one .tiles file, and the packs of their sprites.
 */
#pragma once

#include "model/extras.h"
#include "model/world.h"

/* Adds those files to the world's extra ones. */
bool pzc_tilesets_compile(struct pzc_world *world, const struct pzc_extras *extras,
                          struct pzc_error *error);
