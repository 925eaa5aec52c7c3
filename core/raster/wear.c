/* The wear of the outdoors: cracks, litter and weeds on paving, vines on fences, and wild growth.
 */
#include "raster/steps.h"

#include <math.h>

enum { FULL = UINT8_MAX };

bool pzc_add_wear(struct pzc_cell *cell, enum pzc_wear_place place, double decay, uint64_t owner,
                  struct pzc_placed placed) {
	bool worn = false;
	PZC_EACH (wear, &cell->wears->on[place]) {
		const bool reaches = place != PZC_WEAR_OUTER_WALL || placed.level == 0 || wear->climbs;
		const int variant = reaches ? pzc_wear_at(wear, decay, placed.at, owner) : -1;
		if (variant < 0)
			continue;
		placed.piece.style = wear->style;
		placed.piece.step = (uint8_t)variant;
		pzc_cell_add(cell, placed.at, placed.level, placed.piece);
		worn = true;
	}
	return worn;
}

static uint8_t in_a_byte(double decay) {
	return (uint8_t)lround(fmax(0, fmin(decay, 1)) * FULL);
}

/* Returns the greatest. */
static double paint_decays(struct pzc_cell *cell) {
	double most = pzc_usual_decay(cell->world);
	memset(cell->decays, in_a_byte(most), sizeof cell->decays);
	PZC_EACH (index, &cell->objects) {
		const struct pzc_object *object = pzc_cell_object(cell, *index);
		const double decay = pzc_decay_or(
		    pzc_road_of(object) ? object->intent.road.decay : pzc_area_decay(object), -1);
		if (decay < 0)
			continue;
		pzc_object_scan(cell->world, object, cell->painted, &cell->scan);
		PZC_EACH (span, &cell->scan)
			PZC_FILL(cell, decays, span, in_a_byte(decay));
		most = fmax(most, decay);
	}
	return most;
}

static double decay_at(const struct pzc_cell *cell, struct pzc_square at) {
	return cell->decays[pzc_cell_slot(cell, at)] / (double)FULL;
}

static bool is_at_kerb(const struct pzc_cell *cell, struct pzc_edge edge) {
	const size_t own = pzc_cell_slot(cell, edge.at), next = pzc_cell_slot(cell, pzc_across(edge));
	return pzc_is_paved(cell->uses[own]) &&
	       (!pzc_is_paved(cell->uses[next]) ||
	        (cell->heights[next] == PZC_RAISED && cell->heights[own] == PZC_CARRIAGEWAY));
}

/* Dirt gathers against a kerb or a verge. The game draws it only along a north or a west edge,
 * which on a diagonal would make a saw. */
static void wear_paving(struct pzc_cell *cell, struct pzc_square at) {
	const double decay = decay_at(cell, at);
	pzc_add_wear(cell, PZC_WEAR_PAVING, decay, 0,
	             (struct pzc_placed){at, 0, {.kind = PZC_PIECE_FLOOR_WEAR}});
	for (enum pzc_side side = PZC_NORTH; side <= PZC_WEST; side++) {
		bool straight = true;
		for (int along = -1; along <= 1 && straight; along++)
			straight =
			    is_at_kerb(cell, (struct pzc_edge){pzc_steps(at, pzc_along(side), along), side});
		if (straight)
			pzc_add_wear(
			    cell, PZC_WEAR_KERB, decay, 0,
			    (struct pzc_placed){
			        at, 0, {.kind = PZC_PIECE_FLOOR_WEAR, .part = 1, .side = (uint8_t)side}});
	}
}

/* A square with a wedge is partly another ground, and a ramp is not level. */
static bool is_hard_and_plain(const struct pzc_cell *cell, struct pzc_square at, size_t slot) {
	const struct pzc_piece *first = pzc_cell_first(cell, at, 0);
	return !cell->wears->is_soil[cell->ground[slot]] && !(first && pzc_piece_depth(first) == 0);
}

static void overgrow(struct pzc_cell *cell, enum pzc_wear_place place, double most) {
	PZC_EACH (wear, &cell->wears->on[place]) {
		if (most <= wear->from)
			continue;
		PZC_EACH_SQUARE (at, cell->painted) {
			const size_t slot = pzc_cell_slot(cell, at);
			if (cell->uses[slot] != PZC_USE_OPEN ||
			    (cell->plants[slot] && cell->tiers[slot] != PZC_HERBS) ||
			    pzc_wear_at(wear, decay_at(cell, at), at, 0) < 0)
				continue;
			cell->plants[slot] = wear->style;
			cell->tiers[slot] = place == PZC_WEAR_HERBS ? PZC_HERBS : PZC_SHRUBS;
		}
	}
}

static void wear_fence(struct pzc_cell *cell, const struct pzc_object *fence) {
	PZC_EACH (placed, &fence->pieces)
		if (placed->piece.kind == PZC_PIECE_FENCE && pzc_box_holds(cell->squares, placed->at))
			pzc_add_wear(
			    cell, PZC_WEAR_FENCE, decay_at(cell, placed->at), 0,
			    (struct pzc_placed){
			        placed->at, 0, {.kind = PZC_PIECE_WALL_WEAR, .side = placed->piece.side}});
}

void pzc_paint_wear(struct pzc_cell *cell) {
	const double most = paint_decays(cell);
	if (most <= 0)
		return;
	PZC_EACH_SQUARE (at, cell->squares) {
		const size_t slot = pzc_cell_slot(cell, at);
		if (pzc_cell_is_unbuilt(cell, slot))
			at.x += PZC_UNBUILT_RUN - 1;
		else if (pzc_is_paved(cell->uses[slot]) && is_hard_and_plain(cell, at, slot))
			wear_paving(cell, at);
	}
	overgrow(cell, PZC_WEAR_HERBS, most);
	overgrow(cell, PZC_WEAR_SHRUBS, most);
	pzc_paint_each(cell, PZC_FENCE, wear_fence);
}
