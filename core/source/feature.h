/* What every reader produces: features with an id, tags, and geometry in unchanged WGS 84 degrees.
 */
#pragma once

#include "base/hash.h"
#include "base/notes.h"
#include "geo/shape.h"

struct pzc_tag {
	const char *key, *value;
};

/* Sorted by key, each key once. */
struct pzc_tags {
	const struct pzc_tag *items;
	size_t count;
};

/* Tags as a reader meets them. */
struct pzc_tag_list {
	struct pzc_tag *items;
	size_t count, capacity;
};

struct pzc_feature {
	const char *id;       /* the imported form, such as "geo-osm-way-1" */
	const char *short_id; /* as written, if that was "w1" or the like and was taken for an OSM id */
	struct pzc_tags tags;
	struct pzc_shape shape;
	const char *defect;          /* why it cannot be drawn, or NULL */
	const struct pzc_edit *edit; /* what the rule file does to it, or NULL */
	size_t arrival;              /* its place in reading order, over all files */
	bool duplicated;             /* one file gave this id to two different features */
	bool stray;                  /* so far from the others that automatic bounds leave it out */
};

struct pzc_features {
	struct pzc_feature *items; /* sorted by id, once reading is done */
	size_t count, capacity;
	struct pzc_extent declared_bounds; /* what the files say they cover; may be empty */
	struct pzc_extent left_out;        /* round the files that were cut to the bounds; likewise */
	struct pzc_notes notes;
	struct pzc_arena arena;
};

/* An id as rule files write it. */
const char *pzc_short_id(const char *id);

/* Copies a tag into the arena. Empty values are no tags. */
void pzc_tag_add(struct pzc_tag_list *list, struct pzc_arena *arena, const char *key,
                 const char *value);

/* Moves the list into the arena and empties it. */
struct pzc_tags pzc_tags_finish(struct pzc_tag_list *list, struct pzc_arena *arena);

/* NULL if there is no such tag. */
const char *pzc_tag(struct pzc_tags tags, const char *key);
const char *pzc_tag_find(const struct pzc_tag_list *list, const char *key);

/* An identity made of the feature's geometry and tags alone. */
struct pzc_id pzc_feature_fingerprint(const struct pzc_feature *feature);

/* Fails, naming the likely cause, unless the point is a longitude and a latitude. */
bool pzc_position_check(struct pzc_point position, struct pzc_error *error);

void pzc_features_add(struct pzc_features *features, struct pzc_feature feature);
int pzc_by_feature_id(const void *a, const void *b);
const struct pzc_feature *pzc_features_find(const struct pzc_features *features, const char *id);

/* Always false: explains that nothing lies inside the bounds, and where the data does lie. */
bool pzc_features_fail_as_outside(const struct pzc_features *features, struct pzc_extent bounds,
                                  struct pzc_error *error);
void pzc_features_free(struct pzc_features *features);
