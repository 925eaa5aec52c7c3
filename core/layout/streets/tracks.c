/* Lays railway track from the pieces in model/track.h. Railways that go on as one another are one
 * route, and a beam search finds the chain of pieces that keeps nearest to that with fewest bends.
 */
#include "layout/streets/streets.h"

#include "layout/streets/legs.h"
#include "model/track.h"

enum { BEAM = 16, FARTHEST_ASTRAY = 7, NO_LINK = -1 };

static const double bend_cost = 40;
static const double sample_spacing = 0.7; /* tiles; less than the shortest piece */

struct sample {
	struct pzc_point point;
	struct pzc_object *railway;
};

/* The end of a chain of pieces. */
struct link {
	struct pzc_square end, origin; /* in half squares; the second is the last piece's */
	int heading, before;           /* the number of the link that it follows, or NO_LINK */
	const struct pzc_track *track;
	size_t sample; /* the nearest to its end */
	double cost;
};

struct beam {
	int links[BEAM];
	int count;
};

struct tracker {
	struct pzc_fitter *fitter;
	PZC_LIST(struct sample) route;
	PZC_LIST(struct link) links;
	struct beam *beams; /* by sample */
};

static bool is_railway(const struct pzc_object *object) {
	return pzc_way_of(object) && object->intent.road.rails && !pzc_box_empty(object->box);
}

/* ---- The search ---- */

static struct pzc_point point_of(struct pzc_square half) {
	return (struct pzc_point){(half.x + 1) / 2.0, (half.y + 1) / 2.0};
}

/* It takes the place of a dearer one that ends alike, or else of the dearest. */
static void offer(struct tracker *tracker, struct link link) {
	struct beam *beam = &tracker->beams[link.sample];
	struct link *rival = NULL;
	for (int i = 0; i < beam->count; i++) {
		struct link *other = &tracker->links.items[beam->links[i]];
		const bool alike = other->heading == link.heading && pzc_same_square(other->end, link.end);
		if (alike || (beam->count == BEAM && (!rival || other->cost > rival->cost)))
			rival = other;
		if (alike)
			break;
	}
	if (!rival) {
		beam->links[beam->count++] = (int)tracker->links.count;
		pzc_push(&tracker->links, link);
	} else if (link.cost < rival->cost) {
		*rival = link;
	}
}

static void extend(struct tracker *tracker, int number, const struct pzc_track *track,
                   bool backwards) {
	const struct link last = tracker->links.items[number];
	const int turned = backwards ? PZC_HEADINGS / 2 : 0;
	const struct pzc_square enters = backwards ? track->leaves : track->enters,
	                        leaves = backwards ? track->enters : track->leaves;
	struct link link = {.origin = {last.end.x - enters.x, last.end.y - enters.y},
	                    .heading = ((backwards ? track->from : track->to) + turned) % PZC_HEADINGS,
	                    .before = number,
	                    .track = track,
	                    .sample = last.sample};
	if (((backwards ? track->to : track->from) + turned) % PZC_HEADINGS != last.heading ||
	    (link.origin.x | link.origin.y) & 1)
		return;
	link.end = (struct pzc_square){link.origin.x + leaves.x, link.origin.y + leaves.y};
	const struct sample *route = tracker->route.items;
	const struct pzc_point end = point_of(link.end);
	while (link.sample + 1 < tracker->route.count &&
	       (link.sample == last.sample || pzc_distance(route[link.sample + 1].point, end) <
	                                          pzc_distance(route[link.sample].point, end)))
		link.sample++;
	const double astray = pzc_distance(route[link.sample].point, end);
	link.cost = last.cost + astray * astray * (double)(link.sample - last.sample) +
	            (track->from != track->to) * bend_cost;
	if (astray < FARTHEST_ASTRAY)
		offer(tracker, link);
}

static void extend_beam(struct tracker *tracker, size_t sample) {
	for (int i = 0; i < tracker->beams[sample].count; i++)
		for (const struct pzc_track *track = pzc_tracks; track < pzc_tracks + PZC_TRACKS; track++) {
			extend(tracker, tracker->beams[sample].links[i], track, false);
			extend(tracker, tracker->beams[sample].links[i], track, true);
		}
}

