/* Skirting indoors; and outdoors plinths, cornices, corner boards and shutters. */
#include "raster/buildings/painter.h"

/* Which of a trim's tiles is meant. */
enum { PLAIN = 0, IN_DOORWAY = 1, AT_START = 0, AT_END = 1 };

static void add_trim(const struct pzc_painter *painter, struct pzc_edge edge, int level,
                     pzc_style_id style, int part) {
	pzc_cell_add_on_edge(
	    painter->cell, edge, level + painter->lift,
	    (struct pzc_piece){.style = style, .kind = PZC_PIECE_TRIM, .part = (uint8_t)part});
}

static struct pzc_edge along_wall(struct pzc_edge edge, int steps) {
	return (struct pzc_edge){pzc_steps(edge.at, pzc_along(edge.side), steps), edge.side};
}

static bool has_window(const struct pzc_painter *painter, struct pzc_edge owned, int level) {
	const struct pzc_edge inside = pzc_edge_flipped(owned);
	PZC_EACH (opening, &painter->plan->openings)
		if (opening->level == level && pzc_same_square(opening->edge.at, inside.at) &&
		    opening->edge.side == inside.side)
			return opening->kind == PZC_OPENING_WINDOW;
	return false;
}

/* A shutter straddles the join of its window and the next wall, and each has a half of it. */
static void add_shutters(const struct pzc_painter *painter, struct pzc_edge edge, int level,
                         enum pzc_wall_form form) {
	for (int end = AT_START; end <= AT_END && form != PZC_WALL_DOOR; end++)
		if (form == PZC_WALL_WINDOW || has_window(painter, along_wall(edge, end ? 1 : -1), level))
			add_trim(painter, edge, level, painter->intent->shutters, end);
}

static void trim_outside(const struct pzc_painter *painter, struct pzc_edge edge, int level,
                         enum pzc_wall_form form) {
	const struct pzc_building_intent *intent = painter->intent;
	if (level + painter->lift == 0)
		add_trim(painter, edge, level, intent->plinth, form == PZC_WALL_DOOR ? IN_DOORWAY : PLAIN);
	if (level + painter->lift == painter->eaves - 1)
		add_trim(painter, edge, level, intent->cornice, PLAIN);
	for (int end = AT_START; end <= AT_END; end++)
		if (!pzc_plan_number_at(painter->plan, pzc_across(along_wall(edge, end ? 1 : -1)), level))
			add_trim(painter, edge, level, intent->corners, end);
	if (intent->shutters)
		add_shutters(painter, edge, level, form);
}

void pzc_trim_wall(const struct pzc_painter *painter, struct pzc_edge owned, int level,
                   enum pzc_wall_form form) {
	if (painter->burnt || form == PZC_WALL_GAP ||
	    (!painter->lift && pzc_is_shopfront(painter, owned, level)))
		return;
	if (pzc_faces_outdoors(painter, owned, level))
		trim_outside(painter, owned, level, form);
	else if (!painter->lift && level >= 0 && pzc_plan_number_at(painter->plan, owned.at, level))
		add_trim(painter, owned, level, painter->intent->skirting,
		         form == PZC_WALL_DOOR ? IN_DOORWAY : PLAIN);
}
