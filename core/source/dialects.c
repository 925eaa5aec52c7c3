#include "source/dialects.h"

#include "source/osm.h"

#include <errno.h>
#include <string.h>

static bool starts_with(const char *text, const char *start) {
	return strncmp(text, start, strlen(start)) == 0;
}

static void drop_tag(struct pzc_tag_list *tags, const char *key) {
	PZC_EACH (tag, tags)
		if (strcmp(tag->key, key) == 0) {
			*tag = tags->items[--tags->count];
			return;
		}
}

/* ---- Identity ---- */

/* "way/1", "w1" and osmium's area "a2" are all osm-way-1. NULL for any other spelling. */
static const char *osm_id(struct pzc_arena *arena, const char *id) {
	const char *digits = id + strcspn(id, "-0123456789");
	char *end;
	errno = 0;
	const long long number = strtoll(digits, &end, 10);
	const size_t prefix = (size_t)(digits - id);
	if (end == digits || *end || errno || (prefix == 1 && (*digits < '1' || *digits > '9')))
		return NULL;
	if (prefix == 1 && id[0] == 'a')
		return pzc_osm_id(arena, number % 2 ? PZC_OSM_RELATION : PZC_OSM_WAY, number / 2);
	for (enum pzc_osm_type type = 0; type < PZC_OSM_TYPES; type++) {
		const char *name = pzc_osm_type_names[type];
		const size_t length = strlen(name);
		if ((prefix == 1 && id[0] == name[0]) ||
		    (prefix == length + 1 && starts_with(id, name) && id[length] == '/'))
			return pzc_osm_id(arena, type, number);
	}
	return NULL;
}

/* With `type`, the property holds a bare number. It is dropped only if it is an OSM id. */
static const char *take_osm_id(struct pzc_arena *arena, struct pzc_tag_list *tags, const char *key,
                               const char *type) {
	const char *value = pzc_tag_find(tags, key);
	if (!value)
		return NULL;
	const char *id = osm_id(arena, type ? pzc_arena_format(arena, "%s/%s", type, value) : value);
	if (id)
		drop_tag(tags, key);
	return id;
}

/* GDAL has a layer for each geometry, and its "osm_id" means a different element in each. QGIS may
 * save any layer with a Multi type, but only the lines of relations have a "type". */
static const char *gdal_element(const char *geometry_type, const struct pzc_tag_list *tags) {
	if (!geometry_type)
		return NULL;
	if (strstr(geometry_type, "Point"))
		return "node";
	const bool way = strcmp(geometry_type, "LineString") == 0 ||
	                 (strcmp(geometry_type, "MultiLineString") == 0 && !pzc_tag_find(tags, "type"));
	return way ? "way" : "relation";
}

static const char *take_id_property(struct pzc_arena *arena, const char *geometry_type,
                                    struct pzc_tag_list *tags) {
	/* osmium; QGIS's QuickOSM; osmtogeojson when it does not flatten the properties. */
	static const char *const pairs[][2] = {
	    {"@type", "@id"}, {"osm_type", "osm_id"}, {"type", "id"}};
	for (size_t i = 0; i < PZC_COUNT(pairs); i++) {
		const char *type = pzc_tag_find(tags, pairs[i][0]);
		const char *id = type ? take_osm_id(arena, tags, pairs[i][1], type) : NULL;
		if (id) {
			drop_tag(tags, pairs[i][0]);
			return id;
		}
	}
	const char *id = take_osm_id(arena, tags, "@id", NULL);
	id = id ? id : take_osm_id(arena, tags, "osm_way_id", "way");
	return id ? id : take_osm_id(arena, tags, "osm_id", gdal_element(geometry_type, tags));
}

/* A GIS keeps the "id" of overpass turbo's features only as a property. */
static const char *take_repeated_id(struct pzc_arena *arena, struct pzc_tag_list *tags) {
	const char *id = pzc_tag_find(tags, "id");
	return id && strchr(id, '/') ? take_osm_id(arena, tags, "id", NULL) : NULL;
}

static bool is_contract_id(const char *id) {
	return starts_with(id, "osm-") || starts_with(id, "cad-") || starts_with(id, "survey-") ||
	       starts_with(id, "gen-");
}

