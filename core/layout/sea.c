#include "layout/sea.h"

#include "geo/coast.h"

#include <math.h>

/* The sea's outer edge lies this far off the map, so that no bank shows along it. */
enum { OVERHANG_TILES = 32 };

struct shores {
	struct pzc_object **items;
	size_t count, capacity;
};

static struct pzc_extent round_the_map(const struct pzc_projection *projection) {
	return pzc_unproject_box(projection,
	                         pzc_box_grown(pzc_map_squares(projection), OVERHANG_TILES));
}

static const char *shore_nearest(const struct shores *shores, struct pzc_point point) {
	const char *id = NULL;
	double least = INFINITY;
	PZC_EACH (shore, shores) {
		const double distance = pzc_shape_nearest(&(*shore)->shape, point).distance;
		if (distance < least) {
			least = distance;
			id = (*shore)->source_id;
		}
	}
	return id;
}

/* Returns NULL, or why there is no sea. */
static const char *trace(struct pzc_layout *layout, const struct shores *shores,
                         struct pzc_shape *sea) {
	const struct pzc_projection *projection = &layout->world.projection;
	struct pzc_arena scratch = {0};
	PZC_LIST(struct pzc_path) lines = {0};
	PZC_EACH (shore, shores)
		PZC_EACH (path, &layout->survey->features->items[(*shore)->feature].shape)
			pzc_push(&lines, *path);
	struct pzc_point at;
	const char *defect =
	    pzc_coast_fill(&scratch, &(struct pzc_shape){PZC_SHAPE_LINE, lines.items, lines.count},
	                   projection->reference.bounds, round_the_map(projection), sea, &at);
	if (defect)
		defect = pzc_arena_format(
		    &layout->world.arena, "the coastline %s %s (longitude %.6f, latitude %.6f)",
		    shore_nearest(shores, pzc_project(projection, at)), defect, at.x, at.y);
	else
		*sea = pzc_project_shape(projection, &layout->world.arena, sea);
	free(lines.items);
	pzc_arena_free(&scratch);
	return defect;
}

struct pzc_object *pzc_sea_fill(struct pzc_layout *layout) {
	struct shores shores = {0};
	PZC_EACH (object, &layout->world.objects)
		if (object->intent.layer == PZC_WATER && object->intent.water.shore)
			pzc_push(&shores, object);
	if (!shores.count)
		return NULL;
	struct pzc_shape shape;
	const char *reason = trace(layout, &shores, &shape);
	struct pzc_object *sea = reason ? NULL : shores.items[0];
	if (sea) {
		sea->shape = shape;
		sea->intent.water.area = true;
		reason = pzc_arena_format(&layout->world.arena, "it is part of the shore of %s, the sea",
		                          sea->source_id);
	} else {
		pzc_note(layout->notes, "%s, so the sea is left dry; mend it, or choose other bounds",
		         reason);
	}
	PZC_EACH (shore, &shores)
		if (*shore != sea)
			pzc_layout_skip(layout, *shore, reason);
	free(shores.items);
	return sea;
}
