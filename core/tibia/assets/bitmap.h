/* The client's pictures: a 32-bit BMP, packed with LZMA behind a header of CipSoft's. */
#pragma once

#include "base/buffer.h"

#include <lzma.h>

enum { PZC_BMP_HEADER = 122, PZC_WIDEST_BITMAP = 4096 };

/* Alpha is not premultiplied. */
struct pzc_bgra {
	uint8_t blue, green, red, alpha;
};

/* All zeroes is empty; release it with free(bitmap.bmp.items). */
struct pzc_bitmap {
	int width, height;
	struct pzc_buffer bmp; /* the whole file, over which its name's hash is taken */
};

/* Makes it that size, and all of one colour. */
void pzc_bitmap_reset(struct pzc_bitmap *bitmap, int width, int height, struct pzc_bgra colour);

/* Keeps LZMA's tables from one picture to the next. All zeroes is ready for use. */
struct pzc_packer {
	lzma_stream stream;
	struct pzc_buffer file;
};

/* A .bmp.lzma file, valid until the packer is used again. */
const struct pzc_buffer *pzc_bitmap_pack(const struct pzc_bitmap *bitmap,
                                         struct pzc_packer *packer);
void pzc_packer_free(struct pzc_packer *packer);

/* Errors do not name the file. */
bool pzc_bitmap_unpack(struct pzc_bitmap *bitmap, const struct pzc_buffer *packed,
                       struct pzc_error *error);
bool pzc_bitmap_load(struct pzc_bitmap *bitmap, const char *path, struct pzc_error *error);

/* Rows count from the top, though they are stored from the bottom. */
static inline struct pzc_bgra *pzc_bitmap_row(const struct pzc_bitmap *bitmap, int y) {
	return (struct pzc_bgra *)(bitmap->bmp.items + PZC_BMP_HEADER) +
	       (size_t)(bitmap->height - 1 - y) * (size_t)bitmap->width;
}
