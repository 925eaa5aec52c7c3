#include "zomboid/write/cell_files.h"

#include "base/os.h"

#include <string.h>

enum { NO_ROOM = -1, CHUNK_SQUARES = PZC_CHUNK * PZC_CHUNK };

static inline int32_t tile_number(struct pzc_cell_writer *writer, uint32_t tile) {
	if (writer->numbers[tile] < 0) {
		writer->numbers[tile] = (int32_t)writer->header.tiles.count;
		pzc_push(&writer->header.tiles, writer->palette->names.items[tile]);
	}
	return writer->numbers[tile];
}

static void pack_square(struct pzc_cell_writer *writer, const struct pzc_cell *cell,
                        struct pzc_square at, int level) {
	struct pzc_stack stack;
	int32_t numbers[PZC_MOST_TILES];
	pzc_zomboid_square(writer->palette, cell, at, level, &stack);
	for (int i = 0; i < stack.count; i++)
		numbers[i] = tile_number(writer, stack.tiles[i]);
	pzc_lotpack_square(&writer->pack, NO_ROOM, numbers, stack.count);
	if (level == 0)
		writer->flags[pzc_box_slot(cell->squares, at)] = stack.flags;
}

static void pack_storey(struct pzc_cell_writer *writer, const struct pzc_cell *cell,
                        struct pzc_box chunk, int level) {
	_Static_assert((int)PZC_CHUNK == (int)PZC_PIECE_BLOCK, "a chunk is one of the cell's blocks");
	if (!pzc_cell_block_has_pieces(cell, pzc_box_first(chunk), level)) {
		writer->pack.empty += CHUNK_SQUARES;
		return;
	}
	for (struct pzc_square at = {chunk.x0, 0}; at.x < chunk.x1; at.x++)
		for (at.y = chunk.y0; at.y < chunk.y1; at.y++)
			if (pzc_cell_first(cell, at, level))
				pack_square(writer, cell, at, level);
			else
				writer->pack.empty++;
}

/* Meadow is most of any map: ground that does not blend, with nothing on it but perhaps a plant.
 * For each square of a chunk, this has where in the palette's `meadow` its two tiles are, and how
 * many of them it uses. Any other square gets the soil of style 0, which is no tile. */
struct meadow {
	uint32_t soils[CHUNK_SQUARES], plants[CHUNK_SQUARES];
	uint16_t counts[CHUNK_SQUARES];
};

/* Chunks go down the cell, across the grain of its layers, which the processor does not foresee. */
static inline void prefetch_next_chunk(const struct pzc_cell *cell, size_t row) {
	const size_t next = (row + (size_t)PZC_CHUNK * PZC_PAINTED) % PZC_COUNT(cell->ground);
	__builtin_prefetch(&cell->ground[next]);
	__builtin_prefetch(&cell->plants[next]);
	__builtin_prefetch(&cell->random_bits[next]);
}

/* Plants are unpredictable, so there is no branch on them: a bare square's plant is its soil. */
static void find_meadow(const struct pzc_cell *cell, struct pzc_square corner,
                        struct meadow *restrict meadow) {
	const size_t first = pzc_cell_slot(cell, corner);
	for (size_t y = 0, row = first; y < PZC_CHUNK; y++, row += PZC_PAINTED) {
		prefetch_next_chunk(cell, row);
#pragma GCC unroll 1 /* so that it is vectorised instead */
		for (size_t x = 0, slot = y * PZC_CHUNK; x < PZC_CHUNK; x++, slot++) {
			const pzc_style_id *ground = &cell->ground[row + x], own = *ground;
			const uint16_t uneven = (ground[-1] ^ own) | (ground[1] ^ own) |
			                        (ground[-PZC_PAINTED] ^ own) | (ground[PZC_PAINTED] ^ own);
			const uint16_t plant = cell->plants[row + x], random_bits = cell->random_bits[row + x];
			meadow->soils[slot] = pzc_meadow_soil(uneven ? 0 : own, random_bits);
			meadow->plants[slot] = pzc_meadow_plant(plant ? plant : own, random_bits >> 8);
			meadow->counts[slot] = plant ? 2 : 1;
		}
	}
}

/* A building's squares are among these, for each has a floor. */
static void leave_out_pieces(const struct pzc_cell *cell, struct pzc_square corner,
                             struct meadow *restrict meadow) {
	const uint32_t *firsts = &cell->firsts[-PZC_LOWEST_LEVEL][pzc_box_slot(cell->squares, corner)];
	for (size_t y = 0; y < PZC_CHUNK; y++)
		for (size_t x = 0, slot = y * PZC_CHUNK; x < PZC_CHUNK; x++, slot++)
			meadow->soils[slot] = firsts[y * PZC_CELL + x] ? 0 : meadow->soils[slot];
}

/* Stores what pack_square would, down a column of the chunk. Returns the row of the first square
 * that is no meadow, or whose tiles are not in the header yet. */
static int pack_meadow(struct pzc_cell_writer *writer, const struct meadow *meadow, int x, int y) {
	const uint32_t *tiles = writer->palette->meadow;
	const int32_t *numbers = writer->numbers;
	size_t slot = (size_t)y * PZC_CHUNK + (size_t)x;
	if (numbers[tiles[meadow->soils[slot]]] < 0)
		return y;
	uint8_t *out = pzc_lotpack_claim(&writer->pack, PZC_CHUNK, 2);
	for (; slot < CHUNK_SQUARES; slot += PZC_CHUNK) {
		const int32_t both[] = {numbers[tiles[meadow->soils[slot]]],
		                        numbers[tiles[meadow->plants[slot]]]};
		if ((both[0] | both[1]) < 0)
			break;
		out = pzc_lotpack_store(out, NO_ROOM, both, 2, meadow->counts[slot]);
	}
	pzc_lotpack_settle(&writer->pack, out);
	return (int)(slot / PZC_CHUNK);
}

