#include "layout/props/props.h"

#include "layout/way_out.h"

/* A building may have been packed already, so what is round it cannot be among its own pieces. The
 * roles are "grounds", "grounds-2" and so on. */
static void add_grounds(struct pzc_fitter *fitter, size_t number) {
	struct pzc_world *world = &fitter->layout->world;
	const struct pzc_object *building = pzc_fitter_object(fitter, number);
	const struct pzc_object grounds = {
	    .source_id = building->source_id,
	    .role = pzc_arena_format(&world->arena, "grounds%s",
	                             building->role + strlen(pzc_layers[PZC_BUILDING].name)),
	    .feature = building->feature,
	    .intent = {.layer = PZC_FIXTURE},
	    .box = pzc_placed_pieces_box(&building->shell->grounds),
	    .pieces = building->shell->grounds,
	};
	pzc_push(&world->objects, grounds);
}

static void dress_public(struct pzc_fitter *fitter, struct pzc_object *object) {
	if (pzc_road_line_of(object))
		pzc_dress_road(fitter, object);
	else if (pzc_road_of(object))
		pzc_dress_area(fitter, object, object->intent.road.props);
	else if (object->intent.layer == PZC_LAND)
		pzc_dress_area(fitter, object, object->intent.land.props);
}

static void dress_mapped(struct pzc_fitter *fitter, struct pzc_object *object) {
	if (object->intent.layer == PZC_FIXTURE)
		pzc_dress_fixture(fitter, object);
}

static void dress_private(struct pzc_fitter *fitter, struct pzc_object *object) {
	if (!pzc_is_building(object) || object->shell->base)
		return;
	pzc_dress_grounds(fitter, object);
	pzc_dress_facades(fitter, object);
}

static void dress_each(struct pzc_fitter *fitter,
                       void (*dress)(struct pzc_fitter *, struct pzc_object *)) {
	PZC_EACH_OBJECT (object, fitter, 0)
		if (!pzc_box_empty(object->box)) {
			dress(fitter, object);
			pzc_arena_free(&fitter->scratch);
		}
}

/* What is mapped has the first choice of places, once the doors are safe. */
void pzc_fit_props(struct pzc_fitter *fitter) {
	struct pzc_walker *walker = pzc_walker_new(fitter);
	PZC_EACH_OBJECT (object, fitter, 0)
		if (pzc_is_building(object))
			pzc_dress_doors(fitter, walker, object);
	pzc_walker_free(walker);
	dress_each(fitter, dress_mapped);
	pzc_dress_corners(fitter);
	dress_each(fitter, dress_public);
	dress_each(fitter, dress_private);
	for (size_t number = 0, count = fitter->layout->world.objects.count; number < count; number++) {
		const struct pzc_object *object = pzc_fitter_object(fitter, number);
		if (pzc_is_building(object) && object->shell->grounds.count)
			add_grounds(fitter, number);
	}
}
