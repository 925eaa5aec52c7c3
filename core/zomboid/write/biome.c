/* A cell's biome picture. Red lets the game swap a square's plants for a biome's own; green picks
 * the foraging zone, and is read once for each chunk. */
#include "zomboid/write/cell_files.h"

/* In red, both tell the game to leave a square exactly as it is written. */
enum { WATER = 0, ROAD = 64 };

/* For a row of chunks. Water and road are counted down the columns first, which vectorises. */
static void find_foraging(const struct pzc_palette *palette, const struct pzc_cell *cell,
                          size_t row, uint8_t *restrict zones) {
	uint8_t waters[PZC_CELL] = {0}, roads[PZC_CELL] = {0};
	for (size_t y = 0; y < PZC_CHUNK; y++)
		for (size_t x = 0; x < PZC_CELL; x++) {
			const uint8_t use = cell->uses[row + y * PZC_PAINTED + x];
			waters[x] += use == PZC_USE_WATER;
			roads[x] += (use == PZC_USE_ROAD) | (use == PZC_USE_BRIDGE);
		}
	for (size_t west = 0; west < PZC_CELL; west += PZC_CHUNK) {
		int water = 0, road = 0;
		for (size_t x = west; x < west + PZC_CHUNK; x++) {
			water += waters[x];
			road += roads[x];
		}
		const size_t middle = row + west + (size_t)PZC_CHUNK / 2 * (PZC_PAINTED + 1);
		const bool mostly_bare = 2 * pzc_max(water, road) >= PZC_CHUNK * PZC_CHUNK;
		const uint8_t bare = water > road ? WATER : ROAD;
		memset(zones + west, mostly_bare ? bare : palette->styles[cell->zones[middle]].foraging,
		       PZC_CHUNK);
	}
}

/* A forest biome plants trees several squares wide, so it keeps one square clear of everything. */
static void find_biomes(const struct pzc_palette *palette, const struct pzc_cell *cell, size_t row,
                        uint8_t *restrict biomes) {
	_Static_assert(PZC_USE_OPEN == 0, "uses are combined bitwise");
	const uint8_t *uses = &cell->uses[row];
	const pzc_style_id *zones = &cell->zones[row];
	if (memcmp(zones, zones + 1, (PZC_CELL - 1) * sizeof *zones) == 0)
		memset(biomes, palette->styles[*zones].biome, PZC_CELL);
	else
		for (int x = 0; x < PZC_CELL; x++)
			biomes[x] = palette->styles[zones[x]].biome;
	for (int x = 0; x < PZC_CELL; x++) {
		const uint8_t near =
		    uses[x] | uses[x - 1] | uses[x + 1] | uses[x - PZC_PAINTED] | uses[x + PZC_PAINTED];
		const uint8_t as_written = uses[x] == PZC_USE_WATER ? WATER : ROAD;
		biomes[x] = near ? as_written : biomes[x];
	}
}

void pzc_zomboid_biomes(const struct pzc_palette *palette, const struct pzc_cell *cell,
                        struct pzc_picture *picture) {
	uint8_t zones[PZC_CELL], biomes[2][PZC_CELL];
	for (int y = 0; y < PZC_CELL; y++) {
		const size_t row =
		    pzc_cell_slot(cell, (struct pzc_square){cell->squares.x0, cell->squares.y0 + y});
		struct pzc_colour *pixels = pzc_pixel(picture, 0, y);
		uint8_t *reds = biomes[y % 2];
		find_biomes(palette, cell, row, reds);
		if (y % PZC_CHUNK && memcmp(biomes[0], biomes[1], PZC_CELL) == 0) {
			memcpy(pixels, pixels - PZC_CELL, PZC_CELL * sizeof *pixels);
			continue;
		}
		if (y % PZC_CHUNK == 0)
			find_foraging(palette, cell, row, zones);
		for (size_t x = 0; x < PZC_CELL; x++)
			pixels[x] = (struct pzc_colour){reds[x], zones[x], reds[x]};
	}
}
