/* Lines and rails. The game has them only along the grid, so each square of a road's longer axis
 * gets one piece, and a slanting line shifts sideways now and then. */
#include "layout/outdoors.h"

#include <math.h>

enum { DASH = 3, STRIPE_LENGTH = 3, CROSSING_SEARCH = 4 };

/* The squares that a diagonal track covers at each step, from its middle, as its style lists them.
 */
static const struct pzc_square south_east_track[] = {{-1, 1}, {-1, 0}, {0, 0}, {0, -1}, {1, -1}};
static const struct pzc_square north_east_track[] = {{-1, -1}, {0, -1}, {0, 0},
                                                     {1, 0},   {1, 1},  {2, 1}};

/* Where a segment passes the middle of a row or a column. */
struct station {
	struct pzc_point point;
	enum pzc_side side; /* of a square, along which the segment runs: north or west */
	double slope;       /* sideways, for each square along */
};

typedef void station_visitor(struct pzc_fitter *fitter, struct pzc_object *road,
                             struct station station);

static void visit_segment(struct pzc_fitter *fitter, struct pzc_object *road, struct pzc_point a,
                          struct pzc_point b, station_visitor *visit) {
	if (!pzc_clip_segment(pzc_box_extent(pzc_box_grown(fitter->terrain.squares, -3)), &a, &b))
		return;
	const bool along_x = fabs(b.x - a.x) >= fabs(b.y - a.y);
	const double from = along_x ? a.x : a.y, to = along_x ? b.x : b.y;
	const double sideways = along_x ? b.y - a.y : b.x - a.x;
	for (int line = (int)ceil(fmin(from, to) - 0.5); line + 0.5 < fmax(from, to); line++)
		visit(fitter, road,
		      (struct station){pzc_between(a, b, (line + 0.5 - from) / (to - from)),
		                       along_x ? PZC_NORTH : PZC_WEST, sideways / (to - from)});
}

static void visit_stations(struct pzc_fitter *fitter, struct pzc_object *road,
                           station_visitor *visit) {
	PZC_EACH (path, &road->shape)
		for (size_t i = 1; i < path->count; i++)
			visit_segment(fitter, road, path->items[i - 1], path->items[i], visit);
}

/* Whether another road that cars use joins or crosses here. One that only continues this does not.
 */
static bool is_junction(struct pzc_fitter *fitter, const struct pzc_object *road,
                        struct pzc_point point) {
	const struct pzc_nearest own = pzc_shape_nearest(&road->shape, point);
	pzc_index_find(&fitter->index, pzc_box_grown(pzc_box_of(pzc_square_at(point)), 2),
	               &fitter->found);
	PZC_EACH (number, &fitter->found) {
		const struct pzc_object *other = pzc_fitter_object(fitter, *number);
		if (other == road || !pzc_road_of(other) || other->intent.road.class < PZC_STREET)
			continue;
		const struct pzc_nearest nearest = pzc_shape_nearest(&other->shape, point);
		if (nearest.distance < pzc_object_width(&fitter->layout->world, other) / 2 + 2 &&
		    pzc_sine_between(&own, &nearest) > 0.3)
			return true;
	}
	return false;
}

/* The phase of the dashes comes from the position, so it runs on from one road to the next. */
static void add_dash(struct pzc_fitter *fitter, struct pzc_object *road, struct station station) {
	const bool along_x = station.side == PZC_NORTH;
	const struct pzc_square at = pzc_square_at(station.point);
	const int phase = (along_x ? at.x : at.y) % (2 * DASH);
	if (phase >= DASH || is_junction(fitter, road, station.point))
		return;
	/* A whole dash keeps to the edge that is nearest at its middle. */
	const int half = DASH / 2;
	const double drift = station.slope * (half - phase) + 0.5;
	const struct pzc_square owner = pzc_square_at((struct pzc_point){
	    station.point.x + (along_x ? 0 : drift), station.point.y + (along_x ? drift : 0)});
	if (pzc_is_road(pzc_cover_at(&fitter->terrain, owner)))
		pzc_place(&road->pieces, owner,
		          (struct pzc_piece){.style = road->intent.road.centre_line,
		                             .kind = PZC_PIECE_MARKING,
		                             .side = (uint8_t)station.side});
}

static void add_rail(struct pzc_fitter *fitter, struct pzc_object *road, struct pzc_square at,
                     enum pzc_side side, size_t part) {
	if (pzc_cover_at(&fitter->terrain, at) < PZC_ON_WATER)
		pzc_place(&road->pieces, at,
		          (struct pzc_piece){.style = road->intent.road.rails,
		                             .kind = PZC_PIECE_RUG,
		                             .part = (uint8_t)part,
		                             .side = (uint8_t)side});
}

/* A style's north and west tiles are straight track, and its south and east ones diagonal. */
static void add_track(struct pzc_fitter *fitter, struct pzc_object *road, struct station station) {
	const struct pzc_square at = pzc_square_at(station.point);
	if (fabs(station.slope) < 0.7) {
		for (size_t part = 0; part < 3; part++)
			add_rail(fitter, road, pzc_steps(at, station.side, 1 - (int)part), station.side, part);
		return;
	}
	const bool falls = station.slope > 0;
	const struct pzc_square *offsets = falls ? south_east_track : north_east_track;
	for (size_t part = 0;
	     part < (falls ? PZC_COUNT(south_east_track) : PZC_COUNT(north_east_track)); part++)
		add_rail(fitter, road, (struct pzc_square){at.x + offsets[part].x, at.y + offsets[part].y},
		         falls ? PZC_SOUTH : PZC_EAST, part);
}

void pzc_fit_road_markings(struct pzc_fitter *fitter, struct pzc_object *road) {
	if (road->intent.road.centre_line && !road->intent.road.area)
		visit_stations(fitter, road, add_dash);
	if (road->intent.road.rails && !road->intent.road.area)
		visit_stations(fitter, road, add_track);
}

void pzc_fit_crossing(struct pzc_fitter *fitter, struct pzc_object *crossing) {
	const struct pzc_point point = pzc_extent_centre(pzc_shape_extent(&crossing->shape));
	const struct pzc_approach road = pzc_fit_nearest_road(fitter, point, CROSSING_SEARCH, PZC_LANE);
	if (!road.road) {
		pzc_layout_skip(fitter->layout, crossing, "it lies on no road");
		return;
	}
	const struct pzc_nearest *spot = &road.spot;
	const enum pzc_side side =
	    fabs(spot->to->x - spot->from->x) >= fabs(spot->to->y - spot->from->y) ? PZC_NORTH
	                                                                           : PZC_WEST;
	const int reach = (int)ceil(pzc_object_width(&fitter->layout->world, road.road) * 0.7);
	for (int across = -reach; across <= reach; across++) {
		const struct pzc_square middle = pzc_steps(pzc_square_at(spot->point), side, across);
		const struct pzc_edge first = {pzc_steps(middle, pzc_along(side), -STRIPE_LENGTH / 2),
		                               side};
		PZC_EACH_SQUARE (at, pzc_box_against(first, STRIPE_LENGTH, 1)) {
			const enum pzc_cover cover = pzc_cover_at(&fitter->terrain, at);
			if (cover == PZC_ON_LANE || cover == PZC_ON_STREET)
				pzc_place(&crossing->pieces, at,
				          (struct pzc_piece){.style = crossing->intent.crossing.marking,
				                             .kind = PZC_PIECE_MARKING,
				                             .side = (uint8_t)side});
		}
	}
	if (!crossing->pieces.count)
		pzc_layout_skip(fitter->layout, crossing, "a building covers its road");
}
