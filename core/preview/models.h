/* What a cell's ground, plants and pieces look like as solids. */
#pragma once

#include "geo/strip.h"
#include "preview/scene.h"
#include "raster/cell.h"

enum { PZC_TALLEST_PLANT = 9 }; /* metres */

/* One square of one level. */
struct pzc_spot {
	struct pzc_scene *scene;
	const struct pzc_cell *cell;
	struct pzc_square at;
	int level;
	bool cut_away; /* walls that would hide the rooms are drawn low */
};

typedef void pzc_model(const struct pzc_spot *spot, const struct pzc_piece *piece);

pzc_model pzc_model_tile;
pzc_model pzc_model_floor, pzc_model_wall, pzc_model_post, pzc_model_fitting, pzc_model_door,
    pzc_model_window, pzc_model_gable, pzc_model_gable_trim, pzc_model_roof;
pzc_model pzc_model_rug, pzc_model_standing, pzc_model_on_top, pzc_model_hung, pzc_model_curtain,
    pzc_model_stairs, pzc_model_trim, pzc_model_wear;
pzc_model pzc_model_wedge, pzc_model_kerb, pzc_model_marking, pzc_model_track, pzc_model_ramp;
pzc_model pzc_model_fence, pzc_model_fence_post, pzc_model_gate;
pzc_model pzc_model_tree, pzc_model_tuft;

/* solids.c: draws an item by its style's own model. False if it has none. */
bool pzc_model_solids(const struct pzc_spot *spot, const struct pzc_piece *piece);

void pzc_model_ground(const struct pzc_spot *spot);
void pzc_model_plant(const struct pzc_spot *spot);

/* How high the wall on a side of the spot is drawn. */
double pzc_spot_wall_height(const struct pzc_spot *spot, enum pzc_side side);

static inline struct pzc_paint pzc_spot_paint(const struct pzc_spot *spot, pzc_style_id style,
                                              int percent) {
	const struct pzc_colour colour = spot->cell->world->styles.items[style].colour;
	return (struct pzc_paint){.colour = pzc_colour_lit(colour, percent)};
}

static inline double pzc_spot_height(const struct pzc_spot *spot, pzc_style_id style,
                                     double usual) {
	const double height = spot->cell->world->styles.items[style].height;
	return height > 0 ? height : usual;
}

static inline bool pzc_spot_outdoors(const struct pzc_spot *spot, struct pzc_square at) {
	return spot->cell->uses[pzc_cell_slot(spot->cell, at)] != PZC_USE_BUILDING;
}

/* The spot's first piece of a kind, with its back or its edge on `side` unless that is PZC_SIDES.
 */
static inline const struct pzc_piece *pzc_spot_find(const struct pzc_spot *spot,
                                                    enum pzc_piece_kind kind, enum pzc_side side) {
	const struct pzc_piece *piece = pzc_cell_first(spot->cell, spot->at, spot->level);
	while (piece && (piece->kind != kind || (side != PZC_SIDES && piece->side != side)))
		piece = pzc_cell_next(spot->cell, piece);
	return piece;
}

/* From here on, heights are above the spot's own floor. */
static inline struct pzc_vertex pzc_spot_vertex(const struct pzc_spot *spot, enum pzc_side side,
                                                double along, double inward, double height) {
	const struct pzc_point point = pzc_side_point(pzc_box_of(spot->at), side, along, inward);
	return (struct pzc_vertex){point.x, point.y, spot->level * PZC_STOREY_METRES + height};
}

/* A block by a side of the spot; with no thickness, only its top. */
static inline void pzc_spot_block(const struct pzc_spot *spot, enum pzc_side side,
                                  struct pzc_strip strip, double bottom, double top,
                                  struct pzc_paint paint) {
	const struct pzc_extent extent = pzc_side_strip(pzc_box_of(spot->at), side, strip);
	const double base = spot->level * PZC_STOREY_METRES;
	if (bottom < top)
		pzc_scene_block(spot->scene, extent, base + bottom, base + top, paint);
	else if (bottom == top)
		pzc_scene_flat(spot->scene, extent, base + top, paint);
}

/* A square post, centred `along` the north side and `inward` from it. */
static inline struct pzc_strip pzc_post_strip(double along, double inward, double half_width) {
	return (struct pzc_strip){along - half_width, along + half_width, inward - half_width,
	                          inward + half_width};
}
