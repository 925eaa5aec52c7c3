#include "layout/outdoors.h"
#include "layout/props/props.h"
#include "model/design.h"

enum { PORCH_DEPTH = 2 };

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

static void add_rail(struct pzc_terrain *terrain, const struct pzc_object *building,
                     struct pzc_edge owned) {
	pzc_terrain_set_barrier(terrain, owned, PZC_FENCED);
	pzc_place(&building->shell->grounds, owned.at,
	          (struct pzc_piece){.style = building->intent.building.porch_railing,
	                             .kind = PZC_PIECE_FENCE,
	                             .side = (uint8_t)owned.side});
}

/* The way in stays open, and so do the ends. A post stands at each outer corner. */
static void rail_porch(struct pzc_terrain *terrain, const struct pzc_object *building,
                       struct pzc_box porch, struct pzc_edge door) {
	const struct pzc_building_intent *intent = &building->intent.building;
	const struct pzc_square way_in = pzc_steps(door.at, door.side, PORCH_DEPTH);
	PZC_EACH_SQUARE (at, porch) {
		int rails = 0;
		PZC_EACH_SIDE (edge, at) {
			if (edge.side == pzc_opposite(door.side) || pzc_box_holds(porch, pzc_across(edge)) ||
			    pzc_same_square(at, way_in))
				continue;
			if (intent->porch_railing && edge.side == door.side)
				add_rail(terrain, building, pzc_edge_owned(edge));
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
		rail_porch(&fitter->terrain, building, porch, door);
		pzc_terrain_take(&fitter->terrain, pzc_box_union(porch, pzc_box_beside(porch, door.side)));
		return;
	}
}

/* A prefab may have steps or a balcony of its own, and gets none. */
void pzc_fit_porches(struct pzc_fitter *fitter) {
	PZC_EACH_OBJECT (object, fitter, 0)
		if (pzc_is_building(object) && object->intent.building.porch && !object->shell->base &&
		    (!object->shell->design || object->shell->design->takes_doors))
			add_porch(fitter, object);
}
