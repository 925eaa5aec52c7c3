/* A merge sort of pointers to the members, which may be large, and so are moved only once. */
#include "base/memory.h"

#include <string.h>

typedef int comparison(const void *, const void *);

static void merge_sort(const char **order, const char **spare, size_t count, comparison *compare) {
	if (count < 2)
		return;
	const size_t half = count / 2;
	merge_sort(order, spare, half, compare);
	merge_sort(order + half, spare, count - half, compare);
	if (compare(order[half - 1], order[half]) <= 0)
		return;
	memcpy(spare, order, half * sizeof *spare);
	for (size_t left = 0, right = half, next = 0; left < half; next++)
		order[next] = right < count && compare(spare[left], order[right]) > 0 ? order[right++]
		                                                                      : spare[left++];
}

/* Follows each cycle of the order round, with one member held aside. */
static void rearrange(char *items, const char **order, size_t count, size_t size, char *held) {
	for (size_t first = 0; first < count; first++) {
		const char *start = items + first * size;
		if (order[first] == start)
			continue;
		memcpy(held, start, size);
		for (size_t to = first; order[to] != items + to * size;) {
			const char *from = order[to];
			memcpy(items + to * size, from == start ? held : from, size);
			order[to] = items + to * size;
			to = (size_t)(from - items) / size;
		}
	}
}

void pzc_sort_items(void *items, size_t count, size_t size, comparison *compare) {
	const char *on_stack[256];
	const size_t pointers = count + count / 2, wanted = pointers + size / sizeof(char *) + 1;
	const char **order =
	    wanted <= PZC_COUNT(on_stack) ? on_stack : pzc_alloc(wanted, sizeof *order);
	for (size_t i = 0; i < count; i++)
		order[i] = (char *)items + i * size;
	merge_sort(order, order + count, count, compare);
	rearrange(items, order, count, size, (char *)(order + pointers));
	if (order != on_stack)
		free(order);
}
