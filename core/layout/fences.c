#include "layout/fences.h"

#include "geo/staircase.h"

#include <math.h>

/* A gate point belongs to a fence that passes this near. */
static const double gate_snap_metres = 1.5;

/* A road that meets a fence at a lesser angle than this runs beside it: the sine of 35 degrees. */
static const double least_crossing = 0.57;

/* Nearer than this to a road's middle, a fence beside it would still bar it. In tiles. */
static const double road_middle = 0.75;

/* A gate in its place. */
struct gateway {
	size_t owner; /* the object that gets its pieces: the fence, or a mapped gate */
	size_t first; /* step */
	struct pzc_gate_request request;
};

/* One line of one fence. */
struct run {
	size_t object;
	const struct pzc_path *line;
	struct pzc_staircase stairs;
	PZC_LIST(struct gateway) gateways;
};

struct fencer {
	struct pzc_fitter *fitter;
	struct pzc_terrain *terrain;
	PZC_LIST(struct run) runs;
	struct pzc_index index; /* of runs */
	struct pzc_found found;
};

static double tiles(const struct fencer *fencer, double metres) {
	return pzc_tiles(&fencer->fitter->layout->world.projection, metres);
}

static bool add_gateway(struct run *run, size_t owner, struct pzc_gate_request request,
                        double along) {
	size_t first = run->stairs.count ? pzc_staircase_step_at(&run->stairs, along) : 0;
	if (!pzc_staircase_straighten(&run->stairs, &first, request.design.width))
		return false;
	pzc_push(&run->gateways, (struct gateway){owner, first, request});
	return true;
}

/* A mapped gate is centred on its spot. If a wide one finds no room, a wicket may. */
static bool add_mapped_gate(struct fencer *fencer, struct run *run, size_t owner, double along) {
	const struct pzc_gate_intent *gate = &pzc_fitter_object(fencer->fitter, owner)->intent.gate;
	const struct pzc_fence_intent fence =
	    pzc_fence_intent_of(pzc_fitter_object(fencer->fitter, run->object));
	if (gate->gap > 0) {
		const int width = pzc_max(1, (int)lround(tiles(fencer, gate->gap)));
		return add_gateway(run, owner, (struct pzc_gate_request){.design.width = width},
		                   along - width / 2.0);
	}
	const struct pzc_gate_design designs[] = {
	    gate->design.style            ? gate->design
	    : gate->size == PZC_WIDE_GATE ? fence.wide_gate
	                                  : fence.wicket,
	    fence.wicket,
	};
	for (size_t i = 0; i < PZC_COUNT(designs); i++)
		if (add_gateway(run, owner,
		                (struct pzc_gate_request){0, designs[i], gate->opens, gate->open},
		                along - designs[i].width / 2.0))
			return true;
	return false;
}

static double length_to(const struct pzc_path *line, const struct pzc_point *end) {
	double length = 0;
	for (const struct pzc_point *point = line->items; point < end; point++)
		length += pzc_distance(point[0], point[1]);
	return length;
}

/* The gates that a fence lists are measured along all its lines, one after the other. */
static void add_listed_gates(struct fencer *fencer, struct run *run, double before, double length,
                             bool last) {
	struct pzc_layout *layout = fencer->fitter->layout;
	const struct pzc_object *fence = pzc_fitter_object(fencer->fitter, run->object);
	PZC_EACH (request, &fence->intent.fence.gates) {
		const double along = tiles(fencer, request->at) - before;
		if (along < 0 || (along >= length && !last))
			continue;
		if (along > length + 1 || !add_gateway(run, run->object, *request, along)) {
			layout->figures.fences.gates_left_out++;
			if (!pzc_is_generated(layout, fence))
				pzc_note(layout->notes, "%s: the gate at %g m is left out: %s", fence->source_id,
				         request->at,
				         along > length + 1 ? "the line is shorter than that"
				                            : "there is no room for it there");
		}
	}
}

