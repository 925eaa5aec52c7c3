#include "zomboid/lot.h"

#include <string.h>

enum { FORMAT_VERSION = 1, OFFSET_TABLE_AT = 12, OFFSET_BYTES = 8 };

static void put_line(struct pzc_buffer *out, const char *text) {
	pzc_put_text(out, text);
	pzc_put_u8(out, '\n');
}

static void put_room(struct pzc_buffer *out, const struct pzc_lot_room *room) {
	put_line(out, room->name);
	pzc_put_i32(out, room->level);
	pzc_put_i32(out, (int32_t)room->count);
	PZC_EACH (box, room) {
		pzc_put_i32(out, box->x0);
		pzc_put_i32(out, box->y0);
		pzc_put_i32(out, pzc_box_width(*box));
		pzc_put_i32(out, pzc_box_height(*box));
	}
	pzc_put_i32(out, 0); /* room objects, which the game does not need */
}

void pzc_lot_header_encode(const struct pzc_lot_header *header, struct pzc_buffer *out) {
	out->count = 0;
	pzc_put_text(out, "LOTH");
	pzc_put_i32(out, FORMAT_VERSION);
	pzc_put_i32(out, (int32_t)header->tiles.count);
	PZC_EACH (name, &header->tiles)
		put_line(out, *name);
	pzc_put_i32(out, PZC_CHUNK);
	pzc_put_i32(out, PZC_CHUNK);
	pzc_put_i32(out, header->lowest);
	pzc_put_i32(out, header->highest);
	pzc_put_i32(out, (int32_t)header->rooms.count);
	PZC_EACH (room, &header->rooms)
		put_room(out, room);
	pzc_put_i32(out, (int32_t)header->buildings.count);
	PZC_EACH (building, &header->buildings) {
		pzc_put_i32(out, (int32_t)building->count);
		PZC_EACH (room, building)
			pzc_put_i32(out, *room);
	}
	pzc_put(out, header->zombies, sizeof header->zombies);
}

void pzc_lotpack_begin(struct pzc_lotpack *pack) {
	static const uint8_t offsets[PZC_CHUNKS * OFFSET_BYTES];
	pack->bytes.count = 0;
	pack->chunks = pack->empty = 0;
	pzc_put_text(&pack->bytes, "LOTP");
	pzc_put_i32(&pack->bytes, FORMAT_VERSION);
	pzc_put_i32(&pack->bytes, PZC_CHUNKS);
	pzc_put(&pack->bytes, offsets, sizeof offsets);
}

void pzc_lotpack_begin_chunk(struct pzc_lotpack *pack) {
	uint8_t *offset = pack->bytes.items + OFFSET_TABLE_AT + OFFSET_BYTES * (size_t)pack->chunks++;
	pzc_store_i32(offset, (int32_t)pack->bytes.count);
}

void pzc_lotpack_put_empty_run(struct pzc_lotpack *pack) {
	if (!pack->empty)
		return;
	pzc_put_i32(&pack->bytes, -1);
	pzc_put_i32(&pack->bytes, pack->empty);
	pack->empty = 0;
}

/* A chunk's type byte is an index into this, except that type 2 lists every square. */
static const uint8_t uniform_flags[] = {
    0, PZC_NAV_SOLID, UINT8_MAX, PZC_NAV_WATER, PZC_NAV_ROOM, PZC_NAV_ABSENT};

static void put_chunk_flags(struct pzc_buffer *out, const uint8_t *corner) {
	enum { LISTED = 2 };
	uint8_t flags[PZC_CHUNK * PZC_CHUNK];
	for (size_t y = 0; y < PZC_CHUNK; y++)
		memcpy(flags + y * PZC_CHUNK, corner + y * PZC_CELL, PZC_CHUNK);
	const uint8_t *type = memchr(uniform_flags, flags[0], sizeof uniform_flags);
	if (type && type != &uniform_flags[LISTED] && memcmp(flags, flags + 1, sizeof flags - 1) == 0) {
		pzc_put_u8(out, (unsigned)(type - uniform_flags));
	} else {
		pzc_put_u8(out, LISTED);
		pzc_put(out, flags, sizeof flags);
	}
}

void pzc_chunkdata_encode(const uint8_t *flags, struct pzc_buffer *out) {
	out->count = 0;
	pzc_put(out, (const uint8_t[]){0, FORMAT_VERSION}, 2); /* the one big-endian number */
	for (size_t y = 0; y < PZC_CELL; y += PZC_CHUNK)
		for (size_t x = 0; x < PZC_CELL; x += PZC_CHUNK)
			put_chunk_flags(out, flags + y * PZC_CELL + x);
}

bool pzc_tile_is_living(const char *name) {
	static const char sheets[] = "vegetation_farming_";
	return strncmp(name, sheets, sizeof sheets - 1) == 0;
}
