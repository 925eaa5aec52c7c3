/* All that sets one layer apart from another. The table itself is in layout/layers.c, beside the
 * functions that it names. */
#pragma once

#include "model/intent.h"

struct pzc_object;
struct pzc_fitter;

/* How a feature's shape becomes squares. */
struct pzc_form {
	bool fills;    /* it is filled, rather than drawn along its lines */
	double width;  /* of its lines, in metres */
	bool edged;    /* with a strip on each side, of at least one square */
	double edge;   /* that strip's width, in metres */
	bool is_loose; /* it is nothing but pieces or stalls, and lies wherever they come to stand */
};

/* What lies on a square, from the least to the most in the way. */
enum pzc_cover {
	PZC_OPEN,
	PZC_RESERVED, /* land that takes no yards */
	PZC_ON_PATH,  /* or a pavement */
	PZC_ON_LANE,  /* or a track, or a paved area */
	PZC_ON_STREET,
	PZC_ON_WATER,
	PZC_ON_BUILDING,
	PZC_OFF_MAP,
};

struct pzc_layer_traits {
	const char *name;
	const struct pzc_field *items; /* its fields */
	size_t count;

	bool is_ground;       /* it is painted onto every square that its shape covers */
	bool is_obstacle;     /* buildings keep off it */
	bool is_barrier;      /* it stands on the edges between squares */
	bool uses_inside;     /* of an outline, even if it is not filled */
	bool one_per_outline; /* each outline of a feature is an object of its own */

	struct pzc_form (*form)(const struct pzc_intent *intent);

	/* Objects of a greater rank are painted later. Without it, small areas lie on large ones. */
	double (*rank)(const struct pzc_object *object);

	/* NULL if the terrain does not show it. */
	enum pzc_cover (*cover)(const struct pzc_intent *intent);

	/* Places an object's pieces, once all buildings and fences stand. May be NULL. */
	void (*fit)(struct pzc_fitter *fitter, struct pzc_object *object);
};

extern const struct pzc_layer_traits pzc_layers[PZC_LAYERS];

/* False if there is no such layer. */
bool pzc_layer_named(const char *name, enum pzc_layer *layer);

static inline const struct pzc_layer_traits *pzc_layer_of(const struct pzc_intent *intent) {
	return &pzc_layers[intent->layer];
}

static inline struct pzc_form pzc_form_of(const struct pzc_intent *intent) {
	return pzc_layer_of(intent)->form(intent);
}
