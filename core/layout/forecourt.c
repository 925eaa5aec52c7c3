/* A fuel station's forecourt: an island of pumps with a lane on each side, as near to the middle of
 * its zone as there is room, and a way from each lane to a road. */
#include "layout/driving.h"

enum {
	SEARCH = 30,       /* from the zone */
	SAME_STATION = 20, /* pumps this near to a zone serve it too */
	ROAD_SEARCH = 75,  /* from its middle */
	LANE = PZC_CAR_WIDTH,
	MARGIN = 2, /* beyond each end of the island */
	MOST_PUMPS = 2,
	OUTSIDE_COST = 60,
	PUMP_MERIT = 15,
};

static bool has_pumps_near(struct pzc_traffic *traffic, struct pzc_box box) {
	const struct pzc_box near = pzc_box_grown(box, SAME_STATION);
	pzc_index_find(&traffic->index, near, &traffic->found);
	PZC_EACH (number, &traffic->found)
		if (traffic->marked.items[*number].marks & PZC_PUMP &&
		    pzc_boxes_meet(traffic->marked.items[*number].box, near))
			return true;
	return false;
}

static struct pzc_box widened(struct pzc_box box, enum pzc_side side, int squares) {
	const struct pzc_square by = pzc_steps((struct pzc_square){0, 0}, side, squares);
	return pzc_box_union(pzc_box_moved(box, by),
	                     pzc_box_moved(box, (struct pzc_square){-by.x, -by.y}));
}

/* An island's `out` is the side of one of its lanes. */
static struct pzc_box forecourt_of(struct pzc_berth island) {
	return widened(widened(island.box, island.out, LANE), pzc_along(island.out), MARGIN);
}

/* It may lie on a station's own roads, since its lanes lead round the pumps, but not on a street or
 * in a yard. */
static bool has_room(const struct pzc_car_area *area, struct pzc_berth island) {
	const struct pzc_box forecourt = forecourt_of(island);
	const bool at_home = pzc_box_covers(area->zone->box, island.box);
	if (!pzc_car_area_is_clear(area, island.box, at_home ? 0 : PZC_KEEP_CLEAR) ||
	    !pzc_terrain_is_free(&area->traffic->fitter->terrain, island.box, PZC_ON_LANE) ||
	    !pzc_car_area_is_clear(area, widened(island.box, island.out, LANE), PZC_BLOCKED) ||
	    !pzc_car_area_is_clear(area, forecourt, 0))
		return false;
	PZC_EACH_SQUARE (at, forecourt) {
		const struct pzc_terrain_square square =
		    *pzc_terrain_at(&area->traffic->fitter->terrain, at);
		if (square.cover == PZC_ON_STREET || square.in_plot ||
		    (square.cover == PZC_ON_PATH && pzc_box_holds(island.box, at)))
			return false;
	}
	return true;
}

static void stand_pumps(struct pzc_car_area *area, struct pzc_berth island) {
	const struct pzc_furniture *pump = &area->zone->intent.zone.pump;
	for (struct pzc_square first = pzc_box_first(island.box); pzc_box_holds(island.box, first);
	     first = pzc_steps(first, pzc_along(island.out), pump->width + 1)) {
		uint8_t part = 0;
		PZC_EACH_SQUARE (
		    at, pzc_box_against((struct pzc_edge){first, island.out}, pump->width, pump->depth))
			pzc_place(&area->zone->pieces, at,
			          (struct pzc_piece){.style = pump->style,
			                             .kind = PZC_PIECE_STANDING,
			                             .part = part++,
			                             .side = (uint8_t)island.out});
	}
}

/* Far from any road, cars come across country. */
static bool build(struct pzc_car_area *area, struct pzc_berth island, bool remote) {
	bool reached = remote;
	pzc_car_area_block(area, island.box, true);
	for (int side = island.out; side < PZC_SIDES; side += 2)
		reached |= pzc_car_area_drive_out(
		    area, pzc_steps(pzc_box_middle(pzc_box_beside(island.box, side)), side, LANE / 2));
	pzc_car_area_block(area, island.box, reached);
	if (reached) {
		pzc_car_area_pave(area, forecourt_of(island));
		pzc_traffic_park(area->traffic, area->zone, island.box);
		stand_pumps(area, island);
	}
	return reached;
}

/* In the zone if it can be, with as many pumps as can be; and then near the zone's middle, on the
 * side of the road. */
static void list_islands(struct pzc_berths *islands, const struct pzc_car_area *area,
                         struct pzc_approach road) {
	const struct pzc_object *zone = area->zone;
	const struct pzc_furniture *pump = &zone->intent.zone.pump;
	const struct pzc_square middle = pzc_box_middle(zone->box);
	const struct pzc_square goal = road.road ? pzc_square_at(road.spot.point) : middle;
	const struct pzc_box search =
	    pzc_box_overlap(pzc_box_grown(zone->box, SEARCH), area->marks.box);
	PZC_EACH_SQUARE (at, search)
		for (struct pzc_edge back = {at, PZC_NORTH}; back.side <= PZC_WEST; back.side++)
			for (int pumps = 1; pumps <= MOST_PUMPS && pump->backs & 1U << back.side; pumps++) {
				const struct pzc_box box =
				    pzc_box_against(back, pumps * (pump->width + 1) - 1, pump->depth);
				const struct pzc_square own = pzc_box_middle(box);
				const int cost =
				    3 * pzc_steps_between(own, middle) + 2 * pzc_steps_between(own, goal) +
				    (pzc_box_holds(zone->box, own) ? 0 : OUTSIDE_COST) - PUMP_MERIT * pumps;
				pzc_push(islands, (struct pzc_berth){box, back.side, cost});
			}
}

static bool find_forecourt(struct pzc_traffic *traffic, struct pzc_object *zone) {
	struct pzc_car_area area = pzc_car_area_open(traffic, zone, pzc_box_grown(zone->box, SEARCH));
	struct pzc_berths islands = {0};
	bool built = false;
	const struct pzc_approach road = pzc_fit_nearest_road(
	    traffic->fitter, pzc_extent_centre(pzc_box_extent(zone->box)), ROAD_SEARCH, PZC_TRACK);
	list_islands(&islands, &area, road);
	for (struct pzc_berth island; !built && pzc_berths_take(&islands, &island);)
		built = has_room(&area, island) && build(&area, island, !road.road);
	free(islands.items);
	pzc_car_area_close(&area);
	return built;
}

void pzc_fit_forecourt(struct pzc_traffic *traffic, struct pzc_object *zone) {
	struct pzc_layout *layout = traffic->fitter->layout;
	const struct pzc_generated *generated = pzc_layout_generated(layout, zone->feature);
	if (has_pumps_near(traffic, zone->box)) {
		pzc_layout_skip(layout, zone, "its station has pumps already");
	} else if (!find_forecourt(traffic, zone)) {
		pzc_layout_skip(layout, zone, "there is no room for pumps that cars could reach");
		pzc_note(layout->notes,
		         "%s gets no fuel pumps, because there is no open ground near it that cars could "
		         "reach from a road; choose another place for the station",
		         pzc_layout_id(layout, generated ? generated->parent : zone->feature));
	}
}
