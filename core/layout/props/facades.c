/* What hangs on a building's outer walls, and what stands on its roof. */
#include "layout/props/props.h"

#include <limits.h>

/* A chimney's tile starts at the floor of its level, so a roof that has risen further would bury
 * it. */
enum { HIGHEST_STEP = 3, ROOF_TRIES = 16 };

struct facades {
	struct pzc_dresser dresser;
	const struct pzc_object *building;
	const struct pzc_plan *plan;
	struct pzc_edges walls;
	struct pzc_mask used; /* by the square outside: a bit for each side with an opening or a prop */
	bool *has_sign;       /* by room */
};

static uint8_t *used_at(const struct facades *facades, struct pzc_square at) {
	return pzc_mask_row(&facades->used, at.x, at.y);
}

static bool hang(struct facades *facades, const struct pzc_prop *line,
                 const struct pzc_furniture *item, struct pzc_edge back) {
	const struct pzc_box box = pzc_item_squares(item, back);
	if (!(item->backs & 1U << back.side) || !pzc_box_covers(facades->used.box, box) ||
	    !pzc_has_wall_behind(facades->building->shell, box, back.side))
		return false;
	PZC_EACH_SQUARE (at, box)
		if (*used_at(facades, at) & 1U << back.side)
			return false;
	PZC_EACH_SQUARE (at, box)
		*used_at(facades, at) |= (uint8_t)(1U << back.side);
	pzc_place_item(facades->dresser.pieces, item, back, line->level);
	return true;
}

static void hang_by_doors(struct facades *facades, const struct pzc_prop *line,
                          const struct pzc_furniture *item) {
	PZC_EACH (door, &facades->plan->openings) {
		if (door->kind != PZC_OPENING_DOOR || !pzc_is_outer_door(facades->dresser.fitter, door))
			continue;
		const struct pzc_edge step = pzc_edge_flipped(door->edge);
		const enum pzc_side along = pzc_along(step.side);
		if (!hang(facades, line, item, (struct pzc_edge){pzc_step(step.at, along), step.side}))
			hang(facades, line, item,
			     (struct pzc_edge){pzc_steps(step.at, along, -item->width), step.side});
	}
}

static void hang_on_walls(struct facades *facades, const struct pzc_prop *line,
                          const struct pzc_furniture *item, int count) {
	const size_t walls = facades->walls.count;
	for (int tries = 0; tries < 8 * count && walls && count; tries++) {
		const struct pzc_edge back =
		    facades->walls.items[pzc_roll(&facades->dresser.seed, (int)walls)];
		if ((back.side == pzc_opposite(pzc_front_of(facades->building))) ==
		    (line->place == PZC_AT_FRONT))
			count -= hang(facades, line, item, back);
	}
}

static void hang_over_shopfronts(struct facades *facades, const struct pzc_furniture *item) {
	PZC_EACH (back, &facades->walls) {
		const struct pzc_wall *wall = pzc_plan_wall_at(facades->plan, *back, 0);
		if (wall && wall->style && item->width == 1 && item->backs & 1U << back->side)
			pzc_place_item(facades->dresser.pieces, item, *back, 0);
	}
}

/* On the front if it has tiles for that, and as near to the room's middle as can be. */
static void hang_sign(struct facades *facades, const struct pzc_prop *line,
                      const struct pzc_room *room) {
	const struct pzc_furniture *item = pzc_pick(&facades->dresser, &line->piece);
	struct pzc_edge best = {0};
	int least = INT_MAX;
	PZC_EACH (back, &facades->walls) {
		const struct pzc_box box = pzc_item_squares(item, *back);
		const int cost = pzc_steps_between(pzc_box_middle(box), pzc_box_middle(room->box)) +
		                 PZC_CELL * (back->side != pzc_opposite(pzc_front_of(facades->building)));
		if (cost < least && item->backs & 1U << back->side &&
		    pzc_plan_room_at(facades->plan, pzc_across(*back), 0) == room &&
		    pzc_has_wall_behind(facades->building->shell, box, back->side)) {
			least = cost;
			best = *back;
		}
	}
	if (least == INT_MAX)
		return;
	facades->has_sign[room - facades->plan->rooms.items] = true;
	pzc_place_item(facades->dresser.pieces, item, best, line->level);
}

static void hang_signs(struct facades *facades, const struct pzc_prop *line) {
	const struct pzc_room *entered =
	    pzc_plan_room_at(facades->plan, facades->building->shell->doors.items[0].at, 0);
	PZC_EACH (room, &facades->plan->rooms)
		if (room->level == 0 && !facades->has_sign[room - facades->plan->rooms.items] &&
		    (line->room ? strcmp(room->name, line->room) == 0 : room == entered))
			hang_sign(facades, line, room);
}

