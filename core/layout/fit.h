/* What the steps of layout share, and the steps that stand buildings on whole squares. */
#pragma once

#include "layout/state.h"
#include "layout/streets/junctions.h"
#include "layout/terrain.h"

#include <string.h>

struct pzc_fitter {
	struct pzc_layout *layout;
	struct pzc_index index;         /* of water, roads and buildings */
	struct pzc_terrain terrain;     /* once the mapped buildings stand */
	struct pzc_junctions junctions; /* of the mapped roads; likewise */
	struct pzc_found found;
	struct pzc_scan scan;
	struct pzc_arena scratch; /* emptied after each object */
};

/* Indexes the mapped objects. */
struct pzc_fitter *pzc_fitter_new(struct pzc_layout *layout);
void pzc_fitter_free(struct pzc_fitter *fitter);

/* Shows the land, water and roads among the objects from `first` on to all that is fitted later. */
void pzc_fit_ground(struct pzc_fitter *fitter, size_t first);

/* Gives each building among the objects from `first` on a shell and a box, or skips it. */
void pzc_fit_buildings(struct pzc_fitter *fitter, size_t first);

/* A step that changes only its own object. It gets a fitter for its thread, without the terrain,
 * and an arena that lasts until the buildings are planned. */
typedef void pzc_fit_step(struct pzc_fitter *fitter, struct pzc_object *object,
                          struct pzc_arena *lasting);

/* Takes a step for each placed object of a layer from `first` on, on all threads. Roofs on posts
 * are left out. */
void pzc_fit_each(struct pzc_fitter *fitter, enum pzc_layer layer, size_t first,
                  pzc_fit_step *step);

/* moves.c: gives each building from `first` on its footprint, where the rule file wants it. */
void pzc_fit_footprints(struct pzc_fitter *fitter, size_t first);

/* moves.c: where a building is fitted at first. For one that is moved, that is where it was mapped.
 */
const struct pzc_shape *pzc_fit_first_outline(const struct pzc_layout *layout,
                                              const struct pzc_rule_result *result);

/* moves.c: where a point of a building's mapped outline is now. */
struct pzc_point pzc_fit_moved_with(const struct pzc_layout *layout,
                                    const struct pzc_object *building, struct pzc_point point);

/* placement.c: finds the footprint, among the buildings placed so far. */
void pzc_fit_place(struct pzc_fitter *fitter, struct pzc_object *building);

/* underpasses.c: opens the ground floors that ways run through, once every building stands. */
void pzc_fit_underpasses(struct pzc_fitter *fitter, size_t first);

/* canopies.c: gives each roof on posts its pieces, once the ways out are known. */
void pzc_fit_canopies(struct pzc_fitter *fitter);

/* overlaps.c: cuts the lawns and ponds that lie in paved areas out of them. */
void pzc_fit_islands(struct pzc_fitter *fitter);

/* overlaps.c: tells the ledger of each mapped object that others hide or cut. */
void pzc_fit_account_for_overlaps(struct pzc_fitter *fitter);

struct pzc_placement {
	struct pzc_mask mask;
	struct pzc_square shift;
	size_t conflicts; /* squares on a street, water or a neighbour */
};

/* placement.c: moves a footprint a little, to where least is in its way; then gives it a shell. */
struct pzc_placement pzc_fit_find_spot(struct pzc_fitter *fitter, const struct pzc_object *building,
                                       struct pzc_mask footprint);
void pzc_fit_stand(struct pzc_layout *layout, struct pzc_object *building,
                   const struct pzc_mask *footprint, struct pzc_square shift, bool squared);

/* designs.c: stands or skips a building that has a design. False leaves it to pzc_fit_place. */
bool pzc_fit_design(struct pzc_fitter *fitter, struct pzc_object *building);

/* designs.c: gives a shell its design's doors, with those that lead away first. */
void pzc_fit_design_doors(struct pzc_shell *shell, struct pzc_arena *arena);

/* entrances.c: chooses doors, once every building stands. */
void pzc_fit_entrances(struct pzc_fitter *fitter, size_t first);

/* Mapped data wins, so nothing that is generated cuts a door into a mapped building. */
bool pzc_fit_may_join(const struct pzc_fitter *fitter, const struct pzc_object *building,
                      const struct pzc_object *other);

/* passage.c: adds doors until some of `ground` beyond `near` can be reached, or returns false. */
bool pzc_fit_passage(struct pzc_fitter *fitter, const struct pzc_object *building,
                     const struct pzc_mask *ground, struct pzc_box near);

struct pzc_approach {
	const struct pzc_object *road; /* NULL if there is none */
	struct pzc_nearest spot;
};

/* The nearest middle of a road of at least some class, within `reach` squares. */
struct pzc_approach pzc_fit_nearest_road(struct pzc_fitter *fitter, struct pzc_point point,
                                         int reach, enum pzc_road_class least);

/* A road or a path that runs over a square, or NULL. Paved areas and pavements do not count. */
const struct pzc_object *pzc_fit_way_at(struct pzc_fitter *fitter, struct pzc_square at);

/* Whether any road or path runs over a square, other than one that is itself a pavement. */
bool pzc_fit_is_thoroughfare(struct pzc_fitter *fitter, struct pzc_square at);

static inline struct pzc_object *pzc_fitter_object(const struct pzc_fitter *fitter, size_t number) {
	return &fitter->layout->world.objects.items[number];
}

static inline size_t pzc_fitter_number(const struct pzc_fitter *fitter,
                                       const struct pzc_object *object) {
	return (size_t)(object - fitter->layout->world.objects.items);
}

/* Runs with `object` on each of the world's objects from a number on. */
#define PZC_EACH_OBJECT(object, fitter, first)                         \
	for (struct pzc_object *object = pzc_fitter_object(fitter, first); \
	     object < pzc_fitter_object(fitter, (fitter)->layout->world.objects.count); object++)

/* One with walls, that has not been skipped. */
static inline bool pzc_is_building(const struct pzc_object *object) {
	return object->intent.layer == PZC_BUILDING && !pzc_is_canopy(object) &&
	       !pzc_box_empty(object->box);
}

/* Whether a rule or a tag names the other building as the one that this is attached to. */
static inline bool pzc_is_attached(const struct pzc_object *building,
                                   const struct pzc_object *other) {
	const struct pzc_building_intent *intent = &building->intent.building;
	return (intent->attached && strcmp(intent->attached, other->source_id) == 0) ||
	       (intent->door_to && strcmp(intent->door_to, other->source_id) == 0);
}
