/* Trees, shrubs and grass: scattered over open land, and standing where they were mapped. */
#include "raster/cell.h"

#include <math.h>

/* However coarse the tiles, a wood has to leave room to walk. */
static const double most_tree_share = 0.3;

/* A square's hash, as 32 bits, picks the first tier whose limit it is under. */
struct odds {
	pzc_style_id styles[PZC_PLANT_TIERS];
	uint64_t limits[PZC_PLANT_TIERS];
};

static struct odds odds_for(const struct pzc_world *world, const struct pzc_land_intent *land) {
	const double metres = world->projection.reference.metres_per_tile;
	struct odds odds = {0};
	double share = 0;
	for (enum pzc_plant_tier tier = 0; tier < PZC_PLANT_TIERS; tier++) {
		const bool in_rows = tier == PZC_TREES && land->tree_rows > 0;
		share += in_rows ? 0
		                 : fmin(land->plants[tier].per_are / 100 * metres * metres,
		                        tier == PZC_TREES ? most_tree_share : 1);
		odds.styles[tier] = land->plants[tier].style;
		odds.limits[tier] = (uint64_t)(share * 0x1p32);
	}
	return odds;
}

/* A run of squares on the same land, in a loop without branches: the rolls are unpredictable. */
static void scatter_run(struct pzc_cell *cell, const struct odds odds, uint64_t seed,
                        struct pzc_span run) {
	size_t slot = pzc_cell_slot(cell, (struct pzc_square){run.x0, run.y});
	for (int x = run.x0; x < run.x1; x++, slot++) {
		const uint64_t hash = pzc_hash_square(seed, x, run.y), roll = hash >> 32;
		const int tier = (roll >= odds.limits[PZC_TREES]) + (roll >= odds.limits[PZC_SHRUBS]);
		const bool grows = (cell->uses[slot] == PZC_USE_OPEN) & (roll < odds.limits[PZC_HERBS]);
		cell->plants[slot] = (pzc_style_id)(odds.styles[tier] * grows);
		cell->tiers[slot] = (uint8_t)tier;
		cell->luck[slot] = (uint16_t)hash;
	}
}

static int row_spacing(const struct pzc_world *world, double metres) {
	return metres > 0 ? pzc_max(2, (int)lround(pzc_tiles(&world->projection, metres))) : 0;
}

/* Orchards and crops stand on a lattice of the whole map. */
static void keep_to_rows(struct pzc_cell *cell, const struct pzc_land_run *run) {
	const int trees = row_spacing(cell->world, run->land->tree_rows),
	          herbs = row_spacing(cell->world, run->land->herb_rows);
	if (!trees && !herbs)
		return;
	PZC_EACH_SQUARE (at, pzc_span_box(&run->span)) {
		const size_t slot = pzc_cell_slot(cell, at);
		if (trees && at.x % trees == 0 && at.y % trees == 0 && cell->uses[slot] == PZC_USE_OPEN) {
			cell->plants[slot] = run->land->plants[PZC_TREES].style;
			cell->tiers[slot] = PZC_TREES;
		} else if (herbs && at.x % herbs && cell->tiers[slot] == PZC_HERBS) {
			cell->plants[slot] = 0;
		}
	}
}

static void scatter(struct pzc_cell *cell) {
	const uint64_t seed = pzc_hash_text((uint64_t)cell->world->seed, "plants");
	PZC_EACH (run, &cell->land_runs) {
		scatter_run(cell, odds_for(cell->world, run->land), seed, run->span);
		keep_to_rows(cell, run);
	}
}

static bool has_room_for_tree(const struct pzc_cell *cell, struct pzc_square at) {
	const uint8_t use = cell->uses[pzc_cell_slot(cell, at)];
	return use == PZC_USE_OPEN || use == PZC_USE_PAVEMENT;
}

static void plant(struct pzc_cell *cell, struct pzc_point point, pzc_style_id style) {
	const struct pzc_square at = pzc_square_at(point);
	if (!pzc_box_holds(cell->painted, at) || !has_room_for_tree(cell, at))
		return;
	if (cell->uses[pzc_cell_slot(cell, at)] == PZC_USE_PAVEMENT) /* a pit of earth in the paving */
		cell->ground[pzc_cell_slot(cell, at)] = cell->world->background_land.land.ground;
	cell->plants[pzc_cell_slot(cell, at)] = style;
	cell->tiers[pzc_cell_slot(cell, at)] = PZC_TREES;
	cell->uses[pzc_cell_slot(cell, at)] = PZC_USE_CLEARED;
}

/* One at each point, or a row of them along each line. */
static void plant_mapped(struct pzc_cell *cell, const struct pzc_object *object) {
	const struct pzc_object_intent *intent = &object->intent.object;
	const double spacing = fmax(1, pzc_tiles(&cell->world->projection, intent->spacing));
	PZC_EACH (path, &object->shape) {
		struct pzc_stride stride = {.path = path, .spacing = spacing};
		for (struct pzc_point point; pzc_stride_next(&stride, &point);)
			plant(cell, point, intent->plant);
	}
}

void pzc_paint_plants(struct pzc_cell *cell) {
	scatter(cell);
	PZC_EACH (index, &cell->objects)
		if (pzc_cell_object(cell, *index)->intent.layer == PZC_OBJECT)
			plant_mapped(cell, pzc_cell_object(cell, *index));
}
