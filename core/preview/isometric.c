#include "preview/isometric.h"

#include "preview/models.h"
#include "raster/raster.h"

struct view {
	struct pzc_scene scene;
	const struct pzc_framing *framing;
};

static pzc_model *const models[PZC_PIECE_KINDS] = {
    [PZC_PIECE_FLOOR] = pzc_model_floor,      [PZC_PIECE_KERB] = pzc_model_kerb,
    [PZC_PIECE_MARKING] = pzc_model_marking,  [PZC_PIECE_RUG] = pzc_model_rug,
    [PZC_PIECE_WALL] = pzc_model_wall,        [PZC_PIECE_POST] = pzc_model_post,
    [PZC_PIECE_FENCE] = pzc_model_fence,      [PZC_PIECE_FENCE_POST] = pzc_model_fence_post,
    [PZC_PIECE_GABLE] = pzc_model_gable,      [PZC_PIECE_GABLE_TRIM] = pzc_model_gable_trim,
    [PZC_PIECE_HUNG] = pzc_model_hung,        [PZC_PIECE_FITTING] = pzc_model_fitting,
    [PZC_PIECE_GATE] = pzc_model_gate,        [PZC_PIECE_CURTAIN] = pzc_model_curtain,
    [PZC_PIECE_STAIRS] = pzc_model_stairs,    [PZC_PIECE_STANDING] = pzc_model_standing,
    [PZC_PIECE_ON_TOP] = pzc_model_on_top,    [PZC_PIECE_HUNG_NEAR] = pzc_model_hung,
    [PZC_PIECE_ROOF] = pzc_model_roof,        [PZC_PIECE_TILE] = pzc_model_tile,
    [PZC_PIECE_RAMP] = pzc_model_ramp,        [PZC_PIECE_WEDGE] = pzc_model_wedge,
    [PZC_PIECE_TRIM] = pzc_model_trim,        [PZC_PIECE_ON_ROOF] = pzc_model_standing,
    [PZC_PIECE_FLOOR_WEAR] = pzc_model_wear,  [PZC_PIECE_WALL_WEAR] = pzc_model_wear,
    [PZC_PIECE_WINDOW_WEAR] = pzc_model_wear,
};

/* A building's south and east walls stand on squares outside it. */
static bool belongs(const struct pzc_mask *footprint, struct pzc_square at,
                    const struct pzc_piece *piece) {
	switch (piece->kind) {
	case PZC_PIECE_TILE:
	case PZC_PIECE_POST:
		return pzc_mask_meets(footprint, pzc_block_at((struct pzc_square){at.x - 1, at.y - 1}));
	case PZC_PIECE_WALL:
	case PZC_PIECE_FITTING:
	case PZC_PIECE_TRIM:
	case PZC_PIECE_WALL_WEAR:
	case PZC_PIECE_WINDOW_WEAR:
	case PZC_PIECE_GABLE:
	case PZC_PIECE_GABLE_TRIM:
		return pzc_mask_has(footprint, at) || pzc_mask_has(footprint, pzc_step(at, piece->side));
	default:
		return pzc_mask_has(footprint, at);
	}
}

static void draw_square(struct view *view, const struct pzc_cell *cell, struct pzc_square at) {
	const struct pzc_framing *framing = view->framing;
	struct pzc_spot spot = {.scene = &view->scene, .cell = cell, .at = at};
	if (framing->storey >= 0)
		pzc_model_ground(&spot);
	if (framing->storey >= 0 && !framing->only)
		pzc_model_plant(&spot);
	const int highest = pzc_min(cell->highest, framing->storey);
	for (spot.level = pzc_min(0, framing->storey); spot.level <= highest; spot.level++) {
		spot.cut_away = spot.level == framing->storey;
		for (const struct pzc_piece *piece = pzc_cell_first(cell, at, spot.level); piece;
		     piece = pzc_cell_next(cell, piece))
			if (!framing->only || belongs(framing->only, at, piece))
				models[piece->kind](&spot, piece);
	}
}

static bool draw_cell(void *context, const struct pzc_cell *cell, int worker,
                      struct pzc_error *error) {
	(void)worker, (void)error;
	struct view *view = context;
	const struct pzc_box squares = pzc_box_overlap(view->framing->squares, cell->squares);
	PZC_EACH_SQUARE (at, squares)
		if (pzc_scene_reaches(&view->scene, at))
			draw_square(view, cell, at);
	return true;
}

struct pzc_picture pzc_isometric_view(const struct pzc_world *world,
                                      const struct pzc_framing *framing) {
	struct view view = {pzc_scene_new(framing->camera), framing};
	struct pzc_error never;
	/* One worker, because all the cells are drawn on one canvas. */
	pzc_raster_within(world, framing->squares, (struct pzc_workers){.jobs = 1}, draw_cell, &view,
	                  &never);
	return pzc_scene_finish(&view.scene);
}

struct pzc_picture pzc_view_of_cells(struct pzc_cell_list cells,
                                     const struct pzc_framing *framing) {
	struct view view = {pzc_scene_new(framing->camera), framing};
	PZC_EACH (cell, &cells)
		draw_cell(&view, *cell, 0, NULL);
	return pzc_scene_finish(&view.scene);
}

uint64_t pzc_digest_of_view(struct pzc_cell_list cells, const struct pzc_framing *framing) {
	struct view view = {pzc_scene_rehearsal(framing->camera), framing};
	PZC_EACH (cell, &cells)
		draw_cell(&view, *cell, 0, NULL);
	return view.scene.digest;
}
