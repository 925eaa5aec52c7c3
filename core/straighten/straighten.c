#include "straighten/network.h"

const char *const pzc_warp_role_names[PZC_WARP_ROLES + 1] = {
    "carried", "kept", "streets", "rails", "lanes", "paths", "outlines", "rigid", NULL,
};

/* Streets leave some of the limit to the ways that they carry. The game has no rails at 2:1, and
 * its fences run only along the axes. */
const struct pzc_manner pzc_manners[PZC_WARP_ROLES] = {
    [PZC_AS_KEPT] = {0, 0, 1, {0}, 0, 0},
    [PZC_AS_STREET] = {0.75, 0.92, 1, {0, 0.4, 0.4}, 18, 20},
    [PZC_AS_RAIL] = {0.75, 0.92, 1, {0, 2.5, 0.1}, 24, 24},
    [PZC_AS_LANE] = {0.55, 1, 1, {0, 0.4, 0.4}, 12, 12},
    [PZC_AS_PATH] = {0.35, 1, 0.4, {0, 0.35, 0.35}, 7, 6},
    [PZC_AS_OUTLINE] = {0.3, 1, 0.4, {0, 0.5, 0.5}, 6, 4},
};

/* In tiles. A wider corridor would take long to search, and no street needs one. */
static const double widest_limit = 60, least_reach = 40, rounding = 1e-3;
static const double longest_link = 64, link_tolerance = 0.2;

static const double limits_in_reach = 5;

static void place_strokes(struct pzc_network *network, const struct pzc_strokes *strokes) {
	struct pzc_corridor corridor = {0};
	struct pzc_search *search = pzc_search_new();
	uint32_t number = 0;
	PZC_EACH (stroke, strokes) {
		pzc_corridor_find(&corridor, network, stroke, ++number);
		if (stroke->role != PZC_AS_KEPT)
			pzc_search_runs(search, &corridor);
		pzc_corridor_settle(&corridor, network, stroke, number);
	}
	pzc_search_free(search);
	free(corridor.items);
	free(corridor.feet.items);
}

/* Whether one link from the stroke's node `first` to `last` would move those between as they do. */
static bool one_link_serves(const struct pzc_network *network, const struct pzc_stroke *stroke,
                            size_t first, size_t last) {
	const struct pzc_knot a = *pzc_knot_of(network, pzc_stroke_node(network, stroke, first)),
	                      b = *pzc_knot_of(network, pzc_stroke_node(network, stroke, last));
	for (size_t i = first + 1; i < last; i++) {
		const uint32_t node = pzc_stroke_node(network, stroke, i);
		const struct pzc_knot own = *pzc_knot_of(network, node);
		const struct pzc_knot linked =
		    pzc_knot_between(a, b, pzc_share_along(a.from, b.from, own.from));
		if (network->nodes[node].shared || pzc_distance(linked.from, own.from) > link_tolerance ||
		    pzc_distance(linked.to, own.to) > link_tolerance)
			return false;
	}
	return pzc_distance(a.from, b.from) <= longest_link;
}

/* The finished warp has fewer and longer links than the network, which makes it quick to use. */
static void link_stroke(struct pzc_warp *warp, const struct pzc_network *network,
                        const struct pzc_stroke *stroke) {
	const double reach = pzc_manners[stroke->role].reach * warp->reach;
	pzc_push(&warp->knots, *pzc_knot_of(network, pzc_stroke_node(network, stroke, 0)));
	for (size_t first = 0, last = 1; last <= stroke->count; last++) {
		if (last < stroke->count && one_link_serves(network, stroke, first, last + 1))
			continue;
		const uint32_t knot = (uint32_t)warp->knots.count;
		pzc_push(&warp->knots, *pzc_knot_of(network, pzc_stroke_node(network, stroke, last)));
		pzc_warp_link(warp, (struct pzc_link){{knot - 1, knot}, reach});
		first = last;
	}
}

static struct pzc_moves moves_of(const struct pzc_network *network) {
	struct pzc_moves moves = {0};
	double length = 0;
	for (uint32_t arc = 0; arc < network->arcs.count; arc++) {
		const struct pzc_knot *knot = pzc_knot_of(network, pzc_arc_start(network, arc));
		const struct pzc_point span = pzc_arc_span(network, arc).from;
		const double move = pzc_distance(knot->from, knot->to), weight = sqrt(pzc_dot(span, span));
		moves.mean += move * weight;
		moves.longest = fmax(moves.longest, move);
		length += weight;
	}
	moves.mean = length > 0 ? moves.mean / length : 0;
	return moves;
}

/* Nodes off the map have no edges, and go where the warp takes them. */
static void carry_loose_nodes(struct pzc_network *network) {
	for (uint32_t node = 0; node < network->warp.knots.count; node++) {
		struct pzc_knot *knot = pzc_knot_of(network, node);
		if (!network->nodes[node].degree)
			knot->to = pzc_warp_point(&network->warp, knot->from, &network->feet);
	}
}

static struct pzc_moves straighten_ways(const struct pzc_straightening *job,
                                        struct pzc_warp *warp) {
	const double limit = fmax(fmin(job->limit, widest_limit) - rounding, 0);
	const double reach = fmax(limits_in_reach * limit, least_reach);
	const struct pzc_box area = pzc_warp_area(job->map);
	struct pzc_network network;
	pzc_network_init(&network, job, area, reach);
	network.limit = limit;
	struct pzc_strokes strokes = pzc_strokes_of(&network);
	place_strokes(&network, &strokes);
	pzc_untangle(&network);
	carry_loose_nodes(&network);
	pzc_network_redraw(&network);
	pzc_warp_init(warp, area, reach);
	PZC_EACH (stroke, &strokes)
		link_stroke(warp, &network, stroke);
	const struct pzc_moves moves = moves_of(&network);
	pzc_strokes_free(&strokes);
	pzc_network_free(&network);
	return moves;
}

struct pzc_moves pzc_straighten(const struct pzc_straightening *job, struct pzc_warp *warp) {
	const struct pzc_moves moves = straighten_ways(job, warp);
	bool *moved = pzc_alloc(job->count, sizeof *moved);
	struct pzc_feet feet = {0};
	pzc_carry_blocks(job, warp, moved);
	for (size_t i = 0; i < job->count; i++)
		if (!moved[i] && !pzc_is_way(job->roles[i]))
			job->shapes[i] = pzc_warp_shape(warp, job->arena, &job->shapes[i], &feet);
	pzc_feet_free(&feet);
	free(moved);
	return moves;
}
