/* A surface to draw polygons on. It keeps several samples for each pixel, which smooths edges.
 * Positions are in pixels from the top left. */
#pragma once

#include "base/png.h"
#include "geo/shape.h"

enum { PZC_SAMPLES = 2 }; /* along a pixel's side */

struct pzc_paint {
	struct pzc_colour colour;
	uint8_t sun : 7;  /* percent of light that direct sunshine would add */
	bool coursed : 1; /* laid in level rows, like bricks or shingles */
};

/* Either layer may be NULL. With `heights`, the highest paint shows; without, the latest. */
struct pzc_canvas {
	struct pzc_box samples;
	struct pzc_paint *paints;
	float *heights;
};

struct pzc_vertex {
	double x, y, z;
};

/* A canvas with neither layer. */
struct pzc_canvas pzc_canvas_new(int width, int height);
void pzc_canvas_add_paints(struct pzc_canvas *canvas, struct pzc_colour background);
void pzc_canvas_add_heights(struct pzc_canvas *canvas, float lowest);
void pzc_canvas_free(struct pzc_canvas *canvas);

/* The polygon must be flat and convex. Two that share an edge leave no gap. */
void pzc_canvas_polygon(struct pzc_canvas *canvas, const struct pzc_vertex *corners, int count,
                        struct pzc_paint paint);
void pzc_canvas_rectangle(struct pzc_canvas *canvas, struct pzc_extent extent,
                          struct pzc_colour colour);
void pzc_canvas_line(struct pzc_canvas *canvas, struct pzc_point from, struct pzc_point to,
                     double width, struct pzc_colour colour);

/* The caller frees the picture's pixels. */
struct pzc_picture pzc_canvas_picture(const struct pzc_canvas *canvas);
