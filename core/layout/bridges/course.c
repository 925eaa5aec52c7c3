#include "layout/bridges/course.h"

enum { LONGEST_APPROACH = 150, SURROUNDINGS = 32, WIDEST_CROSSING = 40 };

/* In tiles. */
static const double touching = 0.01, at_its_end = 0.5, middle_width = 3;

static const double least_crossing_sine = 0.4;

struct pzc_point pzc_course_point(const struct pzc_course *course, double along) {
	const double *distances = course->distances.items;
	size_t next = 1;
	while (next + 1 < course->points.count && distances[next] < along)
		next++;
	return pzc_between(course->points.items[next - 1], course->points.items[next],
	                   (along - distances[next - 1]) / (distances[next] - distances[next - 1]));
}

static double distance_to(const struct pzc_course *course, struct pzc_nearest spot) {
	return course->distances.items[spot.from - course->points.items] +
	       pzc_distance(*spot.from, spot.point);
}

static void add_leg(struct pzc_course *course, const struct pzc_leg *leg) {
	double along = course->points.count ? course->distances.items[course->points.count - 1] : 0;
	const double start = along;
	for (size_t i = 0; i < leg->path.count; i++) {
		const struct pzc_point point = pzc_leg_point(leg, i);
		const double step =
		    course->points.count
		        ? pzc_distance(course->points.items[course->points.count - 1], point)
		        : 0;
		if (course->points.count && step < touching)
			continue;
		along += step;
		pzc_push(&course->points, point);
		pzc_push(&course->distances, along);
	}
	pzc_push(&course->leg_stretches, (struct pzc_stretch){{start, along}});
}

static bool is_bridge(const struct pzc_course *course, size_t leg) {
	return pzc_fitter_object(course->fitter, course->legs.items[leg].road)->intent.road.bridge;
}

static struct pzc_stretch bridged_round(const struct pzc_course *course, size_t middle) {
	size_t first = middle, last = middle;
	while (first > 0 && is_bridge(course, first - 1))
		first--;
	while (last + 1 < course->legs.count && is_bridge(course, last + 1))
		last++;
	return (struct pzc_stretch){
	    {course->leg_stretches.items[first].ends[0], course->leg_stretches.items[last].ends[1]}};
}

/* ---- Other roads ---- */

static bool is_other_road(const struct pzc_course *course, size_t number) {
	const struct pzc_object *object = pzc_fitter_object(course->fitter, number);
	PZC_EACH (leg, &course->legs)
		if (leg->road == number)
			return false;
	return pzc_road_line_of(object) && object->intent.road.class >= PZC_TRACK;
}

/* Where two segments cross or touch. */
static bool find_meeting(const struct pzc_point own[2], const struct pzc_point other[2],
                         struct pzc_point *point) {
	for (int end = 0; end < 4; end++) {
		const struct pzc_point *segment = end < 2 ? own : other;
		*point = end < 2 ? other[end] : own[end - 2];
		if (pzc_distance(*point, pzc_nearest_on_segment(segment[0], segment[1], *point)) < touching)
			return true;
	}
	if (!pzc_segments_cross(own[0], own[1], other[0], other[1]))
		return false;
	const double before = pzc_cross(other[0], other[1], own[0]);
	*point = pzc_between(own[0], own[1], before / (before - pzc_cross(other[0], other[1], own[1])));
	return true;
}

/* The leg that a place lies well within, or the count of the legs. */
static size_t leg_at(const struct pzc_course *course, double along) {
	size_t leg = 0;
	while (leg < course->legs.count &&
	       (along < course->leg_stretches.items[leg].ends[0] + at_its_end ||
	        along > course->leg_stretches.items[leg].ends[1] - at_its_end))
		leg++;
	return leg;
}

struct meeting {
	double along;
	const struct pzc_object *road;
	bool passes_under;
};

struct meetings {
	struct meeting *items;
	size_t count, capacity;
};

