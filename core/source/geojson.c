/* GeoJSON (RFC 7946), with the transfer contract's ids and version. */
#include "source/dialects.h"
#include "source/json.h"

#include <string.h>

#define TRANSFER_VERSION "1"

/* ---- Geometry: each reader appends to json->parts ---- */

static bool read_position(struct pzc_json *json, struct pzc_point *position) {
	lua_State *lua = json->lua;
	if (!lua_istable(lua, -1) || lua_rawgeti(lua, -1, 1) != LUA_TNUMBER ||
	    lua_rawgeti(lua, -2, 2) != LUA_TNUMBER)
		return pzc_fail(json->error,
		                "a position must be [longitude, latitude], as numbers; check "
		                "that the nesting of \"coordinates\" suits the geometry's type");
	*position = (struct pzc_point){lua_tonumber(lua, -2), lua_tonumber(lua, -1)};
	lua_pop(lua, 2);
	return pzc_position_check(*position, json->error);
}

static struct pzc_path *last_part(struct pzc_json *json) {
	return &json->parts.items[json->parts.count - 1];
}

static bool check_is_list(struct pzc_json *json) {
	return lua_istable(json->lua, -1) ||
	       pzc_fail(json->error, "\"coordinates\" is not nested as the geometry's type needs");
}

static bool start_part(struct pzc_json *json) {
	if (!check_is_list(json))
		return false;
	/* One spare point, to close a ring that was left open. */
	const size_t room = lua_rawlen(json->lua, -1) + 1;
	struct pzc_point *points = pzc_arena_alloc(&json->features->arena, room, sizeof *points);
	pzc_push(&json->parts, (struct pzc_path){.items = points});
	return true;
}

static bool append_position(struct pzc_json *json, size_t number) {
	last_part(json)->count = number;
	return read_position(json, &last_part(json)->items[number - 1]);
}

static bool read_point(struct pzc_json *json, size_t number) {
	(void)number;
	return start_part(json) && append_position(json, 1);
}

static bool read_line(struct pzc_json *json, size_t number) {
	(void)number;
	if (!start_part(json) || !pzc_json_each(json, append_position))
		return false;
	json->parts.count -= last_part(json)->count < 2;
	return true;
}

static bool read_ring(struct pzc_json *json, size_t number) {
	if (!start_part(json) || !pzc_json_each(json, append_position))
		return false;
	struct pzc_path *ring = last_part(json);
	ring->hole = number > 1;
	if (ring->count && !pzc_same_point(ring->items[0], ring->items[ring->count - 1]))
		ring->items[ring->count++] = ring->items[0];
	json->parts.count -= !pzc_path_closed(ring);
	return true;
}

static bool read_polygon(struct pzc_json *json, size_t number) {
	(void)number;
	const size_t first = json->parts.count;
	if (!check_is_list(json) || !pzc_json_each(json, read_ring))
		return false;
	if (first < json->parts.count && json->parts.items[first].hole)
		json->parts.count = first; /* holes whose outline had too few points */
	return true;
}

static const struct geometry_type {
	const char *name;
	enum pzc_shape_type shape;
	bool (*read)(struct pzc_json *json, size_t number);
	bool many;
} geometry_types[] = {
    {"Point", PZC_SHAPE_POINT, read_point, false},
    {"MultiPoint", PZC_SHAPE_POINT, read_point, true},
    {"LineString", PZC_SHAPE_LINE, read_line, false},
    {"MultiLineString", PZC_SHAPE_LINE, read_line, true},
    {"Polygon", PZC_SHAPE_AREA, read_polygon, false},
    {"MultiPolygon", PZC_SHAPE_AREA, read_polygon, true},
};

static const struct geometry_type *find_geometry_type(const char *name) {
	for (size_t i = 0; name && i < PZC_COUNT(geometry_types); i++)
		if (strcmp(name, geometry_types[i].name) == 0)
			return &geometry_types[i];
	return NULL;
}

/* Of a GeometryCollection, the members of the highest dimension are kept. */
static bool read_geometry(struct pzc_json *json, size_t number) {
	const char *name = pzc_json_text(json->lua, "type");
	if (name && strcmp(name, "GeometryCollection") == 0)
		return !pzc_json_enter(json->lua, "geometries") || pzc_json_each(json, read_geometry);
	const struct geometry_type *type = find_geometry_type(name);
	if (!type)
		return pzc_fail(json->error, "\"%s\" is not a GeoJSON geometry type, such as Polygon",
		                name ? name : "");
	if (type->shape < json->shape_type || !pzc_json_enter(json->lua, "coordinates") ||
	    !lua_rawlen(json->lua, -1))
		return true;
	const size_t earlier = json->parts.count;
	if (!(type->many ? pzc_json_each(json, type->read) : type->read(json, number)))
		return false;
	if (type->shape > json->shape_type && json->parts.count > earlier) {
		json->shape_type = type->shape;
		json->parts.count -= earlier;
		memmove(json->parts.items, json->parts.items + earlier,
		        json->parts.count * sizeof *json->parts.items);
	}
	return true;
}

