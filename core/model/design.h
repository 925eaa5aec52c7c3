/* A building that its author drew: a floor plan in letters, or a prefab. Layout stands it as it is,
 * and never trims it. Its squares are counted from its own (0, 0). */
#pragma once

#include "model/object.h"

#include <math.h>

struct pzc_world;
struct pzc_interiors;

struct pzc_design {
	const char *name;          /* for messages: its file, or the line that drew it */
	const char *kind;          /* the building kind that a pool offers it for; NULL for any */
	struct pzc_mask footprint; /* every square with a room on some level; its box is tight */
	struct pzc_box extent;     /* of whatever lies beyond that, such as a porch; may be empty */
	struct pzc_mask ground; /* the part of the footprint that stands on the ground; empty for all */
	int storeys;
	struct pzc_square shift; /* from the middle of the outline that it stands for */

	/* Its outer doors on the ground, seen from inside. Without any, layout chooses them, and keeps
	 * them off the squares of `doorless` if it can: the more so, the greater a square's byte. */
	struct pzc_edges doors;
	struct pzc_mask doorless;
	bool takes_doors; /* layout may add more, such as those on a neighbour's way out */

	/* Makes the plan of a building whose shell has this design. It runs on any thread. */
	struct pzc_plan *(*produce)(const struct pzc_world *world, const struct pzc_object *building,
	                            const struct pzc_interiors *interiors, struct pzc_arena *arena);
	const void *content; /* for that function */
};

/* The move that puts the middle of a box on that of an outline. */
static inline struct pzc_square pzc_design_centring(struct pzc_box box,
                                                    const struct pzc_shape *outline) {
	const struct pzc_point from = pzc_extent_centre(pzc_box_extent(box)),
	                       to = pzc_extent_centre(pzc_shape_extent(outline));
	return (struct pzc_square){(int)floor(to.x - from.x + 0.51), (int)floor(to.y - from.y + 0.51)};
}

/* How much a building's design minds a new door on a square. 0 if it has no design. */
static inline int pzc_design_objections(const struct pzc_shell *shell, struct pzc_square at) {
	const struct pzc_square own = {at.x - shell->origin.x, at.y - shell->origin.y};
	return shell->design && pzc_mask_has(&shell->design->doorless, own)
	           ? *pzc_mask_row(&shell->design->doorless, own.x, own.y)
	           : 0;
}
