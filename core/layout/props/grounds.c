/* What stands round a building: at its doors and its gate, along its walls, and on its land. */
#include "layout/props/props.h"

enum { REACH = 12, TRIES = 30, BY_DOOR = 4, BY_GATE = 6 };

struct grounds {
	struct pzc_dresser dresser;
	const struct pzc_object *building;
	struct pzc_edges walls;
	struct pzc_box land;
};

struct pzc_edges pzc_outer_walls(struct pzc_fitter *fitter, const struct pzc_shell *shell) {
	struct pzc_edges walls = {0};
	PZC_EACH_SQUARE (at, shell->ground.box)
		if (pzc_mask_is_rim(&shell->ground, at))
			PZC_EACH_SIDE (edge, at)
				if (!pzc_mask_has(&shell->footprint, pzc_across(edge)) &&
				    pzc_cover_at(&fitter->terrain, pzc_across(edge)) < PZC_ON_BUILDING)
					pzc_push(&walls, pzc_edge_flipped(edge));
	const struct pzc_edges kept = {pzc_arena_keep(&fitter->scratch, &walls), walls.count, 0};
	free(walls.items);
	return kept;
}

static bool stand_at_wall(struct grounds *grounds, const struct pzc_furniture *item,
                          struct pzc_edge back) {
	const bool can_turn = item->backs & 1U << back.side || item->width * item->depth == 1;
	return can_turn &&
	       pzc_has_wall_behind(grounds->building->shell, pzc_item_squares(item, back), back.side) &&
	       pzc_stand(&grounds->dresser, item, back);
}

/* On both sides of a door in turn, working outwards. */
static void flank_door(struct grounds *grounds, const struct pzc_furniture *item,
                       struct pzc_edge door, int count, int reach) {
	const struct pzc_edge step = pzc_edge_flipped(door);
	const int first = pzc_roll(&grounds->dresser.seed, 2);
	for (int turn = 2; turn < 2 * reach + 2 && count; turn++) {
		const int aside = (turn + first) % 2 ? turn / 2 : 1 - item->width - turn / 2;
		count -= stand_at_wall(
		    grounds, item,
		    (struct pzc_edge){pzc_steps(step.at, pzc_along(step.side), aside), step.side});
	}
}

static void flank_front_doors(struct grounds *grounds, const struct pzc_furniture *item, int count,
                              int reach) {
	PZC_EACH (door, &grounds->building->plan->openings)
		if (door->kind == PZC_OPENING_DOOR && door->edge.side == pzc_front_of(grounds->building) &&
		    pzc_is_outer_door(grounds->dresser.fitter, door))
			flank_door(grounds, item, door->edge, count, reach);
}

/* Side by side, at a wall that does not face the street. */
static void line_wall(struct grounds *grounds, const struct pzc_furniture *item, int count) {
	const size_t walls = grounds->walls.count,
	             first = (size_t)pzc_roll(&grounds->dresser.seed, (int)walls);
	for (size_t i = 0; i < walls && count; i++) {
		struct pzc_edge back = grounds->walls.items[(first + i) % walls];
		if (back.side == pzc_opposite(pzc_front_of(grounds->building)))
			continue;
		for (; count && stand_at_wall(grounds, item, back); count--)
			back.at = pzc_steps(back.at, pzc_along(back.side), item->width);
	}
}

/* The step of the walk that is just outside the gate; without a gate, the last before the street.
 */
static size_t step_at_gate(struct grounds *grounds) {
	const struct pzc_edges *walk = &grounds->building->shell->walk;
	PZC_EACH (step, walk)
		if (pzc_barrier_at(&grounds->dresser.fitter->terrain, *step))
			return (size_t)(step - walk->items);
	return 0;
}

/* Beside the path, facing the street. */
static void stand_at_gate(struct grounds *grounds, const struct pzc_furniture *item) {
	const struct pzc_edges *walk = &grounds->building->shell->walk;
	const size_t gate = step_at_gate(grounds);
	for (size_t turn = 0; turn < BY_GATE; turn++) {
		const size_t i = turn == 1 ? gate - 1 : gate + turn - (turn > 1);
		for (int aside = 2; aside < 2 * BY_DOOR && i < walk->count; aside++) {
			const struct pzc_edge step = walk->items[i];
			const int along = aside % 2 ? aside / 2 : 1 - item->width - aside / 2;
			if (pzc_stand(
			        &grounds->dresser, item,
			        (struct pzc_edge){pzc_steps(step.at, pzc_along(step.side), along), step.side}))
				return;
		}
	}
}

