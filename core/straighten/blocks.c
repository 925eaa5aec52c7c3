/* Buildings keep their shape. Those that touch make a block, which is moved and turned as one, by
 * the rigid motion that comes nearest to the warp. */
#include "straighten/network.h"

enum { BUCKET_TILES = 64, MOST_SAMPLES = 4 /* for each building */ };

/* In tiles. A block that is anywhere further than `most_misfit` from where the warp would put it is
 * halved. One that needs no more than `most_squaring` at its far end is turned onto the grid. */
static const double touching = 0.35, most_misfit = 3.5, most_squaring = 2.5;

struct member {
	size_t shape, block;
	struct pzc_point centre;
	struct pzc_knot samples[MOST_SAMPLES];
	size_t sample_count;
};

struct members {
	struct member *items;
	size_t count, capacity;
};

/* A turn about `centre.from`, which then moves to `centre.to`. */
struct motion {
	struct pzc_knot centre;
	struct pzc_point turn; /* its cosine and its sine */
};

struct carrier {
	const struct pzc_straightening *job;
	struct pzc_index index; /* of the rigid shapes */
	struct pzc_found found;
	size_t *leaders;        /* for each shape, another in its block, or itself */
	struct motion *motions; /* for each shape */
};

static struct pzc_point moved_by(struct motion motion, struct pzc_point point) {
	const struct pzc_point arm = pzc_minus(point, motion.centre.from);
	return pzc_ahead(pzc_ahead(motion.centre.to, motion.turn, arm.x), pzc_right_of(motion.turn),
	                 arm.y);
}

static size_t leader_of(const struct carrier *carrier, size_t shape) {
	size_t *leaders = carrier->leaders;
	while (leaders[shape] != shape)
		shape = leaders[shape] = leaders[leaders[shape]];
	return shape;
}

static bool are_attached(const struct pzc_shape *a, const struct pzc_shape *b) {
	return pzc_shape_gap(a, b) <= touching || pzc_shape_holds(a, b->items[0].items[0]) ||
	       pzc_shape_holds(b, a->items[0].items[0]);
}

static void join_neighbours(struct carrier *carrier, size_t shape) {
	const struct pzc_shape *shapes = carrier->job->shapes;
	const struct pzc_box box =
	    pzc_extent_box(pzc_extent_grown(pzc_shape_extent(&shapes[shape]), touching));
	carrier->leaders[shape] = shape;
	pzc_index_find(&carrier->index, box, &carrier->found);
	PZC_EACH (other, &carrier->found)
		if (leader_of(carrier, *other) != shape && are_attached(&shapes[shape], &shapes[*other]))
			carrier->leaders[leader_of(carrier, *other)] = shape;
	pzc_index_add(&carrier->index, box, shape);
}

static struct member member_of(const struct pzc_shape *shapes, size_t shape,
                               const struct pzc_warp *warp, struct pzc_feet *feet) {
	const struct pzc_path *outline = shapes[shape].items;
	const size_t corners = outline->count - (outline->count > 1 && pzc_path_closed(outline));
	struct member member = {
	    .shape = shape,
	    .centre = pzc_extent_centre(pzc_shape_extent(&shapes[shape])),
	    .sample_count = corners < MOST_SAMPLES ? corners : MOST_SAMPLES,
	};
	for (size_t i = 0; i < member.sample_count; i++) {
		const struct pzc_point corner = outline->items[i * corners / member.sample_count];
		member.samples[i] = (struct pzc_knot){corner, pzc_warp_point(warp, corner, feet)};
	}
	return member;
}

#define EACH_SAMPLE(sample, block)                            \
	PZC_EACH (member, block)                                  \
		for (const struct pzc_knot *sample = member->samples; \
		     sample < member->samples + member->sample_count; sample++)

/* The least-squares fit, after Procrustes. */
static struct motion nearest_motion(const struct members *block) {
	struct motion motion = {0};
	double count = 0;
	EACH_SAMPLE (sample, block)
		motion.centre = pzc_knot_between(motion.centre, *sample, 1 / ++count);
	EACH_SAMPLE (sample, block) {
		const struct pzc_point was = pzc_minus(sample->from, motion.centre.from),
		                       is = pzc_minus(sample->to, motion.centre.to);
		motion.turn.x += pzc_dot(was, is);
		motion.turn.y += pzc_wedge(was, is);
	}
	motion.turn = motion.turn.x > 0 ? pzc_unit(motion.turn) : (struct pzc_point){1, 0};
	return motion;
}

static double misfit_of(const struct members *block, struct motion motion) {
	double most = 0;
	EACH_SAMPLE (sample, block)
		most = fmax(most, pzc_distance(moved_by(motion, sample->from), sample->to));
	return most;
}

static struct pzc_extent extent_of(const struct carrier *carrier, const struct members *block) {
	struct pzc_extent extent = pzc_extent_none();
	PZC_EACH (member, block)
		pzc_extent_merge(&extent, pzc_shape_extent(&carrier->job->shapes[member->shape]));
	return extent;
}

/* Layout turns each building onto the grid about its own centre, which would leave a row of houses
 * that is a few degrees off staggered. */
static struct motion squared(const struct carrier *carrier, const struct members *block,
                             struct motion motion) {
	PZC_LIST(struct pzc_path) outlines = {0};
	PZC_EACH (member, block)
		pzc_push(&outlines, carrier->job->shapes[member->shape].items[0]);
	const double angle =
	    pzc_shape_angle(&(struct pzc_shape){PZC_SHAPE_AREA, outlines.items, outlines.count});
	free(outlines.items);
	const struct pzc_extent extent = extent_of(carrier, block);
	const struct pzc_point turn = pzc_rotated((struct pzc_point){1, 0}, -angle);
	if (pzc_distance(turn, motion.turn) * pzc_distance(extent.least, extent.most) / 2 <=
	    most_squaring)
		motion.turn = turn;
	return motion;
}

