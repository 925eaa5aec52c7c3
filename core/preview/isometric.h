/* Views from the south-east, drawn with models from the very cells that are exported. */
#pragma once

#include "preview/framing.h"

/* The caller frees the picture's pixels. */
struct pzc_picture pzc_isometric_view(const struct pzc_world *world,
                                      const struct pzc_framing *framing);
