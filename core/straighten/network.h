/* What the steps of straightening share: the ways as one graph, in which no two edges cross. */
#pragma once

#include "straighten/straighten.h"

#define PZC_NO_ARC UINT32_MAX

/* An edge as it is walked in one direction. The two arcs of an edge have neighbouring numbers. */
struct pzc_arc {
	uint32_t start;   /* a node */
	uint32_t sibling; /* the next arc that starts there */
	enum pzc_warp_role role;
	bool placed;
};

struct pzc_node {
	uint32_t first_arc, degree;
	uint32_t first_stroke, last_stroke; /* that reached it, counted from 1; otherwise 0 */
	bool shared;                        /* several shapes have a point here */
};

struct pzc_numbers {
	uint32_t *items;
	size_t count, capacity;
};

struct pzc_network {
	const struct pzc_straightening *job;
	double limit;           /* a little under the job's, and never more than can be searched */
	struct pzc_warp warp;   /* a knot for each node, and a link for each placed edge */
	struct pzc_node *nodes; /* at the same index as their knots */
	PZC_LIST(struct pzc_arc) arcs;
	struct pzc_numbers routes, route_ends; /* the nodes along each path of each way, in order */
	struct pzc_feet feet;
};

/* How one role of way is placed. Lengths are in tiles, and one tile of way costs about 1. */
struct pzc_manner {
	double leeway;    /* the share of the limit by which it may leave its carried line */
	double bound;     /* the share of the limit by which it may move in all */
	double reach;     /* the share of the warp's reach within which it carries things along */
	double slants[3]; /* the costs of a tile along an axis, along 2:1 and along 1:1 */
	double bend;      /* the cost of one */
	double least_run; /* a shorter one costs extra */
};

extern const struct pzc_manner pzc_manners[PZC_WARP_ROLES];

/* ---- network.c ---- */

void pzc_network_init(struct pzc_network *network, const struct pzc_straightening *job,
                      struct pzc_box area, double reach);
void pzc_network_free(struct pzc_network *network);

/* Replaces the shape of each way with the line through its nodes, wherever those are now. */
void pzc_network_redraw(const struct pzc_network *network);

#define PZC_EACH_ARC(arc, network, node)                                     \
	for (uint32_t arc = (network)->nodes[node].first_arc; arc != PZC_NO_ARC; \
	     arc = (network)->arcs.items[arc].sibling)

static inline uint32_t pzc_arc_start(const struct pzc_network *network, uint32_t arc) {
	return network->arcs.items[arc].start;
}

static inline uint32_t pzc_arc_end(const struct pzc_network *network, uint32_t arc) {
	return network->arcs.items[arc ^ 1].start;
}

static inline struct pzc_knot *pzc_knot_of(const struct pzc_network *network, uint32_t node) {
	return &network->warp.knots.items[node];
}

/* From an arc's start to its end, before and after they moved. */
static inline struct pzc_knot pzc_arc_span(const struct pzc_network *network, uint32_t arc) {
	const struct pzc_knot *start = pzc_knot_of(network, pzc_arc_start(network, arc)),
	                      *end = pzc_knot_of(network, pzc_arc_end(network, arc));
	return (struct pzc_knot){pzc_minus(end->from, start->from), pzc_minus(end->to, start->to)};
}

static inline struct pzc_box pzc_segment_box(struct pzc_point a, struct pzc_point b) {
	return pzc_box_union(pzc_box_of(pzc_square_at(a)), pzc_box_of(pzc_square_at(b)));
}

/* ---- strokes.c ---- */

/* Edges that follow one another without a corner. It turns too little to come back to itself. */
struct pzc_stroke {
	const uint32_t *items; /* arcs */
	size_t count;
	enum pzc_warp_role role;
	double length;
};

struct pzc_strokes {
	struct pzc_stroke *items; /* in the order in which they are placed */
	size_t count, capacity;
	uint32_t *arcs;
};

struct pzc_strokes pzc_strokes_of(const struct pzc_network *network);
void pzc_strokes_free(struct pzc_strokes *strokes);

/* Its nodes are counted from 0 to the number of its arcs. */
static inline uint32_t pzc_stroke_node(const struct pzc_network *network,
                                       const struct pzc_stroke *stroke, size_t which) {
	return which < stroke->count ? pzc_arc_start(network, stroke->items[which])
	                             : pzc_arc_end(network, stroke->items[which - 1]);
}

/* ---- corridor.c ---- */

/* Where one node of a stroke may go: to `origin` plus from `least` to `most` times `way`. That
 * always includes the origin, which is where the ways placed so far carry it. */
struct pzc_gate {
	struct pzc_point source, origin, way;
	struct pzc_point heading; /* of the stroke */
	double least, most;
	double ease;                  /* how far it can go without crowding a neighbour */
	double step;                  /* the length of the edge before it */
	double junction;              /* how far off the nearest one is, along the stroke */
	size_t first_foot, past_feet; /* among the corridor's: the placed edges near it */
	struct pzc_point chosen;
};

struct pzc_corridor {
	struct pzc_gate *items;
	size_t count, capacity;
	PZC_LIST(struct pzc_foot) feet;
	const struct pzc_manner *manner;
	double limit;
};

void pzc_corridor_find(struct pzc_corridor *corridor, struct pzc_network *network,
                       const struct pzc_stroke *stroke, uint32_t number);

/* Moves the stroke's nodes to the chosen points, and adds its edges to the warp. */
void pzc_corridor_settle(const struct pzc_corridor *corridor, struct pzc_network *network,
                         const struct pzc_stroke *stroke, uint32_t number);

/* ---- runs.c ---- */

struct pzc_search *pzc_search_new(void);
void pzc_search_free(struct pzc_search *search);

/* Chooses a point for each gate. */
void pzc_search_runs(struct pzc_search *search, struct pzc_corridor *corridor);

/* ---- untangle.c ---- */

/* Moves nodes until no edges cross, and the edges round each node are in their old order. */
void pzc_untangle(struct pzc_network *network);

/* ---- blocks.c ---- */

/* Moves the rigid shapes, and the points that lie in them. Marks each one in `moved`. */
void pzc_carry_blocks(const struct pzc_straightening *job, const struct pzc_warp *warp,
                      bool *moved);
