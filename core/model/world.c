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

/* On a diagonal, whatever lies beside a road covers half of each square along its edge, and the
 * road covers half of each along a pavement. */
struct pzc_ribbon pzc_road_ribbon(const struct pzc_world *world, const struct pzc_object *road,
                                  bool paved) {
	const struct pzc_road_intent *intent = &road->intent.road;
	const double pavement = pzc_tiles(&world->projection, intent->pavement);
	const double left = intent->pavement_side != PZC_RIGHT_SIDE ? pavement : 0,
	             right = intent->pavement_side != PZC_LEFT_SIDE ? pavement : 0;
	const bool is_drive = intent->drops_kerb && intent->class == PZC_PATH;
	return (struct pzc_ribbon){
	    .width = pzc_object_width(world, road),
	    .left = paved ? left : 0,
	    .right = paved ? right : 0,
	    .slack = 1 - (left > 0) - (right > 0),
	    .cut = {intent->cut_first || is_drive, intent->cut_last || is_drive},
	};
}

void pzc_road_scan(const struct pzc_world *world, const struct pzc_object *road, bool paved,
                   struct pzc_box window, struct pzc_scan *scan) {
	const struct pzc_ribbon ribbon = pzc_road_ribbon(world, road, paved);
	if (road->intent.road.area)
		pzc_scan_area(scan, &road->shape, window);
	else
		pzc_scan_ribbon(scan, &road->shape, &ribbon, window);
}

void pzc_object_scan_mapped(const struct pzc_world *world, const struct pzc_object *object,
                            struct pzc_box window, struct pzc_scan *scan) {
	if (pzc_form_of(&object->intent).fills)
		pzc_scan_area(scan, &object->shape, window);
	else
		pzc_scan_band(scan, &object->shape, pzc_object_width(world, object), window);
}

void pzc_object_scan(const struct pzc_world *world, const struct pzc_object *object,
                     struct pzc_box window, struct pzc_scan *scan) {
	if (pzc_way_of(object))
		pzc_road_scan(world, object, false, window, scan);
	else
		pzc_object_scan_mapped(world, object, window, scan);
}

int pzc_palette_number(const struct pzc_world *world, pzc_style_id style, const char *name) {
	if (world->palette)
		PZC_EACH (part, &world->palette[style])
			if (strcmp(part->name, name) == 0)
				return part->number;
	return 0;
}

uint64_t pzc_object_seed(const struct pzc_world *world, const struct pzc_object *object) {
	return pzc_hash_text(pzc_hash_text((uint64_t)world->seed, object->source_id), object->role);
}

void pzc_edges_add(struct pzc_arena *arena, struct pzc_edges *edges, struct pzc_edge edge) {
	PZC_ARENA_APPEND(arena, edges, edge);
}
