/* The game has lines along the grid, and on the diagonals from south-west to north-east. A line
 * that leans a little shifts sideways between its dashes. One on the other diagonals is left out.
 */
#include "layout/streets/streets.h"

#include "model/slant.h"

enum { DASH = 3, JUNCTION_MARGIN = 2 };

static const double narrowest_lane = 2.5; /* tiles */

struct line {
	struct pzc_fitter *fitter;
	struct pzc_object *road;
	pzc_style_id style;
	bool doubled; /* and unbroken */
};

static void paint(struct line line, struct pzc_square at, struct pzc_piece piece) {
	const struct pzc_terrain_square square = *pzc_terrain_at(&line.fitter->terrain, at);
	piece.style = line.style;
	piece.kind = PZC_PIECE_MARKING;
	if (line.road->intent.layer == PZC_OVERPASS ||
	    (!square.marked && square.cover >= PZC_ON_LANE && square.cover <= PZC_ON_STREET) ||
	    (line.road->intent.road.class == PZC_PATH && square.cover == PZC_ON_PATH))
		pzc_place_on_road(line.fitter, line.road, at, piece);
}

/* Dashes are counted from the map's edge, so they run on from one road to the next. */
static int place_along(struct pzc_station station) {
	return (int)(station.side == PZC_NORTH ? station.point.x : station.point.y);
}

/* A whole dash keeps to the edge that is nearest at its middle. */
static void paint_upright(struct line line, struct pzc_station station) {
	const int phase = line.doubled ? DASH / 2 : place_along(station) % (2 * DASH);
	const bool along_x = station.side == PZC_NORTH;
	const double slope = along_x ? station.way.y / station.way.x : station.way.x / station.way.y;
	const int to_middle = DASH / 2 - phase;
	const double drift = slope * to_middle + 0.5 - 1e-6;
	const struct pzc_square owner = pzc_square_at((struct pzc_point){
	    station.point.x + (along_x ? 0 : drift), station.point.y + (along_x ? drift : 0)});
	if (phase < DASH)
		paint(line, owner, (struct pzc_piece){.side = (uint8_t)station.side});
	if (line.doubled)
		paint(line, pzc_step(owner, station.side),
		      (struct pzc_piece){.side = (uint8_t)pzc_opposite(station.side)});
}

static void paint_stroke(struct line line, struct pzc_square first, enum pzc_slope slope,
                         bool second) {
	static const struct pzc_square tips[2][PZC_SLOPES] = {{{0, 1}, {2, 0}, {1, 0}},
	                                                      {{0, -1}, {-1, 0}, {0, -1}}};
	const struct pzc_square size = pzc_slope_size(slope), tip = tips[second][slope];
	struct pzc_piece piece = {.side = second, .step = 1};
	piece.part = (uint8_t)(second * PZC_SECOND_LINE + (int)pzc_first_stroke(slope));
	PZC_EACH_SQUARE (at, pzc_box_moved((struct pzc_box){0, 0, size.x, size.y}, first)) {
		paint(line, at, piece);
		piece.part++;
	}
	piece.part = (uint8_t)(second * PZC_SECOND_LINE + PZC_STROKES + (int)slope);
	paint(line, (struct pzc_square){first.x + tip.x, first.y + tip.y}, piece);
}

static void paint_slanted(struct line line, struct pzc_station station) {
	const double steepness = fabs(station.way.y / station.way.x);
	const enum pzc_slope slope = steepness < 0.72   ? PZC_WIDE_SLOPE
	                             : steepness > 1.39 ? PZC_TALL_SLOPE
	                                                : PZC_EVEN_SLOPE;
	const struct pzc_square size = pzc_slope_size(slope);
	const int length = size.x * size.y, place = place_along(station);
	if (station.way.x * station.way.y > 0 || place % length ||
	    (!line.doubled && place / length % 4 >= 2))
		return;
	/* The middle of a block of two is half a square further along. */
	const struct pzc_point middle = {
	    station.point.x + 0.5 * (size.x - 1) - 0.25 * (size.y - 1) + 1e-3,
	    station.point.y + 0.5 * (size.y - 1) - 0.25 * (size.x - 1) + 1e-3};
	const struct pzc_square first = pzc_square_at(
	    (struct pzc_point){middle.x - 0.5 * (size.x - 1), middle.y - 0.5 * (size.y - 1)});
	for (int second = 0; second <= line.doubled; second++)
		paint_stroke(line, first, slope, second);
}

static void paint_station(struct pzc_fitter *fitter, struct pzc_object *road,
                          struct pzc_station station) {
	const struct pzc_road_intent *intent = &road->intent.road;
	const double width = round(pzc_object_width(&fitter->layout->world, road));
	const int lanes = pzc_max(2, pzc_min(intent->lanes, (int)(width / narrowest_lane)));
	if (pzc_road_of(road) && pzc_is_junction(fitter, road, station, PZC_STREET, JUNCTION_MARGIN))
		return;
	for (int lane = 1; lane < lanes; lane++) {
		const bool is_centre = !intent->one_way && lane == lanes / 2;
		const struct line line = {
		    fitter, road, !is_centre && intent->lane_line ? intent->lane_line : intent->centre_line,
		    is_centre && intent->double_line};
		struct pzc_station aside = station;
		aside.point = pzc_station_aside(station, width * ((double)lane / lanes - 0.5));
		(pzc_slants(station.way) ? paint_slanted : paint_upright)(line, aside);
	}
}

void pzc_fit_lines(struct pzc_fitter *fitter, struct pzc_object *road) {
	if (road->intent.road.centre_line && pzc_way_of(road))
		pzc_visit_stations(fitter, road, paint_station);
}
