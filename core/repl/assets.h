/* The houses and chunks of a Tibia assets folder, as Lua tables. */
#pragma once

#include <lua.h>

int pzc_lua_assets_read(lua_State *lua);
