/* What is painted across a road. */
#include "layout/streets/streets.h"

enum { STRIPE_LENGTH = 3, CROSSING_SEARCH = 4, MOST_SETBACK = 6 };

static bool is_driven(struct pzc_terrain *terrain, struct pzc_square at) {
	const struct pzc_terrain_square square = *pzc_terrain_at(terrain, at);
	return (square.cover == PZC_ON_LANE || square.cover == PZC_ON_STREET) && !square.is_ramp;
}

/* From the middle of the road to one of its kerbs, which it lowers. */
static void paint_stripes(struct pzc_fitter *fitter, struct pzc_object *crossing,
                          struct pzc_edge from, int reach) {
	const struct pzc_piece stripe = {.style = crossing->intent.crossing.marking,
	                                 .kind = PZC_PIECE_MARKING,
	                                 .side = from.side % 2};
	struct pzc_square at = from.at;
	for (; reach-- > 0 && is_driven(&fitter->terrain, at); at = pzc_step(at, from.side)) {
		pzc_place(&crossing->pieces, at, stripe);
		for (int steps = -1; steps <= 1; steps++)
			pzc_terrain_at(&fitter->terrain, pzc_steps(at, pzc_along(from.side), steps))->marked =
			    true;
	}
	if (pzc_same_square(at, from.at) || pzc_cover_at(&fitter->terrain, at) != PZC_ON_PATH)
		return;
	pzc_place(&crossing->pieces, at, pzc_ground_piece(PZC_GROUND_DROPPED, 0, 0));
	pzc_terrain_take(&fitter->terrain, pzc_box_of(at));
}

static void fit_crossing(struct pzc_fitter *fitter, struct pzc_object *crossing) {
	const struct pzc_point point = pzc_extent_centre(pzc_shape_extent(&crossing->shape));
	const struct pzc_approach road = pzc_fit_nearest_road(fitter, point, CROSSING_SEARCH, PZC_LANE);
	if (!road.road) {
		pzc_layout_skip(fitter->layout, crossing, "it lies on no road");
		return;
	}
	const enum pzc_side side = pzc_turn(pzc_side_towards(*road.spot.from, *road.spot.to)) % 2;
	const struct pzc_point way = pzc_way_from(*road.spot.from, *road.spot.to);
	const struct pzc_ribbon ribbon = pzc_road_ribbon(&fitter->layout->world, road.road, false);
	const int reach =
	    (int)(pzc_ribbon_flanks(&ribbon, way).left / fmax(fabs(way.x), fabs(way.y))) + 2;
	for (int along = -STRIPE_LENGTH / 2; along <= STRIPE_LENGTH / 2; along++) {
		const struct pzc_square middle =
		    pzc_steps(pzc_square_at(road.spot.point), pzc_along(side), along);
		paint_stripes(fitter, crossing, (struct pzc_edge){pzc_step(middle, side), side}, reach);
		paint_stripes(fitter, crossing, (struct pzc_edge){middle, pzc_opposite(side)}, reach);
	}
	if (!crossing->pieces.count)
		pzc_layout_skip(fitter->layout, crossing, "a building covers its road");
}

/* ---- Stop lines ---- */

static bool runs_through(const struct pzc_junction *junction, const struct pzc_arm *arm) {
	PZC_EACH (other, junction)
		if (pzc_arms_oppose(arm, other))
			return true;
	return false;
}

static int precedence(const struct pzc_fitter *fitter, const struct pzc_arm *arm) {
	const struct pzc_road_intent *road = &pzc_fitter_object(fitter, arm->road)->intent.road;
	return 2 * road->class + (road->centre_line != 0);
}

/* How far from a junction its traffic must stop for a street that runs through; 0 if for none. */
static double stopping_distance(const struct pzc_fitter *fitter,
                                const struct pzc_junction *junction, const struct pzc_arm *arm) {
	double distance = 0;
	PZC_EACH (other, junction) {
		const double sine = fabs(pzc_wedge(arm->way, other->way));
		if (sine > 0.6 && precedence(fitter, other) >= precedence(fitter, arm) &&
		    precedence(fitter, other) >= 2 * PZC_STREET && runs_through(junction, other))
			distance = fmax(distance, (fmax(other->paved.left, other->paved.right) +
			                           fabs(pzc_dot(arm->way, other->way)) * arm->driven.left) /
			                                  sine +
			                              1.5);
	}
	return distance;
}

static struct pzc_square square_on(struct pzc_point junction, const struct pzc_arm *arm, double out,
                                   double right) {
	return pzc_square_at(
	    pzc_ahead(pzc_ahead(junction, arm->way, out), pzc_right_of(arm->way), right));
}

/* Traffic that comes in on its right is on the arm's left. */
static void paint_stop_line(struct pzc_fitter *fitter, struct pzc_point junction,
                            const struct pzc_arm *arm, double distance) {
	struct pzc_object *road = pzc_fitter_object(fitter, arm->road);
	const struct pzc_road_intent *intent = &road->intent.road;
	const enum pzc_side out = pzc_side_towards((struct pzc_point){0, 0}, arm->way);
	const double inwards = intent->keeps_left ? -1 : 1, half = arm->driven.left;
	const int width = (int)lround(2 * half);
	for (int i = 0; i < (intent->one_way ? width : width / 2); i++) {
		const struct pzc_square at = square_on(junction, arm, distance, inwards * (i + 0.5 - half));
		if (is_driven(&fitter->terrain, at))
			pzc_place(&road->pieces, at,
			          (struct pzc_piece){
			              .style = intent->stop_line, .kind = PZC_PIECE_MARKING, .side = out % 2});
	}
	for (int back = 0; back < distance; back++)
		for (int i = 0; i < width; i++)
			pzc_terrain_at(&fitter->terrain,
			               square_on(junction, arm, distance - back, i + 0.5 - half))
			    ->marked = true;
}

/* It keeps behind a crossing, and out of the next junction. */
static void fit_stop_line(struct pzc_fitter *fitter, const struct pzc_junction *junction,
                          const struct pzc_arm *arm) {
	const struct pzc_road_intent *road = pzc_road_of(pzc_fitter_object(fitter, arm->road));
	if (!road || !road->stop_line || (road->one_way && arm->forwards) || pzc_slants(arm->way))
		return;
	const double least = stopping_distance(fitter, junction, arm);
	double distance = least;
	for (int back = 0; back < MOST_SETBACK; back++)
		if (pzc_terrain_at(&fitter->terrain, square_on(junction->point, arm, least + back, 0))
		        ->marked)
			distance = least + back + 1;
	const struct pzc_station station = {pzc_ahead(junction->point, arm->way, distance), arm->way,
	                                    PZC_NORTH};
	if (least > 0 && distance < arm->reach &&
	    !pzc_is_junction(fitter, pzc_fitter_object(fitter, arm->road), station, PZC_STREET, 1))
		paint_stop_line(fitter, junction->point, arm, distance);
}

void pzc_fit_crossings(struct pzc_fitter *fitter) {
	PZC_EACH_OBJECT (object, fitter, 0)
		if (object->intent.layer == PZC_CROSSING && !pzc_box_empty(object->box))
			fit_crossing(fitter, object);
	PZC_EACH (junction, &fitter->junctions)
		if (junction->count > 2)
			PZC_EACH (arm, junction)
				fit_stop_line(fitter, junction, arm);
}
