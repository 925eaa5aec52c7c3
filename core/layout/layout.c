#include "layout/layout.h"

#include "layout/bridges/bridges.h"
#include "layout/fences.h"
#include "layout/outdoors.h"
#include "layout/props/props.h"
#include "layout/sea.h"
#include "layout/sections.h"
#include "layout/streets/streets.h"
#include "layout/way_out.h"
#include "model/wear.h"

#include <math.h>
#include <string.h>

/* Why nothing can be made of a feature, whatever the rules say; or NULL. */
static const char *unusable(const struct pzc_layout *layout, size_t feature) {
	if (feature >= layout->survey->count)
		return NULL;
	const char *defect = layout->survey->features->items[feature].defect;
	if (defect)
		return defect;
	return layout->survey->items[feature].in_bounds ? NULL : "it lies outside the bounds";
}

/* The map is whole cells, and so is larger than its bounds. A road, a river or a wall would be cut
 * short if its further ways were left out there. */
static bool runs_on_to_the_rim(const struct pzc_layout *layout,
                               const struct pzc_rule_result *result) {
	const struct pzc_layer_traits *layer = pzc_layer_of(result->intent);
	const struct pzc_surveyed *item = &layout->survey->items[result->feature];
	return (layer->is_ground || layer->is_barrier) &&
	       !(result->layer == PZC_WATER && result->intent->water.shore) &&
	       !layout->survey->features->items[result->feature].defect &&
	       pzc_boxes_meet(item->box, pzc_map_squares(&layout->world.projection));
}

static const char *objection(const struct pzc_layout *layout,
                             const struct pzc_rule_result *result) {
	const struct pzc_shape *shape = pzc_layout_shape(layout, result->feature);
	const double metres = layout->world.projection.reference.metres_per_tile;
	if (result->skip || !pzc_form_of(result->intent).fills)
		return result->skip;
	if (!pzc_shape_closed(shape))
		return "its outline is not closed";
	return pzc_shape_area(shape) * metres * metres < 0.25 ? "its outline has no area" : NULL;
}

static struct pzc_box reach_of(const struct pzc_world *world, const struct pzc_object *object) {
	const struct pzc_box map = pzc_map_squares(&world->projection);
	const struct pzc_intent *intent = &object->intent;
	const double width = pzc_object_full_width(world, object);
	const double rounding = pzc_way_of(object) ? 2 : 0.5; /* see struct pzc_ribbon */
	const int margin = width > 0 ? (int)ceil(width / 2 + rounding) : 0;
	const struct pzc_box box = pzc_extent_box(
	    pzc_shape_extent_within(&object->shape, pzc_box_extent(pzc_box_grown(map, margin)),
	                            pzc_form_of(intent).fills || pzc_layer_of(intent)->uses_inside));
	return pzc_box_overlap(pzc_box_grown(box, margin), map);
}

static void add_object(struct pzc_layout *layout, const struct pzc_rule_result *result,
                       struct pzc_shape shape, const char *role) {
	struct pzc_object object = {
	    .source_id = pzc_layout_id(layout, result->feature),
	    .role = role,
	    .feature = result->feature,
	    .intent = *result->intent,
	    .shape = shape,
	};
	object.box = reach_of(&layout->world, &object);
	if (pzc_box_empty(object.box))
		pzc_layout_explain(layout, result->feature, "it lies off the map");
	else
		pzc_push(&layout->world.objects, object);
}

/* Their roles are "building", "building-2" and so on. */
static void add_outlines(struct pzc_layout *layout, const struct pzc_rule_result *result) {
	const struct pzc_shape *shape = pzc_fit_first_outline(layout, result);
	const char *role = pzc_layer_of(result->intent)->name;
	for (size_t first = 0, number = 1; first < shape->count; number++) {
		const struct pzc_shape polygon = pzc_shape_polygon(shape, first);
		add_object(layout, result, polygon,
		           number == 1 ? role
		                       : pzc_arena_format(&layout->world.arena, "%s-%zu", role, number));
		first += polygon.count;
	}
}

