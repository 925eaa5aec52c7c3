/* Floors, walls, doors and windows. */
#include "tibia/compile/storeys.h"

enum { FURTHEST_SLIDE = 4 }; /* tiles that a door or a window may move along its wall */

/* The rounds in which walls are broken, each for what those before could not reach. */
enum round {
	WITHIN_FLATS,
	DOORS_TO_LANDINGS,
	GAPS_TO_LANDINGS, /* where no door fits */
	ANYWHERE,
};

struct joining {
	struct pzc_storey storey;
	enum round round;
};

static uint8_t links_at(const struct pzc_plan *plan, struct pzc_square at, int level) {
	const struct pzc_edge edges[PZC_SIDES] = {{pzc_step(at, PZC_NORTH), PZC_WEST},
	                                          {pzc_step(at, PZC_WEST), PZC_NORTH},
	                                          {at, PZC_WEST},
	                                          {at, PZC_NORTH}};
	uint8_t links = 0;
	for (enum pzc_side side = 0; side < PZC_SIDES; side++)
		links |= pzc_plan_has_wall(plan, edges[side], level) << side;
	return links;
}

bool pzc_plan_fills_tile(const struct pzc_plan *plan, struct pzc_square at, int level) {
	const struct pzc_box round = pzc_squares_round(at);
	PZC_EACH_SQUARE (square, round)
		if (pzc_plan_number_at(plan, square, level))
			return true;
	return links_at(plan, at, level);
}

static struct pzc_spot bare_spot(const struct pzc_storeys *storeys, struct pzc_square at,
                                 int level) {
	const struct pzc_box round = pzc_squares_round(at);
	struct pzc_spot spot = {.links = links_at(storeys->plan, at, level)};
	const struct pzc_room *room = NULL;
	bool outer = false, common = false;
	PZC_EACH_SQUARE (square, round) {
		const struct pzc_room *each = pzc_plan_room_at(storeys->plan, square, level);
		outer |= !each;
		common |= !each || !each->home;
		room = each ? each : room;
		if (each && each->home && each->home != spot.home && storeys->has_flats) {
			spot.homes = spot.home ? 2 : 1;
			spot.home = each->home;
		}
	}
	spot.inmost = !common && spot.homes == 1;
	if (room) {
		spot.use = PZC_SPOT_FREE;
		spot.ground = pzc_palette_item(&storeys->land->palette, room->floor, PZC_ROLE_ITEMS, 0);
	}
	if (spot.links) {
		spot.use = outer ? PZC_SPOT_OUTER_WALL : PZC_SPOT_INNER_WALL;
		spot.item = pzc_storeys_wall_item(storeys, pzc_role_for_links(spot.links));
	}
	return spot;
}

bool pzc_storeys_is_outdoors(const struct pzc_storeys *storeys, struct pzc_square at, int level) {
	return level == 0 && pzc_land_is_open_air(storeys->land, at);
}

static bool can_stand(const struct pzc_storeys *storeys, struct pzc_square at, int level) {
	return pzc_spot_at(storeys, at, level)->use >= PZC_SPOT_KEPT ||
	       pzc_storeys_is_outdoors(storeys, at, level);
}

/* Whether the wall is straight, with room to stand on both sides. */
static bool fits_door(const struct pzc_storeys *storeys, struct pzc_square at, int level) {
	const int run = pzc_run_of_links(pzc_spot_at(storeys, at, level)->links);
	return run >= 0 && can_stand(storeys, pzc_step(at, run), level) &&
	       can_stand(storeys, pzc_step(at, pzc_opposite(run)), level);
}

/* Whether one could walk away from a doorstep. The first such is that of the front door. */
static bool leads_away(struct pzc_storeys *storeys, struct pzc_square outside) {
	if (!pzc_land_open_way(storeys->land, outside))
		return false;
	storeys->doorstep = storeys->enterable ? storeys->doorstep : outside;
	storeys->enterable = true;
	return true;
}

