#include "preview/canvas.h"

#include <math.h>

struct pzc_canvas pzc_canvas_new(int width, int height) {
	return (struct pzc_canvas){.samples = {0, 0, width * PZC_SAMPLES, height * PZC_SAMPLES}};
}

void pzc_canvas_add_paints(struct pzc_canvas *canvas, struct pzc_colour background) {
	const size_t count = pzc_box_area(canvas->samples);
	struct pzc_paint *paints = canvas->paints = pzc_alloc(count, sizeof *paints);
	for (size_t i = 0; i < count; i++)
		paints[i] = (struct pzc_paint){.colour = background};
}

void pzc_canvas_add_heights(struct pzc_canvas *canvas, float lowest) {
	const size_t count = pzc_box_area(canvas->samples);
	canvas->heights = pzc_alloc(count, sizeof *canvas->heights);
	for (size_t i = 0; i < count; i++)
		canvas->heights[i] = lowest;
}

void pzc_canvas_free(struct pzc_canvas *canvas) {
	free(canvas->paints);
	free(canvas->heights);
}

/* The first sample whose centre is at or after a position, from 0 to `limit`. */
static int sample_from(double position, int limit) {
	const double sample = position * PZC_SAMPLES - 0.5;
	return sample <= 0 ? 0 : sample >= limit ? limit : (int)ceil(sample);
}

static double sample_centre(int sample) {
	return (sample + 0.5) / PZC_SAMPLES;
}

static void fill_row(struct pzc_canvas *canvas, int row, struct pzc_vertex left,
                     struct pzc_vertex right, struct pzc_paint paint) {
	const int width = canvas->samples.x1, end = sample_from(right.x, width);
	const double slope = (right.z - left.z) / (right.x - left.x);
	for (int x = sample_from(left.x, width); x < end; x++) {
		const size_t slot = pzc_box_slot(canvas->samples, (struct pzc_square){x, row});
		if (canvas->heights) {
			const float height = (float)(left.z + slope * (sample_centre(x) - left.x));
			if (height < canvas->heights[slot])
				continue;
			canvas->heights[slot] = height;
		}
		if (canvas->paints)
			canvas->paints[slot] = paint;
	}
}

/* Always from the upper end, so that both polygons at an edge round it alike. */
static bool crossing(const struct pzc_vertex *a, const struct pzc_vertex *b, double y,
                     struct pzc_vertex *at) {
	const struct pzc_vertex *upper = a->y < b->y ? a : b, *lower = a->y < b->y ? b : a;
	if (y < upper->y || y >= lower->y)
		return false;
	const double share = (y - upper->y) / (lower->y - upper->y);
	*at = (struct pzc_vertex){upper->x + (lower->x - upper->x) * share, y,
	                          upper->z + (lower->z - upper->z) * share};
	return true;
}

void pzc_canvas_polygon(struct pzc_canvas *canvas, const struct pzc_vertex *corners, int count,
                        struct pzc_paint paint) {
	int first = canvas->samples.y1, end = 0;
	for (int i = 0; i < count; i++) {
		const int row = sample_from(corners[i].y, canvas->samples.y1);
		first = pzc_min(first, row);
		end = pzc_max(end, row);
	}
	for (int row = first; row < end; row++) {
		struct pzc_vertex left = {.x = INFINITY}, right = {.x = -INFINITY}, at;
		for (int i = 0, before = count - 1; i < count; before = i++)
			if (crossing(&corners[before], &corners[i], sample_centre(row), &at)) {
				left = at.x < left.x ? at : left;
				right = at.x > right.x ? at : right;
			}
		if (left.x < right.x)
			fill_row(canvas, row, left, right, paint);
	}
}

void pzc_canvas_rectangle(struct pzc_canvas *canvas, struct pzc_extent extent,
                          struct pzc_colour colour) {
	const struct pzc_point a = extent.least, b = extent.most;
	const struct pzc_vertex corners[] = {
	    {a.x, a.y, 0}, {b.x, a.y, 0}, {b.x, b.y, 0}, {a.x, b.y, 0}};
	pzc_canvas_polygon(canvas, corners, 4, (struct pzc_paint){.colour = colour});
}

void pzc_canvas_line(struct pzc_canvas *canvas, struct pzc_point from, struct pzc_point to,
                     double width, struct pzc_colour colour) {
	const double angle = atan2(to.y - from.y, to.x - from.x);
	const struct pzc_point aside = pzc_rotated((struct pzc_point){0, width / 2}, angle);
	const struct pzc_vertex corners[] = {{from.x + aside.x, from.y + aside.y, 0},
	                                     {to.x + aside.x, to.y + aside.y, 0},
	                                     {to.x - aside.x, to.y - aside.y, 0},
	                                     {from.x - aside.x, from.y - aside.y, 0}};
	pzc_canvas_polygon(canvas, corners, 4, (struct pzc_paint){.colour = colour});
}

static struct pzc_colour mean_colour(const struct pzc_canvas *canvas, struct pzc_square pixel) {
	enum { COUNT = PZC_SAMPLES * PZC_SAMPLES };
	int red = 0, green = 0, blue = 0;
	for (int i = 0; i < COUNT; i++) {
		const struct pzc_square at = {pixel.x * PZC_SAMPLES + i % PZC_SAMPLES,
		                              pixel.y * PZC_SAMPLES + i / PZC_SAMPLES};
		const struct pzc_colour colour = canvas->paints[pzc_box_slot(canvas->samples, at)].colour;
		red += colour.red;
		green += colour.green;
		blue += colour.blue;
	}
	return (struct pzc_colour){(uint8_t)(red / COUNT), (uint8_t)(green / COUNT),
	                           (uint8_t)(blue / COUNT)};
}

struct pzc_picture pzc_canvas_picture(const struct pzc_canvas *canvas) {
	const struct pzc_box pixels = {0, 0, canvas->samples.x1 / PZC_SAMPLES,
	                               canvas->samples.y1 / PZC_SAMPLES};
	const struct pzc_picture picture = pzc_picture_new(pixels.x1, pixels.y1);
	PZC_EACH_SQUARE (pixel, pixels)
		*pzc_pixel(&picture, pixel.x, pixel.y) = mean_colour(canvas, pixel);
	return picture;
}