/* A higher bridge is no concern of this one: in its own turn it rises over this, or runs under it.
 */
static void meet_path(const struct pzc_course *course, const struct pzc_object *road,
                      const struct pzc_path *path, struct meetings *meetings) {
	for (size_t i = 1; i < course->points.count; i++)
		for (size_t j = 1; j < path->count; j++) {
			struct pzc_point point;
			if (!find_meeting(&course->points.items[i - 1], &path->items[j - 1], &point))
				continue;
			const double along =
			    course->distances.items[i - 1] + pzc_distance(course->points.items[i - 1], point);
			const size_t leg = leg_at(course, along);
			const bool ends = pzc_distance(point, path->items[0]) < touching ||
			                  pzc_distance(point, path->items[path->count - 1]) < touching;
			const bool apart = leg < course->legs.count && is_bridge(course, leg) && !ends;
			if (!apart || !road->intent.road.bridge ||
			    road->intent.road.tier <= course->road.intent.road.tier)
				pzc_push(meetings, (struct meeting){along, road, apart});
		}
}

static struct meetings find_meetings(struct pzc_course *course, struct pzc_box window) {
	struct pzc_fitter *fitter = course->fitter;
	struct meetings meetings = {0};
	pzc_index_find(&fitter->index, window, &fitter->found);
	PZC_EACH (number, &fitter->found)
		if (is_other_road(course, *number))
			PZC_EACH (path, &pzc_fitter_object(fitter, *number)->shape)
				meet_path(course, pzc_fitter_object(fitter, *number), path, &meetings);
	return meetings;
}

/* ---- Squares ---- */

static void mark_scan(struct pzc_course *course, unsigned marks) {
	PZC_EACH (span, &course->fitter->scan)
		PZC_EACH_SQUARE (at, pzc_span_box(span))
			*pzc_mask_row(&course->marks, at.x, at.y) |= (uint8_t)marks;
}

static void mark_own_squares(struct pzc_course *course) {
	struct pzc_fitter *fitter = course->fitter;
	const struct pzc_box window = course->marks.box;
	pzc_road_scan(&fitter->layout->world, &course->road, true, window, &fitter->scan);
	mark_scan(course, PZC_COURSE_PAVED);
	PZC_EACH (span, &fitter->scan)
		PZC_EACH_SQUARE (at, pzc_span_box(span))
			course->alongs[pzc_box_slot(window, at)] = (float)distance_to(
			    course, pzc_shape_nearest(&course->road.shape, pzc_square_centre(at)));
	pzc_road_scan(&fitter->layout->world, &course->road, false, window, &fitter->scan);
	mark_scan(course, PZC_COURSE_DRIVEN);
	pzc_scan_band(&fitter->scan, &course->road.shape,
	              fmin(middle_width, pzc_object_width(&fitter->layout->world, &course->road)),
	              window);
	mark_scan(course, PZC_COURSE_MIDDLE);
}

/* The other half of a dual carriageway often overlaps this one a little. */
static void mark_road(struct pzc_course *course, const struct pzc_object *road) {
	struct pzc_fitter *fitter = course->fitter;
	const struct pzc_world *world = &fitter->layout->world;
	pzc_object_scan(world, road, course->marks.box, &fitter->scan);
	mark_scan(course, PZC_COURSE_ROAD);
	PZC_EACH (path, &road->shape)
		for (size_t i = 1; i < path->count; i++) {
			struct pzc_path segment = {&path->items[i - 1], 2, false};
			const struct pzc_nearest own = pzc_shape_nearest(
			    &course->road.shape, pzc_between(segment.items[0], segment.items[1], 0.5));
			const bool across = fabs(pzc_wedge(pzc_way_from(*own.from, *own.to),
			                                   pzc_way_from(segment.items[0], segment.items[1]))) >
			                    least_crossing_sine;
			pzc_scan_band(&fitter->scan, &(struct pzc_shape){PZC_SHAPE_LINE, &segment, 1},
			              across ? pzc_object_full_width(world, road) : 1, course->marks.box);
			mark_scan(course, PZC_COURSE_IN_THE_WAY);
		}
}

