/* A priority queue, for finding cheapest routes. */
#pragma once

#include "base/memory.h"

struct pzc_heap_entry {
	int cost;
	size_t value;
};

/* All zeroes is empty; release it with free(heap.items). */
struct pzc_heap {
	struct pzc_heap_entry *items;
	size_t count, capacity;
};

void pzc_heap_push(struct pzc_heap *heap, int cost, size_t value);

/* Removes the cheapest entry. The heap must not be empty. */
struct pzc_heap_entry pzc_heap_pop(struct pzc_heap *heap);
