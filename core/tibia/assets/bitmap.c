#include "tibia/assets/bitmap.h"

#include "tibia/assets/files.h"

/* The container: zeroes, a signature and two lengths; LZMA's properties; a length; the stream. */
enum { PROPERTIES_AT = 32, LENGTH_AT = 37, STREAM_AT = 45, LARGEST_DICTIONARY = 60 << 20 };
enum { WIDTH_AT = 18, HEIGHT_AT = 22, PLANES_AT = 26, MASKS_AT = 54, MASKS_END = 70 };

static const uint8_t signature[] = {0x70, 0x0A};

static void put_bmp_header(struct pzc_buffer *out, int width, int height) {
	enum { INFO_BYTES = 108, ONE_PLANE_OF_32_BITS = 1 | 32 << 16, BIT_FIELDS = 3, DENSITY = 2925 };
	const uint32_t size = 4U * (uint32_t)width * (uint32_t)height;
	// clang-format off
	const uint32_t fields[] = {
		PZC_BMP_HEADER + size, 0, PZC_BMP_HEADER,
		INFO_BYTES, (uint32_t)width, (uint32_t)height, ONE_PLANE_OF_32_BITS, BIT_FIELDS, size,
		DENSITY, DENSITY, 0, 0,
		0xFF0000, 0xFF00, 0xFF, 0xFF000000,
		1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, /* the colour space */
	};
	// clang-format on
	pzc_put_text(out, "BM");
	for (size_t i = 0; i < PZC_COUNT(fields); i++)
		pzc_put_i32(out, (int32_t)fields[i]);
}

void pzc_bitmap_reset(struct pzc_bitmap *bitmap, int width, int height, struct pzc_bgra colour) {
	const size_t size = sizeof(struct pzc_bgra) * (size_t)width * (size_t)height;
	bitmap->width = width;
	bitmap->height = height;
	bitmap->bmp.count = 0;
	put_bmp_header(&bitmap->bmp, width, height);
	pzc_list_reserve(&bitmap->bmp, PZC_BMP_HEADER + size);
	bitmap->bmp.count += size;
	struct pzc_bgra *pixels = pzc_bitmap_row(bitmap, height - 1);
	for (int i = 0; i < width * height; i++)
		pixels[i] = colour;
}

static size_t store_varint(uint8_t *at, size_t value) {
	size_t size = 0;
	for (; value >= 0x80; value >>= 7)
		at[size++] = (uint8_t)(value | 0x80);
	at[size] = (uint8_t)value;
	return size + 1;
}

/* The first 32 bytes of a file. */
static void store_head(uint8_t *head, size_t bmp_size, size_t file_size) {
	uint8_t fields[PROPERTIES_AT];
	size_t size = sizeof signature;
	memcpy(fields, signature, size);
	size += store_varint(fields + size, bmp_size);
	size += store_varint(fields + size, file_size - PROPERTIES_AT);
	memset(head, 0, PROPERTIES_AT);
	memcpy(head + PROPERTIES_AT - size, fields, size);
}

const struct pzc_buffer *pzc_bitmap_pack(const struct pzc_bitmap *bitmap,
                                         struct pzc_packer *packer) {
	/* Greedy matching; a larger dictionary would only take longer to clear. */
	lzma_options_lzma options = {.dict_size = 1 << 20,
	                             .lc = 3,
	                             .lp = 0,
	                             .pb = 2,
	                             .mode = LZMA_MODE_FAST,
	                             .mf = LZMA_MF_HC4,
	                             .nice_len = 64,
	                             .depth = 4};
	const lzma_filter filters[] = {{LZMA_FILTER_LZMA1, &options}, {LZMA_VLI_UNKNOWN, NULL}};
	const struct pzc_buffer *bmp = &bitmap->bmp;
	struct pzc_buffer *out = &packer->file;
	lzma_stream *stream = &packer->stream;
	pzc_list_reserve(out, STREAM_AT + 2 * bmp->count);
	stream->next_in = bmp->items;
	stream->avail_in = bmp->count;
	stream->next_out = out->items + STREAM_AT;
	stream->avail_out = out->capacity - STREAM_AT;
	/* With room to spare and fixed options, only memory can run out. */
	if (lzma_properties_encode(filters, out->items + PROPERTIES_AT) != LZMA_OK ||
	    lzma_raw_encoder(stream, filters) != LZMA_OK ||
	    lzma_code(stream, LZMA_FINISH) != LZMA_STREAM_END)
		pzc_allocated(NULL);
	out->count = STREAM_AT + stream->total_out;
	store_head(out->items, bmp->count, out->count);
	pzc_store_i32(out->items + LENGTH_AT, (int32_t)(out->count - STREAM_AT));
	pzc_store_i32(out->items + LENGTH_AT + 4, 0);
	return out;
}

