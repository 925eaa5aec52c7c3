/* A mapper's picture. Whatever is accepted must come back from a texture pack pixel for pixel. */
#include "fuzz.h"

#include "zomboid/read/pack.h"
#include "zomboid/write/pack.h"

#include <zlib.h>

enum { SIGNATURE_BYTES = 8, FIELD_BYTES = 4, CHUNK_BYTES = 3 * FIELD_BYTES };

/* Without right checksums, hardly any change would get past the first chunk. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
	(void)seed;
	size = LLVMFuzzerMutate(data, size, room);
	for (size_t at = SIGNATURE_BYTES, length; at + CHUNK_BYTES <= size;
	     at += length + CHUNK_BYTES) {
		length = (size_t)data[at] << 24 |
		         (size_t)(data[at + 1] << 16 | data[at + 2] << 8 | data[at + 3]);
		if (length > size - at - CHUNK_BYTES)
			break;
		const uint32_t sum =
		    (uint32_t)crc32(0, data + at + FIELD_BYTES, (uInt)length + FIELD_BYTES);
		pzc_store_i32(data + at + 2 * FIELD_BYTES + length, (int32_t)__builtin_bswap32(sum));
	}
	return size;
}

static void compare(const struct pzc_tile_sheet *sheet, const struct pzc_sprite *sprite) {
	struct pzc_texture page;
	const bool decoded = pzc_pack_page_decode(sprite->page, &page, &(struct pzc_error){0});
	assert(decoded && pzc_box_covers(page.box, sprite->on_page));
	PZC_EACH_SQUARE (at, pzc_tile_sheet_frame(sheet, 0)) {
		const struct pzc_square on_page = {at.x - sprite->in_frame.x + sprite->on_page.x0,
		                                   at.y - sprite->in_frame.y + sprite->on_page.y0};
		const struct pzc_texel packed = pzc_box_holds(sprite->on_page, on_page)
		                                    ? page.texels[pzc_box_slot(page.box, on_page)]
		                                    : (struct pzc_texel){0};
		assert(memcmp(&packed, &sheet->texels[pzc_box_slot(sheet->box, at)], sizeof packed) == 0);
	}
	free(page.texels);
}

static void pack_first_frame(const struct pzc_tile_sheet *sheet) {
	struct pzc_pack_writer pack = {.name = "pack"};
	struct pzc_arena arena = {0};
	struct pzc_sprites sprites = {0};
	struct pzc_error error;
	pzc_pack_writer_add(&pack, "sheet_0", sheet, 0);
	pzc_pack_writer_flush(&pack);
	if (pack.pages) {
		pzc_pack_index(fuzz_file(pack.bytes.items, pack.bytes.count), &arena, &sprites, &error);
		assert(sprites.count == 1);
		compare(sheet, sprites.items);
	}
	free(sprites.items);
	pzc_arena_free(&arena);
	pzc_pack_writer_free(&pack);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
	struct pzc_tile_sheet sheet;
	if (pzc_tile_sheet_read(&sheet, fuzz_file(data, size), PZC_NO_COLOUR, &(struct pzc_error){0})) {
		assert(sheet.columns > 0 && sheet.rows > 0 &&
		       sheet.columns * sheet.rows <= PZC_MOST_FRAMES);
		pack_first_frame(&sheet);
	}
	free(sheet.texels);
	return 0;
}
