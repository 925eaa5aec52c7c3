#include "source/feature.h"

#include "base/buffer.h"
#include "source/edits.h"

#include <math.h>
#include <string.h>

const char *pzc_short_id(const char *id) {
	static const char prefix[] = "geo-";
	return strncmp(id, prefix, strlen(prefix)) == 0 ? id + strlen(prefix) : id;
}

void pzc_tag_add(struct pzc_tag_list *list, struct pzc_arena *arena, const char *key,
                 const char *value) {
	if (*key && *value)
		pzc_push(list, (struct pzc_tag){pzc_arena_text(arena, key), pzc_arena_text(arena, value)});
}

const char *pzc_tag_find(const struct pzc_tag_list *list, const char *key) {
	PZC_EACH (tag, list)
		if (strcmp(tag->key, key) == 0)
			return tag->value;
	return NULL;
}

static int by_key(const void *a, const void *b) {
	return strcmp(((const struct pzc_tag *)a)->key, ((const struct pzc_tag *)b)->key);
}

static int by_key_and_value(const void *a, const void *b) {
	const int order = by_key(a, b);
	return order ? order
	             : strcmp(((const struct pzc_tag *)a)->value, ((const struct pzc_tag *)b)->value);
}

struct pzc_tags pzc_tags_finish(struct pzc_tag_list *list, struct pzc_arena *arena) {
	pzc_sort(list, by_key_and_value);
	pzc_unique(list, by_key);
	const struct pzc_tags tags = {pzc_arena_keep(arena, list), list->count};
	list->count = 0;
	return tags;
}

const char *pzc_tag(struct pzc_tags tags, const char *key) {
	const struct pzc_tag *tag = pzc_search(&tags, &(struct pzc_tag){.key = key}, by_key);
	return tag ? tag->value : NULL;
}

/* Anonymous features are named by this, and rule files use those names: it must never change. */
struct pzc_id pzc_feature_fingerprint(const struct pzc_feature *feature) {
	struct pzc_buffer content = {0};
	pzc_put_u8(&content, feature->shape.type);
	pzc_put_i32(&content, (int32_t)feature->shape.count);
	PZC_EACH (path, &feature->shape) {
		pzc_put_u8(&content, path->hole);
		pzc_put_i32(&content, (int32_t)path->count);
		PZC_EACH (point, path) {
			pzc_put_f64(&content, point->x);
			pzc_put_f64(&content, point->y);
		}
	}
	PZC_EACH (tag, &feature->tags) {
		pzc_put(&content, tag->key, strlen(tag->key) + 1);
		pzc_put(&content, tag->value, strlen(tag->value) + 1);
	}
	const struct pzc_id id = pzc_id_of_bytes(content.items, content.count);
	free(content.items);
	return id;
}

bool pzc_position_check(struct pzc_point position, struct pzc_error *error) {
	if (fabs(position.x) <= 180 && fabs(position.y) <= 90)
		return true;
	const bool swapped = fabs(position.y) <= 180 && fabs(position.x) <= 90;
	return pzc_fail(error, "%.10g, %.10g is not a longitude and a latitude; %s", position.x,
	                position.y,
	                swapped ? "the axes look swapped, and longitude must come first"
	                        : "export the data as WGS 84 (EPSG:4326)");
}

void pzc_features_add(struct pzc_features *features, struct pzc_feature feature) {
	feature.arrival = features->count;
	if (!feature.defect && !feature.shape.count)
		feature.defect = "it has no geometry";
	if (!feature.shape.count)
		feature.shape.type = PZC_SHAPE_NONE;
	pzc_push(features, feature);
}

int pzc_by_feature_id(const void *a, const void *b) {
	return strcmp(((const struct pzc_feature *)a)->id, ((const struct pzc_feature *)b)->id);
}

const struct pzc_feature *pzc_features_find(const struct pzc_features *features, const char *id) {
	return pzc_search(features, &(struct pzc_feature){.id = id}, pzc_by_feature_id);
}

bool pzc_features_fail_as_outside(const struct pzc_features *features, struct pzc_extent bounds,
                                  struct pzc_error *error) {
	const struct pzc_extent swapped = {{bounds.least.y, bounds.least.x},
	                                   {bounds.most.y, bounds.most.x}};
	struct pzc_extent data = features->left_out;
	PZC_EACH (feature, features)
		if (!pzc_is_added(feature))
			pzc_extent_merge(&data, pzc_shape_extent(&feature->shape));
	if (pzc_extent_empty(pzc_extent_overlap(data, bounds)) &&
	    !pzc_extent_empty(pzc_extent_overlap(data, swapped)))
		return pzc_fail(error,
		                "no feature lies inside the bounds, and the axes look swapped: longitude "
		                "must come before latitude, in the data and in the bounds");
	return pzc_fail(
	    error,
	    "no feature lies inside the bounds (%.9g,%.9g,%.9g,%.9g); the data covers "
	    "%.9g,%.9g,%.9g,%.9g (west, south, east, north), so change the bounds or the source",
	    bounds.least.x, bounds.least.y, bounds.most.x, bounds.most.y, data.least.x, data.least.y,
	    data.most.x, data.most.y);
}

void pzc_features_free(struct pzc_features *features) {
	free(features->items);
	pzc_notes_free(&features->notes);
	pzc_arena_free(&features->arena);
	*features = (struct pzc_features){0};
}
