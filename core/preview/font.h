/* Lettering for drawings: capitals, digits and a little punctuation, five dots by seven. */
#pragma once

#include "preview/canvas.h"

enum { PZC_LETTER_WIDTH = 6, PZC_LETTER_HEIGHT = 9 }; /* in dots, with the space around */

struct pzc_text {
	const char *letters; /* an underscore shows as a space, and an unknown letter as "?" */
	int count;
	int dot;     /* pixels along a dot's side */
	bool turned; /* it reads upwards */
};

/* The pixels that the text takes when it is centred on a point. */
struct pzc_extent pzc_text_extent(struct pzc_text text, struct pzc_point centre);
void pzc_text_draw(struct pzc_canvas *canvas, struct pzc_text text, struct pzc_point centre,
                   struct pzc_colour colour);