/* The same for a door in an outer wall. */
static bool leads_out(struct pzc_storeys *storeys, struct pzc_square door) {
	const int run = pzc_run_of_links(pzc_spot_at(storeys, door, 0)->links);
	const bool before = pzc_spot_at(storeys, pzc_step(door, run), 0)->use == PZC_SPOT_OUTSIDE;
	return leads_away(storeys, pzc_steps(door, run, before ? 1 : -1));
}

static bool try_door(struct pzc_storeys *storeys, struct pzc_square at, int level, bool leaf) {
	struct pzc_spot *spot = pzc_spot_at(storeys, at, level);
	if (spot->use >= PZC_SPOT_DOOR || !fits_door(storeys, at, level))
		return spot->use == PZC_SPOT_DOOR;
	PZC_EACH_SIDE (edge, at)
		if (pzc_spot_at(storeys, pzc_across(edge), level)->use == PZC_SPOT_FREE)
			pzc_spot_at(storeys, pzc_across(edge), level)->use = PZC_SPOT_KEPT;
	const bool outer = spot->use == PZC_SPOT_OUTER_WALL;
	spot->front = outer;
	spot->arrival = outer && level == 0 && leads_out(storeys, at);
	spot->item = leaf || outer
	                 ? pzc_storeys_wall_item(storeys, PZC_ROLE_DOOR + pzc_run_of_links(spot->links))
	                 : 0;
	spot->use = PZC_SPOT_DOOR;
	return true;
}

static bool try_window(const struct pzc_storeys *storeys, struct pzc_square at, int level) {
	struct pzc_spot *spot = pzc_spot_at(storeys, at, level);
	const int run = pzc_run_of_links(spot->links);
	const bool fits = spot->use == PZC_SPOT_OUTER_WALL && run >= 0;
	if (fits && pzc_storeys_wall_item(storeys, PZC_ROLE_WINDOW + run))
		spot->item = pzc_storeys_wall_item(storeys, PZC_ROLE_WINDOW + run);
	return fits;
}

static bool same_rooms(const struct pzc_plan *plan, struct pzc_edge a, struct pzc_edge b,
                       int level) {
	return pzc_plan_number_at(plan, a.at, level) == pzc_plan_number_at(plan, b.at, level) &&
	       pzc_plan_number_at(plan, pzc_across(a), level) ==
	           pzc_plan_number_at(plan, pzc_across(b), level);
}

/* Tries both ends of its edge, then tiles ever further along the wall between the same rooms. */
static void place_opening(struct pzc_storeys *storeys, const struct pzc_opening *opening) {
	const struct pzc_edge edge = pzc_edge_owned(opening->edge);
	const int level = (int)opening->level;
	for (int attempt = 0; attempt < 2 * FURTHEST_SLIDE; attempt++) {
		const int slide = attempt % 2 ? (attempt + 1) / 2 : -attempt / 2;
		const struct pzc_edge moved = {pzc_steps(edge.at, pzc_along(edge.side), slide), edge.side};
		if (same_rooms(storeys->plan, edge, moved, level) &&
		    (opening->kind == PZC_OPENING_WINDOW
		         ? try_window(storeys, moved.at, level)
		         : try_door(storeys, moved.at, level, opening->style)))
			return;
	}
}

static bool joins_two_flats(const struct pzc_storeys *storeys, const struct pzc_opening *opening) {
	const struct pzc_room *near = pzc_plan_room_at(storeys->plan, opening->edge.at, opening->level),
	                      *far = pzc_plan_room_at(storeys->plan, pzc_across(opening->edge),
	                                              opening->level);
	return storeys->has_flats && near && far && near->home && far->home && near->home != far->home;
}

static void place_openings(struct pzc_storeys *storeys, bool windows) {
	PZC_EACH (opening, &storeys->plan->openings)
		if ((opening->kind == PZC_OPENING_WINDOW) == windows && opening->level < storeys->top &&
		    !opening->part && !joins_two_flats(storeys, opening))
			place_opening(storeys, opening);
}

