/* A drawing's flights. Any part of a floor that no flight of the author's leads to gets one. */
#include "building/drawing.h"

#include <limits.h>

enum { CROSSINGS = 2 * PZC_FLIGHT_SQUARES, IMPOSSIBLE = INT_MAX / 4, ROOMY = 12 };
enum { LOST_WALL_COST = 60, SPLIT_ROOM_COST = 80, FREE_STANDING_COST = 12, STACKED_MERIT = 25 };

/* An edge that the way up a flight crosses, on the flight's level or the one above. */
struct crossing {
	struct pzc_edge edge;
	int level;
};

static struct pzc_flight flight_from(struct pzc_edge lowest_step, int level) {
	const struct pzc_square top =
	    pzc_steps(lowest_step.at, lowest_step.side, PZC_FLIGHT_SQUARES - 1);
	return (struct pzc_flight){pzc_box_union(pzc_box_of(lowest_step.at), pzc_box_of(top)),
	                           lowest_step.side, level, true};
}

/* Those below lead from the foot to the top step, and those above from the lowest to the head. */
static struct crossing crossing_of(const struct pzc_flight *flight, int index) {
	const int above = index / PZC_FLIGHT_SQUARES;
	const struct pzc_square foot = pzc_flight_landing(flight, flight->level);
	return (struct crossing){
	    {pzc_steps(foot, flight->rises, index % PZC_FLIGHT_SQUARES + above), flight->rises},
	    flight->level + above};
}

/* The flight that shares this one's squares on one of its two levels, or NULL. */
static struct pzc_flight *stacked_on(const struct pzc_drawing *drawing,
                                     const struct pzc_flight *flight, int level) {
	if (pzc_drawing_claims(drawing, pzc_box_first(flight->steps), level) & PZC_CLAIM_STEPS)
		PZC_EACH (other, &drawing->plan.flights)
			if (other->level == (level == flight->level ? level - 1 : level) &&
			    pzc_box_covers(other->steps, flight->steps))
				return other;
	return NULL;
}

static const char *check_steps(const struct pzc_drawing *drawing, const struct pzc_flight *flight,
                               int level) {
	const bool stacked = stacked_on(drawing, flight, level);
	PZC_EACH_SQUARE (at, flight->steps) {
		const unsigned claims = pzc_drawing_claims(drawing, at, level);
		if (!pzc_plan_number_at(&drawing->plan, at, level))
			return level == flight->level
			           ? "these stairs would leave the building; they are three squares long, and "
			             "this is the lowest"
			           : "the floor above must have a room over all three squares of these stairs";
		if (claims & ~PZC_CLAIM_SIDES && !stacked)
			return "these stairs would be in the way of a door or of other stairs";
	}
	return NULL;
}

static const char *check_flight(const struct pzc_drawing *drawing,
                                const struct pzc_flight *flight) {
	const int level = flight->level;
	if (level + 1 == drawing->plan.storeys)
		return "there is no floor above for these stairs; list them on the floor where they start";
	for (int each = level; each <= level + 1; each++) {
		const char *problem = check_steps(drawing, flight, each);
		if (problem)
			return problem;
	}
	if (!pzc_drawing_is_free(drawing, pzc_flight_landing(flight, level), level))
		return "these stairs need a free square of a room before their lowest step";
	if (!pzc_drawing_is_free(drawing, pzc_flight_landing(flight, level + 1), level + 1))
		return "these stairs need a free square after their highest step, on the floor above";
	for (int i = 0; i < CROSSINGS; i++) {
		const struct crossing crossing = crossing_of(flight, i);
		if (pzc_drawing_claims(drawing, crossing.edge.at, crossing.level) & 1U << flight->rises)
			return "these stairs would run through a window";
	}
	return NULL;
}

