#include "source/json.h"

#include "base/quote.h"
#include "source/caps.h"
#include "source/readers.h"

#include <lauxlib.h>
#include <math.h>
#include <string.h>

static const char spaces[] = " \t\r\n";

int luaopen_cjson(lua_State *lua);

const char *pzc_json_text(lua_State *lua, const char *name) {
	if (!lua_istable(lua, -1))
		return NULL;
	const char *text = lua_getfield(lua, -1, name) == LUA_TSTRING ? lua_tostring(lua, -1) : NULL;
	lua_pop(lua, 1);
	return text;
}

bool pzc_json_number(lua_State *lua, const char *name, double *number) {
	if (!lua_istable(lua, -1))
		return false;
	const bool found = lua_getfield(lua, -1, name) == LUA_TNUMBER;
	if (found)
		*number = lua_tonumber(lua, -1);
	lua_pop(lua, 1);
	return found;
}

bool pzc_json_enter(lua_State *lua, const char *name) {
	if (!lua_istable(lua, -1))
		return false;
	if (lua_getfield(lua, -1, name) == LUA_TTABLE)
		return true;
	lua_pop(lua, 1);
	return false;
}

bool pzc_json_each(struct pzc_json *json, bool (*read)(struct pzc_json *json, size_t number)) {
	const int array = lua_gettop(json->lua);
	const size_t count = lua_istable(json->lua, array) ? lua_rawlen(json->lua, array) : 0;
	bool ok = true;
	for (size_t number = 1; ok && number <= count; number++) {
		lua_rawgeti(json->lua, array, (lua_Integer)number);
		ok = read(json, number);
		lua_settop(json->lua, array);
	}
	return ok;
}

static const char *spell_nested(struct pzc_json *json) {
	if (lua_isboolean(json->lua, -1))
		return lua_toboolean(json->lua, -1) ? "true" : "false";
	if (lua_type(json->lua, -1) == LUA_TSTRING) {
		struct pzc_buffer quoted = {0};
		pzc_quote_json(&quoted, lua_tostring(json->lua, -1));
		const char *text = pzc_arena_text(&json->features->arena, pzc_buffer_text(&quoted));
		free(quoted.items);
		return text;
	}
	const char *text = pzc_json_spell(json);
	return text ? text : "null";
}

/* Writes a table as JSON again, with its keys sorted: lua-cjson's own order varies between runs. */
static const char *spell_table(struct pzc_json *json) {
	lua_State *lua = json->lua;
	struct pzc_arena *arena = &json->features->arena;
	const bool array = lua_rawlen(lua, -1) > 0;
	size_t count = 0;
	for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1))
		count++;
	const char **members = pzc_arena_alloc(arena, count, sizeof *members);
	size_t filled = 0;
	for (lua_pushnil(lua); lua_next(lua, -2);) {
		const char *value = spell_nested(json);
		lua_pop(lua, 1);
		if (array)
			members[lua_tointeger(lua, -1) - 1] = value;
		else
			members[filled++] = pzc_arena_format(arena, "%s:%s", spell_nested(json), value);
	}
	pzc_sort_items(members, filled, sizeof *members, pzc_by_text);
	struct pzc_buffer joined = {0};
	for (size_t i = 0; i < count; i++)
		pzc_put_format(&joined, "%s%s", i ? "," : "", members[i]);
	const char *text = pzc_arena_format(arena, filled ? "{%s}" : "[%s]", pzc_buffer_text(&joined));
	free(joined.items);
	return text;
}

const char *pzc_json_spell(struct pzc_json *json) {
	struct pzc_arena *arena = &json->features->arena;
	switch (lua_type(json->lua, -1)) {
	case LUA_TSTRING:
		return pzc_arena_text(arena, lua_tostring(json->lua, -1));
	case LUA_TBOOLEAN:
		return lua_toboolean(json->lua, -1) ? "yes" : "no";
	case LUA_TNUMBER: {
		const double number = lua_tonumber(json->lua, -1);
		const bool whole = number == floor(number) && fabs(number) < 1e19;
		return pzc_arena_format(arena, whole ? "%.0f" : "%.15g", number);
	}
	case LUA_TTABLE:
		return spell_table(json);
	default:
		return NULL;
	}
}

void pzc_json_add_tags(struct pzc_json *json, const char *name, struct pzc_tag_list *tags) {
	lua_State *lua = json->lua;
	if (!pzc_json_enter(lua, name))
		return;
	for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
		const char *value = lua_type(lua, -2) == LUA_TSTRING ? pzc_json_spell(json) : NULL;
		if (value)
			pzc_tag_add(tags, &json->features->arena, lua_tostring(lua, -2), value);
	}
	lua_pop(lua, 1);
}

/* Always false: puts the file, and the line and column of an offset, before the error. */
static bool fail_at(const struct pzc_json *json, const char *text, size_t offset) {
	size_t line = 1, column = 1;
	for (size_t i = 0; i < offset; i++) {
		line += text[i] == '\n';
		column = text[i] == '\n' ? 1 : column + 1;
	}
	return pzc_fail_in(json->error, "%s:%zu:%zu", json->path, line, column);
}

static bool check_encoding(const struct pzc_json *json, const char *text) {
	const char *wrong = pzc_find_not_utf8(text);
	/* A file that ends within a character is cut short, which the decoder will say. */
	return !wrong || !wrong[strcspn(wrong, "\"{}")] || pzc_fail(json->error, PZC_NOT_UTF8) ||
	       fail_at(json, text, (size_t)(wrong - text));
}

