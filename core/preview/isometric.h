/* Views from the south-east, drawn with models from the very cells that are exported. */
#pragma once

#include "preview/framing.h"

/* The caller frees the picture's pixels. */
struct pzc_picture pzc_isometric_view(const struct pzc_world *world,
                                      const struct pzc_framing *framing);

/* The same of cells that are painted already. */
struct pzc_picture pzc_view_of_cells(struct pzc_cell_list cells, const struct pzc_framing *framing);

/* Views through one camera are the same if their digests are. */
uint64_t pzc_digest_of_view(struct pzc_cell_list cells, const struct pzc_framing *framing);
