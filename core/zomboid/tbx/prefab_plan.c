/* Describes a prefab as a plan, for whatever does not paint its tiles: floor plans, Tibia, the
 * game's list of rooms. */
#include "zomboid/tbx/prefab.h"

/* Moves a list into the arena. */
#define SETTLE(arena, list)                       \
	do {                                          \
		void *kept = pzc_arena_keep(arena, list); \
		free((list)->items);                      \
		(list)->items = kept;                     \
		(list)->capacity = 0;                     \
	} while (0)

static void add_room(const struct pzc_prefab_survey *survey, struct pzc_plan *plan,
                     const struct pzc_tbx_patch *patch, struct pzc_arena *arena) {
	struct pzc_room room = {.name = pzc_arena_text(arena, patch->room->name),
	                        .level = patch->floor + survey->prefab->lowest,
	                        .box = patch->box};
	PZC_EACH_SQUARE (at, room.box)
		if (!room.floor && pzc_plan_number_at(plan, at, room.level) == plan->rooms.count + 1)
			room.floor = survey->prefab->tiles[pzc_prefab_at(survey, at, room.level)->floor].like;
	pzc_push(&plan->rooms, room);
}

static void add_edge(const struct pzc_prefab_survey *survey, struct pzc_plan *plan,
                     struct pzc_edge edge, int level) {
	const struct pzc_prefab_square *square = pzc_prefab_at(survey, edge.at, level);
	const uint32_t near = pzc_plan_number_at(plan, edge.at, level),
	               far = pzc_plan_number_at(plan, pzc_across(edge), level);
	const bool stands = square->walled[edge.side] || (square->uncertain && near != far);
	if (stands != (near != far))
		pzc_push(&plan->walls, (struct pzc_wall){.edge = edge, .level = level, .stands = stands});
	if (stands && far && !near && !plan->facade && level >= 0)
		plan->facade = survey->prefab->tiles[square->wall].like;
	if ((near || far) && (square->doorway[edge.side] || square->window[edge.side]))
		pzc_push(&plan->openings,
		         (struct pzc_opening){
		             .edge = near ? edge : pzc_edge_flipped(edge),
		             .style = survey->prefab->tiles[square->fitting[edge.side]].raw,
		             .level = (int8_t)level,
		             .kind = square->doorway[edge.side] ? PZC_OPENING_DOOR : PZC_OPENING_WINDOW});
}

static void add_tile(const struct pzc_prefab *prefab, struct pzc_plan *plan,
                     const struct pzc_tbx_placed *placed) {
	const struct pzc_tile_facts *facts = &prefab->facts[placed->tile];
	const int level = placed->floor + prefab->lowest;
	if (facts->role == PZC_PIECE_STAIRS && facts->step == 0 && facts->side <= PZC_WEST) {
		const struct pzc_box steps =
		    pzc_box_against((struct pzc_edge){placed->at, facts->side}, 1, PZC_FLIGHT_SQUARES);
		if (level + 1 < plan->storeys && pzc_box_covers(plan->footprint.box, steps))
			pzc_push(&plan->flights,
			         (struct pzc_flight){.steps = steps, .rises = facts->side, .level = level});
	} else if (placed->layer >= PZC_TBX_FURNITURE && placed->layer <= PZC_TBX_FURNITURE_4 &&
	           (facts->role == PZC_PIECE_STANDING || facts->role == PZC_PIECE_ON_TOP) &&
	           pzc_plan_number_at(plan, placed->at, level)) {
		pzc_push(&plan->items,
		         (struct pzc_item){.at = placed->at,
		                           .style = prefab->tiles[placed->tile].raw,
		                           .level = (int8_t)level,
		                           .mount = facts->role == PZC_PIECE_ON_TOP ? PZC_MOUNT_ON_TOP
		                                                                    : PZC_MOUNT_STANDING,
		                           .columns = 1,
		                           .rows = 1});
	}
}

void pzc_prefab_describe(const struct pzc_prefab_survey *survey, struct pzc_plan *plan,
                         struct pzc_arena *arena) {
	const struct pzc_box owners = pzc_box_corners(plan->footprint.box);
	PZC_EACH (patch, &survey->prefab->composed.patches)
		add_room(survey, plan, patch, arena);
	for (int level = plan->lowest; level < plan->storeys; level++)
		PZC_EACH_SQUARE (at, owners)
			for (struct pzc_edge edge = {at, PZC_NORTH}; edge.side <= PZC_WEST; edge.side++)
				if (pzc_box_holds(owners, pzc_step(at, pzc_along(edge.side))))
					add_edge(survey, plan, edge, level);
	PZC_EACH (placed, &survey->prefab->composed.tiles)
		add_tile(survey->prefab, plan, placed);
	SETTLE(arena, &plan->rooms);
	SETTLE(arena, &plan->walls);
	SETTLE(arena, &plan->openings);
	SETTLE(arena, &plan->flights);
	SETTLE(arena, &plan->items);
}
