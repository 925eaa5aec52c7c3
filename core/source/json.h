/* A decoded JSON document, held by lua-cjson in a private Lua state and walked on its stack. The
 * walk runs in a protected call, and all that it owns hangs from structures freed outside it. */
#pragma once

#include "source/feature.h"
#include "source/osm.h"

#include <lua.h>

struct pzc_json {
	lua_State *lua;
	const char *path;
	struct pzc_features *features;
	struct pzc_error *error;
	struct pzc_tag_list tags;
	PZC_LIST(struct pzc_path) parts; /* of the geometry being read */
	enum pzc_shape_type shape_type;
	struct pzc_osm_versions versions;
	struct pzc_osm osm;
};

/* Each reads the document on top of the stack. */
bool pzc_json_read_geojson(struct pzc_json *json);
bool pzc_json_read_feature(struct pzc_json *json, size_t number);
bool pzc_json_read_overpass(struct pzc_json *json);

/* Members of the object on top of the stack. One that is missing or of another type is absent. */

/* NULL if absent. Valid while the object is on the stack. */
const char *pzc_json_text(lua_State *lua, const char *name);
bool pzc_json_number(lua_State *lua, const char *name, double *number);

/* Pushes an object or array; if it is absent, pushes nothing and returns false. */
bool pzc_json_enter(lua_State *lua, const char *name);

/* Calls `read` with each item of the array on top of the stack pushed, until one fails. */
bool pzc_json_each(struct pzc_json *json, bool (*read)(struct pzc_json *json, size_t number));

/* The value on top of the stack as a tag or id would spell it, in the arena; NULL for null. */
const char *pzc_json_spell(struct pzc_json *json);

/* Adds the members of the named object as tags. */
void pzc_json_add_tags(struct pzc_json *json, const char *name, struct pzc_tag_list *tags);
