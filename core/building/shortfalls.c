/* Notes what the rules asked of buildings and their plans could not hold. */
#include "building/planner.h"

#include <string.h>

enum { MOST_NOTED = 20 };

/* The buildings that lack a room of the list that one line of a rule file gave. */
struct unmet_list {
	const char *place, *first_building, *first_room;
	size_t buildings;
};

struct unmet_lists {
	struct unmet_list *items;
	size_t count, capacity;
};

static void note_lost_storeys(const struct pzc_world *world, struct pzc_notes *notes) {
	size_t count = 0;
	PZC_EACH (object, &world->objects)
		if (object->plan && object->plan->storeys < object->intent.building.levels &&
		    ++count <= MOST_NOTED)
			pzc_note_quietly(notes,
			                 "%s is too small for stairs, so only one of its %d floors is built",
			                 object->source_id, object->intent.building.levels);
	if (count > MOST_NOTED)
		pzc_note_quietly(notes, "%zu more buildings are too small for stairs, and have one floor",
		                 count - MOST_NOTED);
}

/* The name of the first room that a level has fewer of than its programme lists, or NULL. */
static const char *missing_room(const struct pzc_plan *plan, const struct pzc_interiors *interiors,
                                int programme, int level) {
	const struct pzc_room_list *wanted = &interiors->programmes.items[programme].wanted;
	PZC_EACH (index, wanted) {
		const struct pzc_room_type *type = &interiors->rooms.items[*index];
		int lacking = 0;
		for (const int *earlier = wanted->items; earlier <= index; earlier++)
			lacking += strcmp(interiors->rooms.items[*earlier].name, type->name) == 0;
		PZC_EACH (room, &plan->rooms)
			lacking -= room->level == level && strcmp(room->name, type->name) == 0;
		if (lacking > 0 && type->access != PZC_ACCESS_HALL)
			return type->name;
	}
	return NULL;
}

static void check_list(struct unmet_lists *lists, const struct pzc_object *building,
                       const char *place, const char *room) {
	if (!room)
		return;
	PZC_EACH (list, lists)
		if (strcmp(list->place, place) == 0) {
			list->buildings++;
			return;
		}
	pzc_push(lists, (struct unmet_list){place, building->source_id, room, 1});
}

static void note_unmet_lists(const struct pzc_world *world, const struct pzc_interiors *interiors,
                             struct pzc_notes *notes) {
	struct unmet_lists lists = {0};
	PZC_EACH (object, &world->objects) {
		const struct pzc_building_intent *intent = &object->intent.building;
		if (!object->shell || object->shell->base || object->shell->design)
			continue;
		if (intent->rooms_place)
			check_list(&lists, object, intent->rooms_place,
			           missing_room(object->plan, interiors, intent->rooms, 0));
		if (intent->upper_rooms_place && object->plan->storeys > 1)
			check_list(&lists, object, intent->upper_rooms_place,
			           missing_room(object->plan, interiors, intent->upper_rooms, 1));
	}
	PZC_EACH (list, &lists)
		pzc_note(notes,
		         "%s: these rooms do not all fit into %zu building%s: %s has no space for \"%s\"; "
		         "list fewer rooms, or put the optional ones under `more`",
		         list->place, list->buildings, pzc_plural(list->buildings), list->first_building,
		         list->first_room);
	free(lists.items);
}

void pzc_note_shortfalls(const struct pzc_world *world, const struct pzc_interiors *interiors,
                         struct pzc_notes *notes) {
	note_lost_storeys(world, notes);
	note_unmet_lists(world, interiors, notes);
}