/* Nothing may move past the limit, and what lay on the map must stay on it. */
static bool is_allowed(const struct carrier *carrier, const struct members *block,
                       struct motion motion) {
	const struct pzc_box map = pzc_box_grown(carrier->job->map, -1);
	PZC_EACH (member, block)
		PZC_EACH (path, &carrier->job->shapes[member->shape])
			PZC_EACH (point, path) {
				const struct pzc_point moved = moved_by(motion, *point);
				if (pzc_distance(moved, *point) > carrier->job->limit ||
				    (pzc_box_holds(map, pzc_square_at(*point)) &&
				     !pzc_box_holds(map, pzc_square_at(moved))))
					return false;
			}
	return true;
}

static struct motion allowed(const struct carrier *carrier, const struct members *block,
                             struct motion wanted) {
	const struct pzc_point no_turn = {1, 0};
	for (int twentieths = 20; twentieths > 0; twentieths--) {
		const double share = twentieths / 20.0;
		const struct motion motion = {
		    {wanted.centre.from, pzc_between(wanted.centre.from, wanted.centre.to, share)},
		    pzc_unit(pzc_between(no_turn, wanted.turn, share * share))};
		if (is_allowed(carrier, block, motion))
			return motion;
	}
	return (struct motion){.turn = no_turn};
}

static int by_block(const void *first, const void *second) {
	const struct member *a = first, *b = second;
	return a->block != b->block ? PZC_ORDER(a->block, b->block) : PZC_ORDER(a->shape, b->shape);
}

static int from_west(const void *first, const void *second) {
	const struct member *a = first, *b = second;
	return a->centre.x != b->centre.x ? PZC_ORDER(a->centre.x, b->centre.x) : by_block(a, b);
}

static int from_north(const void *first, const void *second) {
	const struct member *a = first, *b = second;
	return a->centre.y != b->centre.y ? PZC_ORDER(a->centre.y, b->centre.y) : by_block(a, b);
}

static void fit_block(struct carrier *carrier, struct members block) {
	struct motion motion = nearest_motion(&block);
	if (block.count > 1 && misfit_of(&block, motion) > most_misfit) {
		const struct pzc_extent extent = extent_of(carrier, &block);
		const struct pzc_point size = pzc_minus(extent.most, extent.least);
		const size_t half = block.count / 2;
		pzc_sort(&block, size.x > size.y ? from_west : from_north);
		fit_block(carrier, (struct members){.items = block.items, .count = half});
		fit_block(carrier,
		          (struct members){.items = block.items + half, .count = block.count - half});
		return;
	}
	motion = allowed(carrier, &block, squared(carrier, &block, motion));
	PZC_EACH (member, &block)
		carrier->motions[member->shape] = motion;
}

static void fit_blocks(struct carrier *carrier, struct members *members) {
	PZC_EACH (member, members)
		member->block = leader_of(carrier, member->shape);
	pzc_sort(members, by_block);
	for (size_t first = 0, end = 0; first < members->count; first = end) {
		while (end < members->count && members->items[end].block == members->items[first].block)
			end++;
		fit_block(carrier, (struct members){.items = members->items + first, .count = end - first});
	}
}

/* A shop or an entrance must stay in its building or on its wall. */
static bool takes_a_lift(struct carrier *carrier, size_t shape) {
	const struct pzc_shape *shapes = carrier->job->shapes;
	if (shapes[shape].type != PZC_SHAPE_POINT || shapes[shape].count != 1)
		return false;
	const struct pzc_point point = shapes[shape].items[0].items[0];
	pzc_index_find(&carrier->index, pzc_box_of(pzc_square_at(point)), &carrier->found);
	PZC_EACH (building, &carrier->found)
		if (pzc_shape_holds(&shapes[*building], point) ||
		    pzc_shape_nearest(&shapes[*building], point).distance <= touching) {
			carrier->motions[shape] = carrier->motions[*building];
			return true;
		}
	return false;
}

static void move_shape(const struct pzc_straightening *job, size_t shape, struct motion motion) {
	job->shapes[shape] = pzc_shape_copy(job->arena, &job->shapes[shape]);
	PZC_EACH (path, &job->shapes[shape])
		PZC_EACH (point, path)
			*point = moved_by(motion, *point);
}

void pzc_carry_blocks(const struct pzc_straightening *job, const struct pzc_warp *warp,
                      bool *moved) {
	struct carrier carrier = {.job = job,
	                          .leaders = pzc_alloc(job->count, sizeof *carrier.leaders),
	                          .motions = pzc_alloc(job->count, sizeof *carrier.motions)};
	struct members members = {0};
	struct pzc_feet feet = {0};
	pzc_index_init(&carrier.index, job->map, BUCKET_TILES);
	for (size_t shape = 0; shape < job->count; shape++)
		if (job->roles[shape] == PZC_AS_RIGID && pzc_shape_closed(&job->shapes[shape])) {
			join_neighbours(&carrier, shape);
			pzc_push(&members, member_of(job->shapes, shape, warp, &feet));
			moved[shape] = true;
		}
	fit_blocks(&carrier, &members);
	for (size_t shape = 0; shape < job->count; shape++)
		moved[shape] = moved[shape] || takes_a_lift(&carrier, shape);
	for (size_t shape = 0; shape < job->count; shape++)
		if (moved[shape])
			move_shape(job, shape, carrier.motions[shape]);
	pzc_index_free(&carrier.index);
	pzc_feet_free(&feet);
	free(carrier.found.items);
	free(carrier.leaders);
	free(carrier.motions);
	free(members.items);
}
