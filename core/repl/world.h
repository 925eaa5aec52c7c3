/* A world file as a Lua object. Lua errors jump, so all that its methods allocate hangs from it.
 * lua/pzc/repl/host.lua documents the methods. */
#pragma once

#include "script/state.h"
#include "world/file.h"
#include "zomboid/write/square.h"

/* A copy of one square of a painted cell, on one level. */
struct pzc_seen_square {
	pzc_style_id ground, plant;
	uint8_t use;
	size_t first_piece, piece_count;
	struct pzc_stack stack;
};

struct pzc_lua_world {
	struct pzc_database database;
	sqlite3_stmt *statement;
	bool loaded; /* `world` is read when it is first needed, since SQL alone answers much */
	struct pzc_world world;
	struct pzc_script *rules; /* kept for the palette, which borrows from it */
	struct pzc_notes notes;
	struct pzc_palette palette;
	PZC_LIST(struct pzc_seen_square) squares;
	PZC_LIST(struct pzc_piece) pieces;
	struct pzc_scan scan;
	struct pzc_arena arena;
};

int pzc_lua_world_open(lua_State *lua);

/* The first argument of a method. The second function also loads its `world`. */
struct pzc_lua_world *pzc_lua_world_check(lua_State *lua);
struct pzc_lua_world *pzc_lua_world_loaded(lua_State *lua);

int pzc_lua_world_query(lua_State *lua);
int pzc_lua_world_squares(lua_State *lua);
int pzc_lua_world_objects_at(lua_State *lua);
int pzc_lua_world_plans(lua_State *lua);

/* Moves the top of the stack to the end of the list below it. */
static inline void pzc_lua_append(lua_State *lua) {
	lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
}

/* Sets a member of the table on top of the stack. NULL leaves it out. */
static inline void pzc_lua_set_text(lua_State *lua, const char *name, const char *text) {
	lua_pushstring(lua, text);
	lua_setfield(lua, -2, name);
}

static inline int pzc_lua_raise(lua_State *lua, const char *message) {
	lua_pushstring(lua, message);
	return lua_error(lua);
}
