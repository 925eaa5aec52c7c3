/* Stairs and furniture, placed where they are in no one's way. */
#include "tibia/compile/storeys.h"

#include <limits.h>

enum { STAIRS_REACH = 8 };
enum { COST_OF_ANOTHER_ROOM = 4, COST_OF_A_CUT = 40, COST_OF_A_FLAT = 60, COST_OF_A_NECK = 400 };

static bool is_free(const struct pzc_storeys *storeys, struct pzc_square at, int level) {
	return pzc_spot_at(storeys, at, level)->use == PZC_SPOT_FREE;
}

/* Whether taking a tile could part its neighbours: they are not joined within the ring round it. */
static bool may_cut(const struct pzc_storeys *storeys, struct pzc_square at, int level) {
	int groups = 0;
	for (enum pzc_side side = 0; side < PZC_SIDES; side++) {
		const struct pzc_square beside = pzc_step(at, side), next = pzc_step(at, pzc_turn(side));
		const bool joins_next =
		    pzc_spot_at(storeys, next, level)->use >= PZC_SPOT_DOOR &&
		    pzc_spot_at(storeys, pzc_step(next, side), level)->use >= PZC_SPOT_DOOR;
		groups += pzc_spot_at(storeys, beside, level)->use >= PZC_SPOT_DOOR && !joins_next;
	}
	return groups > 1;
}

static bool is_fixed(const struct pzc_storeys *storeys, struct pzc_square at, int level) {
	const uint8_t use = pzc_spot_at(storeys, at, level)->use;
	return use != PZC_SPOT_INNER_WALL && use < PZC_SPOT_DOOR;
}

/* Whether a tile lies between outer walls or stairs, so that no way could be made round it. */
static bool is_neck(const struct pzc_storeys *storeys, struct pzc_square at, int level) {
	for (enum pzc_side side = PZC_NORTH; side <= PZC_WEST; side++)
		if (is_fixed(storeys, pzc_step(at, side), level) &&
		    is_fixed(storeys, pzc_steps(at, side, -1), level))
			return true;
	return false;
}

/* Stairs are one tile, with an opening above. Going up one lands beyond the side they rise to, and
 * going down before the opposite one. */
static int cost_of_stairs(const struct pzc_storeys *storeys, struct pzc_edge stairs, int level,
                          struct pzc_square planned) {
	const struct pzc_square foot = pzc_step(stairs.at, pzc_opposite(stairs.side));
	if (!is_free(storeys, stairs.at, level) || !is_free(storeys, stairs.at, level + 1) ||
	    pzc_spot_at(storeys, foot, level)->use < PZC_SPOT_KEPT ||
	    pzc_spot_at(storeys, pzc_across(stairs), level + 1)->use < PZC_SPOT_KEPT)
		return INT_MAX;
	int cost = pzc_steps_between(stairs.at, planned) +
	           COST_OF_A_FLAT * (pzc_spot_at(storeys, foot, level)->homes +
	                             pzc_spot_at(storeys, pzc_across(stairs), level + 1)->homes);
	for (int each = level; each <= level + 1; each++)
		cost += (is_neck(storeys, stairs.at, each) ? COST_OF_A_NECK : COST_OF_A_CUT) *
		            may_cut(storeys, stairs.at, each) +
		        COST_OF_ANOTHER_ROOM * (pzc_plan_number_at(storeys->plan, stairs.at, each) !=
		                                pzc_plan_number_at(storeys->plan, planned, each));
	return cost;
}

