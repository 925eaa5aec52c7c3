/* Floors, walls, doors, windows and roofs. Each is drawn from its piece alone and never from the
 * plan, so that a wrong or missing piece shows. */
#include "preview/models.h"

#include <math.h>

enum { CEILING = 0xF2E6D0, FRAME = 0xF0EEE6, GLASS = 0x6F8998 };

static const double half_wall = 0.06, cut_height = 0.9;
static const double jamb = 0.14, sill = 0.9, lintel = 2.25;
static const double roof_step = (double)PZC_STOREY_METRES / PZC_ROOF_STEPS;

double pzc_spot_wall_height(const struct pzc_spot *spot, enum pzc_side side) {
	const bool hides = side >= PZC_SOUTH || !pzc_spot_outdoors(spot, pzc_step(spot->at, side));
	return spot->cut_away && hides ? cut_height : PZC_STOREY_METRES;
}

/* A part of a wall, or of what is set in it, as far up as the wall is drawn. */
static void panel(const struct pzc_spot *spot, enum pzc_side side, double start, double end,
                  double half_thickness, double bottom, double top, struct pzc_paint paint) {
	pzc_spot_block(spot, side, (struct pzc_strip){start, end, -half_thickness, half_thickness},
	               bottom, fmin(top, pzc_spot_wall_height(spot, side) - 0.01), paint);
}

static struct pzc_paint wall_paint(const struct pzc_spot *spot, const struct pzc_piece *piece) {
	struct pzc_paint paint = pzc_spot_paint(spot, piece->style, 100);
	paint.coursed = pzc_spot_outdoors(spot, spot->at);
	return paint;
}

/* The darkest roofs are lightened, or shading could not show their shape. */
static struct pzc_colour roof_colour(struct pzc_colour colour) {
	const int brightest = pzc_max(colour.red, pzc_max(colour.green, colour.blue));
	return pzc_colour_lit(colour, 100 + pzc_max(0, 128 - brightest) * 2 / 3);
}

void pzc_model_floor(const struct pzc_spot *spot, const struct pzc_piece *piece) {
	struct pzc_paint paint =
	    pzc_spot_paint(spot, piece->style, (spot->at.x + spot->at.y) % 2 ? 97 : 100);
	if (strcmp(spot->cell->world->styles.items[piece->style].class, "roof") == 0)
		paint.colour = roof_colour(paint.colour);
	/* Pale, to be seen through any hole in the roof. */
	if (piece->part == PZC_FLOOR_CEILING)
		paint.colour = pzc_colour_of(CEILING);
	const double height = piece->part == PZC_FLOOR_CEILING ? -0.02 : 0.005;
	if (piece->part != PZC_FLOOR_OPEN)
		pzc_spot_block(spot, PZC_NORTH, (struct pzc_strip){0, 1, 0, 1}, height, height, paint);
}

void pzc_model_wall(const struct pzc_spot *spot, const struct pzc_piece *piece) {
	const struct pzc_paint paint = wall_paint(spot, piece);
	const enum pzc_side side = piece->side;
	if (piece->part == PZC_WALL_GAP)
		return;
	if (piece->part == PZC_WALL_PLAIN) {
		panel(spot, side, 0, 1, half_wall, 0, PZC_STOREY_METRES, paint);
	} else {
		panel(spot, side, 0, jamb, half_wall, 0, PZC_STOREY_METRES, paint);
		panel(spot, side, 1 - jamb, 1, half_wall, 0, PZC_STOREY_METRES, paint);
		panel(spot, side, jamb, 1 - jamb, half_wall, lintel, PZC_STOREY_METRES, paint);
	}
	if (piece->part == PZC_WALL_WINDOW)
		panel(spot, side, jamb, 1 - jamb, half_wall, 0, sill, paint);
	if (piece->trim && piece->part != PZC_WALL_DOOR)
		panel(spot, side, 0, 1, half_wall + 0.02, 0, 0.4, pzc_spot_paint(spot, piece->trim, 100));
}

void pzc_model_post(const struct pzc_spot *spot, const struct pzc_piece *piece) {
	pzc_spot_block(spot, PZC_NORTH, pzc_post_strip(0, 0, half_wall - 0.005), 0,
	               (spot->cut_away ? cut_height : PZC_STOREY_METRES) - 0.02,
	               wall_paint(spot, piece));
}

void pzc_model_window(const struct pzc_spot *spot, const struct pzc_piece *piece) {
	const struct pzc_paint frame = pzc_spot_paint(spot, piece->style, 115);
	const double bar = 0.035, uprights[] = {jamb, 0.5, 1 - jamb}, rails[] = {sill, 1.8, lintel};
	panel(spot, piece->side, jamb, 1 - jamb, half_wall - 0.01, sill, lintel,
	      (struct pzc_paint){.colour = pzc_colour_of(GLASS)});
	for (int i = 0; i < 3; i++) {
		panel(spot, piece->side, uprights[i] - bar, uprights[i] + bar, half_wall + 0.01, sill,
		      lintel, frame);
		panel(spot, piece->side, jamb - bar, 1 - jamb + bar, half_wall + 0.01, rails[i] - bar,
		      rails[i] + bar, frame);
	}
}

void pzc_model_door(const struct pzc_spot *spot, const struct pzc_piece *piece) {
	panel(spot, piece->side, jamb, 1 - jamb, 0.01, 0, lintel,
	      pzc_spot_paint(spot, piece->style, 55));
	panel(spot, piece->side, jamb + 0.06, 0.94 - jamb, 0.03, 0.05, lintel - 0.08,
	      pzc_spot_paint(spot, piece->style, 100));
	panel(spot, piece->side, 0.68, 0.75, half_wall, 1, 1.1,
	      (struct pzc_paint){.colour = pzc_colour_of(FRAME)});
}

