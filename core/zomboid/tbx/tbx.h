/* A building as the game's editor, BuildingEd, keeps it in a .tbx file: sets of tiles, rooms
 * painted on a grid, objects, and single "user tiles" that go over all the rest. */
#pragma once

#include "base/buffer.h"
#include "geo/grid.h"

enum {
	PZC_TBX_OLDEST = 2,
	PZC_TBX_NEWEST = 7,
	PZC_TBX_MOST_BYTES = 16 << 20,
	PZC_TBX_LONGEST_SIDE = 300,
	PZC_TBX_MOST_FLOORS = 32,
	PZC_TBX_MOST_NAMES = 16000,
};

typedef uint16_t pzc_tbx_tile; /* an index into `names`; 0 is no tile */

/* A square has one slot in each, and they are drawn in this order. */
// clang-format off
enum pzc_tbx_layer {
	PZC_TBX_FLOOR, PZC_TBX_FLOOR_OVERLAY, PZC_TBX_FLOOR_GRIME, PZC_TBX_FLOOR_GRIME_2,
	PZC_TBX_FLOOR_FURNITURE, PZC_TBX_VEGETATION,
	PZC_TBX_WALLS, PZC_TBX_WALL_TRIM, PZC_TBX_WALLS_2, PZC_TBX_WALL_TRIM_2,
	PZC_TBX_ROOF_CAP, PZC_TBX_ROOF_CAP_2, PZC_TBX_WALL_OVERLAY, PZC_TBX_WALL_OVERLAY_2,
	PZC_TBX_WALL_GRIME, PZC_TBX_WALL_GRIME_2, PZC_TBX_WALL_FURNITURE, PZC_TBX_WALL_FURNITURE_2,
	PZC_TBX_FRAMES, PZC_TBX_DOORS, PZC_TBX_WINDOWS, PZC_TBX_CURTAINS,
	PZC_TBX_FURNITURE, PZC_TBX_FURNITURE_2, PZC_TBX_FURNITURE_3, PZC_TBX_FURNITURE_4,
	PZC_TBX_CURTAINS_2, PZC_TBX_WALL_FURNITURE_3, PZC_TBX_WALL_FURNITURE_4,
	PZC_TBX_WALL_OVERLAY_3, PZC_TBX_WALL_OVERLAY_4, PZC_TBX_ROOF, PZC_TBX_ROOF_2, PZC_TBX_ROOF_TOP,
	PZC_TBX_LAYERS,
};

enum pzc_tbx_category {
	PZC_TBX_EXTERIOR_WALLS, PZC_TBX_INTERIOR_WALLS, PZC_TBX_EXTERIOR_TRIM, PZC_TBX_INTERIOR_TRIM,
	PZC_TBX_FLOOR_SETS, PZC_TBX_CEILINGS, PZC_TBX_DOOR_SETS, PZC_TBX_FRAME_SETS,
	PZC_TBX_WINDOW_SETS, PZC_TBX_CURTAIN_SETS, PZC_TBX_SHUTTERS, PZC_TBX_STAIR_SETS,
	PZC_TBX_GRIME_FLOOR, PZC_TBX_GRIME_WALL, PZC_TBX_ROOF_TOPS, PZC_TBX_ROOF_SLOPES,
	PZC_TBX_ROOF_CAPS,
	PZC_TBX_CATEGORIES,
};

enum pzc_tbx_object_type {
	PZC_TBX_DOOR, PZC_TBX_WINDOW, PZC_TBX_STAIRS, PZC_TBX_FURNISHING, PZC_TBX_WALL, PZC_TBX_ROOFING,
	PZC_TBX_OBJECT_TYPES,
};
// clang-format on

/* The sides of pzc_side, and then the corners that some furniture has. */
enum { PZC_TBX_NORTH_WEST = PZC_SIDES, PZC_TBX_ORIENTS = 2 * PZC_SIDES };

/* Where a room and each type of object keep the numbers of their sets. */
// clang-format off
enum {
	PZC_ROOM_WALL, PZC_ROOM_TRIM, PZC_ROOM_GRIME, PZC_ROOM_FLOOR, PZC_ROOM_FLOOR_GRIME,
	PZC_ROOM_CEILING, PZC_TBX_MOST_SETS,
};
// clang-format on
enum { PZC_DOOR_LEAF, PZC_DOOR_FRAME };
enum { PZC_WINDOW_GLASS, PZC_WINDOW_CURTAINS, PZC_WINDOW_SHUTTERS };
enum { PZC_WALL_OUTSIDE, PZC_WALL_OUTSIDE_TRIM, PZC_WALL_INSIDE, PZC_WALL_INSIDE_TRIM };
enum { PZC_ROOFING_SLOPES, PZC_ROOFING_CAPS, PZC_ROOFING_TOP };

