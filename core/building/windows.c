/* Windows and their curtains. They are spaced evenly along each straight outer wall, which takes no
 * account of the rooms, so that they line up from floor to floor. */
#include "building/draft.h"

#include <limits.h>

enum { SQUARES_PER_WINDOW = 30 }; /* in a room whose walls are too broken for a row of them */

static bool is_outer_wall(const struct pzc_plan *plan, struct pzc_edge edge, int level) {
	return pzc_plan_number_at(plan, edge.at, level) &&
	       !pzc_plan_number_at(plan, pzc_across(edge), level);
}

/* The floors of a drawn plan may differ, so any of its squares may have an outer wall. */
static bool may_have_view(const struct pzc_draft *draft, struct pzc_square at) {
	return draft->claims || pzc_mask_is_rim(&draft->plan.footprint, at) ||
	       pzc_mask_is_rim(&draft->housed, at);
}

static bool can_take_window(const struct pzc_draft *draft, struct pzc_edge edge, int level) {
	const bool over_own_roof = level > 0 &&
	                           pzc_mask_has(&draft->plan.footprint, pzc_across(edge)) &&
	                           is_outer_wall(&draft->plan, edge, level);
	return (over_own_roof || pzc_shell_has_view(draft->shell, edge, level)) &&
	       pzc_draft_floor_at(draft, edge.at, level) && !pzc_draft_has_opening(draft, edge, level);
}

void pzc_draft_add_window(struct pzc_draft *draft, struct pzc_edge edge, int level,
                          pzc_style_id window) {
	const uint32_t number = pzc_plan_number_at(&draft->plan, edge.at, level);
	const struct pzc_furniture_options *curtains = &pzc_draft_type(draft, number)->curtains;
	pzc_draft_add_opening(draft,
	                      (struct pzc_opening){edge, window, (int8_t)level, PZC_OPENING_WINDOW, 0});
	if (!curtains->count)
		return;
	uint64_t taste = pzc_draft_taste(draft, number, "curtains");
	const pzc_style_id style = curtains->items[pzc_roll(&taste, (int)curtains->count)].style;
	pzc_push(&draft->plan.items, (struct pzc_item){edge.at, style, (int8_t)level, PZC_MOUNT_CURTAIN,
	                                               (uint8_t)edge.side, 1, 1});
}

/* How far a straight outer wall goes on from this edge, forwards or backwards. */
static int wall_left(const struct pzc_plan *plan, struct pzc_edge edge, int level, int direction) {
	for (int length = 0;; length++) {
		edge.at = pzc_steps(edge.at, pzc_along(edge.side), direction);
		if (!is_outer_wall(plan, edge, level))
			return length;
	}
}

static bool is_in_row(const struct pzc_draft *draft, struct pzc_edge edge, int level) {
	const int before = wall_left(&draft->plan, edge, level, -1);
	const int after = wall_left(&draft->plan, edge, level, 1);
	const int spacing = draft->window_spacing, between_corners = before + after - 2;
	return before && after && (before - 1) % spacing == between_corners % spacing / 2;
}

/* Adds one where it is farthest from the room's other openings. False if there is no place. */
static bool add_anywhere(struct pzc_draft *draft, uint32_t number, size_t first_window) {
	const struct pzc_room *room = &draft->plan.rooms.items[number - 1];
	struct pzc_edge best = {0};
	int least = INT_MAX;
	PZC_EACH_SQUARE (at, room->box)
		PZC_EACH_SIDE (edge, at) {
			if (!may_have_view(draft, at) ||
			    pzc_plan_number_at(&draft->plan, at, room->level) != number ||
			    !can_take_window(draft, edge, room->level))
				continue;
			int cost = 8 * pzc_draft_is_corner(draft, edge, room->level) +
			           pzc_steps_between(at, pzc_box_middle(room->box));
			for (size_t i = first_window; i < draft->plan.openings.count; i++)
				cost +=
				    4 *
				    pzc_max(0, 4 - pzc_steps_between(at, draft->plan.openings.items[i].edge.at));
			if (cost < least) {
				least = cost;
				best = edge;
			}
		}
	if (least < INT_MAX)
		pzc_draft_add_window(draft, best, room->level, draft->intent->window);
	return least < INT_MAX;
}

static void light_room(struct pzc_draft *draft, uint32_t number) {
	const struct pzc_room *room = &draft->plan.rooms.items[number - 1];
	const int most = pzc_draft_type(draft, number)->windows, level = room->level;
	const size_t first_window = draft->plan.openings.count;
	int count = 0, area = 0;
	PZC_EACH_SQUARE (at, room->box) {
		if (pzc_plan_number_at(&draft->plan, at, level) != number)
			continue;
		area++;
		if (!may_have_view(draft, at))
			continue;
		PZC_EACH_SIDE (edge, at)
			if (count < most && can_take_window(draft, edge, level) &&
			    is_in_row(draft, edge, level)) {
				pzc_draft_add_window(draft, edge, level, draft->intent->window);
				count++;
			}
	}
	const int wanted = count ? 0 : pzc_min(most, pzc_min(1 + area / SQUARES_PER_WINDOW, 4));
	while (count < wanted && add_anywhere(draft, number, first_window))
		count++;
}

/* The corners keep the building's own wall. */
static bool is_shopfront(const struct pzc_draft *draft, uint32_t number, struct pzc_edge edge) {
	return pzc_plan_number_at(&draft->plan, edge.at, 0) == number &&
	       pzc_draft_leads_out(draft, edge) && wall_left(&draft->plan, edge, 0, -1) &&
	       wall_left(&draft->plan, edge, 0, 1) && !pzc_draft_is_corner(draft, edge, 0) &&
	       !pzc_plan_wall_at(&draft->plan, edge, 0);
}

/* A drawn plan has a shopfront only where its author gave it nothing but windows and doors. */
static void glaze_front(struct pzc_draft *draft, uint32_t number) {
	struct pzc_plan *plan = &draft->plan;
	struct pzc_edges front = {0};
	PZC_EACH_SQUARE (at, plan->rooms.items[number - 1].box) {
		const struct pzc_edge edge = {at, draft->shell->doors.items[0].side};
		if (is_shopfront(draft, number, edge))
			pzc_edges_add(&draft->arena, &front, edge);
	}
	PZC_EACH (edge, &front)
		if (draft->claims && !pzc_draft_has_opening(draft, *edge, 0))
			return;
	PZC_EACH (edge, &front) {
		pzc_push(&plan->walls, (struct pzc_wall){pzc_edge_owned(*edge), 0, true,
		                                         pzc_draft_type(draft, number)->front});
		if (!pzc_draft_has_opening(draft, *edge, 0))
			pzc_draft_add_opening(draft, (struct pzc_opening){*edge, draft->intent->window, 0,
			                                                  PZC_OPENING_WINDOW, 0});
	}
	pzc_sort(&plan->walls, pzc_walls_by_place);
}

void pzc_draft_windows(struct pzc_draft *draft) {
	for (uint32_t number = 1; number <= draft->plan.rooms.count; number++)
		if (draft->plan.rooms.items[number - 1].level == 0 && pzc_draft_type(draft, number)->front)
			glaze_front(draft, number);
	for (uint32_t number = 1; draft->window_spacing && number <= draft->plan.rooms.count; number++)
		light_room(draft, number);
}
