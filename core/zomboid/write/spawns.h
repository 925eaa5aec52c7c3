/* Where players start. */
#pragma once

#include "model/plan.h"

/* Writes spawnpoints.lua: in the buildings marked `spawn`, or without any, in a spread of homes. */
void pzc_spawn_points(const struct pzc_world *world, struct pzc_buffer *out);

/* Whether it is a building, and not one of the next section's. */
bool pzc_can_spawn_in(const struct pzc_world *world, const struct pzc_object *object);
