/* RGB pictures and their PNG encoding. */
#pragma once

#include "base/buffer.h"

struct pzc_colour {
	uint8_t red, green, blue;
};

/* From and to 0xRRGGBB. */
static inline struct pzc_colour pzc_colour_of(int rgb) {
	return (struct pzc_colour){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb};
}

static inline int pzc_colour_rgb(struct pzc_colour colour) {
	return colour.red << 16 | colour.green << 8 | colour.blue;
}

static inline uint8_t pzc_channel_lit(uint8_t channel, int percent) {
	const int lit = channel * percent / 100;
	return (uint8_t)(lit > UINT8_MAX ? UINT8_MAX : lit);
}

/* Darker below 100 percent, and brighter above. */
static inline struct pzc_colour pzc_colour_lit(struct pzc_colour colour, int percent) {
	return (struct pzc_colour){pzc_channel_lit(colour.red, percent),
	                           pzc_channel_lit(colour.green, percent),
	                           pzc_channel_lit(colour.blue, percent)};
}

struct pzc_texel {
	struct pzc_colour colour;
	uint8_t alpha;
};

struct pzc_picture {
	int width, height;
	struct pzc_colour *pixels; /* rows from the top */
};

/* Black at first; release it with free(picture.pixels). */
struct pzc_picture pzc_picture_new(int width, int height);

/* For a picture of flat patches, up to 10,000 pixels wide. Any other comes out right, but large. */
void pzc_picture_encode_flat(const struct pzc_picture *picture, struct pzc_buffer *png);

/* Favours speed over size. */
bool pzc_picture_write(const struct pzc_picture *picture, const char *path,
                       struct pzc_error *error);

void pzc_texels_encode(const struct pzc_texel *texels, int width, int height,
                       struct pzc_buffer *png);

/* Fills a picture from a file of the same width and height. */
bool pzc_picture_read(struct pzc_picture *picture, const char *path, struct pzc_error *error);

/* Any PNG of up to 4096 pixels a side, without its transparency. The caller frees its pixels. */
bool pzc_picture_decode(struct pzc_picture *picture, struct pzc_blob png);

/* The middle of a picture, as a square of another size. The caller frees its pixels. */
struct pzc_picture pzc_picture_squared(const struct pzc_picture *picture, int side);

/* Replaces `png` with a square of the picture, which is transparent where it sticks out. */
void pzc_picture_encode_tile(const struct pzc_picture *picture, int left, int top, int size,
                             struct pzc_buffer *png);

/* A new picture, half as wide and half as high, rounded up. */
struct pzc_picture pzc_picture_halved(const struct pzc_picture *picture);

static inline struct pzc_colour *pzc_pixel(const struct pzc_picture *picture, int x, int y) {
	return &picture->pixels[(size_t)y * (size_t)picture->width + (size_t)x];
}
