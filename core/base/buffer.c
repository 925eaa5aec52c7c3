#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static uint8_t *extend(struct pzc_buffer *buffer, size_t count) {
	pzc_list_reserve(buffer, buffer->count + count);
	buffer->count += count;
	return buffer->items + buffer->count - count;
}

static void put_little_endian(struct pzc_buffer *buffer, uint64_t bits, size_t size) {
	uint8_t *at = extend(buffer, size);
	for (size_t i = 0; i < size; i++)
		at[i] = (uint8_t)(bits >> 8 * i);
}

void pzc_put(struct pzc_buffer *buffer, const void *bytes, size_t count) {
	if (count)
		memcpy(extend(buffer, count), bytes, count);
}

void pzc_put_u8(struct pzc_buffer *buffer, unsigned value) {
	put_little_endian(buffer, value, 1);
}

void pzc_put_i16(struct pzc_buffer *buffer, int value) {
	put_little_endian(buffer, (uint16_t)value, 2);
}

void pzc_put_i32(struct pzc_buffer *buffer, int32_t value) {
	put_little_endian(buffer, (uint32_t)value, 4);
}

void pzc_put_f64(struct pzc_buffer *buffer, double value) {
	uint64_t bits;
	memcpy(&bits, &value, sizeof bits);
	put_little_endian(buffer, bits, 8);
}

void pzc_put_text(struct pzc_buffer *buffer, const char *text) {
	pzc_put(buffer, text, strlen(text));
}

void pzc_put_format(struct pzc_buffer *buffer, const char *format, ...) {
	va_list measure, write;
	va_start(measure, format);
	va_copy(write, measure);
	const size_t size = (size_t)vsnprintf(NULL, 0, format, measure) + 1;
	vsnprintf((char *)extend(buffer, size), size, format, write);
	buffer->count--;
	va_end(write);
	va_end(measure);
}

const char *pzc_buffer_text(struct pzc_buffer *buffer) {
	pzc_put_u8(buffer, 0);
	buffer->count--;
	return (const char *)buffer->items;
}
