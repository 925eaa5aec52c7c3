/* What stands on a piece of land or a paved area, and the lines of a pitch. */
#include "layout/props/props.h"

enum { TRIES = 8, WIDEST_GATHERING = 16, LARGEST_PITCH = 300 * 300, NARROWEST_PITCH = 6 };

struct area {
	struct pzc_dresser dresser;
	const struct pzc_object *object;
	struct pzc_box pitch; /* the largest box in it, if it has lines */
};

static bool stand_within(struct area *area, const struct pzc_prop *line,
                         const struct pzc_furniture *item, struct pzc_edge back) {
	back.side = pzc_back_for(item, back.side);
	const struct pzc_extent extent = pzc_box_extent(pzc_item_squares(item, back));
	for (int corner = 0; corner < 4; corner++)
		if (!pzc_shape_holds(&area->object->shape, pzc_extent_corner(extent, corner)))
			return false;
	return pzc_stand_free(&area->dresser, line, item, back);
}

static enum pzc_side any_side(struct area *area) {
	return (enum pzc_side)pzc_roll(&area->dresser.seed, PZC_SIDES);
}

static void stand_in_middle(struct area *area, const struct pzc_prop *line) {
	const struct pzc_furniture *item = pzc_pick(&area->dresser, &line->piece);
	const struct pzc_square middle = pzc_box_middle(area->object->box);
	const enum pzc_side back = any_side(area);
	for (int ring = 0; ring <= WIDEST_GATHERING; ring++)
		PZC_EACH_SQUARE (at, pzc_box_grown(pzc_box_of(middle), ring))
			if (pzc_steps_between(at, middle) == ring &&
			    stand_within(area, line, item, (struct pzc_edge){at, back}))
				return;
}

static void stand_anywhere(struct area *area, const struct pzc_prop *line) {
	const struct pzc_furniture *item = pzc_pick(&area->dresser, &line->piece);
	for (int tries = 0; tries < TRIES; tries++) {
		const struct pzc_square at = pzc_any_square(&area->dresser, area->object->box);
		if (stand_within(area, line, item, (struct pzc_edge){at, any_side(area)}))
			return;
	}
}

/* With its back to the outline. */
static void stand_inside(struct area *area, const struct pzc_prop *line, struct pzc_point point,
                         struct pzc_point way) {
	const struct pzc_furniture *item = pzc_pick(&area->dresser, &line->piece);
	for (int inset = 1; inset <= 3; inset++)
		for (int sign = -1; sign <= 1; sign += 2) {
			const struct pzc_point spot = pzc_ahead(point, pzc_right_of(way), sign * (inset + 0.5));
			if (stand_within(area, line, item,
			                 (struct pzc_edge){pzc_square_at(spot), pzc_side_towards(spot, point)}))
				return;
		}
}

static void stand_round_edge(struct area *area, const struct pzc_prop *line) {
	const double spacing =
	    fmax(2, pzc_tiles(&area->dresser.fitter->layout->world.projection, line->every));
	PZC_EACH (ring, &area->object->shape) {
		struct pzc_stride stride = {
		    ring, spacing, .along = spacing * pzc_hash_fraction(pzc_hash(area->dresser.seed, 1))};
		for (struct pzc_point point; pzc_stride_next(&stride, &point);)
			if (stride.segment + 1 < ring->count &&
			    pzc_box_holds(area->object->box, pzc_square_at(point)))
				stand_inside(
				    area, line, point,
				    pzc_way_from(ring->items[stride.segment], ring->items[stride.segment + 1]));
	}
}

/* ---- Pitches ---- */

static enum pzc_side end_of(struct pzc_box pitch) {
	return pzc_box_width(pitch) > pzc_box_height(pitch) ? PZC_WEST : PZC_NORTH;
}

/* The row of squares inside one side of a box. */
static struct pzc_box inside_of(struct pzc_box box, enum pzc_side side) {
	return pzc_box_moved(pzc_box_beside(box, side), pzc_steps((struct pzc_square){0, 0}, side, -1));
}

/* The half of a pitch that starts at its halfway line. */
static struct pzc_box far_half(struct pzc_box pitch) {
	const struct pzc_square middle = pzc_box_middle(pitch);
	*pzc_box_wall(&pitch, end_of(pitch)) = end_of(pitch) == PZC_WEST ? middle.x : middle.y;
	return pitch;
}

static void stand_across(struct area *area, const struct pzc_prop *line, struct pzc_box box,
                         enum pzc_side side) {
	const struct pzc_furniture *item = line->piece.items;
	const struct pzc_square middle = pzc_box_middle(inside_of(box, side));
	if (!pzc_box_empty(box))
		pzc_stand(&area->dresser, item,
		          (struct pzc_edge){pzc_steps(middle, pzc_along(side), -item->width / 2), side});
}

static void paint_side(struct area *area, struct pzc_box box, enum pzc_side side) {
	const struct pzc_box row = inside_of(box, side);
	const struct pzc_piece stroke = {
	    .style = area->object->intent.land.lines, .kind = PZC_PIECE_MARKING, .side = (uint8_t)side};
	PZC_EACH_SQUARE (at, row)
		if (pzc_cover_at(&area->dresser.fitter->terrain, at) <= PZC_RESERVED)
			pzc_place(area->dresser.pieces, at, stroke);
}

static void mark_pitch(struct area *area) {
	struct pzc_fitter *fitter = area->dresser.fitter;
	struct pzc_mask inside = pzc_mask_new(&fitter->scratch, area->object->box);
	pzc_scan_area(&fitter->scan, &area->object->shape, inside.box);
	pzc_mask_add_scan(&inside, &fitter->scan);
	const struct pzc_box largest = pzc_mask_largest_box(&inside, NARROWEST_PITCH);
	if (pzc_box_empty(largest))
		return;
	area->pitch = pzc_box_grown(largest, -1);
	for (enum pzc_side side = 0; side < PZC_SIDES; side++)
		paint_side(area, area->pitch, side);
	paint_side(area, far_half(area->pitch), end_of(area->pitch));
}

static void follow_line(struct area *area, const struct pzc_prop *line, int count) {
	const enum pzc_side end = end_of(area->pitch);
	if (line->place == PZC_AT_EDGE) {
		stand_round_edge(area, line);
	} else if (line->place == PZC_AT_HALFWAY) {
		stand_across(area, line, far_half(area->pitch), end);
	} else if (line->place == PZC_AT_ENDS) {
		stand_across(area, line, area->pitch, end);
		stand_across(area, line, area->pitch, pzc_opposite(end));
	} else {
		while (count--)
			(line->place == PZC_AT_MIDDLE ? stand_in_middle : stand_anywhere)(area, line);
	}
}

void pzc_dress_area(struct pzc_fitter *fitter, struct pzc_object *object, int set) {
	struct area area = {pzc_public_dresser(fitter, object), object, {0}};
	area.dresser.on_paving = object->intent.layer == PZC_ROAD;
	if (object->intent.layer == PZC_LAND && object->intent.land.lines &&
	    pzc_box_area(object->box) <= LARGEST_PITCH)
		mark_pitch(&area);
	PZC_EACH (line, pzc_props_of(fitter, set)) {
		const int count =
		    pzc_prop_count(&area.dresser, object, line, pzc_shape_area(&object->shape));
		if (count && line->place >= PZC_AT_MIDDLE)
			follow_line(&area, line, count);
	}
}
