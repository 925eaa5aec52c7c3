/* Two one-way roads of one name that run side by side against each other are a dual carriageway. */
#include "layout/streets/streets.h"

/* In tiles. A median is taken out of the roads if they leave less than the narrowest between them.
 */
enum { WIDEST_MEDIAN = 12, NARROWEST_MEDIAN = 2, NARROWEST_HALF = 4, JUNCTION_MARGIN = 4 };

static bool has_median(const struct pzc_object *object) {
	const struct pzc_road_intent *road = pzc_road_line_of(object);
	return road && road->median && road->one_way && !road->bridge && pzc_is_for_cars(object);
}

static struct pzc_approach other_half(struct pzc_fitter *fitter, const struct pzc_object *road,
                                      struct pzc_station station) {
	const double width = pzc_object_width(&fitter->layout->world, road);
	struct pzc_approach best = {.spot.distance = width + WIDEST_MEDIAN};
	pzc_index_find(&fitter->index,
	               pzc_box_grown(pzc_box_of(pzc_square_at(station.point)), (int)best.spot.distance),
	               &fitter->found);
	PZC_EACH (number, &fitter->found) {
		const struct pzc_object *other = pzc_fitter_object(fitter, *number);
		if (other == road || !has_median(other) || !pzc_are_halves(road, other))
			continue;
		const struct pzc_nearest spot = pzc_shape_nearest(&other->shape, station.point);
		if (spot.distance < best.spot.distance &&
		    pzc_dot(station.way, pzc_way_from(*spot.from, *spot.to)) < -0.85)
			best = (struct pzc_approach){other, spot};
	}
	return best;
}

static double half_width(const struct pzc_world *world, const struct pzc_object *road,
                         struct pzc_point way) {
	const struct pzc_ribbon ribbon = pzc_road_ribbon(world, road, false);
	return pzc_ribbon_flanks(&ribbon, way).left;
}

static bool is_left_open(struct pzc_fitter *fitter, const struct pzc_object *road,
                         const struct pzc_object *other, struct pzc_square at) {
	const struct pzc_terrain_square square = *pzc_terrain_at(&fitter->terrain, at);
	if (square.cover >= PZC_ON_WATER || square.is_ramp)
		return true;
	const struct pzc_object *way = pzc_is_road(square.cover) ? pzc_fit_way_at(fitter, at) : NULL;
	return way && way != road && way != other && !has_median(way);
}

/* Each half lays the squares that are nearer to it. */
static void lay_median(struct pzc_fitter *fitter, struct pzc_object *road,
                       struct pzc_station station) {
	const struct pzc_world *world = &fitter->layout->world;
	const struct pzc_approach other = other_half(fitter, road, station);
	if (!other.road)
		return;
	const double apart = pzc_wedge(station.way, pzc_minus(other.spot.point, station.point));
	const double own = half_width(world, road, station.way),
	             others = half_width(world, other.road, station.way);
	const double middle = (fabs(apart) + own - others) / 2;
	const double edge = fmin(own, middle - NARROWEST_MEDIAN / 2.0), sign = apart < 0 ? -1 : 1;
	struct pzc_station between = station;
	between.point = pzc_station_aside(station, sign * middle);
	if (own + edge < NARROWEST_HALF ||
	    pzc_is_junction(fitter, road, between, PZC_LANE, JUNCTION_MARGIN))
		return;
	const struct pzc_piece ground =
	    pzc_ground_piece(PZC_GROUND_ISLAND, road->intent.road.median, road->intent.road.kerb);
	const struct pzc_square near = pzc_square_at(pzc_station_aside(station, sign * edge));
	PZC_EACH_SQUARE (at, pzc_box_union(pzc_box_of(near), pzc_box_of(pzc_square_at(between.point))))
		if (sign * pzc_wedge(station.way, pzc_minus(pzc_square_centre(at), station.point)) > edge &&
		    !is_left_open(fitter, road, other.road, at))
			pzc_place_ground(fitter, road, at, ground, PZC_ON_PATH);
}

void pzc_fit_medians(struct pzc_fitter *fitter) {
	PZC_EACH_OBJECT (road, fitter, 0)
		if (has_median(road))
			pzc_visit_stations(fitter, road, lay_median);
}
