#include "base/png.h"

#include "base/flat_deflate.h"
#include "base/os.h"

#include <spng.h>
#include <zlib.h>

_Static_assert(sizeof(struct pzc_colour) == 3, "pixels go to the encoder as they lie");
_Static_assert(sizeof(struct pzc_texel) == 4, "and so do texels, to and from the decoder too");

struct pzc_picture pzc_picture_new(int width, int height) {
	const size_t count = (size_t)width * (size_t)height;
	return (struct pzc_picture){width, height, pzc_alloc(count, sizeof(struct pzc_colour))};
}

static void put_chunk(struct pzc_buffer *png, const char *type, const void *bytes, size_t count) {
	pzc_put_big_endian_u32(png, (uint32_t)count);
	const size_t start = png->count;
	pzc_put_text(png, type);
	pzc_put(png, bytes, count);
	pzc_put_big_endian_u32(png, (uint32_t)crc32_z(0, png->items + start, png->count - start));
}

typedef void compression(struct pzc_buffer *out, const uint8_t *rows, size_t row_bytes,
                         size_t height);

static void deflate_any(struct pzc_buffer *out, const uint8_t *rows, size_t row_bytes,
                        size_t height) {
	uLongf size = compressBound((uLong)(row_bytes * height));
	pzc_list_reserve(out, size);
	/* With that much room, it can fail only for lack of memory. */
	const int status =
	    compress2(out->items, &size, rows, (uLong)(row_bytes * height), Z_BEST_SPEED);
	pzc_allocated(status == Z_OK ? out : NULL);
	out->count = size;
}

/* Each row starts with a 0, for no filter. */
static void put_pixels(struct pzc_buffer *png, const uint8_t *pixels, size_t row, size_t height,
                       compression *pack) {
	struct pzc_buffer packed = {0};
	uint8_t *rows = pzc_allocated(malloc((row + 1) * height));
	for (size_t y = 0; y < height; y++) {
		rows[y * (row + 1)] = 0;
		memcpy(&rows[y * (row + 1) + 1], &pixels[y * row], row);
	}
	pack(&packed, rows, row + 1, height);
	put_chunk(png, "IDAT", packed.items, packed.count);
	free(packed.items);
	free(rows);
}

static void encode(const void *pixels, int width, int height, bool alpha, compression *pack,
                   struct pzc_buffer *png) {
	struct pzc_buffer header = {0};
	const uint8_t colours = alpha ? SPNG_COLOR_TYPE_TRUECOLOR_ALPHA : SPNG_COLOR_TYPE_TRUECOLOR;
	pzc_put_big_endian_u32(&header, (uint32_t)width);
	pzc_put_big_endian_u32(&header, (uint32_t)height);
	pzc_put(&header, (uint8_t[]){8, colours, 0, 0, 0}, 5);
	png->count = 0;
	pzc_put_text(png, "\x89PNG\r\n\x1A\n");
	put_chunk(png, "IHDR", header.items, header.count);
	put_pixels(png, pixels, (sizeof(struct pzc_colour) + alpha) * (size_t)width, (size_t)height,
	           pack);
	put_chunk(png, "IEND", "", 0);
	free(header.items);
}

void pzc_picture_encode_flat(const struct pzc_picture *picture, struct pzc_buffer *png) {
	encode(picture->pixels, picture->width, picture->height, false, pzc_deflate_flat, png);
}

void pzc_texels_encode(const struct pzc_texel *texels, int width, int height,
                       struct pzc_buffer *png) {
	encode(texels, width, height, true, deflate_any, png);
}

bool pzc_picture_write(const struct pzc_picture *picture, const char *path,
                       struct pzc_error *error) {
	struct pzc_buffer png = {0};
	encode(picture->pixels, picture->width, picture->height, false, deflate_any, &png);
	const bool ok = pzc_file_write(path, &png, error);
	free(png.items);
	return ok;
}

