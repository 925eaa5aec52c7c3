/* Traces a plan's rooms, walls, doors, windows and stairs. */
#include "zomboid/tbx/tracing.h"

/* Where a style keeps one member of a set. */
struct source {
	const char *member;
	int part;
	size_t index;
};

// clang-format off
static const struct source
	wall_sources[] = {
		{"West", PZC_PART_SIDE + PZC_WEST, 0}, {"North", PZC_PART_SIDE + PZC_NORTH, 0},
		{"NorthWest", PZC_PART_CORNER + PZC_NORTH, 0}, {"SouthEast", PZC_PART_CORNER + PZC_SOUTH, 0},
		{"WestWindow", PZC_PART_WINDOW_WALL + PZC_WEST, 0}, {"NorthWindow", PZC_PART_WINDOW_WALL, 0},
		{"WestDoor", PZC_PART_DOOR_WALL + PZC_WEST, 0}, {"NorthDoor", PZC_PART_DOOR_WALL, 0}, {0}},
	floor_sources[] = {{"Floor", PZC_PART_TILES, 0}, {0}},
	fitting_sources[] = {{"West", PZC_PART_SIDE + PZC_WEST, 0}, {"North", PZC_PART_SIDE, 0}, {0}},
	frame_sources[] = {{"West", PZC_PART_FRAME + PZC_WEST, 0}, {"North", PZC_PART_FRAME, 0}, {0}},
	curtain_sources[] = {
		{"West", PZC_PART_SIDE + PZC_WEST, 0}, {"East", PZC_PART_SIDE + PZC_EAST, 0},
		{"North", PZC_PART_SIDE + PZC_NORTH, 0}, {"South", PZC_PART_SIDE + PZC_SOUTH, 0}, {0}},
	stair_sources[] = {
		{"West1", PZC_PART_SIDE + PZC_WEST, 2}, {"West2", PZC_PART_SIDE + PZC_WEST, 1},
		{"West3", PZC_PART_SIDE + PZC_WEST, 0}, {"North1", PZC_PART_SIDE, 2},
		{"North2", PZC_PART_SIDE, 1}, {"North3", PZC_PART_SIDE, 0}, {0}};
// clang-format on

static uint16_t set_of(struct pzc_tracing *tracing, enum pzc_tbx_category category,
                       const struct source *sources, pzc_style_id style) {
	struct pzc_tbx_set set = {.category = category};
	for (const struct source *source = sources; source->member; source++)
		pzc_tracing_member(tracing, &set, source->member,
		                   pzc_tracing_tile(tracing, style, source->part, source->index));
	return pzc_tracing_set(tracing, set);
}

static struct pzc_square on_grid(const struct pzc_tracing *tracing, struct pzc_square at) {
	return (struct pzc_square){at.x - tracing->origin.x, at.y - tracing->origin.y};
}

static struct pzc_square in_world(const struct pzc_tracing *tracing, struct pzc_square at) {
	return (struct pzc_square){at.x + tracing->origin.x, at.y + tracing->origin.y};
}

static pzc_tbx_tile floor_at(const struct pzc_tracing *tracing, struct pzc_square at, int floor) {
	const struct pzc_traced_square *square = pzc_traced_at(tracing, at, floor);
	return square->count && square->items[0].layer == PZC_TBX_FLOOR ? square->items[0].tile : 0;
}

static bool is_over_stairs(const struct pzc_plan *plan, struct pzc_square at, int level) {
	PZC_EACH (flight, &plan->flights)
		if (flight->level + 1 == level && pzc_box_holds(flight->steps, at))
			return true;
	return false;
}

/* The editor lays a room's floor and its ceiling on all of its squares, except over stairs. */
static bool is_covered(const struct pzc_tracing *tracing, const struct pzc_room *room, int level) {
	const struct pzc_plan *plan = tracing->building->plan;
	PZC_EACH_SQUARE (at, room->box)
		if (pzc_plan_room_at(plan, at, room->level) == room &&
		    !floor_at(tracing, on_grid(tracing, at), level - plan->lowest) &&
		    (level == room->level || !pzc_plan_room_at(plan, at, level)) &&
		    !is_over_stairs(plan, at, level))
			return false;
	return true;
}

