/* A building's plan as pieces. Where two buildings share a wall, the one painted first keeps it. */
#include "raster/steps.h"

enum { CLEARING = PZC_OBJECT_REACH }; /* squares round a building where nothing grows */

struct painter {
	struct pzc_cell *cell;
	const struct pzc_plan *plan;
	const struct pzc_building_intent *intent;
	struct pzc_box near;   /* the squares whose pieces can fall in the cell */
	struct pzc_mask cover; /* of the roof, over those squares and the next */
};

static void clear_ground(const struct painter *painter) {
	struct pzc_cell *cell = painter->cell;
	const struct pzc_mask *footprint = &painter->plan->footprint;
	const struct pzc_box lot =
	    pzc_box_overlap(pzc_box_grown(footprint->box, CLEARING), cell->painted);
	struct pzc_mask clearing = {lot, pzc_alloc(pzc_box_area(lot), 1)};
	pzc_mask_add(&clearing, footprint, CLEARING);
	PZC_EACH_SQUARE (at, lot) {
		const size_t slot = pzc_cell_slot(cell, at);
		const bool bare = cell->uses[slot] <= PZC_USE_CLEARED;
		if (pzc_plan_number_at(painter->plan, at, 0)) {
			cell->uses[slot] = PZC_USE_BUILDING;
			cell->ground[slot] = pzc_cell_land(cell, slot)->ground;
		} else if (bare && *pzc_mask_row(&clearing, at.x, at.y)) {
			cell->uses[slot] = PZC_USE_CLEARED;
			if (painter->intent->paving &&
			    pzc_plan_number_at(painter->plan, at, painter->plan->storeys - 1))
				cell->ground[slot] = painter->intent->paving;
		}
	}
	free(clearing.squares);
}

/* Only a wall's south or east face is ever seen, so the square that owns the edge picks the style.
 */
static pzc_style_id wall_style(const struct painter *painter, struct pzc_edge edge, int level) {
	edge = pzc_edge_owned(edge);
	const struct pzc_wall *own = pzc_plan_wall_at(painter->plan, edge, level);
	if (own && own->style)
		return own->style;
	const struct pzc_room *room = pzc_plan_room_at(painter->plan, edge.at, level);
	const bool outer = !pzc_plan_number_at(painter->plan, pzc_across(edge), level);
	return !room || (outer && painter->intent->wall_all_round) ? painter->intent->wall : room->wall;
}

static void add_wall(const struct painter *painter, struct pzc_edge edge, int level,
                     enum pzc_wall_form form) {
	pzc_cell_add_on_edge(
	    painter->cell, edge, level,
	    (struct pzc_piece){.style = wall_style(painter, edge, level),
	                       .trim = form == PZC_WALL_WINDOW ? painter->intent->trim : 0,
	                       .kind = PZC_PIECE_WALL,
	                       .part = (uint8_t)form});
}

static void paint_opening(const struct painter *painter, const struct pzc_opening *opening) {
	static const enum pzc_wall_form forms[] = {[PZC_OPENING_DOOR] = PZC_WALL_DOOR,
	                                           [PZC_OPENING_WINDOW] = PZC_WALL_WINDOW,
	                                           [PZC_OPENING_WIDE_DOOR] = PZC_WALL_GAP};
	add_wall(painter, opening->edge, opening->level, forms[opening->kind]);
	pzc_cell_add_on_edge(painter->cell, opening->edge, opening->level,
	                     (struct pzc_piece){.style = opening->style,
	                                        .kind = PZC_PIECE_FITTING,
	                                        .part = opening->part});
}

static void paint_walls(const struct painter *painter, struct pzc_square at, int level) {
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
			pzc_cell_add(painter->cell, at, level,
			             (struct pzc_piece){.style = wall_style(painter, ending[i], level),
			                                .kind = PZC_PIECE_POST});
}

/* Most squares lie in one room with those north and west of them, and so have no wall or post. */
static void paint_storey(const struct painter *painter, int level) {
	const struct pzc_plan *plan = painter->plan;
	for (struct pzc_square at = {0, painter->near.y0}; at.y < painter->near.y1; at.y++) {
		at.x = painter->near.x0 - 1;
		uint32_t own = pzc_plan_number_at(plan, at, level),
		         north = pzc_plan_number_at(plan, pzc_step(at, PZC_NORTH), level);
		for (at.x++; at.x < painter->near.x1; at.x++) {
			const uint32_t west = own, north_west = north;
			own = pzc_plan_number_at(plan, at, level);
			north = pzc_plan_number_at(plan, pzc_step(at, PZC_NORTH), level);
			if (own)
				pzc_cell_add(painter->cell, at, level,
				             (struct pzc_piece){.style = plan->rooms.items[own - 1].floor,
				                                .kind = PZC_PIECE_FLOOR});
			else if (level > 0 && pzc_plan_number_at(plan, at, level - 1))
				pzc_cell_add(painter->cell, at, level,
				             (struct pzc_piece){.style = painter->intent->flat_roof,
				                                .kind = PZC_PIECE_FLOOR});
			if (own != north || own != west || own != north_west)
				paint_walls(painter, at, level);
		}
	}
}

