/* Overpass API replies in JSON: "out geom", or ways followed by their nodes. */
#include "source/json.h"

#include <math.h>
#include <string.h>

static bool to_id(double number, int64_t *id) {
	const bool exact = number == floor(number) && fabs(number) <= 0x1p53;
	*id = exact ? (int64_t)number : 0;
	return exact;
}

static bool read_id(struct pzc_json *json, const char *name, int64_t *id) {
	double number;
	return (pzc_json_number(json->lua, name, &number) && to_id(number, id)) ||
	       pzc_fail(json->error, "\"%s\" must be a whole number", name);
}

static bool read_position(lua_State *lua, struct pzc_point *position) {
	return pzc_json_number(lua, "lon", &position->x) && pzc_json_number(lua, "lat", &position->y);
}

/* A null stands for a position outside the box that was asked for. */
static bool read_positioned_corner(struct pzc_json *json, size_t number) {
	(void)number;
	struct pzc_osm_corner corner = {.form = PZC_CORNER_POSITION};
	if (lua_islightuserdata(json->lua, -1))
		corner.form = PZC_CORNER_GAP;
	else if (!read_position(json->lua, &corner.position))
		return pzc_fail(json->error, "a position must have the numbers \"lat\" and \"lon\"");
	pzc_push(&json->osm.corners, corner);
	return pzc_position_check(corner.position, json->error);
}

static bool read_node_corner(struct pzc_json *json, size_t number) {
	(void)number;
	struct pzc_osm_corner corner = {.form = PZC_CORNER_NODE};
	if (!lua_isnumber(json->lua, -1) || !to_id(lua_tonumber(json->lua, -1), &corner.node))
		return pzc_fail(json->error, "\"nodes\" must be a list of whole numbers");
	pzc_push(&json->osm.corners, corner);
	return true;
}

static bool read_corners(struct pzc_json *json) {
	if (pzc_json_enter(json->lua, "geometry"))
		return pzc_json_each(json, read_positioned_corner);
	return !pzc_json_enter(json->lua, "nodes") || pzc_json_each(json, read_node_corner);
}

static bool read_member(struct pzc_json *json, size_t number) {
	(void)number;
	if (pzc_osm_type_named(pzc_json_text(json->lua, "type")) != PZC_OSM_WAY)
		return true;
	const char *role = pzc_json_text(json->lua, "role");
	int64_t way;
	if (!read_id(json, "ref", &way) || !read_corners(json))
		return false;
	pzc_osm_end_member(&json->osm, way, role && strcmp(role, "inner") == 0);
	return true;
}

static bool is_admitted(struct pzc_json *json, enum pzc_osm_type type, int64_t id) {
	struct pzc_osm_version version = {.type = type, .id = id};
	double number;
	if (pzc_json_number(json->lua, "version", &number))
		to_id(number, &version.number);
	version.deleted =
	    lua_getfield(json->lua, -1, "visible") == LUA_TBOOLEAN && !lua_toboolean(json->lua, -1);
	lua_pop(json->lua, 1);
	return pzc_versions_admit(&json->versions, version);
}

/* The first time through the elements, only their versions are read. */
static bool read_typed_element(struct pzc_json *json, enum pzc_osm_type type) {
	int64_t id;
	if (!read_id(json, "id", &id))
		return false;
	if (!is_admitted(json, type, id) || !json->versions.settled)
		return true;
	pzc_json_add_tags(json, "tags", &json->osm.tags);
	if (type == PZC_OSM_NODE) {
		struct pzc_point position;
		if (!read_position(json->lua, &position))
			return pzc_fail(json->error,
			                "the node has no \"lat\" and \"lon\"; query with \"out geom\"");
		return pzc_osm_end_node(&json->osm, id, position, json->error);
	}
	if (type == PZC_OSM_WAY) {
		const bool ok = read_corners(json);
		pzc_osm_end_way(&json->osm, id);
		return ok;
	}
	const bool ok = !pzc_json_enter(json->lua, "members") || pzc_json_each(json, read_member);
	pzc_osm_end_relation(&json->osm, id);
	return ok;
}

static bool read_element(struct pzc_json *json, size_t number) {
	const char *name = pzc_json_text(json->lua, "type");
	if (!name)
		return pzc_fail(json->error, "element %zu: it must be an object with a \"type\"", number);
	const enum pzc_osm_type type = pzc_osm_type_named(name);
	/* Other types, such as "area" and "count", are not features. */
	return type == PZC_OSM_TYPES || read_typed_element(json, type) ||
	       pzc_fail_in(json->error, "element %zu", number);
}

static bool read_elements(struct pzc_json *json) {
	if (!pzc_json_each(json, read_element))
		return false;
	pzc_versions_settle(&json->versions);
	return pzc_json_each(json, read_element);
}

bool pzc_json_read_overpass(struct pzc_json *json) {
	const bool ok = pzc_osm_check_remark(pzc_json_text(json->lua, "remark"), json->error) &&
	                pzc_json_enter(json->lua, "elements") && read_elements(json) &&
	                pzc_osm_finish(&json->osm, json->error);
	return ok || pzc_fail_in(json->error, "%s", json->path);
}
