/* The mod's files of named things: zones, streets and labels. */
#pragma once

#include "zomboid/write/palette.h"

/* objects.lua */
void pzc_zomboid_zones(const struct pzc_world *world, struct pzc_buffer *out);

/* streets.xml */
void pzc_zomboid_streets(const struct pzc_world *world, struct pzc_buffer *out);

/* worldmap-annotations.lua */
void pzc_zomboid_labels(const struct pzc_world *world, struct pzc_buffer *out);
