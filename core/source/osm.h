/* OpenStreetMap's nodes, ways and relations, gathered in any order from XML, PBF or Overpass JSON
 * and then turned into features. */
#pragma once

#include "source/feature.h"
#include "source/osm_versions.h"

extern const char *const pzc_osm_type_names[PZC_OSM_TYPES];

struct pzc_osm_node {
	int64_t id;
	struct pzc_point position;
};

/* A way's corner: a node's id, or with Overpass's "out geom" the position itself. */
struct pzc_osm_corner {
	int64_t node;
	enum { PZC_CORNER_NODE, PZC_CORNER_POSITION, PZC_CORNER_GAP } form;
	struct pzc_point position;
};

/* A way, or a relation's reference to one, which "out geom" gives corners of its own. */
struct pzc_osm_way {
	int64_t id;
	struct pzc_tags tags;
	struct pzc_osm_corner *items;
	size_t count;
	size_t arrival;       /* its place among the file's ways */
	bool inner;           /* a member's role, used only to find whose tags describe the area */
	const char *drawn_by; /* the relation that took over this way's tags */
};

struct pzc_osm_relation {
	int64_t id;
	struct pzc_tags tags;
	struct pzc_osm_way *items; /* the members that are ways */
	size_t count;
};

/* Set the first two and zero the rest. A reader fills the three open lists, then ends the element.
 */
struct pzc_osm {
	struct pzc_features *features;
	struct pzc_osm_versions *versions;
	struct pzc_tag_list tags;
	PZC_LIST(struct pzc_osm_corner) corners;
	PZC_LIST(struct pzc_osm_way) members;
	struct pzc_arena tag_text; /* of the open element, which may never be kept */

	struct pzc_cut cut;
	struct pzc_extent extent; /* round every node, kept or not */
	size_t parts;             /* the references and tags that are kept */
	PZC_LIST(struct pzc_osm_node) nodes;
	PZC_LIST(struct pzc_osm_way) ways;
	PZC_LIST(struct pzc_osm_relation) relations;
	size_t broken_ways; /* those that lack nodes */
	struct pzc_arena arena;
};

const char *pzc_osm_id(struct pzc_arena *arena, enum pzc_osm_type type, int64_t number);

/* By a relation's "type", which may be NULL. */
bool pzc_osm_is_area(const char *type);

/* PZC_OSM_TYPES if the name is none of the three. */
enum pzc_osm_type pzc_osm_type_named(const char *name);

void pzc_osm_add_tag(struct pzc_osm *osm, const char *key, const char *value);
bool pzc_osm_end_node(struct pzc_osm *osm, int64_t id, struct pzc_point position,
                      struct pzc_error *error);
void pzc_osm_end_way(struct pzc_osm *osm, int64_t id);
void pzc_osm_end_member(struct pzc_osm *osm, int64_t way, bool inner);
void pzc_osm_end_relation(struct pzc_osm *osm, int64_t id);

/* Forgets the open element, which is deleted or of no interest. */
void pzc_osm_discard(struct pzc_osm *osm);

/* Fails if more is being kept than the limit allows. */
bool pzc_osm_check_size(const struct pzc_osm *osm, struct pzc_error *error);

/* Fails if an Overpass remark says that the reply is incomplete. */
bool pzc_osm_check_remark(const char *remark, struct pzc_error *error);

/* Adds a feature for every tagged way and relation; tagged nodes were added as they ended. */
bool pzc_osm_finish(struct pzc_osm *osm, struct pzc_error *error);
void pzc_osm_free(struct pzc_osm *osm);
