/* Settles fences and gates on the edges of the grid, for the whole world at once. Each edge gets at
 * most one, and cells only copy the result, so nothing can break or change phase at a seam. */
#pragma once

#include "layout/fit.h"

/* Places the fences and gates among the objects from `first` on. */
void pzc_fit_fences(struct pzc_fitter *fitter, size_t first);

/* A fence's own, or that of the fence beside a gate that is drawn as a line. */
static inline struct pzc_fence_intent pzc_fence_intent_of(const struct pzc_object *object) {
	const struct pzc_gate_intent *gate = &object->intent.gate;
	if (object->intent.layer == PZC_FENCE)
		return object->intent.fence;
	return (struct pzc_fence_intent){.style = gate->fence,
	                                 .alternate_every = gate->alternate_every,
	                                 .wicket = gate->wicket,
	                                 .wide_gate = gate->wide_gate};
}

/* Marks an edge as a gate, and keeps the squares on both sides of it free. */
void pzc_fit_claim_gateway(struct pzc_terrain *terrain, struct pzc_edge edge);
