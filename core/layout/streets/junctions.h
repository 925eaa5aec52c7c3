/* The places where roads for cars meet or end. */
#pragma once

#include "geo/scan.h"
#include "geo/vector.h"

enum { PZC_MOST_ARMS = 8 };

/* A road as it leaves a junction. Left and right are as seen from there. */
struct pzc_arm {
	size_t road; /* its number among the objects */
	struct pzc_point way;
	double reach;                    /* as far as it runs straight */
	struct pzc_flanks driven, paved; /* without its pavements, and with them */
	bool forwards;                   /* the road's own direction leads away */
	bool is_end;
};

struct pzc_junction {
	struct pzc_point point;
	struct pzc_arm *items; /* clockwise */
	size_t count;
};

struct pzc_junctions {
	struct pzc_junction *items;
	size_t count, capacity;
	struct pzc_arena arena;
};

static inline bool pzc_arms_oppose(const struct pzc_arm *a, const struct pzc_arm *b) {
	return pzc_dot(a->way, b->way) < -0.75;
}