struct pzc_feature pzc_dialect_take_id(struct pzc_arena *arena, const char *id,
                                       const char *geometry_type, struct pzc_tag_list *tags) {
	const char *stated = take_id_property(arena, geometry_type, tags);
	const char *repeated = take_repeated_id(arena, tags);
	if (!id || !*id)
		return (struct pzc_feature){.id = stated ? stated : repeated};
	if (starts_with(id, "geo-"))
		return (struct pzc_feature){.id = id};
	const char *spelt = stated ? NULL : osm_id(arena, id);
	if (spelt)
		return (struct pzc_feature){
		    .id = spelt,
		    .short_id = strchr(id, '/') ? NULL : pzc_arena_format(arena, "geo-%s", id)};
	/* Beside an OSM id in the properties, any but a pipeline's id is an exporter's row number. */
	const char *osm = is_contract_id(id) ? NULL : stated ? stated : repeated;
	return (struct pzc_feature){.id = osm ? osm : pzc_arena_format(arena, "geo-%s", id)};
}

bool pzc_dialect_are_line_and_area(const struct pzc_feature *a, const struct pzc_feature *b) {
	const struct pzc_extent first = pzc_shape_extent(&a->shape),
	                        second = pzc_shape_extent(&b->shape);
	return a->shape.type != b->shape.type && pzc_shape_closed(&a->shape) &&
	       pzc_shape_closed(&b->shape) && pzc_same_point(first.least, second.least) &&
	       pzc_same_point(first.most, second.most);
}

static char short_type(const struct pzc_feature *feature) {
	return feature->short_id ? feature->short_id[strlen("geo-")] : '\0';
}

/* Osmium's "a1" would be relation 0, and its areas and nodes have one kind of geometry each. */
static bool suits_osmium(const struct pzc_feature *feature) {
	const enum pzc_shape_type shape = feature->shape.type;
	if (short_type(feature) == 'a')
		return strcmp(feature->short_id, "geo-a1") != 0 && (!shape || shape == PZC_SHAPE_AREA);
	return short_type(feature) != 'n' || !shape || shape == PZC_SHAPE_POINT;
}

/* Osmium may trim spikes off an area, but its corners are still those of its way. */
static bool is_area_of(const struct pzc_shape *area, const struct pzc_shape *way) {
	if (area->type != PZC_SHAPE_AREA || way->type != PZC_SHAPE_LINE || !pzc_shape_closed(way))
		return false;
	PZC_EACH (point, way->items)
		if (pzc_same_point(*point, area->items->items[0]))
			return true;
	return false;
}

static bool collide(const struct pzc_feature *a, const struct pzc_feature *b) {
	return (short_type(a) == 'a') != (short_type(b) == 'a') && strcmp(a->id, b->id) == 0 &&
	       !is_area_of(&a->shape, &b->shape) && !is_area_of(&b->shape, &a->shape);
}

void pzc_dialect_settle_ids(struct pzc_feature *features, size_t count) {
	bool osmium = true, any_area = false;
	for (size_t i = 0; i < count; i++) {
		osmium &= suits_osmium(&features[i]);
		any_area |= short_type(&features[i]) == 'a';
	}
	if (any_area)
		pzc_sort_items(features, count, sizeof *features, pzc_by_feature_id);
	for (size_t i = 1; any_area && i < count; i++)
		osmium &= !collide(&features[i - 1], &features[i]);
	for (size_t i = 0; !osmium && i < count; i++)
		if (features[i].short_id)
			features[i].id = features[i].short_id;
}

/* ---- Packed tags: "key"=>"value","key"=>"value" ---- */

/* Unescapes a quoted string in place and steps past it and `separator`. NULL if it is malformed. */
static const char *take_quoted(char **text, const char *separator) {
	char *const start = *text, *from = start, *to = start;
	if (*from++ != '"')
		return NULL;
	while (*from != '"') {
		from += *from == '\\';
		if (!*from)
			return NULL;
		*to++ = *from++;
	}
	*to = '\0';
	if (*++from && !starts_with(from, separator))
		return NULL;
	*text = *from ? from + strlen(separator) : from;
	return start;
}

static void unpack_tags(struct pzc_arena *arena, struct pzc_tag_list *tags, const char *holder) {
	char *text = pzc_arena_text(arena, pzc_tag_find(tags, holder));
	if (!text)
		return;
	for (const size_t count = tags->count; *text;) {
		const char *key = take_quoted(&text, "=>"), *value = key ? take_quoted(&text, ",") : NULL;
		if (!value) {
			tags->count = count;
			return;
		}
		pzc_tag_add(tags, arena, key, value);
	}
	drop_tag(tags, holder);
}

void pzc_dialect_unpack_tags(struct pzc_arena *arena, struct pzc_tag_list *tags) {
	unpack_tags(arena, tags, "other_tags");
	unpack_tags(arena, tags, "all_tags");
}
