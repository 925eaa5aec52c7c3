/* Floors, walls, doors and windows. */
#include "tibia/compile/storeys.h"

enum { FURTHEST_SLIDE = 4 }; /* tiles that a door or a window may move along its wall */

struct level {
	struct pzc_storeys *storeys;
	int number;
};

static uint16_t wall_item(const struct pzc_storeys *storeys, int role) {
	return pzc_palette_item(&storeys->land->palette, storeys->intent->wall, role, 0);
}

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

static struct pzc_spot bare_spot(const struct pzc_storeys *storeys, struct pzc_square at,
                                 int level) {
	const struct pzc_box round = pzc_squares_round(at);
	const struct pzc_room *room = NULL;
	bool outer = false;
	PZC_EACH_SQUARE (square, round) {
		const struct pzc_room *each = pzc_plan_room_at(storeys->plan, square, level);
		outer |= !each;
		room = each ? each : room;
	}
	if (!room)
		return (struct pzc_spot){0};
	const uint8_t links = links_at(storeys->plan, at, level);
	return (struct pzc_spot){
	    .use = outer   ? PZC_SPOT_OUTER_WALL
	           : links ? PZC_SPOT_INNER_WALL
	                   : PZC_SPOT_FREE,
	    .links = links,
	    .ground = pzc_palette_item(&storeys->land->palette, room->floor, PZC_ROLE_ITEMS, 0),
	    .item = links ? wall_item(storeys, pzc_role_for_links(links)) : 0};
}

static bool can_stand(const struct pzc_storeys *storeys, struct pzc_square at, int level) {
	const uint8_t use = pzc_spot_at(storeys, at, level)->use;
	return use >= PZC_SPOT_KEPT ||
	       (use == PZC_SPOT_OUTSIDE && level == 0 && pzc_land_is_open_air(storeys->land, at));
}

/* Whether the wall is straight, with room to stand on both sides. */
static bool fits_door(const struct pzc_storeys *storeys, struct pzc_square at, int level) {
	const int run = pzc_run_of_links(pzc_spot_at(storeys, at, level)->links);
	return run >= 0 && can_stand(storeys, pzc_step(at, run), level) &&
	       can_stand(storeys, pzc_step(at, pzc_opposite(run)), level);
}

/* Whether one could walk away from a door in an outer wall. The first such is the front door. */
static bool leads_out(struct pzc_storeys *storeys, struct pzc_square door) {
	const int run = pzc_run_of_links(pzc_spot_at(storeys, door, 0)->links);
	const bool before = pzc_spot_at(storeys, pzc_step(door, run), 0)->use == PZC_SPOT_OUTSIDE;
	const struct pzc_square outside = pzc_steps(door, run, before ? 1 : -1);
	if (!pzc_land_open_way(storeys->land, outside))
		return false;
	storeys->doorstep = storeys->enterable ? storeys->doorstep : outside;
	storeys->enterable = true;
	return true;
}

static bool try_door(struct pzc_storeys *storeys, struct pzc_square at, int level, bool leaf) {
	struct pzc_spot *spot = pzc_spot_at(storeys, at, level);
	if (spot->use >= PZC_SPOT_DOOR || !fits_door(storeys, at, level))
		return spot->use == PZC_SPOT_DOOR;
	PZC_EACH_SIDE (edge, at)
		if (pzc_spot_at(storeys, pzc_across(edge), level)->use == PZC_SPOT_FREE)
			pzc_spot_at(storeys, pzc_across(edge), level)->use = PZC_SPOT_KEPT;
	const bool outer = spot->use == PZC_SPOT_OUTER_WALL;
	spot->arrival = outer && leads_out(storeys, at);
	spot->item =
	    leaf || outer ? wall_item(storeys, PZC_ROLE_DOOR + pzc_run_of_links(spot->links)) : 0;
	spot->use = PZC_SPOT_DOOR;
	return true;
}

static bool try_window(const struct pzc_storeys *storeys, struct pzc_square at, int level) {
	struct pzc_spot *spot = pzc_spot_at(storeys, at, level);
	const int run = pzc_run_of_links(spot->links);
	const bool fits = spot->use == PZC_SPOT_OUTER_WALL && run >= 0;
	if (fits && wall_item(storeys, PZC_ROLE_WINDOW + run))
		spot->item = wall_item(storeys, PZC_ROLE_WINDOW + run);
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

static void place_openings(struct pzc_storeys *storeys, bool windows) {
	PZC_EACH (opening, &storeys->plan->openings)
		if ((opening->kind == PZC_OPENING_WINDOW) == windows && opening->level < storeys->top &&
		    !opening->part)
			place_opening(storeys, opening);
}

static void force_entrance(struct pzc_storeys *storeys) {
	PZC_EACH_SQUARE (at, storeys->box)
		if (pzc_spot_at(storeys, at, 0)->use == PZC_SPOT_OUTER_WALL && fits_door(storeys, at, 0) &&
		    leads_out(storeys, at) && try_door(storeys, at, 0, true))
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
	const struct level *level = context;
	const uint8_t use = pzc_spot_at(level->storeys, at, level->number)->use;
	return use >= PZC_SPOT_DOOR         ? PZC_GOING_FREE
	       : use == PZC_SPOT_INNER_WALL ? PZC_GOING_BREAKABLE
	                                    : PZC_GOING_SOLID;
}

static void break_wall(void *context, struct pzc_square at) {
	const struct level *level = context;
	struct pzc_spot *spot = pzc_spot_at(level->storeys, at, level->number);
	if (!try_door(level->storeys, at, level->number, true))
		*spot = (struct pzc_spot){.use = PZC_SPOT_KEPT, .ground = spot->ground};
}

static void join_rooms(struct pzc_storeys *storeys, int level) {
	struct pzc_squares arrivals = {0};
	size_t walkable = 0;
	PZC_EACH_SQUARE (at, storeys->box) {
		walkable += pzc_spot_at(storeys, at, level)->use >= PZC_SPOT_DOOR;
		if (pzc_spot_at(storeys, at, level)->arrival)
			pzc_push(&arrivals, at);
	}
	const struct pzc_ways ways = {storeys->box, going_indoors, break_wall,
	                              &(struct level){storeys, level}};
	storeys->land->shut_tiles += walkable - pzc_ways_open_all(&ways, &arrivals);
	free(arrivals.items);
}

void pzc_storeys_lay_out(struct pzc_storeys *storeys, struct pzc_land *land,
                         const struct pzc_object *building) {
	const struct pzc_plan *plan = building->plan;
	*storeys = (struct pzc_storeys){.land = land,
	                                .plan = plan,
	                                .intent = &building->intent.building,
	                                .box = pzc_box_grown(pzc_box_corners(plan->footprint.box), 1),
	                                .top = pzc_roof_level(plan)};
	storeys->spots = pzc_alloc(pzc_box_area(storeys->box) * (size_t)(storeys->top - plan->lowest),
	                           sizeof *storeys->spots);
	for (int level = plan->lowest; level < storeys->top; level++)
		PZC_EACH_SQUARE (at, storeys->box)
			*pzc_spot_at(storeys, at, level) = bare_spot(storeys, at, level);
	place_openings(storeys, false);
	if (!storeys->enterable)
		force_entrance(storeys);
	pzc_storeys_add_stairs(storeys);
	for (int level = plan->lowest; level < storeys->top; level++)
		join_rooms(storeys, level);
	place_openings(storeys, true);
	pzc_storeys_furnish(storeys);
}
