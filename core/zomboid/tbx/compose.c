#include "zomboid/tbx/sheet.h"

static const struct pzc_tbx_floor *floor_of(const struct pzc_tbx *tbx, int number) {
	return number >= 0 && (size_t)number < tbx->floors.count ? &tbx->floors.items[number] : NULL;
}

/* Takes the first free slot of a group. In a full one, the first tile makes way. */
static void push(pzc_tbx_tile *group, size_t slots, pzc_tbx_tile tile) {
	size_t free_slot = 0;
	while (free_slot < slots && group[free_slot])
		free_slot++;
	if (tile && free_slot == slots)
		memmove(group, group + 1, --free_slot * sizeof *group);
	if (tile)
		group[free_slot] = tile;
}

static void lay_door(const struct pzc_tbx_sheet *sheet, const struct pzc_tbx_object *door) {
	struct pzc_tbx_square *square = pzc_sheet_at(sheet, door->at);
	if (square->edges[door->side].hole == PZC_WINDOW_HOLE)
		square->built[PZC_TBX_WINDOWS] = 0;
	square->built[PZC_TBX_DOORS] =
	    pzc_sheet_side_tile(sheet, door->sets[PZC_DOOR_LEAF], door->side, "");
	square->built[PZC_TBX_FRAMES] =
	    pzc_sheet_side_tile(sheet, door->sets[PZC_DOOR_FRAME], door->side, "");
	pzc_sheet_cut_hole(sheet, door);
}

/* Each of the two covers half of the window's square and half of the one beside it. */
static void lay_shutters(const struct pzc_tbx_sheet *sheet, const struct pzc_tbx_object *window) {
	static const char *const names[2][2] = {{"NorthLeft", "NorthRight"},
	                                        {"WestAbove", "WestBelow"}};
	for (int i = 0; i < 4; i++) {
		const struct pzc_square at =
		    pzc_steps(window->at, pzc_along((enum pzc_side)window->side), (i + 1) / 2 - 1);
		struct pzc_tbx_square *square = pzc_sheet_at(sheet, at);
		if (square && !pzc_sheet_room(sheet, at))
			push(&square->furnished[PZC_TBX_WALL_FURNITURE], 2,
			     pzc_sheet_tile(sheet, window->sets[PZC_WINDOW_SHUTTERS],
			                    names[window->side][i / 2]));
	}
}

static void lay_window(const struct pzc_tbx_sheet *sheet, const struct pzc_tbx_object *window) {
	struct pzc_tbx_square *square = pzc_sheet_at(sheet, window->at),
	                      *across = pzc_sheet_at(sheet,
	                                             pzc_step(window->at, (enum pzc_side)window->side));
	const uint16_t curtains = window->sets[PZC_WINDOW_CURTAINS];
	if (square->edges[window->side].hole == PZC_DOOR_HOLE)
		square->built[PZC_TBX_DOORS] = square->built[PZC_TBX_FRAMES] = 0;
	square->built[PZC_TBX_WINDOWS] =
	    pzc_sheet_side_tile(sheet, window->sets[PZC_WINDOW_GLASS], window->side, "");
	pzc_sheet_cut_hole(sheet, window);
	if (pzc_sheet_room(sheet, window->at)) {
		if (curtains)
			square->built[PZC_TBX_CURTAINS] =
			    pzc_sheet_side_tile(sheet, curtains, window->side, "");
		return;
	}
	if (across && curtains)
		across->built[PZC_TBX_CURTAINS_2] =
		    pzc_sheet_tile(sheet, curtains, window->side == PZC_NORTH ? "South" : "East");
	lay_shutters(sheet, window);
}

/* The square of a step, from 1 at the top; NULL beyond the sheet. */
static struct pzc_tbx_square *step_of(const struct pzc_tbx_sheet *sheet,
                                      const struct pzc_tbx_object *stairs, int step) {
	return pzc_sheet_at(sheet, pzc_steps(stairs->at, (enum pzc_side)stairs->side, -step));
}

