/* A floor's walls, with their corners, holes, trim and grime. */
#include "zomboid/tbx/sheet.h"

#include <stdio.h>

enum { LAST_SHAPE = 19 };

static const char *const hole_words[] = {"", "Window", "Door"};

pzc_tbx_tile pzc_sheet_side_tile(const struct pzc_tbx_sheet *sheet, uint16_t set, int side,
                                 const char *ending) {
	char name[32];
	if (!set)
		return 0;
	snprintf(name, sizeof name, "%s%s", side == PZC_NORTH ? "North" : "West", ending);
	return pzc_sheet_tile(sheet, set, name);
}

static void wall_rooms(const struct pzc_tbx_sheet *sheet, struct pzc_square at) {
	const struct pzc_tbx_room *room = pzc_sheet_room(sheet, at);
	const uint16_t *sets = (room ? room : &sheet->tbx->outside)->sets;
	for (struct pzc_edge edge = {at, PZC_NORTH}; edge.side <= PZC_WEST; edge.side++)
		if (room != pzc_sheet_room(sheet, pzc_across(edge)))
			pzc_sheet_at(sheet, at)->edges[edge.side] =
			    (struct pzc_tbx_edge){.wall = sets[PZC_ROOM_WALL],
			                          .trim = room || sheet->number == 0 ? sets[PZC_ROOM_TRIM] : 0};
}

static void run_wall(const struct pzc_tbx_sheet *sheet, const struct pzc_tbx_object *wall) {
	const enum pzc_side side = (enum pzc_side)wall->side;
	const int room_left =
	    side == PZC_NORTH ? sheet->tbx->grid.x1 - wall->at.x : sheet->tbx->grid.y1 - wall->at.y;
	for (int i = 0; i < pzc_min(wall->length, room_left); i++) {
		const struct pzc_square at = pzc_steps(wall->at, pzc_along(side), i);
		const bool inside = pzc_sheet_room(sheet, at);
		struct pzc_tbx_edge *edge = &pzc_sheet_at(sheet, at)->edges[side];
		edge->wall = wall->sets[inside ? PZC_WALL_INSIDE : PZC_WALL_OUTSIDE];
		edge->trim = wall->sets[inside ? PZC_WALL_INSIDE_TRIM : PZC_WALL_OUTSIDE_TRIM];
		edge->divides |= wall->sets[PZC_WALL_INSIDE] != 0;
	}
}

static void give_way_to(const struct pzc_tbx_sheet *sheet, const struct pzc_tbx_object *object) {
	const struct pzc_tbx_furniture *furniture = &sheet->tbx->furniture.items[object->furniture];
	if (furniture->layer != PZC_TBX_WALLS || object->side >= PZC_SIDES)
		return;
	const struct pzc_box box = pzc_box_overlap(
	    sheet->box, pzc_box_moved((struct pzc_box){0, 0, object->size.x, object->size.y},
	                              pzc_tbx_edge_square(object)));
	PZC_EACH_SQUARE (at, box) {
		struct pzc_tbx_edge *edge = &pzc_sheet_at(sheet, at)->edges[object->side % 2];
		*edge = (struct pzc_tbx_edge){
		    .divides = edge->divides,
		    .furnished = true,
		    .grimed = !furniture->clean[pzc_tbx_orient_used(furniture, object->side)]};
	}
}

void pzc_sheet_find_walls(const struct pzc_tbx_sheet *sheet) {
	PZC_EACH_SQUARE (at, sheet->box)
		wall_rooms(sheet, at);
	PZC_EACH (object, &sheet->floor->objects)
		if (object->type == PZC_TBX_WALL)
			run_wall(sheet, object);
	PZC_EACH (object, &sheet->floor->objects)
		if (object->type == PZC_TBX_FURNISHING)
			give_way_to(sheet, object);
	PZC_EACH_SQUARE (at, sheet->box) {
		struct pzc_tbx_square *square = pzc_sheet_at(sheet, at);
		const uint16_t north = square->edges[PZC_NORTH].wall, west = square->edges[PZC_WEST].wall;
		square->joined = north && pzc_tbx_same_sets(sheet->tbx, north, west);
		square->west_first = !north;
	}
}

