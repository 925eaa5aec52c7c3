#include "preview/framing.h"

#include "preview/models.h"

#include <math.h>

/* In pixels. */
enum { PATCH_WIDTH = 1600, PATCH_HEIGHT = 1000 };
enum { MOST_WIDTH = 1800, MOST_HEIGHT = 1400, LARGEST_SCALE = 44, MARGIN = 16 };

enum { APRON = 2 }; /* squares of ground round a lone building */

/* In metres, after the cut. */
static double building_top(const struct pzc_plan *plan, int storey) {
	int steps = 0;
	for (size_t i = 0; plan->roof.heights && i < pzc_box_area(plan->roof.corners); i++)
		steps = pzc_max(steps, plan->roof.heights[i] + 1);
	if (plan->tiles.count)
		steps =
		    PZC_ROOF_STEPS * (plan->tiles.items[plan->tiles.count - 1].level - plan->storeys) + 1;
	return PZC_STOREY_METRES * fmin(storey + 1, plan->storeys + (double)steps / PZC_ROOF_STEPS);
}

struct pzc_framing pzc_framing_of_building(const struct pzc_plan *plan, int storey) {
	const struct pzc_box squares = pzc_box_grown(plan->footprint.box, APRON);
	const struct pzc_point centre = pzc_extent_centre(pzc_box_extent(squares));
	const double top = building_top(plan, storey), bottom = storey < 0 ? -PZC_STOREY_METRES : 0;
	/* The apron's far corner already gives the building some room above its foot. */
	const double above = fmax(0, top - APRON);
	const double across = pzc_box_width(squares) + pzc_box_height(squares),
	             down = across / 2 + above - bottom;
	const double scale = fmin(
	    LARGEST_SCALE, fmin((MOST_WIDTH - 2 * MARGIN) / across, (MOST_HEIGHT - 2 * MARGIN) / down));
	const struct pzc_camera camera = {
	    {centre.x, centre.y, (above + bottom) / 2}, scale, (int)(across * scale) + 2 * MARGIN,
	    (int)(down * scale) + 2 * MARGIN,           top,   PZC_ISOMETRIC};
	return (struct pzc_framing){camera, squares, &plan->footprint, storey};
}

/* The squares in view, and those further out whose tops or shadows can be. */
static struct pzc_box squares_round(struct pzc_square centre, double scale, double top) {
	const double reach = (PATCH_WIDTH / 4.0 + PATCH_HEIGHT / 2.0) / scale + top + PZC_TALLEST_PLANT;
	return pzc_box_grown(pzc_box_of(centre), (int)reach);
}

/* In metres: the top of the tallest thing that can show round a square. */
static double top_round(const struct pzc_world *world, struct pzc_square centre, double scale,
                        int storey) {
	double top = PZC_TALLEST_PLANT;
	PZC_EACH (object, &world->objects) {
		const double height = object->plan ? building_top(object->plan, storey) : 0;
		if (height > top && pzc_boxes_meet(object->box, squares_round(centre, scale, height)))
			top = height;
	}
	return top;
}

struct pzc_framing pzc_framing_of_patch(const struct pzc_world *world, struct pzc_square centre,
                                        int size, int storey) {
	const double scale = PATCH_WIDTH / (2.0 * size);
	const double top =
	    world ? top_round(world, centre, scale, storey) : PZC_STOREY_METRES * PZC_UNCUT;
	const struct pzc_camera camera = {
	    {centre.x + 0.5, centre.y + 0.5, 0}, scale, PATCH_WIDTH, PATCH_HEIGHT, top, PZC_ISOMETRIC};
	return (struct pzc_framing){camera, squares_round(centre, scale, top), NULL, storey};
}
