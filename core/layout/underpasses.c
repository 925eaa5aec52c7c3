/* Opens the ground under a building. A passage divides its ground floor, and the floors above are
 * carried over. One that starts above the ground hangs between its neighbours and is entered from
 * them; without any, it stands on whatever ground the roads and the water leave it. */
#include "layout/fit.h"
#include "layout/footprint.h"
#include "model/design.h"

enum {
	SMALLEST_PART = 9, /* squares; less of a ground floor is left open */
	LONGEST_MOUTH = 8, /* how far a wall may have come to stand beyond the end of its passage */
	NARROWEST_HOST = 6 /* a narrower building may get no stairs */
};

/* A passage that ends this near to an outline was meant to come out there. In tiles. */
static const double at_the_wall = 1.5;

static void clear_scan(struct pzc_mask *ground, const struct pzc_scan *scan) {
	PZC_EACH (span, scan)
		pzc_mask_fill(ground, pzc_span_box(span), false);
}

/* Turning and moving a building can put its wall beyond the end, so the passage goes straight on.
 */
static void clear_mouth(struct pzc_fitter *fitter, const struct pzc_object *building,
                        struct pzc_mask *ground, struct pzc_point end, struct pzc_point before,
                        double width) {
	const double length = pzc_distance(before, end);
	if (length == 0 || pzc_shape_nearest(&building->shape, end).distance > at_the_wall)
		return;
	struct pzc_point points[] = {end, end};
	for (int steps = 1; steps <= LONGEST_MOUTH &&
	                    pzc_mask_has(&building->shell->footprint, pzc_square_at(points[1]));
	     steps++)
		points[1] = pzc_between(before, end, 1 + steps / length);
	struct pzc_path path = {.items = points, .count = 2};
	pzc_scan_band(&fitter->scan, &(struct pzc_shape){PZC_SHAPE_LINE, &path, 1}, width, ground->box);
	clear_scan(ground, &fitter->scan);
}

static void clear_passage(struct pzc_fitter *fitter, const struct pzc_object *building,
                          struct pzc_mask *ground, const struct pzc_object *road) {
	const struct pzc_world *world = &fitter->layout->world;
	bool meets = false;
	pzc_road_scan(world, road, true, ground->box, &fitter->scan);
	PZC_EACH (span, &fitter->scan)
		meets |= pzc_mask_meets(&building->shell->footprint, pzc_span_box(span));
	clear_scan(ground, &fitter->scan);
	if (!meets || road->intent.road.area)
		return;
	const double width = pzc_object_width(world, road);
	PZC_EACH (path, &road->shape)
		if (path->count > 1) {
			const struct pzc_point *first = path->items, *last = first + path->count - 1;
			clear_mouth(fitter, building, ground, first[0], first[1], width);
			clear_mouth(fitter, building, ground, last[0], last[-1], width);
		}
}

/* The footprint without its passages; or, for a raised building, without any road or water. */
static struct pzc_mask ground_left(struct pzc_fitter *fitter, const struct pzc_object *building) {
	struct pzc_mask ground = pzc_mask_cropped(&fitter->scratch, &building->shell->footprint);
	const bool raised = building->intent.building.min_level;
	pzc_index_find(&fitter->index, ground.box, &fitter->found);
	PZC_EACH (number, &fitter->found) {
		const struct pzc_object *other = pzc_fitter_object(fitter, *number);
		if (pzc_road_of(other) &&
		    (other->intent.road.passage || (raised && !other->intent.road.area))) {
			clear_passage(fitter, building, &ground, other);
		} else if (raised && other->intent.layer == PZC_WATER) {
			pzc_object_scan(&fitter->layout->world, other, ground.box, &fitter->scan);
			clear_scan(&ground, &fitter->scan);
		}
	}
	return ground;
}

/* The parts that are fit to hold rooms, none of which touches another. */
static struct pzc_mask sound_parts(struct pzc_fitter *fitter, struct pzc_mask rest) {
	struct pzc_mask kept = pzc_mask_new(&fitter->layout->world.arena, rest.box);
	for (;;) {
		const struct pzc_mask part = pzc_footprint_tidied(&fitter->scratch, &rest);
		if (pzc_mask_count(&part) < SMALLEST_PART)
			return kept;
		struct pzc_mask with_rim = pzc_mask_new(&fitter->scratch, pzc_box_grown(part.box, 1));
		pzc_mask_add(&with_rim, &part, 1);
		pzc_mask_remove(&rest, &with_rim);
		pzc_mask_add(&kept, &part, 0);
	}
}

