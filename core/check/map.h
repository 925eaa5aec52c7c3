/* Checks the files that stand beside a map's cells. No Lua is run. */
#pragma once

#include "check/cells.h"

/* Starting places must lie in the census's cells. */
void pzc_check_map_files(const char *folder, const struct pzc_census *census,
                         struct pzc_findings *findings);