static bool decode(struct pzc_picture *picture, const struct pzc_buffer *png) {
	const size_t size = sizeof *picture->pixels * (size_t)picture->width * (size_t)picture->height;
	struct spng_ihdr header;
	/* The chunks' own checksums are enough. */
	spng_ctx *context = pzc_allocated(spng_ctx_new(SPNG_CTX_IGNORE_ADLER32));
	const bool ok = !spng_set_png_buffer(context, png->items, png->count) &&
	                !spng_get_ihdr(context, &header) && header.width == (uint32_t)picture->width &&
	                header.height == (uint32_t)picture->height &&
	                !spng_decode_image(context, picture->pixels, size, SPNG_FMT_RGB8, 0) &&
	                !spng_decode_chunks(context);
	spng_ctx_free(context);
	return ok;
}

bool pzc_picture_decode(struct pzc_picture *picture, struct pzc_blob png) {
	enum { LONGEST_SIDE = 4096 };
	struct spng_ihdr header;
	spng_ctx *context = pzc_allocated(spng_ctx_new(0));
	const bool fits = !spng_set_image_limits(context, LONGEST_SIDE, LONGEST_SIDE) &&
	                  !spng_set_png_buffer(context, png.items, png.count) &&
	                  !spng_get_ihdr(context, &header);
	spng_ctx_free(context);
	*picture =
	    fits ? pzc_picture_new((int)header.width, (int)header.height) : (struct pzc_picture){0};
	return fits && decode(picture, &(struct pzc_buffer){(uint8_t *)png.items, .count = png.count});
}

static struct pzc_colour mean_of(const struct pzc_picture *picture, int left, int top, int side) {
	int red = 0, green = 0, blue = 0;
	for (int i = 0; i < side * side; i++) {
		const struct pzc_colour colour = *pzc_pixel(picture, left + i % side, top + i / side);
		red += colour.red;
		green += colour.green;
		blue += colour.blue;
	}
	return (struct pzc_colour){(uint8_t)(red / side / side), (uint8_t)(green / side / side),
	                           (uint8_t)(blue / side / side)};
}

struct pzc_picture pzc_picture_squared(const struct pzc_picture *picture, int side) {
	const int whole = picture->width < picture->height ? picture->width : picture->height;
	const int left = (picture->width - whole) / 2, top = (picture->height - whole) / 2;
	const struct pzc_picture square = pzc_picture_new(side, side);
	for (int y = 0; y < side; y++)
		for (int x = 0; x < side; x++)
			*pzc_pixel(&square, x, y) =
			    mean_of(picture, left + x * whole / side, top + y * whole / side,
			            whole > side ? whole / side : 1);
	return square;
}

bool pzc_picture_read(struct pzc_picture *picture, const char *path, struct pzc_error *error) {
	enum { MOST_BYTES = 256 << 20 };
	struct pzc_buffer png = {0};
	const bool ok = pzc_file_read(path, MOST_BYTES, &png, error) &&
	                (decode(picture, &png) || pzc_fail(error, "%s: the picture is damaged", path));
	free(png.items);
	return ok;
}

void pzc_picture_encode_tile(const struct pzc_picture *picture, int left, int top, int size,
                             struct pzc_buffer *png) {
	struct pzc_texel *pixels = pzc_alloc((size_t)size * (size_t)size, sizeof *pixels);
	for (int y = 0; y < size && top + y < picture->height; y++)
		for (int x = 0; x < size && left + x < picture->width; x++) {
			pixels[y * size + x].colour = *pzc_pixel(picture, left + x, top + y);
			pixels[y * size + x].alpha = UINT8_MAX;
		}
	pzc_texels_encode(pixels, size, size, png);
	free(pixels);
}

struct pzc_picture pzc_picture_halved(const struct pzc_picture *picture) {
	const struct pzc_picture half =
	    pzc_picture_new((picture->width + 1) / 2, (picture->height + 1) / 2);
	for (int y = 0; y < half.height; y++) {
		const uint8_t *upper = (const uint8_t *)pzc_pixel(picture, 0, 2 * y);
		const uint8_t *lower =
		    (const uint8_t *)pzc_pixel(picture, 0, 2 * y + (2 * y + 1 < picture->height));
		uint8_t *out = (uint8_t *)pzc_pixel(&half, 0, y);
		for (int x = 0; x < half.width; x++, upper += 3, lower += 3) {
			const int right = 2 * x + 1 < picture->width ? 3 : 0;
			for (int channel = 0; channel < 3; channel++, upper++, lower++)
				*out++ = (uint8_t)((upper[0] + upper[right] + lower[0] + lower[right]) / 4);
		}
	}
	return half;
}
