/* The blobs of a world file. What is accepted must survive being stored again. */
#include "fuzz.h"

#include "world/codec.h"

enum { MOST_PLAIN_BYTES = 1 << 14, STYLES = 4096 };

/* Changing compressed bytes would test little but zstd, so the change is made inside. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
	static uint8_t plain[MOST_PLAIN_BYTES];
	if (seed % 16 == 0)
		return LLVMFuzzerMutate(data, size, room);
	size = ZSTD_decompress(plain, sizeof plain, data, size);
	size = LLVMFuzzerMutate(plain, ZSTD_isError(size) ? 1 : size, sizeof plain);
	size = ZSTD_compress(data, room, plain, size, 1);
	return ZSTD_isError(size) ? 0 : size;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
	static struct pzc_codec reader, writer;
	struct pzc_arena arena = {0};
	struct pzc_object object = {0}, again = {0};
	if (pzc_codec_unpack(&reader, (struct pzc_blob){data, size}, &arena, STYLES, &object))
		assert(pzc_codec_unpack(&reader, pzc_codec_pack(&writer, &object), &arena, STYLES, &again));
	pzc_arena_free(&arena);
	return 0;
}