void pzc_sheet_cut_hole(const struct pzc_tbx_sheet *sheet, const struct pzc_tbx_object *object) {
	struct pzc_tbx_square *square = pzc_sheet_at(sheet, object->at);
	struct pzc_tbx_edge *edge = &square->edges[object->side];
	const int shape = sheet->editor->facts[square->built[PZC_TBX_WINDOWS]].window_shape;
	edge->hole = object->type == PZC_TBX_DOOR ? PZC_DOOR_HOLE : PZC_WINDOW_HOLE;
	edge->shape = edge->hole == PZC_WINDOW_HOLE && sheet->editor->modern && shape <= LAST_SHAPE
	                  ? (uint8_t)shape
	                  : 0;
	if (square->joined)
		square->west_first = object->side == PZC_NORTH;
	square->joined = false;
}

/* 0 if the hole is the ordinary one, or the set has no piece for its shape. */
static pzc_tbx_tile shaped_piece(const struct pzc_tbx_sheet *sheet, uint16_t set,
                                 const struct pzc_tbx_edge *edge, int side) {
	char ending[16];
	if (!edge->shape)
		return 0;
	snprintf(ending, sizeof ending, "Window%d", edge->shape);
	return pzc_sheet_side_tile(sheet, set, side, ending);
}

static pzc_tbx_tile piece_for(const struct pzc_tbx_sheet *sheet, uint16_t set,
                              const struct pzc_tbx_edge *edge, int side) {
	return shaped_piece(sheet, edge->wall, edge, side)
	           ? shaped_piece(sheet, set, edge, side)
	           : pzc_sheet_side_tile(sheet, set, side, hole_words[edge->hole]);
}

static const struct pzc_tbx_edge *edge_beside(const struct pzc_tbx_sheet *sheet,
                                              struct pzc_square at, enum pzc_side towards) {
	static const struct pzc_tbx_edge none;
	const struct pzc_tbx_square *square = pzc_sheet_at(sheet, pzc_step(at, towards));
	return square ? &square->edges[!towards] : &none;
}

static enum pzc_tbx_layer wall_layer(const struct pzc_tbx_square *square, int side) {
	return square->west_first == (side == PZC_WEST) ? PZC_TBX_WALLS : PZC_TBX_WALLS_2;
}

/* Returns whether a wall ends here, so that the square needs one. */
static bool lay_pillar(const struct pzc_tbx_sheet *sheet, struct pzc_square at) {
	const struct pzc_tbx_edge *north = edge_beside(sheet, at, PZC_NORTH),
	                          *west = edge_beside(sheet, at, PZC_WEST);
	pzc_tbx_tile *built = pzc_sheet_at(sheet, at)->built;
	if (!north->wall && !west->wall)
		return false;
	built[PZC_TBX_WALLS] = pzc_sheet_tile(sheet, (north->wall ? north : west)->wall, "SouthEast");
	built[PZC_TBX_WALL_TRIM] = pzc_sheet_tile(sheet,
	                                          north->wall && north->trim ? north->trim
	                                          : west->wall               ? west->trim
	                                                                     : 0,
	                                          "SouthEast");
	return true;
}

static void lay_pieces(const struct pzc_tbx_sheet *sheet, struct pzc_tbx_square *square) {
	const struct pzc_tbx_edge *north = &square->edges[PZC_NORTH], *west = &square->edges[PZC_WEST];
	const bool swapped = north->wall && square->west_first;
	for (int side = PZC_NORTH; side <= PZC_WEST; side++) {
		const struct pzc_tbx_edge *edge = &square->edges[side];
		if (!edge->wall)
			continue;
		if (!square->joined)
			square->built[wall_layer(square, side)] = piece_for(sheet, edge->wall, edge, side);
		square->built[(side == PZC_NORTH) != swapped ? PZC_TBX_WALL_TRIM : PZC_TBX_WALL_TRIM_2] =
		    piece_for(sheet, edge->trim, edge, side);
	}
	if (square->joined)
		square->built[PZC_TBX_WALLS] = pzc_sheet_tile(sheet, north->wall, "NorthWest");
	if (north->wall && west->wall && !north->hole && !west->hole && north->trim &&
	    pzc_tbx_same_sets(sheet->tbx, north->trim, west->trim)) {
		square->built[PZC_TBX_WALL_TRIM] = 0;
		square->built[PZC_TBX_WALL_TRIM_2] = pzc_sheet_tile(sheet, north->trim, "NorthWest");
	}
}

static void lay_wall_furniture(struct pzc_tbx_square *square) {
	for (int layer = PZC_TBX_WALLS; layer <= PZC_TBX_WALLS_2; layer += 2) {
		if (square->furnished[layer])
			square->built[square->built[PZC_TBX_WALLS] ? PZC_TBX_WALLS_2 : PZC_TBX_WALLS] =
			    square->furnished[layer];
		square->furnished[layer] = 0;
	}
}

