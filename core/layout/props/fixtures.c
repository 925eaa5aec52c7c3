/* Mapped street furniture. Each piece turns its front to the nearest road, and steps aside from
 * whatever it would block. */
#include "layout/props/props.h"

enum {
	MOST_SIDESTEP = 7,
	ROAD_SEARCH = 25,
	MOST_IN_ROWS = 60000,
	IN_A_ROW = 6,
	FARTHEST_CORNER = 16
};

/* Paving counts as this many steps further away than soil does. */
enum { PAVING_STEPS = 2 };

static bool stand_on(struct pzc_dresser *dresser, const struct pzc_furniture *item,
                     struct pzc_edge back, bool paving) {
	dresser->on_paving = paving;
	return pzc_stand(dresser, item, back);
}

static void stand_near(struct pzc_dresser *dresser, const struct pzc_furniture *item,
                       struct pzc_point point) {
	const struct pzc_approach road =
	    pzc_fit_nearest_road(dresser->fitter, point, ROAD_SEARCH, PZC_PATH);
	const struct pzc_square start = pzc_square_at(point);
	for (int distance = 0; distance <= MOST_SIDESTEP + PAVING_STEPS; distance++)
		PZC_EACH_SQUARE (at, pzc_box_grown(pzc_box_of(start), distance)) {
			const int steps = pzc_steps_between(at, start);
			const struct pzc_edge back = {
			    at,
			    road.road ? pzc_side_towards(road.spot.point, pzc_square_centre(at)) : PZC_NORTH};
			if ((steps == distance && stand_on(dresser, item, back, false)) ||
			    (steps == distance - PAVING_STEPS && stand_on(dresser, item, back, true)))
				return;
		}
}

/* The corner between a side and the next gives its piece that side for a back. */
static void stand_on_corner(struct pzc_dresser *dresser, const struct pzc_furniture *item,
                            struct pzc_square middle, enum pzc_side side) {
	for (int steps = 2; steps <= FARTHEST_CORNER; steps++)
		for (int ahead = 1; ahead < steps; ahead++) {
			const struct pzc_square at =
			    pzc_steps(pzc_steps(middle, side, ahead), pzc_turn(side), steps - ahead);
			if (pzc_stand(dresser, item, (struct pzc_edge){at, side}))
				return;
		}
}

static bool is_junction(const struct pzc_fitter *fitter, struct pzc_point point) {
	PZC_EACH (junction, &fitter->junctions)
		if (junction->count > 2 && pzc_distance(junction->point, point) < 1)
			return true;
	return false;
}

/* Rows lie on a lattice of the whole map, with a walk before each. Walks also cut them into blocks.
 */
static void stand_in_rows(struct pzc_dresser *dresser, const struct pzc_object *fixture,
                          int spacing) {
	const struct pzc_fixture_intent *intent = &fixture->intent.fixture;
	const struct pzc_furniture *item = &intent->item;
	const int along = pzc_max(spacing, item->width + 1), across = pzc_max(spacing, item->depth) + 1;
	struct pzc_scan scan = {0};
	pzc_scan_area(&scan, &fixture->shape, fixture->box);
	dresser->on_paving = false;
	PZC_EACH (span, &scan)
		for (struct pzc_square at = {span->x0 + 1, span->y};
		     at.x + item->width < span->x1 && fixture->pieces.count < MOST_IN_ROWS; at.x++) {
			const bool on_walk = at.y % across == across - 1 || at.x / along % (IN_A_ROW + 1) == 0;
			if (intent->walks && on_walk)
				pzc_pave(dresser->pieces, pzc_box_of(at), intent->walks);
			else if (at.y % across == 0 && at.x % along == (intent->walks ? along / 2 : 0))
				pzc_stand(dresser, item, (struct pzc_edge){at, PZC_NORTH});
			pzc_arena_free(&dresser->fitter->scratch);
		}
	pzc_scan_free(&scan);
}

static void stand_along(struct pzc_dresser *dresser, const struct pzc_object *fixture,
                        double spacing) {
	const struct pzc_fixture_intent *intent = &fixture->intent.fixture;
	PZC_EACH (path, &fixture->shape) {
		struct pzc_stride stride = {.path = path, .spacing = spacing};
		for (struct pzc_point point; pzc_stride_next(&stride, &point);)
			if (intent->corners && is_junction(dresser->fitter, point))
				for (enum pzc_side side = 0; side < PZC_SIDES; side++)
					stand_on_corner(dresser, &intent->item, pzc_square_at(point), side);
			else if (pzc_box_holds(fixture->box, pzc_square_at(point)))
				stand_near(dresser, &intent->item, point);
	}
}

void pzc_dress_fixture(struct pzc_fitter *fitter, struct pzc_object *fixture) {
	struct pzc_fixture_intent *intent = &fixture->intent.fixture;
	const double spacing = fmax(1, pzc_tiles(&fitter->layout->world.projection, intent->spacing));
	struct pzc_dresser dresser = pzc_public_dresser(fitter, fixture);
	dresser.plot = fitter->terrain.squares;
	if (intent->item.mount == PZC_MOUNT_HUNG)
		intent->item.mount = PZC_MOUNT_STANDING;
	if (!pzc_shape_closed(&fixture->shape))
		stand_along(&dresser, fixture, spacing);
	else if (intent->rows)
		stand_in_rows(&dresser, fixture, (int)lround(spacing));
	else
		stand_near(&dresser, &intent->item, pzc_extent_centre(pzc_box_extent(fixture->box)));
	if (!fixture->pieces.count)
		pzc_layout_skip(fitter->layout, fixture, "there is no free ground for it nearby");
}
