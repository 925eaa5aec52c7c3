/* Trees, shrubs and grass: scattered over open land, and standing where they were mapped. */
#include "raster/steps.h"

#include <math.h>
#include <string.h>

/* However coarse the tiles, a wood has to leave room to walk. */
static const double most_tree_share = 0.3;

/* A square's roll, as 16 bits, picks the first tier whose limit it is under. */
struct odds {
	pzc_style_id styles[PZC_PLANT_TIERS];
	uint16_t limits[PZC_PLANT_TIERS];
};

static struct odds odds_for(const struct pzc_world *world, const struct pzc_land_intent *land) {
	const double metres = world->projection.reference.metres_per_tile;
	const double per_are[PZC_PLANT_TIERS] = {land->trees, land->shrubs, land->herbs};
	struct odds odds = {.styles = {land->tree, land->shrub, land->herb}};
	double share = 0;
	for (enum pzc_plant_tier tier = 0; tier < PZC_PLANT_TIERS; tier++) {
		const bool in_rows = tier == PZC_TREES && land->tree_rows > 0;
		share += in_rows ? 0
		                 : fmin(per_are[tier] / 100 * metres * metres,
		                        tier == PZC_TREES ? most_tree_share : 1);
		odds.limits[tier] = (uint16_t)(fmin(share, 1) * UINT16_MAX);
	}
	return odds;
}

/* One hash gives the roll and the random bits of two squares side by side. The painted box starts
 * on an odd column, so the first pair's first square lies outside it. */
static void roll_row(struct pzc_cell *cell, uint64_t seed, int y, uint16_t *rolls) {
	_Static_assert(PZC_RIM % 2 == 1, "pairs start on even columns");
	uint16_t random_row[PZC_PAINTED + 2], both[PZC_PAINTED + 2];
	for (int i = 0; i < PZC_PAINTED + 2; i += 2) {
		const uint64_t hash = pzc_hash_square(seed, cell->painted.x0 - 1 + i, y);
		random_row[i] = (uint16_t)hash;
		random_row[i + 1] = (uint16_t)(hash >> 16);
		both[i] = (uint16_t)(hash >> 32);
		both[i + 1] = (uint16_t)(hash >> 48);
	}
	memcpy(&cell->random_bits[pzc_cell_slot(cell, (struct pzc_square){cell->painted.x0, y})],
	       random_row + 1, PZC_PAINTED * sizeof *random_row);
	memcpy(rolls, both + 1, PZC_PAINTED * sizeof *both);
}

/* A run of squares on the same land, in a loop without branches: the rolls are unpredictable. */
static void scatter_run(struct pzc_cell *cell, const struct odds odds,
                        const uint16_t *restrict rolls, struct pzc_span run) {
	const size_t first = pzc_cell_slot(cell, (struct pzc_square){run.x0, run.y});
	const uint8_t *restrict uses = &cell->uses[first];
	pzc_style_id *restrict plants = &cell->plants[first];
	uint8_t *restrict tiers = &cell->tiers[first];
	for (int i = 0; i < run.x1 - run.x0; i++) {
		const bool tree = rolls[i] < odds.limits[PZC_TREES],
		           woody = rolls[i] < odds.limits[PZC_SHRUBS];
		const bool grows = (uses[i] == PZC_USE_OPEN) & (rolls[i] < odds.limits[PZC_HERBS]);
		const pzc_style_id lesser = woody ? odds.styles[PZC_SHRUBS] : odds.styles[PZC_HERBS];
		plants[i] = (tree ? odds.styles[PZC_TREES] : lesser) & (pzc_style_id)-grows;
		tiers[i] = (uint8_t)(PZC_HERBS - tree - woody);
	}
}

/* Plants gather where a square's vigour is high, because its roll counts for less there. */
static void gather_run(const struct pzc_cell *cell, const struct pzc_land_run *run,
                       uint16_t *restrict rolls) {
	enum { MEAN = 128, LOW = MEAN - 56, HIGH = MEAN + 56, ONE = 1 << 12 };
	const uint8_t *restrict vigours =
	    &cell->vigours[pzc_cell_slot(cell, (struct pzc_square){run->span.x0, run->span.y})];
	const int strength = (int)(fmin(fmax(run->land->clumps, 0), 1) * ONE / 64);
	for (int i = 0; i < run->span.x1 - run->span.x0; i++) {
		const int weight = ONE + strength * (pzc_clamp(vigours[i], LOW, HIGH) - MEAN);
		rolls[i] = (uint16_t)pzc_min((int)((float)rolls[i] * ONE / (float)weight), UINT16_MAX);
	}
}

/* As ?: but without a branch, which would keep a loop from being vectorised. */
static inline pzc_style_id chosen(bool first, pzc_style_id a, pzc_style_id b) {
	return b ^ ((a ^ b) & (pzc_style_id)-first);
}

