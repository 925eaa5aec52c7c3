/* Reads the game's little-endian files. Once a read fails, every later one gives zero or "". */
#pragma once

#include "base/buffer.h"

struct pzc_cursor {
	const uint8_t *start, *at, *end;
	const char *problem; /* the first; `at` stays where it was met */
};

static inline struct pzc_cursor pzc_cursor_on(const struct pzc_buffer *bytes) {
	const uint8_t *start = bytes->count ? bytes->items : (const uint8_t *)"";
	return (struct pzc_cursor){start, start, start + bytes->count, NULL};
}

/* Returns whether all is still well. */
static inline bool pzc_cursor_expect(struct pzc_cursor *in, bool condition, const char *problem) {
	if (!condition && !in->problem)
		in->problem = problem;
	return !in->problem;
}

/* NULL if there are not that many. */
static inline const uint8_t *pzc_cursor_bytes(struct pzc_cursor *in, size_t count) {
	if (!pzc_cursor_expect(in, count <= (size_t)(in->end - in->at), "the file ends too soon"))
		return NULL;
	in->at += count;
	return in->at - count;
}

static inline uint32_t pzc_cursor_unsigned(struct pzc_cursor *in, size_t size) {
	const uint8_t *bytes = pzc_cursor_bytes(in, size);
	uint32_t value = 0;
	for (size_t i = 0; bytes && i < size; i++)
		value |= (uint32_t)bytes[i] << 8 * i;
	return value;
}

static inline int32_t pzc_cursor_i32(struct pzc_cursor *in) {
	return (int32_t)pzc_cursor_unsigned(in, 4);
}

/* How many things follow, each of at least `least_size` bytes. */
static inline size_t pzc_cursor_count(struct pzc_cursor *in, size_t least_size) {
	const size_t count = pzc_cursor_unsigned(in, 4);
	return pzc_cursor_expect(in, count <= (size_t)(in->end - in->at) / least_size,
	                         "a count is larger than the rest of the file can hold")
	           ? count
	           : 0;
}

/* With no arena, the line is only skipped. */
static inline const char *pzc_cursor_line(struct pzc_cursor *in, struct pzc_arena *arena) {
	const uint8_t *end = memchr(in->at, '\n', (size_t)(in->end - in->at));
	const size_t length = (size_t)((end ? end : in->end) - in->at);
	const char *line = (const char *)pzc_cursor_bytes(in, length + 1);
	return line && arena ? pzc_arena_format(arena, "%.*s", (int)length, line) : "";
}

/* A four-letter mark and a version, as each of these files begins. */
static inline bool pzc_cursor_begin(struct pzc_cursor *in, const char *mark, int32_t version) {
	const uint8_t *found = pzc_cursor_bytes(in, 4);
	pzc_cursor_expect(in, found && memcmp(found, mark, 4) == 0,
	                  "it does not begin as such a file does in Build 42");
	return pzc_cursor_expect(in, pzc_cursor_i32(in) == version, "its version is unknown");
}

static inline bool pzc_cursor_finish(struct pzc_cursor *in, struct pzc_error *error) {
	return pzc_cursor_expect(in, in->at == in->end, "there is more after the end") ||
	       pzc_fail(error, "byte %td: %s", in->at - in->start, in->problem);
}
