#include "layout/bridges/bridges.h"

#include "layout/bridges/course.h"
#include "layout/streets/streets.h"
#include "model/plan.h"

struct raiser {
	struct pzc_course course;
	struct pzc_descent descents[2];
	struct pzc_stretch cut;
	size_t first; /* the number of its first overpass; there is one for each leg that rises */
	PZC_LIST(struct pzc_stretch) stretches; /* of those */
};

/* ---- Cutting the roads ---- */

static struct pzc_path slice(const struct pzc_course *course, struct pzc_stretch stretch,
                             bool backwards) {
	struct pzc_path path = {.items = pzc_arena_alloc(&course->fitter->layout->world.arena,
	                                                 course->points.count + 2, sizeof *path.items)};
	path.items[path.count++] = pzc_course_point(course, stretch.ends[backwards]);
	for (size_t n = 0; n < course->points.count; n++) {
		const size_t i = backwards ? course->points.count - 1 - n : n;
		if (course->distances.items[i] > stretch.ends[0] &&
		    course->distances.items[i] < stretch.ends[1])
			path.items[path.count++] = course->points.items[i];
	}
	path.items[path.count++] = pzc_course_point(course, stretch.ends[!backwards]);
	return path;
}

static void cut_leg(const struct pzc_course *course, const struct pzc_leg *leg,
                    struct pzc_stretch whole, struct pzc_stretch raised) {
	struct pzc_object *road = pzc_fitter_object(course->fitter, leg->road);
	struct pzc_shape rest = {.type = PZC_SHAPE_LINE,
	                         .items = pzc_arena_alloc(&course->fitter->layout->world.arena,
	                                                  road->shape.count + 1, sizeof *rest.items)};
	PZC_EACH (path, &road->shape)
		if (path->items != leg->path.items)
			rest.items[rest.count++] = *path;
	const struct pzc_stretch left[] = {{{whole.ends[0], raised.ends[0]}},
	                                   {{raised.ends[1], whole.ends[1]}}};
	for (size_t i = 0; i < PZC_COUNT(left); i++)
		if (left[i].ends[0] < left[i].ends[1])
			rest.items[rest.count++] = slice(course, left[i], leg->backwards);
	road->shape = rest;
	road->box = rest.count ? road->box : (struct pzc_box){0};
}

static const char *new_role(struct pzc_fitter *fitter, size_t feature) {
	size_t number = 1;
	PZC_EACH_OBJECT (object, fitter, 0)
		number += object->intent.layer == PZC_OVERPASS && object->feature == feature;
	const char *name = pzc_layers[PZC_OVERPASS].name;
	return number == 1 ? name
	                   : pzc_arena_format(&fitter->layout->world.arena, "%s-%zu", name, number);
}

/* It is built all the way as the bridge is, under the name of its own road. */
static void raise_leg(struct raiser *raiser, const struct pzc_leg *leg, struct pzc_stretch whole) {
	const struct pzc_course *course = &raiser->course;
	struct pzc_world *world = &course->fitter->layout->world;
	const struct pzc_stretch raised = {
	    {fmax(whole.ends[0], raiser->cut.ends[0]), fmin(whole.ends[1], raiser->cut.ends[1])}};
	if (raised.ends[0] >= raised.ends[1])
		return;
	const struct pzc_object *road = pzc_fitter_object(course->fitter, leg->road);
	const struct pzc_path line = slice(course, raised, leg->backwards);
	struct pzc_object overpass = {
	    .source_id = road->source_id,
	    .role = new_role(course->fitter, road->feature),
	    .feature = road->feature,
	    .intent = {PZC_OVERPASS, .road = course->road.intent.road},
	    .shape = {PZC_SHAPE_LINE, pzc_arena_copy(&world->arena, &line, 1, sizeof line), 1},
	};
	overpass.intent.road.name = road->intent.road.name;
	overpass.box = pzc_box_overlap(
	    pzc_box_grown(pzc_extent_box(pzc_shape_extent(&overpass.shape)), 1), course->marks.box);
	cut_leg(course, leg, whole, raised);
	pzc_push(&world->objects, overpass);
	pzc_push(&raiser->stretches, raised);
}

/* ---- Pieces ---- */

static struct pzc_object *owner_at(const struct raiser *raiser, double along) {
	size_t which = 0;
	while (which + 1 < raiser->stretches.count && along > raiser->stretches.items[which].ends[1])
		which++;
	return pzc_fitter_object(raiser->course.fitter, raiser->first + which);
}

static void lay_square(const struct raiser *raiser, struct pzc_square at) {
	const struct pzc_course *course = &raiser->course;
	const struct pzc_road_intent *intent = &course->road.intent.road;
	const size_t slot = pzc_box_slot(course->marks.box, at);
	const int heights[] = {pzc_descent_height(course, &raiser->descents[0], at),
	                       pzc_descent_height(course, &raiser->descents[1], at)};
	const int height = pzc_min(heights[0], heights[1]);
	const unsigned marks = pzc_course_marks(course, at);
	if (height && marks & PZC_COURSE_MIDDLE && course->heights.squares[slot])
		pzc_layout_remark(course->fitter->layout, &course->road,
		                  "its rise over another overpass, which it meets on the same level");
	if (!height || course->heights.squares[slot] ||
	    (height < PZC_DECK && marks & PZC_COURSE_IN_THE_WAY))
		return;
	const struct pzc_piece deck = {.style = intent->surface, .kind = PZC_PIECE_FLOOR},
	                       ramp = {.style = intent->ramp,
	                               .kind = PZC_PIECE_RAMP,
	                               .part = (uint8_t)(height - 1),
	                               .side = pzc_opposite(
	                                   raiser->descents[heights[1] < heights[0]].brink.side)};
	pzc_push(&owner_at(raiser, course->alongs[slot])->pieces,
	         (struct pzc_placed){at, height == PZC_DECK, height == PZC_DECK ? deck : ramp});
}