static void lay_stairs(const struct pzc_tbx_sheet *sheet, const struct pzc_tbx_object *stairs) {
	static const char *const endings[] = {"3", "2", "1"};
	for (int step = 1; step <= 3 && step_of(sheet, stairs, step); step++)
		push(&step_of(sheet, stairs, step)->furnished[PZC_TBX_FURNITURE], 4,
		     pzc_sheet_side_tile(sheet, stairs->sets[0], stairs->side, endings[step - 1]));
}

static void push_furniture(pzc_tbx_tile *slots, enum pzc_tbx_layer layer, bool near,
                           pzc_tbx_tile tile) {
	if (layer == PZC_TBX_WALLS)
		slots[slots[layer] ? PZC_TBX_WALLS_2 : layer] = tile;
	else if (layer == PZC_TBX_WALL_FURNITURE)
		push(&slots[near ? PZC_TBX_WALL_FURNITURE_3 : layer], 2, tile);
	else if (layer == PZC_TBX_WALL_OVERLAY)
		push(&slots[near ? PZC_TBX_WALL_OVERLAY_3 : layer], 2, tile);
	else if (layer == PZC_TBX_ROOF || layer == PZC_TBX_ROOF_CAP)
		push(&slots[layer], 2, tile);
	else
		push(&slots[layer], layer == PZC_TBX_FURNITURE ? 4 : 1, tile);
}

static void lay_furniture(const struct pzc_tbx_sheet *sheet, const struct pzc_tbx_object *object) {
	const struct pzc_tbx_furniture *furniture = &sheet->tbx->furniture.items[object->furniture];
	const enum pzc_tbx_layer layer = furniture->layer;
	const int orient = pzc_tbx_orient_used(furniture, object->side);
	const bool on_edge = layer == PZC_TBX_WALLS || layer == PZC_TBX_ROOF_CAP ||
	                     layer == PZC_TBX_FRAMES || layer == PZC_TBX_DOORS;
	const struct pzc_square corner = on_edge ? pzc_tbx_edge_square(object) : object->at;
	PZC_EACH (placed, &furniture->orients[orient]) {
		const struct pzc_square at = {corner.x + placed->at.x, corner.y + placed->at.y};
		struct pzc_tbx_square *square = pzc_sheet_at(sheet, at);
		if (square && (on_edge || pzc_box_holds(sheet->tbx->grid, at)))
			push_furniture(square->furnished, layer,
			               orient > PZC_WEST && orient != PZC_TBX_NORTH_WEST, placed->tile);
	}
}

/* Slopes and caps have two slots each, and a third roof takes the second's. */
static void lay_roof(const struct pzc_tbx_sheet *sheet, const struct pzc_tbx_object *roof) {
	struct pzc_tbx_tiles tiles = {0};
	pzc_tbx_roof_tiles(sheet->tbx, roof, &tiles);
	PZC_EACH (placed, &tiles) {
		pzc_tbx_tile *slot = placed->floor ? &sheet->tops[pzc_box_slot(sheet->box, placed->at)]
		                                   : &pzc_sheet_at(sheet, placed->at)->built[placed->layer];
		slot[*slot && (placed->layer == PZC_TBX_ROOF || placed->layer == PZC_TBX_ROOF_CAP)] =
		    placed->tile;
	}
	free(tiles.items);
}

static void lay_objects(const struct pzc_tbx_sheet *sheet) {
	static void (*const lay[PZC_TBX_OBJECT_TYPES])(const struct pzc_tbx_sheet *,
	                                               const struct pzc_tbx_object *) = {
	    [PZC_TBX_DOOR] = lay_door,     [PZC_TBX_WINDOW] = lay_window,
	    [PZC_TBX_STAIRS] = lay_stairs, [PZC_TBX_FURNISHING] = lay_furniture,
	    [PZC_TBX_ROOFING] = lay_roof,
	};
	PZC_EACH (object, &sheet->floor->objects)
		if (lay[object->type])
			lay[object->type](sheet, object);
}

