/* A world while it is being laid out, with the account of what became of each feature. */
#pragma once

#include "base/parallel.h"
#include "model/put.h"
#include "model/rule_result.h"
#include "model/settings.h"
#include "model/world.h"
#include "survey/survey.h"

enum pzc_outcome { PZC_PLACED_SECTION, PZC_PLACED_WORLD, PZC_EVIDENCE, PZC_OUTCOMES };

extern const char *const pzc_outcome_names[PZC_OUTCOMES];

/* One for each source feature, at the same index, and then one for each generated feature. */
struct pzc_entry {
	const char *kind;
	enum pzc_outcome outcome;
	const char *reason; /* why it, or a part of it, was skipped; or NULL */
	const char *design; /* the name of the drawing or prefab that it was built from, or NULL */
	const struct pzc_section *section; /* the owner of all its objects; NULL for the world */
	struct pzc_box box;                /* round all its objects */
};

/* How faithfully buildings stand on their outlines. */
struct pzc_fit_figures {
	size_t buildings, squared, moved;
	double total_metres_moved, most_metres_moved;
	double mapped_area, built_area; /* in tiles */
};

enum pzc_edge_fate {
	PZC_EDGE_PLACED,
	PZC_EDGE_ON_BUILDING,
	PZC_EDGE_ON_WATER,
	PZC_EDGE_ON_ROAD,
	PZC_EDGE_OVERLAPS,
	PZC_EDGE_OFF_MAP,
	PZC_EDGE_FATES,
};

extern const struct pzc_edge_fate_words {
	const char *key;    /* in the report */
	const char *phrase; /* after "3 edges" */
	const char *reason; /* for a gate */
} pzc_edge_fates[PZC_EDGE_FATES];

struct pzc_fence_figures {
	size_t edges[PZC_EDGE_FATES];
	size_t gates, gates_left_out, wickets_added;
};

struct pzc_zone_figures {
	size_t rectangles, squares;
	size_t remainder,
	    with_remainder; /* squares that no rectangle covers, and zones that have any */
};

struct pzc_figures {
	struct pzc_fit_figures fit;
	struct pzc_fence_figures fences;
	struct pzc_zone_figures zones;
};

/* A feature that a generator emitted, or something that was put, in tile space. */
struct pzc_generated {
	const char *id;
	size_t parent; /* the number of the feature that it was generated for, or PZC_NO_FEATURE */
	struct pzc_tags tags;
	struct pzc_shape shape;
	struct pzc_shape degrees; /* for the world file */
};

struct pzc_layout {
	const struct pzc_settings *settings;
	const struct pzc_survey *survey;
	struct pzc_rule_results *rule_results;
	struct pzc_notes *notes;
	struct pzc_world world;
	PZC_LIST(struct pzc_generated) generated; /* numbered on from the source features */
	PZC_LIST(struct pzc_entry) ledger;
	struct pzc_figures figures;
	struct pzc_fitter *fitter;
	struct pzc_puts puts; /* that are still to be placed */
	size_t puts_noted;
	size_t rule_results_taken;
	size_t mapped_objects; /* they come before the generated ones, until layout is finished */
	struct pzc_arena degrees_arena;
	int jobs;
	struct pzc_arena worker_arenas[PZC_MOST_JOBS]; /* the world's are the planner's meanwhile */
};

/* Of a source feature or of a generated one. */
const char *pzc_layout_id(const struct pzc_layout *layout, size_t feature);
const struct pzc_shape *pzc_layout_shape(const struct pzc_layout *layout, size_t feature);

/* Gives a feature its reason in the ledger, unless it has one. */
void pzc_layout_explain(struct pzc_layout *layout, size_t feature, const char *reason);

/* Takes out an object that has done its work by shaping another, such as a door or a gap. */
void pzc_layout_absorb(struct pzc_layout *layout, struct pzc_object *object, const char *what,
                       const struct pzc_object *host);

/* Takes an object out of the world; the ledger gets the reason. */
void pzc_layout_skip(struct pzc_layout *layout, struct pzc_object *object, const char *reason);

/* Tells the ledger what part of an object is left out. */
void pzc_layout_remark(struct pzc_layout *layout, const struct pzc_object *object,
                       const char *part);

static inline size_t pzc_layout_feature_count(const struct pzc_layout *layout) {
	return layout->survey->count + layout->generated.count;
}

/* NULL for a source feature. */
static inline const struct pzc_generated *pzc_layout_generated(const struct pzc_layout *layout,
                                                               size_t feature) {
	return feature < layout->survey->count
	           ? NULL
	           : &layout->generated.items[feature - layout->survey->count];
}

static inline bool pzc_is_generated(const struct pzc_layout *layout,
                                    const struct pzc_object *object) {
	return object->feature >= layout->survey->count;
}

static inline bool pzc_layout_is_moved(const struct pzc_layout *layout,
                                       const struct pzc_object *object) {
	return !pzc_is_generated(layout, object) && layout->survey->items[object->feature].unmoved;
}
