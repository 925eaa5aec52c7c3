/* A house's picture in the Cyclopedia: the items of its tiles, within a frame. */
#pragma once

#include "tibia/assets/files.h"

enum { PZC_MOST_PREVIEWED = 8 }; /* items on a tile */

struct pzc_house_tile {
	uint32_t house;
	struct pzc_position at;
};

/* By house, then in the order of a frame's cells. */
struct pzc_house_tiles {
	struct pzc_house_tile *items;
	size_t count, capacity;
};

/* Those of every house. Release them with free(tiles.items). */
struct pzc_house_tiles pzc_house_tiles_of(const struct pzc_map_blocks *blocks);

/* A house's tiles, and those of other houses that lie next to them on the south and east. In a
 * compiled map these are its party walls. Release them with free(tiles.items). */
struct pzc_house_tiles pzc_house_tiles_walled(const struct pzc_tibia_map *map,
                                              const struct pzc_house_tiles *house);

/* The smallest frame round one house's tiles. NULL if its cells could not be counted in 32 bits. */
Tibia__Frame *pzc_frame_draw(struct pzc_arena *arena, const struct pzc_tibia_map *map,
                             const struct pzc_house_tiles *house);

/* Whether the frame lies on the map, and its skips cover it exactly. */
bool pzc_frame_is_whole(const Tibia__Frame *frame);

/* These take a frame that is whole. */

/* How many of its listed cells are tiles of that house. */
size_t pzc_frame_shows(const Tibia__Frame *frame, const struct pzc_tibia_map *map, uint32_t house);

/* Gives each listed cell the map's items, and keeps the origin, the size and the skips. */
void pzc_frame_redraw(struct pzc_arena *arena, const struct pzc_tibia_map *map,
                      Tibia__Frame *frame);