static void add_runs(struct fencer *fencer, size_t number) {
	const struct pzc_object *object = pzc_fitter_object(fencer->fitter, number);
	double before = 0;
	PZC_EACH (line, &object->shape) {
		struct run run = {number, line, pzc_staircase_of(line, fencer->terrain->squares), {0}};
		const double length = length_to(line, line->items + line->count - 1);
		if (object->intent.layer == PZC_GATE)
			add_mapped_gate(fencer, &run, number, length / 2);
		else
			add_listed_gates(fencer, &run, before, length,
			                 line + 1 == object->shape.items + object->shape.count);
		before += length;
		pzc_index_add(&fencer->index, object->box, fencer->runs.count);
		pzc_push(&fencer->runs, run);
	}
}

static void add_gate_point(struct fencer *fencer, size_t number, struct pzc_point point) {
	const struct pzc_object *gate = pzc_fitter_object(fencer->fitter, number);
	struct pzc_nearest best = {.distance = fmax(tiles(fencer, gate_snap_metres), 0.5)};
	struct run *host = NULL;
	pzc_index_find(&fencer->index,
	               pzc_box_grown(pzc_box_of(pzc_square_at(point)), (int)best.distance + 1),
	               &fencer->found);
	PZC_EACH (index, &fencer->found) {
		struct run *run = &fencer->runs.items[*index];
		const struct pzc_shape line = {PZC_SHAPE_LINE, (struct pzc_path *)run->line, 1};
		const struct pzc_nearest nearest = pzc_shape_nearest(&line, point);
		/* Where fences meet at the gate, the longest has the most room for it. */
		const bool tied = host && fabs(nearest.distance - best.distance) < 0.01;
		if (tied ? run->stairs.count > host->stairs.count : nearest.distance < best.distance) {
			best = nearest;
			host = run;
		}
	}
	if (!host)
		pzc_layout_remark(fencer->fitter->layout, gate,
		                  gate->intent.gate.entrance ? "it lies on no outer wall and on no fence"
		                                             : "it lies on no fence");
	else if (!add_mapped_gate(fencer, host, number,
	                          length_to(host->line, best.from) +
	                              pzc_distance(*best.from, best.point)))
		pzc_layout_remark(fencer->fitter->layout, gate, "its fence has no room for it");
}

/* ---- What keeps a piece off an edge ---- */

/* A wall on a quay has land behind it, though its steps stray a square into the water. */
static bool is_afloat(struct pzc_terrain *terrain, struct pzc_edge edge) {
	for (int steps = -1; steps <= 2; steps++)
		if (pzc_cover_at(terrain, pzc_steps(edge.at, edge.side, steps)) != PZC_ON_WATER)
			return false;
	return true;
}

static enum pzc_edge_fate fate_on_ground(struct pzc_terrain *terrain, struct pzc_edge edge) {
	const enum pzc_cover own = pzc_cover_at(terrain, edge.at),
	                     other = pzc_cover_at(terrain, pzc_across(edge));
	if (own == PZC_OFF_MAP)
		return PZC_EDGE_OFF_MAP;
	if (own == PZC_ON_BUILDING || other == PZC_ON_BUILDING)
		return PZC_EDGE_ON_BUILDING;
	if (pzc_terrain_at(terrain, edge.at)->is_ramp ||
	    pzc_terrain_at(terrain, pzc_across(edge))->is_ramp)
		return PZC_EDGE_ON_ROAD;
	if (own == PZC_ON_WATER && is_afloat(terrain, edge))
		return PZC_EDGE_ON_WATER;
	return pzc_barrier_at(terrain, edge) ? PZC_EDGE_OVERLAPS : PZC_EDGE_PLACED;
}

static struct pzc_point middle_of(struct pzc_edge edge) {
	return pzc_between(pzc_square_centre(edge.at), pzc_square_centre(pzc_across(edge)), 0.5);
}

static bool has_gate_near(struct pzc_terrain *terrain, struct pzc_edge edge, int reach) {
	const struct pzc_box near = pzc_box_grown(pzc_box_of(edge.at), reach);
	PZC_EACH_SQUARE (at, near)
		if (pzc_terrain_at(terrain, at)->north == PZC_GATED ||
		    pzc_terrain_at(terrain, at)->west == PZC_GATED)
			return true;
	return false;
}

