/* The folder that the game uploads to the Steam Workshop. */
#pragma once

#include "model/world.h"

#define PZC_WORKSHOP_FILE "workshop.txt"

/* Fills `folder` from the world's finished mod. `earlier` names folders that may hold an earlier
 * workshop.txt, to which the game has added the item's id; the first that has a value counts. */
bool pzc_workshop_write(const struct pzc_world *world, const char *mod, const char *folder,
                        struct pzc_names earlier, struct pzc_error *error);
