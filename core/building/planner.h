/* Draws every building's plan. docs/buildings.md explains the method. */
#pragma once

#include "base/notes.h"
#include "base/parallel.h"
#include "building/plan.h"
#include "script/interior.h"

/* Gives every building of the world a plan, and notes those that lose storeys. */
void pzc_plan_buildings(struct pzc_world *world, const struct pzc_interiors *interiors,
                        struct pzc_workers workers, struct pzc_notes *notes);
