#include "world/coder.h"

#include "base/os.h"

#include <math.h>

enum { MOST_VARINT_BYTES = 10, CHECKSUM_BYTES = 8 };

static const size_t most_file_bytes = INT32_MAX;

static uint8_t next_byte(struct pzc_coder *coder) {
	pzc_code_require(coder, coder->position < coder->plain.count);
	return coder->broken ? 0 : coder->plain.items[coder->position++];
}

static void write_bits(struct pzc_buffer *plain, uint64_t bits) {
	uint8_t *at = pzc_list_reserve(plain, plain->count + MOST_VARINT_BYTES);
	for (at += plain->count; bits >= 0x80; bits >>= 7)
		*at++ = (uint8_t)(bits | 0x80);
	*at++ = (uint8_t)bits;
	plain->count = (size_t)(at - plain->items);
}

uint64_t pzc_code_long_bits(struct pzc_coder *coder, uint64_t bits) {
	if (!coder->reading) {
		write_bits(&coder->plain, bits);
		return bits;
	}
	bits = 0;
	for (unsigned shift = 0, byte = 0x80; shift < 64 && byte >= 0x80; shift += 7) {
		byte = next_byte(coder);
		bits |= (uint64_t)(byte & 0x7F) << shift;
	}
	return bits;
}

void pzc_code_number(struct pzc_coder *coder, double *number) {
	uint64_t bits;
	memcpy(&bits, number, sizeof bits);
	bits = pzc_code_bits(coder, bits);
	if (coder->reading)
		memcpy(number, &bits, sizeof bits);
	pzc_code_require(coder, isfinite(*number));
}

/* Every item takes a byte, which bounds a damaged count. */
static size_t possible_count(struct pzc_coder *coder, size_t count) {
	pzc_code_require(coder, count <= coder->plain.count - coder->position);
	return coder->broken ? 0 : count;
}

void *pzc_code_array(struct pzc_coder *coder, void *items, size_t *count, size_t size) {
	if (!coder->reading)
		return items;
	*count = possible_count(coder, *count);
	return pzc_arena_alloc(coder->reading, *count + 1, size);
}

uint8_t *pzc_code_bytes(struct pzc_coder *coder, uint8_t *bytes, size_t count) {
	bytes = pzc_code_array(coder, bytes, &count, 1);
	if (!coder->reading) {
		pzc_put(&coder->plain, bytes, count);
	} else if (count) {
		memcpy(bytes, coder->plain.items + coder->position, count);
		coder->position += count;
	}
	return bytes;
}

void pzc_code_blob(struct pzc_coder *coder, struct pzc_blob *blob) {
	PZC_CODE(coder, blob->count, 0, INT_MAX);
	if (!coder->reading) {
		pzc_put(&coder->plain, blob->items, blob->count);
		return;
	}
	*blob =
	    (struct pzc_blob){coder->plain.items + coder->position, possible_count(coder, blob->count)};
	coder->position += blob->count;
}

void pzc_code_text(struct pzc_coder *coder, const char **text) {
	const int length = pzc_code_int(coder, *text ? (int)strlen(*text) : -1, -1, INT_MAX);
	if (length >= 0)
		PZC_TAKE(coder, *text,
		         (const char *)pzc_code_bytes(coder, (uint8_t *)*text, (size_t)length));
}

void pzc_code_box(struct pzc_coder *coder, struct pzc_box *box, struct pzc_box within) {
	struct pzc_square first = {box->x0, box->y0}, past = {box->x1, box->y1};
	pzc_code_square(coder, &first, within);
	pzc_code_square(coder, &past, pzc_box_corners(within));
	PZC_TAKE(coder, *box, ((struct pzc_box){first.x, first.y, past.x, past.y}));
}

void pzc_code_point(struct pzc_coder *coder, struct pzc_point *point) {
	pzc_code_number(coder, &point->x);
	pzc_code_number(coder, &point->y);
}

void pzc_code_shape(struct pzc_coder *coder, struct pzc_shape *shape) {
	PZC_CODE(coder, shape->type, PZC_SHAPE_NONE, PZC_SHAPE_AREA);
	PZC_CODE_LIST(coder, shape);
	PZC_EACH (path, shape) {
		PZC_CODE(coder, path->hole, false, true);
		PZC_CODE_LIST(coder, path);
		PZC_EACH (point, path)
			pzc_code_point(coder, point);
	}
}

static void put_checksum(struct pzc_buffer *bytes) {
	const uint64_t sum = pzc_hash_bytes(0, bytes->items, bytes->count);
	pzc_put_i32(bytes, (int32_t)sum);
	pzc_put_i32(bytes, (int32_t)(sum >> 32));
}

bool pzc_coder_save(struct pzc_coder *coder, const char *path, struct pzc_error *error) {
	put_checksum(&coder->plain);
	const bool ok = pzc_file_write(path, &coder->plain, error);
	coder->plain.count -= CHECKSUM_BYTES;
	return ok;
}

static bool take_checksum(struct pzc_buffer *bytes) {
	uint8_t stored[CHECKSUM_BYTES];
	if (bytes->count < sizeof stored)
		return false;
	bytes->count -= sizeof stored;
	memcpy(stored, bytes->items + bytes->count, sizeof stored);
	put_checksum(bytes);
	bytes->count -= sizeof stored;
	return memcmp(stored, bytes->items + bytes->count, sizeof stored) == 0;
}

bool pzc_coder_open(struct pzc_coder *coder, const char *path, struct pzc_arena *arena,
                    struct pzc_error *error) {
	*coder = (struct pzc_coder){.reading = arena};
	return pzc_file_read(path, most_file_bytes, &coder->plain, error) &&
	       (take_checksum(&coder->plain) || pzc_fail(error, "%s: the file is damaged", path));
}
