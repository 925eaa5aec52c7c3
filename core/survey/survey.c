#include "survey/survey.h"

#include <math.h>

enum { BUCKET_TILES = 64, BLOCK_METRES = 120 };

static bool touches(const struct pzc_shape *shape, struct pzc_extent bounds) {
	return !pzc_extent_empty(pzc_shape_extent_within(shape, bounds, true));
}

static void add_street(struct pzc_survey *survey, size_t index) {
	struct pzc_surveyed *street = &survey->items[index];
	street->street = true;
	pzc_index_add(&survey->streets, street->box, index);
	PZC_EACH (path, &street->shape)
		PZC_EACH (point, path)
			pzc_push(&survey->street_points, *point);
}

static bool is_in_squares(const struct pzc_feature *feature) {
	return feature->edit && feature->edit->squares.count;
}

/* What a rule file adds is only carried along, so adding it moves nothing else. */
static const struct pzc_warp *straighten(struct pzc_survey *survey, struct pzc_shape *shapes,
                                         struct pzc_survey_orders orders) {
	enum pzc_warp_role *roles = pzc_alloc(survey->count, sizeof *roles);
	for (size_t i = 0; i < survey->count; i++) {
		const struct pzc_feature *feature = &survey->features->items[i];
		const bool is_way = pzc_is_way(orders.roles[i]);
		if (!feature->defect &&
		    !(is_way && (pzc_is_added(feature) || feature->shape.type == PZC_SHAPE_POINT)))
			roles[i] = orders.roles[i];
	}
	const struct pzc_straightening job = {
	    .shapes = shapes,
	    .roles = roles,
	    .count = survey->count,
	    .map = pzc_map_squares(survey->projection),
	    .limit = pzc_tiles(survey->projection, orders.metres),
	    .arena = &survey->arena,
	};
	pzc_straighten_again(&job, orders.last);
	survey->straightened = orders.last->moves;
	free(roles);
	return &orders.last->warp;
}

static void project_all(struct pzc_survey *survey, struct pzc_projection *projection,
                        struct pzc_survey_orders orders) {
	struct pzc_shape *shapes = pzc_alloc(survey->count, sizeof *shapes);
	for (size_t i = 0; i < survey->count; i++) {
		const struct pzc_feature *feature = &survey->features->items[i];
		if (feature->shape.count && !is_in_squares(feature))
			shapes[i] = pzc_project_shape(projection, &survey->arena, &feature->shape);
	}
	if (orders.roles)
		projection->warp = straighten(survey, shapes, orders);
	for (size_t i = 0; i < survey->count; i++)
		survey->items[i].shape = shapes[i];
	free(shapes);
}

/* A feature that was added in squares keeps exactly those, and gets its degrees from them. */
static struct pzc_shape shape_in_squares(struct pzc_survey *survey, const struct pzc_edit *edit) {
	const struct pzc_square origin = pzc_square_at(
	    edit->origin_in_degrees ? pzc_project(survey->projection, edit->origin) : edit->origin);
	const struct pzc_shape squares = pzc_shape_copy(&survey->arena, &edit->squares);
	for (size_t path = 0; path < squares.count; path++)
		for (size_t i = 0; i < squares.items[path].count; i++) {
			struct pzc_point *point = &squares.items[path].items[i];
			*point = (struct pzc_point){point->x + origin.x, point->y + origin.y};
			edit->degrees.items[path].items[i] = pzc_unproject(survey->projection, *point);
		}
	return squares;
}

static void move(struct pzc_survey *survey, const struct pzc_edit *edit,
                 struct pzc_surveyed *item) {
	struct pzc_shape *unmoved = pzc_arena_alloc(&survey->arena, 1, sizeof *unmoved);
	*unmoved = item->shape;
	item->unmoved = unmoved;
	item->shape =
	    pzc_edit_move(edit, &survey->arena, unmoved, pzc_extent_centre(pzc_shape_extent(unmoved)));
}

/* What was placed by hand may lie anywhere on the map, whose cells reach past the bounds. */
static void measure(struct pzc_survey *survey, const struct pzc_feature *feature,
                    struct pzc_surveyed *item) {
	const struct pzc_projection *projection = survey->projection;
	if (is_in_squares(feature))
		item->shape = shape_in_squares(survey, feature->edit);
	if (pzc_is_moved(feature))
		move(survey, feature->edit, item);
	item->box = pzc_extent_box(pzc_shape_extent(&item->shape));
	item->centre = pzc_extent_centre(pzc_shape_extent(&item->shape));
	item->area = pzc_shape_area(&item->shape);
	item->in_bounds = feature->edit
	                      ? touches(&item->shape, pzc_box_extent(pzc_map_squares(projection)))
	                      : touches(&feature->shape, projection->reference.bounds);
}

