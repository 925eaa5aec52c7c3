#include "repl/world.h"

#include "world/codec.h"

static const char world_type[] = "pzc.world";

struct pzc_lua_world *pzc_lua_world_check(lua_State *lua) {
	return luaL_checkudata(lua, 1, world_type);
}

struct pzc_lua_world *pzc_lua_world_loaded(lua_State *lua) {
	struct pzc_lua_world *self = pzc_lua_world_check(lua);
	struct pzc_error error;
	if (!self->loaded) {
		pzc_world_free(&self->world);
		if (!pzc_world_load(&self->world, self->database.path, &error))
			pzc_lua_raise(lua, error.message);
		self->loaded = true;
	}
	return self;
}

static int world_load(lua_State *lua) {
	pzc_lua_world_loaded(lua);
	return 0;
}

static int convert(lua_State *lua,
                   struct pzc_point (*project)(const struct pzc_projection *, struct pzc_point)) {
	const struct pzc_point from = {luaL_checknumber(lua, 2), luaL_checknumber(lua, 3)};
	const struct pzc_point to = project(&pzc_lua_world_loaded(lua)->world.projection, from);
	lua_pushnumber(lua, to.x);
	lua_pushnumber(lua, to.y);
	return 2;
}

static int world_project(lua_State *lua) {
	return convert(lua, pzc_project);
}

static int world_unproject(lua_State *lua) {
	return convert(lua, pzc_unproject);
}

/* Decodes that one building, since loading a county would take a second. */
static int world_has_flat_roof(lua_State *lua) {
	sqlite3 *database = pzc_lua_world_check(lua)->database.handle;
	const int64_t object = luaL_checkinteger(lua, 2);
	sqlite3_stmt *row;
	sqlite3_prepare_v2(database, "SELECT body FROM objects WHERE fid = ?", -1, &row, NULL);
	pzc_database_bind(row, "i", object);
	struct pzc_codec codec = {0};
	struct pzc_arena arena = {0};
	struct pzc_object building = {0};
	const bool read =
	    row && sqlite3_step(row) == SQLITE_ROW &&
	    pzc_codec_unpack(&codec, pzc_column_blob(row, 0), &arena, UINT16_MAX, &building) &&
	    building.intent.layer == PZC_BUILDING;
	sqlite3_finalize(row);
	lua_pushboolean(lua, !building.plan || !building.plan->roof.heights);
	pzc_codec_free(&codec);
	pzc_arena_free(&arena);
	return read ? 1 : pzc_lua_raise(lua, "the world file is damaged; build it again");
}

static bool read_palette(struct pzc_lua_world *self, const char *rule_file, const char *trial,
                         struct pzc_error *error) {
	const struct pzc_styles *styles = &self->world.styles;
	struct pzc_settings settings;
	if (!pzc_script_load(self->rules, rule_file, true, &settings, error) ||
	    !pzc_script_try(self->rules, trial, error))
		return false;
	const struct pzc_palette_entry *palette =
	    pzc_script_palette(self->rules, "zomboid", styles, error);
	if (palette)
		pzc_palette_init(&self->palette, palette, styles->count);
	return palette;
}

static int world_use_palette(lua_State *lua) {
	struct pzc_lua_world *self = pzc_lua_world_loaded(lua);
	const char *rule_file = luaL_checkstring(lua, 2), *trial = luaL_optstring(lua, 3, NULL);
	if (!self->palette.styles && self->world.palette)
		pzc_palette_init(&self->palette, self->world.palette, self->world.styles.count);
	if (self->palette.styles)
		return 0;
	struct pzc_error error;
	pzc_script_close(self->rules);
	self->rules = pzc_script_open(pzc_script_of(lua)->home, &self->notes);
	return read_palette(self, rule_file, trial, &error) ? 0 : pzc_lua_raise(lua, error.message);
}

/* Without its metatable, a closed world is refused by every method. */
static int world_close(lua_State *lua) {
	struct pzc_lua_world *self = pzc_lua_world_check(lua);
	sqlite3_finalize(self->statement);
	pzc_database_close(&self->database, &(struct pzc_error){0});
	pzc_world_free(&self->world);
	pzc_palette_free(&self->palette);
	pzc_script_close(self->rules);
	pzc_notes_free(&self->notes);
	free(self->squares.items);
	free(self->pieces.items);
	pzc_scan_free(&self->scan);
	pzc_arena_free(&self->arena);
	lua_pushnil(lua);
	lua_setmetatable(lua, 1);
	return 0;
}

int pzc_lua_world_open(lua_State *lua) {
	static const luaL_Reg methods[] = {
	    {"query", pzc_lua_world_query},
	    {"squares", pzc_lua_world_squares},
	    {"objects_at", pzc_lua_world_objects_at},
	    {"plans", pzc_lua_world_plans},
	    {"has_flat_roof", world_has_flat_roof},
	    {"load", world_load},
	    {"project", world_project},
	    {"unproject", world_unproject},
	    {"use_palette", world_use_palette},
	    {"close", world_close},
	    {"__gc", world_close},
	    {NULL, NULL},
	};
	const char *path = luaL_checkstring(lua, 1);
	struct pzc_lua_world *self = lua_newuserdatauv(lua, sizeof *self, 0);
	*self = (struct pzc_lua_world){0};
	luaL_newmetatable(lua, world_type);
	luaL_setfuncs(lua, methods, 0);
	lua_pushvalue(lua, -1);
	lua_setfield(lua, -2, "__index");
	lua_setmetatable(lua, -2);
	pzc_world_open(&self->database, pzc_arena_text(&self->arena, path));
	return self->database.failed ? pzc_lua_raise(lua, self->database.error.message) : 1;
}