static void lay_ceilings(const struct pzc_tbx_sheet *sheet, const struct pzc_tbx_floor *below) {
	const struct pzc_tbx *tbx = sheet->tbx;
	PZC_EACH_SQUARE (at, tbx->grid) {
		const uint16_t number = pzc_tbx_room_number(tbx, below, at);
		if (!number)
			continue;
		const struct pzc_tbx_room *room = &tbx->rooms.items[number - 1];
		pzc_sheet_at(sheet, at)->built[PZC_TBX_FLOOR] =
		    tbx->version >= 4 ? pzc_sheet_tile(sheet, room->sets[PZC_ROOM_CEILING], "Ceiling")
		    : pzc_tbx_is_outdoors(room->name) ? 0
		                                      : sheet->editor->ceiling;
	}
}

/* `tops` are the flat roofs that rise from the floor below. */
static void lay_floors(const struct pzc_tbx_sheet *sheet, const pzc_tbx_tile *tops) {
	PZC_EACH_SQUARE (at, sheet->box) {
		const struct pzc_tbx_room *room = pzc_sheet_room(sheet, at);
		pzc_tbx_tile *floor = &pzc_sheet_at(sheet, at)->built[PZC_TBX_FLOOR];
		if (tops[pzc_box_slot(sheet->box, at)])
			*floor = tops[pzc_box_slot(sheet->box, at)];
		else if (room)
			*floor = pzc_sheet_tile(sheet, room->sets[PZC_ROOM_FLOOR], "Floor");
	}
}

static void open_stairwells(const struct pzc_tbx_sheet *sheet, const struct pzc_tbx_floor *below) {
	PZC_EACH (object, &below->objects)
		for (int step = 1; object->type == PZC_TBX_STAIRS && step <= 3; step++)
			if (step_of(sheet, object, step))
				step_of(sheet, object, step)->built[PZC_TBX_FLOOR] = 0;
}

static void collect_tiles(const struct pzc_tbx_sheet *sheet, struct pzc_tbx_tiles *tiles) {
	PZC_EACH_SQUARE (at, sheet->box) {
		const struct pzc_tbx_square *square = pzc_sheet_at(sheet, at);
		for (int layer = 0; layer < PZC_TBX_LAYERS; layer++) {
			const pzc_tbx_tile tile = square->drawn[layer]       ? square->drawn[layer]
			                          : square->furnished[layer] ? square->furnished[layer]
			                                                     : square->built[layer];
			if (tile && (layer != PZC_TBX_VEGETATION || sheet->number == 0))
				pzc_push(tiles,
				         (struct pzc_tbx_placed){at, tile, (uint8_t)layer, (uint8_t)sheet->number});
		}
	}
}

/* Gives a number to the squares that connect with `first`, and returns the box round them. */
static struct pzc_box flood(const struct pzc_tbx_sheet *sheet, struct pzc_square first,
                            uint32_t *numbers, uint32_t number) {
	const struct pzc_tbx *tbx = sheet->tbx;
	const uint16_t room = pzc_tbx_room_number(tbx, sheet->floor, first);
	struct pzc_box box = {0};
	PZC_LIST(struct pzc_square) waiting = {0};
	pzc_push(&waiting, first);
	numbers[pzc_box_slot(tbx->grid, first)] = number;
	while (waiting.count) {
		const struct pzc_square at = waiting.items[--waiting.count];
		box = pzc_box_union(box, pzc_box_of(at));
		PZC_EACH_SIDE (edge, at) {
			const struct pzc_edge owned = pzc_edge_owned(edge);
			const struct pzc_square next = pzc_across(edge);
			if (pzc_tbx_room_number(tbx, sheet->floor, next) == room &&
			    !numbers[pzc_box_slot(tbx->grid, next)] &&
			    !pzc_sheet_at(sheet, owned.at)->edges[owned.side].divides) {
				numbers[pzc_box_slot(tbx->grid, next)] = number;
				pzc_push(&waiting, next);
			}
		}
	}
	free(waiting.items);
	return box;
}

