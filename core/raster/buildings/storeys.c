/* A building's plan as pieces. Where two buildings share a wall, the one painted first keeps it. */
#include "raster/buildings/painter.h"

enum { CLEARING = PZC_OBJECT_REACH }; /* squares round a building where nothing grows */

void pzc_clear_site(struct pzc_cell *cell, const struct pzc_object *building) {
	const struct pzc_plan *plan = building->plan;
	if (!plan || !pzc_boxes_meet(pzc_box_grown(building->box, CLEARING), cell->painted))
		return;
	const struct pzc_mask *footprint = &plan->footprint;
	const pzc_style_id paving = building->intent.building.paving;
	const struct pzc_box lot =
	    pzc_box_overlap(pzc_box_grown(footprint->box, CLEARING), cell->painted);
	struct pzc_mask clearing = {lot, pzc_alloc(pzc_box_area(lot), 1)};
	pzc_mask_add(&clearing, footprint, CLEARING);
	PZC_EACH_SQUARE (at, lot) {
		const size_t slot = pzc_cell_slot(cell, at);
		const bool bare = cell->uses[slot] <= PZC_USE_CLEARED;
		if (pzc_plan_number_at(plan, at, 0)) {
			cell->uses[slot] = PZC_USE_BUILDING;
			cell->ground[slot] = pzc_cell_land(cell, slot)->ground;
		} else if (bare && *pzc_mask_row(&clearing, at.x, at.y)) {
			cell->uses[slot] = PZC_USE_CLEARED;
			if (paving && pzc_plan_number_at(plan, at, plan->storeys - 1))
				cell->ground[slot] = paving;
		}
	}
	free(clearing.squares);
}

/* Only a wall's south or east face is ever seen, so the square that owns the edge picks the style.
 */
static pzc_style_id wall_style(const struct pzc_painter *painter, struct pzc_edge edge, int level) {
	edge = pzc_edge_owned(edge);
	const struct pzc_building_intent *intent = painter->intent;
	const struct pzc_wall *own =
	    painter->lift ? NULL : pzc_plan_wall_at(painter->plan, edge, level);
	if (painter->burnt || (own && own->style))
		return painter->burnt ? painter->burnt : own->style;
	const struct pzc_room *room = pzc_plan_room_at(painter->plan, edge.at, level);
	const bool outer = !room || !pzc_plan_number_at(painter->plan, pzc_across(edge), level);
	if (outer && intent->crown && level + painter->lift == painter->eaves - 1)
		return intent->crown;
	return !room || (outer && intent->wall_all_round) ? intent->wall : room->wall;
}

static void add_wall(const struct pzc_painter *painter, struct pzc_edge edge, int level,
                     enum pzc_wall_form form) {
	edge = pzc_edge_owned(edge);
	const struct pzc_piece wall = {
	    .style = wall_style(painter, edge, level),
	    .trim = form == PZC_WALL_WINDOW && !painter->burnt ? painter->intent->trim : 0,
	    .kind = PZC_PIECE_WALL,
	    .part = (uint8_t)form,
	    .side = (uint8_t)edge.side};
	if (pzc_cell_add(painter->cell, edge.at, level + painter->lift, wall)) {
		pzc_trim_wall(painter, edge, level, form);
		pzc_wear_wall(painter, edge, level, form);
	}
}

static void paint_opening(const struct pzc_painter *painter, const struct pzc_opening *opening) {
	static const enum pzc_wall_form forms[] = {[PZC_OPENING_DOOR] = PZC_WALL_DOOR,
	                                           [PZC_OPENING_WINDOW] = PZC_WALL_WINDOW,
	                                           [PZC_OPENING_WIDE_DOOR] = PZC_WALL_GAP};
	add_wall(painter, opening->edge, opening->level, forms[opening->kind]);
	if (painter->burnt && opening->kind != PZC_OPENING_WIDE_DOOR)
		return;
	const bool smashed = opening->kind == PZC_OPENING_WINDOW && pzc_wear_window(painter, opening);
	pzc_cell_add_on_edge(painter->cell, opening->edge, opening->level + painter->lift,
	                     (struct pzc_piece){.style = opening->style,
	                                        .kind = PZC_PIECE_FITTING,
	                                        .part = smashed ? 1 : opening->part});
}