/* ---- The roof ---- */

static void stand_on_roof(struct facades *facades, struct pzc_furniture item, struct pzc_edge back,
                          int level) {
	item.mount = PZC_MOUNT_ON_ROOF;
	pzc_place_item(facades->dresser.pieces, &item, back, level);
}

/* As high up a slope as can be, or on the flat. */
static void top_roof(struct facades *facades, const struct pzc_furniture *item,
                     struct pzc_mask *vacant, const struct pzc_mask *cover) {
	const struct pzc_building_intent *intent = &facades->building->intent.building;
	struct pzc_edge best = {0};
	int highest = -1;
	for (int tries = 0; tries < ROOF_TRIES; tries++) {
		const struct pzc_edge back = {pzc_any_square(&facades->dresser, cover->box),
		                              pzc_back_for(item, PZC_NORTH)};
		if (!pzc_mask_covers(vacant, pzc_box_grown(pzc_item_squares(item, back), 1)))
			continue;
		const int height = pzc_roof_piece_at(&facades->plan->roof, cover, back.at).height;
		if (height > highest && height % PZC_ROOF_STEPS <= HIGHEST_STEP) {
			highest = height;
			best = back;
		}
	}
	if (highest < 0)
		return;
	pzc_mask_fill(vacant, pzc_item_squares(item, best), false);
	stand_on_roof(facades, *item, best,
	              pzc_eaves_level(facades->plan, intent) + highest / PZC_ROOF_STEPS);
}

static void follow_roof_line(struct facades *facades, const struct pzc_prop *line, int count) {
	struct pzc_arena *scratch = &facades->dresser.fitter->scratch;
	const struct pzc_mask cover =
	    pzc_roof_cover(scratch, facades->plan, facades->plan->footprint.box);
	struct pzc_mask vacant = pzc_mask_cropped(scratch, &cover);
	if (facades->building->intent.building.tower)
		pzc_mask_fill(&vacant, pzc_tower_of(facades->plan), false);
	while (count--)
		top_roof(facades, pzc_pick(&facades->dresser, &line->piece), &vacant, &cover);
}

static void raise_spire(struct facades *facades) {
	const struct pzc_building_intent *intent = &facades->building->intent.building;
	const struct pzc_box tower = pzc_tower_of(facades->plan);
	if (!pzc_box_empty(tower))
		stand_on_roof(
		    facades, intent->spire,
		    (struct pzc_edge){pzc_box_middle(tower), pzc_back_for(&intent->spire, PZC_NORTH)},
		    pzc_min(pzc_eaves_level(facades->plan, intent) + intent->tower, PZC_HIGHEST_LEVEL));
}

static void follow_line(struct facades *facades, const struct pzc_prop *line, int count) {
	const struct pzc_furniture *item = pzc_pick(&facades->dresser, &line->piece);
	if (line->place == PZC_AT_ROOF)
		follow_roof_line(facades, line, count);
	else if (line->place == PZC_AT_SIGN)
		hang_signs(facades, line);
	else if (line->place == PZC_AT_SHOPFRONT)
		hang_over_shopfronts(facades, item);
	else if (item->mount == PZC_MOUNT_HUNG && line->place == PZC_AT_DOOR)
		hang_by_doors(facades, line, item);
	else if (item->mount == PZC_MOUNT_HUNG)
		hang_on_walls(facades, line, item, count);
}

void pzc_dress_facades(struct pzc_fitter *fitter, const struct pzc_object *building) {
	const struct pzc_building_intent *intent = &building->intent.building;
	struct pzc_shell *shell = building->shell;
	if (building->plan->tiles.count)
		return;
	struct facades facades = {
	    {.fitter = fitter, .pieces = &shell->grounds},
	    building,
	    building->plan,
	    pzc_outer_walls(fitter, shell),
	    pzc_mask_new(&fitter->scratch, shell->around),
	    pzc_arena_alloc(&fitter->scratch, building->plan->rooms.count + 1, sizeof(bool))};
	PZC_EACH (opening, &building->plan->openings)
		if (opening->level == 0)
			*used_at(&facades, pzc_across(opening->edge)) |=
			    (uint8_t)(1U << pzc_opposite(opening->edge.side));
	if (intent->tower && intent->spire.style)
		raise_spire(&facades);
	const double squares = (double)pzc_mask_count(&shell->footprint);
	PZC_EACH (line, pzc_props_of(fitter, intent->props)) {
		const int count = pzc_prop_count(&facades.dresser, building, line, squares);
		if (count && line->place <= PZC_AT_SHOPFRONT)
			follow_line(&facades, line, count);
	}
}
