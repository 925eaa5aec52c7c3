/* Cuts a map into the Cyclopedia's images: both views at three scales, for floors 0 to 7. All lie
 * on one grid, and all are 512 pixels square, which is the only size that OTClient loads. */
#pragma once

#include "tibia/assets/install.h"
#include "tibia/assets/stamps.h"

/* The whole map for people to look at: the minimap's ground floor, and the satellite from above. */
struct pzc_views {
	struct pzc_picture of[PZC_VIEWS]; /* by enum pzc_view; a subarea has none */
};

/* Stages the images, and gives the atlas its edges and, after those it has, their entries. */
bool pzc_chunks_export(const struct pzc_tibia_map *map, const struct pzc_map_blocks *blocks,
                       const struct pzc_stamps *stamps, struct pzc_workers workers,
                       struct pzc_install *install, Tibia__Atlas *atlas, struct pzc_views *views,
                       struct pzc_error *error);
