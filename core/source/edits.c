#include "source/edits.h"

static struct pzc_feature *find(struct pzc_features *features, const char *id) {
	return pzc_search(features, &(struct pzc_feature){.id = id}, pzc_by_feature_id);
}

bool pzc_edits_apply(const struct pzc_edits *edits, struct pzc_features *features,
                     struct pzc_error *error) {
	PZC_EACH (edit, edits) {
		struct pzc_feature *feature = find(features, edit->id);
		if (feature && edit->added_at)
			return pzc_fail(error,
			                "%s: the sources already have a feature with this id; choose another, "
			                "or change that one with map:feature",
			                edit->added_at);
		if (feature)
			feature->edit = edit;
	}
	const size_t mapped = features->count;
	PZC_EACH (edit, edits)
		if (edit->added_at)
			pzc_features_add(features, (struct pzc_feature){.id = edit->id,
			                                                .tags = edit->tags,
			                                                .shape = edit->degrees,
			                                                .edit = edit});
	if (features->count > mapped)
		pzc_sort(features, pzc_by_feature_id);
	return true;
}

/* Quarter turns are exact, so that what lay on whole squares still does. */
static struct pzc_point direction_of(double degrees) {
	const struct pzc_point way = pzc_rotated((struct pzc_point){1, 0}, degrees * PZC_PI / 180);
	return fmod(degrees, 90) == 0 ? (struct pzc_point){round(way.x), round(way.y)} : way;
}

struct pzc_point pzc_edit_move_point(const struct pzc_edit *edit, struct pzc_point point,
                                     struct pzc_point pivot) {
	const struct pzc_point way = direction_of(edit->turn);
	const double x = point.x - pivot.x, y = point.y - pivot.y;
	return (struct pzc_point){pivot.x + x * way.x - y * way.y + edit->shift.x,
	                          pivot.y + x * way.y + y * way.x + edit->shift.y};
}

struct pzc_shape pzc_edit_move(const struct pzc_edit *edit, struct pzc_arena *arena,
                               const struct pzc_shape *shape, struct pzc_point pivot) {
	struct pzc_shape moved = pzc_shape_copy(arena, shape);
	PZC_EACH (path, &moved)
		PZC_EACH (point, path)
			*point = pzc_edit_move_point(edit, *point, pivot);
	return moved;
}
