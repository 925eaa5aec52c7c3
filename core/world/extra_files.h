/* The world file's table of extra files, which only a world that has some gets. */
#pragma once

#include "model/world.h"
#include "world/database.h"

void pzc_extra_files_store(struct pzc_database *database, const struct pzc_world *world);
void pzc_extra_files_load(struct pzc_database *database, struct pzc_world *world);
