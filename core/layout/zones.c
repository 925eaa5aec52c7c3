/* A zone as rectangles. Each is the largest that fits a coarse picture of what is left, and is then
 * grown to the exact outline. The picture gets finer as it empties. So the work hardly depends on
 * the zone's size. */
#include "layout/outdoors.h"

#include "geo/band.h"

#include <math.h>

enum { COARSE_SIDE = 32, PASSES = 3, DEPTH_GRAIN = 8 };

struct zoner {
	struct pzc_object *zone;
	const struct pzc_scan *spans; /* of its shape, row by row */
	size_t *rows;                 /* for each row of its box, and one more: the first span */
	int grain;
	struct pzc_mask deep; /* at DEPTH_GRAIN */
};

static struct pzc_box scaled(struct pzc_box box, int factor) {
	return (struct pzc_box){box.x0 * factor, box.y0 * factor, box.x1 * factor, box.y1 * factor};
}

static struct pzc_box coarsened(struct pzc_box box, int grain) {
	return (struct pzc_box){box.x0 / grain, box.y0 / grain, (box.x1 + grain - 1) / grain,
	                        (box.y1 + grain - 1) / grain};
}

/* Roads are scanned at a smaller scale, as bands as wide as the zone's edge is deep. */
static struct pzc_mask find_depths(struct pzc_fitter *fitter, const struct pzc_object *zone) {
	const struct pzc_world *world = &fitter->layout->world;
	const double depth = pzc_tiles(&world->projection, zone->intent.zone.depth);
	struct pzc_mask deep = pzc_mask_new(&fitter->scratch, coarsened(zone->box, DEPTH_GRAIN));
	pzc_mask_fill(&deep, deep.box, true);
	pzc_index_find(&fitter->index, pzc_box_grown(zone->box, (int)depth + DEPTH_GRAIN),
	               &fitter->found);
	PZC_EACH (number, &fitter->found) {
		const struct pzc_object *road = pzc_fitter_object(fitter, *number);
		if (!pzc_road_of(road) || road->intent.road.class == PZC_PATH || road->intent.road.rails)
			continue;
		struct pzc_shape small = pzc_shape_copy(&fitter->scratch, &road->shape);
		PZC_EACH (path, &small)
			PZC_EACH (point, path)
				*point = (struct pzc_point){point->x / DEPTH_GRAIN, point->y / DEPTH_GRAIN};
		pzc_scan_band(&fitter->scan, &small,
		              (2 * depth + pzc_object_width(world, road)) / DEPTH_GRAIN, deep.box);
		PZC_EACH (span, &fitter->scan)
			pzc_mask_fill(&deep, pzc_span_box(span), false);
	}
	return deep;
}

static bool is_deep(const struct zoner *zoner, struct pzc_square at) {
	return pzc_mask_has(&zoner->deep, (struct pzc_square){at.x / DEPTH_GRAIN, at.y / DEPTH_GRAIN});
}

static bool is_inside(const struct zoner *zoner, struct pzc_box box) {
	const struct pzc_box bounds = zoner->zone->box;
	if (!pzc_box_covers(bounds, box))
		return false;
	for (int y = box.y0; y < box.y1; y++) {
		int covered = box.x0;
		for (size_t i = zoner->rows[y - bounds.y0]; i < zoner->rows[y - bounds.y0 + 1]; i++)
			if (zoner->spans->items[i].x0 <= covered)
				covered = pzc_max(covered, zoner->spans->items[i].x1);
		if (covered < box.x1)
			return false;
	}
	return true;
}

static bool is_unclaimed(const struct zoner *zoner, struct pzc_box box) {
	PZC_EACH (rectangle, &zoner->zone->rectangles)
		if (pzc_boxes_meet(rectangle->box, box))
			return false;
	return true;
}

/* By less than a grain each way: any further, and the coarse picture would have shown it. */
static struct pzc_box grown_to_fit(const struct zoner *zoner, struct pzc_box box, bool deep) {
	for (enum pzc_side side = 0; side < PZC_SIDES; side++)
		for (int step = 1; step < zoner->grain; step++) {
			const struct pzc_box strip = pzc_box_beside(box, side);
			if (!is_inside(zoner, strip) || !is_unclaimed(zoner, strip) ||
			    is_deep(zoner, pzc_box_middle(strip)) != deep)
				break;
			box = pzc_box_union(box, strip);
		}
	return box;
}

