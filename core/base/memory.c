#include "base/memory.h"

#include "base/os.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { FIRST_BLOCK_BYTES = 1024, LARGEST_BLOCK_BYTES = 2 << 20 };

struct pzc_arena_block {
	alignas(max_align_t) struct pzc_arena_block *older;
	size_t used, size; /* both count this header */
};

static _Noreturn void out_of_memory(void) {
	fputs("pzc: out of memory; try smaller bounds or a smaller source file\n", stderr);
	_Exit(1);
}

void *pzc_allocated(void *block) {
	if (!block)
		out_of_memory();
	return block;
}

static size_t bytes_for(size_t count, size_t size) {
	if (size && count > SIZE_MAX / 4 / size)
		out_of_memory();
	return count * size;
}

void *pzc_alloc(size_t count, size_t size) {
	return pzc_allocated(calloc(count ? count : 1, size));
}

void *pzc_grow(void *items, size_t *capacity, size_t wanted, size_t size) {
	*capacity = 2 * *capacity + 8 > wanted ? 2 * *capacity + 8 : wanted;
	return pzc_allocated(realloc(items, bytes_for(*capacity, size)));
}

int pzc_by_text(const void *a, const void *b) {
	return strcmp(*(const char *const *)a, *(const char *const *)b);
}

size_t pzc_keep_distinct(void *items, size_t count, size_t size,
                         int (*compare)(const void *, const void *)) {
	char *bytes = items;
	size_t kept = count > 0;
	for (size_t i = 1; i < count; i++)
		if (compare(bytes + (kept - 1) * size, bytes + i * size) != 0)
			memmove(bytes + kept++ * size, bytes + i * size, size);
	return kept;
}

/* Large ones come straight from the system, and go straight back. */
static bool is_large(size_t bytes) {
	return bytes >= LARGEST_BLOCK_BYTES;
}

static void add_block(struct pzc_arena *arena, size_t needed) {
	size_t bytes = arena->newest ? 2 * arena->newest->size : FIRST_BLOCK_BYTES;
	if (bytes > LARGEST_BLOCK_BYTES)
		bytes = LARGEST_BLOCK_BYTES;
	if (bytes < sizeof *arena->newest + needed)
		bytes = sizeof *arena->newest + needed;
	struct pzc_arena_block *block =
	    is_large(bytes) ? pzc_allocated(pzc_pages_new(bytes)) : pzc_alloc(1, bytes);
	*block = (struct pzc_arena_block){.older = arena->newest, .used = sizeof *block, .size = bytes};
	arena->newest = block;
}

void *pzc_arena_alloc(struct pzc_arena *arena, size_t count, size_t size) {
	const size_t unit = alignof(max_align_t);
	const size_t bytes = (bytes_for(count, size) + unit - 1) / unit * unit;
	if (!arena->newest || arena->newest->size - arena->newest->used < bytes)
		add_block(arena, bytes);
	void *room = (char *)arena->newest + arena->newest->used;
	arena->newest->used += bytes;
	return room;
}

void *pzc_arena_copy(struct pzc_arena *arena, const void *items, size_t count, size_t size) {
	void *copy = pzc_arena_alloc(arena, count, size);
	return count ? memcpy(copy, items, count * size) : copy;
}

char *pzc_arena_text(struct pzc_arena *arena, const char *text) {
	return text ? pzc_arena_copy(arena, text, strlen(text) + 1, 1) : NULL;
}

char *pzc_arena_format(struct pzc_arena *arena, const char *format, ...) {
	va_list measure, write;
	va_start(measure, format);
	va_copy(write, measure);
	const size_t size = (size_t)vsnprintf(NULL, 0, format, measure) + 1;
	char *text = pzc_arena_alloc(arena, size, 1);
	vsnprintf(text, size, format, write);
	va_end(write);
	va_end(measure);
	return text;
}

void pzc_arena_free(struct pzc_arena *arena) {
	while (arena->newest) {
		struct pzc_arena_block *block = arena->newest;
		arena->newest = block->older;
		if (is_large(block->size))
			pzc_pages_free(block, block->size);
		else
			free(block);
	}
}
