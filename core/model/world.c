#include "model/world.h"

#include <math.h>

void pzc_world_free(struct pzc_world *world) {
	PZC_EACH (arena, &world->worker_arenas)
		pzc_arena_free(arena);
	free(world->worker_arenas.items);
	pzc_warp_free(&world->warp);
	free(world->sections.items);
	free(world->extra_files.items);
	free(world->objects.items);
	pzc_arena_free(&world->arena);
	*world = (struct pzc_world){0};
}

void pzc_world_equip(struct pzc_world *world, int jobs) {
	while (world->worker_arenas.count < (size_t)jobs)
		pzc_push(&world->worker_arenas, (struct pzc_arena){0});
}

struct pzc_box pzc_world_focus(const struct pzc_world *world) {
	struct pzc_box built = {0};
	PZC_EACH (object, &world->objects)
		if (object->plan)
			built = pzc_box_union(built, object->box);
	const struct pzc_box map = pzc_map_squares(&world->projection);
	return pzc_boxes_meet(built, map) ? pzc_box_overlap(built, map) : map;
}

double pzc_object_width(const struct pzc_world *world, const struct pzc_object *object) {
	const struct pzc_form form = pzc_form_of(&object->intent);
	return form.fills ? 0 : pzc_tiles(&world->projection, form.width);
}

double pzc_object_full_width(const struct pzc_world *world, const struct pzc_object *object) {
	const struct pzc_form form = pzc_form_of(&object->intent);
	const double edge = form.edged ? fmax(1, pzc_tiles(&world->projection, form.edge)) : 0;
	return pzc_object_width(world, object) + 2 * edge;
}

void pzc_object_scan(const struct pzc_world *world, const struct pzc_object *object,
                     struct pzc_box window, struct pzc_scan *scan) {
	if (pzc_form_of(&object->intent).fills)
		pzc_scan_area(scan, &object->shape, window);
	else
		pzc_scan_band(scan, &object->shape, pzc_object_width(world, object), window);
}

/* Each segment is moved to its own left, and short links join them round the bends. */
static struct pzc_path moved_left(struct pzc_arena *arena, const struct pzc_path *path,
                                  double distance) {
	struct pzc_path moved = {.items = pzc_arena_alloc(arena, 2 * path->count, sizeof *moved.items)};
	for (size_t i = 1; i < path->count; i++) {
		const struct pzc_point *ends = &path->items[i - 1];
		const double length = pzc_distance(ends[0], ends[1]);
		for (int end = 0; end < 2 && length > 0; end++)
			moved.items[moved.count++] =
			    (struct pzc_point){ends[end].x + (ends[1].y - ends[0].y) * distance / length,
			                       ends[end].y - (ends[1].x - ends[0].x) * distance / length};
	}
	return moved;
}

void pzc_road_scan_paved(const struct pzc_world *world, const struct pzc_object *road,
                         struct pzc_box window, struct pzc_scan *scan) {
	const struct pzc_road_intent *intent = &road->intent.road;
	const double full = pzc_object_full_width(world, road),
	             pavement = (full - pzc_object_width(world, road)) / 2;
	if (pavement <= 0) {
		pzc_object_scan(world, road, window, scan);
	} else if (intent->pavement_side == PZC_BOTH_SIDES) {
		pzc_scan_band(scan, &road->shape, full, window);
	} else {
		struct pzc_arena arena = {0};
		struct pzc_shape middle = pzc_shape_copy(&arena, &road->shape);
		PZC_EACH (path, &middle)
			*path = moved_left(&arena, path,
			                   (intent->pavement_side == PZC_LEFT_SIDE ? pavement : -pavement) / 2);
		pzc_scan_band(scan, &middle, full - pavement, window);
		pzc_arena_free(&arena);
	}
}

uint64_t pzc_object_seed(const struct pzc_world *world, const struct pzc_object *object) {
	return pzc_hash_text(pzc_hash_text((uint64_t)world->seed, object->source_id), object->role);
}

void pzc_edges_add(struct pzc_arena *arena, struct pzc_edges *edges, struct pzc_edge edge) {
	PZC_ARENA_APPEND(arena, edges, edge);
}
