/* Writes the four files of one cell: header, squares, navigation flags and biome picture. */
#pragma once

#include "zomboid/write/square.h"

enum pzc_cell_file { PZC_LOTHEADER, PZC_CHUNKDATA, PZC_LOTPACK, PZC_BIOMEMAP, PZC_CELL_FILES };

struct pzc_cell_paths {
	const char *items[PZC_CELL_FILES];
};

struct pzc_cell_paths pzc_cell_paths(struct pzc_arena *arena, const char *map_folder,
                                     struct pzc_square cell);

/* One thread's scratch memory. Set the first two members and zero the rest. */
struct pzc_cell_writer {
	const struct pzc_palette *palette;
	const char *folder;
	int32_t *numbers; /* for each of the palette's tiles, its place in the header, or -1 */
	struct pzc_lot_header header;
	struct pzc_lotpack pack;
	struct pzc_buffer bytes, plain_png;
	struct pzc_picture biomes;
	struct pzc_colour plain; /* the one colour of plain_png */
	uint8_t flags[PZC_CELL_SQUARES];
};

bool pzc_cell_writer_write(struct pzc_cell_writer *writer, const struct pzc_cell *cell,
                           struct pzc_error *error);
void pzc_cell_writer_free(struct pzc_cell_writer *writer);

/* biome.c: what may grow, and what can be foraged, on each square. */
void pzc_zomboid_biomes(const struct pzc_palette *palette, const struct pzc_cell *cell,
                        struct pzc_picture *picture);

/* rooms.c: lists a building and its rooms, if this is the cell that has to. */
void pzc_zomboid_list_rooms(struct pzc_lot_header *header, struct pzc_arena *arena,
                            const struct pzc_cell *cell, const struct pzc_plan *plan);

/* zombies.c: fills in the density of every chunk. */
void pzc_zomboid_zombies(struct pzc_lot_header *header, const struct pzc_cell *cell);
