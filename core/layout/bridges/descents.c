/* The game's ramps rise along one axis. On a diagonal road, each row or column of its squares takes
 * one step, which makes a true plane. Its stairs rise only to the north or the west, so at those
 * ends of a footbridge they come up from the side. */
#include "layout/bridges/course.h"

#include "model/plan.h"

enum {
	LEVEL_RUN = PZC_RAMP_SQUARES + 4, /* with less before the next crossing, the deck goes on */
	TWIN_SEARCH = 30,
	WIDEST_FLIGHT = 2,
	TWIN_MERIT = 1000,
};

static const double least_alignment = 0.65; /* of the road with a ramp's axis */

static int depth_of(const struct pzc_descent *descent, struct pzc_square at) {
	const struct pzc_square way = pzc_step((struct pzc_square){0, 0}, descent->brink.side);
	return (at.x - descent->brink.at.x) * way.x + (at.y - descent->brink.at.y) * way.y;
}

/* How far along from the middle a square of the same row or column may lie. */
static double margin_of(const struct pzc_course *course) {
	return pzc_object_full_width(&course->fitter->layout->world, &course->road) / 2 + 3;
}

int pzc_descent_height(const struct pzc_course *course, const struct pzc_descent *descent,
                       struct pzc_square at) {
	if ((pzc_course_marks(course, at) & (PZC_COURSE_PAVED | PZC_COURSE_BUILT)) != PZC_COURSE_PAVED)
		return 0;
	const double along = course->alongs[pzc_box_slot(course->marks.box, at)],
	             margin = margin_of(course);
	const int depth = depth_of(descent, at);
	if (descent->direction * (along - descent->top) < -margin)
		return PZC_DECK;
	if (descent->direction * (along - descent->foot) > margin || depth >= descent->ramp_squares)
		return 0;
	return depth < 0 ? PZC_DECK : PZC_RAMP_SQUARES - depth;
}

static struct pzc_descent descent_at(const struct pzc_course *course, int direction, double top,
                                     int ramp_squares) {
	const struct pzc_point brink = pzc_course_point(course, top),
	                       ahead = pzc_course_point(course, top + direction * (ramp_squares + 1));
	return (struct pzc_descent){direction,
	                            top,
	                            top,
	                            {pzc_square_at(brink), pzc_side_towards(brink, ahead)},
	                            .ramp_squares = ramp_squares};
}

static bool is_within_reach(const struct pzc_course *course, int direction, double along) {
	return direction * (along - course->open.ends[direction > 0]) <= 0;
}

static struct pzc_box squares_round(const struct pzc_course *course,
                                    const struct pzc_descent *descent) {
	const struct pzc_square foot = pzc_square_at(pzc_course_point(course, descent->foot));
	return pzc_box_overlap(
	    pzc_box_grown(pzc_box_union(pzc_box_of(descent->brink.at), pzc_box_of(foot)),
	                  2 * (int)margin_of(course)),
	    course->marks.box);
}

static int earlier_height(const struct pzc_course *course, struct pzc_square at) {
	return pzc_box_holds(course->heights.box, at) ? *pzc_mask_row(&course->heights, at.x, at.y) : 0;
}

/* ---- Ramps ---- */

static bool find_foot(const struct pzc_course *course, struct pzc_descent *ramp) {
	const struct pzc_square axis = pzc_step((struct pzc_square){0, 0}, ramp->brink.side);
	struct pzc_point point = pzc_course_point(course, ramp->top);
	while (depth_of(ramp, pzc_square_at(point)) < PZC_RAMP_SQUARES) {
		ramp->foot += ramp->direction;
		const struct pzc_point next = pzc_course_point(course, ramp->foot);
		if (!is_within_reach(course, ramp->direction, ramp->foot) ||
		    pzc_dot(pzc_minus(next, point), (struct pzc_point){axis.x, axis.y}) < least_alignment)
			return false;
		point = next;
	}
	return true;
}

