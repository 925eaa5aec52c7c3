/* A feature that a generator has described, and that the rules have yet to decide. */
#pragma once

#include <lua.h>

/* ground.draft of lua/pzc/generate/ground.lua. The draft is a struct pzc_generated. */
int pzc_generate_draft(lua_State *lua);