static void paint_walls(const struct pzc_painter *painter, struct pzc_square at, int level) {
	bool walled = false;
	for (struct pzc_edge edge = {at, PZC_NORTH}; edge.side <= PZC_WEST; edge.side++)
		if (pzc_plan_has_wall(painter->plan, edge, level)) {
			add_wall(painter, edge, level, PZC_WALL_PLAIN);
			walled = true;
		}
	const struct pzc_edge ending[] = {{pzc_step(at, PZC_NORTH), PZC_WEST},
	                                  {pzc_step(at, PZC_WEST), PZC_NORTH}};
	for (size_t i = 0; i < PZC_COUNT(ending) && !walled; i++)
		if (pzc_plan_has_wall(painter->plan, ending[i], level))
			pzc_cell_add(painter->cell, at, level + painter->lift,
			             (struct pzc_piece){.style = wall_style(painter, ending[i], level),
			                                .kind = PZC_PIECE_POST});
}

/* Where a lower storey juts out, it has a flat roof. */
static void paint_floor(const struct pzc_painter *painter, struct pzc_square at, int level,
                        uint32_t room) {
	if (!room && (level <= 0 || !pzc_plan_number_at(painter->plan, at, level - 1)))
		return;
	const pzc_style_id style =
	    room ? painter->plan->rooms.items[room - 1].floor : painter->intent->flat_roof;
	pzc_cell_add(
	    painter->cell, at, level,
	    (struct pzc_piece){.style = pzc_unless_burnt(painter, style), .kind = PZC_PIECE_FLOOR});
}

/* Most squares lie in one room with those north and west of them, and so have no wall or post. */
static void paint_storey(const struct pzc_painter *painter, int level) {
	const struct pzc_plan *plan = painter->plan;
	for (struct pzc_square at = {0, painter->near.y0}; at.y < painter->near.y1; at.y++) {
		at.x = painter->near.x0 - 1;
		uint32_t own = pzc_plan_number_at(plan, at, level),
		         north = pzc_plan_number_at(plan, pzc_step(at, PZC_NORTH), level);
		for (at.x++; at.x < painter->near.x1; at.x++) {
			const uint32_t west = own, north_west = north;
			own = pzc_plan_number_at(plan, at, level);
			north = pzc_plan_number_at(plan, pzc_step(at, PZC_NORTH), level);
			if (!painter->lift)
				paint_floor(painter, at, level, own);
			if (own != north || own != west || own != north_west)
				paint_walls(painter, at, level);
		}
	}
}

/* Rails the opening over a flight. This also gives each of its squares a tile, without which
 * the game would take a cellar's opening for missing ground. */
static void paint_railing(const struct pzc_painter *painter, const struct pzc_flight *flight) {
	const int top = flight->level + 1;
	PZC_EACH_SQUARE (at, flight->steps)
		PZC_EACH_SIDE (edge, at)
			if (edge.side != flight->rises && !pzc_box_holds(flight->steps, pzc_across(edge)) &&
			    !pzc_plan_has_wall(painter->plan, edge, top))
				pzc_cell_add_on_edge(
				    painter->cell, edge, top,
				    (struct pzc_piece){.style = painter->intent->railing, .kind = PZC_PIECE_FENCE});
}

static void paint_flight(const struct pzc_painter *painter, const struct pzc_flight *flight) {
	struct pzc_piece step = {
	    .style = painter->intent->stairs, .kind = PZC_PIECE_STAIRS, .side = (uint8_t)flight->rises};
	const struct pzc_piece opening = {
	    .style = step.style, .kind = PZC_PIECE_FLOOR, .part = PZC_FLOOR_OPEN};
	PZC_EACH_SQUARE (at, flight->steps) {
		pzc_cell_add(painter->cell, at, flight->level, step);
		pzc_cell_add(painter->cell, at, flight->level + 1, opening);
		step.part++;
	}
	if (flight->railed)
		paint_railing(painter, flight);
}

