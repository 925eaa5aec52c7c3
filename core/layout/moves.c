/* Buildings that the rule file moves or turns. Each is first fitted where it was mapped, and then
 * carried from there. So it keeps its footprint, goes exactly as far as was asked, and leaves its
 * neighbours as they were. */
#include "layout/fit.h"

struct lifted {
	size_t number;
	struct pzc_box box; /* where it stood; empty if it found no room there */
};

/* What is never shifted can go straight to its new place. */
static bool is_carried(const struct pzc_layout *layout, const struct pzc_object *building) {
	return pzc_layout_is_moved(layout, building) && !building->intent.building.pinned &&
	       !pzc_is_canopy(building);
}

const struct pzc_shape *pzc_fit_first_outline(const struct pzc_layout *layout,
                                              const struct pzc_rule_result *result) {
	return is_carried(layout,
	                  &(struct pzc_object){.feature = result->feature, .intent = *result->intent})
	           ? layout->survey->items[result->feature].unmoved
	           : pzc_layout_shape(layout, result->feature);
}

static void fit_building(struct pzc_fitter *fitter, struct pzc_object *building) {
	if (!pzc_fit_design(fitter, building))
		pzc_fit_place(fitter, building);
	pzc_index_add(&fitter->index, building->box, pzc_fitter_number(fitter, building));
	pzc_arena_free(&fitter->scratch);
}

/* Nothing that happens where it does not stay is worth a note. */
static void fit_silently(struct pzc_fitter *fitter, struct pzc_object *building) {
	struct pzc_notes *notes = fitter->layout->notes, unread = {0};
	fitter->layout->notes = &unread;
	fit_building(fitter, building);
	fitter->layout->notes = notes;
	pzc_notes_free(&unread);
}

static void fit_again(struct pzc_fitter *fitter, struct pzc_object *building) {
	struct pzc_layout *layout = fitter->layout;
	layout->ledger.items[building->feature].reason = NULL;
	building->shell = NULL;
	building->box = pzc_box_overlap(pzc_extent_box(pzc_shape_extent(&building->shape)),
	                                pzc_map_squares(&layout->world.projection));
	if (pzc_box_empty(building->box))
		pzc_layout_skip(layout, building, "it lies off the map");
	else
		fit_building(fitter, building);
}

/* Clockwise, about its middle. Where that is not a whole square, two turns still end where one
 * half turn does. */
static struct pzc_mask quarter_turned(struct pzc_arena *arena, const struct pzc_mask *mask) {
	const struct pzc_box from = mask->box;
	const int width = pzc_box_width(from), height = pzc_box_height(from);
	const struct pzc_square first = {from.x0 + (width - height) / 2,
	                                 from.y0 + (height - width) / 2};
	struct pzc_mask turned =
	    pzc_mask_new(arena, pzc_box_moved((struct pzc_box){0, 0, height, width}, first));
	PZC_EACH_SQUARE (at, from)
		pzc_mask_set(&turned,
		             (struct pzc_square){first.x + from.y1 - 1 - at.y, first.y + at.x - from.x0},
		             pzc_mask_has(mask, at));
	return turned;
}

static bool lies_under(struct pzc_fitter *fitter, const struct pzc_object *other,
                       const struct pzc_mask *footprint) {
	if (other->shell) {
		const struct pzc_box shared = pzc_box_overlap(footprint->box, other->shell->footprint.box);
		PZC_EACH_SQUARE (at, shared)
			if (pzc_mask_has(footprint, at) && pzc_mask_has(&other->shell->footprint, at))
				return true;
		return false;
	}
	pzc_object_scan(&fitter->layout->world, other, footprint->box, &fitter->scan);
	PZC_EACH (span, &fitter->scan)
		if (pzc_mask_meets(footprint, pzc_span_box(span)))
			return true;
	return false;
}

/* A building may stand on a paved area or on a lesser road, as a mapped one may. */
static bool is_firm(const struct pzc_object *other, const struct pzc_object *building) {
	const struct pzc_road_intent *road = pzc_road_of(other);
	if (other->intent.layer == PZC_BUILDING || building->intent.building.min_level)
		return pzc_is_building(other);
	return !road || (!road->area && !road->passage && road->class >= PZC_STREET);
}

static const char *in_the_way(struct pzc_fitter *fitter, const struct pzc_object *building,
                              const struct pzc_mask *footprint, struct pzc_box reach) {
	const struct pzc_box map = pzc_map_squares(&fitter->layout->world.projection);
	if (!pzc_box_covers(pzc_box_grown(map, -1), footprint->box) || !pzc_box_covers(map, reach))
		return "the edge of the map";
	pzc_index_find(&fitter->index, footprint->box, &fitter->found);
	PZC_EACH (number, &fitter->found) {
		const struct pzc_object *other = pzc_fitter_object(fitter, *number);
		if (is_firm(other, building) && lies_under(fitter, other, footprint))
			return pzc_short_id(other->source_id);
	}
	return NULL;
}

