/* A junction is the end of a road, or a point that several have. Its arms are all the roads that
 * pass near it, so lines that were drawn by hand need not meet exactly. */
#include "layout/streets/streets.h"

/* In tiles. */
static const double snap = 0.75, unseen_bend = 0.3;

struct points {
	struct pzc_point *items;
	size_t count, capacity;
};

/* An end is listed twice, so every point that matters occurs more than once. */
static struct points find_meetings(struct pzc_fitter *fitter) {
	const struct pzc_box map = pzc_map_squares(&fitter->layout->world.projection);
	struct points all = {0};
	PZC_EACH_OBJECT (road, fitter, 0)
		if (pzc_is_for_cars(road))
			PZC_EACH (path, &road->shape) {
				PZC_EACH (point, path)
					pzc_push(&all, *point);
				pzc_push(&all, path->items[0]);
				pzc_push(&all, path->items[path->count - 1]);
			}
	pzc_sort(&all, pzc_compare_points);
	size_t kept = 0;
	for (size_t i = 1; i < all.count; i++)
		if (pzc_same_point(all.items[i - 1], all.items[i]) &&
		    pzc_box_holds(map, pzc_square_at(all.items[i])))
			all.items[kept++] = all.items[i];
	all.count = kept;
	pzc_unique(&all, pzc_compare_points);
	return all;
}

static struct pzc_flanks flanks_of(const struct pzc_world *world, const struct pzc_object *road,
                                   bool paved, const struct pzc_arm *arm) {
	const struct pzc_ribbon ribbon = pzc_road_ribbon(world, road, paved);
	const struct pzc_flanks flanks = pzc_ribbon_flanks(&ribbon, arm->way);
	return arm->forwards ? flanks : (struct pzc_flanks){flanks.right, flanks.left};
}

/* Follows a path from a spot on it, by its points from `next` on. The reach is 0 if it ends there.
 */
static struct pzc_arm arm_from(const struct pzc_path *path, struct pzc_point spot, ptrdiff_t next,
                               int step) {
	struct pzc_arm arm = {.forwards = step > 0};
	for (; next >= 0 && next < (ptrdiff_t)path->count; next += step) {
		const struct pzc_point span = pzc_minus(path->items[next], spot);
		const double length = sqrt(pzc_dot(span, span));
		if (arm.reach > 0 && fabs(pzc_wedge(arm.way, span)) > unseen_bend)
			break;
		if (length > snap) {
			arm.way = arm.reach > 0 ? arm.way : pzc_unit(span);
			arm.reach = length;
		}
	}
	return arm;
}

static void add_arms(struct pzc_fitter *fitter, struct pzc_junction *junction, size_t number,
                     struct pzc_path *path) {
	const struct pzc_world *world = &fitter->layout->world;
	const struct pzc_object *road = pzc_fitter_object(fitter, number);
	const struct pzc_nearest spot =
	    pzc_shape_nearest(&(struct pzc_shape){PZC_SHAPE_LINE, path, 1}, junction->point);
	if (spot.distance > snap)
		return;
	struct pzc_arm arms[] = {arm_from(path, spot.point, spot.to - path->items, 1),
	                         arm_from(path, spot.point, spot.from - path->items, -1)};
	const bool closed = pzc_path_closed(path);
	if (closed && arms[1].reach == 0)
		arms[1] = arm_from(path, spot.point, (ptrdiff_t)path->count - 1, -1);
	for (int i = 0; i < 2 && junction->count < PZC_MOST_ARMS; i++) {
		struct pzc_arm arm = arms[i];
		if (arm.reach == 0)
			continue;
		arm.road = number;
		arm.is_end = arms[!i].reach == 0;
		arm.driven = flanks_of(world, road, false, &arm);
		arm.paved = flanks_of(world, road, true, &arm);
		junction->items[junction->count++] = arm;
	}
}

/* Grows with the angle from the east, clockwise. */
static double bearing_of(struct pzc_point way) {
	return way.y >= 0 ? 1 - way.x : 3 + way.x;
}

static int clockwise(const void *first, const void *second) {
	const struct pzc_arm *a = first, *b = second;
	const int order = PZC_ORDER(bearing_of(a->way), bearing_of(b->way));
	return order ? order : PZC_ORDER(2 * a->road + a->forwards, 2 * b->road + b->forwards);
}

/* A cap would show beyond a road that it ends on, and a dead end looks drawn without one. It is
 * needed only to fill the bend where one road goes on as another. */
static bool needs_cap(const struct pzc_fitter *fitter, const struct pzc_junction *junction,
                      const struct pzc_arm *arm) {
	PZC_EACH (a, junction)
		PZC_EACH (b, junction)
			if (a != arm && b != arm && pzc_arms_oppose(a, b) &&
			    !pzc_fitter_object(fitter, a->road)->intent.road.drops_kerb &&
			    pzc_dot(a->way, b->way) < pzc_dot(arm->way, b->way))
				return false;
	return junction->count > 1;
}

static void cut_ends(struct pzc_fitter *fitter, const struct pzc_junction *junction) {
	PZC_EACH (arm, junction) {
		struct pzc_object *road = pzc_fitter_object(fitter, arm->road);
		if (arm->is_end && road->shape.count == 1 && !needs_cap(fitter, junction, arm))
			*(arm->forwards ? &road->intent.road.cut_first : &road->intent.road.cut_last) = true;
	}
}

static void add_junction(struct pzc_fitter *fitter, struct pzc_point point) {
	struct pzc_arm arms[PZC_MOST_ARMS];
	struct pzc_junction junction = {point, arms, 0};
	pzc_index_find(&fitter->index, pzc_box_of(pzc_square_at(point)), &fitter->found);
	PZC_EACH (number, &fitter->found)
		if (pzc_is_for_cars(pzc_fitter_object(fitter, *number)))
			PZC_EACH (path, &pzc_fitter_object(fitter, *number)->shape)
				add_arms(fitter, &junction, *number, path);
	pzc_sort(&junction, clockwise);
	cut_ends(fitter, &junction);
	junction.items = pzc_arena_keep(&fitter->junctions.arena, &junction);
	pzc_push(&fitter->junctions, junction);
}

void pzc_join_streets(struct pzc_fitter *fitter) {
	struct points meetings = find_meetings(fitter);
	PZC_EACH (point, &meetings)
		add_junction(fitter, *point);
	free(meetings.items);
}
