#include "zomboid/read/decode.h"

#include "zomboid/read/cursor.h"

enum { LOWEST_LEVEL = -32, HIGHEST_LEVEL = 31, CHUNK_SQUARES = PZC_CHUNK * PZC_CHUNK };

/* Reads a list's count, and makes room for that many items. */
#define read_count(in, arena, list, least_size)        \
	((list)->count = pzc_cursor_count(in, least_size), \
	 (list)->items = pzc_arena_alloc(arena, (list)->count, sizeof *(list)->items))

static int read_level(struct pzc_cursor *in) {
	const int level = pzc_cursor_i32(in);
	pzc_cursor_expect(in, level >= LOWEST_LEVEL && level <= HIGHEST_LEVEL,
	                  "a level is outside -32 to 31");
	return level;
}

/* The game lends a cell's rooms only to its neighbours to the east and south. */
static struct pzc_box read_room_box(struct pzc_cursor *in) {
	const int64_t x = pzc_cursor_i32(in), y = pzc_cursor_i32(in);
	const int64_t right = x + pzc_cursor_i32(in), bottom = y + pzc_cursor_i32(in);
	const int limit = 2 * PZC_CELL;
	pzc_cursor_expect(in, right > x && bottom > y, "a room has an empty rectangle");
	return pzc_cursor_expect(in, x >= 0 && y >= 0 && right <= limit && bottom <= limit,
	                         "a room lies outside its cell and those to the east and south")
	           ? (struct pzc_box){(int)x, (int)y, (int)right, (int)bottom}
	           : (struct pzc_box){0};
}

static void read_rooms(struct pzc_cursor *in, struct pzc_arena *arena,
                       struct pzc_lot_header *header) {
	enum { LEAST_ROOM_BYTES = 13, BOX_BYTES = 16, OBJECT_BYTES = 12 };
	read_count(in, arena, &header->rooms, LEAST_ROOM_BYTES);
	PZC_EACH (room, &header->rooms) {
		room->name = pzc_cursor_line(in, arena);
		room->level = read_level(in);
		read_count(in, arena, room, BOX_BYTES);
		PZC_EACH (box, room)
			*box = read_room_box(in);
		pzc_cursor_bytes(in, pzc_cursor_count(in, OBJECT_BYTES) * OBJECT_BYTES);
	}
}

static void read_buildings(struct pzc_cursor *in, struct pzc_arena *arena,
                           struct pzc_lot_header *header) {
	read_count(in, arena, &header->buildings, sizeof(int32_t));
	PZC_EACH (building, &header->buildings) {
		read_count(in, arena, building, sizeof(int32_t));
		PZC_EACH (room, building) {
			*room = pzc_cursor_i32(in);
			pzc_cursor_expect(in, (uint32_t)*room < header->rooms.count,
			                  "a building has a room that is not listed");
		}
	}
}

bool pzc_lot_header_decode(const struct pzc_buffer *bytes, struct pzc_arena *arena,
                           struct pzc_lot_header *header, struct pzc_error *error) {
	struct pzc_cursor in = pzc_cursor_on(bytes);
	pzc_cursor_begin(&in, "LOTH", 1);
	read_count(&in, arena, &header->tiles, 1);
	PZC_EACH (name, &header->tiles)
		*name = pzc_cursor_line(&in, arena);
	for (int side = 0; side < 2; side++)
		pzc_cursor_expect(&in, pzc_cursor_i32(&in) == PZC_CHUNK, "chunks are not 8 by 8");
	header->lowest = read_level(&in);
	header->highest = read_level(&in);
	pzc_cursor_expect(&in, header->lowest <= header->highest,
	                  "the lowest level is above the highest");
	read_rooms(&in, arena, header);
	read_buildings(&in, arena, header);
	const uint8_t *zombies = pzc_cursor_bytes(&in, sizeof header->zombies);
	if (zombies)
		memcpy(header->zombies, zombies, sizeof header->zombies);
	return pzc_cursor_finish(&in, error);
}

struct lotpack {
	const struct pzc_lot_header *header;
	pzc_tile_visitor *visit; /* or NULL */
	void *context;
	struct pzc_holes holes;
};

/* Chunks run by x and then y, and so do the squares of each of a chunk's levels. */
static struct pzc_square square_in(int chunk, int square) {
	return (struct pzc_square){chunk / PZC_CHUNKS_ACROSS * PZC_CHUNK +
	                               square / PZC_CHUNK % PZC_CHUNK,
	                           chunk % PZC_CHUNKS_ACROSS * PZC_CHUNK + square % PZC_CHUNK};
}

