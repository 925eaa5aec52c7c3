/* One floor while it is being composed. */
#pragma once

#include "zomboid/tbx/compose.h"

enum pzc_tbx_hole { PZC_NO_HOLE, PZC_WINDOW_HOLE, PZC_DOOR_HOLE };

struct pzc_tbx_edge {
	uint16_t wall, trim;
	uint8_t hole, shape;
	bool divides;           /* a wall object parts the room here */
	bool furnished, grimed; /* a piece of furniture is the wall; and it takes grime */
};

struct pzc_tbx_square {
	struct pzc_tbx_edge edges[2];
	bool joined;     /* its two walls are one corner tile */
	bool west_first; /* its west wall is drawn before its north one */
	pzc_tbx_tile built[PZC_TBX_LAYERS];
	pzc_tbx_tile furnished[PZC_TBX_LAYERS]; /* these win over what is built */
	pzc_tbx_tile drawn[PZC_TBX_LAYERS];     /* and the user's tiles over both */
};

struct pzc_tbx_sheet {
	const struct pzc_tbx *tbx;
	const struct pzc_tbx_editor *editor;
	int number;
	const struct pzc_tbx_floor *floor;
	struct pzc_box box; /* the grid, with one more row and column */
	struct pzc_tbx_square *squares;
	pzc_tbx_tile *tops; /* over `box`: flat roofs that become the next floor */
};

/* NULL beyond the sheet. */
static inline struct pzc_tbx_square *pzc_sheet_at(const struct pzc_tbx_sheet *sheet,
                                                  struct pzc_square at) {
	return pzc_box_holds(sheet->box, at) ? &sheet->squares[pzc_box_slot(sheet->box, at)] : NULL;
}

static inline uint16_t pzc_tbx_room_number(const struct pzc_tbx *tbx,
                                           const struct pzc_tbx_floor *floor,
                                           struct pzc_square at) {
	return pzc_box_holds(tbx->grid, at) ? floor->rooms[pzc_box_slot(tbx->grid, at)] : 0;
}

/* The room on a square, or NULL if it is outdoors. */
static inline const struct pzc_tbx_room *pzc_sheet_room(const struct pzc_tbx_sheet *sheet,
                                                        struct pzc_square at) {
	const uint16_t number = pzc_tbx_room_number(sheet->tbx, sheet->floor, at);
	const struct pzc_tbx_room *room = number ? &sheet->tbx->rooms.items[number - 1] : NULL;
	return room && !pzc_tbx_is_outdoors(room->name) ? room : NULL;
}

static inline pzc_tbx_tile pzc_sheet_tile(const struct pzc_tbx_sheet *sheet, uint16_t set,
                                          const char *name) {
	return pzc_tbx_member(sheet->tbx, set, name).tile;
}

/* The tile for the north or the west, such as "NorthDoor" for the ending "Door". */
pzc_tbx_tile pzc_sheet_side_tile(const struct pzc_tbx_sheet *sheet, uint16_t set, int side,
                                 const char *ending);

void pzc_sheet_find_walls(const struct pzc_tbx_sheet *sheet);
void pzc_sheet_cut_hole(const struct pzc_tbx_sheet *sheet, const struct pzc_tbx_object *object);
void pzc_sheet_lay_walls(const struct pzc_tbx_sheet *sheet);

/* A piece of furniture in the walls that has its back to the south or east lies one square on. */
static inline struct pzc_square pzc_tbx_edge_square(const struct pzc_tbx_object *object) {
	return object->side == PZC_SOUTH || object->side == PZC_EAST
	           ? pzc_step(object->at, (enum pzc_side)object->side)
	           : object->at;
}
