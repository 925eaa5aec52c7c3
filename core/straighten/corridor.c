/* Where the nodes of a stroke may go. A new node may move sideways, within the limit, and so far
 * as it keeps most of its distance from every placed way. A node that already lies on a placed way,
 * its host, may slide along that, which is what lets a street run straight between two others. */
#include "straighten/network.h"

/* The share of a distance between two ways, or between two junctions, that is kept. */
static const double kept_apart = 0.72;

/* A stroke that meets its host at a smaller sine than this gains nothing by sliding. */
static const double least_sine = 0.3;

/* In tiles. */
static const double heading_span = 12, junction_span = 30, turning_span = 40, least_ease = 1.5;

static void narrow(struct pzc_gate *gate, double least, double most) {
	gate->least = fmax(gate->least, fmin(least, 0));
	gate->most = fmin(gate->most, fmax(most, 0));
}

/* Keeps a point that moves by `share` of the gate's move within `radius` of where it started. */
static void keep_within(struct pzc_gate *gate, struct pzc_point shift, double share,
                        double radius) {
	const double along = pzc_dot(shift, gate->way), across = pzc_wedge(shift, gate->way);
	const double half = sqrt(fmax(radius * radius - across * across, 0));
	narrow(gate, (-along - half) / share, (-along + half) / share);
}

/* Lets the node move at most `room` against the direction `away`. */
static void keep_off(struct pzc_gate *gate, struct pzc_point away, double room) {
	const double rate = pzc_dot(gate->way, away);
	if (rate > 1e-6)
		narrow(gate, -room / rate, INFINITY);
	else if (rate < -1e-6)
		narrow(gate, -INFINITY, -room / rate);
}

/* ---- Neighbours ---- */

/* Whether no placed edge at a node leads nearer to the point than the node is. */
static bool is_nearest_corner(const struct pzc_network *network, uint32_t node,
                              struct pzc_point point) {
	const struct pzc_point towards = pzc_minus(point, pzc_knot_of(network, node)->from);
	PZC_EACH_ARC (arc, network, node)
		if (network->arcs.items[arc].placed &&
		    pzc_dot(pzc_arc_span(network, arc).from, towards) > 0)
			return false;
	return true;
}

/* The direction from a placed edge to the gate. Close to the edge, that turns as the edge did. */
static struct pzc_point away_from(const struct pzc_network *network, const struct pzc_foot *foot,
                                  struct pzc_point source) {
	const struct pzc_knot *a = pzc_knot_of(network, foot->link->ends[0]),
	                      *b = pzc_knot_of(network, foot->link->ends[1]);
	const struct pzc_point was = pzc_way_from(a->from, b->from), is = pzc_way_from(a->to, b->to);
	const struct pzc_point away = pzc_way_from(foot->spot.from, source);
	const struct pzc_point turned =
	    pzc_ahead(pzc_ahead((struct pzc_point){0, 0}, is, pzc_dot(was, away)), pzc_right_of(is),
	              pzc_wedge(was, away));
	return pzc_unit(pzc_between(turned, away, fmin(foot->distance / turning_span, 1)));
}

static void keep_off_neighbour(struct pzc_gate *gate, const struct pzc_network *network,
                               const struct pzc_foot *foot) {
	const bool at_an_end = foot->share == 0 || foot->share == 1;
	if (foot->distance < 1e-6 ||
	    (at_an_end &&
	     !is_nearest_corner(network, foot->link->ends[foot->share == 1], gate->source)))
		return;
	const struct pzc_point away = away_from(network, foot, gate->source);
	const double gap = pzc_dot(pzc_minus(gate->origin, foot->spot.to), away);
	keep_off(gate, away, fmax(gap - kept_apart * foot->distance, 0.1 * fmax(gap, 0)));
}

