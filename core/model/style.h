/* A style is a name for how something looks: the ground "gravel", the wall "logs". Everything
 * before the export carries only a style's number; a target's palette says which tiles it means. */
#pragma once

#include "base/png.h"

typedef uint16_t pzc_style_id; /* 0 is no style */

struct pzc_style {
	const char *class, *name;
	struct pzc_colour colour; /* for pictures */
	double height;            /* in metres, for pictures; 0 if its class has none */
	const char *solids; /* its shape in pictures, for preview/solids.c; NULL or empty if none */
};

/* Indexed by pzc_style_id, so the first is blank. */
struct pzc_styles {
	struct pzc_style *items;
	size_t count, capacity;
};

/* What one target's palette says about one style: named lists of tiles, and named numbers. */
struct pzc_palette_part {
	const char *name;
	const char **items;
	size_t count;
	int number;
};

struct pzc_palette_entry {
	struct pzc_palette_part *items;
	size_t count;
};
