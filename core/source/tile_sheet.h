/* A picture of a mapper's own tiles: a grid of frames, numbered from 0 in reading order. */
#pragma once

#include "base/png.h"
#include "geo/grid.h"

/* In pixels, as in the game's artwork at its larger size. */
enum { PZC_FRAME_WIDTH = 128, PZC_FRAME_HEIGHT = 256 };

/* The game allows a mod's sheet no more. It also bounds the memory that a picture can claim. */
enum { PZC_MOST_FRAMES = 512 };

enum { PZC_NO_COLOUR = -1 };

struct pzc_tile_sheet {
	int columns, rows;
	struct pzc_box box;
	struct pzc_texel *texels; /* row by row over `box`; a transparent one is all zeroes */
};

/* Reads any kind of PNG. Pixels of the colour `transparent`, as 0xRRGGBB, become so. Free the
 * texels whether or not this succeeds. */
bool pzc_tile_sheet_read(struct pzc_tile_sheet *sheet, const char *path, int transparent,
                         struct pzc_error *error);

struct pzc_box pzc_tile_sheet_frame(const struct pzc_tile_sheet *sheet, int index);

struct pzc_drawing {
	struct pzc_box box;       /* on the sheet, round all that shows; empty if nothing does */
	struct pzc_colour colour; /* the mean of what shows */
	bool fills_frame;         /* none of the frame is transparent */
};

struct pzc_drawing pzc_tile_sheet_measure(const struct pzc_tile_sheet *sheet, int index);