/* What is left of the zone's edge (0) and of its depths (1). */
static void picture_rest(const struct zoner *zoner, struct pzc_arena *arena,
                         struct pzc_mask left[2]) {
	left[0] = pzc_mask_new(arena, coarsened(zoner->zone->box, zoner->grain));
	left[1] = pzc_mask_new(arena, left[0].box);
	PZC_EACH_SQUARE (at, left[0].box) {
		const struct pzc_box squares = scaled(pzc_box_of(at), zoner->grain);
		pzc_mask_set(&left[is_deep(zoner, pzc_box_middle(squares))], at,
		             is_inside(zoner, squares) && is_unclaimed(zoner, squares));
	}
}

static void add_rectangles(const struct zoner *zoner, struct pzc_arena *arena) {
	struct pzc_object *zone = zoner->zone;
	const int grain = zoner->grain, longest = pzc_max(1, PZC_LONGEST_ZONE / grain - 2);
	struct pzc_mask left[2];
	picture_rest(zoner, arena, left);
	while (zone->rectangles.count < PZC_MOST_RECTANGLES) {
		const struct pzc_box edge = pzc_mask_largest_box(&left[0], 1);
		const struct pzc_box inner =
		    zone->depths.count ? pzc_mask_largest_box(&left[1], 1) : (struct pzc_box){0};
		const bool deep = pzc_box_area(inner) > pzc_box_area(edge);
		struct pzc_box box = deep ? inner : edge;
		if (pzc_box_empty(box))
			return;
		box = pzc_box_overlap(
		    box, pzc_box_moved((struct pzc_box){0, 0, longest, longest}, pzc_box_first(box)));
		box = grown_to_fit(zoner, scaled(box, grain), deep);
		pzc_push(&zone->rectangles,
		         (struct pzc_zone_box){box, deep ? zone->intent.zone.deep : zone->intent.zone.type,
		                               PZC_SIDES});
		pzc_mask_fill(&left[0], coarsened(box, grain), false);
		pzc_mask_fill(&left[1], coarsened(box, grain), false);
	}
}

/* Returns the zone's area. */
static size_t index_rows(struct zoner *zoner, struct pzc_arena *arena) {
	const struct pzc_box box = zoner->zone->box;
	size_t area = 0, next = 0;
	zoner->rows = pzc_arena_alloc(arena, (size_t)pzc_box_height(box) + 1, sizeof *zoner->rows);
	for (int y = box.y0; y < box.y1; y++) {
		for (; next < zoner->spans->count && zoner->spans->items[next].y == y; next++)
			area += pzc_box_area(pzc_span_box(&zoner->spans->items[next]));
		zoner->rows[y - box.y0 + 1] = next;
	}
	return area;
}

static size_t covered_area(const struct pzc_object *zone) {
	size_t covered = 0;
	PZC_EACH (rectangle, &zone->rectangles)
		covered += pzc_box_area(rectangle->box);
	return covered;
}

static void account_for_remainder(struct pzc_fitter *fitter, struct pzc_object *zone) {
	const size_t area = zone->squares;
	struct pzc_zone_figures *figures = &fitter->layout->figures.zones;
	const size_t remainder = area - covered_area(zone);
	figures->squares += area;
	figures->remainder += remainder;
	figures->with_remainder += remainder > 0;
	if (remainder)
		pzc_layout_remark(
		    fitter->layout, zone,
		    pzc_arena_format(
		        &fitter->scratch,
		        "a remainder of %zu of its %zu squares, outside its %zu zone rectangles", remainder,
		        area, zone->rectangles.count));
}

/* The zone of a road is as wide as the road, even where that is a ring. */
static void take_width_of_road(struct pzc_fitter *fitter, struct pzc_object *zone) {
	pzc_index_find(&fitter->index, zone->box, &fitter->found);
	PZC_EACH (number, &fitter->found) {
		const struct pzc_object *road = pzc_fitter_object(fitter, *number);
		if (road->feature == zone->feature && pzc_road_line_of(road)) {
			zone->intent.zone.band = road->intent.road.width;
			zone->box = road->box;
		}
	}
}