/* A room with no wall to the outside is entered wherever nothing stands before it. */
static void enter_by_open_sides(struct pzc_storeys *storeys) {
	struct pzc_land *land = storeys->land;
	PZC_EACH_SQUARE (at, storeys->box) {
		struct pzc_spot *spot = pzc_spot_at(storeys, at, 0);
		PZC_EACH_SIDE (edge, at)
			if (spot->use >= PZC_SPOT_KEPT && !spot->arrival &&
			    pzc_storeys_is_outdoors(storeys, pzc_across(edge), 0) &&
			    pzc_tile_is_clear(&land->map, pzc_land_position(land, pzc_across(edge), 0)) &&
			    leads_away(storeys, pzc_across(edge))) {
				spot->arrival = true;
				spot->use = PZC_SPOT_KEPT;
			}
	}
}

static void mark_entered(const struct pzc_storeys *storeys, struct pzc_square entrance) {
	struct pzc_squares next = {0};
	pzc_push(&next, entrance);
	while (next.count) {
		const struct pzc_square at = next.items[--next.count];
		struct pzc_spot *spot = pzc_spot_at(storeys, at, 0);
		if (spot->use <= PZC_SPOT_OUTER_WALL || spot->entered)
			continue;
		spot->entered = true;
		PZC_EACH_SIDE (edge, at)
			pzc_push(&next, pzc_across(edge));
	}
	free(next.items);
}

static bool lacks_entrance(const struct pzc_storeys *storeys, struct pzc_square wall) {
	PZC_EACH_SIDE (edge, wall) {
		const struct pzc_spot *inside = pzc_spot_at(storeys, pzc_across(edge), 0);
		if (inside->use >= PZC_SPOT_KEPT && !inside->entered)
			return true;
	}
	return false;
}

/* Gives a door to each part of the ground floor that has none, such as one beyond a passage. */
static void force_entrances(struct pzc_storeys *storeys) {
	PZC_EACH_SQUARE (at, storeys->box)
		if (pzc_spot_at(storeys, at, 0)->arrival)
			mark_entered(storeys, at);
	PZC_EACH_SQUARE (at, storeys->box)
		if (pzc_spot_at(storeys, at, 0)->use == PZC_SPOT_OUTER_WALL &&
		    lacks_entrance(storeys, at) && fits_door(storeys, at, 0) && leads_out(storeys, at) &&
		    try_door(storeys, at, 0, true))
			mark_entered(storeys, at);
	if (storeys->enterable)
		return;
	/* Its doors may still be reached across a courtyard, through another building. */
	storeys->land->shut_buildings++;
	PZC_EACH_SQUARE (at, storeys->box)
		PZC_EACH_SIDE (edge, at)
			pzc_spot_at(storeys, at, 0)->arrival |=
			    pzc_spot_at(storeys, at, 0)->use == PZC_SPOT_DOOR &&
			    pzc_spot_at(storeys, pzc_across(edge), 0)->use == PZC_SPOT_OUTSIDE;
}

static enum pzc_going going_indoors(void *context, struct pzc_square at) {
	const struct joining *joining = context;
	const struct pzc_spot *spot = pzc_storey_spot(&joining->storey, at);
	if (joining->round == WITHIN_FLATS ? !spot->inmost
	                                   : joining->round != ANYWHERE && spot->homes > 1)
		return PZC_GOING_SOLID;
	if (spot->use != PZC_SPOT_INNER_WALL)
		return spot->use >= PZC_SPOT_DOOR ? PZC_GOING_FREE : PZC_GOING_SOLID;
	return joining->round != DOORS_TO_LANDINGS ||
	               fits_door(joining->storey.storeys, at, joining->storey.level)
	           ? PZC_GOING_BREAKABLE
	           : PZC_GOING_SOLID;
}

