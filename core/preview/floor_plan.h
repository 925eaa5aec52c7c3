/* One floor of a building as an architect would draw it, with north at the top. */
#pragma once

#include "model/plan.h"
#include "preview/canvas.h"

enum { PZC_PLAN_PAPER = 0xFAF8F2, PZC_PLAN_INK = 0x26242A };

struct pzc_floor_plan {
	struct pzc_canvas *canvas;
	const struct pzc_styles *styles;
	const struct pzc_plan *plan;
	int level;
	struct pzc_point origin; /* the pixel at the north-west corner of the footprint's box */
	double scale;            /* pixels along a square */
};

void pzc_floor_plan_draw(const struct pzc_floor_plan *floor);
