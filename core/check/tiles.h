/* Checks tile names: their form, and whether an installed game or a mod defines them. */
#pragma once

#include "check/cells.h"
#include "zomboid/read/info.h"

/* With no `game`, only the form is checked. */
void pzc_check_tiles(const struct pzc_census *census, const struct pzc_mod_info *mod,
                     const char *game, struct pzc_findings *findings);
