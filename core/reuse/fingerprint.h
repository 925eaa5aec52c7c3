/* Hashes of all that a result is made from. While one stays the same, so does the result. */
#pragma once

#include "model/world.h"

/* Changes whenever the program is built again. The first call settles it for the process. */
uint64_t pzc_program_stamp(void);

/* For each of the map's cells, row by row. The objects need their digests. The caller frees them.
 */
uint64_t *pzc_cell_fingerprints(const struct pzc_world *world);