static void pack_ground(struct pzc_cell_writer *writer, const struct pzc_cell *cell,
                        struct pzc_square corner) {
	struct meadow meadow;
	find_meadow(cell, corner, &meadow);
	if (pzc_cell_block_has_pieces(cell, corner, 0))
		leave_out_pieces(cell, corner, &meadow);
	for (int x = 0; x < PZC_CHUNK; x++)
		for (int y = 0; y < PZC_CHUNK; y++)
			if ((y = pack_meadow(writer, &meadow, x, y)) < PZC_CHUNK)
				pack_square(writer, cell, (struct pzc_square){corner.x + x, corner.y + y}, 0);
}

static void pack_squares(struct pzc_cell_writer *writer, const struct pzc_cell *cell) {
	memset(writer->flags, 0, sizeof writer->flags);
	pzc_lotpack_begin(&writer->pack);
	for (int x = cell->squares.x0; x < cell->squares.x1; x += PZC_CHUNK)
		for (int y = cell->squares.y0; y < cell->squares.y1; y += PZC_CHUNK) {
			const struct pzc_box chunk = {x, y, x + PZC_CHUNK, y + PZC_CHUNK};
			pzc_lotpack_begin_chunk(&writer->pack);
			for (int level = writer->header.lowest; level <= writer->header.highest; level++)
				if (level == 0)
					pack_ground(writer, cell, pzc_box_first(chunk));
				else
					pack_storey(writer, cell, chunk, level);
			pzc_lotpack_end_chunk(&writer->pack);
		}
}

static void fill_header(struct pzc_lot_header *header, struct pzc_arena *arena,
                        const struct pzc_cell *cell) {
	header->tiles.count = header->rooms.count = header->buildings.count = 0;
	header->lowest = cell->lowest;
	header->highest = cell->highest;
	pzc_zomboid_zombies(header, cell);
	PZC_EACH (index, &cell->objects) {
		const struct pzc_object *object = pzc_cell_object(cell, *index);
		if (object->plan)
			pzc_zomboid_list_rooms(header, arena, cell, object->plan);
	}
}

/* Many cells are all one biome, and so have the same picture as the last of that sort. */
static const struct pzc_buffer *encode_biomes(struct pzc_cell_writer *writer) {
	const struct pzc_colour *pixels = writer->biomes.pixels;
	if (memcmp(pixels, pixels + 1, (PZC_CELL_SQUARES - 1) * sizeof *pixels) != 0) {
		pzc_picture_encode_flat(&writer->biomes, &writer->bytes);
		return &writer->bytes;
	}
	if (!writer->plain_png.count || memcmp(pixels, &writer->plain, sizeof *pixels) != 0)
		pzc_picture_encode_flat(&writer->biomes, &writer->plain_png);
	writer->plain = *pixels;
	return &writer->plain_png;
}

struct pzc_cell_paths pzc_cell_paths(struct pzc_arena *arena, const char *map_folder,
                                     struct pzc_square cell) {
	const char *name = pzc_arena_format(arena, "%d_%d", cell.x, cell.y);
	return (struct pzc_cell_paths){{
	    [PZC_LOTHEADER] = pzc_arena_format(arena, "%s/%s.lotheader", map_folder, name),
	    [PZC_CHUNKDATA] = pzc_arena_format(arena, "%s/chunkdata_%s.bin", map_folder, name),
	    [PZC_LOTPACK] = pzc_arena_format(arena, "%s/world_%s.lotpack", map_folder, name),
	    [PZC_BIOMEMAP] = pzc_arena_format(arena, "%s/maps/biomemap_%s.png", map_folder, name),
	}};
}

static bool write_files(struct pzc_cell_writer *writer, struct pzc_cell_paths paths,
                        struct pzc_error *error) {
	pzc_lot_header_encode(&writer->header, &writer->bytes);
	if (!pzc_file_write(paths.items[PZC_LOTHEADER], &writer->bytes, error))
		return false;
	pzc_chunkdata_encode(writer->flags, &writer->bytes);
	return pzc_file_write(paths.items[PZC_CHUNKDATA], &writer->bytes, error) &&
	       pzc_file_write(paths.items[PZC_LOTPACK], &writer->pack.bytes, error) &&
	       pzc_file_write(paths.items[PZC_BIOMEMAP], encode_biomes(writer), error);
}

bool pzc_cell_writer_write(struct pzc_cell_writer *writer, const struct pzc_cell *cell,
                           struct pzc_error *error) {
	struct pzc_arena arena = {0};
	if (!writer->biomes.pixels)
		writer->biomes = pzc_picture_new(PZC_CELL, PZC_CELL);
	const size_t tiles = writer->palette->names.count + 1;
	writer->numbers = pzc_arena_alloc(&arena, tiles, sizeof *writer->numbers);
	memset(writer->numbers, -1, tiles * sizeof *writer->numbers);
	fill_header(&writer->header, &arena, cell);
	pack_squares(writer, cell);
	pzc_zomboid_biomes(writer->palette, cell, &writer->biomes);
	const bool ok =
	    write_files(writer, pzc_cell_paths(&arena, writer->folder, cell->position), error);
	pzc_arena_free(&arena);
	return ok;
}

void pzc_cell_writer_free(struct pzc_cell_writer *writer) {
	free(writer->header.tiles.items);
	free(writer->header.rooms.items);
	free(writer->header.buildings.items);
	free(writer->pack.bytes.items);
	free(writer->bytes.items);
	free(writer->biomes.pixels);
	free(writer->plain_png.items);
}
