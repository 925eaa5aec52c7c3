/* Heap blocks, growable lists and arenas. No allocation returns NULL: out of memory, the process
 * exits with a message. That is safe, because output is replaced only when a build is complete. */
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdlib.h>

#define PZC_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed room for `count` items; release it with free(). */
void *pzc_alloc(size_t count, size_t size) __attribute__((returns_nonnull));

/* Exits if a library's constructor returned NULL for want of memory. */
void *pzc_allocated(void *block) __attribute__((returns_nonnull));

void *pzc_grow(void *items, size_t *capacity, size_t wanted, size_t size)
    __attribute__((returns_nonnull));

/* Returns `items`, moved if necessary, with room for `wanted` items. */
static inline void *pzc_reserve(void *items, size_t *capacity, size_t wanted, size_t size) {
	return items && wanted <= *capacity ? items : pzc_grow(items, capacity, wanted, size);
}

/* A growable array. All zeroes is an empty list; release it with free(list.items). */
#define PZC_LIST(type)          \
	struct {                    \
		type *items;            \
		size_t count, capacity; \
	}

#define pzc_list_reserve(list, wanted) \
	((list)->items = pzc_reserve((list)->items, &(list)->capacity, (wanted), sizeof *(list)->items))

/* The pushed value must not read from the list itself. */
#define pzc_push(list, ...)                           \
	do {                                              \
		pzc_list_reserve(list, (list)->count + 1);    \
		(list)->items[(list)->count] = (__VA_ARGS__); \
		(list)->count++;                              \
	} while (0)

/* Runs with `item` pointing at each member of anything that has `items` and `count`. */
#define PZC_EACH(item, list)                                 \
	for (__typeof__((list)->items[0]) *item = (list)->items; \
	     (size_t)(item - (list)->items) < (list)->count; item++)

/* As qsort, but equal members keep their order. A map must come out the same on every system, and
 * each system's qsort has an order of its own for them. */
void pzc_sort_items(void *items, size_t count, size_t size,
                    int (*compare)(const void *, const void *));

#define pzc_sort(list, compare) \
	pzc_sort_items((list)->items, (list)->count, sizeof *(list)->items, compare)

/* Keeps the first of each run of equal members, and returns how many are left. */
size_t pzc_keep_distinct(void *items, size_t count, size_t size,
                         int (*compare)(const void *, const void *));

#define pzc_unique(list, compare) \
	((list)->count =              \
	     pzc_keep_distinct((list)->items, (list)->count, sizeof *(list)->items, compare))

/* The member of a sorted list that equals `*key`, or NULL. */
#define pzc_search(list, key, compare)                                                          \
	((list)->count ? bsearch(key, (list)->items, (list)->count, sizeof *(list)->items, compare) \
	               : NULL)

/* Three-way comparison of numbers, for sorting. */
#define PZC_ORDER(a, b) (((a) > (b)) - ((a) < (b)))

/* A list of texts that belong to someone else. */
struct pzc_names {
	const char **items;
	size_t count, capacity;
};

/* Orders such a list, byte by byte. */
int pzc_by_text(const void *a, const void *b);

/* Many small blocks that die together. All zeroes is an empty arena. Not thread-safe. */
struct pzc_arena {
	struct pzc_arena_block *newest;
};

void *pzc_arena_alloc(struct pzc_arena *arena, size_t count, size_t size)
    __attribute__((returns_nonnull));
void *pzc_arena_copy(struct pzc_arena *arena, const void *items, size_t count, size_t size);
char *pzc_arena_text(struct pzc_arena *arena, const char *text);
char *pzc_arena_format(struct pzc_arena *arena, const char *format, ...) PZC_PRINTF(2, 3);
void pzc_arena_free(struct pzc_arena *arena);

/* A copy of a list's items that lives as long as the arena. */
#define pzc_arena_keep(arena, list) \
	pzc_arena_copy(arena, (list)->items, (list)->count, sizeof *(list)->items)
