/* The module "pzc.base.native": what the Lua library cannot do for itself. Rule files never see it.
 * lua/pzc/base/native.lua documents each function. Features are numbered from 1 here. */
#include "base/journal.h"
#include "script/state.h"

#include <math.h>

enum { MOST_SCRIPT_BYTES = 8 << 20, MOST_NOTES = 10000, BEYOND_ANY_MAP = 1000000 };

static const char *check_path(lua_State *lua) {
	const char *path = luaL_checkstring(lua, 1);
	pzc_journal_note(pzc_script_of(lua)->journal, path);
	return path;
}

static int native_read(lua_State *lua) {
	struct pzc_buffer *file = &pzc_script_of(lua)->file;
	struct pzc_error error;
	file->count = 0;
	if (!pzc_file_read(check_path(lua), MOST_SCRIPT_BYTES, file, &error)) {
		lua_pushnil(lua);
		lua_pushstring(lua, error.message);
		return 2;
	}
	lua_pushlstring(lua, pzc_buffer_text(file), file->count);
	return 1;
}

static int native_resolve(lua_State *lua) {
	struct pzc_buffer *file = &pzc_script_of(lua)->file;
	const char *path = check_path(lua);
	struct pzc_arena arena = {0};
	const char *resolved = pzc_path_resolve(&arena, path);
	file->count = 0;
	pzc_put_text(file, resolved ? resolved : "");
	pzc_arena_free(&arena);
	lua_pushstring(lua, file->count ? pzc_buffer_text(file) : NULL);
	return 1;
}

static int native_note(lua_State *lua) {
	struct pzc_notes *notes = pzc_script_of(lua)->notes;
	const char *text = luaL_checkstring(lua, 1);
	if (notes->count < MOST_NOTES && lua_toboolean(lua, 2))
		pzc_note_quietly(notes, "%s", text);
	else if (notes->count <= MOST_NOTES)
		pzc_note(notes, "%s",
		         notes->count < MOST_NOTES ? text : "further notes from the rules are left out");
	return 0;
}

static uint64_t hash_arguments(lua_State *lua, int first) {
	uint64_t hash = pzc_script_of(lua)->seed;
	for (int i = first, last = lua_gettop(lua); i <= last; i++)
		hash = pzc_hash_text(hash, luaL_checkstring(lua, i));
	return hash;
}

static int native_random(lua_State *lua) {
	lua_pushnumber(lua, pzc_hash_fraction(hash_arguments(lua, 1)));
	return 1;
}

/* Each lot draws for itself and the best draw wins. A new lot or weight then moves only the
 * features that it takes or gives up. */
static int native_draw(lua_State *lua) {
	const uint64_t hash = hash_arguments(lua, 2);
	lua_Integer best = 0;
	double highest = -INFINITY;
	for (lua_Integer lot = 1; lua_rawgeti(lua, 1, lot) == LUA_TTABLE; lot++, lua_pop(lua, 3)) {
		lua_rawgeti(lua, -1, 1);
		lua_rawgeti(lua, -2, 2);
		const double draw = log(pzc_hash_fraction(pzc_hash_text(hash, lua_tostring(lua, -2)))) /
		                    lua_tonumber(lua, -1);
		if (draw >= highest) {
			best = lot;
			highest = draw;
		}
	}
	lua_pushinteger(lua, best);
	return 1;
}

static int native_call(lua_State *lua) {
	pzc_limits_call(lua, lua_gettop(lua) - 1);
	lua_pushinteger(lua, pzc_script_of(lua)->limits.return_line);
	return 2;
}

static int native_trusted(lua_State *lua) {
	lua_settop(lua, 1);
	pzc_limits_call_trusted(lua);
	return 0;
}

static int native_table(lua_State *lua) {
	lua_createtable(lua, (int)luaL_checkinteger(lua, 1), (int)luaL_checkinteger(lua, 2));
	return 1;
}

static size_t check_feature(lua_State *lua, int argument) {
	const struct pzc_features *features = pzc_script_of(lua)->features;
	const lua_Integer number = luaL_checkinteger(lua, argument);
	luaL_argcheck(lua, features && number >= 1 && (size_t)number <= features->count, argument,
	              "no such feature");
	return (size_t)number - 1;
}