/* Rails the opening over a flight. This also gives each of its squares a tile, without which
 * the game would take a cellar's opening for missing ground. */
static void paint_railing(const struct painter *painter, const struct pzc_flight *flight) {
	const int top = flight->level + 1;
	PZC_EACH_SQUARE (at, flight->steps)
		PZC_EACH_SIDE (edge, at)
			if (edge.side != flight->rises && !pzc_box_holds(flight->steps, pzc_across(edge)) &&
			    !pzc_plan_has_wall(painter->plan, edge, top))
				pzc_cell_add_on_edge(
				    painter->cell, edge, top,
				    (struct pzc_piece){.style = painter->intent->railing, .kind = PZC_PIECE_FENCE});
}

static void paint_flight(const struct painter *painter, const struct pzc_flight *flight) {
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

static void paint_gable(const struct painter *painter, struct pzc_edge edge) {
	const struct pzc_plan *plan = painter->plan;
	const struct pzc_gable gable = pzc_roof_gable_at(&plan->roof, &painter->cover, edge);
	if (gable.form == PZC_GABLE_NONE)
		return;
	const int top = plan->storeys + gable.height / PZC_ROOF_STEPS;
	for (int level = plan->storeys; level < top; level++)
		add_wall(painter, edge, level, PZC_WALL_PLAIN);
	struct pzc_piece piece = {.style = painter->intent->wall,
	                          .kind = PZC_PIECE_GABLE,
	                          .part = (uint8_t)gable.form,
	                          .step = (uint8_t)(gable.height % PZC_ROOF_STEPS)};
	pzc_cell_add_on_edge(painter->cell, edge, top, piece);
	piece.style = painter->intent->roof;
	piece.kind = PZC_PIECE_GABLE_TRIM;
	pzc_cell_add_on_edge(painter->cell, edge, top, piece);
}

static void paint_roof(const struct painter *painter, struct pzc_square at) {
	const struct pzc_plan *plan = painter->plan;
	const struct pzc_roof_piece roof = pzc_roof_piece_at(&plan->roof, &painter->cover, at);
	const int level = plan->storeys + roof.height / PZC_ROOF_STEPS;
	struct pzc_piece piece = {.style = plan->roof.heights ? painter->intent->roof
	                                                      : painter->intent->flat_roof,
	                          .kind = PZC_PIECE_FLOOR};
	if (roof.form != PZC_ROOF_LEVEL)
		piece = (struct pzc_piece){.style = piece.style,
		                           .kind = PZC_PIECE_ROOF,
		                           .part = (uint8_t)roof.form,
		                           .step = (uint8_t)(roof.height % PZC_ROOF_STEPS)};
	pzc_cell_add(painter->cell, at, level, piece);
	/* A flat roof has just taken the ceiling's place. */
	pzc_cell_add(painter->cell, at, plan->storeys,
	             (struct pzc_piece){
	                 .style = piece.style, .kind = PZC_PIECE_FLOOR, .part = PZC_FLOOR_CEILING});
	for (struct pzc_edge edge = {at, 0}; edge.side < PZC_SIDES; edge.side++)
		if (!pzc_mask_has(&painter->cover, pzc_step(at, edge.side)))
			paint_gable(painter, edge);
}

/* Gives each tile a depth that keeps it after the one before. Nothing grows under any of them. */
static void paint_prefab(const struct painter *painter) {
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

void pzc_paint_building(struct pzc_cell *cell, const struct pzc_object *building) {
	const struct pzc_plan *plan = building->plan;
	if (!plan)
		return;
	struct painter painter = {.cell = cell,
	                          .plan = plan,
	                          .intent = &building->intent.building,
	                          .near = pzc_box_overlap(building->box, cell->painted)};
	if (pzc_boxes_meet(pzc_box_grown(building->box, CLEARING), cell->painted))
		clear_ground(&painter);
	if (pzc_box_empty(painter.near))
		return;
	if (plan->tiles.count) {
		paint_prefab(&painter);
		return;
	}
	/* Openings go first, so that the plain walls and floors find their places taken. */
	PZC_EACH (opening, &plan->openings)
		paint_opening(&painter, opening);
	PZC_EACH (flight, &plan->flights)
		paint_flight(&painter, flight);
	PZC_EACH (item, &plan->items)
		pzc_cell_add_item(cell, item);
	for (int level = plan->lowest; level < plan->storeys; level++)
		paint_storey(&painter, level);
	PZC_EACH (wall, &plan->walls) {
		paint_walls(&painter, wall->edge.at, wall->level);
		paint_walls(&painter, pzc_step(wall->edge.at, pzc_along(wall->edge.side)), wall->level);
	}
	struct pzc_arena arena = {0};
	painter.cover = pzc_roof_cover(&arena, plan, pzc_box_grown(painter.near, 1));
	PZC_EACH_SQUARE (at, painter.near)
		if (pzc_mask_has(&painter.cover, at))
			paint_roof(&painter, at);
	pzc_arena_free(&arena);
}
