/* A picture of a large plane of sprites. Each of its samples takes one pixel of the plane, and they
 * are averaged only at the end: sprites that were shrunk one by one would show seams. */
#pragma once

#include "preview/atlas.h"

struct pzc_sprite_canvas {
	struct pzc_picture samples;
	int *columns, *rows; /* where on the plane the samples are taken */
	int width;           /* of the finished picture */
};

/* `window` is the part of the plane that is to fill the picture. */
struct pzc_sprite_canvas pzc_sprite_canvas_new(struct pzc_box window, int width, int height,
                                               struct pzc_colour background);

/* Lays loaded artwork over what is there, with its square's north corner at `corner`. */
void pzc_sprite_canvas_lay(struct pzc_sprite_canvas *canvas, const struct pzc_artwork *artwork,
                           struct pzc_square corner);

/* Frees the canvas. The caller frees the picture's pixels. */
struct pzc_picture pzc_sprite_canvas_finish(struct pzc_sprite_canvas *canvas);