/* Walls in its way are taken out. */
static void build_flight(struct pzc_drawing *drawing, struct pzc_flight *flight) {
	struct pzc_flight *under = stacked_on(drawing, flight, flight->level);
	if (under)
		under->railed = false;
	flight->railed = !stacked_on(drawing, flight, flight->level + 1);
	pzc_push(&drawing->plan.flights, *flight);
	for (int level = flight->level; level <= flight->level + 1; level++) {
		pzc_drawing_claim(drawing, flight->steps, level, PZC_CLAIM_STEPS);
		pzc_drawing_claim(drawing, pzc_box_of(pzc_flight_landing(flight, level)), level,
		                  PZC_CLAIM_WALKWAY);
	}
	for (int i = 0; i < CROSSINGS; i++)
		pzc_drawing_open(drawing, crossing_of(flight, i).edge, crossing_of(flight, i).level);
}

const char *pzc_drawing_add_flight(struct pzc_drawing *drawing, struct pzc_edge lowest_step,
                                   int level) {
	struct pzc_flight flight = flight_from(lowest_step, level);
	const char *problem = check_flight(drawing, &flight);
	if (!problem)
		build_flight(drawing, &flight);
	return problem;
}

/* ---- Choosing a place ---- */

/* Whether a way round a box leads from any square beside it to any other: within one room, or with
 * `room` 0 through new doors. It does if those squares form one unbroken arc. */
static bool can_be_bypassed(const struct pzc_drawing *drawing, struct pzc_box box, int level,
                            uint32_t room) {
	struct pzc_square at = {box.x0 - 1, box.y0 - 1};
	int arcs = 0;
	bool counted = false;
	for (enum pzc_side heading = PZC_SOUTH, leg = 0; leg < 2 * PZC_SIDES;
	     leg++, heading = pzc_turn(heading)) {
		const int length = heading % 2 == PZC_NORTH ? pzc_box_height(box) : pzc_box_width(box);
		for (int step = 0; step <= length; step++) {
			const bool shut = pzc_drawing_claims(drawing, at, level) & 1U << heading;
			at = pzc_step(at, heading);
			const bool free = pzc_drawing_is_free(drawing, at, level) &&
			                  (!room || pzc_plan_number_at(&drawing->plan, at, level) == room);
			counted &= !shut && free;
			/* The first lap only finds out how the second begins. Corners do not touch the box. */
			arcs += leg >= PZC_SIDES && free && !counted && step < length;
			counted |= free && step < length;
		}
	}
	return arcs <= 1;
}

static bool stands_free(const struct pzc_drawing *drawing, const struct pzc_flight *flight,
                        int level) {
	const struct pzc_square middle = pzc_box_middle(flight->steps);
	const enum pzc_side side = pzc_turn(flight->rises);
	const uint32_t room = pzc_plan_number_at(&drawing->plan, middle, level);
	return pzc_plan_number_at(&drawing->plan, pzc_step(middle, side), level) == room &&
	       pzc_plan_number_at(&drawing->plan, pzc_steps(middle, side, -1), level) == room;
}

/* What the steps cost the rooms that they take squares from, on one of their two levels. */
static int cost_on(const struct pzc_drawing *drawing, const struct pzc_flight *flight, int level) {
	static const int access_costs[] = {[PZC_ACCESS_HALL] = 0,
	                                   [PZC_ACCESS_THROUGH] = 5,
	                                   [PZC_ACCESS_PRIVATE] = 12,
	                                   [PZC_ACCESS_END] = 30};
	if (stacked_on(drawing, flight, level))
		return -STACKED_MERIT;
	int cost = FREE_STANDING_COST * stands_free(drawing, flight, level);
	PZC_EACH_SQUARE (at, flight->steps) {
		const struct pzc_drawn_room *room = pzc_drawing_room(drawing, at, level);
		if (room->free_squares <= PZC_FLIGHT_SQUARES)
			return IMPOSSIBLE;
		const bool cramped = room->letter.access != PZC_ACCESS_HALL && room->free_squares < ROOMY;
		const bool at_window = pzc_drawing_claims(drawing, at, level) & PZC_CLAIM_SIDES;
		cost += access_costs[room->letter.access] + 8 * cramped + 10 * at_window;
	}
	return cost;
}

