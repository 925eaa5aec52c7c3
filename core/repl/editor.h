/* Line editing, history and completion at a terminal: editor_libedit.c, or editor_windows.c. */
#pragma once

#include <lua.h>

/* host.editor, in lua/pzc/repl/host.lua. */
int pzc_lua_editor_open(lua_State *lua);
