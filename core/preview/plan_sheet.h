/* The floors of a building on one sheet, from the lowest up. */
#pragma once

#include "model/world.h"

/* Levels `lowest` to `highest`, which the building must have. The caller frees the picture's
 * pixels. */
struct pzc_picture pzc_plan_sheet(const struct pzc_world *world, const struct pzc_object *building,
                                  int lowest, int highest);
