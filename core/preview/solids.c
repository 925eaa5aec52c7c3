/* Draws a style's own model, which lua/pzc/catalogue/models.lua spells out. Each square of an item
 * draws its share, so that a cell or a sprite needs nothing of its neighbours. */
#include "preview/models.h"

#include <stdlib.h>

enum { DRUM_SIDES = 8, MOST_SQUARES = 16, MOST_HUNDREDTHS = 3000 };

struct solid {
	char form;
	struct pzc_strip strip; /* from this square's corner */
	double bottom, top;     /* of a slope: at its back and at its front */
	struct pzc_paint paint;
};

/* The text may come from a damaged world file. */
static int read_number(const char **text, int least, int most) {
	char *end;
	const long number = strtol(*text, &end, 10);
	*text = end;
	return number < least ? least : number > most ? most : (int)number;
}

static double read_length(const char **text) {
	return read_number(text, -MOST_HUNDREDTHS, MOST_HUNDREDTHS) / 100.0;
}

static bool read_solid(const char **text, int along, int out, struct solid *solid) {
	if (**text != ' ' || !(*text)[1])
		return false;
	solid->form = (*text)[1];
	*text += 2;
	solid->strip.start = read_length(text) - along;
	solid->strip.end = read_length(text) - along;
	solid->strip.outer = read_length(text) - out;
	solid->strip.inner = read_length(text) - out;
	solid->bottom = read_length(text);
	solid->top = read_length(text);
	solid->paint = (struct pzc_paint){.colour = pzc_colour_of(read_number(text, 0, 0xFFFFFF))};
	return true;
}

static void draw_drum(const struct pzc_spot *spot, enum pzc_side back, const struct solid *drum) {
	const struct pzc_strip strip = drum->strip;
	const struct pzc_point middle = {(strip.start + strip.end) / 2,
	                                 (strip.outer + strip.inner) / 2};
	struct pzc_vertex low[2], high[2];
	for (int i = 0; i <= DRUM_SIDES; i++) {
		const double turn = 2 * PZC_PI * (i + 0.5) / DRUM_SIDES;
		const double along = middle.x + (strip.end - middle.x) * cos(turn),
		             out = middle.y + (strip.inner - middle.y) * sin(turn);
		low[i % 2] = pzc_spot_vertex(spot, back, along, out, drum->bottom);
		high[i % 2] = pzc_spot_vertex(spot, back, along, out, drum->top);
		if (i == 0)
			continue;
		const struct pzc_vertex wall[] = {low[0], low[1], high[1], high[0]},
		                        lid[] = {
		                            high[0], high[1],
		                            pzc_spot_vertex(spot, back, middle.x, middle.y, drum->top)};
		pzc_scene_face(spot->scene, wall, 4, drum->paint);
		pzc_scene_face(spot->scene, lid, 3, drum->paint);
	}
}

static void draw_slope(const struct pzc_spot *spot, enum pzc_side back, const struct solid *slope,
                       struct pzc_strip share) {
	const double fall = (slope->top - slope->bottom) / (slope->strip.inner - slope->strip.outer);
	const double outer = slope->bottom + fall * (share.outer - slope->strip.outer),
	             inner = slope->bottom + fall * (share.inner - slope->strip.outer);
	const struct pzc_vertex corners[] = {
	    pzc_spot_vertex(spot, back, share.start, share.outer, outer),
	    pzc_spot_vertex(spot, back, share.end, share.outer, outer),
	    pzc_spot_vertex(spot, back, share.end, share.inner, inner),
	    pzc_spot_vertex(spot, back, share.start, share.inner, inner)};
	pzc_scene_face(spot->scene, corners, 4, slope->paint);
}

/* A drum is drawn whole, by the square under its middle. */
static void draw_share(const struct pzc_spot *spot, enum pzc_side back, const struct solid *solid,
                       struct pzc_strip own) {
	const struct pzc_strip strip = solid->strip;
	const struct pzc_strip share = {fmax(strip.start, own.start), fmin(strip.end, own.end),
	                                fmax(strip.outer, own.outer), fmin(strip.inner, own.inner)};
	const double along = (strip.start + strip.end) / 2, out = (strip.outer + strip.inner) / 2;
	if (share.start >= share.end || share.outer >= share.inner)
		return;
	if (solid->form == 'b')
		pzc_spot_block(spot, back, share, solid->bottom, solid->top, solid->paint);
	else if (solid->form == 's')
		draw_slope(spot, back, solid, share);
	else if (along >= own.start && along < own.end && out >= own.outer && out < own.inner)
		draw_drum(spot, back, solid);
}

bool pzc_model_solids(const struct pzc_spot *spot, const struct pzc_piece *piece) {
	const char *text = spot->cell->world->styles.items[piece->style].solids;
	if (!text || !*text)
		return false;
	const int width = read_number(&text, 1, MOST_SQUARES),
	          depth = read_number(&text, 1, MOST_SQUARES);
	const bool along_x = pzc_side_along_x(piece->side);
	const int along = along_x ? piece->part % width : piece->part / depth,
	          row = along_x ? piece->part / width : piece->part % depth;
	const int out = piece->side <= PZC_WEST ? row : depth - 1 - row;
	/* The outermost squares also draw what overhangs them. */
	const struct pzc_strip own = {along ? 0 : -INFINITY, along < width - 1 ? 1 : INFINITY,
	                              out ? 0 : -INFINITY, out < depth - 1 ? 1 : INFINITY};
	for (struct solid solid; read_solid(&text, along, out, &solid);)
		draw_share(spot, piece->side, &solid, own);
	return true;
}
