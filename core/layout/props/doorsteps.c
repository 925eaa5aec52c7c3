#include "layout/props/props.h"

#include "layout/way_out.h"

enum { DOORWAY = 2, CAR_WAY = 6, PORCH_DEPTH = 2 };

bool pzc_is_outer_door(struct pzc_fitter *fitter, const struct pzc_opening *opening) {
	return opening->level == 0 && opening->kind != PZC_OPENING_WINDOW &&
	       pzc_cover_at(&fitter->terrain, pzc_across(opening->edge)) < PZC_ON_WATER;
}

/* A porch may lie over the path to its own door, but over nothing else. */
static bool has_room_for_porch(struct pzc_terrain *terrain, struct pzc_box porch,
                               struct pzc_edge door) {
	const struct pzc_box way = pzc_box_against(pzc_edge_flipped(door), 1, PORCH_DEPTH + 1);
	PZC_EACH_SQUARE (at, pzc_box_union(porch, way)) {
		const struct pzc_terrain_square square = *pzc_terrain_at(terrain, at);
		if (square.north || square.west || square.blocked ||
		    (pzc_box_holds(way, at) ? square.cover > PZC_ON_PATH
		                            : square.cover > PZC_RESERVED || square.taken))
			return false;
	}
	return true;
}

/* The way in stays open, and so do the squares at the wall. */
static void rail_porch(const struct pzc_object *building, struct pzc_box porch,
                       struct pzc_edge door) {
	const struct pzc_building_intent *intent = &building->intent.building;
	const struct pzc_square way_in = pzc_steps(door.at, door.side, PORCH_DEPTH);
	PZC_EACH_SQUARE (at, porch) {
		int rails = 0;
		PZC_EACH_SIDE (edge, at) {
			if (edge.side == pzc_opposite(door.side) || pzc_box_holds(porch, pzc_across(edge)) ||
			    pzc_same_square(at, way_in))
				continue;
			const struct pzc_edge owned = pzc_edge_owned(edge);
			if (intent->porch_railing && edge.side == door.side)
				pzc_place(&building->shell->grounds, owned.at,
				          (struct pzc_piece){.style = intent->porch_railing,
				                             .kind = PZC_PIECE_FENCE,
				                             .side = (uint8_t)owned.side});
			rails++;
		}
		if (rails == 2 && intent->porch_post)
			pzc_place(&building->shell->grounds, at,
			          (struct pzc_piece){.style = intent->porch_post, .kind = PZC_PIECE_STANDING});
	}
}

static void add_porch(struct pzc_fitter *fitter, const struct pzc_object *building) {
	const struct pzc_building_intent *intent = &building->intent.building;
	const struct pzc_edge door = building->shell->doors.items[0];
	for (int width = intent->porch_width | 1; width >= 3; width -= 2) {
		const struct pzc_edge back = {pzc_steps(pzc_across(door), pzc_along(door.side), -width / 2),
		                              pzc_opposite(door.side)};
		const struct pzc_box porch = pzc_box_against(back, width, PORCH_DEPTH);
		if (!pzc_has_wall_behind(building->shell, porch, back.side) ||
		    !has_room_for_porch(&fitter->terrain, porch, door))
			continue;
		PZC_EACH_SQUARE (at, porch) {
			if (intent->porch_floor)
				pzc_place(&building->shell->grounds, at,
				          (struct pzc_piece){.style = intent->porch_floor,
				                             .kind = PZC_PIECE_GROUND,
				                             .part = PZC_GROUND_DECK});
			pzc_push(
			    &building->shell->grounds,
			    (struct pzc_placed){at, 1, {.style = intent->porch_roof, .kind = PZC_PIECE_FLOOR}});
		}
		rail_porch(building, porch, door);
		pzc_terrain_take(&fitter->terrain, pzc_box_union(porch, pzc_box_beside(porch, door.side)));
		return;
	}
}

/* Every door in the front gets a path, and any other a step. */
void pzc_dress_doors(struct pzc_fitter *fitter, struct pzc_walker *walker,
                     const struct pzc_object *building) {
	const struct pzc_building_intent *intent = &building->intent.building;
	const struct pzc_plan *plan = building->plan;
	if (plan->tiles.count) /* a prefab may have steps or a balcony of its own */
		pzc_terrain_take(&fitter->terrain, building->box);
	else if (intent->porch && !building->shell->base)
		add_porch(fitter, building);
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
