#include "script/state.h"

#include "base/os.h"
#include "script/extras.h"

#include <lualib.h>

/* lua-cjson installs no header. */
int luaopen_cjson_safe(lua_State *lua);

static const char library_key[] = "pzc.library";

struct call {
	void (*step)(struct pzc_script *, void *);
	void *argument;
};

/* Not package.path, which cannot name a folder with "?" or ";" in it. */
static int find_module(lua_State *lua) {
	struct pzc_script *script = pzc_script_of(lua);
	const char *name = luaL_gsub(lua, luaL_checkstring(lua, 1), ".", "/");
	const char *path = lua_pushfstring(lua, "%s/lua/%s.lua", script->home, name);
	return luaL_loadfilex(lua, path, "t") == LUA_OK ? 1 : lua_error(lua);
}

/* The library is trusted and gets everything. It builds the sandbox that rule files see. */
static void open_library(lua_State *lua) {
	luaL_openlibs(lua);
	luaL_requiref(lua, "pzc.base.native", pzc_script_open_native, false);
	luaL_requiref(lua, "pzc.catalogue.declarations", pzc_script_open_declarations, false);
	luaL_requiref(lua, "pzc.rules.choices", pzc_script_open_choices, false);
	luaL_requiref(lua, "pzc.catalogue.prefab_loader", pzc_script_open_prefab_loader, false);
	luaL_requiref(lua, "pzc.catalogue.drawing_loader", pzc_script_open_drawing_loader, false);
	luaL_requiref(lua, "pzc.catalogue.artwork", pzc_script_open_artwork, false);
	luaL_requiref(lua, "cjson.safe", luaopen_cjson_safe, false);
	lua_getglobal(lua, "package");
	lua_getfield(lua, -1, "searchers");
	lua_pushcfunction(lua, find_module);
	lua_rawseti(lua, -2, 1);
	lua_getglobal(lua, "require");
	lua_pushliteral(lua, "pzc.init");
	lua_gc(lua, LUA_GCSTOP); /* it makes little garbage */
	lua_call(lua, 1, 1);
	lua_gc(lua, LUA_GCRESTART);
	lua_setfield(lua, LUA_REGISTRYINDEX, library_key);
}

/* Lets the library say where in the rule file the error arose, while the stack still shows it. */
static int explain_error(lua_State *lua) {
	if (lua_getfield(lua, LUA_REGISTRYINDEX, library_key) == LUA_TNIL) {
		lua_pop(lua, 1);
		return 1;
	}
	lua_pushvalue(lua, 1);
	lua_sethook(lua, NULL, 0, 0);
	pzc_script_call(pzc_script_of(lua), "explain", 1);
	return 1;
}

static int run_step(lua_State *lua) {
	const struct call *call = lua_touserdata(lua, 1);
	if (lua_getfield(lua, LUA_REGISTRYINDEX, library_key) == LUA_TNIL)
		open_library(lua);
	lua_settop(lua, 0);
	call->step(pzc_script_of(lua), call->argument);
	return 0;
}

bool pzc_script_run(struct pzc_script *script, void (*step)(struct pzc_script *, void *),
                    void *argument, struct pzc_error *error) {
	lua_State *lua = script->lua;
	lua_settop(lua, 0);
	lua_pushcfunction(lua, explain_error);
	lua_pushcfunction(lua, run_step);
	lua_pushlightuserdata(lua, &(struct call){step, argument});
	pzc_limits_resume(&script->limits, lua);
	const int status = lua_pcall(lua, 1, 0, 1);
	pzc_limits_pause(&script->limits);
	if (status == LUA_ERRMEM)
		return pzc_fail(error,
		                "%s: the rules ran past their memory limit of %d MiB; look for a table or "
		                "string that keeps growing",
		                script->limits.rule_file, PZC_RULE_MEMORY_MIB);
	return status == LUA_OK || pzc_fail(error, "%s", lua_tostring(lua, -1));
}

static void warm_up(struct pzc_script *script, void *unused) {
	(void)unused;
	lua_pushstring(script->lua, script->limits.rule_file);
	pzc_script_call(script, "warm_up", 1);
}

