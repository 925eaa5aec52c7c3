#include "geo/index.h"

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

static int by_number(const void *a, const void *b) {
	return PZC_ORDER(*(const size_t *)a, *(const size_t *)b);
}

void pzc_index_find(const struct pzc_index *index, struct pzc_box box, struct pzc_found *found) {
	found->count = 0;
	const struct pzc_box buckets = buckets_under(index, box);
	PZC_EACH_SQUARE (at, buckets)
		PZC_EACH (entry, &index->contents[pzc_box_slot(index->buckets, at)])
			if (pzc_boxes_meet(entry->box, box))
				pzc_push(found, entry->number);
	pzc_sort(found, by_number);
	pzc_unique(found, by_number);
}

void pzc_index_free(struct pzc_index *index) {
	for (size_t i = 0; i < pzc_box_area(index->buckets); i++)
		free(index->contents[i].items);
	free(index->contents);
	*index = (struct pzc_index){0};
}
