/* The tiles that a mod or a bare folder of cells holds, read back from its files. */
#pragma once

#include "zomboid/read/decode.h"
#include "zomboid/read/info.h"

bool pzc_mod_has_square(const struct pzc_mod_info *mod, struct pzc_square at);

/* Visits the tiles on these squares of the world. Their names live in the arena. Where two of the
 * mod's maps have a cell, the first by name counts. */
bool pzc_mod_tiles_visit(const struct pzc_mod_info *mod, struct pzc_box squares,
                         struct pzc_arena *arena, pzc_tile_visitor *visit, void *context,
                         struct pzc_error *error);
