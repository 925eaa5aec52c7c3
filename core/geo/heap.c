#include "geo/heap.h"

void pzc_heap_push(struct pzc_heap *heap, int cost, size_t value) {
	pzc_list_reserve(heap, heap->count + 1);
	size_t hole = heap->count++;
	for (; hole && heap->items[(hole - 1) / 2].cost > cost; hole = (hole - 1) / 2)
		heap->items[hole] = heap->items[(hole - 1) / 2];
	heap->items[hole] = (struct pzc_heap_entry){cost, value};
}

struct pzc_heap_entry pzc_heap_pop(struct pzc_heap *heap) {
	struct pzc_heap_entry *items = heap->items;
	const size_t count = --heap->count;
	const struct pzc_heap_entry cheapest = items[0], last = items[count];
	size_t hole = 0;
	for (size_t child = 1; child < count; hole = child, child = 2 * child + 1) {
		child += child + 1 < count && items[child + 1].cost < items[child].cost;
		if (last.cost <= items[child].cost)
			break;
		items[hole] = items[child];
	}
	items[hole] = last;
	return cheapest;
}