bool pzc_survey_init(struct pzc_survey *survey, const struct pzc_features *features,
                     struct pzc_projection *projection, struct pzc_survey_orders orders,
                     struct pzc_error *error) {
	*survey = (struct pzc_survey){
	    .features = features, .projection = projection, .count = features->count};
	survey->items = pzc_arena_alloc(&survey->arena, survey->count, sizeof *survey->items);
	pzc_index_init(&survey->index, pzc_map_squares(projection), BUCKET_TILES);
	pzc_index_init(&survey->streets, pzc_map_squares(projection), BUCKET_TILES);
	project_all(survey, projection, orders);
	bool any = false;
	for (size_t i = 0; i < survey->count; i++) {
		const struct pzc_feature *feature = &features->items[i];
		struct pzc_surveyed *item = &survey->items[i];
		if (!feature->shape.count)
			continue;
		measure(survey, feature, item);
		if (!item->in_bounds || feature->defect)
			continue;
		any = true;
		pzc_index_add(&survey->index, item->box, i);
		if (orders.streets[i])
			add_street(survey, i);
	}
	pzc_sort(&survey->street_points, pzc_compare_points);
	return any || pzc_features_fail_as_outside(features, projection->reference.bounds, error);
}

void pzc_survey_free(struct pzc_survey *survey) {
	pzc_index_free(&survey->index);
	pzc_index_free(&survey->streets);
	free(survey->street_points.items);
	pzc_arena_free(&survey->arena);
	*survey = (struct pzc_survey){0};
}

void pzc_survey_focus(struct pzc_survey *survey, struct pzc_box squares) {
	survey->partial = true;
	PZC_EACH (item, survey)
		item->passed_over = !pzc_boxes_meet(pzc_box_grown(item->box, 1), squares);
}

struct pzc_point pzc_survey_sides(const struct pzc_survey *survey, size_t feature) {
	const struct pzc_shape *shape = &survey->items[feature].shape;
	const double angle = pzc_shape_angle(shape);
	struct pzc_extent extent = pzc_extent_none();
	PZC_EACH (path, shape)
		PZC_EACH (point, path)
			pzc_extent_add(&extent, pzc_rotated(*point, -angle));
	const double x = fmax(extent.most.x - extent.least.x, 0),
	             y = fmax(extent.most.y - extent.least.y, 0);
	return (struct pzc_point){fmax(x, y), fmin(x, y)};
}

bool pzc_survey_encloses(const struct pzc_survey *survey, size_t outer, size_t inner) {
	const struct pzc_surveyed *around = &survey->items[outer], *within = &survey->items[inner];
	return around->area > within->area && pzc_shape_holds(&around->shape, within->centre);
}

double pzc_survey_gap(const struct pzc_survey *survey, size_t first, size_t second) {
	return pzc_shape_gap(&survey->items[first].shape, &survey->items[second].shape);
}

static bool is_junction(const struct pzc_survey *survey, struct pzc_point point) {
	const struct pzc_point *first = survey->street_points.items;
	const struct pzc_point *last = first + survey->street_points.count - 1;
	const struct pzc_point *found = pzc_search(&survey->street_points, &point, pzc_compare_points);
	return found && ((found > first && pzc_same_point(found[-1], point)) ||
	                 (found < last && pzc_same_point(found[1], point)));
}

struct pzc_block pzc_survey_block(const struct pzc_survey *survey, size_t feature) {
	const struct pzc_point centre = survey->items[feature].centre;
	const struct pzc_square at = pzc_square_at(centre);
	const int reach = (int)ceil(pzc_tiles(survey->projection, BLOCK_METRES));
	struct pzc_block block = {NULL, pzc_floor_divide(at.x, reach), pzc_floor_divide(at.y, reach)};
	struct pzc_nearest best = {.distance = reach};
	struct pzc_found found = {0};
	pzc_index_find(&survey->streets, pzc_box_grown(pzc_box_of(at), reach), &found);
	PZC_EACH (street, &found) {
		const struct pzc_nearest nearest = pzc_shape_nearest(&survey->items[*street].shape, centre);
		if (nearest.distance < best.distance) {
			best = nearest;
			block.street = survey->features->items[*street].id;
		}
	}
	free(found.items);
	if (!block.street)
		return block;
	block.side = pzc_cross(*best.from, *best.to, centre) > 0;
	block.stretch = 0;
	for (const struct pzc_point *point = best.path->items + 1; point < best.to; point++)
		block.stretch += is_junction(survey, *point);
	return block;
}