/* Houses between a street and the map's rim would be pushed off the map. */
static void keep_off_rim(struct pzc_gate *gate, struct pzc_box map) {
	const struct pzc_point inwards[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
	const struct pzc_point corners[] = {{map.x0, map.y0}, {map.x1, map.y1}};
	for (int side = 0; side < PZC_SIDES; side++) {
		const double was = pzc_dot(pzc_minus(gate->source, corners[side / 2]), inwards[side]);
		const double gap = pzc_dot(pzc_minus(gate->origin, corners[side / 2]), inwards[side]);
		if (was > 0 && fabs(pzc_dot(gate->way, inwards[side])) > 0.8)
			keep_off(gate, inwards[side], fmax(gap - kept_apart * was, least_ease));
	}
}

/* ---- Sliding along a host ---- */

/* The placed arcs that leave a node, if they make one straight line; otherwise none. */
static int host_arcs(const struct pzc_network *network, uint32_t node, uint32_t arcs[2]) {
	int count = 0;
	PZC_EACH_ARC (arc, network, node) {
		if (!network->arcs.items[arc].placed)
			continue;
		if (count == 2 || network->arcs.items[arc].role == PZC_AS_KEPT)
			return 0;
		arcs[count++] = arc;
	}
	const bool bent = count == 2 && pzc_dot(pzc_unit(pzc_arc_span(network, arcs[0]).to),
	                                        pzc_unit(pzc_arc_span(network, arcs[1]).to)) > 1e-9 - 1;
	return bent ? 0 : count;
}

/* The nodes on one side of a sliding junction slide too, less and less, up to one that cannot. */
struct followers {
	uint32_t nodes[32];
	size_t count;
	struct pzc_knot junction, anchor;
};

static struct followers followers_along(const struct pzc_network *network, uint32_t arc,
                                        uint32_t stroke) {
	struct followers followers = {.junction = *pzc_knot_of(network, pzc_arc_start(network, arc))};
	for (;;) {
		const uint32_t node = pzc_arc_end(network, arc);
		uint32_t arcs[2];
		followers.anchor = *pzc_knot_of(network, node);
		if (followers.count == PZC_COUNT(followers.nodes) ||
		    network->nodes[node].last_stroke == stroke || host_arcs(network, node, arcs) != 2 ||
		    pzc_distance(followers.junction.to, followers.anchor.to) > network->warp.reach)
			return followers;
		followers.nodes[followers.count++] = node;
		arc = arcs[arcs[0] == (arc ^ 1)];
	}
}

static double share_of_slide(const struct followers *followers, const struct pzc_knot *knot) {
	return pzc_distance(knot->to, followers->anchor.to) /
	       pzc_distance(followers->junction.to, followers->anchor.to);
}

static void limit_slide(struct pzc_gate *gate, const struct pzc_network *network,
                        const struct followers *followers) {
	const double was = pzc_distance(followers->junction.from, followers->anchor.from);
	const double gap = pzc_distance(followers->junction.to, followers->anchor.to);
	keep_off(gate, pzc_way_from(followers->anchor.to, followers->junction.to),
	         fmax(gap - 0.5 * was, 0.2 * gap));
	for (size_t i = 0; i < followers->count; i++) {
		const struct pzc_knot *knot = pzc_knot_of(network, followers->nodes[i]);
		keep_within(gate, pzc_knot_shift(*knot), share_of_slide(followers, knot), network->limit);
	}
}

static void open_along_host(struct pzc_gate *gate, const struct pzc_network *network, uint32_t node,
                            uint32_t stroke) {
	uint32_t arcs[2];
	const int count = host_arcs(network, node, arcs);
	const struct pzc_point host = count ? pzc_unit(pzc_arc_span(network, arcs[0]).to) : gate->way;
	const double sine = pzc_wedge(gate->heading, host);
	if (!count || fabs(sine) < least_sine) {
		gate->least = gate->most = 0;
		return;
	}
	gate->way = sine > 0 ? host : (struct pzc_point){-host.x, -host.y};
	for (int i = 0; i < count; i++) {
		const struct followers followers = followers_along(network, arcs[i], stroke);
		limit_slide(gate, network, &followers);
	}
}

static void slide_followers(struct pzc_network *network, const struct followers *followers,
                            const struct pzc_gate *gate) {
	const double slide = pzc_dot(pzc_minus(gate->chosen, gate->origin), gate->way);
	for (size_t i = 0; i < followers->count; i++) {
		struct pzc_knot *knot = pzc_knot_of(network, followers->nodes[i]);
		const double share = share_of_slide(followers, knot);
		/* It may have followed another junction of this stroke since the gate was made. */
		struct pzc_gate own = {.way = gate->way, .least = -INFINITY, .most = INFINITY};
		keep_within(&own, pzc_knot_shift(*knot), 1, network->limit);
		knot->to = pzc_ahead(knot->to, gate->way, fmax(own.least, fmin(share * slide, own.most)));
	}
}

/* ---- The corridor ---- */

static void find_headings(struct pzc_corridor *corridor) {
	struct pzc_gate *first = corridor->items, *last = first + corridor->count - 1;
	const struct pzc_gate *behind = first, *ahead = first;
	PZC_EACH (gate, corridor) {
		while (behind + 1 < gate && pzc_distance(behind[1].source, gate->source) > heading_span)
			behind++;
		while (ahead < last &&
		       (ahead <= gate || pzc_distance(ahead->source, gate->source) < heading_span))
			ahead++;
		gate->heading = pzc_way_from(behind->origin, ahead->origin);
		gate->way = pzc_right_of(gate->heading);
	}
}

static void measure_to_junctions(struct pzc_corridor *corridor) {
	struct pzc_gate *gates = corridor->items;
	for (size_t i = 1; i < corridor->count; i++)
		gates[i].junction = fmin(gates[i].junction, gates[i - 1].junction + gates[i].step);
	for (size_t i = corridor->count - 1; i > 0; i--)
		gates[i - 1].junction = fmin(gates[i - 1].junction, gates[i].junction + gates[i].step);
}

/* Gates near a slanting host lean as it does, or a junction could not slide without passing them.
 */
static void lean_with_hosts(struct pzc_corridor *corridor, const bool *hosted, int direction) {
	const struct pzc_gate *host = NULL;
	for (size_t n = 0; n < corridor->count; n++) {
		const size_t i = direction > 0 ? n : corridor->count - 1 - n;
		struct pzc_gate *gate = &corridor->items[i];
		if (hosted[i]) {
			host = gate->least < gate->most ? gate : NULL;
		} else if (host) {
			const double near = 1 - pzc_distance(host->source, gate->source) / junction_span;
			if (near > 0)
				gate->way = pzc_unit(pzc_between(gate->way, host->way, near));
		}
	}
}

static void narrow_gate(struct pzc_gate *gate, const struct pzc_network *network,
                        const struct pzc_corridor *corridor) {
	for (size_t foot = gate->first_foot; foot < gate->past_feet; foot++)
		keep_off_neighbour(gate, network, &corridor->feet.items[foot]);
	keep_off_rim(gate, network->job->map);
	gate->ease = fmax(fmin(-gate->least, gate->most), least_ease);
	keep_within(gate, pzc_minus(gate->origin, gate->source), 1,
	            corridor->manner->bound * network->limit);
}

static struct pzc_gate gate_at(struct pzc_corridor *corridor, struct pzc_network *network,
                               uint32_t node) {
	const struct pzc_knot *knot = pzc_knot_of(network, node);
	const double leeway = corridor->manner->leeway * network->limit;
	const struct pzc_point carried = pzc_warp_point(&network->warp, knot->from, &network->feet);
	struct pzc_gate gate = {.source = knot->from, .least = -leeway, .most = leeway};
	gate.origin = gate.chosen = network->nodes[node].first_stroke ? knot->to : carried;
	gate.first_foot = corridor->feet.count;
	PZC_EACH (foot, &network->feet)
		pzc_push(&corridor->feet, *foot);
	gate.past_feet = corridor->feet.count;
	gate.junction = network->nodes[node].degree == 2 ? INFINITY : 0;
	return gate;
}

void pzc_corridor_find(struct pzc_corridor *corridor, struct pzc_network *network,
                       const struct pzc_stroke *stroke, uint32_t number) {
	corridor->manner = &pzc_manners[stroke->role];
	bool *hosted = pzc_alloc(stroke->count + 1, sizeof *hosted);
	corridor->limit = network->limit;
	corridor->count = corridor->feet.count = 0;
	for (size_t i = 0; i <= stroke->count; i++) {
		const uint32_t node = pzc_stroke_node(network, stroke, i);
		struct pzc_gate gate = gate_at(corridor, network, node);
		gate.step = i ? pzc_distance(corridor->items[i - 1].origin, gate.origin) : 0;
		pzc_push(corridor, gate);
		hosted[i] = network->nodes[node].first_stroke;
		network->nodes[node].last_stroke = number;
	}
	find_headings(corridor);
	measure_to_junctions(corridor);
	for (size_t i = 0; i <= stroke->count; i++)
		if (hosted[i])
			open_along_host(&corridor->items[i], network, pzc_stroke_node(network, stroke, i),
			                number);
	lean_with_hosts(corridor, hosted, 1);
	lean_with_hosts(corridor, hosted, -1);
	PZC_EACH (gate, corridor)
		narrow_gate(gate, network, corridor);
	free(hosted);
}

void pzc_corridor_settle(const struct pzc_corridor *corridor, struct pzc_network *network,
                         const struct pzc_stroke *stroke, uint32_t number) {
	for (size_t i = 0; i <= stroke->count; i++) {
		const struct pzc_gate *gate = &corridor->items[i];
		const uint32_t node = pzc_stroke_node(network, stroke, i);
		uint32_t arcs[2];
		const int hosts = gate->least < gate->most ? host_arcs(network, node, arcs) : 0;
		for (int side = 0; side < hosts; side++) {
			const struct followers followers = followers_along(network, arcs[side], number);
			slide_followers(network, &followers, gate);
		}
		pzc_knot_of(network, node)->to = gate->chosen;
		if (!network->nodes[node].first_stroke)
			network->nodes[node].first_stroke = number;
	}
	PZC_EACH (arc, stroke) {
		network->arcs.items[*arc].placed = network->arcs.items[*arc ^ 1].placed = true;
		pzc_warp_link(&network->warp,
		              (struct pzc_link){{pzc_arc_start(network, *arc), pzc_arc_end(network, *arc)},
		                                corridor->manner->reach * network->warp.reach});
	}
}
