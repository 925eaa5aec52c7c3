/* Rectangles that stand for a band along lines. */
#pragma once

#include "geo/mask.h"

/* Appends boxes within `window`, each as wide as the band and centred on it. They follow a slanting
 * line in steps, and may overlap at its bends. A point gets a square. */
void pzc_band_boxes(const struct pzc_shape *shape, double width, struct pzc_box window,
                    struct pzc_boxes *boxes);
