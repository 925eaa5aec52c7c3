/* How many zombies the game puts into each chunk: the greater of what its zone and the buildings
 * near it ask for. */
#include "zomboid/write/cell_files.h"

#include <math.h>
#include <string.h>

/* As in the game's own towns: about half the chunks by a building have zombies, and few further
 * off. */
static void add_round_building(struct pzc_lot_header *header, const struct pzc_cell *cell,
                               const struct pzc_object *building) {
	const uint64_t seed = pzc_hash_text((uint64_t)cell->world->seed, "zombies");
	const struct pzc_box box = building->plan->footprint.box;
	const struct pzc_box near =
	    pzc_box_overlap(pzc_box_grown(box, PZC_BUILDING_REACH), cell->squares);
	for (int x = near.x0 / PZC_CHUNK * PZC_CHUNK; x < near.x1; x += PZC_CHUNK)
		for (int y = near.y0 / PZC_CHUNK * PZC_CHUNK; y < near.y1; y += PZC_CHUNK) {
			const int gap = pzc_box_gap(box, (struct pzc_box){x, y, x + PZC_CHUNK, y + PZC_CHUNK});
			const double nearness = 1 - (double)gap / PZC_BUILDING_REACH;
			const double roll = pzc_hash_fraction(pzc_hash_square(seed, x, y));
			uint8_t *zombies = &header->zombies[x % PZC_CELL / PZC_CHUNK][y % PZC_CELL / PZC_CHUNK];
			if (roll < 0.55 * nearness * nearness)
				*zombies =
				    (uint8_t)fmax(*zombies, ceil(building->intent.building.zombies * nearness));
		}
}

/* That of the uppermost zone that has any say. */
static double density_at(const struct pzc_cell *cell, const struct pzc_found *zones,
                         struct pzc_square at) {
	const struct pzc_point point = pzc_square_centre(at);
	for (size_t i = zones->count; i-- > 0;) {
		const struct pzc_object *zone = pzc_cell_object(cell, zones->items[i]);
		/* A band that is narrower than a chunk still counts for those that it runs through. */
		const double reach = fmax(pzc_object_width(cell->world, zone), PZC_CHUNK) / 2;
		if (zone->intent.zone.band > 0 ? pzc_shape_nearest(&zone->shape, point).distance <= reach
		                               : pzc_shape_holds(&zone->shape, point))
			return zone->intent.zone.zombies;
	}
	return cell->world->background_zone.zone.zombies;
}

/* The game takes whole numbers, so 0.1 becomes a 1 in every tenth chunk. */
static void add_in_zones(struct pzc_lot_header *header, const struct pzc_cell *cell) {
	const uint64_t seed = pzc_hash_text((uint64_t)cell->world->seed, "roaming zombies");
	struct pzc_found zones = {0};
	PZC_EACH (index, &cell->objects) {
		const struct pzc_intent *intent = &pzc_cell_object(cell, *index)->intent;
		if (intent->layer == PZC_ZONE && intent->zone.sets_zombies && !intent->zone.parking)
			pzc_push(&zones, *index);
	}
	PZC_EACH_SQUARE (chunk, ((struct pzc_box){0, 0, PZC_CHUNKS_ACROSS, PZC_CHUNKS_ACROSS})) {
		const struct pzc_square at = {cell->squares.x0 + chunk.x * PZC_CHUNK + PZC_CHUNK / 2,
		                              cell->squares.y0 + chunk.y * PZC_CHUNK + PZC_CHUNK / 2};
		const double density = density_at(cell, &zones, at);
		if (density > 0 && cell->uses[pzc_cell_slot(cell, at)] != PZC_USE_WATER)
			header->zombies[chunk.x][chunk.y] =
			    (uint8_t)(density + pzc_hash_fraction(pzc_hash_square(seed, at.x, at.y)));
	}
	free(zones.items);
}

void pzc_zomboid_zombies(struct pzc_lot_header *header, const struct pzc_cell *cell) {
	memset(header->zombies, 0, sizeof header->zombies);
	add_in_zones(header, cell);
	PZC_EACH (index, &cell->objects)
		if (pzc_cell_object(cell, *index)->plan)
			add_round_building(header, cell, pzc_cell_object(cell, *index));
}
