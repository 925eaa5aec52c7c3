#include "layout/fit.h"

#include <math.h>

enum { BUCKET_TILES = 64, SEVERAL = 2 };

/* Grounds that were tagged as a building would push aside the real buildings in them. */
static void skip_if_container(struct pzc_fitter *fitter, struct pzc_object *building) {
	size_t contained = 0;
	pzc_index_find(&fitter->index, building->box, &fitter->found);
	PZC_EACH (number, &fitter->found) {
		const struct pzc_object *other = pzc_fitter_object(fitter, *number);
		contained += other > building && pzc_is_building(other) &&
		             pzc_shape_contains(&building->shape, &other->shape);
	}
	if (contained >= SEVERAL)
		pzc_layout_skip(fitter->layout, building,
		                pzc_arena_format(&fitter->scratch,
		                                 "its outline contains %zu other buildings", contained));
}

static void add_to_figures(struct pzc_fit_figures *figures, const struct pzc_object *building) {
	const struct pzc_site *site = building->site;
	figures->buildings++;
	figures->squared += site->squared;
	figures->moved += site->metres_moved > 0;
	figures->total_metres_moved += site->metres_moved;
	figures->most_metres_moved = fmax(figures->most_metres_moved, site->metres_moved);
	figures->mapped_area += pzc_shape_area(&building->shape);
	figures->built_area += (double)pzc_mask_count(&site->footprint);
}

void pzc_fit_buildings(struct pzc_layout *layout) {
	struct pzc_world *world = &layout->world;
	struct pzc_fitter fitter = {.layout = layout};
	pzc_index_init(&fitter.index, pzc_map_squares(&world->projection), BUCKET_TILES);
	for (size_t number = 0; number < world->objects.count; number++) {
		const struct pzc_object *object = &world->objects.items[number];
		const enum pzc_layer layer = object->intent.layer;
		if (layer == PZC_WATER || layer == PZC_ROAD || layer == PZC_BUILDING)
			pzc_index_add(&fitter.index, object->box, number);
	}
	PZC_EACH (object, &world->objects)
		if (pzc_is_building(object))
			skip_if_container(&fitter, object);
	PZC_EACH (object, &world->objects)
		if (pzc_is_building(object)) {
			pzc_fit_place(&fitter, object);
			pzc_index_add(&fitter.index, object->box, (size_t)(object - world->objects.items));
			pzc_arena_free(&fitter.scratch);
		}
	pzc_fit_entrances(&fitter);
	PZC_EACH (object, &world->objects)
		if (pzc_is_building(object))
			add_to_figures(&layout->fit, object);
	pzc_index_free(&fitter.index);
	pzc_scan_free(&fitter.scan);
	pzc_arena_free(&fitter.scratch);
	free(fitter.found.items);
}
