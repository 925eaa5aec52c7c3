/* Makes a settled drawing into the plan of one building. What its author gave goes in first, and
 * the planner's own steps then add the doors, windows and furniture that are missing. */
#include "building/drawing.h"

enum { SMALLEST_COURTYARD = 12 }; /* squares; less is a light well, and gets no door */

struct copier {
	struct pzc_draft draft;
	const struct pzc_drawing *drawing;
	struct pzc_shell shell; /* the building's, less any door that the drawing has no place for */
	struct pzc_room_type *types; /* one for each room, less what the author has seen to */
};

static struct pzc_square in_world(const struct copier *copier, struct pzc_square at) {
	return (struct pzc_square){at.x + copier->shell.origin.x, at.y + copier->shell.origin.y};
}

static struct pzc_edge edge_in_world(const struct copier *copier, struct pzc_edge edge) {
	return (struct pzc_edge){in_world(copier, edge.at), edge.side};
}

static const struct pzc_drawn_floor *floor_of(const struct copier *copier, int level) {
	return &copier->drawing->floors.items[level - copier->drawing->lowest];
}

static bool is_outer(const struct pzc_plan *plan, struct pzc_edge edge, int level) {
	return !pzc_plan_number_at(plan, pzc_across(edge), level);
}

/* ---- Rooms ---- */

static bool offers(const struct pzc_furnishing *furnishing, pzc_style_id style) {
	PZC_EACH (piece, &furnishing->piece)
		if (piece->style == style)
			return furnishing->count > 0;
	return false;
}

static void strike_off(struct pzc_room_type *type, const struct pzc_mark *piece) {
	PZC_EACH (style, &piece->replaces)
		PZC_EACH (furnishing, &type->furnishings)
			if (offers(furnishing, *style)) {
				furnishing->count--;
				return;
			}
}

static struct pzc_room_type type_of(struct copier *copier, size_t room) {
	const struct pzc_drawing *drawing = copier->drawing;
	const struct pzc_drawn_floor *floor = floor_of(copier, drawing->plan.rooms.items[room].level);
	struct pzc_room_type type =
	    copier->draft.interiors->rooms.items[drawing->rooms.items[room].letter.type];
	type.furnishings.items = pzc_arena_keep(&copier->draft.arena, &type.furnishings);
	PZC_EACH (furnishing, &type.furnishings)
		if (floor->only_own_furniture && furnishing->place != PZC_PLACE_BY_DOOR) /* the light */
			furnishing->count = furnishing->per = 0;
	if (floor->only_own_windows)
		type.windows = 0;
	if (floor->only_own_doors || (drawing->design.doors.count && type.exit_width == 1))
		type.exit = 0;
	return type;
}

static void choose_types(struct copier *copier) {
	const struct pzc_drawing *drawing = copier->drawing;
	copier->types =
	    pzc_arena_alloc(&copier->draft.arena, drawing->rooms.count, sizeof *copier->types);
	for (size_t room = 0; room < drawing->rooms.count; room++)
		copier->types[room] = type_of(copier, room);
	PZC_EACH (mark, &drawing->marks) {
		struct pzc_room_type *type =
		    &copier->types[pzc_plan_number_at(&drawing->plan, mark->edge.at, mark->level) - 1];
		const bool outer = is_outer(&drawing->plan, mark->edge, mark->level);
		if (mark->kind == PZC_MARK_PIECE)
			strike_off(type, mark);
		else if (mark->kind == PZC_MARK_WINDOW && outer)
			type->windows = 0;
		else if (mark->kind <= PZC_MARK_DOOR && outer)
			type->exit = 0;
	}
}

static uint32_t root_of(uint32_t *parents, uint32_t member) {
	for (; parents[member] != member; member = parents[member])
		parents[member] = parents[parents[member]];
	return member;
}