struct pzc_tbx_member {
	const char *name; /* such as "WestDoor" */
	pzc_tbx_tile tile;
	struct pzc_square offset;
};

/* A <tile_entry>: the pieces of one wall, door or roof. */
struct pzc_tbx_set {
	enum pzc_tbx_category category;
	struct pzc_tbx_member *items;
	size_t count, capacity;
};

struct pzc_tbx_placed {
	struct pzc_square at;
	pzc_tbx_tile tile;
	uint8_t layer, floor;
};

struct pzc_tbx_tiles {
	struct pzc_tbx_placed *items;
	size_t count, capacity;
};

struct pzc_tbx_furniture {
	enum pzc_tbx_layer layer;
	struct pzc_tbx_tiles orients[PZC_TBX_ORIENTS]; /* from its north-west square */
	bool clean[PZC_TBX_ORIENTS];                   /* it takes no grime */
};

/* The building's outside is one too, with a wall, a trim and grime. */
struct pzc_tbx_room {
	const char *name;
	uint16_t sets[PZC_TBX_MOST_SETS];
};

enum pzc_tbx_pitch { PZC_PITCH_STEEP, PZC_PITCH_SHALLOW, PZC_PITCH_30 };

// clang-format off
enum pzc_tbx_roof_form {
	PZC_TBX_FLAT_TOP, PZC_TBX_SLOPE, PZC_TBX_PEAK, PZC_TBX_DORMER, PZC_TBX_PYRAMID,
	PZC_TBX_OUTER_CORNER, PZC_TBX_INNER_CORNER,
};
// clang-format on

struct pzc_tbx_roof_type {
	const char *name;
	enum pzc_tbx_roof_form form;
	enum pzc_tbx_pitch pitch;
	/* A slope's low side, or a gable's side; of a corner, its north or south and its west or east.
	 */
	enum pzc_side side, other;
};

struct pzc_tbx_object {
	enum pzc_tbx_object_type type;
	struct pzc_square at;
	int side; /* north or west; for furniture, its orient */
	uint16_t sets[PZC_TBX_MOST_SETS];
	size_t furniture;
	int length;             /* of a wall, which runs along the edges that `side` names */
	struct pzc_square size; /* of furniture or a roof; the rest are a roof's */
	const struct pzc_tbx_roof_type *roof;
	int depth; /* in sixths of a storey */
	bool capped[PZC_SIDES];
};

struct pzc_tbx_floor {
	uint16_t *rooms; /* row by row over the grid, from 1; 0 is none */
	PZC_LIST(struct pzc_tbx_object) objects;
	struct pzc_tbx_tiles user_tiles;
};

/* All zeroes is an empty one. Sets are numbered from 1, and 0 is none. */
struct pzc_tbx {
	int version;
	struct pzc_box grid; /* from 0, 0. Tiles cover one more row and column */
	int lowest;          /* the level of its first floor, by pzc's own property LowestLevel */
	const char *legend;  /* what the game's map calls it, or NULL */
	struct pzc_tbx_room outside;
	PZC_LIST(struct pzc_tbx_set) sets;
	PZC_LIST(struct pzc_tbx_furniture) furniture;
	PZC_LIST(struct pzc_tbx_room) rooms;
	PZC_LIST(struct pzc_tbx_floor) floors;
	struct pzc_names names; /* of tiles, unpadded; the first is empty */
	pzc_tbx_tile *by_hash;
	struct pzc_arena arena;
};

/* An error starts with `path` and the line. Free the building whether or not this succeeds. */
bool pzc_tbx_read(const char *path, struct pzc_blob text, struct pzc_tbx *tbx,
                  struct pzc_error *error);
void pzc_tbx_write(const struct pzc_tbx *tbx, struct pzc_buffer *out);
void pzc_tbx_free(struct pzc_tbx *tbx);

/* The tile of this name, which is added if it is new. 0 once there are too many. */
pzc_tbx_tile pzc_tbx_tile_named(struct pzc_tbx *tbx, const char *name);

struct pzc_tbx_floor *pzc_tbx_add_floor(struct pzc_tbx *tbx);

/* Its tile is 0 if there is no such set or member. */
struct pzc_tbx_member pzc_tbx_member(const struct pzc_tbx *tbx, uint16_t set, const char *name);

/* Whether two sets have the same category and tiles. */
bool pzc_tbx_same_sets(const struct pzc_tbx *tbx, uint16_t first, uint16_t second);

/* The orient whose tiles a piece uses: one that has none borrows another's. */
int pzc_tbx_orient_used(const struct pzc_tbx_furniture *furniture, int orient);

/* Whether a room of this name counts as outdoors, as a porch does. */
bool pzc_tbx_is_outdoors(const char *room);