static bool can_carry(const struct pzc_fitter *fitter, const struct pzc_object *building,
                      const struct pzc_object *host, int level) {
	return pzc_fit_may_join(fitter, building, host) && pzc_mask_count(&host->shell->ground) &&
	       !host->intent.building.min_level && host->intent.building.levels > level &&
	       pzc_min(pzc_box_width(host->shell->footprint.box),
	               pzc_box_height(host->shell->footprint.box)) >= NARROWEST_HOST;
}

static void add_upper_door(struct pzc_arena *arena, struct pzc_shell *shell,
                           struct pzc_upper_door door) {
	PZC_ARENA_APPEND(arena, &shell->upper_doors, door);
}

/* Gives it a door to each neighbour, on every level that both have. False if there is none. */
static bool hang(struct pzc_fitter *fitter, struct pzc_object *building) {
	struct pzc_arena *arena = &fitter->layout->world.arena;
	struct pzc_building_intent *intent = &building->intent.building;
	struct pzc_shell *shell = building->shell;
	const int base = pzc_max(1, intent->min_level);
	int levels = 0;
	pzc_index_find(&fitter->index, pzc_box_grown(shell->footprint.box, 1), &fitter->found);
	PZC_EACH (number, &fitter->found) {
		const struct pzc_object *host = pzc_fitter_object(fitter, *number);
		struct pzc_edge wall;
		if (base >= intent->levels || !can_carry(fitter, building, host, base) ||
		    !pzc_shared_wall(&shell->footprint, &host->shell->footprint, &wall))
			continue;
		const int shared = pzc_min(intent->levels, host->intent.building.levels);
		for (int level = base; level < shared; level++) {
			add_upper_door(arena, shell, (struct pzc_upper_door){wall, level});
			add_upper_door(arena, host->shell,
			               (struct pzc_upper_door){pzc_edge_flipped(wall), level});
		}
		pzc_edges_add(arena, &shell->doors, wall);
		levels = pzc_max(levels, shared);
	}
	if (!levels)
		return false;
	if (levels < intent->levels)
		pzc_layout_remark(fitter->layout, building,
		                  "the floors above those of the buildings that carry it");
	intent->levels = levels;
	intent->yard = intent->way_out = intent->spawn = intent->home = false;
	shell->base = base;
	shell->ground = pzc_mask_new(arena, shell->footprint.box);
	return true;
}

/* What its author drew is never cut. */
static void note_blocked_passage(struct pzc_fitter *fitter, const struct pzc_object *building,
                                 const struct pzc_mask *left) {
	struct pzc_mask blocked = pzc_mask_cropped(&fitter->scratch, &building->shell->ground);
	pzc_mask_remove(&blocked, left);
	const size_t count = pzc_mask_count(&blocked);
	if (count)
		pzc_note(fitter->layout->notes,
		         "%s: %s has rooms on %zu square%s of a passage; leave those out of its ground "
		         "floor to keep the way open",
		         pzc_short_id(building->source_id), building->shell->design->name, count,
		         pzc_plural(count));
}

void pzc_fit_underpasses(struct pzc_fitter *fitter, size_t first) {
	PZC_EACH_OBJECT (object, fitter, first)
		if (pzc_is_building(object)) {
			const struct pzc_mask left = ground_left(fitter, object);
			if (object->shell->design)
				note_blocked_passage(fitter, object, &left);
			else if (pzc_mask_count(&left) < pzc_mask_count(&object->shell->footprint))
				object->shell->ground = sound_parts(fitter, left);
			pzc_arena_free(&fitter->scratch);
		}
	PZC_EACH_OBJECT (object, fitter, first) {
		if (!pzc_is_building(object))
			continue;
		const bool stands = pzc_mask_count(&object->shell->ground);
		if ((stands && !object->intent.building.min_level) || hang(fitter, object))
			continue;
		if (!stands)
			pzc_layout_skip(
			    fitter->layout, object,
			    "it stands only above the ground, and no neighbour is tall enough to carry it");
	}
}
