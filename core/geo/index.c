#include "geo/index.h"

#include <limits.h>

struct entry {
	struct pzc_box box;
	size_t number;
};

struct pzc_index_bucket {
	struct entry *items;
	size_t count, capacity;
};

static struct pzc_box buckets_under(const struct pzc_index *index, struct pzc_box box) {
	const struct pzc_box inside = pzc_box_overlap(box, index->area);
	if (pzc_box_empty(inside))
		return (struct pzc_box){0};
	const int size = index->bucket_size;
	return (struct pzc_box){pzc_floor_divide(inside.x0, size), pzc_floor_divide(inside.y0, size),
	                        pzc_floor_divide(inside.x1 - 1, size) + 1,
	                        pzc_floor_divide(inside.y1 - 1, size) + 1};
}

void pzc_index_init(struct pzc_index *index, struct pzc_box area, int bucket_size) {
	*index = (struct pzc_index){.area = area, .bucket_size = bucket_size};
	index->buckets = buckets_under(index, area);
	index->contents = pzc_alloc(pzc_box_area(index->buckets), sizeof *index->contents);
}

void pzc_index_add(struct pzc_index *index, struct pzc_box box, size_t number) {
	const struct pzc_box buckets = buckets_under(index, box);
	PZC_EACH_SQUARE (at, buckets)
		pzc_push(&index->contents[pzc_box_slot(index->buckets, at)], (struct entry){box, number});
}

/* Shell's sort. The lists are short and nearly in order, and qsort took longer than the search. */
static void sort_numbers(size_t *numbers, size_t count) {
	for (size_t gap = count / 4 + 1;; gap = (gap + 1) / 3) {
		for (size_t i = gap; i < count; i++) {
			const size_t number = numbers[i];
			size_t hole = i;
			for (; hole >= gap && numbers[hole - gap] > number; hole -= gap)
				numbers[hole] = numbers[hole - gap];
			numbers[hole] = number;
		}
		if (gap == 1)
			return;
	}
}

/* An entry that spans several of the searched buckets is taken from the first of them. */
static void search_bucket(const struct pzc_index *index, struct pzc_box searched,
                          struct pzc_square bucket, struct pzc_box box, struct pzc_found *found) {
	const int west = bucket.x == searched.x0 ? INT_MIN : bucket.x * index->bucket_size;
	const int north = bucket.y == searched.y0 ? INT_MIN : bucket.y * index->bucket_size;
	const struct pzc_index_bucket *entries = &index->contents[pzc_box_slot(index->buckets, bucket)];
	pzc_list_reserve(found, found->count + entries->count);
	size_t count = found->count;
	PZC_EACH (entry, entries) { /* without a branch, which would be unpredictable */
		const struct pzc_box own = entry->box;
		found->items[count] = entry->number;
		count += (own.x0 >= west) & (own.y0 >= north) & (own.x0 < box.x1) & (own.y0 < box.y1) &
		         (box.x0 < own.x1) & (box.y0 < own.y1);
	}
	found->count = count;
}

void pzc_index_find_unsorted(const struct pzc_index *index, struct pzc_box box,
                             struct pzc_found *found) {
	found->count = 0;
	const struct pzc_box buckets = buckets_under(index, box);
	PZC_EACH_SQUARE (at, buckets)
		search_bucket(index, buckets, at, box, found);
}

void pzc_index_find(const struct pzc_index *index, struct pzc_box box, struct pzc_found *found) {
	pzc_index_find_unsorted(index, box, found);
	sort_numbers(found->items, found->count);
	size_t kept = 0;
	PZC_EACH (number, found)
		if (!kept || found->items[kept - 1] != *number)
			found->items[kept++] = *number;
	found->count = kept;
}

void pzc_index_free(struct pzc_index *index) {
	for (size_t i = 0; i < pzc_box_area(index->buckets); i++)
		free(index->contents[i].items);
	free(index->contents);
	*index = (struct pzc_index){0};
}
