#include "base/png.h"

#include "base/os.h"

#include <spng.h>
#include <zlib.h>

_Static_assert(sizeof(struct pzc_colour) == 3, "pixels go to the encoder as they lie");

struct pzc_picture pzc_picture_new(int width, int height) {
	const size_t count = (size_t)width * (size_t)height;
	return (struct pzc_picture){width, height, pzc_alloc(count, sizeof(struct pzc_colour))};
}

static int collect(spng_ctx *context, void *buffer, void *bytes, size_t count) {
	(void)context;
	pzc_put(buffer, bytes, count);
	return 0;
}

bool pzc_picture_write(const struct pzc_picture *picture, const char *path,
                       struct pzc_error *error) {
	struct spng_ihdr header = {
	    .width = (uint32_t)picture->width,
	    .height = (uint32_t)picture->height,
	    .bit_depth = 8,
	    .color_type = SPNG_COLOR_TYPE_TRUECOLOR,
	};
	struct pzc_buffer png = {0};
	spng_ctx *context = pzc_allocated(spng_ctx_new(SPNG_CTX_ENCODER));
	spng_set_ihdr(context, &header);
	spng_set_png_stream(context, collect, &png);
	spng_set_option(context, SPNG_FILTER_CHOICE, SPNG_DISABLE_FILTERING);
	spng_set_option(context, SPNG_IMG_COMPRESSION_LEVEL, Z_BEST_SPEED);
	const size_t size = sizeof *picture->pixels * header.width * header.height;
	const int status =
	    spng_encode_image(context, picture->pixels, size, SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
	spng_ctx_free(context);
	const bool ok = status
	                    ? pzc_fail(error, "%s: cannot encode it: %s", path, spng_strerror(status))
	                    : pzc_file_write(path, &png, error);
	free(png.items);
	return ok;
}
