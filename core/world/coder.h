/* Structs to bytes and back. One function for each struct both writes and reads it, so the two
 * cannot drift apart. Writing leaves its argument as it was. */
#pragma once

#include "base/hash.h"
#include "geo/shape.h"
#include "model/style.h"

#include <limits.h>

enum { PZC_FARTHEST_SQUARE = 1 << 24 };

/* All zeroes is ready for writing. Release it with free(coder.plain.items). */
struct pzc_coder {
	struct pzc_buffer plain;
	struct pzc_arena *reading; /* takes what is read; NULL while writing */
	size_t position, style_count;
	int version; /* of the format */
	bool broken;
	const uint64_t *style_digests; /* if set, styles go into `styles_met` and are not written */
	uint64_t styles_met;
};

static inline void pzc_code_require(struct pzc_coder *coder, bool sound) {
	coder->broken |= !sound;
}

static inline bool pzc_coder_is_done(const struct pzc_coder *coder) {
	return !coder->broken && coder->position == coder->plain.count;
}

/* Seven bits a byte, the lowest first. */
uint64_t pzc_code_long_bits(struct pzc_coder *coder, uint64_t bits);

/* The same, with a short cut for one byte, which nearly all numbers take. */
static inline uint64_t pzc_code_bits(struct pzc_coder *coder, uint64_t bits) {
	struct pzc_buffer *plain = &coder->plain;
	if (coder->reading && coder->position < plain->count && plain->items[coder->position] < 0x80)
		return plain->items[coder->position++];
	if (!coder->reading && plain->count < plain->capacity && bits < 0x80)
		return plain->items[plain->count++] = (uint8_t)bits;
	return pzc_code_long_bits(coder, bits);
}

/* The lowest bit is the sign. A value read from outside the range marks the bytes as damaged. */
static inline int pzc_code_int(struct pzc_coder *coder, int value, int least, int most) {
	const uint64_t bits = pzc_code_bits(coder, (uint64_t)llabs(value) << 1 | (value < 0));
	if (!coder->reading)
		return value;
	const int64_t number = (int64_t)(bits >> 1) * (bits & 1 ? -1 : 1);
	pzc_code_require(coder, number >= least && number <= most);
	return coder->broken ? least : (int)number;
}

/* Sets a member only while reading: other threads may be using what is being written. */
#define PZC_TAKE(coder, member, value) \
	((coder)->reading ? (void)((member) = (value)) : (void)(value))
#define PZC_CODE(coder, member, least, most) \
	PZC_TAKE(coder, member, pzc_code_int(coder, (int)(member), least, most))
#define PZC_CODE_BITS(coder, member) PZC_TAKE(coder, member, pzc_code_bits(coder, member))

/* Room for an array that is being read, and a terminator. */
void *pzc_code_array(struct pzc_coder *coder, void *items, size_t *count, size_t size);

/* Codes a list's length; the caller then codes each item. */
#define PZC_CODE_LIST(coder, list)               \
	(PZC_CODE(coder, (list)->count, 0, INT_MAX), \
	 PZC_TAKE(                                   \
	     coder, (list)->items,                   \
	     pzc_code_array(coder, (void *)(list)->items, &(list)->count, sizeof *(list)->items)))

static inline void pzc_code_style(struct pzc_coder *coder, pzc_style_id *style) {
	if (coder->style_digests)
		coder->styles_met = pzc_hash(coder->styles_met, coder->style_digests[*style]);
	else
		PZC_CODE(coder, *style, 0, (int)coder->style_count - 1);
}

static inline void pzc_code_square(struct pzc_coder *coder, struct pzc_square *at,
                                   struct pzc_box within) {
	PZC_TAKE(coder, at->x,
	         within.x0 + pzc_code_int(coder, at->x - within.x0, 0, pzc_box_width(within) - 1));
	PZC_TAKE(coder, at->y,
	         within.y0 + pzc_code_int(coder, at->y - within.y0, 0, pzc_box_height(within) - 1));
}

void pzc_code_number(struct pzc_coder *coder, double *number);
uint8_t *pzc_code_bytes(struct pzc_coder *coder, uint8_t *bytes, size_t count);

void pzc_code_text(struct pzc_coder *coder, const char **text);
void pzc_code_box(struct pzc_coder *coder, struct pzc_box *box, struct pzc_box within);
void pzc_code_point(struct pzc_coder *coder, struct pzc_point *point);
void pzc_code_shape(struct pzc_coder *coder, struct pzc_shape *shape);

/* A blob that is read points into the coder's own bytes. */
void pzc_code_blob(struct pzc_coder *coder, struct pzc_blob *blob);

/* Writes the bytes with a checksum. */
bool pzc_coder_save(struct pzc_coder *coder, const char *path, struct pzc_error *error);

/* Starts reading such a file. Free the coder whether or not this succeeds. */
bool pzc_coder_open(struct pzc_coder *coder, const char *path, struct pzc_arena *arena,
                    struct pzc_error *error);
