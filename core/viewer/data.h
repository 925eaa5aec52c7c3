/* What the viewer knows of a map, as JSON. viewer/scene.js gives the meaning of each array. */
#pragma once

#include "viewer/offers.h"

#include <stdio.h>

/* Safe within a script element. A county's is some 100 MB, so it is never all in memory. */
void pzc_viewer_print_data(const struct pzc_layout *layout, const struct pzc_offers *offers,
                           FILE *file);
