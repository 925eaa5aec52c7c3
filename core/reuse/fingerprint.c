#include "reuse/fingerprint.h"

#include "base/os.h"
#include "raster/cell.h"
#include "world/codec.h"
#include "world/pack.h"

uint64_t pzc_program_stamp(void) {
	static _Atomic uint64_t stamp;
	if (!stamp) {
		struct pzc_arena arena = {0};
		const char *program = pzc_program_path(&arena);
		stamp = pzc_hash_text(program ? pzc_file_stamp(program) : 0, PZC_VERSION);
		pzc_arena_free(&arena);
	}
	return stamp;
}

static uint64_t background_digest(const struct pzc_world *world) {
	struct pzc_codec codec = {0};
	uint64_t *styles = pzc_style_digests(world);
	uint64_t hash = pzc_hash_number(pzc_hash(0, (uint64_t)world->seed),
	                                world->projection.reference.metres_per_tile);
	hash = pzc_hash(
	    hash,
	    pzc_codec_digest(&codec, &(struct pzc_object){.intent = world->background_land}, styles));
	hash = pzc_hash(
	    hash,
	    pzc_codec_digest(&codec, &(struct pzc_object){.intent = world->background_zone}, styles));
	for (size_t style = 1; style < world->styles.count; style++)
		if (strcmp(world->styles.items[style].class, "wear") == 0)
			hash = pzc_hash(hash, styles[style]);
	free(styles);
	pzc_codec_free(&codec);
	return hash;
}

/* From further off than its clearing, a building brings only zombies, and the corners of its rooms,
 * which no other room may share. */
static uint64_t digest_for(const struct pzc_object *object, struct pzc_square cell) {
	const struct pzc_box squares = pzc_cell_squares(pzc_box_of(cell));
	if (!object->plan ||
	    pzc_boxes_meet(pzc_box_grown(object->box, PZC_OBJECT_REACH + PZC_RIM), squares))
		return object->digest;
	const struct pzc_box *footprint = &object->plan->footprint.box;
	uint64_t hash = pzc_hash_bytes(0, footprint, sizeof *footprint);
	PZC_EACH (room, &object->plan->rooms)
		hash = pzc_hash_square(pzc_hash(hash, (uint64_t)room->level), room->box.x0, room->box.y0);
	return pzc_hash_number(hash, object->intent.building.zombies);
}

static struct pzc_box cells_reached(const struct pzc_world *world,
                                    const struct pzc_object *object) {
	const struct pzc_box squares = pzc_box_overlap(pzc_box_grown(pzc_object_reach(object), PZC_RIM),
	                                               pzc_map_squares(&world->projection));
	return pzc_box_empty(squares) ? (struct pzc_box){0} : pzc_cells_meeting(squares);
}

uint64_t *pzc_cell_fingerprints(const struct pzc_world *world) {
	const struct pzc_box map = world->projection.cells;
	const uint64_t background = background_digest(world);
	uint64_t *fingerprints = pzc_alloc(pzc_box_area(map), sizeof *fingerprints);
	PZC_EACH_SQUARE (cell, map)
		fingerprints[pzc_box_slot(map, cell)] = pzc_hash_square(background, cell.x, cell.y);
	PZC_EACH (object, &world->objects) {
		const struct pzc_box reached = cells_reached(world, object);
		PZC_EACH_SQUARE (cell, reached) {
			uint64_t *fingerprint = &fingerprints[pzc_box_slot(map, cell)];
			*fingerprint = pzc_hash(*fingerprint, digest_for(object, cell));
		}
	}
	return fingerprints;
}
