/* The quick compression of flat pictures, against zlib. */
#include "support.h"

#include "base/flat_deflate.h"
#include "base/hash.h"

#include <zlib.h>

/* Rectangles of random colours, from single pixels to whole rows. */
static uint8_t *patches(size_t width, size_t height, int count, uint64_t seed) {
	uint8_t *rows = pzc_alloc(1 + 3 * width, height);
	while (count--) {
		const int x0 = pzc_roll(&seed, (int)width), y0 = pzc_roll(&seed, (int)height);
		const int x1 = x0 + 1 + pzc_roll(&seed, (int)width - x0);
		const int y1 = y0 + 1 + pzc_roll(&seed, (int)height - y0);
		for (size_t y = (size_t)y0; y < (size_t)y1; y++)
			for (size_t x = (size_t)x0; x < (size_t)x1; x++)
				memcpy(&rows[y * (1 + 3 * width) + 1 + 3 * x], &seed, 3);
	}
	return rows;
}

static size_t round_trip(size_t width, size_t height, int count, uint64_t seed) {
	struct pzc_buffer packed = {0};
	uLongf size = (1 + 3 * width) * height;
	uint8_t *rows = patches(width, height, count, seed), *unpacked = pzc_alloc(size, 1);
	pzc_deflate_flat(&packed, rows, 1 + 3 * width, height);
	assert_int_equal(uncompress(unpacked, &size, packed.items, packed.count), Z_OK);
	assert_int_equal(size, (1 + 3 * width) * height);
	assert_memory_equal(unpacked, rows, size);
	free(rows);
	free(unpacked);
	free(packed.items);
	return packed.count;
}

TEST(zlib_reads_back_pictures_of_every_width) {
	for (size_t width = 1; width <= 300; width++)
		round_trip(width, 1 + width % 9, (int)(width % 40), width);
	round_trip(10000, 3, 50, 1);
}

TEST(a_flat_picture_becomes_small) {
	assert_in_range(round_trip(256, 256, 30, 7), 1, 256 * 256 * 3 / 20);
}
