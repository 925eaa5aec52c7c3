/* A building that its author drew: a floor plan in letters, or a prefab. Layout stands it as it is,
 * and never trims it. Its squares are counted from its own (0, 0). */
#pragma once

#include "model/object.h"

struct pzc_world;
struct pzc_interiors;

struct pzc_design {
	const char *name;          /* for messages: its file, or the line that drew it */
	const char *kind;          /* the building kind that a pool offers it for; NULL for any */
	struct pzc_mask footprint; /* every square with a room on some level; its box is tight */
	struct pzc_box extent;     /* of whatever lies beyond that, such as a porch; may be empty */
	int storeys;

	/* Its outer doors on the ground, seen from inside. Without any, layout chooses them, and keeps
	 * them off the squares of `doorless` if it can. */
	struct pzc_edges doors;
	struct pzc_mask doorless;

	/* Makes the plan of a building whose shell has this design. It runs on any thread. */
	struct pzc_plan *(*produce)(const struct pzc_world *world, const struct pzc_object *building,
	                            const struct pzc_interiors *interiors, struct pzc_arena *arena);
	const void *content; /* for that function */
};