/* The roof's ceiling, or else whatever lies over the room where no other room does. */
static uint16_t ceiling_of(struct pzc_tracing *tracing, const struct pzc_room *room) {
	const struct pzc_plan *plan = tracing->building->plan;
	pzc_tbx_tile tile =
	    pzc_tracing_tile(tracing, tracing->building->intent.building.roof, PZC_PART_CEILING, 0);
	if (!is_covered(tracing, room, room->level + 1))
		return 0;
	PZC_EACH_SQUARE (at, room->box) {
		const pzc_tbx_tile above =
		    floor_at(tracing, on_grid(tracing, at), room->level + 1 - plan->lowest);
		if (!tile && !pzc_plan_room_at(plan, at, room->level + 1))
			tile = above;
	}
	struct pzc_tbx_set set = {.category = PZC_TBX_CEILINGS};
	pzc_tracing_member(tracing, &set, "Ceiling", tile);
	return pzc_tracing_set(tracing, set);
}

static void add_room(struct pzc_tracing *tracing, const struct pzc_room *room) {
	const struct pzc_plan *plan = tracing->building->plan;
	struct pzc_tbx *tbx = tracing->tbx;
	struct pzc_tbx_room traced = {.name = room->name};
	traced.sets[PZC_ROOM_WALL] = set_of(tracing, PZC_TBX_INTERIOR_WALLS, wall_sources, room->wall);
	if (is_covered(tracing, room, room->level))
		traced.sets[PZC_ROOM_FLOOR] =
		    set_of(tracing, PZC_TBX_FLOOR_SETS, floor_sources, room->floor);
	traced.sets[PZC_ROOM_CEILING] = ceiling_of(tracing, room);
	pzc_push(&tbx->rooms, traced);
	uint16_t *numbers = tbx->floors.items[room->level - plan->lowest].rooms;
	PZC_EACH_SQUARE (at, room->box)
		if (pzc_plan_room_at(plan, at, room->level) == room)
			numbers[pzc_box_slot(tbx->grid, on_grid(tracing, at))] = (uint16_t)tbx->rooms.count;
}

static const struct pzc_room *indoors_at(const struct pzc_tracing *tracing, struct pzc_square at,
                                         int floor) {
	const struct pzc_plan *plan = tracing->building->plan;
	const struct pzc_room *room =
	    pzc_plan_room_at(plan, in_world(tracing, at), floor + plan->lowest);
	return room && !pzc_tbx_is_outdoors(room->name) ? room : NULL;
}

/* Whether the rooms alone would give an edge another wall than it has, or none. */
static bool needs_object(const struct pzc_tracing *tracing, pzc_style_id outside,
                         struct pzc_edge edge, int floor) {
	const struct pzc_room *room = indoors_at(tracing, edge.at, floor);
	const pzc_style_id usual = room == indoors_at(tracing, pzc_across(edge), floor) ? 0
	                           : room                                               ? room->wall
	                                                                                : outside;
	return pzc_traced_at(tracing, edge.at, floor)->walls[edge.side] != usual;
}

/* Adds the wall object that starts on this edge, if one does. */
static void add_wall(struct pzc_tracing *tracing, pzc_style_id outside, struct pzc_edge first,
                     int floor) {
	const pzc_style_id style = pzc_traced_at(tracing, first.at, floor)->walls[first.side];
	struct pzc_tbx_object wall = {.type = PZC_TBX_WALL, .at = first.at, .side = (int)first.side};
	for (int i = -1;; i++) {
		const struct pzc_edge edge = {pzc_steps(first.at, pzc_along(first.side), i), first.side};
		const bool alike = needs_object(tracing, outside, edge, floor) &&
		                   pzc_traced_at(tracing, edge.at, floor)->walls[edge.side] == style;
		if (alike == (i < 0))
			break;
		wall.length = i + 1;
	}
	if (!wall.length)
		return;
	wall.sets[PZC_WALL_OUTSIDE] = set_of(tracing, PZC_TBX_EXTERIOR_WALLS, wall_sources, style);
	wall.sets[PZC_WALL_INSIDE] = set_of(tracing, PZC_TBX_INTERIOR_WALLS, wall_sources, style);
	pzc_tracing_add(tracing, floor, wall);
}

/* The set, if the painting has its tile on this square, which it then claims. Otherwise 0. */
static uint16_t claim(struct pzc_tracing *tracing, uint16_t set, struct pzc_edge edge, int floor) {
	static const char *const sides[] = {"North", "West", "South", "East"};
	struct pzc_wanted *wanted = pzc_tracing_find(
	    tracing, edge.at, floor, pzc_tbx_member(tracing->tbx, set, sides[edge.side]).tile);
	if (wanted)
		wanted->claimed = true;
	return wanted ? set : 0;
}