static void mark_overpass(struct pzc_course *course, const struct pzc_object *overpass) {
	PZC_EACH (placed, &overpass->pieces)
		if (pzc_box_holds(course->heights.box, placed->at) &&
		    placed->piece.kind != PZC_PIECE_GROUND)
			*pzc_mask_row(&course->heights, placed->at.x, placed->at.y) =
			    placed->level ? PZC_DECK : placed->piece.part + 1;
}

static void mark_surroundings(struct pzc_course *course) {
	struct pzc_fitter *fitter = course->fitter;
	pzc_index_find(&fitter->index, course->marks.box, &fitter->found);
	PZC_EACH (number, &fitter->found) {
		const struct pzc_object *other = pzc_fitter_object(fitter, *number);
		if (is_other_road(course, *number)) {
			mark_road(course, other);
		} else if (other->intent.layer == PZC_OVERPASS) {
			mark_overpass(course, other);
		} else if (other->intent.layer == PZC_WATER) {
			pzc_object_scan(&fitter->layout->world, other, course->marks.box, &fitter->scan);
			mark_scan(course, PZC_COURSE_WATER);
		} else if (pzc_is_building(other)) {
			PZC_EACH_SQUARE (at, pzc_box_overlap(other->box, course->marks.box))
				if (pzc_mask_has(&other->shell->footprint, at))
					*pzc_mask_row(&course->marks, at.x, at.y) |= PZC_COURSE_BUILT;
		}
	}
}

/* Widens `over` to the squares that the course has in common with a road beneath. */
static void pass_over(struct pzc_course *course, const struct meeting *meeting) {
	struct pzc_fitter *fitter = course->fitter;
	double *ends = course->over.ends;
	ends[0] = fmin(ends[0], meeting->along);
	ends[1] = fmax(ends[1], meeting->along);
	pzc_road_scan(&fitter->layout->world, meeting->road, true, course->marks.box, &fitter->scan);
	PZC_EACH (span, &fitter->scan)
		PZC_EACH_SQUARE (at, pzc_span_box(span)) {
			const double along = course->alongs[pzc_box_slot(course->marks.box, at)];
			if (pzc_course_marks(course, at) & PZC_COURSE_PAVED &&
			    fabs(along - meeting->along) < WIDEST_CROSSING) {
				ends[0] = fmin(ends[0], along);
				ends[1] = fmax(ends[1], along);
			}
		}
}

/* Keeps the stretch that may be raised short of a place. */
static void stop_at(struct pzc_course *course, double along) {
	const double middle = (course->over.ends[0] + course->over.ends[1]) / 2;
	double *ends = course->open.ends;
	ends[0] = along <= middle ? fmax(ends[0], along) : ends[0];
	ends[1] = along >= middle ? fmin(ends[1], along) : ends[1];
}

static bool holds(struct pzc_stretch stretch, double along) {
	return along >= stretch.ends[0] && along <= stretch.ends[1];
}

static void survey(struct pzc_course *course, const struct meetings *meetings,
                   struct pzc_stretch own, struct pzc_box window) {
	struct pzc_arena *arena = &course->fitter->scratch;
	course->marks = pzc_mask_new(arena, window);
	course->heights = pzc_mask_new(arena, window);
	course->alongs = pzc_arena_alloc(arena, pzc_box_area(window), sizeof *course->alongs);
	mark_own_squares(course);
	mark_surroundings(course);
	course->over = (struct pzc_stretch){{INFINITY, -INFINITY}};
	PZC_EACH (meeting, meetings)
		if (meeting->passes_under && holds(own, meeting->along))
			pass_over(course, meeting);
	PZC_EACH (meeting, meetings)
		if (meeting->passes_under)
			pzc_push(&course->crossings, meeting->along);
		else
			stop_at(course, meeting->along);
	PZC_EACH_SQUARE (at, window) {
		const unsigned marks = pzc_course_marks(course, at);
		const int height = *pzc_mask_row(&course->heights, at.x, at.y);
		if (marks & PZC_COURSE_MIDDLE &&
		    (marks & PZC_COURSE_BUILT || (height && height < PZC_DECK)))
			stop_at(course, course->alongs[pzc_box_slot(window, at)]);
	}
}