static bool ramp_has_room(const struct pzc_course *course, const struct pzc_descent *ramp) {
	PZC_EACH (crossing, &course->crossings)
		if (ramp->direction * (*crossing - ramp->top) > 0 &&
		    ramp->direction * (*crossing - ramp->foot) < LEVEL_RUN)
			return false;
	PZC_EACH_SQUARE (at, squares_round(course, ramp)) {
		const unsigned marks = pzc_course_marks(course, at);
		const int height = marks & PZC_COURSE_DRIVEN ? pzc_descent_height(course, ramp, at) : 0;
		const int earlier = earlier_height(course, at);
		if (height && height < PZC_DECK &&
		    (marks & PZC_COURSE_IN_THE_WAY ||
		     (marks & PZC_COURSE_MIDDLE && earlier && earlier != height)))
			return false;
	}
	return true;
}

/* Whether another ramp beside it starts and ends on the same lines. */
static bool has_twin(const struct pzc_course *course, const struct pzc_descent *ramp) {
	for (int aside = -TWIN_SEARCH; aside <= TWIN_SEARCH; aside++) {
		const struct pzc_square at = pzc_steps(ramp->brink.at, pzc_turn(ramp->brink.side), aside);
		if (earlier_height(course, at) == PZC_RAMP_SQUARES &&
		    earlier_height(course, pzc_step(at, ramp->brink.side)) == PZC_RAMP_SQUARES - 1)
			return true;
	}
	return false;
}

/* ---- Stairs ---- */

/* For a flight from a square of the deck, and the square at its foot. */
static bool flight_has_room(const struct pzc_course *course, const struct pzc_descent *stairs,
                            struct pzc_square landing) {
	const unsigned unfit = PZC_COURSE_BUILT | PZC_COURSE_ROAD | PZC_COURSE_WATER;
	if (pzc_descent_height(course, stairs, landing) != PZC_DECK)
		return false;
	for (int steps = 1; steps <= PZC_FLIGHT_SQUARES + 1; steps++) {
		const struct pzc_square at = pzc_steps(landing, stairs->stairs_out, steps);
		if (!pzc_box_holds(course->marks.box, at) || pzc_course_marks(course, at) & unfit ||
		    earlier_height(course, at) || pzc_descent_height(course, stairs, at))
			return false;
	}
	return true;
}

static bool find_flight(const struct pzc_course *course, struct pzc_descent *stairs) {
	const enum pzc_side way = stairs->brink.side;
	const enum pzc_side out = way >= PZC_SOUTH ? way : pzc_along(way);
	struct pzc_box landing = {0};
	stairs->stairs_out = out;
	PZC_EACH_SQUARE (at, squares_round(course, stairs)) {
		const struct pzc_box wider = pzc_box_union(landing, pzc_box_of(at));
		const int depth = depth_of(stairs, at);
		if (depth < 0 && depth >= -WIDEST_FLIGHT && pzc_box_area(wider) <= WIDEST_FLIGHT &&
		    flight_has_room(course, stairs, at))
			landing = wider;
	}
	const struct pzc_square step = pzc_step((struct pzc_square){0, 0}, out),
	                        last = pzc_steps((struct pzc_square){0, 0}, out, PZC_FLIGHT_SQUARES);
	stairs->flight = pzc_box_union(pzc_box_moved(landing, step), pzc_box_moved(landing, last));
	return !pzc_box_empty(landing);
}

/* As near as can be to where the mapped bridge ends. */
bool pzc_find_descent(const struct pzc_course *course, int direction, struct pzc_descent *found) {
	const bool driven = course->road.intent.road.class > PZC_PATH;
	const double nearest = course->over.ends[direction > 0] + 2 * direction,
	             wanted = course->bridged.ends[direction > 0];
	double least = INFINITY;
	for (int out = 0; is_within_reach(course, direction, nearest + direction * out); out++) {
		struct pzc_descent descent =
		    descent_at(course, direction, nearest + direction * out, driven ? PZC_RAMP_SQUARES : 0);
		const double cost =
		    fabs(descent.top - wanted) - (driven && has_twin(course, &descent) ? TWIN_MERIT : 0);
		if (cost < least && (driven ? find_foot(course, &descent) && ramp_has_room(course, &descent)
		                            : find_flight(course, &descent))) {
			least = cost;
			*found = descent;
		}
	}
	return least < INFINITY;
}
