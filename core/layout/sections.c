#include "layout/sections.h"

#include <math.h>
#include <stdio.h>

static void add_section(struct pzc_sections *sections, const char *world, struct pzc_box cells) {
	char position[32];
	snprintf(position, sizeof position, "%d,%d", cells.x0, cells.y0);
	pzc_push(sections, (struct pzc_section){pzc_id_of(world, position), cells});
}

static bool add_requested(struct pzc_sections *sections, const struct pzc_settings *settings,
                          struct pzc_mask *unowned, struct pzc_error *error) {
	const struct pzc_box map = unowned->box;
	PZC_EACH (request, &settings->sections) {
		const struct pzc_square corner = {request->cells.x0, request->cells.y0};
		const struct pzc_box cells = pzc_box_overlap(request->cells, map);
		if (!pzc_box_holds(map, corner))
			return pzc_fail(
			    error,
			    "%s: the section at %d,%d is off the map, whose cells run from %d,%d to %d,%d",
			    request->location, corner.x, corner.y, map.x0, map.y0, map.x1 - 1, map.y1 - 1);
		if (!pzc_mask_covers(unowned, cells))
			return pzc_fail(error,
			                "%s: the section at %d,%d overlaps an earlier one; move or shrink it",
			                request->location, corner.x, corner.y);
		pzc_mask_fill(unowned, cells, false);
		add_section(sections, settings->name, cells);
	}
	return true;
}

/* One square of the regular grid of sections, less what is owned already. */
static void add_regular(struct pzc_sections *sections, const char *world,
                        const struct pzc_mask *unowned, struct pzc_box cells) {
	struct pzc_arena arena = {0};
	struct pzc_mask rest = pzc_mask_new(&arena, cells);
	struct pzc_boxes boxes = {0};
	pzc_mask_add(&rest, unowned, 0);
	pzc_mask_boxes(&rest, &boxes);
	PZC_EACH (box, &boxes)
		add_section(sections, world, *box);
	free(boxes.items);
	pzc_arena_free(&arena);
}

static int by_reading_order(const void *first, const void *second) {
	const struct pzc_box a = ((const struct pzc_section *)first)->cells;
	const struct pzc_box b = ((const struct pzc_section *)second)->cells;
	return a.y0 != b.y0 ? PZC_ORDER(a.y0, b.y0) : PZC_ORDER(a.x0, b.x0);
}

bool pzc_sections_divide(struct pzc_sections *sections, const struct pzc_settings *settings,
                         struct pzc_box cells, struct pzc_error *error) {
	struct pzc_arena arena = {0};
	struct pzc_mask unowned = pzc_mask_new(&arena, cells);
	pzc_mask_fill(&unowned, cells, true);
	const bool ok = add_requested(sections, settings, &unowned, error);
	const int side = settings->section_size / PZC_CELL;
	for (int y = cells.y0; ok && y < cells.y1; y += side)
		for (int x = cells.x0; x < cells.x1; x += side)
			add_regular(sections, settings->name, &unowned,
			            (struct pzc_box){x, y, x + side, y + side});
	pzc_sort(sections, by_reading_order);
	pzc_arena_free(&arena);
	return ok;
}

static bool reaches(const struct pzc_world *world, const struct pzc_object *object,
                    struct pzc_box squares) {
	if (!pzc_boxes_meet(object->box, squares))
		return false;
	const int margin = (int)ceil(pzc_object_full_width(world, object) / 2) + 1;
	const struct pzc_extent window = pzc_box_extent(pzc_box_grown(squares, margin));
	return object->shell || object->pieces.count ||
	       !pzc_extent_empty(
	           pzc_shape_extent_within(&object->shape, window, pzc_form_of(&object->intent).fills));
}

static bool is_empty(const struct pzc_world *world, const struct pzc_section *section) {
	PZC_EACH (object, &world->objects)
		if (reaches(world, object, pzc_cell_squares(section->cells)))
			return false;
	return true;
}

void pzc_sections_drop_empty(struct pzc_world *world) {
	size_t kept = 0;
	PZC_EACH (section, &world->sections)
		if (!is_empty(world, section))
			world->sections.items[kept++] = *section;
	world->sections.count = kept;
}

const struct pzc_section *pzc_sections_owner(const struct pzc_sections *sections,
                                             struct pzc_box squares) {
	PZC_EACH (section, sections)
		if (pzc_box_covers(pzc_cell_squares(section->cells), squares))
			return section;
	return NULL;
}
