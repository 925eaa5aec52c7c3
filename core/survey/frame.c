#include "survey/frame.h"

#include "geo/projection.h"
#include "source/edits.h"
#include "source/strays.h"

#include <math.h>

/* In metres. */
enum { SURROUNDINGS = 250, MARGIN = 20 };

/* Directions modulo a quarter turn, in twentieths of a degree. */
enum { BINS_PER_DEGREE = 20, BINS = 90 * BINS_PER_DEGREE, TOLERANCE = 3 * BINS_PER_DEGREE };

static struct pzc_extent grown(struct pzc_extent extent, double metres) {
	const struct pzc_point scale = pzc_metres_per_degree(pzc_extent_centre(extent).y);
	const double x = metres / scale.x, y = metres / scale.y;
	const struct pzc_extent globe = {{-180, -90}, {180, 90}};
	return pzc_extent_overlap(globe, (struct pzc_extent){{extent.least.x - x, extent.least.y - y},
	                                                     {extent.most.x + x, extent.most.y + y}});
}

struct pzc_extent pzc_frame_bounds(const struct pzc_features *features) {
	if (!pzc_extent_empty(features->declared_bounds))
		return features->declared_bounds;
	struct pzc_extent all = pzc_extent_none(), local = pzc_extent_none();
	PZC_EACH (feature, features) {
		const struct pzc_extent extent = pzc_shape_extent(&feature->shape);
		if (feature->defect || feature->stray || pzc_is_added(feature))
			continue;
		pzc_extent_merge(&all, extent);
		if (pzc_extent_is_local(extent))
			pzc_extent_merge(&local, extent);
	}
	if (!pzc_extent_empty(local))
		all = pzc_extent_overlap(all, grown(local, SURROUNDINGS));
	return pzc_extent_empty(all) ? all : grown(all, MARGIN);
}

/* Adds each segment's length to the bin of its direction, and returns the total. */
static double add_lengths(const struct pzc_shape *shape, struct pzc_extent bounds,
                          double *lengths) {
	const struct pzc_point scale = pzc_metres_per_degree(pzc_extent_centre(bounds).y);
	double total = 0;
	PZC_EACH (path, shape)
		for (size_t i = 1; i < path->count; i++) {
			struct pzc_point a = path->items[i - 1], b = path->items[i];
			if (!pzc_clip_segment(bounds, &a, &b))
				continue;
			const double east = (b.x - a.x) * scale.x, north = (b.y - a.y) * scale.y;
			const double bearing = 360 + atan2(east, north) * 180 / PZC_PI;
			lengths[lround(bearing * BINS_PER_DEGREE) % BINS] += hypot(east, north);
			total += hypot(east, north);
		}
	return total;
}

static double support(const double *lengths, int bin) {
	double sum = 0;
	for (int offset = -TOLERANCE; offset <= TOLERANCE; offset++)
		sum += lengths[(bin + offset + BINS) % BINS] * (TOLERANCE - abs(offset));
	return sum;
}

double pzc_frame_rotation(const struct pzc_features *features, const bool *streets,
                          struct pzc_extent bounds) {
	double lengths[BINS] = {0}, total = 0;
	for (size_t i = 0; i < features->count; i++)
		if (streets[i] && !pzc_is_added(&features->items[i]))
			total += add_lengths(&features->items[i].shape, bounds, lengths);
	if (total == 0)
		PZC_EACH (feature, features)
			if (!pzc_is_added(feature))
				add_lengths(&feature->shape, bounds, lengths);
	int best = 0;
	double most = 0;
	for (int bin = 0; bin < BINS; bin++) {
		const double here = support(lengths, bin);
		if (here > most) {
			most = here;
			best = bin;
		}
	}
	return (double)(best <= BINS / 2 ? -best : BINS - best) / BINS_PER_DEGREE;
}
