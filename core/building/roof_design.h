/* Raises a roof over a footprint. */
#pragma once

#include "model/intent.h"
#include "model/roof.h"

/* The shape that was asked for if it can be built whole; else a hipped roof; else a flat one. */
struct pzc_roof pzc_roof_design(struct pzc_arena *arena, const struct pzc_mask *footprint,
                                enum pzc_roof_shape shape);

/* Whether a piece exists for every square and every gable. */
bool pzc_roof_is_whole(const struct pzc_roof *roof, const struct pzc_mask *footprint);
