/* Decay runs from 0, which is new, to 1, which is ten years on. Each wear style says where it lies
 * and how much of that it covers at each decay. Hashes decide the rest, so no wear is ever stored.
 */
#pragma once

#include "model/world.h"

/* In the order of lua/pzc/targets/zomboid_wear.lua. */
enum pzc_wear_place {
	PZC_WEAR_FLOOR,
	PZC_WEAR_WALL_FOOT,
	PZC_WEAR_INNER_WALL,
	PZC_WEAR_OUTER_WALL,
	PZC_WEAR_WINDOW,
	PZC_WEAR_GLASS, /* the window is smashed, and this lies under it */
	PZC_WEAR_FIRE,  /* its tiles replace a building's walls and floors */
	PZC_WEAR_ASHES,
	PZC_WEAR_FENCE,
	PZC_WEAR_PAVING,
	PZC_WEAR_KERB,
	PZC_WEAR_HERBS,
	PZC_WEAR_SHRUBS,
	PZC_WEAR_WRECK, /* this and the next are zones on roads, and have no tiles */
	PZC_WEAR_JAM,
	PZC_WEAR_PLACES,
};

struct pzc_wear {
	pzc_style_id style;
	uint64_t seed;
	double from, to, share; /* it starts at one decay, and has its whole share at the other */
	int patch;              /* the size of its patches in squares; 0 scatters it */
	bool whole;             /* it takes a whole room or building, or none of it */
	bool climbs;            /* on outer walls, it goes on above the ground floor */
};

struct pzc_wears {
	PZC_LIST(struct pzc_wear) on[PZC_WEAR_PLACES];
	bool *is_soil; /* by style: it is a ground that does not crack */
};

void pzc_wears_init(struct pzc_wears *wears, const struct pzc_world *world);
void pzc_wears_free(struct pzc_wears *wears);

/* A field holds one more than its decay, so that 0 can mean that it gives none. */
static inline double pzc_decay_or(double field, double otherwise) {
	return field >= 1 ? field - 1 : otherwise;
}

static inline double pzc_usual_decay(const struct pzc_world *world) {
	return pzc_decay_or(world->background_land.land.decay, 0);
}

/* The field of a zone or a piece of land; 0 for anything else. */
static inline double pzc_area_decay(const struct pzc_object *object) {
	return object->intent.layer == PZC_ZONE   ? object->intent.zone.decay
	       : object->intent.layer == PZC_LAND ? object->intent.land.decay
	                                          : 0;
}

/* Which of its variants lies on a square, from 0 to 255; or -1 for none. `owner` is a hash of the
 * room, the building or the road. */
int pzc_wear_at(const struct pzc_wear *wear, double decay, struct pzc_square at, uint64_t owner);
