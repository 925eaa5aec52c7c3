/* The cell writer: small cases spelt out byte by byte, and real cells decoded and written again. */
#include "support.h"

#include "zomboid/lot.h"

static struct pzc_buffer out;
static struct pzc_lotpack pack;

/* ---- A reader that shares nothing with the writer ---- */

struct cursor {
	uint8_t *at, *end;
};

static struct cursor start_of(struct pzc_buffer bytes) {
	return (struct cursor){bytes.items, bytes.items + bytes.count};
}

static uint8_t *take(struct cursor *cursor, size_t count) {
	assert_true(count <= (size_t)(cursor->end - cursor->at));
	cursor->at += count;
	return cursor->at - count;
}

static int32_t take_int(struct cursor *cursor) {
	const uint8_t *at = take(cursor, 4);
	return (int32_t)(at[0] | at[1] << 8 | at[2] << 16 | (uint32_t)at[3] << 24);
}

static const char *take_line(struct cursor *cursor) {
	const char *start = (const char *)cursor->at;
	int length = 0;
	while (*take(cursor, 1) != '\n')
		length++;
	return pzc_arena_format(&scratch, "%.*s", length, start);
}

static void expect_ints(struct cursor *cursor, const int32_t *values, size_t count) {
	for (size_t i = 0; i < count; i++)
		assert_int_equal(take_int(cursor), values[i]);
}

#define EXPECT(cursor, ...) \
	expect_ints(cursor, (int32_t[]){__VA_ARGS__}, PZC_COUNT(((int32_t[]){__VA_ARGS__})))

/* Reads a list's length and makes room for its items. */
#define TAKE_LENGTH(cursor, list)              \
	((list)->count = (size_t)take_int(cursor), \
	 (list)->items = pzc_arena_alloc(&scratch, (list)->count, sizeof *(list)->items))

static void take_room(struct cursor *cursor, struct pzc_lot_room *room) {
	room->name = take_line(cursor);
	room->level = take_int(cursor);
	TAKE_LENGTH(cursor, room);
	PZC_EACH (box, room) {
		box->x0 = take_int(cursor);
		box->y0 = take_int(cursor);
		box->x1 = box->x0 + take_int(cursor);
		box->y1 = box->y0 + take_int(cursor);
	}
	EXPECT(cursor, 0);
}

static struct pzc_lot_header take_header(struct cursor cursor) {
	struct pzc_lot_header header = {0};
	take(&cursor, 8);
	TAKE_LENGTH(&cursor, &header.tiles);
	PZC_EACH (name, &header.tiles)
		*name = take_line(&cursor);
	take(&cursor, 8);
	header.lowest = take_int(&cursor);
	header.highest = take_int(&cursor);
	TAKE_LENGTH(&cursor, &header.rooms);
	PZC_EACH (room, &header.rooms)
		take_room(&cursor, room);
	TAKE_LENGTH(&cursor, &header.buildings);
	PZC_EACH (building, &header.buildings) {
		TAKE_LENGTH(&cursor, building);
		PZC_EACH (room, building)
			*room = take_int(&cursor);
	}
	memcpy(header.zombies, take(&cursor, 1024), 1024);
	return header;
}

/* Hands one record's squares to the writer singly, and returns how many there were. */
static int copy_record(struct cursor *cursor) {
	int32_t tiles[32];
	const int32_t length = take_int(cursor), second = take_int(cursor);
	if (length == -1) {
		for (int i = 0; i < second; i++)
			pzc_lotpack_square(&pack, -1, NULL, 0);
		return second;
	}
	assert_true(length >= 2 && length <= (int)PZC_COUNT(tiles));
	for (int i = 0; i < length - 1; i++)
		tiles[i] = take_int(cursor);
	pzc_lotpack_square(&pack, second, tiles, length - 1);
	return 1;
}

static void copy_squares(struct cursor cursor, int levels) {
	take(&cursor, 8204);
	pzc_lotpack_begin(&pack);
	for (int chunk = 0; chunk < 1024; chunk++) {
		pzc_lotpack_begin_chunk(&pack);
		for (int squares = 0; squares < 64 * levels;)
			squares += copy_record(&cursor);
		pzc_lotpack_end_chunk(&pack);
	}
}

static const uint8_t *take_flags(struct cursor cursor) {
	static const uint8_t flags_of_type[] = {0, 1, 0, 8, 16, 32};
	uint8_t *flags = pzc_arena_alloc(&scratch, 256, 256);
	take(&cursor, 2);
	for (int chunk = 0; chunk < 1024; chunk++) {
		const uint8_t type = *take(&cursor, 1);
		assert_true(type < sizeof flags_of_type);
		for (int i = 0; i < 64; i++)
			flags[(chunk / 32 * 8 + i / 8) * 256 + chunk % 32 * 8 + i % 8] =
			    type == 2 ? *take(&cursor, 1) : flags_of_type[type];
	}
	assert_ptr_equal(cursor.at, cursor.end);
	return flags;
}

/* ---- Tests ---- */