void pzc_packer_free(struct pzc_packer *packer) {
	lzma_end(&packer->stream);
	free(packer->file.items);
}

static uint32_t load_u32(const uint8_t *at) {
	return at[0] | at[1] << 8 | at[2] << 16 | (uint32_t)at[3] << 24;
}

/* The BMP's length is not checked: one map editor always writes the same. */
static bool has_head(const struct pzc_buffer *packed) {
	if (packed->count <= STREAM_AT)
		return false;
	const uint8_t *at = packed->items, *end = at + PROPERTIES_AT;
	while (at < end && !*at)
		at++;
	uint8_t length[PROPERTIES_AT];
	const size_t size = store_varint(length, packed->count - PROPERTIES_AT);
	return (size_t)(end - at) > sizeof signature + size &&
	       memcmp(at, signature, sizeof signature) == 0 && memcmp(end - size, length, size) == 0;
}

static bool inflate_stream(const struct pzc_buffer *packed, struct pzc_buffer *out) {
	enum { STEP = 1 << 20, MOST = PZC_BMP_HEADER + 4 * PZC_WIDEST_BITMAP * PZC_WIDEST_BITMAP };
	lzma_filter filters[] = {{LZMA_FILTER_LZMA1, NULL}, {LZMA_VLI_UNKNOWN, NULL}};
	lzma_stream stream = {.next_in = packed->items + STREAM_AT,
	                      .avail_in = packed->count - STREAM_AT};
	lzma_ret status = LZMA_OPTIONS_ERROR;
	if (load_u32(packed->items + PROPERTIES_AT + 1) <= LARGEST_DICTIONARY &&
	    lzma_properties_decode(filters, NULL, packed->items + PROPERTIES_AT,
	                           LENGTH_AT - PROPERTIES_AT) == LZMA_OK)
		status = lzma_raw_decoder(&stream, filters);
	for (out->count = 0; status == LZMA_OK && out->count <= MOST; out->count = stream.total_out) {
		pzc_list_reserve(out, out->count + STEP);
		stream.next_out = out->items + out->count;
		stream.avail_out = STEP;
		status = lzma_code(&stream, LZMA_FINISH);
	}
	lzma_end(&stream);
	free(filters[0].options);
	return status == LZMA_STREAM_END;
}

/* Compares with the header that pzc would write, but for the fields that writers fill freely. */
static bool read_bmp_header(struct pzc_bitmap *bitmap) {
	const uint8_t *header = bitmap->bmp.items;
	if (bitmap->bmp.count < PZC_BMP_HEADER)
		return false;
	const uint32_t width = load_u32(header + WIDTH_AT), height = load_u32(header + HEIGHT_AT);
	if (!width || !height || width > PZC_WIDEST_BITMAP || height > PZC_WIDEST_BITMAP)
		return false;
	bitmap->width = (int)width;
	bitmap->height = (int)height;
	struct pzc_buffer usual = {0};
	put_bmp_header(&usual, bitmap->width, bitmap->height);
	const bool ok = bitmap->bmp.count == PZC_BMP_HEADER + 4 * (size_t)width * height &&
	                memcmp(header, usual.items, PLANES_AT + 8) == 0 &&
	                memcmp(header + MASKS_AT, usual.items + MASKS_AT, MASKS_END - MASKS_AT) == 0;
	free(usual.items);
	return ok;
}

bool pzc_bitmap_unpack(struct pzc_bitmap *bitmap, const struct pzc_buffer *packed,
                       struct pzc_error *error) {
	if (!has_head(packed))
		return pzc_fail(error, "its header is missing, or gives another length");
	if (!inflate_stream(packed, &bitmap->bmp))
		return pzc_fail(error, "its LZMA stream is damaged or too large");
	return read_bmp_header(bitmap) ||
	       pzc_fail(error, "it holds no 32-bit BMP of up to %d pixels a side", PZC_WIDEST_BITMAP);
}

bool pzc_bitmap_load(struct pzc_bitmap *bitmap, const char *path, struct pzc_error *error) {
	struct pzc_buffer packed = {0};
	const bool ok = pzc_file_read(path, PZC_LARGEST_ASSET, &packed, error) &&
	                (pzc_bitmap_unpack(bitmap, &packed, error) || pzc_fail_in(error, "%s", path));
	free(packed.items);
	return ok;
}
