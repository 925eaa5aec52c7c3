/* What a rule file does to the features before any rule sees them: it adds some, and moves others.
 */
#pragma once

#include "source/feature.h"

struct pzc_edit {
	const char *id; /* in the imported form */

	const char *added_at; /* the file and line that add the feature; NULL for one of the sources' */
	struct pzc_tags tags;
	struct pzc_shape degrees;
	struct pzc_shape squares; /* if it was given in these, the survey fills in its degrees */
	struct pzc_point origin;  /* from whose square those are counted */
	bool origin_in_degrees;

	const char *moved_at; /* NULL if it stays where it is */
	struct pzc_square shift;
	double turn; /* degrees clockwise */
};

struct pzc_edits {
	struct pzc_edit *items;
	size_t count;
};

/* Adds the new features, and gives every feature its edit. Fails if an added id is taken. */
bool pzc_edits_apply(const struct pzc_edits *edits, struct pzc_features *features,
                     struct pzc_error *error);

/* A point, or a copy of a shape, in tile space: turned about a pivot and then shifted. */
struct pzc_point pzc_edit_move_point(const struct pzc_edit *edit, struct pzc_point point,
                                     struct pzc_point pivot);
struct pzc_shape pzc_edit_move(const struct pzc_edit *edit, struct pzc_arena *arena,
                               const struct pzc_shape *shape, struct pzc_point pivot);

static inline bool pzc_is_added(const struct pzc_feature *feature) {
	return feature->edit && feature->edit->added_at;
}

static inline bool pzc_is_moved(const struct pzc_feature *feature) {
	return feature->edit && feature->edit->moved_at;
}
