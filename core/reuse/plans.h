/* The floor plans of the last build, for the buildings that would get the same again. Only the very
 * program that wrote them reads them, so the format may change freely. */
#pragma once

#include "building/planner.h"

struct pzc_plan_cache;

/* The world must be packed. `styles` are those that its plans were drawn with. */
bool pzc_plan_cache_save(const struct pzc_world *world, const struct pzc_style_keys *styles,
                         const char *path, struct pzc_error *error);

/* NULL if there is none that can be used. The other functions accept that. */
struct pzc_plan_cache *pzc_plan_cache_open(const char *path);
void pzc_plan_cache_free(struct pzc_plan_cache *cache);

/* Its plans, with their styles numbered as in `styles`. No earlier planner may be running. */
struct pzc_plan_memory pzc_plan_cache_memory(struct pzc_plan_cache *cache,
                                             const struct pzc_style_keys *styles);
size_t pzc_plan_cache_hits(const struct pzc_plan_cache *cache);
