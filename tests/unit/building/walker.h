/* Walks into each building of a world from outside, by the pieces of its cells. */
#pragma once

#include "support.h"

#include "raster/raster.h"
#include "zomboid/write/square.h"

struct place {
	struct pzc_square at;
	int level;
};

struct walk {
	void (*check)(struct walk *walk, const char *id);
	struct pzc_palette palette;
	const struct pzc_cell *cell;
	const struct pzc_plan *plan;
	struct pzc_box window;
	bool *reached;
	PZC_LIST(struct place) queue;
	size_t buildings, rooms, flights, cellars;
};

static const struct pzc_piece *piece_at(const struct walk *walk, struct place place,
                                        enum pzc_piece_kind kind, int side) {
	for (const struct pzc_piece *piece = pzc_cell_first(walk->cell, place.at, place.level); piece;
	     piece = pzc_cell_next(walk->cell, piece))
		if (piece->kind == kind && (side < 0 || piece->side == side))
			return piece;
	return NULL;
}

static const struct pzc_piece *wall_at(const struct walk *walk, struct pzc_edge edge, int level,
                                       enum pzc_piece_kind kind) {
	edge = pzc_edge_owned(edge);
	return piece_at(walk, (struct place){edge.at, level}, kind, (int)edge.side);
}

/* Garage doors start locked, so they count as walls here. */
static bool is_open(const struct walk *walk, struct pzc_edge edge, int level) {
	const struct pzc_piece *wall = wall_at(walk, edge, level, PZC_PIECE_WALL);
	return (!wall || wall->part == PZC_WALL_DOOR) && !wall_at(walk, edge, level, PZC_PIECE_FENCE);
}

static bool can_stand(const struct walk *walk, struct place place) {
	const struct pzc_piece *floor = piece_at(walk, place, PZC_PIECE_FLOOR, -1);
	struct pzc_stack stack;
	pzc_zomboid_square(&walk->palette, walk->cell, place.at, place.level, &stack);
	return (floor ? floor->part != PZC_FLOOR_OPEN : place.level == 0) &&
	       !(stack.flags & PZC_NAV_SOLID) && !piece_at(walk, place, PZC_PIECE_STAIRS, -1);
}

static bool *reached_at(const struct walk *walk, struct place place) {
	return &walk->reached[(size_t)(place.level + 1) * pzc_box_area(walk->window) +
	                      pzc_box_slot(walk->window, place.at)];
}

static void go_to(struct walk *walk, struct place place) {
	if (pzc_box_holds(walk->window, place.at) && !*reached_at(walk, place) &&
	    can_stand(walk, place)) {
		*reached_at(walk, place) = true;
		pzc_push(&walk->queue, place);
	}
}

/* Whether a whole, open flight leads from the foot to the landing four squares on and one level up.
 */
static bool has_flight(const struct walk *walk, struct place foot, enum pzc_side rises) {
	for (int step = 1; step <= PZC_FLIGHT_SQUARES; step++) {
		const struct pzc_square at = pzc_steps(foot.at, rises, step);
		if (!pzc_box_holds(walk->window, at))
			return false;
		const struct pzc_piece *stairs =
		    piece_at(walk, (struct place){at, foot.level}, PZC_PIECE_STAIRS, (int)rises);
		if (!stairs || stairs->part != PZC_FLIGHT_SQUARES - step ||
		    !is_open(walk, (struct pzc_edge){at, pzc_opposite(rises)}, foot.level) ||
		    can_stand(walk, (struct place){at, foot.level + 1}))
			return false;
	}
	return is_open(walk, (struct pzc_edge){pzc_steps(foot.at, rises, PZC_FLIGHT_SQUARES), rises},
	               foot.level + 1);
}

static void go_on_from(struct walk *walk, struct place place) {
	PZC_EACH_SIDE (edge, place.at)
		if (pzc_box_holds(walk->window, pzc_across(edge)) && is_open(walk, edge, place.level))
			go_to(walk, (struct place){pzc_across(edge), place.level});
	for (enum pzc_side rises = PZC_NORTH; rises <= PZC_WEST; rises++) {
		const struct place below = {pzc_steps(place.at, rises, -PZC_FLIGHT_SQUARES - 1),
		                            place.level - 1};
		if (has_flight(walk, place, rises))
			go_to(walk, (struct place){pzc_steps(place.at, rises, PZC_FLIGHT_SQUARES + 1),
			                           place.level + 1});
		if (place.level >= 0 && has_flight(walk, below, rises))
			go_to(walk, below);
	}
}

static bool walk_cell(void *context, const struct pzc_cell *cell, int worker,
                      struct pzc_error *error) {
	(void)worker, (void)error;
	struct walk *walk = context;
	walk->cell = cell;
	PZC_EACH (index, &cell->objects) {
		const struct pzc_object *building = pzc_cell_object(cell, *index);
		if (!building->plan || !pzc_box_covers(cell->squares, building->box))
			continue;
		walk->plan = building->plan;
		walk->window = pzc_box_grown(building->plan->footprint.box, 2);
		walk->reached = pzc_alloc((size_t)(walk->plan->storeys + 2) * pzc_box_area(walk->window),
		                          sizeof *walk->reached);
		go_to(walk, (struct place){pzc_box_first(walk->window), 0});
		while (walk->queue.count)
			go_on_from(walk, walk->queue.items[--walk->queue.count]);
		walk->check(walk, building->source_id);
		free(walk->reached);
		walk->buildings++;
		walk->rooms += building->plan->rooms.count;
		walk->flights += building->plan->flights.count;
		walk->cellars += building->plan->lowest < 0;
	}
	return true;
}

/* Calls `check` once each building has been walked, and gives the counts. */
static struct walk walk_town(const struct pzc_world *world,
                             void (*check)(struct walk *walk, const char *id)) {
	struct walk walk = {.check = check};
	struct pzc_error error;
	pzc_palette_init(&walk.palette, world->palette, world->styles.count);
	assert_true(pzc_raster(world, (struct pzc_workers){1, NULL}, walk_cell, &walk, &error));
	free(walk.queue.items);
	pzc_palette_free(&walk.palette);
	return walk;
}
