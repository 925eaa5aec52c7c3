/* A Windows console edits a line and recalls earlier ones by itself. It hands the line over at a
 * Tab, to have it completed. */
#include "base/os.h"
#include "repl/editor.h"

#include <lauxlib.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum { MOST_UNITS = 4096, END_OF_INPUT = 4 /* Ctrl-D */, OLD_END_OF_INPUT = 26 /* Ctrl-Z */ };

/* The arguments of editor:read. */
enum { PROMPT = 2, COMPLETER };

struct line {
	wchar_t units[MOST_UNITS];
	DWORD count;
};

static void push_text(lua_State *lua, const struct line *line) {
	char text[3 * MOST_UNITS];
	const int length = WideCharToMultiByte(CP_UTF8, 0, line->units, (int)line->count, text,
	                                       sizeof text, NULL, NULL);
	lua_pushlstring(lua, text, (size_t)length);
}

/* The completer may have printed a list, so the whole line is shown again. */
static void complete(lua_State *lua, struct line *line) {
	lua_pushvalue(lua, COMPLETER);
	push_text(lua, line);
	if (lua_pcall(lua, 1, 1, 0) == LUA_OK && lua_type(lua, -1) == LUA_TSTRING)
		line->count += (DWORD)MultiByteToWideChar(
		    CP_UTF8, 0, lua_tostring(lua, -1), (int)lua_rawlen(lua, -1), line->units + line->count,
		    (int)(MOST_UNITS - 1 - line->count));
	push_text(lua, line);
	printf("\r%s%s\033[K", lua_tostring(lua, PROMPT), lua_tostring(lua, -1));
	lua_pop(lua, 2);
}

/* Goes on from what the line has, and returns the key that ended it; 0 if there was none. */
static wchar_t edit(struct line *line) {
	static const wchar_t ends[] = {'\r', '\t', END_OF_INPUT, OLD_END_OF_INPUT, 0};
	CONSOLE_READCONSOLE_CONTROL control = {.nLength = sizeof control,
	                                       .nInitialChars = line->count,
	                                       .dwCtrlWakeupMask = 1 << '\t' | 1 << END_OF_INPUT};
	DWORD count = 0;
	fflush(NULL);
	ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), line->units, MOST_UNITS - 1, &count, &control);
	line->units[count] = 0;
	line->count = (DWORD)wcscspn(line->units, ends);
	return line->units[line->count];
}

static int editor_read(lua_State *lua) {
	struct line line = {0};
	wchar_t end;
	pzc_interrupted = false;
	fputs(luaL_checkstring(lua, PROMPT), stdout);
	while ((end = edit(&line)) == '\t')
		complete(lua, &line);
	line.units[line.count++] = '\n';
	if (end == '\r')
		push_text(lua, &line);
	else
		lua_pushnil(lua);
	lua_pushboolean(lua, !end && (pzc_interrupted || GetLastError() == ERROR_OPERATION_ABORTED));
	return 2;
}

int pzc_lua_editor_open(lua_State *lua) {
	static const luaL_Reg methods[] = {{"read", editor_read}, {NULL, NULL}};
	if (!pzc_is_interactive())
		return 0;
	luaL_newlib(lua, methods);
	pzc_interrupt_catch();
	return 1;
}