bool pzc_script_warm_up(struct pzc_script *script, const char *path, struct pzc_error *error) {
	script->limits.rule_file = path;
	return pzc_script_run(script, warm_up, NULL, error);
}

void pzc_script_call_for(struct pzc_script *script, const char *function, int arguments,
                         int results) {
	lua_State *lua = script->lua;
	lua_getfield(lua, LUA_REGISTRYINDEX, library_key);
	lua_getfield(lua, -1, function);
	lua_remove(lua, -2);
	lua_insert(lua, -1 - arguments);
	lua_call(lua, arguments, results);
}

void pzc_script_call(struct pzc_script *script, const char *function, int arguments) {
	pzc_script_call_for(script, function, arguments, 1);
}

void pzc_script_call_in(struct pzc_script *script, const char *module, const char *function) {
	lua_State *lua = script->lua;
	lua_getglobal(lua, "require");
	lua_pushstring(lua, module);
	lua_call(lua, 1, 1);
	lua_getfield(lua, -1, function);
	lua_remove(lua, -2);
	lua_call(lua, 0, 1);
}

struct pzc_script *pzc_script_open(const char *home, struct pzc_notes *notes) {
	struct pzc_script *script = pzc_alloc(1, sizeof *script);
	script->home = home;
	script->notes = notes;
	script->lua = pzc_limits_open(&script->limits);
	*(struct pzc_script **)lua_getextraspace(script->lua) = script;
	return script;
}

void pzc_script_retire(struct pzc_script *script) {
	if (script->lua)
		pzc_limits_close(&script->limits, script->lua);
	script->lua = NULL;
}

void pzc_script_close(struct pzc_script *script) {
	if (!script)
		return;
	pzc_script_retire(script);
	free(script->rule_results.items);
	pzc_arena_free(&script->rule_results.intents);
	free(script->rule_results.origins.items);
	free(script->found.items);
	free(script->tags.items);
	free(script->file.items);
	pzc_arena_free(&script->arena);
	free(script);
}

void pzc_script_read_text(struct pzc_script *script, void *item) {
	*(const char **)item = pzc_arena_text(&script->arena, lua_tostring(script->lua, -1));
}

const char *pzc_script_text(struct pzc_script *script, const char *name) {
	const char *text;
	lua_getfield(script->lua, -1, name);
	pzc_script_read_text(script, &text);
	lua_pop(script->lua, 1);
	return text;
}

double pzc_script_number(struct pzc_script *script, const char *name) {
	lua_getfield(script->lua, -1, name);
	const double number = lua_tonumber(script->lua, -1);
	lua_pop(script->lua, 1);
	return number;
}

int pzc_script_integer(struct pzc_script *script, const char *name) {
	return (int)pzc_script_number(script, name);
}

bool pzc_script_flag(struct pzc_script *script, const char *name) {
	lua_getfield(script->lua, -1, name);
	const bool flag = lua_toboolean(script->lua, -1);
	lua_pop(script->lua, 1);
	return flag;
}

int pzc_script_option(struct pzc_script *script, const char *name, const char *const *options) {
	lua_getfield(script->lua, -1, name);
	const int option = luaL_checkoption(script->lua, -1, options[0], options);
	lua_pop(script->lua, 1);
	return option;
}

void *pzc_script_items(struct pzc_script *script, const char *name, size_t size,
                       pzc_item_reader *read, size_t *count) {
	lua_State *lua = script->lua;
	luaL_checkstack(lua, LUA_MINSTACK, "nested lists");
	const int top = lua_gettop(lua);
	if (name)
		lua_getfield(lua, -1, name);
	const int list = lua_gettop(lua);
	*count = lua_istable(lua, list) ? lua_rawlen(lua, list) : 0;
	char *items = pzc_arena_alloc(&script->arena, *count, size);
	for (size_t i = 0; i < *count; i++) {
		lua_rawgeti(lua, list, (lua_Integer)i + 1);
		read(script, items + i * size);
		lua_settop(lua, list);
	}
	lua_settop(lua, top);
	return items;
}
