#include "support.h"

#include "base/quote.h"

#include <lauxlib.h>

#define REPLACED "\xEF\xBF\xBD"

static struct pzc_buffer out;

static const char *quoted(void (*quote)(struct pzc_buffer *, const char *), const char *text) {
	out.count = 0;
	quote(&out, text);
	return pzc_buffer_text(&out);
}

static const char *as_line(const char *text, const char *banned) {
	out.count = 0;
	pzc_quote_line(&out, text, banned);
	return pzc_buffer_text(&out);
}

TEST(json_escapes_quotes_backslashes_and_controls) {
	assert_string_equal(quoted(pzc_quote_json, ""), "\"\"");
	assert_string_equal(quoted(pzc_quote_json, "a\"b\\c\n\x1F"), "\"a\\\"b\\\\c\\u000a\\u001f\"");
}

TEST(json_keeps_characters_of_every_length) {
	assert_string_equal(quoted(pzc_quote_json, "aя€🏠"), "\"aя€🏠\"");
}

TEST(json_replaces_what_is_not_utf8) {
	static const char *const broken[] = {
	    "\x80",             /* no first byte */
	    "\xD1",             /* no second */
	    "\xC0\xA2",         /* a quote in two bytes */
	    "\xED\xA0\x80",     /* a surrogate */
	    "\xF4\x90\x80\x80", /* past the last character */
	    "\xFF",
	};
	for (size_t i = 0; i < PZC_COUNT(broken); i++)
		assert_string_equal(quoted(pzc_quote_json, broken[i]), "\"" REPLACED "\"");
	assert_string_equal(quoted(pzc_quote_json, "\xE2\""), "\"" REPLACED "\\\"\"");
}

TEST(lua_reads_back_any_bytes_from_pure_ascii) {
	lua_State *lua = luaL_newstate();
	for (int round = 0; round < 500; round++) {
		/* Half are digits, which must not run into the escape before them. */
		char text[12] = {0};
		for (size_t i = 0; i + 1 < sizeof text; i++)
			text[i] = (char)(random_int(0, 1) ? random_int('0', '9') : random_int(1, 255));
		const char *literal = quoted(pzc_quote_lua, text);
		for (const char *at = literal; *at; at++)
			assert_in_range(*at, ' ', '~');
		assert_false(luaL_dostring(lua, pzc_arena_format(&scratch, "return %s", literal)));
		assert_string_equal(lua_tostring(lua, -1), text);
		lua_settop(lua, 0);
	}
	lua_close(lua);
}

TEST(a_line_stays_one_line_and_sends_no_terminal_commands) {
	assert_string_equal(as_line("a\r\nb\x1B[2J\x7F", ""), "a  b [2J ");
	assert_string_equal(as_line("x\xC2\x9By\xE2\x80\xA8z\x9B", ""), "x y z" REPLACED);
}

TEST(a_line_loses_banned_characters_only) {
	/* The low byte of н, U+043D, is that of the equals sign. */
	assert_string_equal(as_line("name=Пильна;1", "=;"), "name Пильна 1");
}
