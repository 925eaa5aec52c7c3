#include "base/quote.h"

#include <string.h>

/* Stands for bytes that spell no character. */
enum { NOT_UTF8 = 0x110000 };

/* Decodes one character and steps past it. */
static uint32_t next_character(const char **text) {
	static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
	const uint8_t *at = (const uint8_t *)(*text)++;
	if (at[0] < 0x80)
		return at[0];
	if (at[0] < 0xC0 || at[0] >= 0xF8)
		return NOT_UTF8;
	const int tail = 1 + (at[0] >= 0xE0) + (at[0] >= 0xF0);
	uint32_t code = at[0] & (0x3FU >> tail);
	for (int i = 1; i <= tail; i++) {
		if ((at[i] & 0xC0) != 0x80)
			return NOT_UTF8;
		code = code << 6 | (at[i] & 0x3FU);
	}
	*text += tail;
	const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
	return code < least[tail] || code > 0x10FFFF || surrogate ? NOT_UTF8 : code;
}

const char *pzc_find_not_utf8(const char *text) {
	while (*text) {
		const char *start = text;
		if (next_character(&text) == NOT_UTF8)
			return start;
	}
	return NULL;
}

static void put_character(struct pzc_buffer *out, uint32_t code, const char *from, const char *to) {
	if (code == NOT_UTF8)
		pzc_put_text(out, "\xEF\xBF\xBD");
	else
		pzc_put(out, from, (size_t)(to - from));
}

/* Copies the ASCII that JSON takes as it is, and returns what follows. */
static const char *put_plain(struct pzc_buffer *out, const char *text) {
	size_t count = 0;
	while (text[count] >= ' ' && text[count] <= '~' && text[count] != '"' && text[count] != '\\')
		count++;
	pzc_put(out, text, count);
	return text + count;
}

void pzc_quote_json(struct pzc_buffer *out, const char *text) {
	pzc_put_u8(out, '"');
	while (*(text = put_plain(out, text))) {
		const char *start = text;
		const uint32_t code = next_character(&text);
		if (code == '"' || code == '\\')
			pzc_put_format(out, "\\%c", (char)code);
		else if (code < ' ')
			pzc_put_format(out, "\\u%04x", (unsigned)code);
		else
			put_character(out, code, start, text);
	}
	pzc_put_u8(out, '"');
}

void pzc_quote_lua(struct pzc_buffer *out, const char *text) {
	pzc_put_u8(out, '"');
	for (const uint8_t *at = (const uint8_t *)text; *at; at++) {
		if (*at < ' ' || *at > '~' || *at == '"' || *at == '\\')
			pzc_put_format(out, "\\%03d", *at);
		else
			pzc_put_u8(out, *at);
	}
	pzc_put_u8(out, '"');
}

/* The C0 and C1 controls, and Unicode's own line and paragraph separators. */
static bool is_control(uint32_t code) {
	return code < ' ' || (code >= 0x7F && code < 0xA0) || code == 0x2028 || code == 0x2029;
}

void pzc_quote_xml(struct pzc_buffer *out, const char *text) {
	while (*text) {
		const char *start = text;
		const uint32_t code = next_character(&text);
		if (is_control(code) || code == 0xFFFE || code == 0xFFFF)
			pzc_put_u8(out, ' ');
		else if (code < 0x80 && strchr("<>&\"'", (int)code))
			pzc_put_format(out, "&#%u;", (unsigned)code);
		else
			put_character(out, code, start, text);
	}
}

void pzc_quote_line(struct pzc_buffer *out, const char *text, const char *banned) {
	while (*text) {
		const char *start = text;
		const uint32_t code = next_character(&text);
		if (is_control(code) || (code < 0x80 && strchr(banned, (int)code)))
			pzc_put_u8(out, ' ');
		else
			put_character(out, code, start, text);
	}
}

void pzc_print_line(FILE *stream, const char *label, const char *text) {
	struct pzc_buffer line = {0};
	pzc_quote_line(&line, text, "");
	fprintf(stream, "%s%s\n", label, pzc_buffer_text(&line));
	free(line.items);
	fflush(stream);
}
