/* Decides which tiles of a building make which house. A player may not set foot in another's house,
 * so each flat must be reached from the street over tiles that belong to no one. */
#include "tibia/compile/storeys.h"

static bool is_walkable(const struct pzc_spot *spot) {
	return spot->use >= PZC_SPOT_DOOR;
}

static void claim(const struct pzc_storey *storey, struct pzc_squares *claimed,
                  struct pzc_square at, uint32_t house) {
	pzc_storey_spot(storey, at)->claimed = true;
	pzc_storey_spot(storey, at)->house = house;
	pzc_push(claimed, at);
}

/* Gives the tiles that can be walked to from claimed[first...] to the same house, or to none. */
static void spread(const struct pzc_storey *storey, struct pzc_squares *claimed, size_t first,
                   bool past_the_flat) {
	for (size_t i = first; i < claimed->count; i++) {
		const struct pzc_spot *from = pzc_storey_spot(storey, claimed->items[i]);
		PZC_EACH_SIDE (edge, claimed->items[i]) {
			const struct pzc_spot *to = pzc_storey_spot(storey, pzc_across(edge));
			if (is_walkable(to) && !to->claimed && (past_the_flat || to->home == from->home))
				claim(storey, claimed, pzc_across(edge), from->house);
		}
	}
}

/* The number of a flat's house, which is made if this is its first way in. */
static uint32_t house_for(const struct pzc_storey *storey, int home, struct pzc_square entry) {
	struct pzc_lets *lets = &storey->storeys->lets;
	for (size_t i = lets->count; i && lets->items[i - 1].level == storey->level; i--)
		if (lets->items[i - 1].home == home)
			return (uint32_t)i;
	pzc_push(lets, (struct pzc_let){home, storey->level, entry, 0});
	return (uint32_t)lets->count;
}

/* Whether one can step onto a tile from the street, or from a tile that is open to all. */
static bool find_entry(const struct pzc_storey *storey, struct pzc_square at,
                       struct pzc_square *entry) {
	PZC_EACH_SIDE (edge, at) {
		const struct pzc_spot *before = pzc_storey_spot(storey, *entry = pzc_across(edge));
		if (before->claimed ? !before->house
		                    : pzc_storey_spot(storey, at)->arrival &&
		                          pzc_storeys_is_outdoors(storey->storeys, *entry, storey->level))
			return true;
	}
	return false;
}

static void enter_flats(const struct pzc_storey *storey, struct pzc_squares *claimed) {
	PZC_EACH_SQUARE (at, storey->storeys->box) {
		struct pzc_spot *spot = pzc_storey_spot(storey, at);
		struct pzc_square entry;
		if (!spot->home || !is_walkable(spot) || !find_entry(storey, at, &entry))
			continue;
		spot->front = true;
		if (pzc_storey_spot(storey, entry)->use == PZC_SPOT_FREE)
			pzc_storey_spot(storey, entry)->use = PZC_SPOT_KEPT;
		if (spot->claimed)
			continue;
		claim(storey, claimed, at, house_for(storey, spot->home, entry));
		spread(storey, claimed, claimed->count - 1, false);
	}
}

/* A wall goes with a floor beside it; between two flats, with the one to its south or east. */
static uint32_t house_of_wall(const struct pzc_storey *storey, struct pzc_square at) {
	static const struct pzc_square order[] = {{1, 1},  {1, 0},  {0, 1},  {1, -1},
	                                          {-1, 1}, {0, -1}, {-1, 0}, {-1, -1}};
	for (size_t i = 0; i < PZC_COUNT(order); i++) {
		const struct pzc_spot *floor =
		    pzc_storey_spot(storey, (struct pzc_square){at.x + order[i].x, at.y + order[i].y});
		if (floor->use > PZC_SPOT_DOOR && floor->house)
			return floor->house;
	}
	return 0;
}

static void let_flats(const struct pzc_storey *storey) {
	struct pzc_squares arrivals = pzc_storey_arrivals(storey), claimed = {0};
	PZC_EACH (at, &arrivals)
		if (!pzc_storey_spot(storey, *at)->home)
			claim(storey, &claimed, *at, 0);
	spread(storey, &claimed, 0, false);
	const size_t open_to_all = claimed.count;
	enter_flats(storey, &claimed);
	/* Whatever can be reached only through a flat is part of it. */
	spread(storey, &claimed, open_to_all, true);
	PZC_EACH_SQUARE (at, storey->storeys->box) {
		struct pzc_spot *spot = pzc_storey_spot(storey, at);
		if (pzc_spot_is_wall(spot))
			spot->house = house_of_wall(storey, at);
	}
	free(arrivals.items);
	free(claimed.items);
}

static void let_whole(const struct pzc_storey *storey) {
	PZC_EACH_SQUARE (at, storey->storeys->box) {
		struct pzc_spot *spot = pzc_storey_spot(storey, at);
		spot->house = spot->use != PZC_SPOT_OUTSIDE;
	}
}

void pzc_storeys_let(struct pzc_storeys *storeys) {
	if (!storeys->intent->home || !storeys->enterable)
		return;
	if (!storeys->has_flats)
		pzc_push(&storeys->lets, (struct pzc_let){.entry = storeys->doorstep});
	for (struct pzc_storey storey = {storeys, storeys->bottom}; storey.level < storeys->top;
	     storey.level++)
		if (storeys->has_flats)
			let_flats(&storey);
		else
			let_whole(&storey);
}