static void add_rule_result(struct pzc_layout *layout, const struct pzc_rule_result *result) {
	const char *layer = pzc_layer_of(result->intent)->name;
	const char *reason = unusable(layout, result->feature);
	if (reason && runs_on_to_the_rim(layout, result))
		reason = NULL;
	if (!layout->ledger.items[result->feature].kind)
		layout->ledger.items[result->feature].kind = layer;
	if (reason || (reason = objection(layout, result)))
		pzc_layout_explain(layout, result->feature, reason);
	else if (pzc_layer_of(result->intent)->one_per_outline)
		add_outlines(layout, result);
	else
		add_object(layout, result, *pzc_layout_shape(layout, result->feature), layer);
}

static double paint_rank(const struct pzc_object *object) {
	const struct pzc_layer_traits *layer = pzc_layer_of(&object->intent);
	return layer->rank ? layer->rank(object) : -pzc_shape_area(&object->shape);
}

static int by_paint_order(const void *first, const void *second) {
	const struct pzc_object *a = first, *b = second;
	if (a->intent.layer != b->intent.layer)
		return PZC_ORDER(a->intent.layer, b->intent.layer);
	if (a->rank != b->rank)
		return PZC_ORDER(a->rank, b->rank);
	const int order = strcmp(a->source_id, b->source_id);
	return order ? order : strcmp(a->role, b->role);
}

static void sort_objects(struct pzc_world *world) {
	PZC_EACH (object, &world->objects)
		object->rank = paint_rank(object);
	pzc_sort(&world->objects, by_paint_order);
}

/* A list that was unpacked and not grown has no capacity, and lies in an arena. */
static void free_lists(struct pzc_object *object) {
	free(object->pieces.capacity ? object->pieces.items : NULL);
	free(object->rectangles.capacity ? object->rectangles.items : NULL);
	free(object->depths.capacity ? object->depths.items : NULL);
}

static void drop_skipped(struct pzc_world *world) {
	size_t kept = 0;
	PZC_EACH (object, &world->objects)
		if (pzc_box_empty(object->box))
			free_lists(object);
		else
			world->objects.items[kept++] = *object;
	world->objects.count = kept;
}

static bool is_invented(const struct pzc_layout *layout, size_t feature) {
	const struct pzc_generated *generated = pzc_layout_generated(layout, feature);
	return generated && pzc_tag(generated->tags, "invented");
}

/* All the objects of a feature have one owner, so the feature is in exactly one place. */
static void close_ledger(struct pzc_layout *layout) {
	PZC_EACH (object, &layout->world.objects) {
		struct pzc_entry *entry = &layout->ledger.items[object->feature];
		entry->box = pzc_box_union(entry->box, object->box);
	}
	PZC_EACH (aside, &layout->rule_results->asides) {
		struct pzc_entry *entry = &layout->ledger.items[aside->feature];
		if (!entry->kind && !unusable(layout, aside->feature))
			*entry = (struct pzc_entry){.kind = aside->kind, .reason = aside->reason};
	}
	for (size_t feature = 0; feature < layout->ledger.count; feature++) {
		struct pzc_entry *entry = &layout->ledger.items[feature];
		if (!entry->kind) {
			const char *reason = unusable(layout, feature);
			entry->kind = "other";
			pzc_layout_explain(layout, feature,
			                   reason ? reason : "no rule builds anything from its tags");
		}
		if (pzc_box_empty(entry->box)) {
			entry->outcome = PZC_EVIDENCE;
		} else {
			entry->section = pzc_sections_owner(&layout->world.sections, entry->box);
			entry->outcome = entry->section ? PZC_PLACED_SECTION : PZC_PLACED_WORLD;
		}
		if (entry->reason)
			entry->reason = pzc_arena_format(
			    &layout->world.arena, "%s: %s",
			    entry->outcome == PZC_EVIDENCE ? "skipped" : "built, but for a part",
			    entry->reason);
		else if (is_invented(layout, feature))
			entry->reason = "invented: it is in no source";
		else if (entry->design)
			entry->reason = pzc_arena_format(&layout->world.arena, "built from %s", entry->design);
	}
}