static bool read_shape(struct pzc_json *json, struct pzc_shape *shape) {
	json->parts.count = 0;
	json->shape_type = PZC_SHAPE_NONE;
	if (pzc_json_enter(json->lua, "geometry") && !read_geometry(json, 1))
		return false;
	*shape = (struct pzc_shape){
	    json->shape_type, pzc_arena_keep(&json->features->arena, &json->parts), json->parts.count};
	return true;
}

/* ---- Documents ---- */

static struct pzc_feature read_identity(struct pzc_json *json) {
	const int top = lua_gettop(json->lua);
	lua_getfield(json->lua, top, "id");
	const char *id = pzc_json_spell(json);
	lua_getfield(json->lua, top, "geometry");
	const struct pzc_feature feature = pzc_dialect_take_id(
	    &json->features->arena, id, pzc_json_text(json->lua, "type"), &json->tags);
	lua_settop(json->lua, top);
	return feature;
}

/* Some exporters put the tags, or the less usual ones, into an object among the properties. */
static void read_properties(struct pzc_json *json) {
	static const char *const holders[] = {"tags", "other_tags", "all_tags"};
	lua_State *lua = json->lua;
	const int top = lua_gettop(lua);
	if (pzc_json_enter(lua, "properties"))
		for (size_t i = 0; i < PZC_COUNT(holders); i++) {
			const size_t count = json->tags.count;
			pzc_json_add_tags(json, holders[i], &json->tags);
			if (json->tags.count > count) {
				lua_pushnil(lua);
				lua_setfield(lua, -2, holders[i]);
			}
		}
	lua_settop(lua, top);
	pzc_json_add_tags(json, "properties", &json->tags);
}

bool pzc_json_read_feature(struct pzc_json *json, size_t number) {
	struct pzc_arena *arena = &json->features->arena;
	const char *type = pzc_json_text(json->lua, "type");
	if (!type || strcmp(type, "Feature") != 0)
		return pzc_fail(
		    json->error,
		    "%s: feature %zu: it must be an object with \"type\": \"Feature\", not \"%s\"",
		    json->path, number, type ? type : "");
	read_properties(json);
	pzc_dialect_unpack_tags(arena, &json->tags);
	struct pzc_feature feature = read_identity(json);
	feature.tags = pzc_tags_finish(&json->tags, arena);
	if (!read_shape(json, &feature.shape))
		return pzc_fail_in(json->error, "%s: feature %zu (%s)", json->path, number,
		                   feature.id ? feature.id : "no id");
	if (!feature.id)
		feature.id = pzc_arena_format(arena, "geo-sha-%s", pzc_feature_fingerprint(&feature).text);
	pzc_features_add(json->features, feature);
	return true;
}

static bool check_crs(struct pzc_json *json) {
	const int top = lua_gettop(json->lua);
	const bool named = pzc_json_enter(json->lua, "crs") && pzc_json_enter(json->lua, "properties");
	const char *name = named ? pzc_json_text(json->lua, "name") : NULL;
	lua_settop(json->lua, top);
	return !name || strstr(name, "CRS84") || strstr(name, ":4326") ||
	       pzc_fail(json->error, "%s: its coordinates are in %s; export it as WGS 84 (EPSG:4326)",
	                json->path, name);
}

static bool check_transfer_version(struct pzc_json *json, bool *declared) {
	lua_getfield(json->lua, -1, "pzTransfer");
	const char *version = pzc_json_spell(json);
	lua_pop(json->lua, 1);
	*declared = version;
	return !version || strcmp(version, TRANSFER_VERSION) == 0 ||
	       pzc_fail(
	           json->error,
	           "%s: it declares \"pzTransfer\": %s, but this pzc reads version %s; use a newer pzc",
	           json->path, version, TRANSFER_VERSION);
}

static bool uses_contract_tags(const struct pzc_features *features, size_t first) {
	for (size_t i = first; i < features->count; i++)
		PZC_EACH (tag, &features->items[i].tags)
			if (strncmp(tag->key, "pz:", 3) == 0)
				return true;
	return false;
}

static bool read_features(struct pzc_json *json) {
	const char *type = pzc_json_text(json->lua, "type");
	if (strcmp(type, "Feature") == 0)
		return pzc_json_read_feature(json, 1);
	if (strcmp(type, "FeatureCollection") != 0)
		return pzc_fail(json->error, "%s: its \"type\" is \"%s\"; pzc needs a FeatureCollection",
		                json->path, type);
	if (!pzc_json_enter(json->lua, "features"))
		return pzc_fail(json->error, "%s: the FeatureCollection has no \"features\" list",
		                json->path);
	return pzc_json_each(json, pzc_json_read_feature);
}

bool pzc_json_read_geojson(struct pzc_json *json) {
	const size_t first = json->features->count;
	bool declared;
	if (!check_crs(json) || !check_transfer_version(json, &declared) || !read_features(json))
		return false;
	if (!declared && uses_contract_tags(json->features, first))
		pzc_note(
		    &json->features->notes,
		    "%s has pz: tags but does not declare \"pzTransfer\": 1; they are read as version 1",
		    json->path);
	return true;
}