/* Returns NULL, or what is in the way. */
static const char *carry(struct pzc_fitter *fitter, const struct lifted *lifted,
                         struct pzc_square shift, int quarters) {
	struct pzc_object *building = pzc_fitter_object(fitter, lifted->number);
	struct pzc_shell *shell = building->shell;
	struct pzc_mask footprint = {pzc_box_moved(shell->footprint.box, shift),
	                             shell->footprint.squares};
	while (quarters-- > 0)
		footprint = quarter_turned(&fitter->layout->world.arena, &footprint);
	const struct pzc_box reach =
	    shell->design ? pzc_box_moved(lifted->box, shift) : pzc_box_corners(footprint.box);
	const char *obstacle = in_the_way(fitter, building, &footprint, reach);
	if (obstacle)
		return obstacle;
	shell->ground = shell->footprint = footprint;
	shell->origin = (struct pzc_square){shell->origin.x + shift.x, shell->origin.y + shift.y};
	building->box = reach;
	pzc_index_add(&fitter->index, reach, lifted->number);
	return NULL;
}

static struct pzc_point pivot_of(const struct pzc_layout *layout, size_t feature) {
	return pzc_extent_centre(pzc_shape_extent(layout->survey->items[feature].unmoved));
}

struct pzc_point pzc_fit_moved_with(const struct pzc_layout *layout,
                                    const struct pzc_object *building, struct pzc_point point) {
	return pzc_layout_is_moved(layout, building)
	           ? pzc_edit_move_point(layout->survey->features->items[building->feature].edit, point,
	                                 pivot_of(layout, building->feature))
	           : point;
}

/* Returns how far its middle goes, which for one of several outlines depends on the turn too. */
static struct pzc_square move_outline(struct pzc_layout *layout, struct pzc_object *building,
                                      const struct pzc_edit *edit) {
	const struct pzc_point from = pzc_extent_centre(pzc_shape_extent(&building->shape));
	building->shape = pzc_edit_move(edit, &layout->world.arena, &building->shape,
	                                pivot_of(layout, building->feature));
	const struct pzc_point to = pzc_extent_centre(pzc_shape_extent(&building->shape));
	return (struct pzc_square){(int)lround(to.x - from.x), (int)lround(to.y - from.y)};
}

static void note_obstacle(struct pzc_layout *layout, const struct pzc_object *building,
                          const struct pzc_edit *edit, const char *obstacle) {
	const char *id = pzc_short_id(building->source_id);
	if (pzc_is_building(building))
		pzc_note(layout->notes,
		         "%s: %s is in the way of %s, which is fitted as near as it can be, at %d, %d",
		         edit->moved_at, obstacle, id, building->shell->footprint.box.x0,
		         building->shell->footprint.box.y0);
	else
		pzc_note(layout->notes, "%s: %s is in the way of %s, which is not built", edit->moved_at,
		         obstacle, id);
}

static void set_down(struct pzc_fitter *fitter, const struct lifted *lifted) {
	struct pzc_layout *layout = fitter->layout;
	struct pzc_object *building = pzc_fitter_object(fitter, lifted->number);
	const struct pzc_edit *edit = layout->survey->features->items[building->feature].edit;
	const struct pzc_square shift = move_outline(layout, building, edit);
	const int quarters = (int)(lround(edit->turn / 90) % 4 + 4) % 4;
	const bool drawn = pzc_chosen_design(&building->intent.building);
	if (drawn ? edit->turn != 0 : fmod(edit->turn, 90) != 0)
		pzc_note(layout->notes, "%s: %s %s", edit->moved_at, pzc_short_id(building->source_id),
		         drawn ? "stands as it is drawn, so it is not turned"
		               : "stands square to the grid; turn it by 90, 180 or 270 degrees");
	/* Once it is turned, another of a pool's buildings suits it. The largest may need cutting. */
	if (pzc_box_empty(lifted->box) || (building->shell->design && !drawn && quarters) ||
	    pzc_max(pzc_box_width(lifted->box), pzc_box_height(lifted->box)) > PZC_CELL) {
		fit_again(fitter, building);
		return;
	}
	const char *obstacle = carry(fitter, lifted, shift, drawn ? 0 : quarters);
	if (obstacle) {
		fit_again(fitter, building);
		note_obstacle(layout, building, edit, obstacle);
	}
}

void pzc_fit_footprints(struct pzc_fitter *fitter, size_t first) {
	PZC_LIST(struct lifted) moved = {0};
	struct pzc_found crowded_out = {0};
	PZC_EACH_OBJECT (object, fitter, first) {
		if (!pzc_is_building(object))
			continue;
		const bool carried = is_carried(fitter->layout, object);
		(carried ? fit_silently : fit_building)(fitter, object);
		if (carried)
			pzc_push(&moved, (struct lifted){pzc_fitter_number(fitter, object), object->box});
		else if (!pzc_is_building(object))
			pzc_push(&crowded_out, pzc_fitter_number(fitter, object));
	}
	/* All are lifted before any is set down, so that one can take another's place. */
	PZC_EACH (lifted, &moved)
		pzc_fitter_object(fitter, lifted->number)->box = (struct pzc_box){0};
	PZC_EACH (lifted, &moved)
		set_down(fitter, lifted);
	PZC_EACH (number, &crowded_out) {
		struct pzc_object *object = pzc_fitter_object(fitter, *number);
		PZC_EACH (lifted, &moved)
			if (!pzc_is_building(object) &&
			    pzc_boxes_meet(lifted->box, pzc_extent_box(pzc_shape_extent(&object->shape))))
				fit_again(fitter, object);
	}
	free(moved.items);
	free(crowded_out.items);
}
