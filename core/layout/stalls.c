/* Car parks, and other zones that are filled with cars. A rectangle is one car deep and a whole
 * number of cars wide. */
#include "layout/driving.h"
#include "layout/outdoors.h"
#include "layout/rows.h"

#include <math.h>

enum { LARGEST_LOT = 1024, KEPT_CLEAR = 3, MOUTH = 6, LANE_WIDTH = 4 };

static void add_row(struct pzc_object *zone, struct pzc_box box, enum pzc_side facing) {
	const int direction = zone->intent.zone.direction;
	if (zone->rectangles.count < PZC_MOST_RECTANGLES)
		pzc_push(&zone->rectangles,
		         (struct pzc_zone_box){box, zone->intent.zone.type,
		                               (uint8_t)(direction ? direction - 1 : (int)facing)});
}

static void keep_clear(struct pzc_fitter *fitter, struct pzc_mask *free, struct pzc_point a,
                       struct pzc_point b) {
	struct pzc_path path = {(struct pzc_point[]){a, b}, 2, false};
	pzc_scan_band(&fitter->scan, &(struct pzc_shape){PZC_SHAPE_LINE, &path, 1}, LANE_WIDTH,
	              free->box);
	PZC_EACH (span, &fitter->scan)
		pzc_mask_fill(free, pzc_span_box(span), false);
}

/* A lane along the grid stays an aisle. One that slants would stagger the rows, so only its way in
 * from outside is kept. */
static void clear_lane(struct pzc_fitter *fitter, const struct pzc_object *zone,
                       struct pzc_mask *free, struct pzc_point a, struct pzc_point b) {
	const struct pzc_point way = pzc_way_from(a, b);
	if (!pzc_clip_segment(pzc_box_extent(pzc_box_grown(free->box, MOUTH)), &a, &b))
		return;
	if (fabs(way.x * way.y) * pzc_distance(a, b) < 2) {
		keep_clear(fitter, free, a, b);
		return;
	}
	for (int along = 0; along < pzc_distance(a, b); along++)
		if (pzc_shape_holds(&zone->shape, pzc_ahead(a, way, along)) !=
		    pzc_shape_holds(&zone->shape, pzc_ahead(a, way, along + 1)))
			keep_clear(fitter, free, pzc_ahead(a, way, along - MOUTH),
			           pzc_ahead(a, way, along + MOUTH));
}

static void clear_lanes(struct pzc_fitter *fitter, const struct pzc_object *zone,
                        struct pzc_mask *free) {
	pzc_index_find(&fitter->index, free->box, &fitter->found);
	PZC_EACH (number, &fitter->found) {
		const struct pzc_object *road = pzc_fitter_object(fitter, *number);
		if (pzc_road_line_of(road) && road->intent.road.class > PZC_PATH)
			PZC_EACH (path, &road->shape)
				for (size_t i = 1; i < path->count; i++)
					clear_lane(fitter, zone, free, path->items[i - 1], path->items[i]);
	}
}

/* Stalls keep off the roads through a car park, but a zone of vehicles may lie on one. */
static struct pzc_car_park car_park_of(struct pzc_fitter *fitter, const struct pzc_object *zone) {
	const struct pzc_box window = pzc_box_overlap(
	    zone->box, pzc_box_grown(pzc_box_of(pzc_box_middle(zone->box)), LARGEST_LOT / 2));
	const struct pzc_zone_intent *intent = &zone->intent.zone;
	const bool stalls = intent->parking == PZC_STALLS;
	struct pzc_car_park park = {
	    pzc_mask_new(&fitter->scratch, window),
	    pzc_mask_new(&fitter->scratch, pzc_box_grown(window, MOUTH)),
	    {intent->direction % 2 || !intent->direction, intent->direction % 2 == 0}};
	pzc_scan_area(&fitter->scan, &zone->shape, window);
	pzc_mask_add_scan(&park.free, &fitter->scan);
	PZC_EACH_SQUARE (at, park.paved.box) {
		const struct pzc_terrain_square square = *pzc_terrain_at(&fitter->terrain, at);
		const bool inside = pzc_mask_has(&park.free, at);
		pzc_mask_set(&park.paved, at,
		             square.cover < PZC_ON_WATER && !square.blocked &&
		                 (inside || square.cover >= PZC_ON_LANE));
		if (square.cover >= (stalls ? PZC_ON_STREET : PZC_ON_WATER) || square.taken)
			pzc_mask_set(&park.free, at, false);
	}
	if (stalls)
		clear_lanes(fitter, zone, &park.free);
	park.free = pzc_mask_cropped(&fitter->scratch, &park.free);
	return park;
}