/* One note for them all, since a build of part of a map may leave out hundreds. */
static void note_edits_outside(const struct pzc_layout *layout) {
	const struct pzc_edit *first = NULL;
	size_t count = 0;
	for (size_t feature = 0; feature < layout->survey->count; feature++) {
		const struct pzc_edit *edit = layout->survey->features->items[feature].edit;
		if (edit && !layout->survey->items[feature].in_bounds &&
		    layout->ledger.items[feature].outcome == PZC_EVIDENCE && !count++)
			first = edit;
	}
	if (!first)
		return;
	const struct pzc_box map = pzc_map_squares(&layout->world.projection);
	pzc_note(layout->notes,
	         "%s: %s lies outside the bounds, so it is not built; the map's squares run from "
	         "%d, %d to %d, %d",
	         first->added_at ? first->added_at : first->moved_at, pzc_short_id(first->id), map.x0,
	         map.y0, map.x1 - 1, map.y1 - 1);
	if (count > 1)
		pzc_note(layout->notes, "the same goes for %zu more that the rules add or move", count - 1);
}

/* A building has one decay all over, which is that of the smallest area round its middle. */
static void inherit_decay(struct pzc_world *world, size_t first) {
	PZC_LIST(struct pzc_object) areas = {0};
	PZC_EACH (object, &world->objects)
		if (pzc_area_decay(object) > 0)
			pzc_push(&areas, *object);
	for (size_t i = first; i < world->objects.count && areas.count; i++) {
		struct pzc_object *object = &world->objects.items[i];
		double *decay =
		    object->intent.layer == PZC_BUILDING ? &object->intent.building.decay : NULL;
		size_t least = decay && *decay <= 0 ? SIZE_MAX : 0;
		PZC_EACH (area, &areas)
			if (pzc_box_area(area->box) < least &&
			    pzc_shape_holds(&area->shape, pzc_extent_centre(pzc_box_extent(object->box)))) {
				least = pzc_box_area(area->box);
				*decay = pzc_area_decay(area);
			}
	}
	free(areas.items);
}

static void take_rule_results(struct pzc_layout *layout) {
	const size_t first = layout->world.objects.count;
	while (layout->ledger.count < pzc_layout_feature_count(layout))
		pzc_push(&layout->ledger, (struct pzc_entry){0});
	while (layout->rule_results_taken < layout->rule_results->count)
		add_rule_result(layout, &layout->rule_results->items[layout->rule_results_taken++]);
	pzc_arena_free(&layout->rule_results->intents);
	inherit_decay(&layout->world, first);
}

void pzc_layout_init(struct pzc_layout *layout, const struct pzc_settings *settings,
                     const struct pzc_survey *survey, struct pzc_notes *notes) {
	*layout = (struct pzc_layout){.settings = settings, .survey = survey, .notes = notes};
	layout->world = (struct pzc_world){
	    .name = settings->name,
	    .id = settings->id,
	    .description = settings->description,
	    .credit = settings->credit,
	    .listing = settings->listing,
	    .seed = settings->seed,
	    .projection = *survey->projection,
	};
}

bool pzc_layout_begin(struct pzc_layout *layout, struct pzc_rule_results *rule_results, int jobs,
                      struct pzc_error *error) {
	struct pzc_world *world = &layout->world;
	layout->rule_results = rule_results;
	layout->jobs = jobs;
	if (!pzc_sections_divide(&world->sections, layout->settings, world->projection.cells, error))
		return false;
	take_rule_results(layout);
	struct pzc_object *sea = pzc_sea_fill(layout);
	if (sea)
		sea->box = reach_of(world, sea);
	sort_objects(world);
	layout->fitter = pzc_fitter_new(layout);
	pzc_fit_islands(layout->fitter);
	pzc_fit_buildings(layout->fitter, 0);
	pzc_raise_bridges(layout->fitter);
	pzc_join_streets(layout->fitter);
	pzc_terrain_init(&layout->fitter->terrain, world);
	pzc_fit_overpasses(layout->fitter);
	pzc_fit_corners(layout->fitter);
	pzc_fit_medians(layout->fitter);
	pzc_fit_fences(layout->fitter, 0);
	layout->mapped_objects = world->objects.count;
	return true;
}

