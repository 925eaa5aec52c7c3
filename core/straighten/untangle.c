/* Corridors keep nearly all ways apart, and this makes sure of the rest. Round each tangle, nodes
 * are made to move as the more important way there did, over a wider area in each round. Nodes that
 * all move alike lie as they did in the source, so this ends; and since a mean of moves is no
 * longer than the longest, it keeps the limit. */
#include "straighten/network.h"

#include <string.h>

enum {
	BUCKET_TILES = 32,
	GENTLE_ROUNDS = 4, /* in these, the more important way stays as it is */
	MOST_ROUNDS = 40,  /* by then the area is wider than any map */
};

static const double first_radius = 3, growth = 1.5;

struct tangle {
	uint32_t senior, junior; /* nodes */
};

struct untangler {
	struct pzc_network *network;
	struct pzc_index edges; /* where they are now */
	struct pzc_found found;
	bool *moved; /* for each node, whether it has since it was checked */
	PZC_LIST(struct tangle) tangles;
};

static struct pzc_box box_of_arc(const struct pzc_network *network, uint32_t arc) {
	return pzc_segment_box(pzc_knot_of(network, pzc_arc_start(network, arc))->to,
	                       pzc_knot_of(network, pzc_arc_end(network, arc))->to);
}

static void add_tangle(struct untangler *untangler, const uint32_t *nodes, size_t count) {
	const struct pzc_node *all = untangler->network->nodes;
	struct tangle tangle = {nodes[0], nodes[0]};
	for (size_t i = 1; i < count; i++) {
		if (all[nodes[i]].first_stroke < all[tangle.senior].first_stroke)
			tangle.senior = nodes[i];
		if (all[nodes[i]].first_stroke >= all[tangle.junior].first_stroke)
			tangle.junior = nodes[i];
	}
	pzc_push(&untangler->tangles, tangle);
}

static void check_crossings(struct untangler *untangler, uint32_t arc) {
	const struct pzc_network *network = untangler->network;
	pzc_index_find_unsorted(&untangler->edges, box_of_arc(network, arc), &untangler->found);
	PZC_EACH (other, &untangler->found) {
		const uint32_t nodes[] = {pzc_arc_start(network, arc), pzc_arc_end(network, arc),
		                          pzc_arc_start(network, (uint32_t)*other),
		                          pzc_arc_end(network, (uint32_t)*other)};
		const struct pzc_knot *a = pzc_knot_of(network, nodes[0]),
		                      *b = pzc_knot_of(network, nodes[1]),
		                      *c = pzc_knot_of(network, nodes[2]),
		                      *d = pzc_knot_of(network, nodes[3]);
		/* Rounding may leave nearly parallel edges crossing in the source, and those may stay. */
		if (a != c && a != d && b != c && b != d &&
		    pzc_segments_cross(a->to, b->to, c->to, d->to) &&
		    pzc_cross(a->to, b->to, c->to) * pzc_cross(a->to, b->to, d->to) < -1e-9 &&
		    !pzc_segments_cross(a->from, b->from, c->from, d->from))
			add_tangle(untangler, nodes, PZC_COUNT(nodes));
	}
}

/* Positive if three directions come clockwise, and near nothing if two are the same. */
static double order_of(struct pzc_point a, struct pzc_point b, struct pzc_point c) {
	return pzc_cross(pzc_unit(a), pzc_unit(b), pzc_unit(c));
}

static void check_order(struct untangler *untangler, uint32_t first) {
	const struct pzc_network *network = untangler->network;
	const struct pzc_arc *arcs = network->arcs.items;
	for (uint32_t second = arcs[first].sibling; second != PZC_NO_ARC; second = arcs[second].sibling)
		for (uint32_t third = arcs[second].sibling; third != PZC_NO_ARC;
		     third = arcs[third].sibling) {
			const struct pzc_knot a = pzc_arc_span(network, first),
			                      b = pzc_arc_span(network, second),
			                      c = pzc_arc_span(network, third);
			const double was = order_of(a.from, b.from, c.from), is = order_of(a.to, b.to, c.to);
			const uint32_t nodes[] = {arcs[first].start, pzc_arc_end(network, first),
			                          pzc_arc_end(network, second), pzc_arc_end(network, third)};
			if (fabs(was) > 1e-3 && is / was < 1e-3)
				add_tangle(untangler, nodes, PZC_COUNT(nodes));
		}
}

