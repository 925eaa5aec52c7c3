/* The surfaces of roads, in layers, so that no pavement runs across a junction. */
#include "raster/steps.h"

struct surface {
	pzc_style_id ground;
	enum pzc_use use;
	enum pzc_height height;
};

/* A road replaces the water under it, bridge or not: a culvert or a ford must be passable too. */
static void paint(struct pzc_cell *cell, const struct pzc_object *road, bool paved,
                  struct surface surface) {
	const struct pzc_road_intent *intent = &road->intent.road;
	pzc_road_scan(cell->world, road, paved, cell->painted, &cell->scan);
	PZC_EACH (span, &cell->scan) {
		PZC_FILL(cell, ground, span, surface.ground);
		PZC_FILL(cell, uses, span, intent->bridge ? PZC_USE_BRIDGE : (uint8_t)surface.use);
		PZC_FILL(cell, heights, span, (uint8_t)surface.height);
		if (surface.height == PZC_RAISED)
			PZC_FILL(cell, kerbs, span, intent->kerb);
	}
}

static bool has_pavements(const struct pzc_road_intent *road) {
	return !road->area && road->pavement > 0;
}

static bool lies_on_top(const struct pzc_road_intent *road) {
	return !road->area && !road->drops_kerb && (road->class >= PZC_LANE || has_pavements(road));
}

static void paint_road(struct pzc_cell *cell, const struct pzc_object *road) {
	const struct pzc_road_intent *intent = &road->intent.road;
	const bool sunken = intent->class >= PZC_LANE && !intent->drops_kerb;
	paint(cell, road, false,
	      intent->raised ? (struct surface){intent->surface, PZC_USE_PAVEMENT, PZC_RAISED}
	                     : (struct surface){intent->surface, PZC_USE_ROAD,
	                                        sunken ? PZC_CARRIAGEWAY : PZC_LEVEL_GROUND});
}

static void paint_lesser_road(struct pzc_cell *cell, const struct pzc_object *road) {
	if (!lies_on_top(&road->intent.road) && !road->intent.road.raised)
		paint_road(cell, road);
}

static void paint_pavements(struct pzc_cell *cell, const struct pzc_object *road) {
	const struct pzc_road_intent *intent = &road->intent.road;
	if (has_pavements(intent))
		paint(cell, road, true, (struct surface){intent->paving, PZC_USE_PAVEMENT, PZC_RAISED});
	if (!lies_on_top(intent) && (intent->raised || has_pavements(intent)))
		paint_road(cell, road);
}

static void paint_carriageway(struct pzc_cell *cell, const struct pzc_object *road) {
	if (lies_on_top(&road->intent.road))
		paint_road(cell, road);
}

static void drop_kerbs(struct pzc_cell *cell, const struct pzc_object *road) {
	if (!road->intent.road.drops_kerb)
		return;
	pzc_object_scan(cell->world, road, cell->painted, &cell->scan);
	PZC_EACH (span, &cell->scan)
		PZC_EACH_SQUARE (at, pzc_span_box(span))
			if (cell->heights[pzc_cell_slot(cell, at)] == PZC_RAISED)
				cell->heights[pzc_cell_slot(cell, at)] = PZC_DROPPED;
}

void pzc_paint_roads(struct pzc_cell *cell) {
	pzc_paint_each(cell, PZC_ROAD, paint_lesser_road);
	pzc_paint_each(cell, PZC_ROAD, paint_pavements);
	pzc_paint_each(cell, PZC_ROAD, paint_carriageway);
	pzc_paint_each(cell, PZC_ROAD, drop_kerbs);
}
