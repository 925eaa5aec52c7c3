#include "layout/fit.h"

#include <math.h>

enum { BUCKET_TILES = 64, SEVERAL = 2 };

static size_t tag_count(const struct pzc_layout *layout, const struct pzc_object *object) {
	return layout->survey->features->items[object->feature].tags.count;
}

/* Whether every corner of one building lies on the outline of another. */
static bool follows_outline(const struct pzc_object *building, const struct pzc_object *other) {
	const double tolerance = 0.15 * sqrt(pzc_shape_area(&other->shape));
	PZC_EACH (ring, &building->shape)
		PZC_EACH (corner, ring)
			if (pzc_shape_nearest(&other->shape, *corner).distance > fmin(tolerance, 1))
				return false;
	return true;
}

/* Of two buildings with one outline, the lower stays, or else the one with more tags. */
static bool is_better_copy(const struct pzc_layout *layout, const struct pzc_object *building,
                           const struct pzc_object *other) {
	const int own = building->intent.building.min_level, others = other->intent.building.min_level;
	return own != others ? own < others : tag_count(layout, building) > tag_count(layout, other);
}

static void skip_twins(struct pzc_fitter *fitter, struct pzc_object *building) {
	struct pzc_layout *layout = fitter->layout;
	pzc_index_find(&fitter->index, building->box, &fitter->found);
	PZC_EACH (number, &fitter->found) {
		struct pzc_object *other = pzc_fitter_object(fitter, *number);
		if (other <= building || !pzc_is_building(building) || !pzc_is_building(other) ||
		    pzc_layout_is_moved(layout, building) || pzc_layout_is_moved(layout, other) ||
		    !follows_outline(other, building) || !follows_outline(building, other))
			continue;
		const bool yields = !building->intent.building.pinned &&
		                    !pzc_chosen_design(&building->intent.building) &&
		                    is_better_copy(layout, other, building);
		pzc_layout_skip(layout, yields ? building : other,
		                pzc_arena_format(&fitter->scratch, "it repeats the outline of %s",
		                                 (yields ? other : building)->source_id));
	}
}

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
	const struct pzc_shell *shell = building->shell;
	figures->buildings++;
	figures->squared += shell->squared;
	figures->moved += shell->metres_moved > 0;
	figures->total_metres_moved += shell->metres_moved;
	figures->most_metres_moved = fmax(figures->most_metres_moved, shell->metres_moved);
	figures->mapped_area += pzc_shape_area(&building->shape);
	figures->built_area += (double)pzc_mask_count(&shell->footprint);
}

struct pzc_fitter *pzc_fitter_new(struct pzc_layout *layout) {
	const struct pzc_world *world = &layout->world;
	struct pzc_fitter *fitter = pzc_alloc(1, sizeof *fitter);
	fitter->layout = layout;
	pzc_index_init(&fitter->index, pzc_map_squares(&world->projection), BUCKET_TILES);
	for (size_t number = 0; number < world->objects.count; number++) {
		const struct pzc_object *object = &world->objects.items[number];
		if (pzc_layer_of(&object->intent)->is_obstacle)
			pzc_index_add(&fitter->index, object->box, number);
	}
	return fitter;
}

void pzc_fitter_free(struct pzc_fitter *fitter) {
	if (!fitter)
		return;
	pzc_terrain_free(&fitter->terrain);
	free(fitter->junctions.items);
	pzc_arena_free(&fitter->junctions.arena);
	pzc_index_free(&fitter->index);
	pzc_scan_free(&fitter->scan);
	pzc_arena_free(&fitter->scratch);
	free(fitter->found.items);
	free(fitter);
}

struct crew {
	struct pzc_fitter *fitters; /* one for each worker */
	pzc_fit_step *step;
	struct pzc_found objects;
};

static void take_step(void *context, size_t index, int worker) {
	const struct crew *crew = context;
	struct pzc_fitter *fitter = &crew->fitters[worker];
	crew->step(fitter, pzc_fitter_object(fitter, crew->objects.items[index]),
	           &fitter->layout->worker_arenas[worker]);
	pzc_arena_free(&fitter->scratch);
}

void pzc_fit_each(struct pzc_fitter *fitter, enum pzc_layer layer, size_t first,
                  pzc_fit_step *step) {
	struct pzc_layout *layout = fitter->layout;
	struct crew crew = {.fitters = pzc_alloc((size_t)layout->jobs, sizeof *crew.fitters),
	                    .step = step};
	PZC_EACH_OBJECT (object, fitter, first)
		if (object->intent.layer == layer && !pzc_is_canopy(object) && !pzc_box_empty(object->box))
			pzc_push(&crew.objects, pzc_fitter_number(fitter, object));
	for (int i = 0; i < layout->jobs; i++)
		crew.fitters[i] = (struct pzc_fitter){.layout = layout, .index = fitter->index};
	pzc_parallel_always((struct pzc_workers){layout->jobs, NULL}, crew.objects.count, take_step,
	                    &crew);
	for (int i = 0; i < layout->jobs; i++) {
		pzc_scan_free(&crew.fitters[i].scan);
		free(crew.fitters[i].found.items);
	}
	free(crew.fitters);
	free(crew.objects.items);
}