static void break_wall(void *context, struct pzc_square at) {
	const struct pzc_storey *storey = &((const struct joining *)context)->storey;
	struct pzc_spot *spot = pzc_storey_spot(storey, at);
	if (try_door(storey->storeys, at, storey->level, true))
		return;
	spot->use = PZC_SPOT_KEPT;
	spot->links = 0;
	spot->item = 0;
}

struct pzc_squares pzc_storey_arrivals(const struct pzc_storey *storey) {
	struct pzc_squares arrivals = {0};
	PZC_EACH_SQUARE (at, storey->storeys->box)
		if (pzc_storey_spot(storey, at)->arrival)
			pzc_push(&arrivals, at);
	return arrivals;
}

/* Returns how many tiles are joined to the starts. */
static size_t join(struct pzc_storey storey, enum round round, const struct pzc_squares *starts) {
	const struct pzc_ways ways = {storey.storeys->box, going_indoors, break_wall,
	                              &(struct joining){storey, round}};
	return pzc_ways_open_all(&ways, starts);
}

static bool has_tile_of(const struct pzc_storey *storey, const struct pzc_squares *tiles,
                        int home) {
	for (size_t i = tiles->count; i--;)
		if (pzc_storey_spot(storey, tiles->items[i])->home == home)
			return true;
	return false;
}

static void join_within_flats(const struct pzc_storey *storey) {
	struct pzc_squares one_each = {0};
	PZC_EACH_SQUARE (at, storey->storeys->box) {
		const struct pzc_spot *spot = pzc_storey_spot(storey, at);
		if (spot->inmost && spot->use >= PZC_SPOT_KEPT &&
		    !has_tile_of(storey, &one_each, spot->home))
			pzc_push(&one_each, at);
	}
	join(*storey, WITHIN_FLATS, &one_each);
	free(one_each.items);
}

static void join_rooms(struct pzc_storeys *storeys, int level) {
	const struct pzc_storey storey = {storeys, level};
	struct pzc_squares arrivals = pzc_storey_arrivals(&storey);
	if (storeys->has_flats) {
		pzc_storey_widen_landings(&storey, &arrivals);
		join_within_flats(&storey);
		join(storey, DOORS_TO_LANDINGS, &arrivals);
		join(storey, GAPS_TO_LANDINGS, &arrivals);
	}
	size_t walkable = 0;
	PZC_EACH_SQUARE (at, storeys->box)
		walkable += pzc_spot_at(storeys, at, level)->use >= PZC_SPOT_DOOR;
	storeys->land->shut_tiles += walkable - join(storey, ANYWHERE, &arrivals);
	free(arrivals.items);
}

void pzc_storeys_lay_out(struct pzc_storeys *storeys, struct pzc_land *land,
                         const struct pzc_object *building) {
	const struct pzc_plan *plan = building->plan;
	*storeys = (struct pzc_storeys){.land = land,
	                                .plan = plan,
	                                .intent = &building->intent.building,
	                                .box = pzc_box_grown(pzc_box_corners(plan->footprint.box), 1),
	                                .bottom = pzc_min(plan->lowest, 0),
	                                .top = pzc_roof_level(plan)};
	PZC_EACH (room, &plan->rooms)
		storeys->has_flats |= room->home && storeys->intent->home;
	storeys->spots =
	    pzc_alloc(pzc_box_area(storeys->box) * (size_t)(storeys->top - storeys->bottom),
	              sizeof *storeys->spots);
	for (int level = storeys->bottom; level < storeys->top; level++)
		PZC_EACH_SQUARE (at, storeys->box)
			*pzc_spot_at(storeys, at, level) = bare_spot(storeys, at, level);
	place_openings(storeys, false);
	enter_by_open_sides(storeys);
	force_entrances(storeys);
	pzc_storeys_add_stairs(storeys);
	for (int level = storeys->bottom; level < storeys->top; level++)
		join_rooms(storeys, level);
	pzc_storeys_let(storeys);
	place_openings(storeys, true);
	pzc_storeys_furnish(storeys);
}
