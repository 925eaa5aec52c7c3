/* The bytes of a Build 42 cell's three files. Nothing here knows what a tile means. */
#pragma once

#include "base/buffer.h"
#include "geo/grid.h"

enum {
	PZC_CHUNK = 8, /* squares along a chunk's side */
	PZC_CHUNKS_ACROSS = PZC_CELL / PZC_CHUNK,
	PZC_CHUNKS = PZC_CHUNKS_ACROSS * PZC_CHUNKS_ACROSS,
};

/* ---- X_Y.lotheader ---- */

struct pzc_lot_room {
	const char *name;
	int level;
	struct pzc_box *items; /* from the cell's corner; they may run on into the next cells */
	size_t count;
};

struct pzc_lot_building {
	int32_t *items; /* indices of rooms */
	size_t count;
};

struct pzc_lot_header {
	struct pzc_names tiles;
	int lowest, highest;
	PZC_LIST(struct pzc_lot_room) rooms;
	PZC_LIST(struct pzc_lot_building) buildings;
	uint8_t zombies[PZC_CHUNKS_ACROSS][PZC_CHUNKS_ACROSS]; /* [x][y] */
};

void pzc_lot_header_encode(const struct pzc_lot_header *header, struct pzc_buffer *out);

/* ---- world_X_Y.lotpack ---- */

/* Give it chunks by x and then y; in each, every square by level, then x, then y. */
struct pzc_lotpack {
	struct pzc_buffer bytes;
	int chunks;
	int32_t empty; /* squares without tiles that are not written yet */
};

void pzc_lotpack_begin(struct pzc_lotpack *pack);
void pzc_lotpack_begin_chunk(struct pzc_lotpack *pack);
void pzc_lotpack_put_empty_run(struct pzc_lotpack *pack);

static inline void pzc_lotpack_end_chunk(struct pzc_lotpack *pack) {
	pzc_lotpack_put_empty_run(pack);
}

/* For many squares at once: claim room for them, store each, and settle at the end of the last. */
static inline uint8_t *pzc_lotpack_claim(struct pzc_lotpack *pack, int squares, int tiles_each) {
	if (pack->empty)
		pzc_lotpack_put_empty_run(pack);
	pzc_list_reserve(&pack->bytes,
	                 pack->bytes.count + (size_t)squares * (8 + 4 * (size_t)tiles_each));
	return pack->bytes.items + pack->bytes.count;
}

static inline void pzc_lotpack_settle(struct pzc_lotpack *pack, const uint8_t *end) {
	pack->bytes.count = (size_t)(end - pack->bytes.items);
}

/* Copies `copied` tiles, of which the square has the first `count`. Returns the square's end. */
static inline uint8_t *pzc_lotpack_store(uint8_t *at, int32_t room, const int32_t *tiles,
                                         int copied, int count) {
	pzc_store_i32(at, count + 1);
	pzc_store_i32(at + 4, room);
	for (size_t i = 0; i < (size_t)copied; i++)
		pzc_store_i32(at + 8 + 4 * i, tiles[i]);
	return at + 8 + 4 * (size_t)count;
}

/* `tiles` are indices into the header's. The game ignores `room`; -1 is usual. */
static inline void pzc_lotpack_square(struct pzc_lotpack *pack, int32_t room, const int32_t *tiles,
                                      int count) {
	if (count)
		pzc_lotpack_settle(
		    pack, pzc_lotpack_store(pzc_lotpack_claim(pack, 1, count), room, tiles, count, count));
	else
		pack->empty++;
}

/* ---- chunkdata_X_Y.bin ---- */

enum pzc_nav_flag {
	PZC_NAV_SOLID = 1,
	PZC_NAV_NORTH = 2,
	PZC_NAV_WEST = 4,
	PZC_NAV_WATER = 8,
	PZC_NAV_ROOM = 16,
	PZC_NAV_ABSENT = 32,
};

/* `flags` has the ground level's squares row by row. */
void pzc_chunkdata_encode(const uint8_t *flags, struct pzc_buffer *out);

/* The game turns some tiles into crops that it simulates and saves for as long as the world lasts.
 */
enum { PZC_MOST_LIVING_PLANTS = 3000 };
#define PZC_LIVING_PLANTS_RISK "more than 3,000 slow the game down and may break its saves"

bool pzc_tile_is_living(const char *name);
