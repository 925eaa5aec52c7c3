#include "source/strays.h"

#include "geo/projection.h"

#include <math.h>

/* In metres. The largest map is about TOO_FAR on a side, at a metre to a tile. */
enum { LOCAL_SIZE = 1000, FAR = 5000, TOO_FAR = 25000 };

/* A stray lies so many times farther out than three quarters of the features do. */
enum { TIMES_FARTHER = 10, MOST_NOTED = 5 };

bool pzc_extent_is_local(struct pzc_extent degrees) {
	const struct pzc_point scale = pzc_metres_per_degree(degrees.least.y);
	return (degrees.most.x - degrees.least.x) * scale.x <= LOCAL_SIZE &&
	       (degrees.most.y - degrees.least.y) * scale.y <= LOCAL_SIZE;
}

/* False for a feature that does not shape automatic bounds. */
static bool locate(const struct pzc_feature *feature, struct pzc_point *position) {
	const struct pzc_extent extent = pzc_shape_extent(&feature->shape);
	*position = pzc_extent_centre(extent);
	return !feature->defect && pzc_extent_is_local(extent);
}

static double metres_between(struct pzc_point a, struct pzc_point b) {
	const struct pzc_point scale = pzc_metres_per_degree((a.y + b.y) / 2);
	return hypot((a.x - b.x) * scale.x, (a.y - b.y) * scale.y);
}

static int by_value(const void *a, const void *b) {
	return PZC_ORDER(*(const double *)a, *(const double *)b);
}

static double quantile(double *values, size_t count, double share) {
	pzc_sort_items(values, count, sizeof *values, by_value);
	return values[(size_t)((double)(count - 1) * share)];
}

struct place {
	PZC_LIST(struct pzc_point) positions;
	struct pzc_point middle;
	double reach; /* metres, beyond which a feature is no part of it */
};

static void measure(struct place *place) {
	const struct pzc_point *positions = place->positions.items;
	const size_t count = place->positions.count;
	double *values = pzc_alloc(count, sizeof *values);
	for (size_t i = 0; i < count; i++)
		values[i] = positions[i].x;
	place->middle.x = quantile(values, count, 0.5);
	for (size_t i = 0; i < count; i++)
		values[i] = positions[i].y;
	place->middle.y = quantile(values, count, 0.5);
	for (size_t i = 0; i < count; i++)
		values[i] = metres_between(positions[i], place->middle);
	/* Of two features, neither is the odd one. */
	place->reach = fmax(FAR, TIMES_FARTHER * quantile(values, count, count == 2 ? 1 : 0.75));
	free(values);
}

static void mark(struct pzc_features *features, const struct place *place) {
	size_t count = 0;
	PZC_EACH (feature, features) {
		struct pzc_point at;
		const double metres = locate(feature, &at) ? metres_between(at, place->middle) : 0;
		if (metres <= place->reach)
			continue;
		feature->stray = metres > TOO_FAR;
		if (++count <= MOST_NOTED)
			pzc_note(&features->notes,
			         "%s, at %.9g, %.9g, lies %.0f km from the other features, and %s; correct or "
			         "delete it, or give the map bounds",
			         feature->id, at.x, at.y, metres / 1000,
			         feature->stray ? "is left out" : "the map is stretched to reach it");
	}
	if (count > MOST_NOTED)
		pzc_note(&features->notes, "%zu features in all lie far from the others", count);
}

void pzc_strays_mark(struct pzc_features *features) {
	struct place place = {0};
	PZC_EACH (feature, features) {
		struct pzc_point at;
		/* Tools write 0, 0 for a position that they lack, so those have no say, however many. */
		if (locate(feature, &at) && !pzc_same_point(at, (struct pzc_point){0, 0}))
			pzc_push(&place.positions, at);
	}
	if (place.positions.count) {
		measure(&place);
		mark(features, &place);
	}
	free(place.positions.items);
}
