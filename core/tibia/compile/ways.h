/* Reopens the ways that Tibia's walls close by filling whole tiles, breaking as few as it can. */
#pragma once

#include "geo/mask.h"

enum pzc_going { PZC_GOING_FREE, PZC_GOING_BREAKABLE, PZC_GOING_SOLID };

struct pzc_ways {
	struct pzc_box box;
	enum pzc_going (*going)(void *context, struct pzc_square at);
	void (*breach)(void *context, struct pzc_square at);
	void *context;
};

/* Joins every free square that can be joined to the nearest of `starts`. Returns how many were. */
size_t pzc_ways_open_all(const struct pzc_ways *ways, const struct pzc_squares *starts);

/* The same, but joins only `goals`. */
void pzc_ways_open_to(const struct pzc_ways *ways, const struct pzc_squares *starts,
                      const struct pzc_squares *goals);

/* Joins a square to the rim of the box. False if only solid squares lie between. */
bool pzc_ways_open_out(const struct pzc_ways *ways, struct pzc_square start);
