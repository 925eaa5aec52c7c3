/* Lays a town's ways along the directions that the game has tiles for, and carries all else along.
 *
 * The ways are joined into one network (network.c) and divided into strokes, which run on through
 * junctions as a street does (strokes.c). The strokes are placed one at a time, the most important
 * first. Each gets a corridor that keeps it clear of those already placed (corridor.c), and the
 * cheapest chain of straight runs through that (runs.c). Whatever has come to cross all the same is
 * eased apart (untangle.c). The placed ways then are the warp, which moves every other shape;
 * buildings it moves in rigid blocks (blocks.c). */
#pragma once

#include "geo/warp.h"

/* What straightening does with a shape. Those from KEPT to OUTLINE are ways, in the order in which
 * they are placed. */
enum pzc_warp_role {
	PZC_AS_CARRIED,
	PZC_AS_KEPT, /* keeps its form and its place */
	PZC_AS_STREET,
	PZC_AS_RAIL,
	PZC_AS_LANE,
	PZC_AS_PATH,
	PZC_AS_OUTLINE,
	PZC_AS_RIGID,
	PZC_WARP_ROLES,
};

/* As rule files spell them, and then NULL. */
extern const char *const pzc_warp_role_names[PZC_WARP_ROLES + 1];

static inline bool pzc_is_way(enum pzc_warp_role role) {
	return role > PZC_AS_CARRIED && role < PZC_AS_RIGID;
}

/* All in tiles. */
struct pzc_straightening {
	struct pzc_shape *shapes; /* each is replaced by a moved one */
	const enum pzc_warp_role *roles;
	size_t count;
	struct pzc_box map;
	double limit;            /* nothing moves further */
	struct pzc_arena *arena; /* for the new shapes */
};

/* How far the ways moved: the mean is over their length. */
struct pzc_moves {
	double mean, longest;
};

/* Initialises the warp, which the caller frees. */
struct pzc_moves pzc_straighten(const struct pzc_straightening *job, struct pzc_warp *warp);
