/* The wear of a building: grime, vines, broken and boarded windows, and fire. */
#include "raster/buildings/painter.h"

static void wear(const struct pzc_painter *painter, enum pzc_wear_place place, uint64_t owner,
                 struct pzc_placed placed) {
	pzc_add_wear(painter->cell, place, painter->decay, owner, placed);
}

static uint64_t room_seed(const struct pzc_painter *painter, struct pzc_square at, int level) {
	return pzc_hash(painter->seed, pzc_plan_number_at(painter->plan, at, level));
}

pzc_style_id pzc_burnt_style(const struct pzc_painter *painter) {
	PZC_EACH (fire, &painter->cell->wears->on[PZC_WEAR_FIRE])
		if (pzc_wear_at(fire, painter->decay, painter->plan->start, painter->seed) >= 0)
			return fire->style;
	return 0;
}

void pzc_wear_wall(const struct pzc_painter *painter, struct pzc_edge owned, int level,
                   enum pzc_wall_form form) {
	const uint8_t side = (uint8_t)owned.side;
	const int8_t height = (int8_t)(level + painter->lift);
	const struct pzc_placed on_wall = {owned.at,
	                                   height,
	                                   {.kind = PZC_PIECE_WALL_WEAR,
	                                    .part = (uint8_t)form,
	                                    .side = side}},
	                        at_foot = {owned.at,
	                                   height,
	                                   {.kind = PZC_PIECE_FLOOR_WEAR, .part = 1, .side = side}};
	if (painter->burnt || form == PZC_WALL_GAP)
		return;
	if (pzc_faces_outdoors(painter, owned, level)) {
		wear(painter, PZC_WEAR_OUTER_WALL, pzc_hash(painter->seed, owned.side), on_wall);
	} else if (!painter->lift && pzc_plan_number_at(painter->plan, owned.at, level)) {
		const struct pzc_piece *floor = pzc_cell_first(painter->cell, owned.at, level);
		const bool over_stairs = floor->kind == PZC_PIECE_FLOOR && floor->part == PZC_FLOOR_OPEN;
		wear(painter, PZC_WEAR_INNER_WALL, room_seed(painter, owned.at, level), on_wall);
		if (form != PZC_WALL_DOOR && !over_stairs)
			wear(painter, PZC_WEAR_WALL_FOOT, room_seed(painter, owned.at, level), at_foot);
	}
}

void pzc_wear_floors(const struct pzc_painter *painter) {
	const struct pzc_plan *plan = painter->plan;
	const struct pzc_box box = pzc_box_overlap(plan->footprint.box, painter->cell->squares);
	for (int level = plan->lowest; level < plan->storeys && painter->decay > 0; level++)
		PZC_EACH_SQUARE (at, box) {
			const struct pzc_piece *floor = pzc_cell_first(painter->cell, at, level);
			if (floor && floor->part != PZC_FLOOR_OPEN && pzc_plan_number_at(plan, at, level))
				wear(painter, painter->burnt ? PZC_WEAR_ASHES : PZC_WEAR_FLOOR,
				     room_seed(painter, at, level),
				     (struct pzc_placed){at, (int8_t)level, {.kind = PZC_PIECE_FLOOR_WEAR}});
		}
}

/* Only the ground floor is boarded up. */
bool pzc_wear_window(const struct pzc_painter *painter, const struct pzc_opening *window) {
	const struct pzc_edge owned = pzc_edge_owned(window->edge);
	if (painter->lift)
		return false;
	if (window->level == 0)
		wear(painter, PZC_WEAR_WINDOW, painter->seed,
		     (struct pzc_placed){
		         owned.at, 0, {.kind = PZC_PIECE_WINDOW_WEAR, .side = (uint8_t)owned.side}});
	return pzc_add_wear(
	    painter->cell, PZC_WEAR_GLASS, painter->decay,
	    pzc_hash(painter->seed, (uint64_t)window->level),
	    (struct pzc_placed){window->edge.at, window->level, {.kind = PZC_PIECE_FLOOR_WEAR}});
}