/* For each room's number, its flat: what the author's doors and gaps join to a flat's door. */
static int *find_homes(struct copier *copier) {
	const struct pzc_plan *plan = &copier->drawing->plan;
	const uint32_t count = (uint32_t)plan->rooms.count + 1;
	uint32_t *parents = pzc_arena_alloc(&copier->draft.arena, count, sizeof *parents);
	int *homes = pzc_arena_alloc(&copier->draft.arena, count, sizeof *homes);
	for (uint32_t number = 0; number < count; number++)
		parents[number] = number;
	PZC_EACH (mark, &copier->drawing->marks)
		if (mark->kind <= PZC_MARK_DOOR && !mark->flat && !is_outer(plan, mark->edge, mark->level))
			parents[root_of(parents, pzc_plan_number_at(plan, mark->edge.at, mark->level))] =
			    root_of(parents, pzc_plan_number_at(plan, pzc_across(mark->edge), mark->level));
	PZC_EACH (mark, &copier->drawing->marks) {
		int *home = &homes[root_of(parents, pzc_plan_number_at(plan, mark->edge.at, mark->level))];
		if (mark->flat && !*home)
			*home = ++copier->draft.homes;
	}
	for (uint32_t number = 1; number < count; number++)
		homes[number] = homes[root_of(parents, number)];
	return homes;
}

static void copy_rooms(struct copier *copier) {
	const struct pzc_plan *drawn = &copier->drawing->plan;
	const int *homes = find_homes(copier);
	choose_types(copier);
	for (size_t i = 0; i < drawn->rooms.count; i++) {
		struct pzc_arena arena = {0};
		struct pzc_mask squares = pzc_plan_room_squares(&arena, drawn, &drawn->rooms.items[i]);
		squares.box = pzc_box_moved(squares.box, copier->shell.origin);
		const struct pzc_region region = pzc_region_of(&squares, squares.box);
		pzc_draft_add_room(&copier->draft, &region, drawn->rooms.items[i].level,
		                   (struct pzc_room_role){&copier->types[i], 0, homes[i + 1]});
		pzc_arena_free(&arena);
	}
}

/* ---- What the author placed ---- */

static void copy_door(struct pzc_draft *draft, const struct pzc_mark *mark) {
	struct pzc_opening door = {mark->edge, mark->style, (int8_t)mark->level,
	                           mark->width > 1 ? PZC_OPENING_WIDE_DOOR : PZC_OPENING_DOOR, 0};
	if (!door.style && !mark->doorway)
		door.style = is_outer(&draft->plan, mark->edge, mark->level)
		                 ? draft->intent->door
		                 : pzc_draft_inner_door(draft, mark->edge, mark->level);
	for (; door.part < mark->width; door.part++) {
		pzc_draft_add_opening(draft, door);
		door.edge.at = pzc_step(door.edge.at, pzc_along(door.edge.side));
	}
}

static void copy_mark(struct copier *copier, struct pzc_mark mark) {
	struct pzc_draft *draft = &copier->draft;
	mark.edge = edge_in_world(copier, mark.edge);
	const struct pzc_box box = pzc_mark_box(&mark);
	if (mark.kind == PZC_MARK_DOOR)
		copy_door(draft, &mark);
	else if (mark.kind == PZC_MARK_WINDOW)
		pzc_draft_add_window(draft, mark.edge, mark.level,
		                     mark.style ? mark.style : draft->intent->window);
	else if (mark.kind == PZC_MARK_PIECE)
		pzc_push(&draft->plan.items,
		         (struct pzc_item){mark.edge.at, mark.piece.style, (int8_t)mark.level,
		                           (uint8_t)mark.mount, (uint8_t)mark.edge.side,
		                           (uint8_t)pzc_box_width(box), (uint8_t)pzc_box_height(box)});
}

static void copy_marks(struct copier *copier) {
	const struct pzc_drawing *drawing = copier->drawing;
	struct pzc_draft *draft = &copier->draft;
	for (size_t slot = 0; slot < pzc_plan_slots(&draft->plan); slot++)
		draft->openings[slot] = drawing->claims[slot] & PZC_CLAIM_SIDES;
	PZC_EACH (wall, &drawing->plan.walls) {
		const struct pzc_edge edge = edge_in_world(copier, wall->edge);
		pzc_push(&draft->plan.walls, (struct pzc_wall){.edge = edge, .level = wall->level});
		pzc_draft_mark_opening(draft, edge, wall->level, true);
	}
	PZC_EACH (drawn, &drawing->plan.flights) {
		struct pzc_flight flight = *drawn;
		flight.steps = pzc_box_moved(flight.steps, copier->shell.origin);
		pzc_push(&draft->plan.flights, flight);
	}
	PZC_EACH (mark, &drawing->marks)
		copy_mark(copier, *mark);
}

