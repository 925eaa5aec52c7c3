/* The module "pzc.repl.host". lua/pzc/repl/host.lua documents each function. */
#include "repl/console.h"

#include "base/os.h"
#include "repl/assets.h"
#include "repl/editor.h"
#include "repl/world.h"

enum { INSTRUCTIONS_PER_CHECK = 10000 };

static void stop_if_interrupted(lua_State *lua, lua_Debug *event) {
	(void)event;
	if (pzc_interrupted) {
		lua_pushliteral(lua, "interrupted");
		lua_error(lua);
	}
}

/* The hook is off again before the caller goes on, so Ctrl-C can stop nothing but the action. */
static int host_attempt(lua_State *lua) {
	pzc_interrupted = false;
	lua_sethook(lua, stop_if_interrupted, LUA_MASKCOUNT, INSTRUCTIONS_PER_CHECK);
	lua_rotate(lua, 1, 1);
	const int status = lua_pcall(lua, 0, LUA_MULTRET, 1);
	lua_sethook(lua, NULL, 0, 0);
	lua_pushboolean(lua, status == LUA_OK);
	lua_replace(lua, 1);
	return lua_gettop(lua);
}

static int host_build(lua_State *lua) {
	const struct pzc_console *console = lua_touserdata(lua, lua_upvalueindex(1));
	const bool built = console->build(console->subject, luaL_optstring(lua, 1, NULL),
	                                  luaL_optstring(lua, 2, NULL));
	stop_if_interrupted(lua, NULL);
	lua_pushboolean(lua, built);
	return 1;
}

/* Lua's os.tmpname names a file at the root of the drive on Windows, where a user may not write. */
static int host_temporary_folder(lua_State *lua) {
	struct pzc_arena arena = {0};
	struct pzc_error error;
	const char *folder = pzc_temporary_folder(&arena, &error);
	lua_pushstring(lua, folder ? folder : error.message);
	pzc_arena_free(&arena);
	return folder ? 1 : lua_error(lua);
}

static int host_remove(lua_State *lua) {
	pzc_path_remove(luaL_checkstring(lua, 1), &(struct pzc_error){0});
	return 0;
}

static void push_bounds(lua_State *lua, struct pzc_extent bounds) {
	const double sides[] = {bounds.least.x, bounds.least.y, bounds.most.x, bounds.most.y};
	lua_newtable(lua);
	for (size_t i = 0; i < PZC_COUNT(sides); i++) {
		lua_pushnumber(lua, sides[i]);
		pzc_lua_append(lua);
	}
}

static void open_host(lua_State *lua, struct pzc_console *console) {
	static const luaL_Reg functions[] = {
	    {"attempt", host_attempt},       {"build", host_build},
	    {"open", pzc_lua_world_open},    {"editor", pzc_lua_editor_open},
	    {"assets", pzc_lua_assets_read}, {"temporary_folder", host_temporary_folder},
	    {"remove", host_remove},         {NULL, NULL},
	};
	luaL_getsubtable(lua, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
	luaL_newlibtable(lua, functions);
	lua_pushlightuserdata(lua, console);
	luaL_setfuncs(lua, functions, 1);
	lua_setfield(lua, -2, "pzc.repl.host");
}

static void run_command(struct pzc_script *script, void *argument) {
	struct pzc_console *console = argument;
	lua_State *lua = script->lua;
	pzc_limits_pause(&script->limits);
	pzc_limits_trust(lua);
	open_host(lua, console);
	lua_getglobal(lua, "require");
	lua_pushfstring(lua, "pzc.repl.%s", console->command);
	lua_call(lua, 1, 1);
	lua_pushstring(lua, console->subject);
	lua_newtable(lua);
	PZC_EACH (word, &console->words) {
		lua_pushstring(lua, *word);
		pzc_lua_append(lua);
	}
	if (console->bounds)
		push_bounds(lua, *console->bounds);
	lua_call(lua, console->bounds ? 3 : 2, 0);
}

bool pzc_console_run(const struct pzc_console *console, struct pzc_error *error) {
	struct pzc_console own = *console;
	struct pzc_notes notes = {0};
	struct pzc_script *script = pzc_script_open(console->home, &notes);
	script->limits.rule_file = "pzc";
	const bool ok = pzc_script_run(script, run_command, &own, error);
	pzc_script_close(script);
	pzc_notes_free(&notes);
	return ok;
}
