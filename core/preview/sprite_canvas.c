#include "preview/sprite_canvas.h"

/* The pixels at the middles of `count` equal parts of a span. */
static int *spread(int start, int length, int count) {
	int *pixels = pzc_alloc((size_t)count, sizeof *pixels);
	for (int64_t i = 0; i < count; i++)
		pixels[i] = start + (int)((2 * i + 1) * length / count / 2);
	return pixels;
}

struct pzc_sprite_canvas pzc_sprite_canvas_new(struct pzc_box window, int width, int height,
                                               struct pzc_colour background) {
	const int density = pzc_box_width(window) <= 2 * width ? 2 : 4;
	const struct pzc_picture samples = pzc_picture_new(density * width, density * height);
	for (size_t i = 0; i < (size_t)samples.width * (size_t)samples.height; i++)
		samples.pixels[i] = background;
	return (struct pzc_sprite_canvas){
	    samples, spread(window.x0, pzc_box_width(window), samples.width),
	    spread(window.y0, pzc_box_height(window), samples.height), width};
}

/* The first sample that is taken at or after a pixel, or `count`. */
static int sample_from(const int *pixels, int count, int pixel) {
	int low = 0, high = count;
	while (low < high) {
		const int middle = (low + high) / 2;
		if (pixels[middle] < pixel)
			low = middle + 1;
		else
			high = middle;
	}
	return low;
}

static struct pzc_box samples_within(const struct pzc_sprite_canvas *canvas,
                                     struct pzc_box pixels) {
	const int width = canvas->samples.width, height = canvas->samples.height;
	return (struct pzc_box){sample_from(canvas->columns, width, pixels.x0),
	                        sample_from(canvas->rows, height, pixels.y0),
	                        sample_from(canvas->columns, width, pixels.x1),
	                        sample_from(canvas->rows, height, pixels.y1)};
}

static uint8_t mix(uint8_t under, uint8_t over, uint8_t alpha) {
	return (uint8_t)((over * alpha + under * (UINT8_MAX - alpha) + UINT8_MAX / 2) / UINT8_MAX);
}

static void cover(struct pzc_colour *under, struct pzc_texel over) {
	if (over.alpha)
		*under = (struct pzc_colour){mix(under->red, over.colour.red, over.alpha),
		                             mix(under->green, over.colour.green, over.alpha),
		                             mix(under->blue, over.colour.blue, over.alpha)};
}

void pzc_sprite_canvas_lay(struct pzc_sprite_canvas *canvas, const struct pzc_artwork *artwork,
                           struct pzc_square corner) {
	const struct pzc_box pixels = pzc_box_moved(artwork->box, corner);
	const struct pzc_box samples = samples_within(canvas, pixels);
	const int halvings = artwork->zoom - 1;
	const size_t row_length = (size_t)pzc_box_width(pixels) >> halvings;
	for (int y = samples.y0; y < samples.y1; y++) {
		const struct pzc_texel *row =
		    artwork->texels + (size_t)((canvas->rows[y] - pixels.y0) >> halvings) * row_length;
		struct pzc_colour *out = pzc_pixel(&canvas->samples, 0, y);
		for (int x = samples.x0; x < samples.x1; x++)
			cover(&out[x], row[(canvas->columns[x] - pixels.x0) >> halvings]);
	}
}

struct pzc_picture pzc_sprite_canvas_finish(struct pzc_sprite_canvas *canvas) {
	struct pzc_picture picture = canvas->samples;
	while (picture.width > canvas->width) {
		const struct pzc_picture half = pzc_picture_halved(&picture);
		free(picture.pixels);
		picture = half;
	}
	free(canvas->columns);
	free(canvas->rows);
	return picture;
}
