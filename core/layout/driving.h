/* Where cars can stand and drive. A car on the move is a block of three by three squares, and is
 * known by its middle one. Every way that is found is kept free of all that is placed later, plants
 * included, so no car is ever shut in. */
#pragma once

#include "layout/fit.h"

enum pzc_mark {
	PZC_BLOCKED = 1,
	PZC_KEEP_CLEAR = 2, /* cars may pass, but not stand */
	PZC_LEADS_OUT = 4,  /* a road, or a way to one */
	PZC_SEARCHED = 8,
	PZC_PARKED = 16, /* this and the next say what blocks a box */
	PZC_PUMP = 32,
};

struct pzc_marked {
	struct pzc_box box;
	unsigned marks;
	const struct pzc_object *zone; /* whose car or pump it is */
};

/* What matters to cars and is not in the terrain, for the whole map. */
struct pzc_traffic {
	struct pzc_fitter *fitter;
	PZC_LIST(struct pzc_marked) marked;
	struct pzc_index index; /* of those */
	struct pzc_found found;
	struct pzc_squares queue; /* of a search */
	bool *drives; /* by feature: a car may stand on it, so it does not count as a road */
	PZC_LIST(struct pzc_object) aprons; /* they join the world when the traffic is finished */
};

void pzc_traffic_begin(struct pzc_traffic *traffic, struct pzc_fitter *fitter);
void pzc_traffic_finish(struct pzc_traffic *traffic);
void pzc_traffic_mark(struct pzc_traffic *traffic, struct pzc_box box, unsigned marks);

/* Gives a box to a zone's cars, or to its pump. */
void pzc_traffic_park(struct pzc_traffic *traffic, struct pzc_object *zone, struct pzc_box box);

/* The ground round one zone, while that is being fitted. Its memory is the fitter's scratch. */
struct pzc_car_area {
	struct pzc_traffic *traffic;
	struct pzc_object *zone;
	struct pzc_mask marks;
	uint8_t *came_by; /* over the same box: the pzc_side of the step that a search took there */
	struct pzc_shape paved; /* the lines that its apron follows */
};

struct pzc_car_area pzc_car_area_open(struct pzc_traffic *traffic, struct pzc_object *zone,
                                      struct pzc_box about);
void pzc_car_area_close(struct pzc_car_area *area);

/* Whether cars can move about in a box, and it has none of the marks. A fence counts as filling
 * the square that it stands on, as a hedge does. */
bool pzc_car_area_is_clear(const struct pzc_car_area *area, struct pzc_box box, unsigned marks);

/* Whether a box is clear, and is ground that nothing else has a claim on. */
bool pzc_car_area_is_spare(const struct pzc_car_area *area, struct pzc_box box);

void pzc_car_area_block(struct pzc_car_area *area, struct pzc_box box, bool blocked);

/* Finds and keeps a way from a square to a road. False if there is none. */
bool pzc_car_area_drive_out(struct pzc_car_area *area, struct pzc_square from);

/* Keeps a box free, and makes it a part of the apron. */
void pzc_car_area_pave(struct pzc_car_area *area, struct pzc_box box);

/* A place for a car, or for several things, and the side on which cars leave it. */
struct pzc_berth {
	struct pzc_box box;
	enum pzc_side out;
	int cost;
};

struct pzc_berths {
	struct pzc_berth *items;
	size_t count, capacity;
	bool is_heap;
};

/* Takes out the cheapest, if any is left. None may be added afterwards. */
bool pzc_berths_take(struct pzc_berths *berths, struct pzc_berth *best);

/* Gives the zone a stall, if its car could drive straight out of it and on to a road. */
bool pzc_car_area_add_stall(struct pzc_car_area *area, struct pzc_berth stall);

/* ---- The ways to fit a zone, in the order in which parking.c takes them ---- */

/* forecourt.c */
void pzc_fit_forecourt(struct pzc_traffic *traffic, struct pzc_object *zone);

/* stalls.c: rows of cars all over it. */
void pzc_fit_stalls(struct pzc_traffic *traffic, struct pzc_object *zone);

/* garages.c: a car behind each wide door of the buildings in it. */
void pzc_fit_garages(struct pzc_traffic *traffic, struct pzc_object *zone);