static void read_square(struct pzc_cursor *in, const struct lotpack *pack, int32_t numbers,
                        struct pzc_square at, int level) {
	pzc_cursor_expect(in, numbers >= 2, "a square has no tiles, which derails the game's reader");
	pzc_cursor_i32(in); /* the room, which the game ignores */
	for (int32_t i = 1; i < numbers && !in->problem; i++) {
		const size_t name = pzc_cursor_unsigned(in, 4);
		if (pzc_cursor_expect(in, name < pack->header->tiles.count,
		                      "a square has a tile that the header does not list") &&
		    pack->visit)
			pack->visit(pack->context,
			            (struct pzc_lot_tile){pack->header->tiles.items[name], at, level, i - 1});
	}
}

/* Returns a bit for each square without ground, by x and then y; none if the chunk is empty. */
static uint64_t read_chunk(struct pzc_cursor *in, const struct lotpack *pack, int chunk) {
	const struct pzc_lot_header *header = pack->header;
	const int squares = CHUNK_SQUARES * (header->highest - header->lowest + 1);
	uint64_t bare = UINT64_MAX;
	bool empty = true;
	for (int square = 0; square < squares && !in->problem;) {
		const int32_t numbers = pzc_cursor_i32(in);
		if (numbers == -1) {
			const int32_t run = pzc_cursor_i32(in);
			if (pzc_cursor_expect(in, run > 0 && run <= squares - square,
			                      "a run of empty squares does not fit its chunk"))
				square += run;
			continue;
		}
		const int level = header->lowest + square / CHUNK_SQUARES;
		read_square(in, pack, numbers, square_in(chunk, square), level);
		if (level <= 0)
			bare &= ~(UINT64_C(1) << square % CHUNK_SQUARES);
		empty = false;
		square++;
	}
	return empty ? 0 : bare;
}

static bool read_lotpack(const struct pzc_buffer *bytes, struct lotpack *pack,
                         struct pzc_error *error) {
	enum { OFFSET_BYTES = 8 };
	struct pzc_cursor in = pzc_cursor_on(bytes);
	pzc_cursor_begin(&in, "LOTP", 1);
	pzc_cursor_i32(&in); /* the game ignores it, and writers disagree */
	struct pzc_cursor offsets = in;
	pzc_cursor_bytes(&in, (size_t)PZC_CHUNKS * OFFSET_BYTES);
	for (int chunk = 0; chunk < PZC_CHUNKS && !in.problem; chunk++) {
		pzc_cursor_expect(&in, pzc_cursor_i32(&offsets) == in.at - in.start,
		                  "a chunk does not start where the table says");
		pzc_cursor_i32(&offsets);
		const uint64_t bare = read_chunk(&in, pack, chunk);
		if (bare && !pack->holes.chunks++)
			pack->holes.first = square_in(chunk, __builtin_ctzll(bare));
	}
	return pzc_cursor_finish(&in, error);
}

bool pzc_lotpack_verify(const struct pzc_buffer *bytes, const struct pzc_lot_header *header,
                        struct pzc_holes *holes, struct pzc_error *error) {
	struct lotpack pack = {.header = header};
	const bool ok = read_lotpack(bytes, &pack, error);
	*holes = pack.holes;
	return ok;
}

bool pzc_lotpack_visit(const struct pzc_buffer *bytes, const struct pzc_lot_header *header,
                       pzc_tile_visitor *visit, void *context, struct pzc_error *error) {
	return read_lotpack(bytes, &(struct lotpack){header, visit, .context = context}, error);
}

bool pzc_chunkdata_verify(const struct pzc_buffer *bytes, struct pzc_error *error) {
	enum { BIG_ENDIAN_ONE = 0x100, LISTED = 2, LAST_TYPE = 5 };
	struct pzc_cursor in = pzc_cursor_on(bytes);
	pzc_cursor_expect(&in, pzc_cursor_unsigned(&in, 2) == BIG_ENDIAN_ONE, "its version is unknown");
	for (int chunk = 0; chunk < PZC_CHUNKS; chunk++) {
		const uint32_t type = pzc_cursor_unsigned(&in, 1);
		pzc_cursor_expect(&in, type <= LAST_TYPE, "a chunk's type is unknown");
		for (int square = 0; type == LISTED && square < CHUNK_SQUARES; square++)
			pzc_cursor_expect(&in, pzc_cursor_unsigned(&in, 1) < 2 * PZC_NAV_ABSENT,
			                  "a square has an unknown flag");
	}
	return pzc_cursor_finish(&in, error);
}

static void read_string_number(struct pzc_cursor *in, size_t strings) {
	pzc_cursor_expect(in, pzc_cursor_unsigned(in, 2) < strings,
	                  "a feature has a string that is not listed");
}

