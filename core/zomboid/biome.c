/* A cell's biome picture. Red lets the game swap a square's plants for a biome's own; green picks
 * the foraging zone, and is read once for each chunk. */
#include "zomboid/cell_files.h"

/* In red, both tell the game to leave a square exactly as it is written. */
enum { WATER = 0, ROAD = 64 };

static uint8_t foraging_zone(const struct pzc_palette *palette, const struct pzc_cell *cell,
                             size_t corner) {
	int water = 0, road = 0;
	for (size_t y = 0; y < PZC_CHUNK; y++)
		for (size_t x = 0; x < PZC_CHUNK; x++) {
			const uint8_t use = cell->uses[corner + y * PZC_PAINTED + x];
			water += use == PZC_USE_WATER;
			road += use == PZC_USE_ROAD || use == PZC_USE_BRIDGE;
		}
	if (2 * pzc_max(water, road) >= PZC_CHUNK * PZC_CHUNK)
		return water > road ? WATER : ROAD;
	return palette->styles[cell->zones[corner + (size_t)PZC_CHUNK / 2 * (PZC_PAINTED + 1)]]
	    .foraging;
}

/* A forest biome plants trees several squares wide, so it keeps one square clear of everything. */
static inline uint8_t biome(const struct pzc_palette *palette, const struct pzc_cell *cell,
                            size_t slot) {
	_Static_assert(PZC_USE_OPEN == 0, "uses are combined bitwise");
	const uint8_t *use = &cell->uses[slot];
	if (*use | use[-1] | use[1] | use[-PZC_PAINTED] | use[PZC_PAINTED])
		return *use == PZC_USE_WATER ? WATER : ROAD;
	return palette->styles[cell->zones[slot]].biome;
}

void pzc_zomboid_biomes(const struct pzc_palette *palette, const struct pzc_cell *cell,
                        struct pzc_picture *picture) {
	uint8_t zones[PZC_CHUNKS_ACROSS];
	for (int y = 0; y < PZC_CELL; y++) {
		const size_t row =
		    pzc_cell_slot(cell, (struct pzc_square){cell->squares.x0, cell->squares.y0 + y});
		struct pzc_colour *pixels = pzc_pixel(picture, 0, y);
		for (size_t chunk = 0; y % PZC_CHUNK == 0 && chunk < PZC_CHUNKS_ACROSS; chunk++)
			zones[chunk] = foraging_zone(palette, cell, row + chunk * PZC_CHUNK);
		for (size_t x = 0; x < PZC_CELL; x++) {
			const uint8_t red = biome(palette, cell, row + x);
			pixels[x] = (struct pzc_colour){red, zones[x / PZC_CHUNK], red};
		}
	}
}