TEST(a_header_lists_tiles_levels_rooms_buildings_and_zombies) {
	struct pzc_lot_room room = {"hall", 1, &(struct pzc_box){250, 3, 260, 7}, 1};
	struct pzc_lot_header header = {
	    .tiles = {(const char *[]){"invented_0", "invented_12"}, 2, 0},
	    .lowest = -1,
	    .highest = 2,
	    .rooms = {&room, 1, 0},
	    .buildings = {&(struct pzc_lot_building){&(int32_t){0}, 1}, 1, 0},
	};
	header.zombies[1][2] = 9;
	pzc_lot_header_encode(&header, &out);

	struct cursor cursor = start_of(out);
	assert_memory_equal(take(&cursor, 4), "LOTH", 4);
	EXPECT(&cursor, 1, 2);
	assert_string_equal(take_line(&cursor), "invented_0");
	assert_string_equal(take_line(&cursor), "invented_12");
	EXPECT(&cursor, 8, 8, -1, 2, 1);
	assert_string_equal(take_line(&cursor), "hall");
	EXPECT(&cursor, 1, 1, 250, 3, 10, 4, 0);
	EXPECT(&cursor, 1, 1, 0);
	assert_int_equal(take(&cursor, 1024)[1 * 32 + 2], 9);
	assert_ptr_equal(cursor.at, cursor.end);
}

TEST(empty_squares_make_one_run_that_ends_with_its_chunk) {
	pzc_lotpack_begin(&pack);
	for (int chunk = 0; chunk < 2; chunk++) {
		pzc_lotpack_begin_chunk(&pack);
		for (int square = 0; square < 128; square++)
			pzc_lotpack_square(&pack, -1, (int32_t[]){9, 13}, chunk == 0 && square == 3 ? 2 : 0);
		pzc_lotpack_end_chunk(&pack);
	}
	struct cursor cursor = start_of(pack.bytes);
	assert_memory_equal(take(&cursor, 4), "LOTP", 4);
	EXPECT(&cursor, 1, 1024, 8204, 0, 8204 + 32, 0);
	take(&cursor, 1022 * sizeof(int64_t));
	EXPECT(&cursor, -1, 3, 3, -1, 9, 13, -1, 124);
	EXPECT(&cursor, -1, 128);
	assert_ptr_equal(cursor.at, cursor.end);
}

TEST(squares_stored_in_bulk_keep_only_their_own_tiles) {
	pzc_lotpack_begin(&pack);
	pzc_lotpack_begin_chunk(&pack);
	pzc_lotpack_square(&pack, -1, NULL, 0);
	uint8_t *at = pzc_lotpack_claim(&pack, 2, 3);
	at = pzc_lotpack_store(at, -1, (int32_t[]){5, 99, 99}, 3, 1);
	pzc_lotpack_settle(&pack, pzc_lotpack_store(at, -1, (int32_t[]){6, 7, 99}, 3, 2));
	struct cursor cursor = start_of(pack.bytes);
	take(&cursor, 8204);
	EXPECT(&cursor, -1, 1, 2, -1, 5, 3, -1, 6, 7);
	assert_ptr_equal(cursor.at, cursor.end);
}

TEST(only_five_kinds_of_uniform_chunk_take_one_byte) {
	uint8_t *flags = pzc_arena_alloc(&scratch, 256, 256);
	for (int value = 0; value < 256; value++) {
		const bool brief = value == 0 || value == 1 || value == 8 || value == 16 || value == 32;
		pzc_chunkdata_encode(memset(flags, value, 256 * 256), &out);
		assert_int_equal(out.count, 2 + 1024 * (brief ? 1 : 65));
		assert_int_equal(take_flags(start_of(out))[1000], value);
	}
}

TEST(chunks_and_their_flags_go_row_by_row) {
	uint8_t *flags = pzc_arena_alloc(&scratch, 256, 256);
	flags[(8 + 3) * 256 + 16 + 5] = PZC_NAV_NORTH;
	pzc_chunkdata_encode(flags, &out);
	uint8_t expected[2 + 1024 + 64] = {0, 1};
	expected[2 + 32 + 2] = 2;
	expected[2 + 32 + 2 + 1 + 3 * 8 + 5] = 2;
	assert_int_equal(out.count, sizeof expected);
	assert_memory_equal(out.items, expected, sizeof expected);
}

static struct pzc_buffer real_file(const char *before, const char *cell, const char *after) {
	static const char folder[] = "data/zomboid-cells/sample-mod/common/media/maps/Sample";
	return file_contents(
	    shared_path(pzc_arena_format(&scratch, "%s/%s%s%s", folder, before, cell, after)));
}

static void assert_same_bytes(struct pzc_buffer actual, struct pzc_buffer expected) {
	assert_int_equal(actual.count, expected.count);
	assert_true(memcmp(actual.items, expected.items, expected.count) == 0);
}

TEST(real_cells_are_written_again_byte_for_byte) {
	static const char *const cells[] = {"78_1", "79_1", "80_3"};
	for (size_t i = 0; i < PZC_COUNT(cells); i++) {
		const struct pzc_buffer lotheader = real_file("", cells[i], ".lotheader");
		const struct pzc_lot_header header = take_header(start_of(lotheader));
		pzc_lot_header_encode(&header, &out);
		assert_same_bytes(out, lotheader);

		const struct pzc_buffer lotpack = real_file("world_", cells[i], ".lotpack");
		copy_squares(start_of(lotpack), header.highest - header.lowest + 1);
		assert_same_bytes(pack.bytes, lotpack);

		const struct pzc_buffer chunkdata = real_file("chunkdata_", cells[i], ".bin");
		pzc_chunkdata_encode(take_flags(start_of(chunkdata)), &out);
		assert_same_bytes(out, chunkdata);
	}
}
