/* Raw tiles. Nothing is known of one's shape but what it does, so it borrows another piece's model.
 */
#include "model/tile.h"
#include "preview/models.h"

static void model_edge(const struct pzc_spot *spot, struct pzc_piece piece, enum pzc_tile_edge edge,
                       bool is_wall) {
	if (edge == PZC_EDGE_LOW_FENCE || edge == PZC_EDGE_TALL_FENCE || edge == PZC_EDGE_GATE) {
		pzc_model_fence(spot, &piece);
		return;
	}
	const bool door = edge == PZC_EDGE_DOOR || edge == PZC_EDGE_DOORWAY;
	piece.part = edge == PZC_EDGE_WALL ? PZC_WALL_PLAIN : door ? PZC_WALL_DOOR : PZC_WALL_WINDOW;
	if (is_wall)
		pzc_model_wall(spot, &piece);
	if (edge == PZC_EDGE_DOOR)
		pzc_model_door(spot, &piece);
	else if (edge == PZC_EDGE_WINDOW)
		pzc_model_window(spot, &piece);
}

/* A wall above the ground with no room beside it is a gable, whose outline is unknown. */
static bool is_gable(const struct pzc_spot *spot, enum pzc_side side) {
	PZC_EACH (index, &spot->cell->objects) {
		const struct pzc_plan *plan = pzc_cell_object(spot->cell, *index)->plan;
		if (plan && (pzc_plan_number_at(plan, spot->at, spot->level) ||
		             pzc_plan_number_at(plan, pzc_step(spot->at, side), spot->level)))
			return false;
	}
	return spot->level > 0;
}

/* Only a prefab's tiles have a `step`. Its grime, trim and other small things are left out. */
void pzc_model_tile(const struct pzc_spot *spot, const struct pzc_piece *tile) {
	const struct pzc_world *world = spot->cell->world;
	const struct pzc_tile_facts facts = world->palette
	                                        ? pzc_tile_facts_of(&world->palette[tile->style])
	                                        : (struct pzc_tile_facts){0};
	struct pzc_piece plain = {.style = tile->style, .side = tile->side};
	switch (tile->part) {
	case PZC_PIECE_FLOOR:
		pzc_model_floor(spot, &plain);
		return;
	case PZC_PIECE_ROOF:
		pzc_spot_block(spot, PZC_NORTH, (struct pzc_strip){0, 1, 0, 1}, 0, 0.4,
		               pzc_spot_paint(spot, tile->style, 100));
		return;
	case PZC_PIECE_POST:
		pzc_model_post(spot, &plain);
		return;
	case PZC_PIECE_STAIRS:
		plain.part = facts.step;
		pzc_model_stairs(spot, &plain);
		return;
	case PZC_PIECE_STANDING:
		if (facts.solid || facts.tree || !tile->step)
			pzc_model_standing(spot, &plain);
		return;
	default:
		break;
	}
	if (!pzc_piece_kinds[tile->part].on_edge && !tile->step)
		(pzc_piece_is_flat(tile) ? pzc_model_rug : pzc_model_standing)(spot, &plain);
	for (plain.side = PZC_NORTH; plain.side <= PZC_WEST; plain.side++)
		if (facts.edges[plain.side] && facts.edges[plain.side] != PZC_EDGE_FRAME &&
		    !(tile->step && is_gable(spot, plain.side)))
			model_edge(spot, plain, facts.edges[plain.side], tile->part == PZC_PIECE_WALL);
}
