/* The producer of a prefab's plan. A prefab is finished, so its plan has only to be moved. */
#pragma once

#include "model/design.h"
#include "model/plan.h"

/* For a design whose `content` is its plan, counted from its own (0, 0). */
struct pzc_plan *pzc_prefab_produce(const struct pzc_world *world,
                                    const struct pzc_object *building,
                                    const struct pzc_interiors *interiors, struct pzc_arena *arena);