/* One that has no wall round it is a wide door. */
void pzc_model_fitting(const struct pzc_spot *spot, const struct pzc_piece *piece) {
	const struct pzc_piece *wall = pzc_spot_find(spot, PZC_PIECE_WALL, piece->side);
	if (wall && wall->part != PZC_WALL_GAP) {
		(wall->part == PZC_WALL_WINDOW ? pzc_model_window : pzc_model_door)(spot, piece);
		return;
	}
	struct pzc_paint paint = pzc_spot_paint(spot, piece->style, 100);
	paint.coursed = true;
	panel(spot, piece->side, 0, 1, half_wall / 2, 0, PZC_STOREY_METRES, paint);
}

/* `place` is 0, 1 or 2 for the start, the middle or the end of the gable's edge. */
static double gable_top(const struct pzc_piece *piece, int place) {
	static const double rises[][3] = {[PZC_GABLE_RISE] = {0, 0.5, 1},
	                                  [PZC_GABLE_FALL] = {1, 0.5, 0},
	                                  [PZC_GABLE_PEAK] = {0, 0.5, 0},
	                                  [PZC_GABLE_NONE] = {0, 0, 0}};
	return (piece->step + rises[piece->part][place]) * roof_step;
}

void pzc_model_gable(const struct pzc_spot *spot, const struct pzc_piece *piece) {
	for (int half = 0; half < 2; half++) {
		const double start = half / 2.0, end = start + 0.5;
		const struct pzc_vertex corners[] = {
		    pzc_spot_vertex(spot, piece->side, start, 0, gable_top(piece, half)),
		    pzc_spot_vertex(spot, piece->side, start, 0, -0.02),
		    pzc_spot_vertex(spot, piece->side, end, 0, -0.02),
		    pzc_spot_vertex(spot, piece->side, end, 0, gable_top(piece, half + 1))};
		pzc_scene_face(spot->scene, corners, 4, wall_paint(spot, piece));
	}
}

void pzc_model_gable_trim(const struct pzc_spot *spot, const struct pzc_piece *piece) {
	const double out = pzc_spot_outdoors(spot, spot->at) ? 0.03 : -0.03, depth = 0.18;
	for (int half = 0; half < 2; half++) {
		const double start = half / 2.0, end = start + 0.5;
		const double first = gable_top(piece, half), second = gable_top(piece, half + 1);
		const struct pzc_vertex corners[] = {
		    pzc_spot_vertex(spot, piece->side, start, out, first + 0.04),
		    pzc_spot_vertex(spot, piece->side, start, out, first - depth),
		    pzc_spot_vertex(spot, piece->side, end, out, second - depth),
		    pzc_spot_vertex(spot, piece->side, end, out, second + 0.04)};
		pzc_scene_face(spot->scene, corners, 4, (struct pzc_paint){.colour = pzc_colour_of(FRAME)});
	}
}

/* A roof piece's rise, in steps, at a point of its square. */
static double roof_rise(enum pzc_roof_form form, struct pzc_point at) {
	const double from[] = {
	    [PZC_NORTH] = at.y, [PZC_WEST] = at.x, [PZC_SOUTH] = 1 - at.y, [PZC_EAST] = 1 - at.x};
	if (form <= PZC_SLOPE_E)
		return from[form - PZC_SLOPE_N];
	if (form <= PZC_INNER_SE) {
		const int corner = (form - PZC_OUTER_NW) % 4;
		const double x = from[corner % 2 ? PZC_EAST : PZC_WEST],
		             y = from[corner / 2 ? PZC_SOUTH : PZC_NORTH];
		return form <= PZC_OUTER_SE ? fmin(x, y) : fmax(x, y);
	}
	const double along_x = fmin(from[PZC_NORTH], from[PZC_SOUTH]),
	             along_y = fmin(from[PZC_WEST], from[PZC_EAST]);
	return form == PZC_RIDGE_X ? along_x : form == PZC_RIDGE_Y ? along_y : fmin(along_x, along_y);
}

/* Every form folds only along its square's diagonals and middle lines, so eight triangles round
 * the centre fit them all. */
void pzc_model_roof(const struct pzc_spot *spot, const struct pzc_piece *piece) {
	static const struct pzc_point rim[] = {{0, 0},   {0.5, 0}, {1, 0},   {1, 0.5}, {1, 1},
	                                       {0.5, 1}, {0, 1},   {0, 0.5}, {0, 0}};
	const int weathering = (int)(pzc_hash_square(0, spot->at.x, spot->at.y) % 5);
	struct pzc_paint paint = pzc_spot_paint(spot, piece->style, 98 + weathering);
	paint.colour = roof_colour(paint.colour);
	paint.coursed = true;
	for (int i = 0; i < 8 && piece->part < PZC_ROOF_LEVEL; i++) {
		const struct pzc_point points[] = {{0.5, 0.5}, rim[i], rim[i + 1]};
		struct pzc_vertex corners[3];
		for (int k = 0; k < 3; k++)
			corners[k] =
			    pzc_spot_vertex(spot, PZC_NORTH, points[k].x, points[k].y,
			                    (piece->step + roof_rise(piece->part, points[k])) * roof_step);
		pzc_scene_face(spot->scene, corners, 3, paint);
	}
}