static bool has_moved(const struct untangler *untangler, uint32_t arc) {
	return untangler->moved[pzc_arc_start(untangler->network, arc)] ||
	       untangler->moved[pzc_arc_end(untangler->network, arc)];
}

static void find_tangles(struct untangler *untangler) {
	const struct pzc_network *network = untangler->network;
	const struct pzc_box area = network->warp.long_links.area;
	pzc_index_init(&untangler->edges, pzc_box_grown(area, (int)network->limit + 2), BUCKET_TILES);
	for (uint32_t arc = 0; arc < network->arcs.count; arc += 2)
		pzc_index_add(&untangler->edges, box_of_arc(network, arc), arc);
	untangler->tangles.count = 0;
	for (uint32_t arc = 0; arc < network->arcs.count; arc++) {
		if (arc % 2 == 0 && has_moved(untangler, arc))
			check_crossings(untangler, arc);
		check_order(untangler, arc);
	}
}

static void ease_node(struct untangler *untangler, uint32_t node, struct pzc_knot model,
                      double radius) {
	struct pzc_knot *knot = pzc_knot_of(untangler->network, node);
	const double share = fmin(2 - pzc_distance(knot->from, model.from) / radius, 1);
	if (share <= 0)
		return;
	knot->to = pzc_between(knot->to, pzc_ahead(knot->from, pzc_knot_shift(model), 1), share);
	untangler->moved[node] = true;
}

static void ease(struct untangler *untangler, struct tangle tangle, double radius, bool gently) {
	const struct pzc_network *network = untangler->network;
	const struct pzc_knot *senior = pzc_knot_of(network, tangle.senior);
	const struct pzc_point centre = pzc_knot_of(network, tangle.junior)->from;
	const struct pzc_knot model = {centre, pzc_ahead(centre, pzc_knot_shift(*senior), 1)};
	const uint32_t spared = gently ? network->nodes[tangle.junior].first_stroke : 0;
	const double margin = fmin(2 * (radius + network->limit), 1e6);
	pzc_index_find_unsorted(&untangler->edges,
	                        pzc_box_grown(pzc_box_of(pzc_square_at(centre)), (int)margin),
	                        &untangler->found);
	PZC_EACH (arc, &untangler->found)
		for (uint32_t side = 0; side < 2; side++) {
			const uint32_t node = pzc_arc_start(network, (uint32_t)*arc ^ side);
			if (network->nodes[node].first_arc == (*arc ^ side) &&
			    network->nodes[node].first_stroke >= spared)
				ease_node(untangler, node, model, radius);
		}
}

void pzc_untangle(struct pzc_network *network) {
	const size_t nodes = network->warp.knots.count;
	struct untangler untangler = {.network = network, .moved = pzc_alloc(nodes, sizeof(bool))};
	memset(untangler.moved, true, nodes);
	double radius = first_radius;
	for (int round = 0; round < MOST_ROUNDS && (!round || untangler.tangles.count); round++) {
		find_tangles(&untangler);
		memset(untangler.moved, false, nodes);
		PZC_EACH (tangle, &untangler.tangles)
			if (!untangler.moved[tangle->junior])
				ease(&untangler, *tangle, radius, round < GENTLE_ROUNDS);
		pzc_index_free(&untangler.edges);
		radius = round + 1 == GENTLE_ROUNDS ? first_radius : radius * growth;
	}
	free(untangler.moved);
	free(untangler.found.items);
	free(untangler.tangles.items);
}
