/* The module "pzc.catalogue.prefab_loader", which lua/pzc/catalogue/prefab_loader.lua documents.
 * Lua's errors jump, so all that a file needs hangs from a userdata. */
#include "base/files.h"
#include "base/journal.h"
#include "script/state.h"
#include "zomboid/tbx/prefab.h"

static const char file_type[] = "pzc.tbx";

/* What each file adds to the rules' time limit. The reader's own limits keep it well within this.
 */
static const double seconds_per_file = 0.5;

struct file {
	struct pzc_tbx tbx;
	struct pzc_prefab prefab;
};

static int file_close(lua_State *lua) {
	struct file *file = luaL_checkudata(lua, 1, file_type);
	pzc_tbx_composed_free(&file->prefab.composed);
	pzc_tbx_free(&file->tbx);
	*file = (struct file){0};
	return 0;
}

static int fail_with(lua_State *lua, const struct pzc_error *error) {
	lua_pushnil(lua);
	lua_pushstring(lua, error->message);
	return 2;
}

static int loader_read(lua_State *lua) {
	struct pzc_script *script = pzc_script_of(lua);
	const char *path = luaL_checkstring(lua, 1);
	struct pzc_error error;
	struct file *file = lua_newuserdatauv(lua, sizeof *file, 0);
	*file = (struct file){0};
	luaL_setmetatable(lua, file_type);
	script->limits.deadline = script->limits.deadline + seconds_per_file;
	pzc_journal_note(script->journal, path);
	script->file.count = 0;
	return pzc_file_read(path, PZC_TBX_MOST_BYTES, &script->file, &error) &&
	               pzc_tbx_read(path, pzc_blob_of(&script->file), &file->tbx, &error)
	           ? 1
	           : fail_with(lua, &error);
}

static int loader_list(lua_State *lua) {
	struct pzc_script *script = pzc_script_of(lua);
	const char *path = luaL_checkstring(lua, 1);
	if (pzc_path_kind(path) != PZC_PATH_FOLDER)
		return 0;
	pzc_journal_note_listing(script->journal, path);
	const struct pzc_names names = pzc_folder_list(&script->arena, path);
	lua_newtable(lua);
	for (size_t i = 0; i < names.count; i++) {
		lua_pushstring(lua, names.items[i]);
		lua_rawseti(lua, -2, (lua_Integer)i + 1);
	}
	return 1;
}

/* Calls a function of the table that is the third argument, and leaves so many results. */
static void ask(lua_State *lua, const char *function, const char *name, int results) {
	lua_getfield(lua, 3, function);
	lua_pushstring(lua, name);
	lua_call(lua, 1, results);
}

static struct pzc_tile_facts read_facts(struct pzc_script *script) {
	return (struct pzc_tile_facts){
	    .role = (uint8_t)pzc_script_integer(script, "role"),
	    .side = (uint8_t)pzc_script_integer(script, "side"),
	    .edges = {(uint8_t)pzc_script_integer(script, "north"),
	              (uint8_t)pzc_script_integer(script, "west")},
	    .solid = pzc_script_flag(script, "solid"),
	    .water = pzc_script_flag(script, "water"),
	    .tree = pzc_script_flag(script, "tree"),
	    .step = (uint8_t)pzc_script_integer(script, "step"),
	    .grime = (uint8_t)pzc_script_integer(script, "grime"),
	    .window_shape = (uint8_t)pzc_script_integer(script, "window_shape"),
	};
}

/* Takes the arguments of `measure` and `design`. */
static struct pzc_prefab *compose(lua_State *lua) {
	struct file *file = luaL_checkudata(lua, 1, file_type);
	struct pzc_tbx *tbx = &file->tbx;
	struct pzc_prefab *prefab = &file->prefab;
	lua_getfield(lua, 3, "ceiling");
	pzc_tbx_composed_free(&prefab->composed);
	*prefab = (struct pzc_prefab){.tbx = tbx,
	                              .lowest = tbx->lowest,
	                              .ceiling = pzc_tbx_tile_named(tbx, luaL_checkstring(lua, -1))};
	struct pzc_tile_facts *facts = pzc_arena_alloc(&tbx->arena, tbx->names.count, sizeof *facts);
	prefab->facts = facts;
	prefab->tiles = pzc_arena_alloc(&tbx->arena, tbx->names.count, sizeof *prefab->tiles);
	for (size_t tile = 1; tile < tbx->names.count; tile++, lua_pop(lua, 1)) {
		ask(lua, "facts", tbx->names.items[tile], 1);
		prefab->tiles[tile].known = lua_istable(lua, -1);
		facts[tile] = prefab->tiles[tile].known
		                  ? read_facts(pzc_script_of(lua))
		                  : (struct pzc_tile_facts){.role = PZC_PIECE_STANDING};
	}
	prefab->composed = pzc_tbx_compose(tbx, &(struct pzc_tbx_editor){facts, true, prefab->ceiling});
	/* Authors leave an empty floor under a basement, so a level is that of the lowest rooms. */
	if (lua_isinteger(lua, 2))
		prefab->lowest =
		    (int)lua_tointeger(lua, 2) -
		    (prefab->composed.patches.count ? prefab->composed.patches.items[0].floor : 0);
	return prefab;
}