static const struct pzc_survey *check_survey(lua_State *lua) {
	const struct pzc_survey *survey = pzc_script_of(lua)->survey;
	luaL_argcheck(lua, survey, 1, "features are not measured yet");
	return survey;
}

static void push_metres(lua_State *lua, double tiles) {
	lua_pushnumber(lua, tiles * check_survey(lua)->projection->reference.metres_per_tile);
}

static int native_metres(lua_State *lua) {
	push_metres(lua, luaL_checknumber(lua, 1));
	return 1;
}

static int native_feature(lua_State *lua) {
	const struct pzc_feature *feature = &pzc_script_of(lua)->features->items[check_feature(lua, 1)];
	lua_pushstring(lua, feature->id);
	lua_createtable(lua, 0, (int)feature->tags.count);
	PZC_EACH (tag, &feature->tags) {
		lua_pushstring(lua, tag->value);
		lua_setfield(lua, -2, tag->key);
	}
	lua_pushstring(lua, pzc_script_shape_names[feature->shape.type]);
	lua_pushboolean(lua, pzc_shape_closed(&feature->shape));
	return 4;
}

static int native_size(lua_State *lua) {
	const struct pzc_survey *survey = check_survey(lua);
	const struct pzc_surveyed *item = &survey->items[check_feature(lua, 1)];
	push_metres(lua, item->area * survey->projection->reference.metres_per_tile);
	push_metres(lua, pzc_shape_length(&item->shape));
	return 2;
}

static int native_sides(lua_State *lua) {
	const struct pzc_point sides = pzc_survey_sides(check_survey(lua), check_feature(lua, 1));
	push_metres(lua, sides.x);
	push_metres(lua, sides.y);
	return 2;
}

static int native_block(lua_State *lua) {
	const struct pzc_block block = pzc_survey_block(check_survey(lua), check_feature(lua, 1));
	lua_pushfstring(lua, "%s/%d/%d", block.street ? block.street : "open", block.stretch,
	                block.side);
	return 1;
}

static bool has_any_key(lua_State *lua, const struct pzc_feature *feature, int first, int last) {
	for (int key = first; key <= last; key++)
		if (pzc_tag(feature->tags, luaL_checkstring(lua, key)))
			return true;
	return false;
}

static int native_around(lua_State *lua) {
	const struct pzc_survey *survey = check_survey(lua);
	const size_t feature = check_feature(lua, 1);
	const double reach =
	    fmin(pzc_tiles(survey->projection, luaL_checknumber(lua, 2)), BEYOND_ANY_MAP);
	const int last = lua_gettop(lua);
	struct pzc_found *found = &pzc_script_of(lua)->found;
	pzc_index_find(&survey->index, pzc_box_grown(survey->items[feature].box, (int)ceil(reach)),
	               found);
	lua_newtable(lua);
	lua_Integer count = 0;
	PZC_EACH (other, found)
		if (*other != feature &&
		    (last < 3 || has_any_key(lua, &survey->features->items[*other], 3, last))) {
			lua_pushinteger(lua, (lua_Integer)*other + 1);
			lua_rawseti(lua, -2, ++count);
		}
	return 1;
}

static int native_encloses(lua_State *lua) {
	lua_pushboolean(
	    lua, pzc_survey_encloses(check_survey(lua), check_feature(lua, 1), check_feature(lua, 2)));
	return 1;
}

static int native_gap(lua_State *lua) {
	push_metres(lua,
	            pzc_survey_gap(check_survey(lua), check_feature(lua, 1), check_feature(lua, 2)));
	return 1;
}

int pzc_script_open_native(lua_State *lua) {
	static const luaL_Reg functions[] = {
	    {"read", native_read},
	    {"resolve", native_resolve},
	    {"note", native_note},
	    {"random", native_random},
	    {"call", native_call},
	    {"table", native_table},
	    {"feature", native_feature},
	    {"size", native_size},
	    {"sides", native_sides},
	    {"block", native_block},
	    {"around", native_around},
	    {"encloses", native_encloses},
	    {"gap", native_gap},
	    {"draw", native_draw},
	    {"metres", native_metres},
	    {"trusted", native_trusted},
	    {NULL, NULL},
	};
	luaL_newlib(lua, functions);
	lua_pushstring(lua, pzc_script_of(lua)->home);
	lua_setfield(lua, -2, "home");
	return 1;
}