/* What grime makes of one edge. */
struct soiling {
	bool walled;
	uint8_t hole, grime;
};

static struct soiling soiling_of(const struct pzc_tbx_sheet *sheet,
                                 const struct pzc_tbx_square *square, int side) {
	const struct pzc_tbx_edge *edge = &square->edges[side];
	const struct pzc_tile_facts *facts = sheet->editor->facts;
	struct soiling soiling = {edge->wall || edge->grimed, edge->wall ? edge->hole : 0, 0};
	if (edge->wall)
		soiling.grime =
		    shaped_piece(sheet, edge->wall, edge, side)
		        ? PZC_GRIME_NONE
		        : facts[square->built[square->joined ? PZC_TBX_WALLS : wall_layer(square, side)]]
		              .grime;
	for (int layer = PZC_TBX_WALLS; layer <= PZC_TBX_WALLS_2; layer += 2) {
		const struct pzc_tile_facts *built = &facts[square->built[layer]],
		                            *drawn = &facts[square->drawn[layer]];
		if (edge->furnished && built->edges[side])
			soiling.grime = built->grime;
		if (drawn->edges[side] && drawn->role == PZC_PIECE_WALL &&
		    (drawn->grime || (sheet->editor->modern && drawn->edges[side] == PZC_EDGE_WALL)))
			soiling = (struct soiling){true, PZC_NO_HOLE, drawn->grime};
	}
	return soiling;
}

static void lay_grime(const struct pzc_tbx_sheet *sheet, struct pzc_square at, bool pillar) {
	static const char *const endings[] = {"", "", "Trim", "DoubleLeft", "DoubleRight"};
	struct pzc_tbx_square *square = pzc_sheet_at(sheet, at);
	const struct pzc_tbx_room *room = pzc_sheet_room(sheet, at);
	const uint16_t floor = room ? room->sets[PZC_ROOM_FLOOR_GRIME] : 0,
	               wall = room                 ? room->sets[PZC_ROOM_GRIME]
	                      : sheet->number == 0 ? sheet->tbx->outside.sets[PZC_ROOM_GRIME]
	                                           : 0;
	if (!floor && !wall)
		return;
	if (pillar) {
		square->built[PZC_TBX_WALL_GRIME] = pzc_sheet_tile(sheet, wall, "SouthEast");
		if (edge_beside(sheet, at, PZC_NORTH)->wall && edge_beside(sheet, at, PZC_WEST)->wall)
			square->built[PZC_TBX_FLOOR_GRIME] = pzc_sheet_tile(sheet, floor, "NorthWest");
	}
	for (int side = PZC_NORTH; side <= PZC_WEST; side++) {
		const struct soiling soiling = soiling_of(sheet, square, side);
		const bool north = side == PZC_NORTH;
		if (soiling.walled && soiling.hole != PZC_DOOR_HOLE)
			square->built[north ? PZC_TBX_FLOOR_GRIME_2 : PZC_TBX_FLOOR_GRIME] =
			    pzc_sheet_side_tile(sheet, floor, side, "");
		if (!soiling.walled || soiling.grime == PZC_GRIME_NONE || (square->joined && north))
			continue;
		square->built[north ? PZC_TBX_WALL_GRIME_2 : PZC_TBX_WALL_GRIME] =
		    square->joined
		        ? pzc_sheet_tile(sheet, wall,
		                         soiling.grime == PZC_GRIME_TRIM ? "NorthWestTrim" : "NorthWest")
		        : pzc_sheet_side_tile(sheet, wall, side,
		                              soiling.grime ? endings[soiling.grime % PZC_COUNT(endings)]
		                                            : hole_words[soiling.hole]);
	}
}

void pzc_sheet_lay_walls(const struct pzc_tbx_sheet *sheet) {
	PZC_EACH_SQUARE (at, sheet->box) {
		struct pzc_tbx_square *square = &sheet->squares[pzc_box_slot(sheet->box, at)];
		const struct pzc_tbx_edge *edges = square->edges;
		const bool bare = !edges[PZC_NORTH].wall && !edges[PZC_NORTH].furnished &&
		                  !edges[PZC_WEST].wall && !edges[PZC_WEST].furnished;
		const bool pillar = bare && lay_pillar(sheet, at);
		lay_pieces(sheet, square);
		lay_wall_furniture(square);
		lay_grime(sheet, at, pillar);
	}
}
