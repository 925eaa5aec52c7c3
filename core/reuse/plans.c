#include "reuse/plans.h"

#include "reuse/fingerprint.h"
#include "world/codec.h"

#include <stdatomic.h>

struct cached_building {
	uint64_t plan_key;
	struct pzc_box box;
	struct pzc_blob packed;
};

struct contents {
	uint64_t program;
	size_t style_count;
	struct pzc_style_keys style_keys;
	PZC_LIST(struct cached_building) buildings; /* by key */
};

struct pzc_plan_cache {
	struct pzc_coder coder;
	struct contents contents;
	struct pzc_codec codecs[PZC_MOST_JOBS];
	pzc_style_id *renumbered; /* for each stored style, its number in this build */
	atomic_size_t hits;
	struct pzc_arena arena;
};

static void code_contents(struct pzc_coder *coder, struct contents *contents) {
	static const struct pzc_box anywhere = {0, 0, PZC_FARTHEST_SQUARE, PZC_FARTHEST_SQUARE};
	PZC_CODE_BITS(coder, contents->program);
	pzc_code_require(coder, contents->program == pzc_program_stamp());
	PZC_CODE(coder, contents->style_count, 1, UINT16_MAX);
	PZC_CODE_LIST(coder, &contents->style_keys);
	PZC_EACH (key, &contents->style_keys)
		PZC_CODE_BITS(coder, *key);
	pzc_code_require(coder, contents->style_keys.count <= contents->style_count);
	PZC_CODE_LIST(coder, &contents->buildings);
	PZC_EACH (building, &contents->buildings) {
		PZC_CODE_BITS(coder, building->plan_key);
		pzc_code_box(coder, &building->box, anywhere);
		pzc_code_blob(coder, &building->packed);
	}
}

static int by_plan_key(const void *first, const void *second) {
	const struct cached_building *a = first, *b = second;
	return PZC_ORDER(a->plan_key, b->plan_key);
}

bool pzc_plan_cache_save(const struct pzc_world *world, const struct pzc_style_keys *styles,
                         const char *path, struct pzc_error *error) {
	struct contents contents = {
	    .program = pzc_program_stamp(), .style_count = world->styles.count, .style_keys = *styles};
	PZC_EACH (object, &world->objects)
		if (object->shell && !object->shell->design)
			pzc_push(&contents.buildings, (struct cached_building){object->shell->plan_key,
			                                                       object->box, object->packed});
	pzc_sort(&contents.buildings, by_plan_key);
	struct pzc_coder coder = {0};
	code_contents(&coder, &contents);
	const bool ok = pzc_coder_save(&coder, path, error);
	free(contents.buildings.items);
	free(coder.plain.items);
	return ok;
}

struct pzc_plan_cache *pzc_plan_cache_open(const char *path) {
	struct pzc_plan_cache *cache = pzc_alloc(1, sizeof *cache);
	if (pzc_coder_open(&cache->coder, path, &cache->arena, &(struct pzc_error){0})) {
		code_contents(&cache->coder, &cache->contents);
		if (pzc_coder_is_done(&cache->coder))
			return cache;
	}
	pzc_plan_cache_free(cache);
	return NULL;
}

void pzc_plan_cache_free(struct pzc_plan_cache *cache) {
	if (!cache)
		return;
	for (size_t i = 0; i < PZC_COUNT(cache->codecs); i++)
		pzc_codec_free(&cache->codecs[i]);
	free(cache->coder.plain.items);
	pzc_arena_free(&cache->arena);
	free(cache);
}

static void renumber_styles(struct pzc_plan *plan, const pzc_style_id *renumbered) {
	PZC_EACH (room, &plan->rooms) {
		room->floor = renumbered[room->floor];
		room->wall = renumbered[room->wall];
	}
	PZC_EACH (wall, &plan->walls)
		wall->style = renumbered[wall->style];
	PZC_EACH (opening, &plan->openings)
		opening->style = renumbered[opening->style];
	PZC_EACH (item, &plan->items)
		item->style = renumbered[item->style];
}

static struct pzc_plan *recall_plan(void *context, uint64_t key, int worker,
                                    struct pzc_arena *arena) {
	struct pzc_plan_cache *cache = context;
	const struct cached_building *cached = pzc_search(
	    &cache->contents.buildings, &(struct cached_building){.plan_key = key}, by_plan_key);
	if (!cached)
		return NULL;
	struct pzc_object building = {.box = cached->box};
	if (!pzc_codec_unpack(&cache->codecs[worker], cached->packed, arena,
	                      cache->contents.style_count, &building))
		return NULL;
	renumber_styles(building.plan, cache->renumbered);
	cache->hits++;
	return building.plan;
}

struct pzc_plan_memory pzc_plan_cache_memory(struct pzc_plan_cache *cache,
                                             const struct pzc_style_keys *styles) {
	if (!cache)
		return (struct pzc_plan_memory){0};
	const struct pzc_style_keys *stored = &cache->contents.style_keys;
	cache->renumbered =
	    pzc_arena_alloc(&cache->arena, cache->contents.style_count, sizeof *cache->renumbered);
	PZC_EACH (old, stored)
		PZC_EACH (key, styles)
			if (*key == *old)
				cache->renumbered[old - stored->items] = (pzc_style_id)(key - styles->items);
	return (struct pzc_plan_memory){recall_plan, cache};
}

size_t pzc_plan_cache_hits(const struct pzc_plan_cache *cache) {
	return cache ? cache->hits : 0;
}