/* A mapped building stays whatever is laid round it, but a generated one gives way. */
static void displace_generated(struct pzc_fitter *fitter, const struct pzc_object *ground) {
	pzc_index_find(&fitter->index, ground->box, &fitter->found);
	PZC_EACH (number, &fitter->found) {
		struct pzc_object *building = pzc_fitter_object(fitter, *number);
		if (!pzc_is_building(building) || !pzc_is_generated(fitter->layout, building))
			continue;
		pzc_object_scan(&fitter->layout->world, ground, building->box, &fitter->scan);
		PZC_EACH (span, &fitter->scan)
			if (pzc_mask_meets(&building->shell->footprint, pzc_span_box(span)))
				pzc_layout_skip(
				    fitter->layout, building,
				    pzc_arena_format(&fitter->scratch, "%s lies on it", ground->source_id));
	}
	pzc_arena_free(&fitter->scratch);
}

void pzc_fit_ground(struct pzc_fitter *fitter, size_t first) {
	PZC_EACH_OBJECT (object, fitter, first) {
		const struct pzc_layer_traits *layer = pzc_layer_of(&object->intent);
		if (!layer->is_ground || !layer->cover)
			continue;
		pzc_terrain_add(&fitter->terrain, object);
		if (layer->cover(&object->intent) >= PZC_ON_LANE)
			displace_generated(fitter, object);
		if (layer->is_obstacle)
			pzc_index_add(&fitter->index, object->box, pzc_fitter_number(fitter, object));
	}
}

void pzc_fit_buildings(struct pzc_fitter *fitter, size_t first) {
	struct pzc_layout *layout = fitter->layout;
	PZC_EACH_OBJECT (object, fitter, first)
		if (pzc_is_building(object) && !pzc_is_generated(layout, object))
			skip_twins(fitter, object);
	PZC_EACH_OBJECT (object, fitter, first)
		if (pzc_is_building(object) && !object->intent.building.pinned &&
		    !pzc_chosen_design(&object->intent.building))
			skip_if_container(fitter, object);
	pzc_fit_footprints(fitter, first);
	pzc_fit_underpasses(fitter, first);
	pzc_fit_entrances(fitter, first);
	PZC_EACH_OBJECT (object, fitter, first)
		if (pzc_is_building(object) && !pzc_is_generated(layout, object))
			add_to_figures(&layout->figures.fit, object);
}

static struct pzc_approach nearest_road(struct pzc_fitter *fitter, struct pzc_point point,
                                        int reach, enum pzc_road_class least) {
	struct pzc_approach best = {.spot.distance = reach};
	pzc_index_find_unsorted(&fitter->index, pzc_box_grown(pzc_box_of(pzc_square_at(point)), reach),
	                        &fitter->found);
	PZC_EACH (number, &fitter->found) {
		const struct pzc_object *road = pzc_fitter_object(fitter, *number);
		if (!pzc_road_line_of(road) || road->intent.road.class < (int)least)
			continue;
		const struct pzc_nearest spot = pzc_shape_nearest(&road->shape, point);
		if (spot.distance < best.spot.distance ||
		    (best.road && spot.distance == best.spot.distance && road < best.road))
			best = (struct pzc_approach){road, spot};
	}
	return best;
}

/* There is nearly always one close by, where there is far less to look through. */
struct pzc_approach pzc_fit_nearest_road(struct pzc_fitter *fitter, struct pzc_point point,
                                         int reach, enum pzc_road_class least) {
	enum { CLOSE = 40 };
	const struct pzc_approach close = nearest_road(fitter, point, pzc_min(reach, CLOSE), least);
	return close.road || reach <= CLOSE ? close : nearest_road(fitter, point, reach, least);
}

static const struct pzc_object *way_at(struct pzc_fitter *fitter, struct pzc_square at,
                                       bool or_raised) {
	pzc_index_find(&fitter->index, pzc_box_of(at), &fitter->found);
	PZC_EACH (number, &fitter->found) {
		const struct pzc_object *road = pzc_fitter_object(fitter, *number);
		if (!pzc_road_line_of(road) || (road->intent.road.raised && !or_raised))
			continue;
		pzc_object_scan(&fitter->layout->world, road, pzc_box_of(at), &fitter->scan);
		if (fitter->scan.count)
			return road;
	}
	return NULL;
}

const struct pzc_object *pzc_fit_way_at(struct pzc_fitter *fitter, struct pzc_square at) {
	return way_at(fitter, at, true);
}

bool pzc_fit_is_thoroughfare(struct pzc_fitter *fitter, struct pzc_square at) {
	return way_at(fitter, at, false);
}
