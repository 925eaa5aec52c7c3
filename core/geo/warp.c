#include "geo/warp.h"

enum { LEAST_BUCKET = 64, MOST_GUESSES = 40 };

/* In tiles. */
static const double exact = 1e-9, close_enough = 1e-3, unseen_bend = 0.3;
static const double shortest_side = 3, longest_unchecked_side = 48;

/* A link with at most this share of the longest reach is looked for over a smaller area. */
static const double short_share = 0.4;

void pzc_warp_init(struct pzc_warp *warp, struct pzc_box area, double reach) {
	*warp = (struct pzc_warp){.reach = reach};
	pzc_index_init(&warp->long_links, area, pzc_max(LEAST_BUCKET, (int)reach));
	pzc_index_init(&warp->short_links, area, LEAST_BUCKET);
}

void pzc_warp_link(struct pzc_warp *warp, struct pzc_link link) {
	struct pzc_extent extent = pzc_extent_none();
	for (int end = 0; end < 2; end++) {
		const struct pzc_knot knot = warp->knots.items[link.ends[end]];
		pzc_extent_add(&extent, knot.from);
		warp->longest = fmax(warp->longest, pzc_distance(knot.from, knot.to));
	}
	pzc_index_add(link.reach > short_share * warp->reach ? &warp->long_links : &warp->short_links,
	              pzc_extent_box(extent), warp->links.count);
	pzc_push(&warp->links, link);
}

void pzc_warp_free(struct pzc_warp *warp) {
	free(warp->knots.items);
	free(warp->links.items);
	pzc_index_free(&warp->long_links);
	pzc_index_free(&warp->short_links);
	*warp = (struct pzc_warp){0};
}

void pzc_feet_free(struct pzc_feet *feet) {
	free(feet->items);
	free(feet->found.items);
	*feet = (struct pzc_feet){0};
}

static void find_feet(const struct pzc_warp *warp, const struct pzc_index *index, double reach,
                      struct pzc_point point, struct pzc_feet *feet) {
	pzc_index_find_unsorted(index, pzc_box_grown(pzc_box_of(pzc_square_at(point)), (int)reach + 1),
	                        &feet->found);
	pzc_list_reserve(feet, feet->count + feet->found.count);
	size_t count = feet->count;
	PZC_EACH (number, &feet->found) {
		const struct pzc_link *link = &warp->links.items[*number];
		const struct pzc_knot *a = &warp->knots.items[link->ends[0]],
		                      *b = &warp->knots.items[link->ends[1]];
		const double share = pzc_share_along(a->from, b->from, point);
		const struct pzc_knot spot = pzc_knot_between(*a, *b, share);
		const double distance = pzc_distance(spot.from, point);
		feet->items[count] = (struct pzc_foot){link, spot, share, distance};
		count += distance < link->reach;
	}
	feet->count = count;
}

/* Shepard's weight, which falls to nothing at the link's reach. Its first factor makes a line
 * weigh about the same however finely it is divided. */
static double weight_of(const struct pzc_warp *warp, const struct pzc_foot *foot) {
	const struct pzc_link *link = foot->link;
	const double length =
	    pzc_distance(warp->knots.items[link->ends[0]].from, warp->knots.items[link->ends[1]].from);
	const double nearness = (link->reach - foot->distance) / (link->reach * foot->distance);
	return length / (length + 2 * foot->distance) * nearness * nearness;
}

struct pzc_point pzc_warp_point(const struct pzc_warp *warp, struct pzc_point point,
                                struct pzc_feet *feet) {
	feet->count = 0;
	find_feet(warp, &warp->long_links, warp->reach, point, feet);
	find_feet(warp, &warp->short_links, short_share * warp->reach, point, feet);
	struct pzc_point sum = {0, 0};
	double total = 1 / (warp->reach * warp->reach); /* the weight of staying still */
	PZC_EACH (foot, feet) {
		if (foot->distance < exact)
			return foot->spot.to;
		const double weight = weight_of(warp, foot);
		sum = pzc_ahead(sum, pzc_knot_shift(foot->spot), weight);
		total += weight;
	}
	return pzc_ahead(point, sum, 1 / total);
}

/* Each guess is corrected by its miss, and by less of it after a correction that overshot. */
struct pzc_point pzc_warp_back(const struct pzc_warp *warp, struct pzc_point moved,
                               struct pzc_feet *feet) {
	struct pzc_point best = moved, miss = pzc_minus(moved, pzc_warp_point(warp, moved, feet));
	double trust = 1;
	for (int i = 0; i < MOST_GUESSES && pzc_dot(miss, miss) > close_enough * close_enough; i++) {
		const struct pzc_point guess = pzc_ahead(best, miss, trust);
		const struct pzc_point next = pzc_minus(moved, pzc_warp_point(warp, guess, feet));
		if (pzc_dot(next, next) < pzc_dot(miss, miss) || trust < 0.1) {
			best = guess;
			miss = next;
			trust = fmin(1, 1.5 * trust);
		} else {
			trust /= 2;
		}
	}
	return best;
}

struct bending {
	const struct pzc_warp *warp;
	struct pzc_feet *feet;
	struct pzc_extent affected;
	PZC_LIST(struct pzc_point) points;
};

static struct pzc_knot knot_at(struct bending *bending, struct pzc_point point) {
	return (struct pzc_knot){point, pzc_warp_point(bending->warp, point, bending->feet)};
}

/* Adds the points that are needed between two others. Halving gives the same ones from either end,
 * so two shapes with a common side still have it afterwards. */
static void bend_side(struct bending *bending, struct pzc_knot a, struct pzc_knot b) {
	struct pzc_point first = a.from, last = b.from;
	const double length = pzc_distance(first, last);
	if (length < 2 * shortest_side || !pzc_clip_segment(bending->affected, &first, &last))
		return;
	const struct pzc_knot middle =
	    knot_at(bending, (struct pzc_point){(a.from.x + b.from.x) / 2, (a.from.y + b.from.y) / 2});
	const bool bent =
	    pzc_distance(middle.to, pzc_nearest_on_segment(a.to, b.to, middle.to)) > unseen_bend;
	if (!bent && length <= longest_unchecked_side)
		return;
	const size_t before = bending->points.count;
	bend_side(bending, a, middle);
	pzc_push(&bending->points, middle.to);
	bend_side(bending, middle, b);
	if (!bent && bending->points.count == before + 1)
		bending->points.count = before;
}

struct pzc_shape pzc_warp_shape(const struct pzc_warp *warp, struct pzc_arena *arena,
                                const struct pzc_shape *shape, struct pzc_feet *feet) {
	struct bending bending = {
	    .warp = warp,
	    .feet = feet,
	    .affected = pzc_extent_grown(pzc_box_extent(warp->long_links.area), warp->reach),
	};
	struct pzc_shape moved = {shape->type, pzc_arena_keep(arena, shape), shape->count};
	PZC_EACH (path, &moved) {
		struct pzc_knot last = {0};
		bending.points.count = 0;
		PZC_EACH (point, path) {
			const struct pzc_knot knot = knot_at(&bending, *point);
			if (point > path->items && shape->type != PZC_SHAPE_POINT)
				bend_side(&bending, last, knot);
			pzc_push(&bending.points, knot.to);
			last = knot;
		}
		path->items = pzc_arena_keep(arena, &bending.points);
		path->count = bending.points.count;
	}
	free(bending.points.items);
	return moved;
}
