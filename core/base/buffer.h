/* Bytes being assembled for a file or a blob. Numbers are written little-endian. */
#pragma once

#include "base/memory.h"

#include <stdint.h>
#include <string.h>

/* All zeroes is empty; release it with free(buffer.items). */
struct pzc_buffer {
	uint8_t *items;
	size_t count, capacity;
};

/* Bytes that belong to someone else. */
struct pzc_blob {
	const uint8_t *items;
	size_t count;
};

#define pzc_blob_of(buffer) ((struct pzc_blob){(buffer)->items, (buffer)->count})

void pzc_put(struct pzc_buffer *buffer, const void *bytes, size_t count);
void pzc_put_u8(struct pzc_buffer *buffer, unsigned value);
void pzc_put_i16(struct pzc_buffer *buffer, int value);
void pzc_put_i32(struct pzc_buffer *buffer, int32_t value);
void pzc_put_f64(struct pzc_buffer *buffer, double value);
void pzc_put_text(struct pzc_buffer *buffer, const char *text);
void pzc_put_format(struct pzc_buffer *buffer, const char *format, ...) PZC_PRINTF(2, 3);

/* In decimal, each with a comma after it. A village has millions, for which printf is too slow. */
void pzc_put_numbers(struct pzc_buffer *buffer, const int *numbers, size_t count);

/* The contents as a C string, valid until the next change. */
const char *pzc_buffer_text(struct pzc_buffer *buffer);

/* Returns the end of what it stored. */
static inline uint8_t *pzc_store_big_endian(uint8_t *at, int64_t value, int bytes) {
	while (bytes--)
		*at++ = (uint8_t)((uint64_t)value >> 8 * bytes);
	return at;
}

static inline void pzc_put_big_endian_u32(struct pzc_buffer *buffer, uint32_t value) {
	uint8_t bytes[sizeof value];
	pzc_store_big_endian(bytes, value, sizeof bytes);
	pzc_put(buffer, bytes, sizeof bytes);
}

static inline void pzc_store_i32(uint8_t *at, int32_t value) {
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
	value = (int32_t)__builtin_bswap32((uint32_t)value);
#endif
	memcpy(at, &value, sizeof value);
}