/* Turns lua-cjson's "... at character N" into a line and a column. */
static bool fail_to_decode(const struct pzc_json *json, const char *text, size_t start,
                           size_t end) {
	static const char marker[] = " at character ";
	const char *message = lua_tostring(json->lua, -1), *place = strstr(message, marker);
	if (!place)
		return pzc_fail(json->error, "%s: not valid JSON: %s", json->path, message);
	const bool cut = strstr(message, "T_END") || strstr(message, "unexpected end");
	if (strstr(message, "too many nested"))
		pzc_error_set(json->error, "JSON is nested deeper than the limit of %d; export it again",
		              PZC_DEEPEST_NESTING);
	else
		pzc_error_set(json->error, "not valid JSON: %.*s; %s", (int)(place - message), message,
		              cut ? "the file looks cut short, so download or export it again"
		                  : "correct it or export it again");
	const size_t offset = start + strtoul(place + strlen(marker), NULL, 10) - 1;
	return fail_at(json, text, offset < end ? offset : end);
}

static void open_decoder(lua_State *lua) {
	luaL_checkstack(lua, 4 * PZC_DEEPEST_NESTING, "JSON nesting");
	luaL_requiref(lua, "cjson", luaopen_cjson, false);
	lua_getfield(lua, -1, "decode_max_depth");
	lua_pushinteger(lua, PZC_DEEPEST_NESTING);
	lua_call(lua, 1, 0);
}

/* Pushes a decoded part of the text. The decoder must be on top of the stack. */
static bool decode(struct pzc_json *json, const char *text, size_t start, size_t end) {
	lua_getfield(json->lua, -1, "decode");
	lua_pushlstring(json->lua, text + start, end - start);
	return lua_pcall(json->lua, 1, 1, 0) == LUA_OK || fail_to_decode(json, text, start, end);
}

/* What parts the features of a sequence: RFC 8142's separator, or a newline if the first line is a
 * whole object and another follows. Zero for a single document. */
static char separator_of(const char *text) {
	text += strspn(text, spaces);
	if (*text == PZC_RECORD_SEPARATOR)
		return PZC_RECORD_SEPARATOR;
	const char *end = text + strcspn(text, "\n");
	if (*text != '{' || end[strspn(end, spaces)] != '{')
		return 0;
	while (strchr(spaces, end[-1]))
		end--;
	return end[-1] == '}' ? '\n' : 0;
}

static bool read_document(struct pzc_json *json) {
	if (pzc_json_text(json->lua, "type"))
		return pzc_json_read_geojson(json);
	if (pzc_json_enter(json->lua, "elements")) {
		lua_pop(json->lua, 1);
		return pzc_json_read_overpass(json);
	}
	return pzc_fail(json->error,
	                "%s: this JSON is neither GeoJSON (it has no \"type\") nor an Overpass reply "
	                "(it has no \"elements\")",
	                json->path);
}

static bool read_sequence(struct pzc_json *json, const char *text, size_t size, char separator) {
	const int decoder = lua_gettop(json->lua);
	const char between[] = {' ', '\t', '\r', '\n', separator, 0};
	for (size_t start, end = 0, number = 1; (start = end + strspn(text + end, between)) < size;) {
		const char *next = memchr(text + start, separator, size - start);
		end = next ? (size_t)(next - text) : size;
		if (!decode(json, text, start, end) || !pzc_json_read_feature(json, number++))
			return false;
		lua_settop(json->lua, decoder);
	}
	return true;
}

static int read_protected(lua_State *lua) {
	struct pzc_json *json = lua_touserdata(lua, 1);
	struct pzc_buffer *buffer = lua_touserdata(lua, 2);
	const char *text = pzc_buffer_text(buffer), separator = separator_of(text);
	open_decoder(lua);
	const bool ok = separator ? read_sequence(json, text, buffer->count, separator)
	                          : decode(json, text, 0, buffer->count) && read_document(json);
	lua_pushboolean(lua, ok);
	return 1;
}

static bool read_text(struct pzc_json *json, struct pzc_buffer *text) {
	json->lua = pzc_allocated(luaL_newstate());
	lua_gc(json->lua, LUA_GCSTOP); /* collecting would cost much time, and free little */
	lua_pushcfunction(json->lua, read_protected);
	lua_pushlightuserdata(json->lua, json);
	lua_pushlightuserdata(json->lua, text);
	const bool ok = lua_pcall(json->lua, 2, 1, 0) == LUA_OK
	                    ? lua_toboolean(json->lua, -1)
	                    : pzc_fail(json->error, "%s: %s", json->path, lua_tostring(json->lua, -1));
	lua_close(json->lua);
	return ok;
}

bool pzc_read_json(struct pzc_input *input, struct pzc_features *features,
                   struct pzc_error *error) {
	struct pzc_buffer text = {0};
	struct pzc_json json = {.path = input->path, .features = features, .error = error};
	json.osm = (struct pzc_osm){.features = features, .versions = &json.versions};
	bool ok = pzc_input_read(input, PZC_MOST_JSON_BYTES + 1, &text, error);
	if (ok && text.count > PZC_MOST_JSON_BYTES)
		ok = pzc_fail(error, "%s: JSON is limited to %d MiB; export a smaller area, or use OSM PBF",
		              input->path, PZC_MOST_JSON_BYTES >> 20);
	ok = ok && check_encoding(&json, pzc_buffer_text(&text)) && read_text(&json, &text);
	pzc_osm_free(&json.osm);
	free(json.versions.items);
	free(json.tags.items);
	free(json.parts.items);
	free(text.items);
	return ok;
}