size_t pzc_layout_fit_emitted(struct pzc_layout *layout) {
	struct pzc_fitter *fitter = layout->fitter;
	const size_t first = layout->world.objects.count;
	take_rule_results(layout);
	pzc_fit_ground(fitter, first);
	pzc_fit_buildings(fitter, first);
	PZC_EACH_OBJECT (object, fitter, first)
		if (pzc_is_building(object))
			pzc_terrain_add(&fitter->terrain, object);
	pzc_layout_fit_puts(layout, false);
	return first;
}

void pzc_layout_add_generated(struct pzc_layout *layout) {
	struct pzc_world *world = &layout->world;
	world->styles = layout->rule_results->styles;
	world->background_land = layout->rule_results->background_land;
	world->background_zone = layout->rule_results->background_zone;
	if (layout->settings->decay >= 0) /* as a field holds it; see model/wear.h */
		world->background_land.land.decay = 1 + layout->settings->decay;
	pzc_layout_fit_puts(layout, true);
	pzc_fit_fences(layout->fitter, layout->mapped_objects);
}

static void fit_outdoors(struct pzc_fitter *fitter, struct pzc_object *object) {
	if (pzc_layer_of(&object->intent)->fit)
		pzc_layer_of(&object->intent)->fit(fitter, object);
	pzc_arena_free(&fitter->scratch);
}

static void settle_box(struct pzc_object *object) {
	const bool loose = pzc_form_of(&object->intent).is_loose;
	object->box = pzc_box_union(loose ? (struct pzc_box){0} : object->box,
	                            pzc_placed_pieces_box(&object->pieces));
	PZC_EACH (rectangle, &object->rectangles)
		object->box = pzc_box_union(object->box, rectangle->box);
}

static void note_remainder(const struct pzc_layout *layout) {
	const struct pzc_zone_figures *zones = &layout->figures.zones;
	if (zones->remainder)
		pzc_note_quietly(
		    layout->notes,
		    "%zu zones do not divide into %d rectangles or fewer; the remainder, %zu squares "
		    "or %.1f%% of all "
		    "zones, is only in the biome pictures, and the ledger lists it by feature",
		    zones->with_remainder, PZC_MOST_RECTANGLES, zones->remainder,
		    100.0 * (double)zones->remainder / (double)zones->squares);
}

void pzc_layout_settle(struct pzc_layout *layout) {
	struct pzc_world *world = &layout->world;
	pzc_fit_porches(layout->fitter);
	pzc_fit_ways_out(layout->fitter);
	pzc_fit_canopies(layout->fitter);
	pzc_fit_account_for_overlaps(layout->fitter);
	pzc_fit_crossings(layout->fitter);
	pzc_fit_tracks(layout->fitter);
	pzc_fit_zones(layout->fitter);
	PZC_EACH (object, &world->objects)
		if (!pzc_box_empty(object->box))
			fit_outdoors(layout->fitter, object);
}

void pzc_layout_finish(struct pzc_layout *layout) {
	struct pzc_world *world = &layout->world;
	pzc_fit_props(layout->fitter);
	PZC_EACH (object, &world->objects)
		if (!pzc_box_empty(object->box))
			settle_box(object);
	pzc_fitter_free(layout->fitter);
	layout->fitter = NULL;
	note_remainder(layout);
	drop_skipped(world);
	sort_objects(world);
	if (layout->settings->skip_empty_sections && world->objects.count)
		pzc_sections_drop_empty(world);
	close_ledger(layout);
	note_edits_outside(layout);
}

void pzc_layout_forget_surroundings(struct pzc_layout *layout) {
	for (int i = 0; i < layout->jobs; i++)
		pzc_arena_free(&layout->worker_arenas[i]);
}

void pzc_layout_free(struct pzc_layout *layout) {
	pzc_fitter_free(layout->fitter);
	PZC_EACH (object, &layout->world.objects)
		free_lists(object);
	pzc_world_free(&layout->world);
	pzc_layout_forget_surroundings(layout);
	pzc_arena_free(&layout->degrees_arena);
	free(layout->generated.items);
	free(layout->puts.items);
	free(layout->ledger.items);
	*layout = (struct pzc_layout){0};
}
