/* Follows a way on through the roads that it is mapped as. */
#pragma once

#include "layout/fit.h"

/* A path of a road, in the direction in which it is followed. */
struct pzc_leg {
	size_t road; /* its number among the objects */
	struct pzc_path path;
	bool backwards;
};

struct pzc_legs {
	struct pzc_leg *items;
	size_t count, capacity;
};

/* The legs that lead up to one, itself, and those that follow it; at each end, the straightest that
 * is of the same sort: for trains, for cars or for walkers. They are `taken`, which is by object,
 * and none is that was already. It goes no further than `reach` either way. Returns `middle`'s
 * index. */
size_t pzc_legs_through(struct pzc_fitter *fitter, struct pzc_leg middle, double reach, bool *taken,
                        struct pzc_legs *legs);

static inline struct pzc_point pzc_leg_point(const struct pzc_leg *leg, size_t which) {
	return leg->path.items[leg->backwards ? leg->path.count - 1 - which : which];
}
