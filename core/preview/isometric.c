#include "preview/isometric.h"

#include "preview/models.h"

#include <math.h>

/* In pixels. */
enum { PATCH_WIDTH = 1600, PATCH_HEIGHT = 1000 };
enum { MOST_WIDTH = 1800, MOST_HEIGHT = 1400, LARGEST_SCALE = 44, MARGIN = 16 };

enum { APRON = 2 }; /* squares of ground round a lone building */

struct view {
	struct pzc_scene scene;
	struct pzc_box squares;
	const struct pzc_mask *only; /* the footprint of a lone building, or NULL */
	int storey;
};

static pzc_model *const models[] = {
    [PZC_PIECE_FLOOR] = pzc_model_floor,     [PZC_PIECE_KERB] = pzc_model_kerb,
    [PZC_PIECE_MARKING] = pzc_model_marking, [PZC_PIECE_RUG] = pzc_model_rug,
    [PZC_PIECE_WALL] = pzc_model_wall,       [PZC_PIECE_POST] = pzc_model_post,
    [PZC_PIECE_FENCE] = pzc_model_fence,     [PZC_PIECE_FENCE_POST] = pzc_model_fence_post,
    [PZC_PIECE_GABLE] = pzc_model_gable,     [PZC_PIECE_GABLE_TRIM] = pzc_model_gable_trim,
    [PZC_PIECE_HUNG] = pzc_model_hung,       [PZC_PIECE_FITTING] = pzc_model_fitting,
    [PZC_PIECE_GATE] = pzc_model_gate,       [PZC_PIECE_CURTAIN] = pzc_model_curtain,
    [PZC_PIECE_STAIRS] = pzc_model_stairs,   [PZC_PIECE_STANDING] = pzc_model_standing,
    [PZC_PIECE_ON_TOP] = pzc_model_on_top,   [PZC_PIECE_HUNG_NEAR] = pzc_model_hung,
    [PZC_PIECE_ROOF] = pzc_model_roof,
};

/* A building's south and east walls stand on squares outside it. */
static bool belongs(const struct pzc_mask *footprint, struct pzc_square at,
                    const struct pzc_piece *piece) {
	switch (piece->kind) {
	case PZC_PIECE_POST:
		return pzc_mask_meets(footprint, pzc_block_at((struct pzc_square){at.x - 1, at.y - 1}));
	case PZC_PIECE_WALL:
	case PZC_PIECE_FITTING:
	case PZC_PIECE_GABLE:
	case PZC_PIECE_GABLE_TRIM:
		return pzc_mask_has(footprint, at) || pzc_mask_has(footprint, pzc_step(at, piece->side));
	default:
		return pzc_mask_has(footprint, at);
	}
}

static void draw_square(struct view *view, const struct pzc_cell *cell, struct pzc_square at) {
	struct pzc_spot spot = {.scene = &view->scene, .cell = cell, .at = at};
	if (view->storey >= 0)
		pzc_model_ground(&spot);
	if (view->storey >= 0 && !view->only)
		pzc_model_plant(&spot);
	const int highest = pzc_min(cell->highest, view->storey);
	for (spot.level = pzc_min(0, view->storey); spot.level <= highest; spot.level++) {
		spot.cut_away = spot.level == view->storey;
		for (const struct pzc_piece *piece = pzc_cell_first(cell, at, spot.level); piece;
		     piece = pzc_cell_next(cell, piece))
			if (!view->only || belongs(view->only, at, piece))
				models[piece->kind](&spot, piece);
	}
}

static bool draw_cell(void *context, const struct pzc_cell *cell, int worker,
                      struct pzc_error *error) {
	(void)worker, (void)error;
	struct view *view = context;
	const struct pzc_box squares = pzc_box_overlap(view->squares, cell->squares);
	PZC_EACH_SQUARE (at, squares)
		if (pzc_scene_reaches(&view->scene, at))
			draw_square(view, cell, at);
	return true;
}

static struct pzc_picture draw(const struct pzc_world *world, struct view view) {
	struct pzc_error never;
	/* One worker, because all the cells are drawn on one canvas. */
	pzc_raster_within(world, view.squares, (struct pzc_workers){.jobs = 1}, draw_cell, &view,
	                  &never);
	return pzc_scene_finish(&view.scene);
}

/* In metres, after the cut. */
static double building_top(const struct pzc_plan *plan, int storey) {
	int steps = 0;
	for (size_t i = 0; plan->roof.heights && i < pzc_box_area(plan->roof.corners); i++)
		steps = pzc_max(steps, plan->roof.heights[i] + 1);
	return PZC_STOREY_METRES * fmin(storey + 1, plan->storeys + (double)steps / PZC_ROOF_STEPS);
}

struct pzc_picture pzc_isometric_building(const struct pzc_world *world,
                                          const struct pzc_object *building, int storey) {
	const struct pzc_plan *plan = building->plan;
	const struct pzc_box squares = pzc_box_grown(plan->footprint.box, APRON);
	const struct pzc_point centre = pzc_extent_centre(pzc_box_extent(squares));
	const double top = building_top(plan, storey), bottom = storey < 0 ? -PZC_STOREY_METRES : 0;
	/* The apron's far corner already gives the building some room above its foot. */
	const double above = fmax(0, top - APRON);
	const double across = pzc_box_width(squares) + pzc_box_height(squares),
	             down = across / 2 + above - bottom;
	const double scale = fmin(
	    LARGEST_SCALE, fmin((MOST_WIDTH - 2 * MARGIN) / across, (MOST_HEIGHT - 2 * MARGIN) / down));
	const struct pzc_camera camera = {{centre.x, centre.y, (above + bottom) / 2},
	                                  scale,
	                                  (int)(across * scale) + 2 * MARGIN,
	                                  (int)(down * scale) + 2 * MARGIN,
	                                  top};
	return draw(world, (struct view){pzc_scene_new(camera), squares, &plan->footprint, storey});
}

/* The squares in view, and those further out whose tops or shadows can be. */
static struct pzc_box squares_round(struct pzc_square centre, double scale, double top) {
	const double reach = (PATCH_WIDTH / 4.0 + PATCH_HEIGHT / 2.0) / scale + top + PZC_TALLEST_PLANT;
	return pzc_box_grown(pzc_box_of(centre), (int)reach);
}

struct pzc_picture pzc_isometric_patch(const struct pzc_world *world, struct pzc_square centre,
                                       int size, int storey) {
	const double scale = PATCH_WIDTH / (2.0 * size);
	double top = PZC_TALLEST_PLANT;
	PZC_EACH (object, &world->objects) {
		const double height = object->plan ? building_top(object->plan, storey) : 0;
		if (height > top && pzc_boxes_meet(object->box, squares_round(centre, scale, height)))
			top = height;
	}
	const struct pzc_camera camera = {
	    {centre.x + 0.5, centre.y + 0.5, 0}, scale, PATCH_WIDTH, PATCH_HEIGHT, top};
	return draw(world, (struct view){pzc_scene_new(camera), squares_round(centre, scale, top), NULL,
	                                 storey});
}
