/* The land that belongs to a house. A plot depends only on what is mapped near the house, and on a
 * line agreed with each neighbour, so plots never overlap, neighbours have one boundary, and a new
 * house changes only the plots beside it. */
#pragma once

#include "layout/fit.h"

struct pzc_plot {
	struct pzc_box box;
	struct pzc_mask free; /* its squares that nothing stands on */
	int buildings;        /* on it, besides the house */
	bool fenced;          /* a mapped fence already goes round much of it */
};

/* A rectangle round the house, within the limits of its yard. False if it has no land of its own.
 * A house keeps the box that it was `given` before, unless that is empty. The mask is in `arena`.
 */
bool pzc_plot_of_house(struct pzc_plot *plot, struct pzc_fitter *fitter,
                       const struct pzc_object *house, struct pzc_box given,
                       struct pzc_arena *arena);

/* The inside of a mapped parcel. False if that is too large for a yard, or holds another home. */
bool pzc_plot_of_parcel(struct pzc_plot *plot, struct pzc_fitter *fitter,
                        const struct pzc_object *house, const struct pzc_shape *parcel,
                        struct pzc_arena *arena);

/* The free box of a size that is nearest to a square, with `margin` free round it; or an empty one.
 */
struct pzc_box pzc_plot_find(const struct pzc_plot *plot, struct pzc_square size,
                             struct pzc_square near, int margin);
