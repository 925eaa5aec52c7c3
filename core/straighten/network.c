/* From the ways' shapes to a graph and back. A node is a point of a way, a place where two ways
 * cross or touch, or one of the stations that keep every edge short. */
#include "straighten/network.h"

enum { BUCKET_TILES = 64 };

/* In tiles. Points are rounded to `grain`, so that a run along an axis lies exactly on it. */
static const double longest_edge = 8, touching = 0.02, in_line = 1e-4;
static const double grain = 0x1p-20, crossing_grain = 0x1p-10;

struct points {
	struct pzc_point *items;
	size_t count, capacity;
};

struct segment {
	struct pzc_point a, b;
};

struct cut {
	double along;
	struct pzc_point point;
};

struct tracer {
	struct pzc_extent area;
	PZC_LIST(struct segment) segments;
	struct pzc_index index;
	struct pzc_found found;
	PZC_LIST(struct cut) cuts;
	struct points route; /* of every path, one after another */
};

static struct pzc_point rounded(struct pzc_point point, double unit) {
	return (struct pzc_point){round(point.x / unit) * unit, round(point.y / unit) * unit};
}

/* Two ways over the same ground must get the same nodes, whichever way each was drawn. */
static struct segment ordered(struct pzc_point a, struct pzc_point b) {
	return pzc_compare_points(&a, &b) <= 0 ? (struct segment){a, b} : (struct segment){b, a};
}

static void index_path(struct tracer *tracer, const struct pzc_path *path) {
	for (size_t i = 1; i < path->count; i++) {
		const struct segment segment = ordered(path->items[i - 1], path->items[i]);
		struct segment inside = segment;
		if (!pzc_clip_segment(tracer->area, &inside.a, &inside.b))
			continue;
		pzc_index_add(&tracer->index, pzc_box_grown(pzc_segment_box(inside.a, inside.b), 1),
		              tracer->segments.count);
		pzc_push(&tracer->segments, segment);
	}
}

static bool touches(struct segment segment, struct pzc_point point) {
	return pzc_distance(point, pzc_nearest_on_segment(segment.a, segment.b, point)) < touching;
}

static struct pzc_point crossing_of(struct segment first, struct segment second) {
	if (pzc_compare_points(&first.a, &second.a) > 0)
		return crossing_of(second, first);
	const double before = pzc_cross(second.a, second.b, first.a);
	const double share = before / (before - pzc_cross(second.a, second.b, first.b));
	return rounded(pzc_between(first.a, first.b, share), crossing_grain);
}

static void add_cut(struct tracer *tracer, struct pzc_point from, struct pzc_point to,
                    struct pzc_point point) {
	const double along = pzc_share_along(from, to, point);
	if (along > 0 && along < 1)
		pzc_push(&tracer->cuts, (struct cut){along, point});
}

static void cut_by(struct tracer *tracer, struct pzc_point from, struct pzc_point to,
                   struct segment other) {
	const struct segment own = ordered(from, to);
	const bool first = touches(own, other.a), second = touches(own, other.b);
	if (first)
		add_cut(tracer, from, to, other.a);
	if (second)
		add_cut(tracer, from, to, other.b);
	if (!first && !second && pzc_segments_cross(own.a, own.b, other.a, other.b) &&
	    !touches(other, own.a) && !touches(other, own.b))
		add_cut(tracer, from, to, crossing_of(own, other));
}

static int by_along(const void *first, const void *second) {
	const struct cut *a = first, *b = second;
	return a->along != b->along ? PZC_ORDER(a->along, b->along)
	                            : pzc_compare_points(&a->point, &b->point);
}

/* Adds the stations between two points, and then the second. There are none off the area. */
static void walk_to(struct tracer *tracer, struct pzc_point from, struct pzc_point to) {
	struct segment part = ordered(from, to);
	const bool forwards = pzc_same_point(part.a, from);
	if (pzc_clip_segment(tracer->area, &part.a, &part.b)) {
		const int steps = (int)ceil(pzc_distance(part.a, part.b) / longest_edge);
		for (int i = 1; i < steps; i++)
			pzc_push(&tracer->route,
			         pzc_between(part.a, part.b, (double)(forwards ? i : steps - i) / steps));
	}
	if (!pzc_same_point(from, to))
		pzc_push(&tracer->route, to);
}

static void trace_segment(struct tracer *tracer, struct pzc_point from, struct pzc_point to) {
	tracer->cuts.count = 0;
	pzc_index_find_unsorted(&tracer->index, pzc_segment_box(from, to), &tracer->found);
	PZC_EACH (number, &tracer->found)
		cut_by(tracer, from, to, tracer->segments.items[*number]);
	pzc_sort(&tracer->cuts, by_along);
	PZC_EACH (cut, &tracer->cuts) {
		walk_to(tracer, from, cut->point);
		from = cut->point;
	}
	walk_to(tracer, from, to);
}

/* Runs with `path` on each path of each way, and `shape` on the number of its shape. */
#define EACH_WAY(shape, path, job)                        \
	for (size_t shape = 0; shape < (job)->count; shape++) \
		if (pzc_is_way((job)->roles[shape]))              \
			PZC_EACH (path, &(job)->shapes[shape])

static struct points trace_routes(struct pzc_network *network, struct pzc_box area) {
	struct tracer tracer = {.area = pzc_box_extent(area)};
	pzc_index_init(&tracer.index, area, BUCKET_TILES);
	EACH_WAY (shape, path, network->job)
		index_path(&tracer, path);
	EACH_WAY (shape, path, network->job) {
		if (path->count)
			pzc_push(&tracer.route, path->items[0]);
		for (size_t i = 1; i < path->count; i++)
			trace_segment(&tracer, path->items[i - 1], path->items[i]);
		pzc_push(&network->route_ends, (uint32_t)tracer.route.count);
	}
	free(tracer.segments.items);
	free(tracer.found.items);
	free(tracer.cuts.items);
	pzc_index_free(&tracer.index);
	return tracer.route;
}

