/* The table of a straightened map's warp. Other maps' files have none. */
#pragma once

#include "model/world.h"
#include "world/database.h"

void pzc_warp_table_store(struct pzc_database *database, const struct pzc_world *world);

/* Call it once the world has its projection. */
void pzc_warp_table_load(struct pzc_database *database, struct pzc_world *world);
