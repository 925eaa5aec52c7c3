#include "building/draft.h"

#include <string.h>

enum { NARROWEST_DIVIDED = 6 };

const struct pzc_programme *pzc_draft_programme(const struct pzc_draft *draft, int level) {
	const struct pzc_building_intent *intent = draft->intent;
	const int other = level < 0 ? intent->cellar : level > 0 ? intent->upper_rooms : 0;
	return &draft->interiors->programmes.items[other ? other : intent->rooms];
}

bool pzc_draft_is_small(const struct pzc_draft *draft) {
	const struct pzc_box box = draft->plan.footprint.box;
	return pzc_min(pzc_box_width(box), pzc_box_height(box)) < NARROWEST_DIVIDED;
}

uint64_t pzc_draft_taste(const struct pzc_draft *draft, uint32_t room_number, const char *purpose) {
	const struct pzc_room_role *role = &draft->roles.items[room_number - 1];
	return pzc_hash_text(pzc_hash(draft->seed, (uint64_t)role->home), purpose);
}

static struct pzc_finish finish_for(const struct pzc_draft *draft, const char *room) {
	struct pzc_finish found = {0};
	PZC_EACH (finish, &draft->interiors->finishes.items[draft->intent->finishes])
		if (finish->room ? strcmp(finish->room, room) == 0 : !found.room)
			found = *finish;
	return found;
}

static pzc_style_id choose(pzc_style_id building, pzc_style_id finish,
                           struct pzc_style_options styles, uint64_t taste) {
	if (building || finish)
		return building ? building : finish;
	return styles.items[pzc_roll(&taste, (int)styles.count)];
}

void pzc_draft_add_room(struct pzc_draft *draft, const struct pzc_region *region, int level,
                        struct pzc_room_role role) {
	struct pzc_plan *plan = &draft->plan;
	pzc_push(&draft->roles, role);
	const uint32_t number = (uint32_t)draft->roles.count;
	const struct pzc_room_type *type = role.type;
	const struct pzc_finish finish = finish_for(draft, type->name);
	const uint64_t taste = pzc_draft_taste(draft, number, type->name);
	pzc_push(&plan->rooms,
	         (struct pzc_room){
	             .name = type->name,
	             .level = level,
	             .floor = choose(draft->intent->floor, finish.floor, type->floors, taste),
	             .wall = choose(draft->intent->inner_wall, finish.wall, type->walls, ~taste),
	             .box = region->box,
	             .home = role.home,
	         });
	PZC_EACH_SQUARE (at, region->box)
		if (pzc_region_has(region, at))
			plan->room_numbers[pzc_plan_slot(plan, at, level)] = number;
}

static void mark_opening(struct pzc_draft *draft, struct pzc_edge edge,
                         const struct pzc_opening *opening) {
	if (!pzc_box_holds(draft->plan.footprint.box, edge.at))
		return;
	const size_t slot = pzc_plan_slot(&draft->plan, edge.at, opening->level);
	draft->openings[slot] |= (uint8_t)(1U << edge.side);
	if (opening->kind != PZC_OPENING_WINDOW)
		draft->doors[slot] |= (uint8_t)(1U << edge.side);
}

void pzc_draft_add_opening(struct pzc_draft *draft, struct pzc_opening opening) {
	pzc_push(&draft->plan.openings, opening);
	mark_opening(draft, opening.edge, &opening);
	mark_opening(draft, pzc_edge_flipped(opening.edge), &opening);
}
