/* The walk from a door to a road. Each fence that it has to cross gets a wicket. */
#pragma once

#include "layout/fit.h"

/* Walks out from the front door of each building that asks for that, or for a path. */
void pzc_fit_ways_out(struct pzc_fitter *fitter);

struct pzc_walker *pzc_walker_new(struct pzc_fitter *fitter);
void pzc_walker_free(struct pzc_walker *walker);

/* Keeps the walk free of whatever is placed later, and lays the building's `path` on it. */
void pzc_walk_out(struct pzc_walker *walker, const struct pzc_object *building,
                  struct pzc_edge door);
