/* Zones, land and water: the ground on which the roads are then laid. */
#include "raster/steps.h"

#include <limits.h>
#include <string.h>

enum { PAINTED_SQUARES = PZC_PAINTED * PZC_PAINTED };

/* Patches are where two layers of smooth noise add up to more than a threshold. */
enum { COARSE = 48, FINE = 10, COARSE_WEIGHT = 4 };
enum { PATCH_THRESHOLD = 165 * (COARSE_WEIGHT + 1) * COARSE * COARSE * FINE * FINE };

static int noise_at(uint64_t seed, int x, int y) {
	return (int)(pzc_hash_square(seed, x, y) >> 56);
}

/* Value noise: a random value from 0 to 255 every `size` squares, blended between. It is kept
 * times its size squared and times `weight`, so that it changes by whole numbers from row to row.
 */
struct noise {
	uint64_t seed;
	int size, weight, lattice_y;
	int row[PZC_PAINTED], slope[PZC_PAINTED];
};

static void blend_lattice_row(const struct noise *noise, int west, int lattice_y, int *row) {
	const int size = noise->size;
	for (int x = 0; x < PZC_PAINTED;) {
		const int lattice_x = pzc_floor_divide(west + x, size);
		const int left = noise_at(noise->seed, lattice_x, lattice_y),
		          right = noise_at(noise->seed, lattice_x + 1, lattice_y);
		for (int along = west + x - lattice_x * size; along < size && x < PZC_PAINTED; along++)
			row[x++] = left * (size - along) + right * along;
	}
}

/* Call it for each row in turn. */
static void add_noise(struct noise *noise, struct pzc_square start, int *restrict sums) {
	const int lattice_y = pzc_floor_divide(start.y, noise->size);
	if (lattice_y != noise->lattice_y) {
		const int down = start.y - lattice_y * noise->size;
		int above[PZC_PAINTED], below[PZC_PAINTED];
		noise->lattice_y = lattice_y;
		blend_lattice_row(noise, start.x, lattice_y, above);
		blend_lattice_row(noise, start.x, lattice_y + 1, below);
		for (int x = 0; x < PZC_PAINTED; x++) {
			noise->slope[x] = noise->weight * (below[x] - above[x]);
			noise->row[x] = noise->weight * noise->size * above[x] + down * noise->slope[x];
		}
	}
	for (int x = 0; x < PZC_PAINTED; x++) {
		sums[x] += noise->row[x];
		noise->row[x] += noise->slope[x];
	}
}

/* Most rows lie on one land from end to end. */
static int end_of_run(const uint32_t *lands, int first) {
	if (first == 0 && memcmp(lands, lands + 1, (PZC_PAINTED - 1) * sizeof *lands) == 0)
		return PZC_PAINTED;
	int end = first + 1;
	while (end < PZC_PAINTED && lands[end] == lands[first])
		end++;
	return end;
}

static void lay_row(struct pzc_cell *cell, struct pzc_square start, const int *noise) {
	const size_t row = pzc_cell_slot(cell, start);
	for (int first = 0, end = 0; first < PZC_PAINTED; first = end) {
		end = end_of_run(&cell->lands[row], first);
		const struct pzc_land_intent *land = pzc_cell_land(cell, row + (size_t)first);
		const pzc_style_id ground = land->ground, patches = land->patches ? land->patches : ground;
		for (int x = first; x < end; x++)
			cell->ground[row + (size_t)x] = noise[x] > PATCH_THRESHOLD ? patches : ground;
		pzc_push(&cell->land_runs,
		         (struct pzc_land_run){{start.y, start.x + first, start.x + end}, land});
	}
}

/* Ground varies by region: chosen square by square it would look like a patchwork quilt. */
static void lay_land(struct pzc_cell *cell) {
	const uint64_t seed = pzc_hash_text((uint64_t)cell->world->seed, "patches");
	struct noise coarse = {seed, COARSE, COARSE_WEIGHT * FINE * FINE, .lattice_y = INT_MIN};
	struct noise fine = {pzc_hash(seed, 1), FINE, COARSE * COARSE, .lattice_y = INT_MIN};
	cell->land_runs.count = 0;
	for (struct pzc_square start = {cell->painted.x0, cell->painted.y0}; start.y < cell->painted.y1;
	     start.y++) {
		int noise[PZC_PAINTED] = {0};
		add_noise(&fine, start, noise);
		uint8_t *vigours = &cell->vigours[pzc_cell_slot(cell, start)];
		for (int x = 0; x < PZC_PAINTED; x++)
			vigours[x] = (uint8_t)((unsigned)noise[x] / (COARSE * COARSE * FINE * FINE));
		add_noise(&coarse, start, noise);
		lay_row(cell, start, noise);
	}
}

static void paint_land(struct pzc_cell *cell, const struct pzc_object *object) {
	pzc_object_scan(cell->world, object, cell->painted, &cell->scan);
	PZC_EACH (span, &cell->scan)
		PZC_FILL(cell, lands, span, (uint32_t)(object - cell->world->objects.items) + 1);
}

/* From its outline and not from its rectangles, so that their remainder is painted too. */
static void paint_zone(struct pzc_cell *cell, const struct pzc_object *zone) {
	if (zone->intent.zone.parking)
		return;
	pzc_object_scan(cell->world, zone, cell->painted, &cell->scan);
	PZC_EACH (span, &cell->scan)
		PZC_FILL(cell, zones, span, zone->intent.zone.type);
	PZC_EACH (depth, &zone->depths)
		if (pzc_boxes_meet(*depth, cell->painted))
			PZC_EACH (span, &cell->scan) {
				const struct pzc_box both = pzc_box_overlap(*depth, pzc_span_box(span));
				if (!pzc_box_empty(both))
					PZC_FILL(cell, zones, &((struct pzc_span){span->y, both.x0, both.x1}),
					         zone->intent.zone.deep);
			}
}

static void paint_scan(struct pzc_cell *cell, pzc_style_id ground, enum pzc_use use) {
	PZC_EACH (span, &cell->scan) {
		PZC_FILL(cell, ground, span, ground);
		PZC_FILL(cell, uses, span, (uint8_t)use);
	}
}

static void paint_bank(struct pzc_cell *cell, const struct pzc_object *water) {
	if (!water->intent.water.bank)
		return;
	const double width = pzc_object_full_width(cell->world, water);
	pzc_scan_band(&cell->scan, &water->shape, width, cell->painted);
	paint_scan(cell, water->intent.water.bank, PZC_USE_CLEARED);
}

static void paint_water(struct pzc_cell *cell, const struct pzc_object *water) {
	pzc_object_scan(cell->world, water, cell->painted, &cell->scan);
	paint_scan(cell, water->intent.water.ground, PZC_USE_WATER);
}

void pzc_paint_ground(struct pzc_cell *cell) {
	const pzc_style_id zone = cell->world->background_zone.zone.type;
	for (size_t slot = 0; slot < PAINTED_SQUARES; slot++)
		cell->zones[slot] = zone;
	memset(cell->lands, 0, sizeof cell->lands);
	memset(cell->uses, PZC_USE_OPEN, sizeof cell->uses);
	pzc_paint_each(cell, PZC_ZONE, paint_zone);
	pzc_paint_each(cell, PZC_LAND, paint_land);
	lay_land(cell);
	pzc_paint_each(cell, PZC_WATER, paint_bank);
	pzc_paint_each(cell, PZC_WATER, paint_water);
}
