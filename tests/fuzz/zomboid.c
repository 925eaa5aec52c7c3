/* The game's binary files. Each reader sees every input, and a header must survive rewriting. */
#include "fuzz.h"

#include "zomboid/read/decode.h"

static void rewrite(const struct pzc_lot_header *header, struct pzc_arena *arena) {
	struct pzc_buffer bytes = {0};
	struct pzc_lot_header again;
	struct pzc_error error;
	pzc_lot_header_encode(header, &bytes);
	assert(pzc_lot_header_decode(&bytes, arena, &again, &error));
	assert(again.rooms.count == header->rooms.count);
	free(bytes.items);
}

static void see_tile(void *context, struct pzc_lot_tile tile) {
	(void)context;
	assert(pzc_box_holds((struct pzc_box){0, 0, PZC_CELL, PZC_CELL}, tile.at));
	assert(abs(tile.level) <= 1 && strlen(tile.name) == 1);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
	static const char *names[] = {"a", "b", "c", "d"};
	static const struct pzc_lot_header cellar = {
	    .tiles = {names, PZC_COUNT(names), 0}, .lowest = -1, .highest = 1};
	const struct pzc_buffer bytes = {(uint8_t *)data, size, 0};
	struct pzc_arena arena = {0};
	struct pzc_lot_header header;
	struct pzc_holes holes;
	struct pzc_sheets sheets = {0};
	struct pzc_error error;
	if (pzc_lot_header_decode(&bytes, &arena, &header, &error))
		rewrite(&header, &arena);
	if (pzc_lotpack_verify(&bytes, &cellar, &holes, &error))
		assert(pzc_box_holds((struct pzc_box){0, 0, PZC_CELL, PZC_CELL}, holes.first));
	pzc_lotpack_visit(&bytes, &cellar, see_tile, NULL, &error);
	pzc_chunkdata_verify(&bytes, &error);
	pzc_worldmap_verify(&bytes, &error);
	pzc_sheets_decode(&bytes, &arena, &sheets, &error);
	free(sheets.items);
	pzc_arena_free(&arena);
	return 0;
}