static struct pzc_box window_round(const struct pzc_course *course, struct pzc_stretch stretch) {
	struct pzc_extent extent = pzc_extent_none();
	for (int end = 0; end < 2; end++)
		pzc_extent_add(&extent, pzc_course_point(course, stretch.ends[end]));
	for (size_t i = 0; i < course->points.count; i++)
		if (holds(stretch, course->distances.items[i]))
			pzc_extent_add(&extent, course->points.items[i]);
	return pzc_box_overlap(pzc_box_grown(pzc_extent_box(extent), SURROUNDINGS),
	                       pzc_map_squares(&course->fitter->layout->world.projection));
}

/* The rest of the line is left out, because a slip road may loop round under its own bridge. */
static struct pzc_shape line_through(const struct pzc_course *course, struct pzc_stretch stretch) {
	size_t first = 0, last = course->points.count - 1;
	while (first + 1 < last && course->distances.items[first + 1] <= stretch.ends[0])
		first++;
	while (last - 1 > first && course->distances.items[last - 1] >= stretch.ends[1])
		last--;
	const struct pzc_path line = {course->points.items + first, last - first + 1, false};
	return (struct pzc_shape){PZC_SHAPE_LINE,
	                          pzc_arena_copy(&course->fitter->scratch, &line, 1, sizeof line), 1};
}

/* Only ground that has not been raised yet is followed. */
static size_t find_legs(struct pzc_course *course, struct pzc_leg bridge) {
	struct pzc_fitter *fitter = course->fitter;
	bool *taken = pzc_alloc(fitter->layout->world.objects.count, sizeof *taken);
	PZC_EACH_OBJECT (object, fitter, 0)
		taken[pzc_fitter_number(fitter, object)] = object->intent.layer == PZC_OVERPASS;
	const size_t middle = pzc_legs_through(fitter, bridge, LONGEST_APPROACH, taken, &course->legs);
	free(taken);
	PZC_EACH (leg, &course->legs)
		add_leg(course, leg);
	return middle;
}

void pzc_course_init(struct pzc_course *course, struct pzc_fitter *fitter, struct pzc_leg bridge) {
	*course =
	    (struct pzc_course){.fitter = fitter, .road = *pzc_fitter_object(fitter, bridge.road)};
	const size_t middle = find_legs(course, bridge);
	if (course->points.count < 2)
		return;
	const struct pzc_stretch own = course->leg_stretches.items[middle];
	course->bridged = bridged_round(course, middle);
	course->open = (struct pzc_stretch){
	    {fmax(0, own.ends[0] - LONGEST_APPROACH),
	     fmin(course->distances.items[course->points.count - 1], own.ends[1] + LONGEST_APPROACH)}};
	course->road.shape = line_through(course, course->open);
	const struct pzc_box window = window_round(course, course->open);
	struct meetings meetings = find_meetings(course, window);
	PZC_EACH (meeting, &meetings)
		if (meeting->passes_under && holds(own, meeting->along) && !course->crossed &&
		    pzc_box_holds(window, pzc_square_at(pzc_course_point(course, meeting->along))))
			course->crossed = meeting->road;
	if (course->crossed)
		survey(course, &meetings, own, window);
	free(meetings.items);
}

void pzc_course_free(struct pzc_course *course) {
	free(course->legs.items);
	free(course->leg_stretches.items);
	free(course->points.items);
	free(course->distances.items);
	free(course->crossings.items);
}
