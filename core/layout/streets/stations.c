/* What the steps that trim a road have in common. */
#include "layout/streets/streets.h"

static void visit_segment(struct pzc_fitter *fitter, struct pzc_object *road, struct pzc_point a,
                          struct pzc_point b, pzc_station_visitor *visit) {
	const struct pzc_point way = pzc_way_from(a, b);
	if (!pzc_clip_segment(pzc_box_extent(pzc_box_grown(fitter->terrain.squares, -3)), &a, &b))
		return;
	const bool along_x = fabs(way.x) + 1e-6 >= fabs(way.y);
	const double from = along_x ? a.x : a.y, to = along_x ? b.x : b.y;
	for (int line = (int)ceil(fmin(from, to) - 0.5); line + 0.5 < fmax(from, to); line++)
		visit(fitter, road,
		      (struct pzc_station){pzc_between(a, b, (line + 0.5 - from) / (to - from)), way,
		                           along_x ? PZC_NORTH : PZC_WEST});
}

void pzc_visit_stations(struct pzc_fitter *fitter, struct pzc_object *road,
                        pzc_station_visitor *visit) {
	PZC_EACH (path, &road->shape)
		for (size_t i = 1; i < path->count; i++)
			visit_segment(fitter, road, path->items[i - 1], path->items[i], visit);
}

struct pzc_point pzc_station_aside(struct pzc_station station, double distance) {
	const struct pzc_point point = station.point;
	return station.side == PZC_NORTH
	           ? (struct pzc_point){point.x, point.y + distance / station.way.x}
	           : (struct pzc_point){point.x - distance / station.way.y, point.y};
}

bool pzc_are_halves(const struct pzc_object *road, const struct pzc_object *other) {
	const struct pzc_road_intent *a = &road->intent.road, *b = &other->intent.road;
	return a->one_way && b->one_way && a->class == b->class &&
	       (a->name && b->name ? strcmp(a->name, b->name) == 0 : a->name == b->name);
}

bool pzc_is_junction(struct pzc_fitter *fitter, const struct pzc_object *road,
                     struct pzc_station station, enum pzc_road_class least, double margin) {
	pzc_index_find_unsorted(&fitter->index,
	                        pzc_box_grown(pzc_box_of(pzc_square_at(station.point)), (int)margin),
	                        &fitter->found);
	PZC_EACH (number, &fitter->found) {
		const struct pzc_object *other = pzc_fitter_object(fitter, *number);
		if (other == road || !pzc_road_line_of(other) || other->intent.road.class < (int)least ||
		    (road->intent.road.name && pzc_are_halves(road, other)))
			continue;
		const struct pzc_nearest spot = pzc_shape_nearest(&other->shape, station.point);
		if (spot.distance < pzc_object_width(&fitter->layout->world, other) / 2 + margin &&
		    fabs(pzc_wedge(station.way, pzc_way_from(*spot.from, *spot.to))) > 0.3)
			return true;
	}
	return false;
}

void pzc_place_on_road(struct pzc_fitter *fitter, struct pzc_object *road, struct pzc_square at,
                       struct pzc_piece piece) {
	const struct pzc_terrain_square square = *pzc_terrain_at(&fitter->terrain, at);
	const bool raised = road->intent.layer == PZC_OVERPASS;
	if (raised ? square.under_deck : square.cover < PZC_ON_BUILDING && !square.is_ramp)
		pzc_push(&road->pieces, (struct pzc_placed){at, raised, piece});
}

void pzc_place_ground(struct pzc_fitter *fitter, struct pzc_object *owner, struct pzc_square at,
                      struct pzc_piece ground, enum pzc_cover cover) {
	pzc_place(&owner->pieces, at, ground);
	pzc_terrain_at(&fitter->terrain, at)->cover = cover;
}
