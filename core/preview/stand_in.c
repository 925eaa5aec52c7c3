#include "preview/stand_in.h"

#include <math.h>

enum { MARK_WIDTH = 32, MARK_HEIGHT = 16, MARK_COLOUR = 0xFF00FF };
enum { OVERHANG = 16 }; /* pixels by which walls and trims stick out of a frame */

/* A small diamond in the middle of the floor. */
static struct pzc_artwork mark(void) {
	const struct pzc_box box = {0, 0, MARK_WIDTH, MARK_HEIGHT};
	const struct pzc_square corner = {-MARK_WIDTH / 2, (PZC_FLOOR_HEIGHT - MARK_HEIGHT) / 2};
	struct pzc_texel *texels = pzc_alloc(pzc_box_area(box), sizeof *texels);
	PZC_EACH_SQUARE (at, box)
		if (abs(2 * at.x + 1 - MARK_WIDTH) + 2 * abs(2 * at.y + 1 - MARK_HEIGHT) < MARK_WIDTH)
			texels[pzc_box_slot(box, at)] =
			    (struct pzc_texel){pzc_colour_of(MARK_COLOUR), UINT8_MAX};
	return (struct pzc_artwork){.zoom = 1, .box = pzc_box_moved(box, corner), .texels = texels};
}

/* A camera that has the square's north corner straight below the middle of its picture. */
static struct pzc_camera camera_for(const struct pzc_tile_shape *shape, struct pzc_box *box) {
	const bool tree = shape->model == pzc_model_tree;
	const double top = tree ? PZC_TALLEST_PLANT
	                        : fmin(PZC_TALLEST_PLANT, fmax(PZC_STOREY_METRES, shape->style.height));
	const int across = (tree ? 5 : 1) * PZC_FRAME_WIDTH / 2;
	*box = pzc_box_grown(
	    (struct pzc_box){-across, -(int)ceil(top) * PZC_METRE_PIXELS, across, PZC_FLOOR_HEIGHT},
	    OVERHANG);
	return (struct pzc_camera){.target.z = -(box->y0 + box->y1) / 2.0 / PZC_METRE_PIXELS,
	                           .scale = PZC_METRE_PIXELS,
	                           .width = pzc_box_width(*box),
	                           .height = pzc_box_height(*box),
	                           .top = top};
}

/* Models ask about their surroundings, so the piece gets an empty cell of one square. */
static void draw_alone(struct pzc_scene *scene, struct pzc_tile_shape shape) {
	const struct pzc_world world = {.styles = {&shape.style, 1, 1}};
	struct pzc_cell *cell = pzc_alloc(1, sizeof *cell);
	const struct pzc_spot spot = {.scene = scene, .cell = cell};
	cell->world = &world;
	cell->squares = pzc_box_of(spot.at);
	cell->painted = pzc_box_grown(cell->squares, PZC_RIM);
	if (strcmp(shape.style.class, "furniture") == 0 && shape.style.height < PZC_STOREY_METRES)
		cell->uses[pzc_cell_slot(cell, spot.at)] = PZC_USE_BUILDING;
	shape.model(&spot, &shape.piece);
	if (shape.corner) {
		shape.piece.side = PZC_WEST;
		shape.model(&spot, &shape.piece);
	}
	free(cell);
}

struct pzc_artwork pzc_stand_in(struct pzc_tile_shape shape) {
	if (!shape.known)
		return mark();
	struct pzc_artwork artwork = {.zoom = 1};
	if (shape.model) {
		struct pzc_scene scene = pzc_scene_new(camera_for(&shape, &artwork.box));
		draw_alone(&scene, shape);
		artwork.texels = pzc_scene_cut_out(&scene);
	}
	return artwork;
}
