/* A client's picture. The input is tried both as a packed file and as the BMP inside one. */
#include "fuzz.h"

#include "tibia/assets/bitmap.h"

static void unpack(const struct pzc_buffer *packed) {
	struct pzc_bitmap bitmap = {0};
	if (pzc_bitmap_unpack(&bitmap, packed, &(struct pzc_error){0}))
		assert((uint8_t *)(pzc_bitmap_row(&bitmap, 0) + bitmap.width) ==
		       bitmap.bmp.items + bitmap.bmp.count);
	free(bitmap.bmp.items);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
	const struct pzc_bitmap given = {.bmp = {(uint8_t *)data, size, 0}};
	struct pzc_packer packer = {0};
	unpack(&given.bmp);
	if (size >= PZC_BMP_HEADER && data[0] == 'B')
		unpack(pzc_bitmap_pack(&given, &packer));
	pzc_packer_free(&packer);
	return 0;
}
