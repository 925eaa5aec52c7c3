#include "source/strangers.h"

#include <strings.h>

enum { MOST_QUOTED = 500 };

static const char spaces[] = " \t\r\n";

static bool starts_as(const char *text, const char *start) {
	return strncasecmp(text, start, strlen(start)) == 0;
}

/* Overpass puts its licence before its error, and any page may have styles in its head. */
static const char *start_of_words(const char *page) {
	const char *error = strstr(page, ">Error<"), *remark = strstr(page, "runtime error"),
	           *body = strstr(page, "<body");
	return error ? error + 1 : remark ? remark : body ? body : page;
}

/* Steps past one character, which may be spelt as an entity. */
static char take_character(const char **at) {
	static const char *const entities[] = {"\"&quot;", "&&amp;", "<&lt;", ">&gt;", "'&#39;"};
	for (size_t i = 0; i < PZC_COUNT(entities); i++)
		if (starts_as(*at, entities[i] + 1)) {
			*at += strlen(entities[i] + 1);
			return entities[i][0];
		}
	return *(*at)++;
}

const char *pzc_page_words(struct pzc_arena *arena, const char *page) {
	char *text = pzc_arena_alloc(arena, MOST_QUOTED + 1, 1);
	size_t length = 0;
	for (const char *at = start_of_words(page); *at && length < MOST_QUOTED;)
		if (*at == '<') {
			at += strcspn(at, ">");
			at += *at == '>';
		} else if (strchr(spaces, *at)) {
			at++;
			if (length && text[length - 1] != ' ')
				text[length++] = ' ';
		} else {
			text[length++] = take_character(&at);
		}
	text[length - (length && text[length - 1] == ' ')] = '\0';
	return text;
}

static bool is_page(const char *text) {
	text += strspn(text, spaces);
	if (starts_as(text, "<?xml")) {
		text += strcspn(text, ">");
		text += strspn(text, "> \t\r\n");
	}
	return starts_as(text, "<!DOCTYPE html") || starts_as(text, "<html");
}

static bool fail_as_page(const char *path, const char *page, struct pzc_error *error) {
	struct pzc_arena arena = {0};
	pzc_error_set(error, "%s: this is a web page, not map data (it says \"%s\"); download it again",
	              path, pzc_page_words(&arena, page));
	pzc_arena_free(&arena);
	return false;
}

bool pzc_check_not_stranger(struct pzc_input *input, struct pzc_error *error) {
	static const char unpack[] = "unpack it, and name the map file that is inside",
	                  export[] = "export it as GeoJSON", resave[] = "save it as UTF-8";
	static const struct {
		size_t offset;
		const char *bytes, *name, *advice;
	} signatures[] = {
	    {0, "\xFF\xFE", "UTF-16", resave},
	    {0, "\xFE\xFF", "UTF-16", resave},
	    {0, "PK\3\4", "a ZIP archive", unpack},
	    {0, "7z\xBC\xAF", "a 7-Zip archive", unpack},
	    {0, "Rar!\x1A", "a RAR archive", unpack},
	    {0, "SQLite format 3", "a GeoPackage or another database", export},
	    {2, "\x27\x0A", "a shapefile", export},
	    {257, "ustar", "a tar archive", unpack},
	};
	const char *head = pzc_buffer_text(&input->head);
	for (size_t i = 0; i < PZC_COUNT(signatures); i++) {
		const size_t offset = signatures[i].offset, size = strlen(signatures[i].bytes);
		/* Text may hold anything later on, but a binary header has a zero before that. */
		if (offset + size <= input->head.count && (!offset || memchr(head, 0, offset)) &&
		    memcmp(head + offset, signatures[i].bytes, size) == 0)
			return pzc_fail(error, "%s: the file is %s; %s", input->path, signatures[i].name,
			                signatures[i].advice);
	}
	return !is_page(head + input->position) || fail_as_page(input->path, head, error);
}
