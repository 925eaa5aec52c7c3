#include "reuse/retouch.h"

#include "building/plan.h"

static const struct pzc_touched_building *touches_of(const struct pzc_touches *touches,
                                                     const struct pzc_layout *layout,
                                                     size_t feature, enum pzc_layer layer) {
	const struct pzc_touched_building key = {.source_id = pzc_layout_id(layout, feature)};
	return layer == PZC_BUILDING ? pzc_search(touches, &key, pzc_touched_by_id) : NULL;
}

bool pzc_touches_fit(const struct pzc_touches *touches, const struct pzc_layout *layout) {
	size_t found = 0;
	PZC_EACH (verdict, layout->verdicts)
		found += touches_of(touches, layout, verdict->feature, verdict->intent.layer) != NULL;
	return found == touches->count;
}

static void *with_room(struct pzc_arena *arena, const void *items, size_t count, size_t more,
                       size_t size) {
	void *roomier = pzc_arena_alloc(arena, count + more, size);
	return count ? memcpy(roomier, items, count * size) : roomier;
}

/* A verdict's choices are in the order of their fields' names. */
static void record(struct pzc_verdicts *verdicts, uint32_t *choices, size_t *count,
                   struct pzc_choice choice) {
	size_t place = 0;
	int order = -1;
	while (place < *count &&
	       (order = strcmp(verdicts->choices.items[choices[place]].field, choice.field)) < 0)
		place++;
	if (order != 0)
		memmove(choices + place + 1, choices + place, ((*count)++ - place) * sizeof *choices);
	choices[place] = (uint32_t)verdicts->choices.count;
	verdicts->choices.items[verdicts->choices.count++] = choice;
}

static void retouch_verdict(struct pzc_layout *layout, struct pzc_verdict *verdict,
                            const struct pzc_touched_building *building) {
	uint32_t *choices = with_room(&layout->world.arena, verdict->choices, verdict->choice_count,
	                              building->count, sizeof *choices);
	PZC_EACH (touch, building)
		record(layout->verdicts, choices, &verdict->choice_count, touch->choice);
	verdict->choices = choices;
}

/* Adds the style if the layout has not used it. */
static pzc_style_id style_number(struct pzc_world *world, const struct pzc_touch *touch) {
	PZC_EACH (style, &world->styles)
		if (strcmp(style->name, touch->style.name) == 0 &&
		    strcmp(style->class, touch->style.class) == 0)
			return (pzc_style_id)(style - world->styles.items);
	world->looks[world->styles.count] = touch->look;
	world->styles.items[world->styles.count] = touch->style;
	return (pzc_style_id)world->styles.count++;
}

static void retouch_object(struct pzc_world *world, struct pzc_object *object,
                           const struct pzc_touched_building *building) {
	PZC_EACH (touch, building) {
		const struct pzc_field *field = touch->field;
		void *member = (char *)&object->intent + field->offset;
		if (touch->style.name)
			*(pzc_style_id *)member = style_number(world, touch);
		else
			memcpy(member, (const char *)&touch->intent + field->offset, pzc_field_size(field));
	}
	object->plan->roof = pzc_roof_design(&world->arena, &object->plan->footprint,
	                                     object->intent.building.roof_shape);
	object->packed = (struct pzc_blob){0};
	object->digest = 0;
}

/* Each touch adds a choice, and may add a style. */
static void make_room(struct pzc_layout *layout, const struct pzc_touches *touches) {
	struct pzc_world *world = &layout->world;
	struct pzc_verdicts *verdicts = layout->verdicts;
	size_t more = 0;
	PZC_EACH (building, touches)
		more += building->count;
	verdicts->choices.items = with_room(&world->arena, verdicts->choices.items,
	                                    verdicts->choices.count, more, sizeof(struct pzc_choice));
	world->styles.items = with_room(&world->arena, world->styles.items, world->styles.count, more,
	                                sizeof(struct pzc_style));
	world->looks =
	    with_room(&world->arena, world->looks, world->styles.count, more, sizeof(struct pzc_look));
}

void pzc_retouch(struct pzc_layout *layout, const struct pzc_touches *touches) {
	const struct pzc_touched_building *building;
	make_room(layout, touches);
	PZC_EACH (verdict, layout->verdicts)
		if ((building = touches_of(touches, layout, verdict->feature, verdict->intent.layer)))
			retouch_verdict(layout, verdict, building);
	PZC_EACH (object, &layout->world.objects)
		if ((building = touches_of(touches, layout, object->feature, object->intent.layer)))
			retouch_object(&layout->world, object, building);
}