static void follow_lines(const struct pzc_world *world, struct pzc_object *zone) {
	struct pzc_boxes boxes = {0};
	pzc_band_boxes(&zone->shape, pzc_object_width(world, zone), zone->box, &boxes);
	PZC_EACH (box, &boxes) {
		pzc_push(&zone->rectangles, (struct pzc_zone_box){*box, zone->intent.zone.type, PZC_SIDES});
		zone->squares += pzc_box_area(*box);
	}
	free(boxes.items);
}

static void divide_area(struct pzc_fitter *fitter, struct pzc_object *zone) {
	struct zoner zoner = {.zone = zone, .spans = &fitter->scan};
	if (zone->intent.zone.deep) {
		zoner.deep = find_depths(fitter, zone);
		pzc_mask_boxes(&zoner.deep, &zone->depths);
		PZC_EACH (box, &zone->depths)
			*box = pzc_box_overlap(scaled(*box, DEPTH_GRAIN), zone->box);
	}
	pzc_scan_area(&fitter->scan, &zone->shape, zone->box);
	const size_t area = index_rows(&zoner, &fitter->scratch);
	/* A long thin zone needs a finer picture than its box suggests. */
	const double side = fmin(sqrt((double)pzc_box_area(zone->box)), 2 * sqrt((double)area));
	zoner.grain =
	    pzc_clamp((int)ceil(side / COARSE_SIDE),
	              1 + pzc_max(pzc_box_width(zone->box), pzc_box_height(zone->box)) / 512, 256);
	for (int pass = 0; pass < PASSES && zoner.grain && covered_area(zone) < area &&
	                   zone->rectangles.count < PZC_MOST_RECTANGLES;
	     pass++, zoner.grain /= 2)
		add_rectangles(&zoner, &fitter->scratch);
	zone->squares = area;
}

static void divide(struct pzc_fitter *fitter, struct pzc_object *zone, struct pzc_arena *lasting) {
	(void)lasting;
	if (zone->intent.zone.parking)
		return;
	take_width_of_road(fitter, zone);
	if (zone->intent.zone.band > 0)
		follow_lines(&fitter->layout->world, zone);
	else
		divide_area(fitter, zone);
}

/* The game makes a herd for each rectangle, so there is just one, on open ground. */
static void fit_pasture(struct pzc_fitter *fitter, struct pzc_object *zone) {
	enum { SEARCH = 256, LEAST_SIDE = 4, MOST_REACH = 15 };
	const struct pzc_box window =
	    pzc_box_overlap(zone->box, pzc_box_grown(pzc_box_of(pzc_box_middle(zone->box)), SEARCH));
	struct pzc_mask open = pzc_mask_new(&fitter->scratch, window);
	pzc_object_scan(&fitter->layout->world, zone, window, &fitter->scan);
	PZC_EACH (span, &fitter->scan)
		PZC_EACH_SQUARE (at, pzc_span_box(span)) {
			const struct pzc_terrain_square square = *pzc_terrain_at(&fitter->terrain, at);
			pzc_mask_set(&open, at, square.cover <= PZC_RESERVED && !square.north && !square.west);
		}
	const struct pzc_box largest = pzc_mask_largest_box(&open, LEAST_SIDE);
	const struct pzc_box pen =
	    pzc_box_overlap(largest, pzc_box_grown(pzc_box_of(pzc_box_middle(largest)), MOST_REACH));
	if (pzc_box_empty(pen))
		pzc_layout_skip(fitter->layout, zone, "there is no open ground in it for animals");
	else
		pzc_push(&zone->rectangles, (struct pzc_zone_box){pen, zone->intent.zone.type, PZC_SIDES});
}

void pzc_fit_zones(struct pzc_fitter *fitter) {
	pzc_fit_each(fitter, PZC_ZONE, 0, divide);
	pzc_fit_cars(fitter);
}

struct pzc_form pzc_zone_form(const struct pzc_intent *intent) {
	const struct pzc_zone_intent *zone = &intent->zone;
	return (struct pzc_form){.fills = zone->parking != PZC_VEHICLES && zone->band <= 0,
	                         .width = zone->band,
	                         .is_loose = zone->parking};
}

void pzc_fit_zone(struct pzc_fitter *fitter, struct pzc_object *zone) {
	if (zone->intent.zone.parking == PZC_ANIMALS)
		fit_pasture(fitter, zone);
	else if (!zone->intent.zone.parking)
		account_for_remainder(fitter, zone);
	fitter->layout->figures.zones.rectangles += zone->rectangles.count;
}