static void collect_patches(const struct pzc_tbx_sheet *sheet, struct pzc_tbx_composed *composed) {
	const struct pzc_tbx *tbx = sheet->tbx;
	uint32_t *numbers = composed->patch_numbers + pzc_box_area(tbx->grid) * (size_t)sheet->number;
	PZC_EACH_SQUARE (at, tbx->grid) {
		const uint16_t room = pzc_tbx_room_number(tbx, sheet->floor, at);
		if (!room || numbers[pzc_box_slot(tbx->grid, at)])
			continue;
		const struct pzc_box box = flood(sheet, at, numbers, (uint32_t)composed->patches.count + 1);
		pzc_push(&composed->patches,
		         (struct pzc_tbx_patch){&tbx->rooms.items[room - 1], sheet->number, box});
	}
}

static void compose_floor(const struct pzc_tbx_sheet *sheet, const pzc_tbx_tile *tops) {
	const struct pzc_tbx_floor *below = floor_of(sheet->tbx, sheet->number - 1);
	PZC_EACH (placed, &sheet->floor->user_tiles)
		pzc_sheet_at(sheet, placed->at)->drawn[placed->layer] = placed->tile;
	pzc_sheet_find_walls(sheet);
	if (below)
		lay_ceilings(sheet, below);
	lay_objects(sheet);
	pzc_sheet_lay_walls(sheet);
	lay_floors(sheet, tops);
	if (below)
		open_stairwells(sheet, below);
}

static bool has_rooms(const struct pzc_tbx *tbx, const struct pzc_tbx_floor *floor) {
	PZC_EACH_SQUARE (at, tbx->grid)
		if (pzc_tbx_room_number(tbx, floor, at))
			return true;
	return false;
}

struct pzc_tbx_composed pzc_tbx_compose(const struct pzc_tbx *tbx,
                                        const struct pzc_tbx_editor *editor) {
	const int drawn = (int)tbx->floors.count;
	struct pzc_tbx_composed composed = {
	    .floors = drawn + (editor->modern && has_rooms(tbx, floor_of(tbx, drawn - 1)))};
	composed.patch_numbers = pzc_alloc(pzc_box_area(tbx->grid) * (size_t)composed.floors,
	                                   sizeof *composed.patch_numbers);
	struct pzc_tbx_sheet sheet = {.tbx = tbx, .editor = editor, .box = pzc_box_corners(tbx->grid)};
	const size_t area = pzc_box_area(sheet.box);
	const struct pzc_tbx_floor empty = {.rooms = pzc_alloc(area, sizeof *empty.rooms)};
	sheet.squares = pzc_alloc(area, sizeof *sheet.squares);
	sheet.tops = pzc_alloc(area, sizeof *sheet.tops);
	for (; sheet.number < composed.floors; sheet.number++) {
		pzc_tbx_tile *tops = sheet.tops;
		sheet.tops = pzc_alloc(area, sizeof *sheet.tops);
		sheet.floor = sheet.number < drawn ? floor_of(tbx, sheet.number) : &empty;
		memset(sheet.squares, 0, area * sizeof *sheet.squares);
		compose_floor(&sheet, tops);
		collect_tiles(&sheet, &composed.tiles);
		collect_patches(&sheet, &composed);
		free(tops);
	}
	free(sheet.tops);
	free(sheet.squares);
	free(empty.rooms);
	return composed;
}

void pzc_tbx_composed_free(struct pzc_tbx_composed *composed) {
	free(composed->tiles.items);
	free(composed->patches.items);
	free(composed->patch_numbers);
}
