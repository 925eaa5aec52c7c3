/* Line editing, history and completion at a terminal. */
#pragma once

#include <lua.h>

/* host.editor, in lua/pzc/repl/host.lua. */
int pzc_lua_editor_open(lua_State *lua);
