/* Car parks, and other zones that are filled with cars. A rectangle is one car deep and a whole
 * number of cars wide. */
#include "layout/driving.h"
#include "layout/outdoors.h"

#include <math.h>

/* Two rows of cars stand back to back between aisles. */
enum { AISLE = 6, BAND = 2 * PZC_CAR_LENGTH + AISLE, LARGEST_LOT = 1024 };

struct lot {
	struct pzc_object *zone;
	struct pzc_mask free;
};

static void add_row(struct pzc_object *zone, struct pzc_box box, enum pzc_side facing) {
	const int direction = zone->intent.zone.direction;
	if (zone->rectangles.count < PZC_MOST_RECTANGLES)
		pzc_push(&zone->rectangles,
		         (struct pzc_zone_box){box, zone->intent.zone.type,
		                               (uint8_t)(direction ? direction - 1 : (int)facing)});
}

/* The runs of stalls whose backs lie on one line. Returns how many cars they hold. */
static int fill_row(const struct lot *lot, struct pzc_edge start, int length, enum pzc_side facing,
                    bool add) {
	const enum pzc_side along = pzc_along(start.side);
	int cars = 0;
	for (int offset = 0; offset < length; offset++) {
		const struct pzc_edge first = {pzc_steps(start.at, along, offset), start.side};
		int run = 0;
		while ((run + 1) * PZC_CAR_WIDTH <= PZC_LONGEST_ZONE &&
		       pzc_mask_covers(&lot->free,
		                       pzc_box_against(
		                           (struct pzc_edge){
		                               pzc_steps(first.at, along, run * PZC_CAR_WIDTH), first.side},
		                           PZC_CAR_WIDTH, PZC_CAR_LENGTH)))
			run++;
		if (run && add)
			add_row(lot->zone, pzc_box_against(first, run * PZC_CAR_WIDTH, PZC_CAR_LENGTH), facing);
		cars += run;
		offset += run * PZC_CAR_WIDTH;
	}
	return cars;
}

/* Rows along the north or the west side, with the pattern moved on by `phase`. */
static int fill_lot(const struct lot *lot, enum pzc_side side, int phase, bool add) {
	const struct pzc_box box = lot->free.box;
	const int length = side == PZC_NORTH ? pzc_box_width(box) : pzc_box_height(box);
	const int depth = side == PZC_NORTH ? pzc_box_height(box) : pzc_box_width(box);
	int cars = 0;
	for (int offset = phase - BAND; offset < depth; offset += BAND) {
		const struct pzc_edge near = {pzc_steps(pzc_box_first(box), side, -offset), side};
		const struct pzc_edge far = {pzc_steps(near.at, side, -(PZC_CAR_LENGTH + AISLE)), side};
		cars += fill_row(lot, near, length, side, add) +
		        fill_row(lot, far, length, pzc_opposite(side), add);
	}
	return cars;
}

/* Stalls keep off the roads through a car park. A zone of vehicles may lie on one. */
static struct pzc_mask free_squares(struct pzc_fitter *fitter, const struct pzc_object *zone) {
	const struct pzc_box window = pzc_box_overlap(
	    zone->box, pzc_box_grown(pzc_box_of(pzc_box_middle(zone->box)), LARGEST_LOT / 2));
	const bool stalls = zone->intent.zone.parking == PZC_STALLS;
	struct pzc_mask free = pzc_mask_new(&fitter->scratch, window);
	pzc_scan_area(&fitter->scan, &zone->shape, window);
	PZC_EACH (span, &fitter->scan)
		PZC_EACH_SQUARE (at, pzc_span_box(span)) {
			const struct pzc_terrain_square *square = pzc_terrain_at(&fitter->terrain, at);
			pzc_mask_set(&free, at,
			             square->cover < (stalls ? PZC_ON_STREET : PZC_ON_WATER) && !square->taken);
		}
	pzc_index_find(&fitter->index, window, &fitter->found);
	PZC_EACH (number, &fitter->found) {
		const struct pzc_object *road = pzc_fitter_object(fitter, *number);
		if (!stalls || !pzc_road_line_of(road) || road->intent.road.class == PZC_PATH)
			continue;
		pzc_scan_band(&fitter->scan, &road->shape, 2, window);
		PZC_EACH (span, &fitter->scan)
			pzc_mask_fill(&free, pzc_span_box(span), false);
	}
	return pzc_mask_cropped(&fitter->scratch, &free);
}

static void fill_best_way(struct pzc_fitter *fitter, struct pzc_object *zone) {
	const struct lot lot = {zone, free_squares(fitter, zone)};
	const int direction = zone->intent.zone.direction;
	int most = 0, best_phase = 0;
	enum pzc_side best_side = PZC_NORTH;
	for (enum pzc_side side = PZC_NORTH; side <= PZC_WEST; side++)
		for (int phase = 0; phase < BAND && (!direction || (direction - 1) % 2 == (int)side);
		     phase++) {
			const int cars = fill_lot(&lot, side, phase, false);
			if (cars > most) {
				most = cars;
				best_side = side;
				best_phase = phase;
			}
		}
	if (most)
		fill_lot(&lot, best_side, best_phase, true);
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

static void paint_lines(struct pzc_object *zone, const struct pzc_zone_box *row) {
	const enum pzc_side side = row->facing % 2 == PZC_NORTH ? PZC_WEST : PZC_NORTH;
	PZC_EACH_SQUARE (at, row->box) {
		const int offset = side == PZC_WEST ? at.x - row->box.x0 : at.y - row->box.y0;
		const bool last = !pzc_box_holds(row->box, pzc_steps(at, side, -1));
		if (offset % PZC_CAR_WIDTH == 0 || last)
			pzc_place(&zone->pieces, at,
			          (struct pzc_piece){.style = zone->intent.zone.lines,
			                             .kind = PZC_PIECE_MARKING,
			                             .side = (uint8_t)(last ? pzc_opposite(side) : side)});
	}
}

void pzc_fit_stalls(struct pzc_traffic *traffic, struct pzc_object *zone) {
	struct pzc_fitter *fitter = traffic->fitter;
	const struct pzc_box box = zone->box;
	if (!pzc_shape_closed(&zone->shape))
		PZC_EACH (path, &zone->shape)
			add_cars_along(fitter, zone, path);
	else
		fill_best_way(fitter, zone);
	if (zone->intent.zone.lines)
		PZC_EACH (row, &zone->rectangles)
			paint_lines(zone, row);
	/* An outline that is drawn round one car is seldom a whole stall. */
	if (!zone->rectangles.count)
		add_car(fitter, zone, pzc_extent_centre(pzc_shape_extent(&zone->shape)),
		        pzc_box_height(box) >= pzc_box_width(box) ? PZC_NORTH : PZC_WEST);
	PZC_EACH (row, &zone->rectangles) {
		pzc_traffic_park(traffic, zone, row->box);
		pzc_traffic_mark(traffic, pzc_box_grown(row->box, AISLE / 2), PZC_KEEP_CLEAR);
	}
	if (!zone->rectangles.count)
		pzc_layout_skip(fitter->layout, zone, "there is no room in it for a car");
	else if (zone->rectangles.count == PZC_MOST_RECTANGLES)
		pzc_layout_remark(fitter->layout, zone, "any remainder beyond its first 64 rows of cars");
}
