/* Readers of Build 42's binary files, whoever wrote them. An error gives the byte and the cause. */
#pragma once

#include "zomboid/lot.h"

enum { PZC_FURTHEST_CELL = 100000 }; /* from the origin; squares then fit an int with ease */

/* All that the header points to lives in the arena. */
bool pzc_lot_header_decode(const struct pzc_buffer *bytes, struct pzc_arena *arena,
                           struct pzc_lot_header *header, struct pzc_error *error);

/* Chunks that have tiles, but also a square with none at or below the ground. */
struct pzc_holes {
	size_t chunks;
	struct pzc_square first; /* such a square, from the cell's corner */
};

bool pzc_lotpack_verify(const struct pzc_buffer *bytes, const struct pzc_lot_header *header,
                        struct pzc_holes *holes, struct pzc_error *error);

struct pzc_lot_tile {
	const char *name;
	struct pzc_square at;
	int level;
	int place; /* among the tiles of its square, from 0 */
};

typedef void pzc_tile_visitor(void *context, struct pzc_lot_tile tile);

/* Visits each square's tiles in drawing order, up to any damage. `at` is from the cell's corner. */
bool pzc_lotpack_visit(const struct pzc_buffer *bytes, const struct pzc_lot_header *header,
                       pzc_tile_visitor *visit, void *context, struct pzc_error *error);

bool pzc_chunkdata_verify(const struct pzc_buffer *bytes, struct pzc_error *error);
bool pzc_worldmap_verify(const struct pzc_buffer *bytes, struct pzc_error *error);

/* What a tile's properties say of its shape. */
enum pzc_tile_trait {
	PZC_TILE_FLOOR = 1 << 0,
	PZC_TILE_OVERLAY = 1 << 1, /* it lies on a floor or on a wall */
	PZC_TILE_SOLID = 1 << 2,
	PZC_TILE_TREE = 1 << 3,
	PZC_TILE_PLANT = 1 << 4,
	PZC_TILE_ROOF = 1 << 5,
	PZC_TILE_NORTH = 1 << 6, /* this and the next: it stands on that edge, as the rest describe */
	PZC_TILE_WEST = 1 << 7,
	PZC_TILE_POST = 1 << 8,
	PZC_TILE_FENCE = 1 << 9,
	PZC_TILE_WINDOW_HOLE = 1 << 10,
	PZC_TILE_DOORWAY = 1 << 11,
	PZC_TILE_WINDOW = 1 << 12,
	PZC_TILE_DOOR = 1 << 13,
};

/* It defines the tiles <name>_0 up to, but not including, <name>_<tiles>. */
struct pzc_sheet {
	const char *name;
	size_t tiles;
	uint16_t *traits; /* by tile */
};

struct pzc_sheets {
	struct pzc_sheet *items;
	size_t count, capacity;
};

/* Appends the sheets of a .tiles file, with what they point to in the arena. */
bool pzc_sheets_decode(const struct pzc_buffer *bytes, struct pzc_arena *arena,
                       struct pzc_sheets *sheets, struct pzc_error *error);
