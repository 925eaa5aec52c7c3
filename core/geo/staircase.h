/* A line as a walk along the edges of the grid, from vertex to vertex. Vertex (x, y) is the
 * north-west corner of square (x, y). */
#pragma once

#include "geo/shape.h"

#include <stdint.h>

struct pzc_stair_step {
	enum pzc_side heading;
	double along; /* how far along the line it starts, in tiles */
	bool fixed;   /* it is part of a straight run that has been handed out */
};

/* Release it with free(staircase.items). */
struct pzc_staircase {
	struct pzc_square start;
	struct pzc_stair_step *items;
	size_t count, capacity;
};

/* The same edges whichever way the line was drawn, so that two plots with a common boundary agree
 * on it. Stretches outside `window` are walked only roughly. */
struct pzc_staircase pzc_staircase_of(const struct pzc_path *line, struct pzc_box window);

/* The step nearest to a distance along the line. The staircase must not be empty. */
size_t pzc_staircase_step_at(const struct pzc_staircase *staircase, double along);

/* Reorders steps so that `length` of them run straight, starting as near to step `*first` as they
 * can, and sets `*first` to where that is. False if there is no room near it. */
bool pzc_staircase_straighten(struct pzc_staircase *staircase, size_t *first, int length);

/* The edge that a step from a vertex runs along, as the square that owns it sees it. */
static inline struct pzc_edge pzc_edge_from(struct pzc_square vertex, enum pzc_side heading) {
	const struct pzc_square owner = heading <= PZC_WEST ? pzc_step(vertex, heading) : vertex;
	return (struct pzc_edge){owner, heading % 2 == PZC_NORTH ? PZC_WEST : PZC_NORTH};
}
