/* From a building's outline to whole squares. Every footprint is in one piece, and nowhere narrower
 * than two squares, so that any part of it can be a room. */
#pragma once

#include "geo/mask.h"

/* Turned about its centre onto the grid, with its wings, its area and straight walls. */
struct pzc_mask pzc_footprint_squared(struct pzc_arena *arena, const struct pzc_shape *outline);

/* As it lies, with slanting walls in steps. Empty if the outline is too thin for that. */
struct pzc_mask pzc_footprint_stepped(struct pzc_arena *arena, const struct pzc_shape *outline);

/* The largest piece of `squares` that is a footprint; it may be empty. */
struct pzc_mask pzc_footprint_tidied(struct pzc_arena *arena, const struct pzc_mask *squares);

/* teeth.c: with walls long enough for a window or a door. It may grow onto the `spare` squares. */
struct pzc_mask pzc_footprint_untoothed(struct pzc_arena *arena, const struct pzc_mask *footprint,
                                        const struct pzc_mask *spare);

/* The edge between two footprints that is nearest to the middle of the first, and seen from it.
 * False if they do not touch. */
bool pzc_shared_wall(const struct pzc_mask *own, const struct pzc_mask *other,
                     struct pzc_edge *wall);
