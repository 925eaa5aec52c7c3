#include "source/osm.h"

#include "source/caps.h"

#include <inttypes.h>
#include <string.h>

const char *const pzc_osm_type_names[PZC_OSM_TYPES] = {"node", "way", "relation"};

const char *pzc_osm_id(struct pzc_arena *arena, enum pzc_osm_type type, int64_t number) {
	return pzc_arena_format(arena, "geo-osm-%s-%" PRId64, pzc_osm_type_names[type], number);
}

enum pzc_osm_type pzc_osm_type_named(const char *name) {
	enum pzc_osm_type type = 0;
	while (type < PZC_OSM_TYPES && (!name || strcmp(name, pzc_osm_type_names[type]) != 0))
		type++;
	return type;
}

bool pzc_osm_is_area(const char *type) {
	return type && (strcmp(type, "multipolygon") == 0 || strcmp(type, "boundary") == 0);
}

void pzc_osm_add_tag(struct pzc_osm *osm, const char *key, const char *value) {
	pzc_tag_add(&osm->tags, &osm->tag_text, key, value);
}

static struct pzc_tags take_tags(struct pzc_osm *osm) {
	struct pzc_arena *arena = &osm->features->arena;
	PZC_EACH (tag, &osm->tags)
		*tag = (struct pzc_tag){pzc_arena_text(arena, tag->key), pzc_arena_text(arena, tag->value)};
	osm->parts += osm->tags.count;
	return pzc_tags_finish(&osm->tags, arena);
}

static void keep_node(struct pzc_osm *osm, int64_t id, struct pzc_point position) {
	pzc_push(&osm->nodes, (struct pzc_osm_node){id, position});
	if (!osm->tags.count)
		return;
	struct pzc_arena *arena = &osm->features->arena;
	const struct pzc_shape point = {PZC_SHAPE_POINT, &(struct pzc_path){&position, 1, false}, 1};
	pzc_features_add(osm->features, (struct pzc_feature){
	                                    .id = pzc_osm_id(arena, PZC_OSM_NODE, id),
	                                    .tags = take_tags(osm),
	                                    .shape = pzc_shape_copy(arena, &point),
	                                });
}

bool pzc_osm_end_node(struct pzc_osm *osm, int64_t id, struct pzc_point position,
                      struct pzc_error *error) {
	if (!pzc_position_check(position, error))
		return pzc_fail_in(error, "node %" PRId64, id);
	pzc_extent_add(&osm->extent, position);
	if (pzc_cut_keeps(&osm->cut, PZC_OSM_NODE, id, pzc_cut_sides_of_point(&osm->cut, position)))
		keep_node(osm, id, position);
	pzc_osm_discard(osm);
	return true;
}

static struct pzc_osm_way take_corners(struct pzc_osm *osm, int64_t id) {
	const struct pzc_osm_way way = {
	    .id = id, .items = pzc_arena_keep(&osm->arena, &osm->corners), .count = osm->corners.count};
	osm->parts += osm->corners.count;
	osm->corners.count = 0;
	return way;
}

static unsigned sides_of_corners(struct pzc_cut *cut, const struct pzc_osm_corner *corners,
                                 size_t count) {
	unsigned sides = PZC_ALL_SIDES;
	for (size_t i = 0; i < count; i++)
		if (corners[i].form == PZC_CORNER_NODE)
			sides &= pzc_cut_sides_of(cut, PZC_OSM_NODE, corners[i].node);
		else if (corners[i].form == PZC_CORNER_POSITION)
			sides &= pzc_cut_sides_of_point(cut, corners[i].position);
	return sides;
}

void pzc_osm_end_way(struct pzc_osm *osm, int64_t id) {
	const unsigned sides = sides_of_corners(&osm->cut, osm->corners.items, osm->corners.count);
	if (pzc_cut_keeps(&osm->cut, PZC_OSM_WAY, id, sides)) {
		struct pzc_osm_way way = take_corners(osm, id);
		way.tags = take_tags(osm);
		way.arrival = osm->ways.count;
		pzc_push(&osm->ways, way);
	}
	pzc_osm_discard(osm);
}

void pzc_osm_end_member(struct pzc_osm *osm, int64_t way, bool inner) {
	struct pzc_osm_way member = take_corners(osm, way);
	member.inner = inner;
	pzc_push(&osm->members, member);
}

/* A route may cross a continent, and is never drawn, so it counts as lying nowhere. */
static unsigned sides_of_relation(struct pzc_osm *osm) {
	unsigned sides = PZC_ALL_SIDES;
	if (pzc_osm_is_area(pzc_tag_find(&osm->tags, "type")))
		PZC_EACH (member, &osm->members)
			sides &= member->count ? sides_of_corners(&osm->cut, member->items, member->count)
			                       : pzc_cut_sides_of(&osm->cut, PZC_OSM_WAY, member->id);
	return sides;
}

void pzc_osm_end_relation(struct pzc_osm *osm, int64_t id) {
	if (pzc_cut_keeps(&osm->cut, PZC_OSM_RELATION, id, sides_of_relation(osm)) && osm->tags.count) {
		const struct pzc_osm_relation relation = {
		    id, take_tags(osm), pzc_arena_keep(&osm->arena, &osm->members), osm->members.count};
		osm->parts += relation.count;
		pzc_push(&osm->relations, relation);
	}
	pzc_osm_discard(osm);
}

void pzc_osm_discard(struct pzc_osm *osm) {
	osm->tags.count = osm->corners.count = osm->members.count = 0;
	pzc_arena_free(&osm->tag_text);
}

bool pzc_osm_check_size(const struct pzc_osm *osm, struct pzc_error *error) {
	const size_t open = osm->tags.count + osm->corners.count + osm->members.count;
	const size_t elements = osm->nodes.count + osm->ways.count + osm->relations.count;
	return elements + osm->parts + open <= PZC_MOST_OSM_PARTS ||
	       pzc_fail(error,
	                "it holds more than the limit of %d million elements, references and tags; cut "
	                "a place from it with --bounds=W,S,E,N, which needs a sorted file (\"osmium "
	                "sort\")",
	                PZC_MOST_OSM_PARTS / 1000000);
}

bool pzc_osm_check_remark(const char *remark, struct pzc_error *error) {
	return !remark || !strstr(remark, "error") ||
	       pzc_fail(error,
	                "the server gave up and the data is incomplete (%s); download it again, or a "
	                "smaller area",
	                remark);
}

void pzc_osm_free(struct pzc_osm *osm) {
	free(osm->tags.items);
	free(osm->corners.items);
	free(osm->members.items);
	free(osm->nodes.items);
	free(osm->ways.items);
	free(osm->relations.items);
	pzc_cut_free(&osm->cut);
	pzc_arena_free(&osm->tag_text);
	pzc_arena_free(&osm->arena);
}