/* The editor hangs them on the window's own square if that is indoors, and else across it. */
static uint16_t curtains_of(struct pzc_tracing *tracing, struct pzc_edge window, int floor) {
	const struct pzc_plan *plan = tracing->building->plan;
	const struct pzc_edge inside =
	    indoors_at(tracing, window.at, floor) ? window : pzc_edge_flipped(window);
	PZC_EACH (item, &plan->items)
		if (item->mount == PZC_MOUNT_CURTAIN && item->level == floor + plan->lowest &&
		    item->back == inside.side && pzc_same_square(on_grid(tracing, item->at), inside.at))
			return claim(tracing,
			             set_of(tracing, PZC_TBX_CURTAIN_SETS, curtain_sources, item->style),
			             inside, floor);
	return 0;
}

static void add_opening(struct pzc_tracing *tracing, const struct pzc_opening *opening) {
	const int floor = opening->level - tracing->tbx->lowest;
	struct pzc_edge edge = pzc_edge_owned(opening->edge);
	edge.at = on_grid(tracing, edge.at);
	const bool door = opening->kind == PZC_OPENING_DOOR;
	struct pzc_tbx_object object = {
	    .type = door ? PZC_TBX_DOOR : PZC_TBX_WINDOW, .at = edge.at, .side = (int)edge.side};
	object.sets[0] = claim(tracing,
	                       set_of(tracing, door ? PZC_TBX_DOOR_SETS : PZC_TBX_WINDOW_SETS,
	                              fitting_sources, opening->style),
	                       edge, floor);
	object.sets[1] =
	    door ? claim(tracing, set_of(tracing, PZC_TBX_FRAME_SETS, frame_sources, opening->style),
	                 edge, floor)
	         : curtains_of(tracing, edge, floor);
	pzc_tracing_add(tracing, floor, object);
}

/* A prefab's steps are raw tiles, which make a set for that one direction. */
static uint16_t steps_of(struct pzc_tracing *tracing, struct pzc_edge landing, int floor) {
	struct pzc_tbx_set set = {.category = PZC_TBX_STAIR_SETS};
	PZC_EACH (placed, &tracing->pieces) {
		if (placed->level != floor || pzc_piece_role(&placed->piece) != PZC_PIECE_STAIRS)
			continue;
		for (int step = 1; step <= PZC_FLIGHT_SQUARES; step++) {
			if (!pzc_same_square(placed->at, pzc_steps(landing.at, landing.side, -step)))
				continue;
			if (placed->piece.kind == PZC_PIECE_STAIRS)
				return set_of(tracing, PZC_TBX_STAIR_SETS, stair_sources, placed->piece.style);
			pzc_tracing_member(tracing, &set,
			                   stair_sources[(landing.side == PZC_NORTH ? 6 : 3) - step].member,
			                   pzc_tracing_tile(tracing, placed->piece.style, 0, 0));
		}
	}
	return pzc_tracing_set(tracing, set);
}

static void add_stairs(struct pzc_tracing *tracing, const struct pzc_flight *flight) {
	const int floor = flight->level - tracing->tbx->lowest;
	const struct pzc_edge landing = {
	    pzc_step(on_grid(tracing, pzc_box_first(flight->steps)), flight->rises), flight->rises};
	if (pzc_box_holds(tracing->box, landing.at))
		pzc_tracing_add(tracing, floor,
		                (struct pzc_tbx_object){.type = PZC_TBX_STAIRS,
		                                        .at = landing.at,
		                                        .side = (int)landing.side,
		                                        .sets = {steps_of(tracing, landing, floor)}});
}

static bool has_styled_walls(const struct pzc_tracing *tracing) {
	PZC_EACH (placed, &tracing->pieces)
		if (placed->piece.kind == PZC_PIECE_WALL)
			return true;
	return false;
}

void pzc_trace_rooms(struct pzc_tracing *tracing) {
	const struct pzc_plan *plan = tracing->building->plan;
	const pzc_style_id outside =
	    has_styled_walls(tracing) ? tracing->building->intent.building.wall : 0;
	tracing->tbx->outside.sets[PZC_ROOM_WALL] =
	    set_of(tracing, PZC_TBX_EXTERIOR_WALLS, wall_sources, outside);
	PZC_EACH (room, &plan->rooms)
		add_room(tracing, room);
	for (int floor = 0; floor < plan->storeys - plan->lowest; floor++)
		PZC_EACH_SQUARE (at, tracing->tbx->grid)
			for (struct pzc_edge edge = {at, PZC_NORTH}; edge.side <= PZC_WEST; edge.side++)
				add_wall(tracing, outside, edge, floor);
	PZC_EACH (opening, &plan->openings)
		if (opening->kind != PZC_OPENING_WIDE_DOOR)
			add_opening(tracing, opening);
	PZC_EACH (flight, &plan->flights)
		add_stairs(tracing, flight);
}
