/* Furniture, indoors and out. A style that has no model is a block of its colour and height. */
#include "preview/models.h"

#include <math.h>

enum { LAMPLIGHT = 0xFFF2C0 };
enum { TREADS_IN_SQUARE = 4 };

static const double usual_height = 0.8, lowest_pole = 2.8;

/* Whether the same item goes on beyond a side. Its parts count up to the east and the south. */
static bool goes_on(const struct pzc_spot *spot, const struct pzc_piece *piece,
                    enum pzc_side side) {
	struct pzc_spot beyond = *spot;
	beyond.at = pzc_step(spot->at, side);
	if (!pzc_box_holds(spot->cell->squares, beyond.at))
		return false;
	const struct pzc_piece *other = pzc_spot_find(&beyond, piece->kind, piece->side);
	return other && other->style == piece->style &&
	       (side >= PZC_SOUTH ? other->part > piece->part : other->part < piece->part);
}

/* This square's share of an item, seen from its back, with a margin where the item ends. */
static struct pzc_strip body_of(const struct pzc_spot *spot, const struct pzc_piece *piece,
                                double margin) {
	const enum pzc_side back = piece->side, first = pzc_side_along_x(back) ? PZC_WEST : PZC_NORTH;
	return (struct pzc_strip){goes_on(spot, piece, first) ? 0 : margin,
	                          goes_on(spot, piece, pzc_opposite(first)) ? 1 : 1 - margin,
	                          goes_on(spot, piece, back) ? 0 : margin,
	                          goes_on(spot, piece, pzc_opposite(back)) ? 1 : 1 - margin};
}

void pzc_model_rug(const struct pzc_spot *spot, const struct pzc_piece *piece) {
	if (strcmp(spot->cell->world->styles.items[piece->style].class, "rails") == 0)
		pzc_model_track(spot, piece);
	else if (!pzc_model_solids(spot, piece))
		pzc_spot_block(spot, piece->side, body_of(spot, piece, 0.1), 0.02, 0.02,
		               pzc_spot_paint(spot, piece->style, 100));
}

/* A street lamp, whose arm reaches away from its back. */
static void draw_pole(const struct pzc_spot *spot, enum pzc_side back, double height,
                      struct pzc_paint paint) {
	pzc_spot_block(spot, back, pzc_post_strip(0.5, 0.4, 0.06), 0, height, paint);
	pzc_spot_block(spot, back, (struct pzc_strip){0.44, 0.56, 0.4, 1.3}, height - 0.1, height,
	               paint);
	pzc_spot_block(spot, back, (struct pzc_strip){0.38, 0.62, 0.9, 1.35}, height - 0.25,
	               height - 0.1, (struct pzc_paint){.colour = pzc_colour_of(LAMPLIGHT)});
}

void pzc_model_standing(const struct pzc_spot *spot, const struct pzc_piece *piece) {
	const double height = pzc_spot_height(spot, piece->style, usual_height);
	const struct pzc_paint paint = pzc_spot_paint(spot, piece->style, 100);
	const bool outdoors = pzc_spot_outdoors(spot, spot->at);
	if (pzc_model_solids(spot, piece))
		return;
	if (height == PZC_STOREY_METRES) { /* it holds up a roof */
		pzc_spot_block(spot, piece->side, pzc_post_strip(0.5, 0.5, 0.09), 0, height - 0.03, paint);
		return;
	}
	if (outdoors && height >= lowest_pole) {
		draw_pole(spot, piece->side, height, paint);
		return;
	}
	struct pzc_strip body = body_of(spot, piece, outdoors ? 0.22 : 0.12);
	pzc_spot_block(spot, piece->side, body, 0, height, paint);
	/* A ledge marks the back, and on anything as low as a seat it is a backrest. */
	body.inner = body.outer + 0.12;
	if (body.outer > 0)
		pzc_spot_block(spot, piece->side, body, height, fmax(height + 0.04, fmin(2 * height, 0.85)),
		               pzc_spot_paint(spot, piece->style, 80));
}

void pzc_model_on_top(const struct pzc_spot *spot, const struct pzc_piece *piece) {
	const struct pzc_piece *under = pzc_spot_find(spot, PZC_PIECE_STANDING, PZC_SIDES);
	const double bottom = under ? pzc_spot_height(spot, under->style, usual_height) : usual_height;
	pzc_spot_block(spot, piece->side, body_of(spot, piece, 0.3), bottom,
	               bottom + fmin(0.45, pzc_spot_height(spot, piece->style, 0.3)),
	               pzc_spot_paint(spot, piece->style, 100));
}

/* What hangs on a wall is cut away with it. */
static void hang(const struct pzc_spot *spot, const struct pzc_piece *piece, double start,
                 double end, double bottom, double top) {
	if (pzc_spot_wall_height(spot, piece->side) > top)
		pzc_spot_block(spot, piece->side, (struct pzc_strip){start, end, 0.08, 0.13}, bottom, top,
		               pzc_spot_paint(spot, piece->style, 100));
}

void pzc_model_hung(const struct pzc_spot *spot, const struct pzc_piece *piece) {
	const struct pzc_strip body = body_of(spot, piece, 0.3);
	const double middle = pzc_spot_height(spot, piece->style, 1.6);
	const bool wall_is_cut = spot->cut_away && pzc_spot_wall_height(spot, piece->side) < middle;
	if (!wall_is_cut && !pzc_model_solids(spot, piece))
		hang(spot, piece, body.start, body.end, middle - 0.2, middle + 0.2);
}

void pzc_model_curtain(const struct pzc_spot *spot, const struct pzc_piece *piece) {
	hang(spot, piece, 0.05, 0.27, 0.8, 2.35);
	hang(spot, piece, 0.73, 0.95, 0.8, 2.35);
}

void pzc_model_stairs(const struct pzc_spot *spot, const struct pzc_piece *piece) {
	const double going = 1.0 / TREADS_IN_SQUARE,
	             rise = going * PZC_STOREY_METRES / PZC_FLIGHT_SQUARES;
	for (int i = 0; i < TREADS_IN_SQUARE; i++)
		pzc_spot_block(spot, piece->side,
		               (struct pzc_strip){0.07, 0.93, i * going, (i + 1) * going}, 0,
		               PZC_STOREY_METRES - (piece->part * TREADS_IN_SQUARE + i + 0.5) * rise,
		               pzc_spot_paint(spot, piece->style, 100));
}

/* ---- What lies over a wall or a floor. A style without a model is too faint to draw. ---- */

static bool wall_is_low(const struct pzc_spot *spot, const struct pzc_piece *piece) {
	return spot->cut_away && pzc_piece_kinds[piece->kind].on_edge &&
	       pzc_spot_wall_height(spot, piece->side) < PZC_STOREY_METRES;
}

/* A trim's model is two squares wide, one for each of its tiles. */
void pzc_model_trim(const struct pzc_spot *spot, const struct pzc_piece *piece) {
	if (!wall_is_low(spot, piece))
		pzc_model_solids(spot, piece);
}

void pzc_model_wear(const struct pzc_spot *spot, const struct pzc_piece *piece) {
	const bool lies_anyhow = piece->kind == PZC_PIECE_FLOOR_WEAR && !piece->part;
	const struct pzc_piece whole = {.style = piece->style,
	                                .side = lies_anyhow ? piece->step % PZC_SIDES : piece->side};
	if (!wall_is_low(spot, piece) &&
	    (piece->kind != PZC_PIECE_WALL_WEAR || piece->part == PZC_WALL_PLAIN))
		pzc_model_solids(spot, &whole);
}
