#include "raster/buildings/painter.h"

#include "building/roof_design.h"

/* One roof: the building's own, or its tower's. */
struct roofing {
	const struct pzc_painter *painter;
	struct pzc_roof roof;
	struct pzc_mask cover; /* over the painter's squares and the next */
	int base;
};

static void add_wall(const struct pzc_painter *painter, struct pzc_edge edge, int level,
                     enum pzc_wall_form form) {
	pzc_cell_add_on_edge(painter->cell, edge, level,
	                     (struct pzc_piece){.style = painter->intent->wall,
	                                        .kind = PZC_PIECE_WALL,
	                                        .part = (uint8_t)form});
}

static void add_gable(const struct roofing *roofing, struct pzc_edge edge, struct pzc_gable gable) {
	const struct pzc_painter *painter = roofing->painter;
	const int top = roofing->base + gable.height / PZC_ROOF_STEPS;
	struct pzc_piece piece = {.style = painter->intent->wall,
	                          .kind = PZC_PIECE_GABLE,
	                          .part = (uint8_t)gable.form,
	                          .step = (uint8_t)(gable.height % PZC_ROOF_STEPS)};
	pzc_cell_add_on_edge(painter->cell, edge, top, piece);
	piece.style = painter->intent->roof;
	piece.kind = PZC_PIECE_GABLE_TRIM;
	pzc_cell_add_on_edge(painter->cell, edge, top, piece);
}

static void paint_gable(const struct roofing *roofing, struct pzc_edge edge) {
	const struct pzc_gable gable = pzc_roof_gable_at(&roofing->roof, &roofing->cover, edge);
	if (gable.form == PZC_GABLE_NONE)
		return;
	for (int level = 0; level < gable.height / PZC_ROOF_STEPS; level++)
		add_wall(roofing->painter, edge, roofing->base + level, PZC_WALL_PLAIN);
	add_gable(roofing, edge, gable);
}

/* The game has no piece that ends the ridge of an odd span in a hip, so a small gable closes it. */
static void close_ridge(const struct roofing *roofing, struct pzc_edge edge,
                        struct pzc_roof_piece own) {
	if (edge.side < PZC_SOUTH || own.form != (edge.side == PZC_SOUTH ? PZC_RIDGE_Y : PZC_RIDGE_X) ||
	    pzc_roof_piece_at(&roofing->roof, &roofing->cover, pzc_across(edge)).height >= own.height)
		return;
	pzc_cell_add_on_edge(roofing->painter->cell, edge, roofing->base + own.height / PZC_ROOF_STEPS,
	                     (struct pzc_piece){.style = roofing->painter->intent->roof,
	                                        .kind = PZC_PIECE_GABLE,
	                                        .part = PZC_GABLE_PEAK,
	                                        .step = (uint8_t)(own.height % PZC_ROOF_STEPS)});
}

static void paint_square(const struct roofing *roofing, struct pzc_square at) {
	const struct pzc_painter *painter = roofing->painter;
	const struct pzc_roof_piece roof = pzc_roof_piece_at(&roofing->roof, &roofing->cover, at);
	struct pzc_piece piece = {.style = roofing->roof.heights
	                                       ? painter->intent->roof
	                                       : pzc_unless_burnt(painter, painter->intent->flat_roof),
	                          .kind = PZC_PIECE_FLOOR};
	if (roof.form != PZC_ROOF_LEVEL)
		piece = (struct pzc_piece){.style = piece.style,
		                           .kind = PZC_PIECE_ROOF,
		                           .part = (uint8_t)roof.form,
		                           .step = (uint8_t)(roof.height % PZC_ROOF_STEPS)};
	pzc_cell_add(painter->cell, at, roofing->base + roof.height / PZC_ROOF_STEPS, piece);
	/* A flat roof has just taken the ceiling's place. */
	pzc_cell_add(painter->cell, at, roofing->base,
	             (struct pzc_piece){
	                 .style = piece.style, .kind = PZC_PIECE_FLOOR, .part = PZC_FLOOR_CEILING});
	PZC_EACH_SIDE (edge, at)
		if (!pzc_mask_has(&roofing->cover, pzc_across(edge)))
			paint_gable(roofing, edge);
		else
			close_ridge(roofing, edge, roof);
}

/* A shell with no rooms. Its top level has an opening in each side, for the bells. */
static void paint_tower_walls(const struct pzc_painter *painter, struct pzc_box tower, int top) {
	const struct pzc_square middle = pzc_box_middle(tower);
	for (int level = painter->eaves; level < top; level++) {
		PZC_EACH_SQUARE (at, tower)
			PZC_EACH_SIDE (edge, at)
				if (!pzc_box_holds(tower, pzc_across(edge)))
					add_wall(painter, edge, level,
					         level == top - 1 && (at.x == middle.x || at.y == middle.y)
					             ? PZC_WALL_WINDOW
					             : PZC_WALL_PLAIN);
		pzc_cell_add(painter->cell, (struct pzc_square){tower.x1, tower.y1}, level,
		             (struct pzc_piece){.style = painter->intent->wall, .kind = PZC_PIECE_POST});
	}
}

static void paint_tower(const struct pzc_painter *painter, struct pzc_box tower,
                        struct pzc_arena *arena) {
	struct roofing roofing = {
	    painter, .cover = pzc_mask_new(arena, tower),
	    .base = pzc_min(painter->eaves + pzc_min(painter->intent->tower, PZC_LEVELS),
	                    PZC_HIGHEST_LEVEL)};
	pzc_mask_fill(&roofing.cover, tower, true);
	roofing.roof = pzc_roof_design(arena, &roofing.cover, PZC_ROOF_HIPPED);
	paint_tower_walls(painter, tower, roofing.base);
	PZC_EACH_SQUARE (at, tower) {
		paint_square(&roofing, at);
		pzc_cell_add(
		    painter->cell, at, painter->eaves,
		    (struct pzc_piece){.style = painter->intent->flat_roof, .kind = PZC_PIECE_FLOOR});
	}
}

void pzc_paint_roof(const struct pzc_painter *painter) {
	struct pzc_arena arena = {0};
	struct roofing roofing = {
	    painter, painter->plan->roof,
	    pzc_roof_cover(&arena, painter->plan, pzc_box_grown(painter->near, 2)), painter->eaves};
	if (painter->burnt)
		roofing.roof.heights = NULL;
	const struct pzc_box tower =
	    painter->intent->tower ? pzc_tower_of(painter->plan) : (struct pzc_box){0};
	if (!pzc_box_empty(tower))
		paint_tower(painter, tower, &arena);
	PZC_EACH_SQUARE (at, painter->near)
		if (pzc_mask_has(&roofing.cover, at) && !pzc_box_holds(tower, at))
			paint_square(&roofing, at);
	pzc_arena_free(&arena);
}