/* A path leads from their foot, round the end of the deck, back to the way. */
static void lay_stairs(const struct raiser *raiser, const struct pzc_descent *stairs) {
	const struct pzc_course *course = &raiser->course;
	const struct pzc_road_intent *intent = &course->road.intent.road;
	struct pzc_placed_pieces *pieces = &owner_at(raiser, stairs->top)->pieces;
	const enum pzc_side out = stairs->stairs_out;
	PZC_EACH_SQUARE (at, stairs->flight)
		pzc_place(pieces, at,
		          (struct pzc_piece){.style = intent->stairs,
		                             .kind = PZC_PIECE_STAIRS,
		                             .part = (uint8_t)(out == PZC_SOUTH ? at.y - stairs->flight.y0
		                                                                : at.x - stairs->flight.x0),
		                             .side = pzc_opposite(out)});
	const double onward =
	    stairs->top + stairs->direction * (out == stairs->brink.side ? PZC_FLIGHT_SQUARES : 1);
	const struct pzc_box apron =
	    pzc_box_union(pzc_box_beside(stairs->flight, out),
	                  pzc_box_of(pzc_square_at(pzc_course_point(course, onward))));
	PZC_EACH_SQUARE (at, pzc_box_overlap(apron, course->marks.box))
		pzc_place(pieces, at, pzc_ground_piece(PZC_GROUND_PATH, intent->surface, 0));
}

/* The ground goes on a little way under each ramp, whose foot is not square to a slanting road. */
static void build(struct raiser *raiser) {
	struct pzc_course *course = &raiser->course;
	struct pzc_fitter *fitter = course->fitter;
	const double overlap =
	    fmin(PZC_RAMP_SQUARES / 2.0,
	         pzc_object_full_width(&fitter->layout->world, &course->road) / 2 + 1);
	for (int end = 0; end < 2; end++) {
		const struct pzc_descent *descent = &raiser->descents[end];
		raiser->cut.ends[end] =
		    descent->foot - descent->direction * (descent->ramp_squares ? overlap : 0);
	}
	raiser->first = fitter->layout->world.objects.count;
	for (size_t i = 0; i < course->legs.count; i++)
		raise_leg(raiser, &course->legs.items[i], course->leg_stretches.items[i]);
	PZC_EACH_SQUARE (at, course->marks.box)
		lay_square(raiser, at);
	for (int end = 0; end < 2; end++)
		if (!raiser->descents[end].ramp_squares)
			lay_stairs(raiser, &raiser->descents[end]);
	PZC_EACH_OBJECT (overpass, fitter, raiser->first) {
		overpass->box = pzc_box_union(overpass->box, pzc_placed_pieces_box(&overpass->pieces));
		pzc_index_add(&fitter->index, overpass->box, pzc_fitter_number(fitter, overpass));
	}
}

/* Returns whether it rose, which changes the paths of its road. */
static bool try_to_raise(struct pzc_fitter *fitter, struct pzc_leg bridge) {
	struct raiser raiser = {0};
	const struct pzc_course *course = &raiser.course;
	pzc_course_init(&raiser.course, fitter, bridge);
	const bool rises = course->crossed && pzc_find_descent(course, -1, &raiser.descents[0]) &&
	                   pzc_find_descent(course, 1, &raiser.descents[1]);
	if (rises)
		build(&raiser);
	else if (course->crossed)
		pzc_layout_remark(
		    fitter->layout, &course->road,
		    pzc_arena_format(&fitter->scratch,
		                     "its rise over %s; there is no room for %s, so it is a level crossing",
		                     course->crossed->source_id,
		                     course->road.intent.road.class > PZC_PATH ? "a ramp" : "stairs"));
	pzc_course_free(&raiser.course);
	free(raiser.stretches.items);
	pzc_arena_free(&fitter->scratch);
	return rises;
}

static bool may_rise(const struct pzc_object *object) {
	const struct pzc_road_intent *road = pzc_road_line_of(object);
	return road && road->bridge && (road->class > PZC_PATH ? road->ramp : road->stairs);
}

/* Backwards, so the most important bridges choose first. */
void pzc_raise_bridges(struct pzc_fitter *fitter) {
	for (size_t number = fitter->layout->world.objects.count; number-- > 0;)
		for (size_t i = 0; may_rise(pzc_fitter_object(fitter, number)) &&
		                   i < pzc_fitter_object(fitter, number)->shape.count;) {
			const struct pzc_path path = pzc_fitter_object(fitter, number)->shape.items[i];
			i += path.count < 2 || !try_to_raise(fitter, (struct pzc_leg){number, path, false});
		}
}