/* ---- Outer doors ---- */

static bool can_take_outer_door(const struct pzc_draft *draft, struct pzc_edge edge) {
	return pzc_draft_floor_at(draft, edge.at, 0) && is_outer(&draft->plan, edge, 0) &&
	       !pzc_draft_has_opening(draft, edge, 0);
}

/* Layout may have found no good place for one of its doors, or one that is drawn already. */
static void add_usual_exits(struct copier *copier) {
	struct pzc_draft *draft = &copier->draft;
	const struct pzc_edges chosen = copier->shell.doors;
	copier->shell.doors = copier->shell.passage = (struct pzc_edges){0};
	PZC_EACH (door, &chosen)
		if (can_take_outer_door(draft, *door))
			pzc_edges_add(&draft->arena, &copier->shell.doors, *door);
	pzc_push(&draft->bays, (struct pzc_bay){.door = chosen.items[0]});
	pzc_draft_exits(draft);
	pzc_draft_upper_doors(draft);
}

/* What lies outside an edge, from the best for a way in to the worst. */
enum outlook { OPEN_GROUND, SHUT_IN, COURTYARD };

static enum outlook outlook_of(const struct copier *copier, struct pzc_edge edge) {
	const struct pzc_square outside = pzc_across(edge), origin = copier->shell.origin;
	if (pzc_mask_has(&copier->shell.outdoors, outside))
		return OPEN_GROUND;
	return pzc_mask_has(&copier->drawing->open_air,
	                    (struct pzc_square){outside.x - origin.x, outside.y - origin.y})
	           ? SHUT_IN
	           : COURTYARD;
}

static int door_cost(const struct copier *copier, struct pzc_edge edge) {
	const struct pzc_draft *draft = &copier->draft;
	const struct pzc_room *room = pzc_plan_room_at(&draft->plan, edge.at, 0);
	return 1000 * (int)copier->types[room - draft->plan.rooms.items].access +
	       20 * pzc_draft_is_corner(draft, edge, 0) +
	       pzc_steps_between(edge.at, pzc_box_middle(room->box));
}

/* The best outer door of some part of the ground: one that it has, or else a new one. */
struct way_in {
	struct pzc_edge edge;
	bool found, is_new;
	int cost;
};

static bool is_way_through(const struct copier *copier, struct pzc_edge edge) {
	const struct pzc_draft *draft = &copier->draft;
	if (!pzc_draft_floor_at(draft, edge.at, 0) || !is_outer(&draft->plan, edge, 0) ||
	    !pzc_draft_has_door(draft, edge, 0))
		return false;
	PZC_EACH (opening, &draft->plan.openings)
		if (opening->kind == PZC_OPENING_WIDE_DOOR && opening->level == 0 &&
		    opening->edge.side == edge.side && pzc_same_square(opening->edge.at, edge.at))
			return false;
	return true;
}

static void consider(const struct copier *copier, struct way_in *way, struct pzc_edge edge,
                     int cost) {
	const bool is_new = can_take_outer_door(&copier->draft, edge);
	if (!is_new && !is_way_through(copier, edge))
		return;
	cost += is_new ? 1 + door_cost(copier, edge) : 0;
	if (!way->found || cost < way->cost)
		*way = (struct way_in){edge, true, is_new, cost};
}

static void open_way(struct pzc_draft *draft, const struct way_in *way) {
	if (way->is_new)
		pzc_draft_add_opening(
		    draft, (struct pzc_opening){way->edge, draft->intent->door, 0, PZC_OPENING_DOOR, 0});
}

/* Sees that each part of the ground floor has a door, and lists the doors that one can come in by.
 */
