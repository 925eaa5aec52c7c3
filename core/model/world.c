#include "model/world.h"

#include <math.h>

void pzc_world_free(struct pzc_world *world) {
	PZC_EACH (arena, &world->worker_arenas)
		pzc_arena_free(arena);
	free(world->worker_arenas.items);
	free(world->sections.items);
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

uint64_t pzc_object_seed(const struct pzc_world *world, const struct pzc_object *object) {
	return pzc_hash_text(pzc_hash_text((uint64_t)world->seed, object->source_id), object->role);
}

void pzc_edges_add(struct pzc_arena *arena, struct pzc_edges *edges, struct pzc_edge edge) {
	struct pzc_edge *items = pzc_arena_alloc(arena, edges->count + 1, sizeof *items);
	for (size_t i = 0; i < edges->count; i++)
		items[i] = edges->items[i];
	items[edges->count] = edge;
	*edges = (struct pzc_edges){.items = items, .count = edges->count + 1};
}
