/* Where players start. */
#pragma once

#include "base/notes.h"
#include "building/plan.h"

/* Writes spawnpoints.lua: in the buildings marked `spawn`, or without any, in a spread of homes. */
void pzc_spawn_points(const struct pzc_world *world, struct pzc_buffer *out,
                      struct pzc_notes *notes);
