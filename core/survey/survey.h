/* The features in tile space, indexed so that rules can ask what is around each. The survey knows
 * no tags: which features are streets, and how each is straightened, is given to it. */
#pragma once

#include "geo/index.h"
#include "geo/projection.h"
#include "source/edits.h"
#include "straighten/memory.h"

/* One for each feature, at the same index. */
struct pzc_surveyed {
	struct pzc_shape shape;
	const struct pzc_shape *unmoved; /* where it lay before the rule file moved it, or NULL */
	struct pzc_box box;
	struct pzc_point centre;
	double area; /* in tiles; 0 unless closed */
	bool in_bounds, street;
	bool passed_over; /* it lies too far from the focus to be decided */
};

struct pzc_survey {
	const struct pzc_features *features;
	const struct pzc_projection *projection;
	struct pzc_surveyed *items;
	size_t count;
	struct pzc_index index, streets;
	PZC_LIST(struct pzc_point) street_points; /* sorted; a junction occurs more than once */
	struct pzc_moves straightened;            /* in tiles */
	bool partial;                             /* it has a focus */
	struct pzc_arena arena;
};

/* What the rules say of each feature before any is surveyed. */
struct pzc_survey_orders {
	const bool *streets;
	const enum pzc_warp_role *roles; /* NULL if nothing is straightened */
	double metres;                   /* the furthest that straightening may move anything */
	struct pzc_straightened *last;   /* needed with roles; it must outlive the survey */
};

/* Fails if no feature lies in the bounds. Free the survey in either case. If the map is
 * straightened, the projection gets the warp of `orders.last`. */
bool pzc_survey_init(struct pzc_survey *survey, const struct pzc_features *features,
                     struct pzc_projection *projection, struct pzc_survey_orders orders,
                     struct pzc_error *error);
void pzc_survey_free(struct pzc_survey *survey);

/* Passes over the features that do not meet these squares. Rules can still ask about them. */
void pzc_survey_focus(struct pzc_survey *survey, struct pzc_box squares);

/* The long (x) and short (y) side of the rectangle round a feature, along its walls, in tiles. */
struct pzc_point pzc_survey_sides(const struct pzc_survey *survey, size_t feature);

/* Whether the centre of `inner` lies in `outer`, which is the larger. */
bool pzc_survey_encloses(const struct pzc_survey *survey, size_t outer, size_t inner);

/* The gap between the outlines of two features, in tiles. */
double pzc_survey_gap(const struct pzc_survey *survey, size_t first, size_t second);

/* One side of a street between two junctions. Far from streets, a square of the map. */
struct pzc_block {
	const char *street; /* a feature's id, or NULL */
	int stretch, side;  /* without a street, the square's x and y */
};

struct pzc_block pzc_survey_block(const struct pzc_survey *survey, size_t feature);
