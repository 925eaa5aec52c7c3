#include "building/draft.h"

#include "building/roof_design.h"

#include <math.h>
#include <string.h>

/* A narrow building is divided only if it is long. */
enum { NARROWEST_DIVIDED = 4, NARROWEST_ALWAYS_DIVIDED = 6, SMALLEST_NARROW_DIVIDED = 50 };

struct pzc_draft pzc_draft_of(const struct pzc_world *world, const struct pzc_object *building,
                              const struct pzc_interiors *interiors) {
	const struct pzc_shell *shell = building->shell;
	const struct pzc_building_intent *intent = &building->intent.building;
	const double spacing = pzc_tiles(&world->projection, intent->window_spacing);
	return (struct pzc_draft){
	    .shell = shell,
	    .intent = intent,
	    .interiors = interiors,
	    .window_spacing = spacing > 0 ? pzc_max(2, (int)lround(spacing)) : 0,
	    .seed = pzc_object_seed(world, building),
	    .plan = {.footprint = shell->footprint, .storeys = 1, .start = shell->doors.items[0].at},
	};
}

void pzc_draft_make_levels(struct pzc_draft *draft, struct pzc_arena *keep) {
	struct pzc_plan *plan = &draft->plan;
	plan->room_numbers = pzc_arena_alloc(keep, pzc_plan_slots(plan), sizeof *plan->room_numbers);
	draft->openings = pzc_arena_alloc(&draft->arena, pzc_plan_slots(plan), 1);
	draft->doors = pzc_arena_alloc(&draft->arena, pzc_plan_slots(plan), 1);
}

struct pzc_plan *pzc_draft_finish(struct pzc_draft *draft, struct pzc_arena *keep) {
	struct pzc_plan *plan = &draft->plan;
	pzc_draft_windows(draft);
	for (uint32_t number = 1; number <= plan->rooms.count; number++)
		pzc_draft_furniture(draft, number);
	const struct pzc_mask cover = pzc_roof_cover(&draft->arena, plan, plan->footprint.box);
	plan->roof = pzc_roof_design(keep, &cover, draft->intent->roof_shape);
	pzc_arena_adopt(keep, &plan->rooms);
	pzc_arena_adopt(keep, &plan->walls);
	pzc_arena_adopt(keep, &plan->openings);
	pzc_arena_adopt(keep, &plan->flights);
	pzc_arena_adopt(keep, &plan->items);
	free(draft->bays.items);
	free(draft->roles.items);
	pzc_arena_free(&draft->arena);
	return pzc_arena_copy(keep, plan, 1, sizeof *plan);
}

const struct pzc_programme *pzc_draft_programme(const struct pzc_draft *draft, int level) {
	const struct pzc_building_intent *intent = draft->intent;
	const int other = level < 0 ? intent->cellar : level > 0 ? intent->upper_rooms : 0;
	return &draft->interiors->programmes.items[other ? other : intent->rooms];
}

bool pzc_draft_is_small(const struct pzc_draft *draft) {
	const struct pzc_box box = draft->plan.footprint.box;
	const int width = pzc_min(pzc_box_width(box), pzc_box_height(box));
	return width < NARROWEST_DIVIDED ||
	       (width < NARROWEST_ALWAYS_DIVIDED &&
	        pzc_mask_count(&draft->plan.footprint) < SMALLEST_NARROW_DIVIDED);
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

static int cuts_for(const struct pzc_region *region, const struct pzc_room_type *type) {
	enum { NARROWEST_STRIP = 3 };
	const int length = pzc_max(pzc_box_width(region->box), pzc_box_height(region->box));
	return pzc_max(0,
	               pzc_min((region->area - 1) / type->most_squares, length / NARROWEST_STRIP - 1));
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
	             .type = type->key,
	             .cuts = type->is_open ? cuts_for(region, type) : 0,
	         });
	PZC_EACH_SQUARE (at, region->box)
		if (pzc_region_has(region, at))
			plan->room_numbers[pzc_plan_slot(plan, at, level)] = number;
}

static void mark_side(struct pzc_draft *draft, struct pzc_edge edge, int level, bool door) {
	if (!pzc_box_holds(draft->plan.footprint.box, edge.at))
		return;
	const size_t slot = pzc_plan_slot(&draft->plan, edge.at, level);
	draft->openings[slot] |= (uint8_t)(1U << edge.side);
	draft->doors[slot] |= (uint8_t)((unsigned)door << edge.side);
}

void pzc_draft_mark_opening(struct pzc_draft *draft, struct pzc_edge edge, int level, bool door) {
	mark_side(draft, edge, level, door);
	mark_side(draft, pzc_edge_flipped(edge), level, door);
}

void pzc_draft_add_opening(struct pzc_draft *draft, struct pzc_opening opening) {
	pzc_push(&draft->plan.openings, opening);
	pzc_draft_mark_opening(draft, opening.edge, opening.level, opening.kind != PZC_OPENING_WINDOW);
}
