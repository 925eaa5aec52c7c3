#include "world/pack.h"

/* Objects are small, so a thread takes many at a time. */
enum { BATCH = 128 };

struct packer {
	struct pzc_world *world;
	struct pzc_packing *packing; /* NULL if only digests are wanted */
	uint64_t *style_digests;
	struct pzc_codec *codecs; /* one for each worker */
};

static uint64_t with_entry(uint64_t digest, const struct pzc_palette_entry *entry) {
	PZC_EACH (part, entry) {
		digest = pzc_hash(pzc_hash_optional(digest, part->name), (uint64_t)part->number);
		PZC_EACH (tile, part)
			digest = pzc_hash_optional(digest, *tile);
	}
	return digest;
}

uint64_t *pzc_style_digests(const struct pzc_world *world) {
	uint64_t *digests = pzc_alloc(world->styles.count, sizeof *digests);
	for (size_t id = 1; id < world->styles.count; id++) {
		const struct pzc_style *style = &world->styles.items[id];
		const uint64_t name = pzc_hash_optional(pzc_hash_optional(0, style->class), style->name);
		digests[id] = with_entry(pzc_hash(name, (uint64_t)pzc_colour_rgb(style->colour)),
		                         &world->palette[id]);
	}
	return digests;
}

static struct pzc_blob blob_of(struct pzc_packing *packing, const struct pzc_object *object,
                               int worker) {
	const struct pzc_blob blob = pzc_codec_pack(&packing->codecs[worker], object);
	return (struct pzc_blob){pzc_arena_copy(&packing->arenas[worker], blob.items, blob.count, 1),
	                         blob.count};
}

void pzc_pack_planned(void *packing, const struct pzc_object *building, int worker) {
	building->shell->packed = blob_of(packing, building, worker);
}

void pzc_packing_free(struct pzc_packing *packing) {
	for (int i = 0; i < PZC_MOST_JOBS; i++) {
		pzc_codec_free(&packing->codecs[i]);
		pzc_arena_free(&packing->arenas[i]);
	}
	*packing = (struct pzc_packing){0};
}

static void pack_object(const struct packer *packer, struct pzc_object *object, int worker) {
	if (packer->packing && !object->packed.count)
		object->packed = blob_of(packer->packing, object, worker);
	const uint64_t place =
	    pzc_hash_bytes(pzc_object_seed(packer->world, object), &object->box, sizeof object->box);
	object->digest =
	    pzc_hash(place, pzc_codec_digest(&packer->codecs[worker], object, packer->style_digests));
}

static void pack_batch(void *context, size_t batch, int worker) {
	const struct packer *packer = context;
	const struct pzc_world *world = packer->world;
	for (size_t i = batch * BATCH; i < (batch + 1) * BATCH && i < world->objects.count; i++)
		pack_object(packer, &world->objects.items[i], worker);
}

void pzc_world_pack(struct pzc_world *world, struct pzc_packing *packing,
                    struct pzc_workers workers) {
	struct packer packer = {world, packing, pzc_style_digests(world),
	                        pzc_alloc((size_t)workers.jobs, sizeof *packer.codecs)};
	pzc_parallel_always(workers, (world->objects.count + BATCH - 1) / BATCH, pack_batch, &packer);
	for (int i = 0; i < workers.jobs; i++)
		pzc_codec_free(&packer.codecs[i]);
	free(packer.codecs);
	free(packer.style_digests);
}
