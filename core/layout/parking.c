/* Single cars on drives and by buildings, and the order in which all cars get their places. */
#include "layout/driving.h"
#include "layout/outdoors.h"

enum {
	NEAR = 8,         /* a car that stands this near to a zone is one of its cars */
	ROAD_SEARCH = 60, /* from a zone's edge */
	DRIVE_TRIES = 10, /* squares from the end of a drive */
	JUNCTION = 2,     /* a drive that ends this near to a road's middle joins it */
	CAR_SQUARES = PZC_CAR_WIDTH * PZC_CAR_LENGTH,
};

static struct pzc_box stall_at(struct pzc_square middle, enum pzc_side out) {
	const struct pzc_square back = pzc_steps(middle, out, PZC_CAR_LENGTH / 2);
	return pzc_box_against((struct pzc_edge){pzc_steps(back, pzc_along(out), -1), out},
	                       PZC_CAR_WIDTH, PZC_CAR_LENGTH);
}

/* ---- On drives ---- */

static bool is_dead_end(struct pzc_traffic *traffic, const struct pzc_object *zone,
                        struct pzc_point end) {
	struct pzc_fitter *fitter = traffic->fitter;
	pzc_index_find(&fitter->index, pzc_box_grown(pzc_box_of(pzc_square_at(end)), JUNCTION),
	               &fitter->found);
	PZC_EACH (number, &fitter->found) {
		const struct pzc_object *road = pzc_fitter_object(fitter, *number);
		if (pzc_road_line_of(road) && road->feature != zone->feature &&
		    road->intent.road.class > PZC_PATH &&
		    pzc_shape_nearest(&road->shape, end).distance <
		        JUNCTION + pzc_object_width(&fitter->layout->world, road) / 2)
			return false;
	}
	return pzc_box_holds(fitter->terrain.squares, pzc_square_at(end));
}

static int unpaved_squares(struct pzc_terrain *terrain, struct pzc_box box) {
	int count = 0;
	PZC_EACH_SQUARE (at, box)
		count += !pzc_is_road(pzc_cover_at(terrain, at));
	return count;
}

/* As far up the drive, and as squarely on it, as can be. */
static void park_at_end(struct pzc_traffic *traffic, struct pzc_object *zone, struct pzc_point end,
                        struct pzc_point next) {
	const enum pzc_side out = pzc_side_towards(end, next);
	const double length = pzc_distance(end, next);
	struct pzc_car_area area = pzc_car_area_open(traffic, zone, pzc_box_of(pzc_square_at(end)));
	struct pzc_berths stalls = {0};
	for (int along = 0; along < DRIVE_TRIES && along < length; along++)
		for (int aside = -1; aside <= 1; aside++) {
			const struct pzc_square on_line = pzc_square_at(pzc_between(end, next, along / length));
			const struct pzc_box box = stall_at(pzc_steps(on_line, pzc_along(out), aside), out);
			const int cost = along + unpaved_squares(&traffic->fitter->terrain, box);
			pzc_push(&stalls, (struct pzc_berth){box, out, cost});
		}
	for (struct pzc_berth stall;
	     (int)zone->rectangles.count < zone->intent.zone.cars && pzc_berths_take(&stalls, &stall);)
		if (pzc_car_area_is_spare(&area, stall.box))
			pzc_car_area_add_stall(&area, stall);
	free(stalls.items);
	pzc_car_area_close(&area);
}

static void park_on_drive(struct pzc_traffic *traffic, struct pzc_object *zone) {
	PZC_EACH (path, &zone->shape)
		for (size_t end = 0; end < 2 && path->count > 1; end++) {
			const struct pzc_point *last = &path->items[end * (path->count - 1)];
			if (is_dead_end(traffic, zone, *last))
				park_at_end(traffic, zone, *last, last[end ? -1 : 1]);
		}
}

/* ---- By buildings ---- */

static int cars_near(struct pzc_traffic *traffic, const struct pzc_object *zone) {
	const struct pzc_box near = pzc_box_grown(zone->box, NEAR);
	const char *wanted = zone->intent.zone.vehicles;
	size_t squares = 0;
	pzc_index_find(&traffic->index, near, &traffic->found);
	PZC_EACH (number, &traffic->found) {
		const struct pzc_marked *marked = &traffic->marked.items[*number];
		if (!(marked->marks & PZC_PARKED) || !pzc_boxes_meet(marked->box, near))
			continue;
		const char *there = marked->zone->intent.zone.vehicles;
		if (!wanted || (there && strcmp(there, wanted) == 0))
			squares += pzc_box_area(marked->box);
	}
	return (int)(squares / CAR_SQUARES);
}

/* It keeps off pavements and yards, and a square from every wall, since any may get a door. */
static bool park_outside(struct pzc_car_area *area, struct pzc_berth stall) {
	struct pzc_terrain *terrain = &area->traffic->fitter->terrain;
	if (!pzc_car_area_is_spare(area, stall.box))
		return false;
	PZC_EACH_SQUARE (at, pzc_box_grown(stall.box, 1)) {
		const struct pzc_terrain_square square = *pzc_terrain_at(terrain, at);
		if (square.cover == PZC_ON_BUILDING ||
		    (pzc_box_holds(stall.box, at) && (square.cover == PZC_ON_PATH || square.in_plot)))
			return false;
	}
	return pzc_car_area_add_stall(area, stall);
}

