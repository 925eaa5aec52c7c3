#include "repl/editor.h"

#include "base/os.h"

#include <histedit.h>
#include <lauxlib.h>
#include <locale.h>

enum { REMEMBERED_LINES = 1000 };

/* The arguments of editor:read, which stay on the stack while libedit calls back. */
enum { EDITOR = 1, PROMPT, COMPLETER };

static const char editor_type[] = "pzc.editor";

struct editor {
	EditLine *line;
	History *history;
	char *history_file;
	lua_State *lua;
	struct pzc_arena arena;
};

static struct editor *editor_of(EditLine *line) {
	struct editor *editor;
	el_get(line, EL_CLIENTDATA, &editor);
	return editor;
}

static const char *prompt(EditLine *line) {
	return lua_tostring(editor_of(line)->lua, PROMPT);
}

static int ask_completer(lua_State *lua) {
	const LineInfo *typed = lua_touserdata(lua, 2);
	lua_pushlstring(lua, typed->buffer, (size_t)(typed->cursor - typed->buffer));
	lua_remove(lua, 2);
	lua_call(lua, 1, 1);
	return 1;
}

/* Protected, because an error must not jump through libedit. */
static unsigned char complete(EditLine *line, int key) {
	(void)key;
	lua_State *lua = editor_of(line)->lua;
	LineInfo typed = *el_line(line);
	lua_pushcfunction(lua, ask_completer);
	lua_pushvalue(lua, COMPLETER);
	lua_pushlightuserdata(lua, &typed);
	const bool answered = lua_pcall(lua, 2, 1, 0) == LUA_OK && lua_type(lua, -1) == LUA_TSTRING;
	const bool inserted = answered && el_insertstr(line, lua_tostring(lua, -1)) == 0;
	lua_pop(lua, 1);
	return inserted ? CC_REFRESH : answered ? CC_REDISPLAY : CC_ERROR;
}

static void remember(struct editor *editor, const char *text) {
	HistEvent event;
	history(editor->history, &event, H_ENTER, text);
	if (editor->history_file)
		history(editor->history, &event, H_SAVE, editor->history_file);
}

/* libedit needs the user's locale to edit UTF-8. Everything else needs the C locale. */
static int editor_read(lua_State *lua) {
	struct editor *editor = luaL_checkudata(lua, EDITOR, editor_type);
	luaL_checkstring(lua, PROMPT);
	editor->lua = lua;
	pzc_interrupted = false;
	setlocale(LC_CTYPE, "");
	int count;
	const char *text = el_gets(editor->line, &count);
	if (text && text[strspn(text, " \t\n")])
		remember(editor, text);
	setlocale(LC_CTYPE, "C");
	lua_pushstring(lua, text);
	lua_pushboolean(lua, pzc_interrupted);
	return 2;
}

static int editor_close(lua_State *lua) {
	struct editor *editor = lua_touserdata(lua, EDITOR);
	el_end(editor->line);
	history_end(editor->history);
	pzc_arena_free(&editor->arena);
	return 0;
}

static void start_history(struct editor *editor) {
	HistEvent event;
	editor->history = pzc_allocated(history_init());
	history(editor->history, &event, H_SETSIZE, REMEMBERED_LINES);
	history(editor->history, &event, H_SETUNIQUE, 1);
	if (editor->history_file)
		history(editor->history, &event, H_LOAD, editor->history_file);
}

static void start_editing(struct editor *editor) {
	EditLine *line = editor->line = pzc_allocated(el_init("pzc", stdin, stdout, stderr));
	el_set(line, EL_CLIENTDATA, editor);
	el_set(line, EL_EDITOR, "emacs");
	el_set(line, EL_SIGNAL, 1);
	el_set(line, EL_PROMPT, prompt);
	el_set(line, EL_HIST, history, editor->history);
	/* The narrow form of this call leaks its copies of the names. */
	el_wset(line, EL_ADDFN, L"pzc-complete", L"Complete a name", complete);
	el_set(line, EL_BIND, "^I", "pzc-complete", NULL);
	el_set(line, EL_BIND, "^R", "em-inc-search-prev", NULL);
	el_set(line, EL_BIND, "^W", "ed-delete-prev-word", NULL);
	el_set(line, EL_BIND, "\\e[3~", "ed-delete-next-char", NULL);
	el_source(line, NULL);
}

int pzc_lua_editor_open(lua_State *lua) {
	static const luaL_Reg methods[] = {{"read", editor_read}, {"__gc", editor_close}, {NULL, NULL}};
	const char *history_file = luaL_optstring(lua, 1, NULL);
	if (!pzc_is_interactive())
		return 0;
	struct editor *editor = lua_newuserdatauv(lua, sizeof *editor, 0);
	luaL_newmetatable(lua, editor_type);
	luaL_setfuncs(lua, methods, 0);
	lua_pushvalue(lua, -1);
	lua_setfield(lua, -2, "__index");
	*editor = (struct editor){0};
	editor->history_file = pzc_arena_text(&editor->arena, history_file);
	setlocale(LC_CTYPE, "");
	start_history(editor);
	start_editing(editor);
	setlocale(LC_CTYPE, "C");
	lua_setmetatable(lua, -2);
	pzc_interrupt_catch();
	return 1;
}
