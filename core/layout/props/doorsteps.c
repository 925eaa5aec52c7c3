#include "layout/props/props.h"

#include "layout/way_out.h"

enum { DOORWAY = 2, CAR_WAY = 6 };

bool pzc_is_outer_door(struct pzc_fitter *fitter, const struct pzc_opening *opening) {
	return opening->level == 0 && opening->kind != PZC_OPENING_WINDOW &&
	       pzc_cover_at(&fitter->terrain, pzc_across(opening->edge)) < PZC_ON_WATER;
}

/* Every door in the front gets a path, and any other a step. */
void pzc_dress_doors(struct pzc_fitter *fitter, struct pzc_walker *walker,
                     const struct pzc_object *building) {
	const struct pzc_building_intent *intent = &building->intent.building;
	const struct pzc_plan *plan = building->plan;
	if (plan->tiles.count) /* a prefab may have steps or a balcony of its own */
		pzc_terrain_take(&fitter->terrain, building->box);
	PZC_EACH (door, &plan->openings) {
		if (!pzc_is_outer_door(fitter, door))
			continue;
		const bool wide = door->kind == PZC_OPENING_WIDE_DOOR;
		if (intent->path && !wide && door->edge.side == pzc_front_of(building))
			pzc_walk_out(walker, building, door->edge);
		else if (intent->path)
			pzc_pave(&building->shell->grounds, pzc_box_of(pzc_across(door->edge)), intent->path);
		pzc_terrain_take(&fitter->terrain, pzc_box_against(pzc_edge_flipped(door->edge), 1,
		                                                   wide ? CAR_WAY : DOORWAY));
	}
}