/* Gives each tile a depth that keeps it after the one before. Nothing grows under any of them. */
static void paint_prefab(const struct pzc_painter *painter) {
	const struct pzc_plan *plan = painter->plan;
	struct pzc_cell *cell = painter->cell;
	const struct pzc_square corner = pzc_box_first(plan->footprint.box);
	int depth = 0;
	PZC_EACH (placed, &plan->tiles) {
		const struct pzc_square at = {corner.x + placed->at.x, corner.y + placed->at.y};
		if (!pzc_box_holds(cell->painted, at))
			continue;
		struct pzc_piece piece = placed->piece;
		const bool goes_on = placed != plan->tiles.items && placed[-1].level == placed->level &&
		                     pzc_same_square(placed[-1].at, placed->at);
		depth = pzc_max(goes_on ? depth : 0, pzc_piece_kinds[piece.part].depth);
		piece.step = (uint8_t)depth;
		pzc_cell_add(cell, at, placed->level, piece);
		if (placed->level >= 0 && cell->uses[pzc_cell_slot(cell, at)] == PZC_USE_OPEN)
			cell->uses[pzc_cell_slot(cell, at)] = PZC_USE_CLEARED;
		/* The ground gives way to stairs from a cellar, unless the prefab floors them over. */
		if (placed->level == -1 && piece.part == PZC_PIECE_STAIRS)
			pzc_cell_add(cell, at, 0,
			             (struct pzc_piece){.style = piece.style,
			                                .kind = PZC_PIECE_FLOOR,
			                                .part = PZC_FLOOR_OPEN});
	}
}

/* A tall storey has its walls again on each level up to the eaves, and its windows on the last. */
static void paint_headroom(struct pzc_painter painter) {
	const struct pzc_plan *plan = painter.plan;
	const int top = plan->storeys - 1;
	for (painter.lift = 1; top + painter.lift < painter.eaves; painter.lift++) {
		PZC_EACH (opening, &plan->openings)
			if (top + painter.lift == painter.eaves - 1 && opening->level == top &&
			    opening->kind == PZC_OPENING_WINDOW &&
			    !pzc_is_shopfront(&painter, opening->edge, top))
				paint_opening(&painter, opening);
		paint_storey(&painter, top);
	}
}

/* Flights and openings go first, so that the plain floors and walls find their places taken. */
static void paint_plan(const struct pzc_painter *painter) {
	const struct pzc_plan *plan = painter->plan;
	PZC_EACH (flight, &plan->flights)
		paint_flight(painter, flight);
	PZC_EACH (opening, &plan->openings)
		paint_opening(painter, opening);
	for (size_t i = 0; i < plan->items.count && !painter->burnt; i++)
		pzc_cell_add_item(painter->cell, &plan->items.items[i]);
	for (int level = plan->lowest; level < plan->storeys; level++)
		paint_storey(painter, level);
	PZC_EACH (wall, &plan->walls) {
		paint_walls(painter, wall->edge.at, wall->level);
		paint_walls(painter, pzc_step(wall->edge.at, pzc_along(wall->edge.side)), wall->level);
	}
	pzc_wear_floors(painter);
	paint_headroom(*painter);
	pzc_paint_roof(painter);
}

void pzc_paint_building(struct pzc_cell *cell, const struct pzc_object *building) {
	const struct pzc_plan *plan = building->plan;
	if (!plan || !pzc_boxes_meet(building->box, cell->painted))
		return;
	const struct pzc_building_intent *intent = &building->intent.building;
	struct pzc_painter painter = {.cell = cell,
	                              .plan = plan,
	                              .intent = intent,
	                              .near = pzc_box_overlap(building->box, cell->painted),
	                              .eaves = pzc_eaves_level(plan, intent),
	                              .seed = pzc_object_seed(cell->world, building),
	                              .decay =
	                                  pzc_decay_or(intent->decay, pzc_usual_decay(cell->world))};
	painter.burnt = pzc_burnt_style(&painter);
	if (plan->tiles.count)
		paint_prefab(&painter);
	else
		paint_plan(&painter);
}
