/* Stands every building on whole squares, clear of the others, and gives it a way in. */
#pragma once

#include "layout/layout.h"

#include <string.h>

/* Sets each building's site and box, or skips it with a reason. */
void pzc_fit_buildings(struct pzc_layout *layout);

/* What the steps of fitting share. */
struct pzc_fitter {
	struct pzc_layout *layout;
	struct pzc_index
	    index; /* of water, roads and buildings, as they were mapped and as they stand */
	struct pzc_found found;
	struct pzc_scan scan;
	struct pzc_arena scratch; /* emptied after each building */
};

static inline struct pzc_object *pzc_fitter_object(const struct pzc_fitter *fitter, size_t number) {
	return &fitter->layout->world.objects.items[number];
}

static inline bool pzc_is_building(const struct pzc_object *object) {
	return object->intent.layer == PZC_BUILDING && !pzc_box_empty(object->box);
}

/* Whether a rule or a tag names the other building as the one that this is attached to. */
static inline bool pzc_is_attached(const struct pzc_object *building,
                                   const struct pzc_object *other) {
	const struct pzc_building_intent *intent = &building->intent.building;
	return (intent->attached && strcmp(intent->attached, other->source_id) == 0) ||
	       (intent->door_to && strcmp(intent->door_to, other->source_id) == 0);
}

/* placement.c: finds the footprint, among the buildings placed so far. */
void pzc_fit_place(struct pzc_fitter *fitter, struct pzc_object *building);

/* entrances.c: chooses doors, once every building stands. */
void pzc_fit_entrances(struct pzc_fitter *fitter);
