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

static uint8_t *store_digits(uint8_t *at, uint64_t number) {
	if (number >= 10)
		at = store_digits(at, number / 10);
	*at = (uint8_t)('0' + number % 10);
	return at + 1;
}

void pzc_put_numbers(struct pzc_buffer *buffer, const int *numbers, size_t count) {
	uint8_t *at = pzc_list_reserve(buffer, buffer->count + count * sizeof "-2147483648");
	at += buffer->count;
	for (size_t i = 0; i < count; i++) {
		if (numbers[i] < 0)
			*at++ = '-';
		at = store_digits(at, (uint64_t)llabs(numbers[i]));
		*at++ = ',';
	}
	buffer->count = (size_t)(at - buffer->items);
}

/* Returns the length of the whole text, which may be more than fitted. */
static size_t format_into(struct pzc_buffer *buffer, size_t room, const char *format,
                          va_list values) {
	uint8_t *bytes = pzc_list_reserve(buffer, buffer->count + room);
	return (size_t)vsnprintf((char *)bytes + buffer->count, room, format, values);
}

void pzc_put_format(struct pzc_buffer *buffer, const char *format, ...) {
	enum { USUAL_ROOM = 256 };
	va_list first, second;
	va_start(first, format);
	va_copy(second, first);
	const size_t length = format_into(buffer, USUAL_ROOM, format, first);
	if (length >= USUAL_ROOM)
		format_into(buffer, length + 1, format, second);
	buffer->count += length;
	va_end(second);
	va_end(first);
}

const char *pzc_buffer_text(struct pzc_buffer *buffer) {
	pzc_put_u8(buffer, 0);
	buffer->count--;
	return (const char *)buffer->items;
}