/* A knot begins with its source point, so the points' order serves for knots too. */
static uint32_t node_at(const struct pzc_network *network, struct pzc_point point) {
	const struct pzc_knot *knot = pzc_search(&network->warp.knots, &point, pzc_compare_points);
	return knot ? (uint32_t)(knot - network->warp.knots.items) : UINT32_MAX;
}

static void make_nodes(struct pzc_network *network, const struct points *route) {
	PZC_EACH (point, route)
		pzc_push(&network->warp.knots, (struct pzc_knot){*point, *point});
	pzc_sort(&network->warp.knots, pzc_compare_points);
	pzc_unique(&network->warp.knots, pzc_compare_points);
	network->nodes = pzc_alloc(network->warp.knots.count, sizeof *network->nodes);
	for (size_t node = 0; node < network->warp.knots.count; node++)
		network->nodes[node].first_arc = PZC_NO_ARC;
	PZC_EACH (point, route)
		pzc_push(&network->routes, node_at(network, *point));
}

/* Such a node stays a point of its ways even where they run straight through it, because later
 * stages find junctions, gates and crossings by the points that shapes have in common. */
static void mark_shared(struct pzc_network *network) {
	const struct pzc_straightening *job = network->job;
	bool *seen = pzc_alloc(network->warp.knots.count, sizeof *seen);
	for (size_t shape = 0; shape < job->count; shape++) {
		if (!pzc_is_way(job->roles[shape]) && job->shapes[shape].type != PZC_SHAPE_POINT)
			continue;
		PZC_EACH (path, &job->shapes[shape])
			PZC_EACH (point, path) {
				const uint32_t node = node_at(network, *point);
				if (node != UINT32_MAX) {
					network->nodes[node].shared = seen[node];
					seen[node] = true;
				}
			}
	}
	free(seen);
}

static void add_arc(struct pzc_network *network, uint32_t start, enum pzc_warp_role role) {
	struct pzc_node *node = &network->nodes[start];
	pzc_push(&network->arcs, (struct pzc_arc){start, node->first_arc, role, false});
	node->first_arc = (uint32_t)network->arcs.count - 1;
	node->degree++;
}

/* An edge that several ways run along takes the role of the most important. */
static void join(struct pzc_network *network, uint32_t a, uint32_t b, enum pzc_warp_role role) {
	PZC_EACH_ARC (arc, network, a)
		if (pzc_arc_end(network, arc) == b) {
			if (role < network->arcs.items[arc].role)
				network->arcs.items[arc].role = network->arcs.items[arc ^ 1].role = role;
			return;
		}
	add_arc(network, a, role);
	add_arc(network, b, role);
}

static bool lies_in(const struct pzc_network *network, uint32_t node, struct pzc_box area) {
	return pzc_box_holds(area, pzc_square_at(pzc_knot_of(network, node)->from));
}

static void make_edges(struct pzc_network *network, struct pzc_box area) {
	const uint32_t *end = network->route_ends.items, *route = network->routes.items;
	uint32_t first = 0;
	EACH_WAY (shape, path, network->job) {
		for (uint32_t i = first + 1; i < *end; i++)
			if (route[i - 1] != route[i] && lies_in(network, route[i - 1], area) &&
			    lies_in(network, route[i], area))
				join(network, route[i - 1], route[i], network->job->roles[shape]);
		first = *end++;
	}
}

void pzc_network_init(struct pzc_network *network, const struct pzc_straightening *job,
                      struct pzc_box area, double reach) {
	*network = (struct pzc_network){.job = job};
	pzc_warp_init(&network->warp, area, reach);
	struct points route = trace_routes(network, area);
	make_nodes(network, &route);
	free(route.items);
	mark_shared(network);
	make_edges(network, area);
}

void pzc_network_free(struct pzc_network *network) {
	pzc_warp_free(&network->warp);
	pzc_feet_free(&network->feet);
	free(network->nodes);
	free(network->arcs.items);
	free(network->routes.items);
	free(network->route_ends.items);
}

static bool lies_between(struct pzc_point a, struct pzc_point b, struct pzc_point point) {
	return pzc_distance(point, pzc_nearest_on_segment(a, b, point)) < in_line;
}

static void redraw_path(const struct pzc_network *network, const uint32_t *route, size_t count,
                        struct points *points) {
	points->count = 0;
	for (size_t i = 0; i < count; i++) {
		const struct pzc_point point = pzc_knot_of(network, route[i])->to;
		if (i == 0 || i + 1 == count || network->nodes[route[i]].shared ||
		    !lies_between(points->items[points->count - 1], pzc_knot_of(network, route[i + 1])->to,
		                  point))
			pzc_push(points, point);
	}
}

void pzc_network_redraw(const struct pzc_network *network) {
	const struct pzc_straightening *job = network->job;
	PZC_EACH (knot, &network->warp.knots)
		knot->to = rounded(knot->to, grain);
	for (size_t i = 0; i < job->count; i++)
		if (pzc_is_way(job->roles[i]))
			job->shapes[i].items = pzc_arena_keep(job->arena, &job->shapes[i]);
	struct points points = {0};
	const uint32_t *end = network->route_ends.items;
	uint32_t first = 0;
	EACH_WAY (shape, path, job) {
		redraw_path(network, network->routes.items + first, *end - first, &points);
		path->items = pzc_arena_keep(job->arena, &points);
		path->count = points.count;
		first = *end++;
	}
	free(points.items);
}
