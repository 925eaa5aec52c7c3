/* Kerbs, lines, track and ramps. */
#include "geo/vector.h"
#include "model/slant.h"
#include "model/track.h"
#include "preview/models.h"

enum { STEEL = 0xA9ADB2 };

/* In metres. Each flat thing lies just above the one that it covers. */
static const double wedge_lift = 0.004, paint_lift = 0.01, kerb_height = 0.12;

/* From the spot's north-west corner. */
static struct pzc_vertex vertex_at(const struct pzc_spot *spot, struct pzc_point point,
                                   double height) {
	return pzc_spot_vertex(spot, PZC_NORTH, point.x, point.y, height);
}

/* A flat band between two distances to the right of a line. */
static void draw_band(const struct pzc_spot *spot, const struct pzc_point ends[2], double from,
                      double to, double height, struct pzc_paint paint) {
	const struct pzc_point right = pzc_right_of(pzc_way_from(ends[0], ends[1]));
	const struct pzc_vertex corners[] = {vertex_at(spot, pzc_ahead(ends[0], right, from), height),
	                                     vertex_at(spot, pzc_ahead(ends[1], right, from), height),
	                                     vertex_at(spot, pzc_ahead(ends[1], right, to), height),
	                                     vertex_at(spot, pzc_ahead(ends[0], right, to), height)};
	pzc_scene_face(spot->scene, corners, 4, paint);
}

void pzc_model_wedge(const struct pzc_spot *spot, const struct pzc_piece *piece) {
	static const struct pzc_point outlines[PZC_STROKES][4] = {
	    {{0, 0}, {1, 0}, {0, 1}, {0, 1}},     {{0, 0}, {1, 0}, {1, 0.5}, {0, 1}},
	    {{0, 0}, {1, 0}, {0, 0.5}, {0, 0.5}}, {{0, 0}, {1, 0}, {0.5, 1}, {0, 1}},
	    {{0, 0}, {0.5, 0}, {0, 1}, {0, 1}},
	};
	const bool east = piece->side >= PZC_SOUTH,
	           south = piece->side == PZC_WEST || piece->side == PZC_SOUTH;
	struct pzc_vertex corners[4];
	for (int i = 0; i < 4; i++) {
		const struct pzc_point point = outlines[piece->part % PZC_STROKES][i];
		corners[i] = vertex_at(
		    spot, (struct pzc_point){east ? 1 - point.x : point.x, south ? 1 - point.y : point.y},
		    wedge_lift);
	}
	pzc_scene_face(spot->scene, corners, 4, pzc_spot_paint(spot, piece->style, 100));
}

void pzc_model_kerb(const struct pzc_spot *spot, const struct pzc_piece *piece) {
	const struct pzc_paint paint = pzc_spot_paint(spot, piece->style, 110);
	const struct pzc_strip strip = {-0.08, 1.08, -0.08, 0.08};
	const bool raised = piece->part & PZC_CORNER_NW;
	struct pzc_point ends[2];
	switch ((enum pzc_kerb_form)piece->side) {
	case PZC_KERB_SQUARE:
		if (raised != !!(piece->part & PZC_CORNER_NE))
			pzc_spot_block(spot, PZC_EAST, strip, 0, kerb_height, paint);
		if (raised != !!(piece->part & PZC_CORNER_SW))
			pzc_spot_block(spot, PZC_SOUTH, strip, 0, kerb_height, paint);
		break;
	case PZC_KERB_SLANTED:
		pzc_stroke_ends(piece->part % PZC_STROKES, ends);
		draw_band(spot, ends, -0.1, 0.1, kerb_height / 2, paint);
		break;
	case PZC_KERB_DROPPED:
		pzc_spot_block(spot, piece->part / 3 % PZC_SIDES, strip, paint_lift, paint_lift, paint);
		break;
	case PZC_KERB_TIP:
		break;
	}
}

void pzc_model_marking(const struct pzc_spot *spot, const struct pzc_piece *piece) {
	const struct pzc_paint paint = pzc_spot_paint(spot, piece->style, 100);
	const int stroke = piece->part % PZC_SECOND_LINE;
	const double side = piece->part < PZC_SECOND_LINE ? 1 : -1;
	struct pzc_point ends[2];
	if (piece->step && stroke < PZC_STROKES) {
		pzc_stroke_ends(stroke, ends);
		draw_band(spot, ends, 0.04 * side, 0.18 * side, paint_lift, paint);
	} else if (!piece->step && !pzc_model_solids(spot, piece)) {
		pzc_spot_block(spot, piece->side, (struct pzc_strip){0, 1, 0.04, 0.18}, paint_lift,
		               paint_lift, paint);
	}
}

/* A whole piece of track is drawn by its first square, as a straight line between its ends. */
void pzc_model_track(const struct pzc_spot *spot, const struct pzc_piece *piece) {
	for (const struct pzc_track *track = pzc_tracks; track < pzc_tracks + PZC_TRACKS; track++) {
		const struct pzc_piece first = pzc_track_piece(track, piece->style);
		if (first.step != piece->step || first.side != piece->side || first.part != piece->part)
			continue;
		const struct pzc_square own = pzc_track_square(track, 0);
		const struct pzc_point ends[] = {
		    {(track->enters.x + 1) / 2.0 - own.x, (track->enters.y + 1) / 2.0 - own.y},
		    {(track->leaves.x + 1) / 2.0 - own.x, (track->leaves.y + 1) / 2.0 - own.y}};
		const int sleepers = (int)lround(2 * pzc_distance(ends[0], ends[1]));
		for (int i = 0; i < sleepers; i++) {
			const struct pzc_point sleeper[] = {
			    pzc_between(ends[0], ends[1], (i + 0.25) / sleepers),
			    pzc_between(ends[0], ends[1], (i + 0.75) / sleepers)};
			draw_band(spot, sleeper, -1.25, 1.25, 0.05, pzc_spot_paint(spot, piece->style, 100));
		}
		for (int side = -1; side <= 1; side += 2)
			draw_band(spot, ends, 0.74 * side, 0.86 * side, 0.14,
			          (struct pzc_paint){.colour = pzc_colour_of(STEEL)});
	}
}

/* It is drawn solid, down to the ground. */
void pzc_model_ramp(const struct pzc_spot *spot, const struct pzc_piece *piece) {
	const double rise = (double)PZC_STOREY_METRES / PZC_RAMP_SQUARES, low = piece->part * rise;
	const struct pzc_paint paint = pzc_spot_paint(spot, piece->style, 100);
	const struct pzc_vertex slope[] = {pzc_spot_vertex(spot, piece->side, 0, 0, low + rise),
	                                   pzc_spot_vertex(spot, piece->side, 1, 0, low + rise),
	                                   pzc_spot_vertex(spot, piece->side, 1, 1, low + wedge_lift),
	                                   pzc_spot_vertex(spot, piece->side, 0, 1, low + wedge_lift)};
	pzc_scene_face(spot->scene, slope, 4, paint);
	for (int i = 0; i < 4; i++) {
		const struct pzc_vertex a = slope[i], b = slope[(i + 1) % 4];
		const double ground = spot->level * PZC_STOREY_METRES;
		const struct pzc_vertex wall[] = {a, {a.x, a.y, ground}, {b.x, b.y, ground}, b};
		pzc_scene_face(spot->scene, wall, 4, paint);
	}
}