static int cost_of_cutting(const struct pzc_drawing *drawing, const struct pzc_flight *flight,
                           int level) {
	const uint32_t room = pzc_plan_number_at(&drawing->plan, pzc_box_middle(flight->steps), level);
	if (stacked_on(drawing, flight, level))
		return 0;
	if (!can_be_bypassed(drawing, flight->steps, level, 0))
		return IMPOSSIBLE;
	return can_be_bypassed(drawing, flight->steps, level, room) ? 0 : SPLIT_ROOM_COST;
}

/* Stops counting at `limit`. */
static int cost_of(const struct pzc_drawing *drawing, const struct pzc_flight *flight, int limit) {
	if (check_flight(drawing, flight))
		return IMPOSSIBLE;
	int cost =
	    cost_on(drawing, flight, flight->level) + cost_on(drawing, flight, flight->level + 1);
	for (int i = 0; i < CROSSINGS && cost < limit; i++) {
		const struct crossing crossing = crossing_of(flight, i);
		cost +=
		    LOST_WALL_COST * (pzc_drawing_room(drawing, crossing.edge.at, crossing.level) !=
		                      pzc_drawing_room(drawing, pzc_across(crossing.edge), crossing.level));
	}
	for (int level = flight->level; level <= flight->level + 1 && cost < limit; level++)
		cost += cost_of_cutting(drawing, flight, level);
	return cost;
}

/* The flights that lead to a level come from the side of the ground floor. */
static int level_of_flights(int level) {
	return level > 0 ? level - 1 : level;
}

static bool serve_part(struct pzc_drawing *drawing, const struct pzc_parts *parts, int part,
                       int level) {
	const struct pzc_box near = pzc_box_grown(parts->boxes[part], PZC_FLIGHT_SQUARES);
	struct pzc_flight best = {0};
	int least = IMPOSSIBLE / 2;
	PZC_EACH_SQUARE (at, near)
		for (struct pzc_edge step = {at, PZC_NORTH}; step.side <= PZC_WEST; step.side++) {
			const struct pzc_flight flight = flight_from(step, level_of_flights(level));
			const int cost = pzc_part_at(parts, pzc_flight_landing(&flight, level)) == part
			                     ? cost_of(drawing, &flight, least)
			                     : least;
			if (cost < least) {
				least = cost;
				best = flight;
			}
		}
	if (pzc_box_empty(best.steps))
		return false;
	build_flight(drawing, &best);
	return true;
}

static bool serve_level(struct pzc_settling *settling, struct pzc_arena *arena, int level) {
	struct pzc_drawing *drawing = settling->drawing;
	const struct pzc_parts parts = pzc_drawing_parts(arena, drawing, level, false);
	bool *served = pzc_arena_alloc(arena, (size_t)parts.count + 1, sizeof *served);
	served[0] = true;
	PZC_EACH (flight, &drawing->plan.flights)
		if (flight->level == level_of_flights(level))
			served[pzc_part_at(&parts, pzc_flight_landing(flight, level))] = true;
	PZC_EACH_SQUARE (at, parts.box) {
		const int part = pzc_part_at(&parts, at);
		if (!served[part] && !serve_part(drawing, &parts, part, level))
			return pzc_drawing_refuse(
			    settling, at, level,
			    "no stairs can lead to this room; they need five free squares in a line and a way "
			    "past them, on both floors, so make room for that or take the floor out");
		served[part] = true;
	}
	return true;
}

bool pzc_drawing_supply_stairs(struct pzc_settling *settling) {
	const struct pzc_plan *plan = &settling->drawing->plan;
	bool served = true;
	for (int level = plan->lowest; level < plan->storeys && served; level++) {
		struct pzc_arena arena = {0};
		served = level == 0 || serve_level(settling, &arena, level);
		pzc_arena_free(&arena);
	}
	return served;
}
