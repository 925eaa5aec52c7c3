/* Outer doors: those that fitting chose, one for each bay, and those that rooms ask for. */
#include "building/draft.h"

#include <limits.h>

static uint8_t doors_at(const struct pzc_draft *draft, struct pzc_square at) {
	return draft->doors[pzc_plan_slot(&draft->plan, at, 0)];
}

static const struct pzc_bay *bay_of(const struct pzc_draft *draft, uint32_t number) {
	return &draft->bays.items[draft->roles.items[number - 1].bay];
}

/* Whether a door of some width, starting at this edge of a room, would lead out and away. */
static bool is_exit(const struct pzc_draft *draft, uint32_t number, struct pzc_edge edge,
                    int width) {
	for (int i = 0; i < width; i++, edge.at = pzc_step(edge.at, pzc_along(edge.side)))
		if (pzc_draft_floor_at(draft, edge.at, 0) != number || !pzc_draft_leads_out(draft, edge) ||
		    pzc_draft_claims(draft, edge.at, 0) & 1U << edge.side)
			return false;
	return true;
}

/* A wide door faces the same way as its bay's door, and stands beside it if there is space. */
static int wide_door_cost(const struct pzc_draft *draft, uint32_t number, struct pzc_edge first,
                          int width) {
	const struct pzc_edge door = bay_of(draft, number)->door;
	const struct pzc_box span = pzc_box_against(first, width, 1);
	return 1000 * (first.side != door.side) + 20 * pzc_box_holds(span, door.at) +
	       pzc_steps_between(pzc_box_middle(span),
	                         pzc_box_middle(draft->plan.rooms.items[number - 1].box));
}

/* A second door is of use only away from the first. */
static int back_door_cost(const struct pzc_draft *draft, uint32_t number, struct pzc_edge edge) {
	const struct pzc_edge door = bay_of(draft, number)->door;
	const struct pzc_edges *doors = &draft->shell->doors; /* a drawing may have left it none */
	if (pzc_draft_type(draft, number)->front)             /* but a shop's own faces the street */
		return 1000 * (edge.side != (doors->count ? doors->items[0] : door).side) +
		       pzc_steps_between(edge.at, pzc_box_middle(draft->plan.rooms.items[number - 1].box));
	return 30 * (edge.side == door.side) + 20 * pzc_draft_is_corner(draft, edge, 0) -
	       pzc_steps_between(edge.at, door.at);
}

/* The best place in a room for an outer door that avoids a box. False if there is none. */
static bool find_exit(const struct pzc_draft *draft, uint32_t number, int width,
                      struct pzc_box avoided, struct pzc_edge *best) {
	int least = INT_MAX;
	PZC_EACH_SQUARE (at, draft->plan.rooms.items[number - 1].box)
		PZC_EACH_SIDE (edge, at) {
			if (!is_exit(draft, number, edge, width) || pzc_box_holds(avoided, at))
				continue;
			const int cost = width > 1 ? wide_door_cost(draft, number, edge, width)
			                           : back_door_cost(draft, number, edge);
			if (cost < least) {
				least = cost;
				*best = edge;
			}
		}
	return least < INT_MAX;
}

static void add_door(struct pzc_draft *draft, struct pzc_edge edge, pzc_style_id style) {
	if (!pzc_draft_has_door(draft, edge, 0))
		pzc_draft_add_opening(draft, (struct pzc_opening){edge, style, 0, PZC_OPENING_DOOR, 0});
}

static bool covers_a_door(const struct pzc_draft *draft, uint32_t number, struct pzc_box span) {
	PZC_EACH (door, &draft->shell->doors)
		if (pzc_box_holds(span, door->at))
			return true;
	return bay_of(draft, number)->has_door && pzc_box_holds(span, bay_of(draft, number)->door.at);
}

/* A wide door starts locked. If it takes the place of the way in, the room needs another. */
static void add_wide_door(struct pzc_draft *draft, uint32_t number) {
	const struct pzc_room_type *type = pzc_draft_type(draft, number);
	struct pzc_edge first, other;
	if (!find_exit(draft, number, type->exit_width, (struct pzc_box){0}, &first))
		return;
	const struct pzc_box span = pzc_box_against(first, type->exit_width, 1);
	if (covers_a_door(draft, number, span)) {
		if (!find_exit(draft, number, 1, span, &other))
			return;
		add_door(draft, other, draft->intent->door);
	}
	uint8_t part = 0;
	PZC_EACH_SQUARE (at, span)
		pzc_draft_add_opening(
		    draft,
		    (struct pzc_opening){{at, first.side}, type->exit, 0, PZC_OPENING_WIDE_DOOR, part++});
}

static bool has_door(const struct pzc_draft *draft, uint32_t number) {
	PZC_EACH_SQUARE (at, draft->plan.rooms.items[number - 1].box)
		if (pzc_draft_floor_at(draft, at, 0) == number && doors_at(draft, at))
			return true;
	return false;
}

static bool wants_exit(const struct pzc_draft *draft, uint32_t number) {
	return draft->plan.rooms.items[number - 1].level == 0 && pzc_draft_type(draft, number)->exit &&
	       !draft->roles.items[number - 1].home;
}

/* A hall or a shop gets a door if it has none. Of the other rooms in a bay, only the first that
 * asks does. */
static void add_back_doors(struct pzc_draft *draft) {
	bool *has_back_door = pzc_arena_alloc(&draft->arena, draft->bays.count, sizeof *has_back_door);
	for (uint32_t number = 1; number <= draft->plan.rooms.count; number++) {
		const struct pzc_room_role *role = &draft->roles.items[number - 1];
		const bool hall = role->type->access == PZC_ACCESS_HALL || role->type->front;
		struct pzc_edge exit;
		if (wants_exit(draft, number) && role->type->exit_width == 1 &&
		    (hall || !has_back_door[role->bay]) && !has_door(draft, number) &&
		    find_exit(draft, number, 1, (struct pzc_box){0}, &exit)) {
			add_door(draft, exit, role->type->exit);
			has_back_door[role->bay] |= !hall;
		}
	}
}

void pzc_draft_exits(struct pzc_draft *draft) {
	for (uint32_t number = 1; number <= draft->plan.rooms.count; number++)
		if (wants_exit(draft, number) && pzc_draft_type(draft, number)->exit_width > 1)
			add_wide_door(draft, number);
	PZC_EACH (door, &draft->shell->doors)
		add_door(draft, *door, draft->intent->door);
	PZC_EACH (bay, &draft->bays)
		if (bay->has_door)
			add_door(draft, bay->door, draft->intent->door);
	add_back_doors(draft);
}

void pzc_draft_upper_doors(struct pzc_draft *draft) {
	PZC_EACH (door, &draft->shell->upper_doors)
		if (pzc_draft_floor_at(draft, door->edge.at, door->level) &&
		    !pzc_draft_has_opening(draft, door->edge, door->level))
			pzc_draft_add_opening(draft,
			                      (struct pzc_opening){door->edge, draft->intent->home_door,
			                                           (int8_t)door->level, PZC_OPENING_DOOR, 0});
}
