/* What the steps that turn a building's plan into pieces share. */
#pragma once

#include "raster/steps.h"

struct pzc_painter {
	struct pzc_cell *cell;
	const struct pzc_plan *plan;
	const struct pzc_building_intent *intent;
	struct pzc_box near; /* the squares whose pieces can fall in the cell */
	int eaves;           /* the level on which the roof starts */
	int lift;            /* how far above their own level the walls in hand are repeated */
	uint64_t seed;
	double decay;
	pzc_style_id burnt; /* the style of all its walls and floors, or 0 */
};

/* roofs.c: with its gables and its tower. */
void pzc_paint_roof(const struct pzc_painter *painter);

/* trim.c: what lies over the face of a wall that has just been added. */
void pzc_trim_wall(const struct pzc_painter *painter, struct pzc_edge owned, int level,
                   enum pzc_wall_form form);

/* wear.c */
pzc_style_id pzc_burnt_style(const struct pzc_painter *painter);
void pzc_wear_wall(const struct pzc_painter *painter, struct pzc_edge owned, int level,
                   enum pzc_wall_form form);
void pzc_wear_floors(const struct pzc_painter *painter);

/* Adds any boards or shards. True if the window is smashed. */
bool pzc_wear_window(const struct pzc_painter *painter, const struct pzc_opening *window);

static inline pzc_style_id pzc_unless_burnt(const struct pzc_painter *painter, pzc_style_id style) {
	return painter->burnt ? painter->burnt : style;
}

static inline bool pzc_is_shopfront(const struct pzc_painter *painter, struct pzc_edge edge,
                                    int level) {
	const struct pzc_wall *own = pzc_plan_wall_at(painter->plan, edge, level);
	return own && pzc_palette_number(painter->cell->world, own->style, "glazed");
}

/* Whether the face of a wall that the camera sees is outdoors, and not in a neighbour's rooms. */
static inline bool pzc_faces_outdoors(const struct pzc_painter *painter, struct pzc_edge owned,
                                      int level) {
	return level >= 0 && !pzc_plan_number_at(painter->plan, owned.at, level) &&
	       painter->cell->uses[pzc_cell_slot(painter->cell, owned.at)] != PZC_USE_BUILDING;
}
