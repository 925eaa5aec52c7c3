/* The tiles that a mod brings itself, which can be checked without the game. */
#pragma once

#include "check/cells.h"
#include "zomboid/read/info.h"

/* With `looked_up`, what the look-up in the game reports is not reported again. */
void pzc_check_own_tiles(const struct pzc_census *census, const struct pzc_mod_info *mod,
                         bool looked_up, struct pzc_findings *findings);
