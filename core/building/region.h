/* Connected parts of a floor, and the straight cuts that divide them. */
#pragma once

#include "geo/mask.h"

/* The squares of a mask that lie in a box. A cut mostly just narrows the box. */
struct pzc_region {
	struct pzc_mask mask;
	struct pzc_box box; /* tight */
	int area;
};

struct pzc_regions {
	struct pzc_region *items;
	size_t count, capacity;
};

struct pzc_division {
	const struct pzc_region_lines *lines; /* measured with the same frontage, or NULL */
	double share;                         /* of the area, for the first side */
	const struct pzc_square *anchor;      /* a square for the first side, or NULL */
	const struct pzc_mask *frontage;      /* squares that both sides want their share of, or NULL */
	bool needs_frontage;                  /* refuse to leave one side without any */
	uint64_t seed;                        /* settles close contests */
};

struct pzc_region pzc_region_of(const struct pzc_mask *mask, struct pzc_box box);

/* The region alone, as a mask over a box. */
struct pzc_mask pzc_region_squares(struct pzc_arena *arena, const struct pzc_region *region,
                                   struct pzc_box box);

static inline bool pzc_region_has(const struct pzc_region *region, struct pzc_square at) {
	return pzc_box_holds(region->box, at) &&
	       region->mask.squares[pzc_box_slot(region->mask.box, at)];
}

static inline bool pzc_region_meets(const struct pzc_region *region, const struct pzc_mask *mask) {
	const struct pzc_box both = pzc_box_overlap(region->box, mask->box);
	PZC_EACH_SQUARE (at, both)
		if (mask->squares[pzc_box_slot(mask->box, at)] && pzc_region_has(region, at))
			return true;
	return false;
}

static inline bool pzc_region_is_box(const struct pzc_region *region) {
	return (size_t)region->area == pzc_box_area(region->box);
}

/* What every cut of a region starts from. It pays to keep this if several are tried. */
const struct pzc_region_lines *pzc_region_measure(struct pzc_arena *arena,
                                                  const struct pzc_region *region,
                                                  const struct pzc_mask *frontage);

/* Two connected sides, each with room for a two-by-two block. False if there is no such cut. */
bool pzc_region_cut(struct pzc_arena *arena, const struct pzc_region *region,
                    struct pzc_division cut, struct pzc_region sides[2]);

/* Appends parts of about `area` squares each. `cut` gives the frontage and the seed. */
void pzc_region_divide(struct pzc_arena *arena, const struct pzc_region *region, int area,
                       struct pzc_division cut, struct pzc_regions *parts);

/* Moves the parts of a mask that are two squares wide out of it, and appends them. */
void pzc_regions_take(struct pzc_arena *arena, struct pzc_mask *mask, struct pzc_regions *parts);
