#include "layout/layout.h"

#include "layout/fit.h"
#include "layout/sections.h"

#include <math.h>
#include <string.h>

const char *const pzc_outcome_names[PZC_OUTCOMES] = {"placed-section", "placed-world", "evidence"};

static void record_reason(struct pzc_layout *layout, size_t feature, const char *reason) {
	if (!layout->ledger[feature].reason)
		layout->ledger[feature].reason =
		    pzc_arena_format(&layout->world.arena, "skipped: %s", reason);
}

void pzc_layout_skip(struct pzc_layout *layout, struct pzc_object *object, const char *reason) {
	record_reason(layout, object->feature, reason);
	object->box = (struct pzc_box){0};
}

/* Why nothing can be made of a feature, whatever the rules say; or NULL. */
static const char *unusable(const struct pzc_layout *layout, size_t feature) {
	const char *defect = layout->survey->features->items[feature].defect;
	if (defect)
		return defect;
	return layout->survey->items[feature].in_bounds ? NULL : "it lies outside the bounds";
}

static const char *objection(const struct pzc_layout *layout, const struct pzc_verdict *verdict) {
	const struct pzc_surveyed *surveyed = &layout->survey->items[verdict->feature];
	const double metres = layout->world.projection.reference.metres_per_tile;
	if (verdict->skip || !pzc_intent_fills(&verdict->intent))
		return verdict->skip;
	if (!pzc_shape_closed(&surveyed->shape))
		return "its outline is not closed";
	return surveyed->area * metres * metres < 0.25 ? "its outline has no area" : NULL;
}

static struct pzc_box reach_of(const struct pzc_world *world, const struct pzc_object *object) {
	const struct pzc_box map = pzc_map_squares(&world->projection);
	const struct pzc_intent *intent = &object->intent;
	const double banks = intent->layer == PZC_WATER && intent->water.bank ? 2 * PZC_BANK_TILES : 0;
	const double width = pzc_object_width(world, object) + banks;
	const int margin = width > 0 ? (int)ceil(width / 2 + 0.5) : 0;
	const struct pzc_box box = pzc_extent_box(pzc_shape_extent_within(
	    &object->shape, pzc_box_extent(pzc_box_grown(map, margin)), pzc_intent_fills(intent)));
	return pzc_box_overlap(pzc_box_grown(box, margin), map);
}

static void add_object(struct pzc_layout *layout, const struct pzc_verdict *verdict,
                       struct pzc_shape shape, const char *role) {
	struct pzc_object object = {
	    .source_id = layout->survey->features->items[verdict->feature].id,
	    .role = role,
	    .feature = verdict->feature,
	    .intent = verdict->intent,
	    .shape = shape,
	};
	object.box = reach_of(&layout->world, &object);
	if (pzc_box_empty(object.box))
		record_reason(layout, verdict->feature, "it lies off the map");
	else
		pzc_push(&layout->world.objects, object);
}

/* Separate outlines are separate buildings: "building", "building-2" and so on. */
static void add_buildings(struct pzc_layout *layout, const struct pzc_verdict *verdict) {
	const struct pzc_shape *shape = &layout->survey->items[verdict->feature].shape;
	const char *role = pzc_layers[PZC_BUILDING].name;
	for (size_t first = 0, number = 1; first < shape->count; number++) {
		const struct pzc_shape polygon = pzc_shape_polygon(shape, first);
		add_object(layout, verdict, polygon,
		           number == 1 ? role
		                       : pzc_arena_format(&layout->world.arena, "%s-%zu", role, number));
		first += polygon.count;
	}
}

static void add_verdict(struct pzc_layout *layout, const struct pzc_verdict *verdict) {
	const char *layer = pzc_layers[verdict->intent.layer].name;
	const char *reason = unusable(layout, verdict->feature);
	if (!layout->ledger[verdict->feature].kind)
		layout->ledger[verdict->feature].kind = layer;
	if (reason || (reason = objection(layout, verdict)))
		record_reason(layout, verdict->feature, reason);
	else if (verdict->intent.layer == PZC_BUILDING)
		add_buildings(layout, verdict);
	else
		add_object(layout, verdict, layout->survey->items[verdict->feature].shape, layer);
}

/* Small areas lie on large ones, and important roads on lesser ones. Large buildings come first, so
 * they are fitted first and own the walls that they share; of two alike, the attached one yields.
 */
static double paint_rank(const struct pzc_object *object) {
	if (object->site)
		return (object->intent.building.attached ? 0.5 : 0) -
		       (double)pzc_mask_count(&object->site->footprint);
	const struct pzc_road_intent *road = &object->intent.road;
	if (object->intent.layer == PZC_ROAD && !road->area)
		return 1 + road->class + (road->bridge ? PZC_MAIN_ROAD + 1 : 0);
	return -pzc_shape_area(&object->shape);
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

static void drop_skipped(struct pzc_world *world) {
	size_t kept = 0;
	PZC_EACH (object, &world->objects)
		if (!pzc_box_empty(object->box))
			world->objects.items[kept++] = *object;
	world->objects.count = kept;
}

/* All the objects of a feature have one owner, so the feature is in exactly one place. */
static void close_ledger(struct pzc_layout *layout) {
	PZC_EACH (object, &layout->world.objects) {
		struct pzc_entry *entry = &layout->ledger[object->feature];
		entry->box = pzc_box_union(entry->box, object->box);
	}
	for (size_t feature = 0; feature < layout->survey->count; feature++) {
		struct pzc_entry *entry = &layout->ledger[feature];
		if (!entry->kind) {
			const char *reason = unusable(layout, feature);
			entry->kind = "other";
			record_reason(layout, feature,
			              reason ? reason : "no rule builds anything from its tags");
		}
		if (pzc_box_empty(entry->box)) {
			entry->outcome = PZC_EVIDENCE;
		} else {
			entry->section = pzc_sections_owner(&layout->world.sections, entry->box);
			entry->outcome = entry->section ? PZC_PLACED_SECTION : PZC_PLACED_WORLD;
		}
	}
}

bool pzc_layout_settle(struct pzc_layout *layout, const struct pzc_settings *settings,
                       const struct pzc_survey *survey, const struct pzc_verdicts *verdicts,
                       struct pzc_notes *notes, struct pzc_error *error) {
	*layout = (struct pzc_layout){.survey = survey, .verdicts = verdicts, .notes = notes};
	struct pzc_world *world = &layout->world;
	*world = (struct pzc_world){
	    .name = settings->name,
	    .id = settings->id,
	    .description = settings->description,
	    .credit = settings->credit,
	    .seed = settings->seed,
	    .projection = *survey->projection,
	    .styles = verdicts->styles,
	    .background_land = verdicts->background_land,
	    .background_zone = verdicts->background_zone,
	};
	if (!pzc_sections_divide(&world->sections, settings, world->projection.cells, error))
		return false;
	layout->ledger = pzc_arena_alloc(&world->arena, survey->count, sizeof *layout->ledger);
	PZC_EACH (verdict, verdicts)
		add_verdict(layout, verdict);
	sort_objects(world);
	pzc_fit_buildings(layout);
	drop_skipped(world);
	sort_objects(world);
	if (settings->skip_empty_sections && world->objects.count)
		pzc_sections_drop_empty(world);
	close_ledger(layout);
	return true;
}
