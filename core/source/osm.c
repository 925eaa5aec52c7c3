#include "source/osm.h"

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

static struct pzc_tags take_tags(struct pzc_osm *osm) {
	return pzc_tags_finish(&osm->tags, &osm->features->arena);
}

bool pzc_osm_end_node(struct pzc_osm *osm, int64_t id, struct pzc_point position,
                      struct pzc_error *error) {
	if (!pzc_position_check(position, error))
		return pzc_fail_in(error, "node %" PRId64, id);
	pzc_push(&osm->nodes, (struct pzc_osm_node){id, position});
	if (osm->tags.count) {
		struct pzc_arena *arena = &osm->features->arena;
		const struct pzc_shape point = {PZC_SHAPE_POINT, &(struct pzc_path){&position, 1, false},
		                                1};
		pzc_features_add(osm->features, (struct pzc_feature){
		                                    .id = pzc_osm_id(arena, PZC_OSM_NODE, id),
		                                    .tags = take_tags(osm),
		                                    .shape = pzc_shape_copy(arena, &point),
		                                });
	}
	pzc_osm_discard(osm);
	return true;
}

static struct pzc_osm_way take_corners(struct pzc_osm *osm, int64_t id) {
	const struct pzc_osm_way way = {
	    .id = id, .items = pzc_arena_keep(&osm->arena, &osm->corners), .count = osm->corners.count};
	osm->corners.count = 0;
	return way;
}

void pzc_osm_end_way(struct pzc_osm *osm, int64_t id) {
	struct pzc_osm_way way = take_corners(osm, id);
	way.tags = take_tags(osm);
	way.arrival = osm->ways.count;
	pzc_push(&osm->ways, way);
	pzc_osm_discard(osm);
}

void pzc_osm_end_member(struct pzc_osm *osm, int64_t way, bool inner) {
	struct pzc_osm_way member = take_corners(osm, way);
	member.inner = inner;
	pzc_push(&osm->members, member);
}

void pzc_osm_end_relation(struct pzc_osm *osm, int64_t id) {
	const struct pzc_osm_relation relation = {
	    id, take_tags(osm), pzc_arena_keep(&osm->arena, &osm->members), osm->members.count};
	if (relation.tags.count)
		pzc_push(&osm->relations, relation);
	pzc_osm_discard(osm);
}

void pzc_osm_discard(struct pzc_osm *osm) {
	osm->tags.count = osm->corners.count = osm->members.count = 0;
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
	pzc_arena_free(&osm->arena);
}
