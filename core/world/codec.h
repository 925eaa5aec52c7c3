/* The blobs of a world file: an object's intent, shape and plan, compressed with zstd. */
#pragma once

#include "model/plan.h"
#include "world/coder.h"

#include <zstd.h>

/* Raise it when older programs could not read a file whole, and keep reading every earlier one. */
enum { PZC_WORLD_VERSION = 3 };

/* One thread's scratch memory. All zeroes is ready for use. */
struct pzc_codec {
	struct pzc_coder coder;
	struct pzc_buffer packed;
	ZSTD_CCtx *compressor;
	ZSTD_DCtx *decompressor;
};

/* The blob is valid until the codec is used again. */
struct pzc_blob pzc_codec_pack(struct pzc_codec *codec, const struct pzc_object *object);

/* A hash of what the blob would hold, that does not depend on how the styles are numbered. */
uint64_t pzc_codec_digest(struct pzc_codec *codec, const struct pzc_object *object,
                          const uint64_t *style_digests);

/* Fills the object's intent, shape and plan. False if the blob is damaged. */
bool pzc_codec_unpack(struct pzc_codec *codec, struct pzc_blob blob, struct pzc_arena *arena,
                      size_t style_count, struct pzc_object *object);
void pzc_codec_free(struct pzc_codec *codec);