static struct pzc_edges enter_parts(struct copier *copier) {
	struct pzc_draft *draft = &copier->draft;
	struct pzc_parts parts = pzc_drawing_parts(&draft->arena, copier->drawing, 0, false);
	parts.box = draft->plan.footprint.box;
	struct way_in *ways = pzc_arena_alloc(&draft->arena, (size_t)parts.count + 1, sizeof *ways);
	struct pzc_edges entrances = {0};
	PZC_EACH_SQUARE (at, parts.box)
		PZC_EACH_SIDE (edge, at) {
			if (!is_outer(&draft->plan, edge, 0))
				continue;
			const enum outlook outlook = outlook_of(copier, edge);
			consider(copier, &ways[pzc_part_at(&parts, at)], edge, 10000 * (int)outlook);
			if (outlook == OPEN_GROUND && is_way_through(copier, edge))
				pzc_edges_add(&draft->arena, &entrances, edge);
		}
	for (int part = 1; part <= parts.count; part++)
		if (ways[part].found) {
			open_way(draft, &ways[part]);
			pzc_edges_add(&draft->arena, &entrances, ways[part].edge);
		}
	return entrances;
}

static void enter_courtyards(struct copier *copier) {
	struct pzc_draft *draft = &copier->draft;
	struct pzc_mask ground = pzc_mask_new(&draft->arena, draft->plan.footprint.box);
	PZC_EACH_SQUARE (at, ground.box)
		pzc_mask_set(&ground, at,
		             !pzc_plan_number_at(&draft->plan, at, 0) &&
		                 !pzc_shell_neighbour(&copier->shell, at) &&
		                 outlook_of(copier, (struct pzc_edge){at, PZC_SIDES}) == COURTYARD);
	const struct pzc_parts yards = pzc_mask_parts(&draft->arena, &ground);
	struct way_in *ways = pzc_arena_alloc(&draft->arena, (size_t)yards.count + 1, sizeof *ways);
	PZC_EACH_SQUARE (at, ground.box)
		PZC_EACH_SIDE (edge, at)
			if (pzc_mask_has(&ground, pzc_across(edge)))
				consider(copier, &ways[pzc_part_at(&yards, pzc_across(edge))], edge, 0);
	for (int yard = 1; yard <= yards.count; yard++)
		if (yards.sizes[yard] >= SMALLEST_COURTYARD)
			open_way(draft, &ways[yard]);
}

/* ---- The whole ---- */

/* All rooms of a floor are joined, unless the author's doors are to do: then it is enough that each
 * can be reached from some entrance or flight, as in a terrace. */
static void join_rooms(struct copier *copier, const struct pzc_edges *entrances) {
	struct pzc_draft *draft = &copier->draft;
	for (int level = draft->plan.lowest; level < draft->plan.storeys; level++) {
		struct pzc_edges landings = {0};
		PZC_EACH (flight, &draft->plan.flights)
			if (flight->level == (level > 0 ? level - 1 : level))
				pzc_edges_add(&draft->arena, &landings,
				              (struct pzc_edge){pzc_flight_landing(flight, level), flight->rises});
		const struct pzc_edges *arrivals = level ? &landings : entrances;
		pzc_draft_join_rooms(draft, level,
		                     floor_of(copier, level)->only_own_doors ? arrivals
		                                                             : &(struct pzc_edges){0});
	}
}

struct pzc_plan *pzc_drawing_produce(const struct pzc_world *world,
                                     const struct pzc_object *building,
                                     const struct pzc_interiors *interiors,
                                     struct pzc_arena *arena) {
	struct copier copier = {pzc_draft_of(world, building, interiors),
	                        building->shell->design->content, *building->shell, NULL};
	struct pzc_draft *draft = &copier.draft;
	struct pzc_plan *plan = &draft->plan;
	draft->shell = &copier.shell;
	draft->claims = copier.drawing->claims;
	plan->lowest = copier.drawing->plan.lowest;
	plan->storeys = copier.drawing->plan.storeys;
	pzc_draft_make_levels(draft, arena);
	copy_rooms(&copier);
	copy_marks(&copier);
	add_usual_exits(&copier);
	const struct pzc_edges entrances = enter_parts(&copier);
	if (!floor_of(&copier, 0)->only_own_doors)
		enter_courtyards(&copier);
	join_rooms(&copier, &entrances);
	plan->start = entrances.count ? entrances.items[0].at : plan->start;
	copier.shell.doors = building->shell->doors; /* the first tells which side is the front */
	return pzc_draft_finish(draft, arena);
}