static void set_integer(lua_State *lua, const char *name, int value) {
	lua_pushinteger(lua, value);
	lua_setfield(lua, -2, name);
}

static void push_measures(lua_State *lua, const struct pzc_prefab *prefab, struct pzc_box box) {
	lua_newtable(lua);
	set_integer(lua, "x0", box.x0);
	set_integer(lua, "y0", box.y0);
	set_integer(lua, "x1", box.x1);
	set_integer(lua, "y1", box.y1);
	lua_pushstring(lua, prefab->tbx->legend);
	lua_setfield(lua, -2, "legend");
	lua_newtable(lua);
	PZC_EACH (patch, &prefab->composed.patches)
		if (patch->floor + prefab->lowest >= 0) {
			lua_pushstring(lua, patch->room->name);
			lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
		}
	lua_setfield(lua, -2, "rooms");
}

static int loader_measure(lua_State *lua) {
	const struct pzc_prefab *prefab = compose(lua);
	struct pzc_error error;
	if (!pzc_prefab_check(prefab, &error))
		return fail_with(lua, &error);
	push_measures(lua, prefab, pzc_prefab_ground(prefab, &pzc_script_of(lua)->arena).box);
	return 1;
}

/* Only the tiles that are laid become styles: a file defines many that it does not use. */
static void number_tiles(lua_State *lua, struct pzc_prefab *prefab) {
	PZC_EACH (placed, &prefab->composed.tiles) {
		struct pzc_prefab_tile *tile = &prefab->tiles[placed->tile];
		const bool floor = placed->layer == PZC_TBX_FLOOR;
		const char *name = prefab->tbx->names.items[placed->tile];
		if (tile->raw && (tile->like || !floor))
			continue;
		ask(lua, "number", name, 1);
		ask(lua, floor ? "floor_like" : "wall_like", name, 1);
		tile->raw = (pzc_style_id)lua_tointeger(lua, -2);
		tile->like = (pzc_style_id)lua_tointeger(lua, -1);
		lua_pop(lua, 2);
	}
}

static int loader_design(lua_State *lua) {
	struct pzc_arena *arena = &pzc_script_of(lua)->arena;
	struct pzc_prefab *prefab = compose(lua);
	struct pzc_error error;
	if (!pzc_prefab_check(prefab, &error))
		return fail_with(lua, &error);
	number_tiles(lua, prefab);
	prefab->welcomes = pzc_arena_alloc(arena, prefab->tbx->rooms.count, 1);
	for (size_t room = 0; room < prefab->tbx->rooms.count; room++, lua_pop(lua, 1)) {
		ask(lua, "welcome", prefab->tbx->rooms.items[room].name, 1);
		prefab->welcomes[room] = (int8_t)lua_tointeger(lua, -1);
	}
	const struct pzc_design design = pzc_prefab_design(prefab, arena);
	lua_pushlightuserdata(lua, pzc_arena_copy(arena, &design, 1, sizeof design));
	push_measures(lua, prefab, design.footprint.box);
	set_integer(lua, "doors", (int)design.doors.count);
	set_integer(lua, "flights", (int)((const struct pzc_plan *)design.content)->flights.count);
	return 2;
}

static int loader_offer(lua_State *lua) {
	struct pzc_arena *arena = &pzc_script_of(lua)->arena;
	luaL_checktype(lua, 1, LUA_TLIGHTUSERDATA);
	struct pzc_design *design = pzc_arena_copy(arena, lua_touserdata(lua, 1), 1, sizeof *design);
	design->name = pzc_arena_text(arena, luaL_checkstring(lua, 2));
	design->kind = pzc_arena_text(arena, luaL_optstring(lua, 3, NULL));
	lua_pushlightuserdata(lua, design);
	return 1;
}

int pzc_script_open_prefab_loader(lua_State *lua) {
	static const luaL_Reg functions[] = {
	    {"list", loader_list},
	    {"read", loader_read},
	    {"measure", loader_measure},
	    {"design", loader_design},
	    {"offer", loader_offer},
	    {"close", file_close},
	    {NULL, NULL},
	};
	luaL_newmetatable(lua, file_type);
	lua_pushcfunction(lua, file_close);
	lua_setfield(lua, -2, "__gc");
	luaL_newlib(lua, functions);
	return 1;
}
