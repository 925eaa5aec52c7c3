#include "geo/band.h"

#include <math.h>

enum { SHORTEST_STEP = 8, LONGEST_STEP = 250 };

static void add_box(struct pzc_boxes *boxes, struct pzc_point centre, struct pzc_point size,
                    struct pzc_box window) {
	const struct pzc_box box = pzc_box_overlap(
	    (struct pzc_box){(int)lround(centre.x - size.x / 2), (int)lround(centre.y - size.y / 2),
	                     (int)lround(centre.x + size.x / 2), (int)lround(centre.y + size.y / 2)},
	    window);
	if (!pzc_box_empty(box))
		pzc_push(boxes, box);
}

/* A step ends when the line has strayed by half the band's width. */
static void add_steps(struct pzc_boxes *boxes, struct pzc_point from, struct pzc_point to,
                      double width, struct pzc_box window) {
	const double east = fabs(to.x - from.x), south = fabs(to.y - from.y);
	const double along = fmax(east, south), astray = fmin(east, south);
	const int steps = (int)fmax(ceil(along / LONGEST_STEP),
	                            fmin(ceil(2 * astray / width), floor(along / SHORTEST_STEP)));
	for (int step = 0; step < steps; step++)
		add_box(boxes, pzc_between(from, to, (step + 0.5) / steps),
		        east >= south ? (struct pzc_point){along / steps, width}
		                      : (struct pzc_point){width, along / steps},
		        window);
}

void pzc_band_boxes(const struct pzc_shape *shape, double width, struct pzc_box window,
                    struct pzc_boxes *boxes) {
	width = fmax(1, round(width));
	const struct pzc_extent near = pzc_extent_grown(pzc_box_extent(window), width / 2);
	PZC_EACH (path, shape) {
		if (path->count == 1)
			add_box(boxes, path->items[0], (struct pzc_point){width, width}, window);
		for (size_t first = 0, last = 1; last < path->count; last++) {
			struct pzc_point from = path->items[first], to = path->items[last];
			if (pzc_distance(from, to) < SHORTEST_STEP && last + 1 < path->count)
				continue;
			if (pzc_clip_segment(near, &from, &to))
				add_steps(boxes, from, to, width, window);
			first = last;
		}
	}
}