static void vary_herbs(struct pzc_cell *cell, const struct pzc_land_run *run) {
	enum { HEART = 185, ONE_ODD_IN = 16 };
	const struct pzc_land_intent *land = run->land;
	const pzc_style_id herb = land->herb, clumped = land->clump_herb ? land->clump_herb : herb,
	                   odd = land->odd_herb ? land->odd_herb : herb;
	const size_t first = pzc_cell_slot(cell, (struct pzc_square){run->span.x0, run->span.y});
	pzc_style_id *restrict plants = &cell->plants[first];
	const uint16_t *restrict bits = &cell->random_bits[first];
	const uint8_t *restrict vigours = &cell->vigours[first];
	for (int i = 0; i < run->span.x1 - run->span.x0; i++) {
		const pzc_style_id lone = chosen(bits[i] % ONE_ODD_IN == 0, odd, herb);
		plants[i] = chosen(plants[i] == herb, chosen(vigours[i] > HEART, clumped, lone), plants[i]);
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
			cell->plants[slot] = run->land->tree;
			cell->tiers[slot] = PZC_TREES;
		} else if (herbs && at.x % herbs && cell->tiers[slot] == PZC_HERBS) {
			cell->plants[slot] = 0;
		}
	}
}

static void scatter(struct pzc_cell *cell) {
	const uint64_t seed = pzc_hash_text((uint64_t)cell->world->seed, "plants");
	uint16_t rolls[PZC_PAINTED];
	PZC_EACH (run, &cell->land_runs) {
		if (run->span.x0 == cell->painted.x0)
			roll_row(cell, seed, run->span.y, rolls);
		uint16_t *own = rolls + (run->span.x0 - cell->painted.x0);
		if (run->land->clumps > 0)
			gather_run(cell, run, own);
		scatter_run(cell, odds_for(cell->world, run->land), own, run->span);
		if (run->land->clump_herb || run->land->odd_herb)
			vary_herbs(cell, run);
		keep_to_rows(cell, run);
	}
}

/* ---- What grows along edges, in stretches that follow the vigour ---- */

struct border {
	pzc_style_id plant;
	enum pzc_plant_tier tier;
	int least_vigour, in_sixteen;
	enum pzc_use worst;
	uint32_t land; /* that it keeps to, or 0 */
};

static void plant_border(struct pzc_cell *cell, const struct pzc_object *object, double width,
                         struct border border) {
	if (!border.plant)
		return;
	pzc_scan_band(&cell->scan, &object->shape, width, cell->painted);
	PZC_EACH (span, &cell->scan)
		PZC_EACH_SQUARE (at, pzc_span_box(span)) {
			const size_t slot = pzc_cell_slot(cell, at);
			if (cell->uses[slot] > border.worst ||
			    (cell->plants[slot] && cell->tiers[slot] == PZC_TREES) ||
			    cell->vigours[slot] < border.least_vigour ||
			    cell->random_bits[slot] % 16 >= border.in_sixteen ||
			    (border.land && cell->lands[slot] != border.land) ||
			    (cell->uses[slot] != PZC_USE_OPEN &&
			     cell->ground[slot] != object->intent.water.bank))
				continue;
			cell->plants[slot] = border.plant;
			cell->tiers[slot] = (uint8_t)border.tier;
		}
}

static void plant_fringe(struct pzc_cell *cell, const struct pzc_object *land) {
	enum { DEPTH = 4 };
	plant_border(cell, land, 2 * DEPTH,
	             (struct border){land->intent.land.fringe, PZC_SHRUBS, 70, 6, PZC_USE_OPEN,
	                             (uint32_t)(land - cell->world->objects.items) + 1});
}

static void plant_verge(struct pzc_cell *cell, const struct pzc_object *road) {
	if (pzc_road_line_of(road))
		plant_border(cell, road, pzc_object_full_width(cell->world, road) + 2 * PZC_OBJECT_REACH,
		             (struct border){road->intent.road.verge, PZC_HERBS, 100, 10, PZC_USE_OPEN, 0});
}

static void plant_reeds(struct pzc_cell *cell, const struct pzc_object *water) {
	plant_border(
	    cell, water, pzc_object_full_width(cell->world, water) + PZC_OBJECT_REACH,
	    (struct border){water->intent.water.reeds, PZC_HERBS, 125, 12, PZC_USE_CLEARED, 0});
}

/* ---- Mapped plants ---- */

static bool is_on_way(struct pzc_cell *cell, struct pzc_square at) {
	PZC_EACH (index, &cell->objects) {
		const struct pzc_object *road = pzc_cell_object(cell, *index);
		if (!pzc_road_line_of(road) || !pzc_box_holds(road->box, at))
			continue;
		pzc_object_scan(cell->world, road, pzc_box_of(at), &cell->scan);
		if (cell->scan.count)
			return true;
	}
	return false;
}

/* A tree may stand on a square or in a car park, but not where a road or a path crosses it. */
static bool has_room_for_tree(struct pzc_cell *cell, struct pzc_square at) {
	const uint8_t use = cell->uses[pzc_cell_slot(cell, at)];
	return use == PZC_USE_OPEN || use == PZC_USE_PAVEMENT ||
	       (use == PZC_USE_ROAD && !is_on_way(cell, at));
}

static void plant(struct pzc_cell *cell, struct pzc_point point, pzc_style_id style) {
	const struct pzc_square at = pzc_square_at(point);
	if (!pzc_box_holds(cell->painted, at) || !has_room_for_tree(cell, at))
		return;
	if (cell->uses[pzc_cell_slot(cell, at)] != PZC_USE_OPEN) /* a pit of earth in the paving */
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
	pzc_paint_each(cell, PZC_LAND, plant_fringe);
	pzc_paint_each(cell, PZC_ROAD, plant_verge);
	pzc_paint_each(cell, PZC_WATER, plant_reeds);
	pzc_paint_each(cell, PZC_OBJECT, plant_mapped);
}