/* Whether no fence, road or water lies between a square and the building. */
static bool is_its_own(const struct grounds *grounds, struct pzc_square at) {
	struct pzc_terrain *terrain = &grounds->dresser.fitter->terrain;
	const struct pzc_mask *footprint = &grounds->building->shell->footprint;
	const struct pzc_point middle = pzc_square_centre(pzc_box_middle(footprint->box));
	while (!pzc_box_holds(footprint->box, at)) {
		const struct pzc_edge step = {at, pzc_side_towards(pzc_square_centre(at), middle)};
		if (pzc_cover_at(terrain, at) >= PZC_ON_LANE || pzc_barrier_at(terrain, step))
			return false;
		at = pzc_across(step);
	}
	return true;
}

static void stand_on_land(struct grounds *grounds, const struct pzc_prop *line,
                          const struct pzc_furniture *item) {
	const enum pzc_side front = pzc_front_of(grounds->building);
	struct pzc_box house = grounds->building->shell->footprint.box, part = grounds->land;
	*pzc_box_wall(&part, line->place == PZC_AT_LAWN ? pzc_opposite(front) : front) =
	    *pzc_box_wall(&house, front);
	for (int tries = 0; tries < TRIES && !pzc_box_empty(part); tries++) {
		const struct pzc_square at = pzc_any_square(&grounds->dresser, part);
		const enum pzc_side back = line->place == PZC_AT_LAWN
		                               ? pzc_opposite(front)
		                               : (enum pzc_side)pzc_roll(&grounds->dresser.seed, PZC_SIDES);
		if (pzc_may_stand(&grounds->dresser, pzc_box_of(at)) && is_its_own(grounds, at) &&
		    pzc_stand_free(&grounds->dresser, line, item, (struct pzc_edge){at, back}))
			return;
	}
}

static void follow_line(struct grounds *grounds, const struct pzc_prop *line, int count) {
	const struct pzc_furniture *item = pzc_pick(&grounds->dresser, &line->piece);
	grounds->dresser.on_paving = line->place == PZC_AT_DOOR || line->place == PZC_AT_WALL;
	if (item->mount == PZC_MOUNT_HUNG)
		return;
	if (line->place == PZC_AT_DOOR || line->place == PZC_AT_FRONT)
		flank_front_doors(grounds, item, count, line->place == PZC_AT_DOOR ? BY_DOOR : REACH);
	else if (line->place == PZC_AT_WALL)
		line_wall(grounds, item, count);
	else if (line->place == PZC_AT_GATE)
		while (count--)
			stand_at_gate(grounds, item);
	else
		while (count--)
			stand_on_land(grounds, line, item);
}

void pzc_dress_grounds(struct pzc_fitter *fitter, const struct pzc_object *building) {
	const struct pzc_props *props = pzc_props_of(fitter, building->intent.building.props);
	struct pzc_shell *shell = building->shell;
	if (!props->count)
		return;
	/* On a plot, land that has a use is the vegetable garden. */
	const bool has_plot = !pzc_box_empty(shell->plot);
	const enum pzc_cover soil =
	    pzc_cover_at(&fitter->terrain, pzc_step(pzc_box_first(shell->footprint.box), PZC_NORTH));
	const struct pzc_box near = pzc_box_grown(shell->footprint.box, REACH);
	struct grounds grounds = {
	    .dresser = {fitter, &shell->grounds, 0,
	                has_plot && soil != PZC_RESERVED ? PZC_OPEN : PZC_RESERVED, false, shell->plot},
	    .building = building,
	    .walls = pzc_outer_walls(fitter, shell),
	    .land = has_plot ? pzc_box_overlap(shell->plot, near) : near,
	};
	const double squares = (double)pzc_mask_count(&shell->footprint);
	PZC_EACH (line, props) {
		const int count = pzc_prop_count(&grounds.dresser, building, line, squares);
		if (count && line->place <= PZC_AT_BACK)
			follow_line(&grounds, line, count);
	}
}
