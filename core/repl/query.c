/* SQL from Lua. It goes round pzc_database, whose first error would end the session. */
#include "base/os.h"
#include "repl/world.h"

enum { STEPS_PER_CHECK = 10000, FIRST_VALUE = 3 };

static int is_interrupted(void *unused) {
	(void)unused;
	return pzc_interrupted;
}

static void bind(lua_State *lua, sqlite3_stmt *statement, int argument) {
	const int place = argument - FIRST_VALUE + 1;
	if (lua_isinteger(lua, argument))
		sqlite3_bind_int64(statement, place, lua_tointeger(lua, argument));
	else if (lua_type(lua, argument) == LUA_TNUMBER)
		sqlite3_bind_double(statement, place, lua_tonumber(lua, argument));
	else
		sqlite3_bind_text(statement, place, lua_tostring(lua, argument), -1, SQLITE_STATIC);
}

static void push_column(lua_State *lua, sqlite3_stmt *row, int column) {
	const int type = sqlite3_column_type(row, column);
	if (type == SQLITE_NULL) {
		lua_pushnil(lua);
	} else if (type == SQLITE_INTEGER) {
		lua_pushinteger(lua, sqlite3_column_int64(row, column));
	} else if (type == SQLITE_FLOAT) {
		lua_pushnumber(lua, sqlite3_column_double(row, column));
	} else {
		const char *bytes = sqlite3_column_blob(row, column);
		lua_pushlstring(lua, bytes, (size_t)sqlite3_column_bytes(row, column));
	}
}

static bool push_rows(lua_State *lua, sqlite3_stmt *statement) {
	const int columns = sqlite3_column_count(statement);
	int status;
	lua_newtable(lua);
	while ((status = sqlite3_step(statement)) == SQLITE_ROW) {
		lua_createtable(lua, 0, columns);
		for (int column = 0; column < columns; column++) {
			push_column(lua, statement, column);
			lua_setfield(lua, -2, sqlite3_column_name(statement, column));
		}
		pzc_lua_append(lua);
	}
	return status == SQLITE_DONE;
}

int pzc_lua_world_query(lua_State *lua) {
	struct pzc_lua_world *self = pzc_lua_world_check(lua);
	sqlite3 *handle = self->database.handle;
	const char *sql = luaL_checkstring(lua, 2), *rest;
	sqlite3_finalize(self->statement);
	sqlite3_progress_handler(handle, STEPS_PER_CHECK, is_interrupted, NULL);
	if (sqlite3_prepare_v2(handle, sql, -1, &self->statement, &rest) != SQLITE_OK)
		return pzc_lua_raise(lua, sqlite3_errmsg(handle));
	if (!self->statement || rest[strspn(rest, " \t\n")])
		return pzc_lua_raise(lua, "give exactly one SQL statement");
	for (int argument = FIRST_VALUE; argument <= lua_gettop(lua); argument++)
		bind(lua, self->statement, argument);
	if (!push_rows(lua, self->statement))
		return pzc_lua_raise(lua, sqlite3_errmsg(handle));
	lua_newtable(lua);
	for (int column = 0; column < sqlite3_column_count(self->statement); column++) {
		lua_pushstring(lua, sqlite3_column_name(self->statement, column));
		pzc_lua_append(lua);
	}
	return 2;
}
