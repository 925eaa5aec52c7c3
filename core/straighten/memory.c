#include "straighten/memory.h"

#include "base/hash.h"

/* Empty shapes do not count: they stand for what a rule file adds in squares. */
static uint64_t key_of(const struct pzc_straightening *job) {
	uint64_t key = pzc_hash_bytes(pzc_hash_number(0, job->limit), &job->map, sizeof job->map);
	for (size_t i = 0; i < job->count; i++)
		PZC_EACH (path, &job->shapes[i]) {
			key = pzc_hash(pzc_hash(key, job->roles[i]), job->shapes[i].type);
			key = pzc_hash(pzc_hash(key, job->shapes[i].count), path->hole);
			key = pzc_hash_bytes(key, path->items, path->count * sizeof *path->items);
		}
	return key;
}

void pzc_straighten_again(const struct pzc_straightening *job, struct pzc_straightened *last) {
	const uint64_t key = key_of(job);
	if (key != last->key) {
		pzc_straightened_free(last);
		last->key = key;
		last->moves = pzc_straighten(job, &last->warp);
		for (size_t i = 0; i < job->count; i++)
			if (job->shapes[i].count)
				pzc_push(&last->shapes, pzc_shape_copy(&last->arena, &job->shapes[i]));
		return;
	}
	for (size_t i = 0, next = 0; i < job->count; i++)
		if (job->shapes[i].count)
			job->shapes[i] = last->shapes.items[next++];
}

void pzc_straightened_free(struct pzc_straightened *straightened) {
	free(straightened->shapes.items);
	pzc_warp_free(&straightened->warp);
	pzc_arena_free(&straightened->arena);
	*straightened = (struct pzc_straightened){0};
}