static void build_stairs(const struct pzc_storeys *storeys, struct pzc_edge stairs, int level) {
	const struct pzc_tibia_palette *palette = &storeys->land->palette;
	struct pzc_spot *steps = pzc_spot_at(storeys, stairs.at, level),
	                *opening = pzc_spot_at(storeys, stairs.at, level + 1),
	                *foot =
	                    pzc_spot_at(storeys, pzc_step(stairs.at, pzc_opposite(stairs.side)), level),
	                *head = pzc_spot_at(storeys, pzc_across(stairs), level + 1);
	steps->use = opening->use = PZC_SPOT_TAKEN;
	steps->item =
	    pzc_palette_item(palette, storeys->intent->stairs, PZC_ROLE_UP + (int)stairs.side, 0);
	opening->ground = pzc_palette_item(palette, storeys->intent->stairs, PZC_ROLE_DOWN, 0);
	foot->use = head->use = PZC_SPOT_KEPT;
	foot->landing = head->landing = true;
	(level < 0 ? foot : head)->arrival = true;
}

static void add_flight(const struct pzc_storeys *storeys, struct pzc_square planned, int level) {
	const struct pzc_box near = pzc_box_grown(pzc_box_of(planned), STAIRS_REACH);
	struct pzc_edge best = {0};
	int least = INT_MAX;
	PZC_EACH_SQUARE (at, near)
		for (struct pzc_edge stairs = {at, PZC_NORTH}; stairs.side <= PZC_WEST; stairs.side++) {
			const int cost = cost_of_stairs(storeys, stairs, level, planned);
			best = cost < least ? stairs : best;
			least = pzc_min(cost, least);
		}
	if (least < INT_MAX)
		build_stairs(storeys, best, level);
}

void pzc_storeys_add_stairs(const struct pzc_storeys *storeys) {
	for (int level = storeys->plan->lowest; level + 1 < storeys->top; level++)
		PZC_EACH (flight, &storeys->plan->flights)
			if (flight->level == level)
				add_flight(storeys, pzc_box_middle(flight->steps), level);
}

/* Stands a row of up to `length` items, the last one repeating, and returns how many found room. */
static int stand_row(const struct pzc_storeys *storeys, struct pzc_edge row, int level,
                     struct pzc_item_ids ids, int length) {
	int count = 0;
	for (; count < length && is_free(storeys, row.at, level) && !may_cut(storeys, row.at, level);
	     count++) {
		pzc_spot_at(storeys, row.at, level)->use = PZC_SPOT_TAKEN;
		pzc_spot_at(storeys, row.at, level)->item = ids.items[pzc_min(count, (int)ids.count - 1)];
		row.at = pzc_across(row);
	}
	return count;
}

/* A piece whose square has become wall is pushed south or east. */
static void place_piece(const struct pzc_storeys *storeys, const struct pzc_item *piece) {
	const struct pzc_item_set *set = &storeys->land->palette.sets[piece->style];
	const bool upright = piece->back % 2 != set->bed;
	const struct pzc_item_ids ids = set->roles[PZC_ROLE_RUN + upright];
	/* The server throws away, with a warning, whatever is movable in a house. */
	if (!ids.count || (storeys->intent->home && storeys->land->map.types->of[ids.items[0]].movable))
		return;
	const int length = set->bed ? (int)ids.count : upright ? piece->rows : piece->columns;
	const struct pzc_box pushes = pzc_block_at(piece->at);
	PZC_EACH_SQUARE (at, pushes) {
		const struct pzc_edge row = {at, upright ? PZC_SOUTH : PZC_EAST};
		int count = stand_row(storeys, row, piece->level, ids, length);
		if (count == length || (count && !set->bed)) {
			pzc_spot_at(storeys, at, piece->level)->bed = set->bed;
			return;
		}
		while (count--) {
			struct pzc_spot *half =
			    pzc_spot_at(storeys, pzc_steps(at, row.side, count), piece->level);
			half->use = PZC_SPOT_FREE;
			half->item = 0;
		}
	}
}

void pzc_storeys_furnish(const struct pzc_storeys *storeys) {
	PZC_EACH (piece, &storeys->plan->items)
		if (piece->mount == PZC_MOUNT_STANDING && piece->level < storeys->top)
			place_piece(storeys, piece);
}