/* Paths are often drawn wider than the gap between their fences. Such fences stay, and so does one
 * that has a gate for the road. Nothing stays on a street. */
static bool opens_for(struct fencer *fencer, const struct run *run, struct pzc_edge edge,
                      const struct pzc_object *road) {
	const double half =
	    fmax(pzc_object_full_width(&fencer->fitter->layout->world, road) / 2, road_middle);
	const struct pzc_nearest on_road = pzc_shape_nearest(&road->shape, middle_of(edge));
	if (on_road.distance > half + 0.25)
		return false;
	if (road->intent.road.class >= PZC_STREET &&
	    pzc_cover_at(fencer->terrain, edge.at) == PZC_ON_STREET &&
	    pzc_cover_at(fencer->terrain, pzc_across(edge)) == PZC_ON_STREET)
		return true;
	if (has_gate_near(fencer->terrain, edge, (int)ceil(half) + 1))
		return false;
	const struct pzc_shape line = {PZC_SHAPE_LINE, (struct pzc_path *)run->line, 1};
	const struct pzc_nearest on_fence = pzc_shape_nearest(&line, middle_of(edge));
	return on_road.distance < road_middle ||
	       pzc_sine_between(&on_road, &on_fence) >= least_crossing;
}

static enum pzc_edge_fate fate_of_fence(struct fencer *fencer, const struct run *run,
                                        struct pzc_edge edge) {
	struct pzc_fitter *fitter = fencer->fitter;
	const enum pzc_edge_fate fate = fate_on_ground(fencer->terrain, edge);
	if (fate != PZC_EDGE_PLACED || !pzc_is_road(pzc_cover_at(fencer->terrain, edge.at)) ||
	    !pzc_is_road(pzc_cover_at(fencer->terrain, pzc_across(edge))))
		return fate;
	pzc_index_find(&fitter->index, pzc_box_of(edge.at), &fitter->found);
	PZC_EACH (number, &fitter->found) {
		const struct pzc_object *road = pzc_fitter_object(fitter, *number);
		if (pzc_road_line_of(road) && opens_for(fencer, run, edge, road))
			return PZC_EDGE_ON_ROAD;
	}
	return PZC_EDGE_PLACED;
}

/* ---- Pieces ---- */

static void add_piece(struct pzc_object *object, struct pzc_edge edge, struct pzc_piece piece) {
	piece.side = (uint8_t)edge.side;
	pzc_place(&object->pieces, edge.at, piece);
}

void pzc_fit_claim_gateway(struct pzc_terrain *terrain, struct pzc_edge edge) {
	pzc_terrain_set_barrier(terrain, edge, PZC_GATED);
	pzc_terrain_take(terrain, pzc_box_union(pzc_box_of(edge.at), pzc_box_of(pzc_across(edge))));
}

/* A gate is placed whole or not at all. */
static void place_gateway(struct fencer *fencer, const struct run *run,
                          const struct gateway *gateway) {
	struct pzc_layout *layout = fencer->fitter->layout;
	struct pzc_object *owner = pzc_fitter_object(fencer->fitter, gateway->owner);
	const struct pzc_gate_design design = gateway->request.design;
	const enum pzc_side heading = run->stairs.items[gateway->first].heading;
	struct pzc_square start = run->stairs.start;
	for (size_t i = 0; i < gateway->first; i++)
		start = pzc_step(start, run->stairs.items[i].heading);
	for (int i = 0; i < design.width; i++) {
		const enum pzc_edge_fate fate =
		    fate_on_ground(fencer->terrain, pzc_edge_from(pzc_steps(start, heading, i), heading));
		if (fate == PZC_EDGE_PLACED)
			continue;
		if (gateway->owner != run->object)
			pzc_layout_remark(layout, owner, pzc_edge_fates[fate].reason);
		else if (!pzc_is_generated(layout, owner) && owner->intent.layer == PZC_FENCE)
			pzc_note(layout->notes, "%s: the gate at %g m is left out: %s", owner->source_id,
			         gateway->request.at, pzc_edge_fates[fate].reason);
		layout->figures.fences.gates_left_out++;
		return;
	}
	if (!design.style) {
		for (int i = 0; i < design.width; i++)
			pzc_fit_claim_gateway(fencer->terrain,
			                      pzc_edge_from(pzc_steps(start, heading, i), heading));
		pzc_layout_absorb(layout, owner, "a gap in",
		                  pzc_fitter_object(fencer->fitter, run->object));
		return;
	}
	const bool mirrored = design.rigid ? heading <= PZC_WEST : gateway->request.left;
	const pzc_style_id fence =
	    pzc_fence_intent_of(pzc_fitter_object(fencer->fitter, run->object)).style;
	for (int i = 0; i < design.width; i++) {
		const struct pzc_edge edge = pzc_edge_from(pzc_steps(start, heading, i), heading);
		pzc_fit_claim_gateway(fencer->terrain, edge);
		add_piece(
		    owner, edge,
		    (struct pzc_piece){.style = fence, .kind = PZC_PIECE_FENCE, .part = PZC_FENCE_GATEWAY});
		add_piece(owner, edge,
		          (struct pzc_piece){.style = design.style,
		                             .kind = PZC_PIECE_GATE,
		                             .part = (uint8_t)(mirrored ? design.width - 1 - i : i),
		                             .step = gateway->request.open && !design.rigid});
	}
	layout->figures.fences.gates++;
}

