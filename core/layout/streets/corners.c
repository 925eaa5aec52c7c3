/* Asphalt that lies outside the bands of the roads themselves. */
#include "layout/streets/streets.h"

enum { TURNING_SEARCH = 4 };

/* In tiles. A wide corner gains nothing by rounding, and a sharp one would be filled a long way. */
static const double least_sine = 0.45, longest_tangent = 7;

static const struct pzc_road_intent *intent_of(const struct pzc_fitter *fitter,
                                               const struct pzc_arm *arm) {
	return &pzc_fitter_object(fitter, arm->road)->intent.road;
}

static void pave(struct pzc_fitter *fitter, struct pzc_object *owner, const struct pzc_object *road,
                 struct pzc_square at, bool driven) {
	const struct pzc_road_intent *intent = &road->intent.road;
	const struct pzc_terrain_square square = *pzc_terrain_at(&fitter->terrain, at);
	if (driven && square.cover <= PZC_ON_PATH)
		pzc_place_ground(fitter, owner, at,
		                 pzc_ground_piece(PZC_GROUND_CARRIAGEWAY, intent->surface, 0),
		                 pzc_layer_of(&road->intent)->cover(&road->intent));
	else if (square.cover <= PZC_RESERVED)
		pzc_place_ground(fitter, owner, at,
		                 pzc_ground_piece(PZC_GROUND_PAVEMENT, intent->paving, intent->kerb),
		                 PZC_ON_PATH);
}

/* The arc touches the right edge of `a` and the left edge of `b`, which is the next clockwise.
 * Where both have a pavement, that goes round with it. */
static void round_corner(struct pzc_fitter *fitter, struct pzc_point junction,
                         const struct pzc_arm *a, const struct pzc_arm *b) {
	const struct pzc_road_intent *first = intent_of(fitter, a), *second = intent_of(fitter, b);
	struct pzc_object *lesser = pzc_fitter_object(fitter, a->road < b->road ? a->road : b->road);
	const double sine = pzc_wedge(a->way, b->way), cosine = pzc_dot(a->way, b->way);
	if (sine < least_sine || !pzc_road_of(lesser) || first->bridge || second->bridge)
		return;
	const double radius =
	    fmin(pzc_tiles(&fitter->layout->world.projection, fmin(first->corner, second->corner)),
	         fmin(longest_tangent, fmin(a->reach, b->reach)) * (1 - cosine) / sine);
	const double pavement = fmin(a->paved.right - a->driven.right, b->paved.left - b->driven.left);
	const struct pzc_point centre =
	    pzc_ahead(pzc_ahead(junction, a->way, (b->driven.left + radius) / sine), b->way,
	              (a->driven.right + radius) / sine);
	PZC_EACH_SQUARE (
	    at, pzc_box_grown(pzc_box_of(pzc_square_at(centre)), (int)(radius + longest_tangent))) {
		const struct pzc_point arm = pzc_minus(pzc_square_centre(at), centre);
		const double distance = sqrt(pzc_dot(arm, arm));
		if (pzc_dot(arm, a->way) < 0 && pzc_dot(arm, b->way) < 0 &&
		    pzc_wedge(a->way, arm) > -radius && pzc_wedge(b->way, arm) < radius &&
		    distance > radius - pavement)
			pave(fitter, lesser, lesser, at, distance > radius);
	}
}

static void lay_circle(struct pzc_fitter *fitter, struct pzc_object *owner,
                       const struct pzc_object *road, struct pzc_point centre, double radius) {
	const double pavement = round(pzc_road_ribbon(&fitter->layout->world, road, true).left);
	const double outer = radius + (pavement > 0 ? pavement + 0.5 : 0);
	PZC_EACH_SQUARE (at, pzc_box_grown(pzc_box_of(pzc_square_at(centre)), (int)outer + 1)) {
		const double distance = pzc_distance(pzc_square_centre(at), centre);
		if (distance < outer)
			pave(fitter, owner, road, at, distance < radius);
	}
}

/* It leaves a lane all round. */
static void raise_island(struct pzc_fitter *fitter, struct pzc_object *turning,
                         const struct pzc_object *road, struct pzc_point centre, double radius) {
	const struct pzc_piece island =
	    pzc_ground_piece(PZC_GROUND_ISLAND, turning->intent.turning.island, road->intent.road.kerb);
	PZC_EACH_SQUARE (at, pzc_box_grown(pzc_box_of(pzc_square_at(centre)), (int)radius))
		if (pzc_distance(pzc_square_centre(at), centre) < radius - PZC_CAR_LENGTH &&
		    pzc_is_road(pzc_cover_at(&fitter->terrain, at)))
			pzc_place_ground(fitter, turning, at, island, PZC_ON_PATH);
}

static void fit_turning(struct pzc_fitter *fitter, struct pzc_object *turning) {
	const struct pzc_point point = pzc_extent_centre(pzc_shape_extent(&turning->shape));
	const struct pzc_approach road = pzc_fit_nearest_road(fitter, point, TURNING_SEARCH, PZC_TRACK);
	const double radius =
	    pzc_tiles(&fitter->layout->world.projection, turning->intent.turning.radius);
	if (road.road)
		lay_circle(fitter, turning, road.road, road.spot.point, radius);
	if (road.road && turning->intent.turning.island)
		raise_island(fitter, turning, road.road, road.spot.point, radius);
	if (!turning->pieces.count)
		pzc_layout_skip(fitter->layout, turning,
		                road.road ? "its road is as wide as it is" : "it lies on no road");
}

/* Only on open ground, so none is laid where one is mapped, or where the road ends at anything. */
static void widen_dead_end(struct pzc_fitter *fitter, const struct pzc_junction *end) {
	struct pzc_object *road = pzc_fitter_object(fitter, end->items[0].road);
	const struct pzc_arm *arm = end->items;
	const double radius =
	    pzc_tiles(&fitter->layout->world.projection, road->intent.road.turning_circle);
	if (radius <= arm->driven.left || !pzc_road_of(road))
		return;
	const double outer = radius + arm->paved.left - arm->driven.left + 2;
	PZC_EACH_SQUARE (at, pzc_box_grown(pzc_box_of(pzc_square_at(end->point)), (int)outer)) {
		const struct pzc_point off = pzc_minus(pzc_square_centre(at), end->point);
		const enum pzc_cover worst = pzc_dot(off, arm->way) < -1 ? PZC_ON_PATH : PZC_ON_STREET;
		if (pzc_dot(off, off) < outer * outer && pzc_cover_at(&fitter->terrain, at) > worst)
			return;
	}
	lay_circle(fitter, road, road, end->point, radius);
}

void pzc_fit_corners(struct pzc_fitter *fitter) {
	PZC_EACH_OBJECT (object, fitter, 0)
		if (object->intent.layer == PZC_TURNING)
			fit_turning(fitter, object);
	PZC_EACH (junction, &fitter->junctions)
		if (junction->count == 1)
			widen_dead_end(fitter, junction);
		else
			for (size_t i = 0; i < junction->count; i++)
				round_corner(fitter, junction->point, &junction->items[i],
				             &junction->items[(i + 1) % junction->count]);
}
