/* Street furniture. Each piece turns its front to the nearest road, and steps aside from whatever
 * it would block. */
#include "layout/outdoors.h"

#include <math.h>

enum { MOST_SIDESTEP = 5, ROAD_SEARCH = 25, MOST_IN_ROWS = 20000 };

static bool has_barrier(struct pzc_terrain *terrain, struct pzc_box box) {
	PZC_EACH_SQUARE (at, box)
		if (pzc_terrain_at(terrain, at)->north || pzc_terrain_at(terrain, at)->west ||
		    pzc_terrain_at(terrain, at)->under_deck)
			return true;
	return false;
}

/* It keeps a square from every wall, since any of them may get a door, and from other pieces. */
static bool can_stand(struct pzc_terrain *terrain, struct pzc_box box, enum pzc_cover worst) {
	if (!pzc_terrain_is_free(terrain, box, worst) || has_barrier(terrain, box))
		return false;
	PZC_EACH_SQUARE (at, pzc_box_grown(box, 1))
		if (pzc_cover_at(terrain, at) >= PZC_ON_BUILDING)
			return false;
	return true;
}

static bool stand(struct pzc_fitter *fitter, struct pzc_object *owner,
                  const struct pzc_furniture *item, struct pzc_edge back, enum pzc_cover worst) {
	while (!(item->backs & 1U << back.side))
		back.side = item->backs & 1U << pzc_opposite(back.side) ? pzc_opposite(back.side)
		                                                        : pzc_turn(back.side);
	const struct pzc_box box = pzc_box_against(back, item->width, item->depth);
	if (!can_stand(&fitter->terrain, box, worst))
		return false;
	pzc_terrain_take(&fitter->terrain, box);
	uint8_t part = 0;
	PZC_EACH_SQUARE (at, box)
		pzc_place(&owner->pieces, at,
		          (struct pzc_piece){.style = item->style,
		                             .kind = PZC_PIECE_STANDING,
		                             .part = part++,
		                             .side = (uint8_t)back.side});
	return true;
}

/* Off the roads if that is near; otherwise on a pavement or a square, but never on a street. */
static void stand_near(struct pzc_fitter *fitter, struct pzc_object *owner,
                       const struct pzc_furniture *item, struct pzc_point point) {
	const struct pzc_approach road = pzc_fit_nearest_road(fitter, point, ROAD_SEARCH, PZC_PATH);
	const struct pzc_square start = pzc_square_at(point);
	for (int distance = 0; distance <= MOST_SIDESTEP + 2; distance++)
		PZC_EACH_SQUARE (at, pzc_box_grown(pzc_box_of(start), distance)) {
			const int steps = pzc_steps_between(at, start);
			const enum pzc_side back =
			    road.road ? pzc_side_towards(road.spot.point, pzc_square_centre(at)) : PZC_NORTH;
			if ((steps == distance &&
			     stand(fitter, owner, item, (struct pzc_edge){at, back}, PZC_RESERVED)) ||
			    (steps == distance - 2 &&
			     stand(fitter, owner, item, (struct pzc_edge){at, back}, PZC_ON_LANE)))
				return;
		}
}

/* Rows lie on a lattice of the whole map, with a walk between each and the next. */
static void stand_in_rows(struct pzc_fitter *fitter, struct pzc_object *fixture, int spacing) {
	const struct pzc_furniture *item = &fixture->intent.fixture.item;
	const int along = pzc_max(spacing, item->width + 1), across = pzc_max(spacing, item->depth) + 1;
	pzc_scan_area(&fitter->scan, &fixture->shape, fixture->box);
	PZC_EACH (span, &fitter->scan)
		for (int x = (span->x0 / along + 1) * along;
		     span->y % across == 0 && x + item->width < span->x1 &&
		     fixture->pieces.count < MOST_IN_ROWS;
		     x += along)
			stand(fitter, fixture, item, (struct pzc_edge){{x, span->y}, PZC_NORTH}, PZC_RESERVED);
}

void pzc_fit_fixture(struct pzc_fitter *fitter, struct pzc_object *fixture) {
	const struct pzc_fixture_intent *intent = &fixture->intent.fixture;
	const double spacing = fmax(1, pzc_tiles(&fitter->layout->world.projection, intent->spacing));
	if (!pzc_shape_closed(&fixture->shape))
		PZC_EACH (path, &fixture->shape) {
			struct pzc_stride stride = {.path = path, .spacing = spacing};
			for (struct pzc_point point; pzc_stride_next(&stride, &point);)
				if (pzc_box_holds(fixture->box, pzc_square_at(point)))
					stand_near(fitter, fixture, &intent->item, point);
		}
	else if (intent->rows)
		stand_in_rows(fitter, fixture, (int)lround(spacing));
	else
		stand_near(fitter, fixture, &intent->item, pzc_extent_centre(pzc_box_extent(fixture->box)));
	if (!fixture->pieces.count)
		pzc_layout_skip(fitter->layout, fixture, "there is no free ground for it nearby");
}

void pzc_fit_lamps(struct pzc_fitter *fitter, struct pzc_object *road) {
	const struct pzc_world *world = &fitter->layout->world;
	const struct pzc_road_intent *intent = &road->intent.road;
	const struct pzc_furniture lamp = {intent->lamp, 1, 1, (1U << PZC_SIDES) - 1, true};
	const double spacing = fmax(4, pzc_tiles(&world->projection, intent->lamp_spacing));
	const double offset = pzc_object_width(world, road) / 2 + 1;
	if (!intent->lamp || intent->area || intent->bridge)
		return;
	PZC_EACH (path, &road->shape) {
		struct pzc_stride stride = {.path = path, .spacing = spacing, .along = spacing / 2};
		for (struct pzc_point point; pzc_stride_next(&stride, &point);) {
			const struct pzc_point next =
			    path->items[stride.segment + (stride.segment + 1 < path->count)];
			const double scale = offset / fmax(pzc_distance(point, next), 1e-6);
			const struct pzc_point spot = {point.x - (next.y - point.y) * scale,
			                               point.y + (next.x - point.x) * scale};
			if (pzc_box_holds(fitter->terrain.squares, pzc_square_at(spot)))
				stand(fitter, road, &lamp,
				      (struct pzc_edge){pzc_square_at(spot), pzc_side_towards(point, spot)},
				      PZC_ON_PATH);
		}
	}
}