/* Round a box at a few distances, each facing the road or lying along it. */
static void list_stalls(struct pzc_berths *stalls, struct pzc_box box, struct pzc_approach road) {
	static const int distances[] = {3, 4, 6, 9};
	const struct pzc_square goal = pzc_square_at(road.spot.point);
	const enum pzc_side front =
	    pzc_side_towards(pzc_extent_centre(pzc_box_extent(box)), road.spot.point);
	for (size_t i = 0; i < PZC_COUNT(distances); i++)
		for (enum pzc_side side = 0; side < PZC_SIDES; side++)
			PZC_EACH_SQUARE (at, pzc_box_beside(pzc_box_grown(box, distances[i] - 1), side)) {
				const int cost = 3 * distances[i] + pzc_steps_between(at, goal) / 2;
				const enum pzc_side other = side % 2 == front % 2 ? pzc_turn(side) : side;
				pzc_push(stalls, (struct pzc_berth){stall_at(at, front), front, cost});
				pzc_push(stalls, (struct pzc_berth){stall_at(at, other), other, cost + 2 * NEAR});
			}
}

/* Parks cars side by side, in both directions from one that stands. Returns how many. */
static int extend_row(struct pzc_car_area *area, struct pzc_berth first, int most) {
	int count = 0;
	for (int step = -PZC_CAR_WIDTH; step <= PZC_CAR_WIDTH; step += 2 * PZC_CAR_WIDTH)
		for (struct pzc_berth next = first; count < most; count++) {
			next.box = pzc_box_moved(
			    next.box, pzc_steps((struct pzc_square){0, 0}, pzc_along(first.out), step));
			if (!park_outside(area, next))
				break;
		}
	return count;
}

static void park_beside(struct pzc_traffic *traffic, struct pzc_object *zone) {
	int wanted = zone->intent.zone.cars - cars_near(traffic, zone);
	if (wanted <= 0)
		return;
	const int reach =
	    ROAD_SEARCH + pzc_max(pzc_box_width(zone->box), pzc_box_height(zone->box)) / 2;
	const struct pzc_approach road = pzc_fit_nearest_road(
	    traffic->fitter, pzc_extent_centre(pzc_box_extent(zone->box)), reach, PZC_TRACK);
	if (!road.road)
		return;
	struct pzc_car_area area = pzc_car_area_open(traffic, zone, zone->box);
	struct pzc_berths stalls = {0};
	list_stalls(&stalls, zone->box, road);
	for (struct pzc_berth stall; wanted > 0 && pzc_berths_take(&stalls, &stall);)
		if (park_outside(&area, stall))
			wanted -= 1 + extend_row(&area, stall, wanted - 1);
	free(stalls.items);
	pzc_car_area_close(&area);
}

/* ---- The order ---- */

static bool is_forecourt(const struct pzc_zone_intent *zone) {
	return zone->parking == PZC_PUMPS;
}

static bool is_car_park(const struct pzc_zone_intent *zone) {
	return pzc_holds_cars(zone) && !zone->cars && !zone->garaged;
}

static bool is_garaged(const struct pzc_zone_intent *zone) {
	return pzc_holds_cars(zone) && zone->garaged;
}

static bool is_drive(const struct pzc_zone_intent *zone) {
	return pzc_holds_cars(zone) && zone->cars && zone->band > 0;
}

static bool is_premises(const struct pzc_zone_intent *zone) {
	return pzc_holds_cars(zone) && zone->cars && zone->band <= 0;
}

/* A drive is built whether or not it gets a car, so its ledger entry needs no reason. */
static void drop_if_empty(struct pzc_traffic *traffic, struct pzc_object *zone) {
	if (zone->rectangles.count)
		return;
	if (!is_drive(&zone->intent.zone))
		pzc_layout_explain(
		    traffic->fitter->layout, zone->feature,
		    "it has its cars already, or no place from which one could reach a road");
	zone->box = (struct pzc_box){0};
}

/* Those that have the least choice come first. */
void pzc_fit_cars(struct pzc_fitter *fitter) {
	static const struct {
		bool (*applies)(const struct pzc_zone_intent *zone);
		void (*fit)(struct pzc_traffic *traffic, struct pzc_object *zone);
	} steps[] = {
	    {is_car_park, pzc_fit_stalls}, {is_forecourt, pzc_fit_forecourt},
	    {is_garaged, pzc_fit_garages}, {is_drive, park_on_drive},
	    {is_premises, park_beside},    {pzc_holds_cars, drop_if_empty},
	};
	struct pzc_traffic traffic;
	pzc_traffic_begin(&traffic, fitter);
	for (size_t i = 0; i < PZC_COUNT(steps); i++)
		PZC_EACH_OBJECT (zone, fitter, 0)
			if (zone->intent.layer == PZC_ZONE && !pzc_box_empty(zone->box) &&
			    steps[i].applies(&zone->intent.zone)) {
				steps[i].fit(&traffic, zone);
				pzc_arena_free(&fitter->scratch);
			}
	pzc_traffic_finish(&traffic);
}