/* From the ends of pieces that lie round a sample, in about the route's own direction. */
static void start_at(struct tracker *tracker, size_t sample) {
	static const struct pzc_point ways[PZC_HEADINGS] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
	                                                    {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
	const struct pzc_point point = tracker->route.items[sample].point,
	                       way = pzc_way_from(point, tracker->route.items[sample + 1].point);
	const struct pzc_square nearest =
	    pzc_square_at((struct pzc_point){2 * point.x - 0.5, 2 * point.y - 0.5});
	for (int heading = 0; heading < PZC_HEADINGS; heading++)
		PZC_EACH_SQUARE (end, pzc_box_grown(pzc_box_of(nearest), 1))
			if (pzc_dot(pzc_unit(ways[heading]), way) > 0.75)
				offer(tracker, (struct link){.end = end,
				                             .heading = heading,
				                             .before = NO_LINK,
				                             .sample = sample,
				                             .cost = pzc_distance(point_of(end), point)});
}

/* Track that strays from its bed gets ballast of its own. */
static void lay_piece(struct tracker *tracker, const struct link *link) {
	struct pzc_fitter *fitter = tracker->fitter;
	struct pzc_object *railway = tracker->route.items[link->sample].railway;
	struct pzc_piece piece = pzc_track_piece(link->track, railway->intent.road.rails);
	for (int i = 0; i < pzc_track_square_count(link->track); i++, piece.part++) {
		const struct pzc_square own = pzc_track_square(link->track, i),
		                        at = {link->origin.x / 2 + own.x, link->origin.y / 2 + own.y};
		if (pzc_road_of(railway) && pzc_cover_at(&fitter->terrain, at) <= PZC_RESERVED)
			pzc_place_ground(fitter, railway, at,
			                 pzc_ground_piece(PZC_GROUND_PATH, railway->intent.road.surface, 0),
			                 PZC_ON_LANE);
		if (!pzc_road_of(railway) || pzc_cover_at(&fitter->terrain, at) != PZC_ON_WATER)
			pzc_place_on_road(fitter, railway, at, piece);
	}
}

/* As far as the pieces can follow the route, which is all of it but for a very sharp corner.
 * Returns the last sample that they reach. */
static size_t lay_from(struct tracker *tracker, size_t first) {
	size_t last = first;
	tracker->links.count = 0;
	start_at(tracker, first);
	for (size_t sample = first;
	     sample < tracker->route.count && sample <= last + 2 * FARTHEST_ASTRAY; sample++) {
		last = tracker->beams[sample].count ? sample : last;
		if (sample + 1 < tracker->route.count)
			extend_beam(tracker, sample);
	}
	const struct link *links = tracker->links.items, *best = NULL;
	for (int i = 0; i < tracker->beams[last].count; i++)
		if (!best || links[tracker->beams[last].links[i]].cost < best->cost)
			best = &links[tracker->beams[last].links[i]];
	for (; best && best->before != NO_LINK; best = &links[best->before])
		lay_piece(tracker, best);
	return last;
}

static void lay_route(struct tracker *tracker) {
	tracker->beams = pzc_alloc(tracker->route.count, sizeof *tracker->beams);
	for (size_t first = 0; first + 1 < tracker->route.count;)
		first = lay_from(tracker, first) + 1;
	free(tracker->beams);
	tracker->route.count = 0;
}

/* ---- Routes ---- */

/* A route that leaves the map is laid up to there, and a new one begins where it comes back. */
static void follow(struct tracker *tracker, const struct pzc_leg *leg) {
	const struct pzc_extent map = pzc_box_extent(tracker->fitter->terrain.squares);
	struct pzc_object *railway = pzc_fitter_object(tracker->fitter, leg->road);
	for (size_t i = 1; i < leg->path.count; i++) {
		struct pzc_point a = pzc_leg_point(leg, i - 1), b = pzc_leg_point(leg, i);
		if (!pzc_clip_segment(map, &a, &b))
			continue;
		if (tracker->route.count &&
		    pzc_distance(tracker->route.items[tracker->route.count - 1].point, a) > 1)
			lay_route(tracker);
		const int steps = (int)ceil(pzc_distance(a, b) / sample_spacing);
		for (int step = tracker->route.count > 0; step <= steps && steps; step++)
			pzc_push(&tracker->route,
			         (struct sample){pzc_between(a, b, (double)step / steps), railway});
	}
}

/* A railway of several lines is followed into by none, so that each of them gets its turn. */
void pzc_fit_tracks(struct pzc_fitter *fitter) {
	struct tracker tracker = {.fitter = fitter};
	struct pzc_legs legs = {0};
	bool *taken = pzc_alloc(fitter->layout->world.objects.count, sizeof *taken);
	PZC_EACH_OBJECT (object, fitter, 0)
		taken[pzc_fitter_number(fitter, object)] = object->shape.count > 1;
	PZC_EACH_OBJECT (object, fitter, 0) {
		const size_t number = pzc_fitter_number(fitter, object);
		if (!is_railway(object) || (taken[number] && object->shape.count == 1))
			continue;
		PZC_EACH (path, &object->shape)
			if (path->count > 1) {
				pzc_legs_through(fitter, (struct pzc_leg){number, *path, false}, INFINITY, taken,
				                 &legs);
				PZC_EACH (leg, &legs)
					follow(&tracker, leg);
				lay_route(&tracker);
			}
	}
	free(taken);
	free(legs.items);
	free(tracker.route.items);
	free(tracker.links.items);
}
