/* A building that has posts instead of walls is only a roof. It has no shell and no plan, and the
 * ground under it stays as it is. */
#include "layout/fit.h"
#include "layout/footprint.h"

enum { LONGEST_SPAN = 8, MOST_SIDESTEP = 3, LONGEST_SIDE = 2 * PZC_CELL };

/* A roof is turned onto the grid if it then still covers this share of its outline. */
static const double least_still_covered = 0.7;

static struct pzc_mask roof_of(struct pzc_fitter *fitter, const struct pzc_object *canopy) {
	struct pzc_arena *arena = &fitter->scratch;
	const struct pzc_mask squared = pzc_footprint_squared(arena, &canopy->shape),
	                      stepped = pzc_footprint_stepped(arena, &canopy->shape);
	struct pzc_mask missed = pzc_mask_cropped(arena, &stepped);
	pzc_mask_remove(&missed, &squared);
	const double area = (double)pzc_mask_count(&stepped);
	struct pzc_mask roof =
	    (double)pzc_mask_count(&missed) <= (1 - least_still_covered) * area ? squared : stepped;
	PZC_EACH_SQUARE (at, roof.box)
		if (pzc_cover_at(&fitter->terrain, at) >= PZC_ON_BUILDING)
			pzc_mask_set(&roof, at, false);
	return roof;
}

/* Not by a wall, which carries the roof itself and may get a door. */
static bool takes_post(struct pzc_fitter *fitter, struct pzc_square at) {
	PZC_EACH_SIDE (edge, at)
		if (pzc_cover_at(&fitter->terrain, pzc_across(edge)) == PZC_ON_BUILDING)
			return false;
	return pzc_terrain_is_free(&fitter->terrain, pzc_box_of(at), PZC_ON_LANE) &&
	       !pzc_fit_way_at(fitter, at);
}

/* On the roof's rim, as near to a square as it can. */
static void stand_post(struct pzc_fitter *fitter, struct pzc_object *canopy,
                       const struct pzc_mask *roof, struct pzc_square wanted) {
	for (int steps = 0; steps <= MOST_SIDESTEP; steps++)
		PZC_EACH_SIDE (way, wanted) {
			const struct pzc_square at = pzc_steps(wanted, way.side, steps);
			if (pzc_mask_has(roof, at) && pzc_mask_is_rim(roof, at) && takes_post(fitter, at)) {
				pzc_terrain_take(&fitter->terrain, pzc_box_of(at));
				pzc_place(&canopy->pieces, at,
				          (struct pzc_piece){.style = canopy->intent.building.post,
				                             .kind = PZC_PIECE_STANDING});
				return;
			}
		}
}

/* Whether a line is one of those that divide a length into equal spans, ends included. */
static bool ends_span(int line, int length) {
	const int last = pzc_max(1, length - 1), spans = (last + LONGEST_SPAN - 1) / LONGEST_SPAN;
	return (line * spans + last - 1) / last * last / spans == line;
}

static bool has_post_near(const struct pzc_object *canopy, struct pzc_square at) {
	PZC_EACH (post, &canopy->pieces)
		if (pzc_steps_between(post->at, at) < LONGEST_SPAN)
			return true;
	return false;
}

/* Posts stand in step along straight sides. Slanting ones then get theirs wherever one lacks. */
static void stand_posts(struct pzc_fitter *fitter, struct pzc_object *canopy,
                        const struct pzc_mask *roof) {
	const struct pzc_box box = roof->box;
	PZC_EACH_SQUARE (at, box)
		if (pzc_mask_is_rim(roof, at) && ends_span(at.x - box.x0, pzc_box_width(box)) &&
		    ends_span(at.y - box.y0, pzc_box_height(box)))
			stand_post(fitter, canopy, roof, at);
	PZC_EACH_SQUARE (at, box)
		if (pzc_mask_is_rim(roof, at) && !has_post_near(canopy, at))
			stand_post(fitter, canopy, roof, at);
}

static void fit_canopy(struct pzc_fitter *fitter, struct pzc_object *canopy) {
	const struct pzc_box mapped = pzc_extent_box(pzc_shape_extent(&canopy->shape));
	if (pzc_max(pzc_box_width(mapped), pzc_box_height(mapped)) > LONGEST_SIDE) {
		pzc_layout_skip(fitter->layout, canopy, "it is over 512 tiles long");
		return;
	}
	const struct pzc_mask roof = roof_of(fitter, canopy);
	if (!pzc_mask_count(&roof)) {
		pzc_layout_skip(fitter->layout, canopy, "no part of it is two tiles wide and in the open");
		return;
	}
	stand_posts(fitter, canopy, &roof);
	const struct pzc_piece deck = {.style = canopy->intent.building.flat_roof,
	                               .kind = PZC_PIECE_FLOOR};
	PZC_EACH_SQUARE (at, roof.box)
		if (pzc_mask_has(&roof, at))
			pzc_push(&canopy->pieces, (struct pzc_placed){at, 1, deck});
	canopy->box = pzc_placed_pieces_box(&canopy->pieces);
}

void pzc_fit_canopies(struct pzc_fitter *fitter) {
	PZC_EACH_OBJECT (object, fitter, 0)
		if (pzc_is_canopy(object) && !pzc_box_empty(object->box)) {
			fit_canopy(fitter, object);
			pzc_arena_free(&fitter->scratch);
		}
}
