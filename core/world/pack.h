/* What is derived from each object for storing it, and for telling whether it has changed. */
#pragma once

#include "base/parallel.h"
#include "world/codec.h"

/* Holds the blobs, which a build can free as soon as it has stored them. All zeroes is empty. */
struct pzc_packing {
	struct pzc_codec codecs[PZC_MOST_JOBS];
	struct pzc_arena arenas[PZC_MOST_JOBS];
};

void pzc_packing_free(struct pzc_packing *packing);

/* For pzc_planning: packs a building ahead of the rest, while its plan is still in the cache. */
void pzc_pack_planned(void *packing, const struct pzc_object *building, int worker);

/* For each style, a hash of its name and of all that is drawn with it. The caller frees them. */
uint64_t *pzc_style_digests(const struct pzc_world *world);

/* Gives every object its digest and, unless `packing` is NULL, its blob. The world needs its plans
 * and its palette. */
void pzc_world_pack(struct pzc_world *world, struct pzc_packing *packing,
                    struct pzc_workers workers);