static int longest_first(const void *first, const void *second) {
	const struct pzc_box a = ((const struct pzc_row *)first)->box,
	                     b = ((const struct pzc_row *)second)->box;
	if (pzc_box_area(a) != pzc_box_area(b))
		return PZC_ORDER(pzc_box_area(b), pzc_box_area(a));
	return a.y0 != b.y0 ? PZC_ORDER(a.y0, b.y0) : PZC_ORDER(a.x0, b.x0);
}

static void paint_lines(struct pzc_object *zone, struct pzc_box row, enum pzc_side facing) {
	const enum pzc_side side = facing % 2 == PZC_NORTH ? PZC_WEST : PZC_NORTH;
	PZC_EACH_SQUARE (at, row) {
		const int offset = side == PZC_WEST ? at.x - row.x0 : at.y - row.y0;
		const bool last = !pzc_box_holds(row, pzc_steps(at, side, -1));
		if (zone->intent.zone.lines && (offset % PZC_CAR_WIDTH == 0 || last))
			pzc_place(&zone->pieces, at,
			          (struct pzc_piece){.style = zone->intent.zone.lines,
			                             .kind = PZC_PIECE_MARKING,
			                             .side = (uint8_t)(last ? pzc_opposite(side) : side)});
	}
}

/* Every row is painted, and the longest get the cars. A strip that is too narrow for an aisle, and
 * has no road beside it, is driven into over the grass. */
static void fill_with_rows(struct pzc_fitter *fitter, struct pzc_object *zone) {
	struct pzc_car_park park = car_park_of(fitter, zone);
	struct pzc_rows rows = {0};
	pzc_car_park_rows(&park, &rows);
	if (!rows.count) {
		pzc_mask_fill(&park.paved, park.paved.box, true);
		pzc_car_park_rows(&park, &rows);
	}
	pzc_sort(&rows, longest_first);
	PZC_EACH (row, &rows) {
		add_row(zone, row->box, row->facing);
		paint_lines(zone, row->box, row->facing);
	}
	if (rows.count > PZC_MOST_RECTANGLES)
		pzc_layout_remark(fitter->layout, zone, "cars in the remainder beyond its 64 longest rows");
	free(rows.items);
}

/* One car about a point, lying along a direction unless the zone says which way cars face. */
static void add_car(struct pzc_fitter *fitter, struct pzc_object *zone, struct pzc_point point,
                    enum pzc_side heading) {
	const int direction = zone->intent.zone.direction;
	const bool upright = (direction ? direction - 1 : (int)heading) % 2 == PZC_NORTH;
	const struct pzc_square at = pzc_square_at(point), half = {upright ? 1 : 2, upright ? 2 : 1};
	const struct pzc_box box = {at.x - half.x, at.y - half.y, at.x + half.x + 1, at.y + half.y + 1};
	PZC_EACH (other, &zone->rectangles)
		if (pzc_boxes_meet(other->box, box))
			return;
	if (pzc_terrain_is_free(&fitter->terrain, box, PZC_ON_STREET))
		add_row(zone, box, heading);
}

static void add_cars_along(struct pzc_fitter *fitter, struct pzc_object *zone,
                           const struct pzc_path *path) {
	struct pzc_stride stride = {.path = path, .spacing = 1};
	for (struct pzc_point point;
	     zone->rectangles.count < PZC_MOST_RECTANGLES && pzc_stride_next(&stride, &point);) {
		const size_t from = stride.segment + 1 < path->count ? stride.segment : 0;
		add_car(fitter, zone, point,
		        pzc_side_towards(path->items[from], path->items[from + (path->count > 1)]));
	}
}

void pzc_fit_stalls(struct pzc_traffic *traffic, struct pzc_object *zone) {
	struct pzc_fitter *fitter = traffic->fitter;
	const struct pzc_box box = zone->box;
	if (pzc_shape_closed(&zone->shape)) {
		fill_with_rows(fitter, zone);
	} else {
		PZC_EACH (path, &zone->shape)
			add_cars_along(fitter, zone, path);
		PZC_EACH (car, &zone->rectangles)
			paint_lines(zone, car->box, car->facing);
	}
	/* An outline that is drawn round one car is seldom a whole stall. */
	if (!zone->rectangles.count)
		add_car(fitter, zone, pzc_extent_centre(pzc_shape_extent(&zone->shape)),
		        pzc_box_height(box) >= pzc_box_width(box) ? PZC_NORTH : PZC_WEST);
	PZC_EACH (row, &zone->rectangles) {
		pzc_traffic_park(traffic, zone, row->box);
		pzc_traffic_mark(traffic, pzc_box_grown(row->box, KEPT_CLEAR), PZC_KEEP_CLEAR);
	}
	if (!zone->rectangles.count)
		pzc_layout_skip(fitter->layout, zone, "there is no room in it for a car");
	else if (zone->rectangles.count == PZC_MOST_RECTANGLES && !pzc_shape_closed(&zone->shape))
		pzc_layout_remark(fitter->layout, zone, "any remainder beyond its first 64 rows of cars");
}
