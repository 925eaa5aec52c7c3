#include "zomboid/cell_files.h"

#include "base/os.h"

#include <math.h>
#include <string.h>

enum { NO_ROOM = -1, CHUNK_SQUARES = PZC_CHUNK * PZC_CHUNK };

static inline int32_t tile_number(struct pzc_cell_writer *writer, uint32_t tile) {
	if (!writer->numbers[tile]) {
		pzc_push(&writer->header.tiles, writer->palette->names.items[tile]);
		writer->numbers[tile] = (int32_t)writer->header.tiles.count;
	}
	return writer->numbers[tile] - 1;
}

/* A row's ground where it does not blend and has nothing on it but perhaps a plant; else 0. */
static void find_even_ground(const struct pzc_cell *cell, int y, pzc_style_id *restrict layer) {
	static const uint32_t no_pieces[PZC_CELL];
	const size_t row =
	    pzc_cell_slot(cell, (struct pzc_square){cell->squares.x0, cell->squares.y0 + y});
	const pzc_style_id *ground = &cell->ground[row];
	const uint8_t *uses = &cell->uses[row];
	const uint32_t *firsts = cell->firsts[-PZC_LOWEST_LEVEL];
	firsts = firsts ? firsts + (size_t)y * PZC_CELL : no_pieces;
	for (ptrdiff_t x = 0; x < PZC_CELL; x++) {
		const pzc_style_id own = ground[x];
		const bool even = (ground[x - 1] == own) & (ground[x + 1] == own) &
		                  (ground[x - PZC_PAINTED] == own) & (ground[x + PZC_PAINTED] == own);
		layer[row + (size_t)x] = (even & !firsts[x] & (uses[x] != PZC_USE_BUILDING)) ? own : 0;
	}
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

/* Meadow, which is even soil, is most of any map. This stores what pack_square would, and returns
 * the square's end; or NULL for any other square, and for a tile that is not in the header yet.
 * Plants are unpredictable, so there is no branch on them: a square without one stores a second
 * tile of soil, and then keeps only the first. */
static inline uint8_t *store_meadow(uint8_t *out, const struct pzc_meadow_tiles *styles,
                                    const int32_t *numbers, unsigned soil, unsigned plant,
                                    unsigned luck) {
	const unsigned planted = plant != 0, upper = plant | (soil & (planted - 1));
	const int32_t tiles[] = {numbers[styles[soil].as_soil[luck & 0xFF]] - 1,
	                         numbers[styles[upper].as_plant[luck >> 8]] - 1};
	return (tiles[0] | tiles[1]) < 0 ? NULL
	                                 : pzc_lotpack_store(out, NO_ROOM, tiles, 2, 1 + (int)planted);
}

/* Packs meadow from the chunk's square with this number on, and returns the first that is not. */
static unsigned pack_meadow(struct pzc_cell_writer *writer, const struct pzc_cell *cell,
                            struct pzc_square corner, unsigned square) {
	const struct pzc_meadow_tiles *styles = writer->palette->meadow;
	const int32_t *numbers = writer->numbers;
	const size_t first = pzc_cell_slot(cell, corner);
	const pzc_style_id *even = &writer->even_ground[first], *plants = &cell->plants[first];
	const uint16_t *luck = &cell->luck[first];
	uint8_t *out = pzc_lotpack_claim(&writer->pack, CHUNK_SQUARES, 2);
	for (; square < CHUNK_SQUARES; square++) {
		const size_t slot = square % PZC_CHUNK * PZC_PAINTED + square / PZC_CHUNK;
		uint8_t *end = store_meadow(out, styles, numbers, even[slot], plants[slot], luck[slot]);
		if (!end)
			break;
		out = end;
	}
	pzc_lotpack_settle(&writer->pack, out);
	return square;
}

/* A chunk's squares are numbered down its columns. */
static struct pzc_square square_in(struct pzc_square corner, unsigned square) {
	return (struct pzc_square){corner.x + (int)(square / PZC_CHUNK),
	                           corner.y + (int)(square % PZC_CHUNK)};
}

static bool is_meadow(const struct pzc_cell_writer *writer, size_t slot) {
	const struct pzc_tileset *ground = &writer->palette->styles[writer->even_ground[slot]];
	return ground->soil && !ground->water;
}

static void pack_ground(struct pzc_cell_writer *writer, const struct pzc_cell *cell,
                        struct pzc_square corner) {
	for (unsigned square = 0; square < CHUNK_SQUARES; square++) {
		if (is_meadow(writer, pzc_cell_slot(cell, square_in(corner, square))))
			square = pack_meadow(writer, cell, corner, square);
		if (square < CHUNK_SQUARES)
			pack_square(writer, cell, square_in(corner, square), 0);
	}
}

static void pack_squares(struct pzc_cell_writer *writer, const struct pzc_cell *cell) {
	memset(writer->flags, 0, sizeof writer->flags);
	for (int y = 0; y < PZC_CELL; y++)
		find_even_ground(cell, y, writer->even_ground);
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

/* As in the game's own towns: about half the chunks by a building have zombies, and few further
 * off. */
static void add_zombies(struct pzc_lot_header *header, const struct pzc_cell *cell,
                        const struct pzc_object *building) {
	const uint64_t seed = pzc_hash_text((uint64_t)cell->world->seed, "zombies");
	const struct pzc_box box = building->plan->footprint.box;
	const struct pzc_box near =
	    pzc_box_overlap(pzc_box_grown(box, PZC_BUILDING_REACH), cell->squares);
	for (int x = near.x0 / PZC_CHUNK * PZC_CHUNK; x < near.x1; x += PZC_CHUNK)
		for (int y = near.y0 / PZC_CHUNK * PZC_CHUNK; y < near.y1; y += PZC_CHUNK) {
			const int gap = pzc_box_gap(box, (struct pzc_box){x, y, x + PZC_CHUNK, y + PZC_CHUNK});
			const double nearness = 1 - (double)gap / PZC_BUILDING_REACH;
			const double roll = pzc_hash_fraction(pzc_hash_square(seed, x, y));
			uint8_t *zombies = &header->zombies[x % PZC_CELL / PZC_CHUNK][y % PZC_CELL / PZC_CHUNK];
			if (roll < 0.55 * nearness * nearness)
				*zombies =
				    (uint8_t)fmax(*zombies, ceil(building->intent.building.zombies * nearness));
		}
}

static void fill_header(struct pzc_lot_header *header, struct pzc_arena *arena,
                        const struct pzc_cell *cell) {
	header->tiles.count = header->rooms.count = header->buildings.count = 0;
	header->lowest = cell->lowest;
	header->highest = cell->highest;
	memset(header->zombies, 0, sizeof header->zombies);
	PZC_EACH (index, &cell->objects) {
		const struct pzc_object *object = pzc_cell_object(cell, *index);
		if (object->plan) {
			pzc_zomboid_list_rooms(header, arena, cell, object->plan);
			add_zombies(header, cell, object);
		}
	}
}

/* Most cells of a map are open country, whose pictures are all the same. */
static bool encode_biomes(struct pzc_cell_writer *writer, struct pzc_error *error) {
	const struct pzc_picture fresh = writer->biomes, encoded = writer->encoded_biomes;
	if (writer->biome_png.count &&
	    memcmp(fresh.pixels, encoded.pixels, PZC_CELL_SQUARES * sizeof *fresh.pixels) == 0)
		return true;
	writer->biomes = encoded;
	writer->encoded_biomes = fresh;
	return pzc_picture_encode(&fresh, &writer->biome_png, error);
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
	       encode_biomes(writer, error) &&
	       pzc_file_write(paths.items[PZC_BIOMEMAP], &writer->biome_png, error);
}

bool pzc_cell_writer_write(struct pzc_cell_writer *writer, const struct pzc_cell *cell,
                           struct pzc_error *error) {
	struct pzc_arena arena = {0};
	if (!writer->biomes.pixels) {
		writer->biomes = pzc_picture_new(PZC_CELL, PZC_CELL);
		writer->encoded_biomes = pzc_picture_new(PZC_CELL, PZC_CELL);
	}
	writer->numbers =
	    pzc_arena_alloc(&arena, writer->palette->names.count + 1, sizeof *writer->numbers);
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
	free(writer->encoded_biomes.pixels);
	free(writer->biome_png.items);
}
