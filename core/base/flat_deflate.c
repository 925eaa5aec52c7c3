/* One block in the fixed codes of RFC 1951. A pixel repeats the one above it or the one before it,
 * or else is spelt out. */
#include "base/flat_deflate.h"

#include <string.h>
#include <zlib.h>

enum { PIXEL = 3, LONGEST_MATCH = 255, END_OF_BLOCK = 256 };

struct bits {
	struct pzc_buffer *out;
	uint32_t waiting;
	int count;
};

static void put_bits(struct bits *bits, size_t value, int count) {
	bits->waiting |= (uint32_t)(value & ((1U << count) - 1)) << bits->count;
	for (bits->count += count; bits->count >= 8; bits->count -= 8, bits->waiting >>= 8)
		pzc_push(bits->out, (uint8_t)bits->waiting);
}

/* Unlike numbers, codes start with their highest bit. */
static void put_code(struct bits *bits, size_t code, int count) {
	size_t reversed = 0;
	for (int i = 0; i < count; i++)
		reversed = reversed << 1 | (code >> i & 1);
	put_bits(bits, reversed, count);
}

static void put_symbol(struct bits *bits, size_t symbol) {
	if (symbol < 144)
		put_code(bits, 0x30 + symbol, 8);
	else if (symbol < 256)
		put_code(bits, 0x190 + symbol - 144, 9);
	else if (symbol < 280)
		put_code(bits, symbol - 256, 7);
	else
		put_code(bits, 0xC0 + symbol - 280, 8);
}

/* A length or a distance is sent as a code for its highest bits, and then the rest plainly. */
static int plain_bits(size_t number, int coded_bits) {
	int count = 0;
	while (number >> count >> coded_bits)
		count++;
	return count;
}

static void put_match(struct bits *bits, size_t length, size_t distance) {
	length -= 3;
	distance -= 1;
	const int for_length = plain_bits(length, 3), for_distance = plain_bits(distance, 2);
	put_symbol(bits, END_OF_BLOCK + 1 + 4 * (size_t)for_length + (length >> for_length));
	put_bits(bits, length, for_length);
	put_code(bits, 2 * (size_t)for_distance + (distance >> for_distance), 5);
	put_bits(bits, distance, for_distance);
}

/* How many bytes from here on, in whole pixels, are the same as those `distance` before them. */
static size_t match_length(const uint8_t *at, size_t left, size_t distance) {
	enum { STRIDE = 8 };
	const size_t most = left < LONGEST_MATCH ? left : LONGEST_MATCH;
	const uint8_t *earlier = at - distance;
	size_t length = 0;
	while (length + STRIDE <= most && memcmp(at + length, earlier + length, STRIDE) == 0)
		length += STRIDE;
	while (length < most && at[length] == earlier[length])
		length++;
	return length / PIXEL * PIXEL;
}

static void put_row(struct bits *bits, const uint8_t *row, size_t size, bool is_first) {
	put_symbol(bits, row[0]);
	for (size_t at = 1, length; at < size; at += length) {
		const size_t above = is_first ? 0 : match_length(row + at, size - at, size);
		const size_t before = at == 1 ? 0 : match_length(row + at, size - at, PIXEL);
		length = above > before ? above : before;
		if (length)
			put_match(bits, length, above > before ? size : PIXEL);
		else
			for (; length < PIXEL; length++)
				put_symbol(bits, row[at + length]);
	}
}

void pzc_deflate_flat(struct pzc_buffer *out, const uint8_t *rows, size_t row_bytes,
                      size_t height) {
	enum { LAST_BLOCK_IN_FIXED_CODES = 3 };
	struct bits bits = {.out = out};
	pzc_put(out, "\x78\x01", 2);
	put_bits(&bits, LAST_BLOCK_IN_FIXED_CODES, 3);
	for (size_t y = 0; y < height; y++)
		put_row(&bits, rows + y * row_bytes, row_bytes, y == 0);
	put_symbol(&bits, END_OF_BLOCK);
	put_bits(&bits, 0, 7);
	pzc_put_big_endian_u32(out, (uint32_t)adler32_z(1, rows, row_bytes * height));
}
