/* What is derived from each object for storing it, and for telling whether it has changed. */
#pragma once

#include "base/parallel.h"
#include "layout/model.h"

/* For each style, a hash of its name and of all that is drawn with it. The caller frees them. */
uint64_t *pzc_style_digests(const struct pzc_world *world);

/* Gives its digest to every object that has none. The world needs its plans and looks. */
bool pzc_world_digest(struct pzc_world *world, struct pzc_workers workers, struct pzc_error *error);

/* The same, and its blob as well. */
bool pzc_world_pack(struct pzc_world *world, struct pzc_workers workers, struct pzc_error *error);

/* The reverse: fills every object from its blob. False if one is damaged. */
bool pzc_world_unpack(struct pzc_world *world, struct pzc_workers workers, struct pzc_error *error);