static void read_map_feature(struct pzc_cursor *in, size_t strings) {
	enum { POINT_BYTES = 4 };
	read_string_number(in, strings);
	for (uint32_t rings = pzc_cursor_unsigned(in, 1); rings; rings--)
		pzc_cursor_bytes(in, (size_t)pzc_cursor_unsigned(in, 2) * POINT_BYTES);
	for (uint32_t keys_and_values = 2 * pzc_cursor_unsigned(in, 1); keys_and_values;
	     keys_and_values--)
		read_string_number(in, strings);
}

bool pzc_worldmap_verify(const struct pzc_buffer *bytes, struct pzc_error *error) {
	struct pzc_cursor in = pzc_cursor_on(bytes);
	pzc_cursor_begin(&in, "IGMB", 2);
	pzc_cursor_expect(&in, pzc_cursor_i32(&in) == PZC_CELL, "its cells are not 256 squares wide");
	uint64_t cells = pzc_cursor_unsigned(&in, 4);
	cells *= pzc_cursor_unsigned(&in, 4);
	const size_t strings = pzc_cursor_count(&in, 2);
	for (size_t i = 0; i < strings; i++)
		pzc_cursor_bytes(&in, pzc_cursor_unsigned(&in, 2));
	for (; cells && !in.problem; cells--) {
		if (pzc_cursor_i32(&in) == -1)
			continue;
		pzc_cursor_i32(&in); /* the cell's y */
		for (size_t features = pzc_cursor_count(&in, 4); features; features--)
			read_map_feature(&in, strings);
	}
	return pzc_cursor_finish(&in, error);
}

#define ON_EDGES(north, west, traits)     \
	{north, PZC_TILE_NORTH | (traits)}, { \
		west, PZC_TILE_WEST | (traits)    \
	}

/* Reads a property's name and its value. */
static uint16_t read_traits(struct pzc_cursor *in) {
	static const struct {
		const char *property;
		uint16_t traits;
	} known[] = {
	    {"solidfloor", PZC_TILE_FLOOR},
	    {"FloorOverlay", PZC_TILE_OVERLAY},
	    {"WallOverlay", PZC_TILE_OVERLAY},
	    {"solid", PZC_TILE_SOLID},
	    {"solidtrans", PZC_TILE_SOLID},
	    {"tree", PZC_TILE_TREE},
	    {"vegitation", PZC_TILE_PLANT},
	    {"BlockRain", PZC_TILE_ROOF},
	    {"WallSE", PZC_TILE_POST},
	    {"WallNW", PZC_TILE_NORTH | PZC_TILE_WEST},
	    {"WallNWTrans", PZC_TILE_NORTH | PZC_TILE_WEST | PZC_TILE_FENCE},
	    ON_EDGES("WallN", "WallW", 0),
	    ON_EDGES("WallNTrans", "WallWTrans", PZC_TILE_FENCE),
	    ON_EDGES("HoppableN", "HoppableW", PZC_TILE_FENCE),
	    ON_EDGES("WindowN", "WindowW", PZC_TILE_WINDOW_HOLE),
	    ON_EDGES("DoorWallN", "DoorWallW", PZC_TILE_DOORWAY),
	    ON_EDGES("windowN", "windowW", PZC_TILE_WINDOW),
	    ON_EDGES("doorN", "doorW", PZC_TILE_DOOR),
	};
	const uint8_t *name = in->at;
	pzc_cursor_line(in, NULL);
	const size_t length = (size_t)(in->at - name) - 1;
	pzc_cursor_line(in, NULL);
	for (size_t i = 0; !in->problem && i < PZC_COUNT(known); i++)
		if (strlen(known[i].property) == length && memcmp(known[i].property, name, length) == 0)
			return known[i].traits;
	return 0;
}

bool pzc_sheets_decode(const struct pzc_buffer *bytes, struct pzc_arena *arena,
                       struct pzc_sheets *sheets, struct pzc_error *error) {
	enum { LEAST_SHEET_BYTES = 18, SIZE_AND_NUMBER_BYTES = 12 };
	struct pzc_cursor in = pzc_cursor_on(bytes);
	pzc_cursor_begin(&in, "tdef", 1);
	for (size_t left = pzc_cursor_count(&in, LEAST_SHEET_BYTES); left && !in.problem; left--) {
		struct pzc_sheet sheet = {.name = pzc_cursor_line(&in, arena)};
		pzc_cursor_line(&in, NULL); /* its picture */
		pzc_cursor_bytes(&in, SIZE_AND_NUMBER_BYTES);
		sheet.tiles = pzc_cursor_count(&in, sizeof(int32_t));
		sheet.traits = pzc_arena_alloc(arena, sheet.tiles, sizeof *sheet.traits);
		for (size_t tile = 0; tile < sheet.tiles; tile++)
			for (size_t count = pzc_cursor_count(&in, 2); count && !in.problem; count--)
				sheet.traits[tile] |= read_traits(&in);
		pzc_push(sheets, sheet);
	}
	return pzc_cursor_finish(&in, error);
}