/* Whether the vertex before a step gets a post. `before` and `after` say which of the two edges at
 * it stand. A post with no spacing only finishes an end that no piece of its own square covers. */
static bool takes_post(const struct run *run, size_t step, int spacing, bool before, bool after) {
	const struct pzc_stair_step *steps = run->stairs.items;
	if (spacing < 0)
		return !(before && steps[step - 1].heading <= PZC_WEST) &&
		       !(after && steps[step].heading > PZC_WEST);
	return !before || !after || steps[step - 1].heading != steps[step].heading ||
	       step % (size_t)spacing == 0;
}

static enum pzc_edge_fate place_edge(struct fencer *fencer, const struct run *run, size_t step,
                                     struct pzc_edge edge) {
	struct pzc_object *object = pzc_fitter_object(fencer->fitter, run->object);
	const struct pzc_fence_intent fence = pzc_fence_intent_of(object);
	const enum pzc_edge_fate fate = fate_of_fence(fencer, run, edge);
	fencer->fitter->layout->figures.fences.edges[fate]++;
	if (fate != PZC_EDGE_PLACED)
		return fate;
	const bool alternate = fence.alternate_every && (step + 1) % (size_t)fence.alternate_every == 0;
	pzc_terrain_set_barrier(fencer->terrain, edge, PZC_FENCED);
	add_piece(object, edge,
	          (struct pzc_piece){.style = fence.style,
	                             .kind = PZC_PIECE_FENCE,
	                             .part = alternate ? PZC_FENCE_ALTERNATE : PZC_FENCE_PLAIN});
	return fate;
}

static bool is_in_gap(const struct run *run, size_t step) {
	PZC_EACH (gateway, &run->gateways)
		if (!gateway->request.design.style && step >= gateway->first &&
		    step < gateway->first + (size_t)gateway->request.design.width)
			return true;
	return false;
}

/* Counts the fate of each edge that is not a gate's. */
static void place_run(struct fencer *fencer, const struct run *run, size_t fates[PZC_EDGE_FATES]) {
	struct pzc_object *object = pzc_fitter_object(fencer->fitter, run->object);
	const struct pzc_fence_intent fence = pzc_fence_intent_of(object);
	const int spacing =
	    fence.posts > 0 ? pzc_max(1, (int)lround(tiles(fencer, fence.posts))) : (int)fence.posts;
	struct pzc_square vertex = run->stairs.start;
	bool before = false;
	for (size_t step = 0; step <= run->stairs.count; step++) {
		bool after = false;
		if (step < run->stairs.count) {
			const struct pzc_edge edge = pzc_edge_from(vertex, run->stairs.items[step].heading);
			const bool gated =
			    run->stairs.items[step].fixed && pzc_barrier_at(fencer->terrain, edge) == PZC_GATED;
			const enum pzc_edge_fate fate =
			    gated ? PZC_EDGE_PLACED : place_edge(fencer, run, step, edge);
			fates[fate]++;
			after = (fate == PZC_EDGE_PLACED && !is_in_gap(run, step)) ||
			        (fate == PZC_EDGE_OVERLAPS && spacing < 0); /* no loose end */
		}
		const bool within_gate =
		    before && after && run->stairs.items[step - 1].fixed && run->stairs.items[step].fixed;
		if (spacing && (before || after) && !within_gate &&
		    takes_post(run, step, spacing, before, after) &&
		    pzc_cover_at(fencer->terrain, vertex) < PZC_ON_BUILDING)
			pzc_place(&object->pieces, vertex,
			          (struct pzc_piece){.style = fence.style, .kind = PZC_PIECE_FENCE_POST});
		if (step < run->stairs.count)
			vertex = pzc_step(vertex, run->stairs.items[step].heading);
		before = after;
	}
}

