/* Divides the network into strokes. At each node, the edges of one role that come nearest to
 * running straight on are paired. */
#include "straighten/network.h"

static const double least_alignment = 0.77; /* the cosine of 40 degrees */
static const double most_turning = 2.1; /* radians, from the leftmost heading to the rightmost */

struct divider {
	const struct pzc_network *network;
	uint32_t *onward; /* for each arc, the one that follows it */
	bool *taken;      /* for each edge */
	struct pzc_strokes strokes;
	size_t used;
};

static struct pzc_point heading_of(const struct pzc_network *network, uint32_t arc) {
	return pzc_unit(pzc_arc_span(network, arc).from);
}

static bool pair_best(struct divider *divider, uint32_t node) {
	const struct pzc_network *network = divider->network;
	uint32_t best[2] = {PZC_NO_ARC, PZC_NO_ARC};
	double most = least_alignment;
	PZC_EACH_ARC (a, network, node)
		for (uint32_t b = network->arcs.items[a].sibling; b != PZC_NO_ARC;
		     b = network->arcs.items[b].sibling) {
			if (divider->onward[a ^ 1] != PZC_NO_ARC || divider->onward[b ^ 1] != PZC_NO_ARC ||
			    network->arcs.items[a].role != network->arcs.items[b].role)
				continue;
			const double alignment = -pzc_dot(heading_of(network, a), heading_of(network, b));
			if (alignment > most) {
				most = alignment;
				best[0] = a;
				best[1] = b;
			}
		}
	if (best[0] == PZC_NO_ARC)
		return false;
	divider->onward[best[0] ^ 1] = best[1];
	divider->onward[best[1] ^ 1] = best[0];
	return true;
}

/* Takes one stroke that starts with `arc`, and returns the arc that would have come next. */
static uint32_t take_stroke(struct divider *divider, uint32_t arc) {
	const struct pzc_network *network = divider->network;
	struct pzc_stroke stroke = {.items = divider->strokes.arcs + divider->used,
	                            .role = network->arcs.items[arc].role};
	struct pzc_point heading = heading_of(network, arc);
	double turn = 0, leftmost = 0, rightmost = 0;
	for (; arc != PZC_NO_ARC && !divider->taken[arc / 2]; arc = divider->onward[arc]) {
		const struct pzc_point span = pzc_arc_span(network, arc).from;
		turn += pzc_wedge(heading, pzc_unit(span));
		heading = pzc_unit(span);
		leftmost = fmin(leftmost, turn);
		rightmost = fmax(rightmost, turn);
		if (rightmost - leftmost > most_turning)
			break;
		divider->taken[arc / 2] = true;
		divider->strokes.arcs[divider->used++] = arc;
		stroke.count++;
		stroke.length += sqrt(pzc_dot(span, span));
	}
	pzc_push(&divider->strokes, stroke);
	return arc;
}

static void take_chain(struct divider *divider, uint32_t arc) {
	while (arc != PZC_NO_ARC && !divider->taken[arc / 2])
		arc = take_stroke(divider, arc);
}

static int by_importance(const void *first, const void *second) {
	const struct pzc_stroke *a = first, *b = second;
	if (a->role != b->role)
		return PZC_ORDER(a->role, b->role);
	return a->length != b->length ? PZC_ORDER(b->length, a->length) : PZC_ORDER(a->items, b->items);
}

struct pzc_strokes pzc_strokes_of(const struct pzc_network *network) {
	const uint32_t arcs = (uint32_t)network->arcs.count;
	struct divider divider = {
	    .network = network,
	    .onward = pzc_alloc(arcs, sizeof *divider.onward),
	    .taken = pzc_alloc(arcs / 2, sizeof *divider.taken),
	    .strokes.arcs = pzc_alloc(arcs / 2, sizeof *divider.strokes.arcs),
	};
	for (uint32_t arc = 0; arc < arcs; arc++)
		divider.onward[arc] = PZC_NO_ARC;
	for (uint32_t node = 0; node < network->warp.knots.count; node++)
		while (pair_best(&divider, node))
			continue;
	for (uint32_t arc = 0; arc < arcs; arc++)
		if (divider.onward[arc ^ 1] == PZC_NO_ARC)
			take_chain(&divider, arc);
	for (uint32_t arc = 0; arc < arcs; arc++) /* what is left runs in rings */
		take_chain(&divider, arc);
	pzc_sort(&divider.strokes, by_importance);
	free(divider.onward);
	free(divider.taken);
	return divider.strokes;
}

void pzc_strokes_free(struct pzc_strokes *strokes) {
	free(strokes->items);
	free(strokes->arcs);
}
