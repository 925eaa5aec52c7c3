/* Hashes of all that a result is made from. While one stays the same, so does the result. */
#pragma once

#include "layout/layout.h"

/* Changes whenever the program is built again. The first call settles it for the process. */
uint64_t pzc_program_stamp(void);

/* For the layout that is about to be made in this empty one. */
uint64_t pzc_layout_fingerprint(const struct pzc_layout *layout, const struct pzc_touches *touches);

/* For each of the map's cells, row by row. The objects need their digests. The caller frees them.
 */
uint64_t *pzc_cell_fingerprints(const struct pzc_world *world);
