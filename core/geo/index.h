/* Finds the boxes that meet a box, through a uniform grid of buckets. Once filled, an index may be
 * searched from many threads. */
#pragma once

#include "base/memory.h"
#include "geo/grid.h"

struct pzc_index {
	struct pzc_box area, buckets;
	int bucket_size;
	struct pzc_index_bucket *contents;
};

/* Numbers that were added, in rising order and each once. Release with free(found.items). */
struct pzc_found {
	size_t *items;
	size_t count, capacity;
};

/* Whatever lies wholly outside `area` is never found. */
void pzc_index_init(struct pzc_index *index, struct pzc_box area, int bucket_size);
void pzc_index_add(struct pzc_index *index, struct pzc_box box, size_t number);
void pzc_index_find(const struct pzc_index *index, struct pzc_box box, struct pzc_found *found);

/* Quicker for a wide search, but in no order, and a number that was added twice may come twice. */
void pzc_index_find_unsorted(const struct pzc_index *index, struct pzc_box box,
                             struct pzc_found *found);

void pzc_index_free(struct pzc_index *index);