/* Puts into the ledger how many of a fence's edges were left out, and why. */
static void account_for(struct pzc_fitter *fitter, struct pzc_object *fence,
                        const size_t fates[PZC_EDGE_FATES]) {
	const char *reason = NULL;
	size_t total = 0;
	for (enum pzc_edge_fate fate = 0; fate < PZC_EDGE_FATES; fate++) {
		total += fates[fate];
		if (fate != PZC_EDGE_PLACED && fate != PZC_EDGE_OFF_MAP && fates[fate])
			reason = pzc_arena_format(&fitter->scratch, "%s%s%zu edge%s %s", reason ? reason : "",
			                          reason ? ", " : "", fates[fate], pzc_plural(fates[fate]),
			                          pzc_edge_fates[fate].phrase);
	}
	if (fates[PZC_EDGE_PLACED] && !fence->pieces.count)
		pzc_layout_skip(fitter->layout, fence,
		                "it is no longer than its gate, which stands for it");
	else if (!fates[PZC_EDGE_PLACED])
		pzc_layout_skip(fitter->layout, fence,
		                reason  ? reason
		                : total ? "it lies off the map"
		                        : "it is shorter than one tile");
	else if (reason)
		pzc_layout_remark(fitter->layout, fence, reason);
	pzc_arena_free(&fitter->scratch);
}

static void place_fences(struct fencer *fencer) {
	size_t fates[PZC_EDGE_FATES] = {0};
	PZC_EACH (run, &fencer->runs) {
		place_run(fencer, run, fates);
		if (run + 1 < fencer->runs.items + fencer->runs.count && run[1].object == run->object)
			continue;
		account_for(fencer->fitter, pzc_fitter_object(fencer->fitter, run->object), fates);
		memset(fates, 0, sizeof fates);
	}
}

static bool is_gate_point(const struct pzc_object *object) {
	return object->intent.layer == PZC_GATE && object->shape.type == PZC_SHAPE_POINT;
}

void pzc_fit_fences(struct pzc_fitter *fitter, size_t first) {
	const size_t count = fitter->layout->world.objects.count;
	struct fencer fencer = {.fitter = fitter, .terrain = &fitter->terrain};
	pzc_index_init(&fencer.index, fitter->terrain.squares, PZC_CELL);
	for (size_t number = first; number < count; number++) {
		const struct pzc_object *object = pzc_fitter_object(fitter, number);
		if (pzc_layer_of(&object->intent)->is_barrier && !is_gate_point(object))
			add_runs(&fencer, number);
	}
	PZC_EACH_OBJECT (object, fitter, first)
		if (is_gate_point(object) && !pzc_box_empty(object->box))
			PZC_EACH (path, &object->shape)
				PZC_EACH (point, path)
					add_gate_point(&fencer, pzc_fitter_number(fitter, object), *point);
	/* Gates go first, so that a neighbour's fence on the same edges cannot close them. */
	PZC_EACH (run, &fencer.runs)
		PZC_EACH (gateway, &run->gateways)
			place_gateway(&fencer, run, gateway);
	place_fences(&fencer);
	PZC_EACH (run, &fencer.runs) {
		free(run->stairs.items);
		free(run->gateways.items);
	}
	free(fencer.runs.items);
	free(fencer.found.items);
	pzc_index_free(&fencer.index);
}
