/* The map from above, drawn from the very cells that are exported. */
#pragma once

#include "raster/cell.h"

struct pzc_overview {
	struct pzc_picture picture;
	struct pzc_box squares; /* what it shows */
	int scale;              /* squares along a pixel's side; a power of two */
};

/* One pixel a square, or coarser so that the whole map stays a few thousand pixels wide. */
int pzc_overview_scale(const struct pzc_world *world);
void pzc_overview_init(struct pzc_overview *overview, struct pzc_box cells, int scale);

/* Both must show the cell, at the same scale. */
void pzc_overview_copy_cell(struct pzc_overview *to, const struct pzc_overview *from,
                            struct pzc_square cell);

/* Different cells may be drawn from different threads at once. */
void pzc_overview_draw_cell(struct pzc_overview *overview, const struct pzc_cell *cell);

/* A square picture of these squares and what surrounds them. The caller frees its pixels. */
struct pzc_picture pzc_overview_thumbnail(const struct pzc_overview *overview, struct pzc_box focus,
                                          int size);

/* A copy, halved until no side is longer than `longest`. The caller frees its pixels. */
struct pzc_picture pzc_overview_reduced(const struct pzc_overview *overview, int longest);
