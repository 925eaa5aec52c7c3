/* The blobs of a world file: an object's intent, shape and plan, compressed with zstd. One function
 * for each struct both writes and reads it, so the two cannot drift apart. */
#pragma once

#include "building/plan.h"

#include <zstd.h>

/* All zeroes is ready for use. */
struct pzc_codec {
	struct pzc_buffer plain, packed;
	ZSTD_CCtx *compressor;
	ZSTD_DCtx *decompressor;
	struct pzc_world *reading; /* NULL while writing */
	size_t position;
	bool broken;
};

/* The blob is valid until the codec is used again. */
const struct pzc_buffer *pzc_codec_pack(struct pzc_codec *codec, const struct pzc_object *object);

/* Fills the object's intent, shape and plan from the world's arena. False if the blob is damaged.
 */
bool pzc_codec_unpack(struct pzc_codec *codec, const void *blob, size_t size,
                      struct pzc_world *world, struct pzc_object *object);
void pzc_codec_free(struct pzc_codec *codec);
