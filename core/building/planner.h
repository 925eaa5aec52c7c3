/* Draws every building's plan. docs/buildings.md explains the method. */
#pragma once

#include "base/notes.h"
#include "base/parallel.h"
#include "model/interior.h"
#include "model/plan.h"

struct pzc_planner;

/* Plans that an earlier build drew. `recall` gives NULL for an unknown key, and may itself be NULL.
 */
struct pzc_plan_memory {
	struct pzc_plan *(*recall)(void *context, uint64_t key, int worker, struct pzc_arena *arena);
	void *context;
};

struct pzc_planning {
	struct pzc_world *world;
	struct pzc_interiors interiors;
	struct pzc_workers workers;
	struct pzc_plan_memory memory;
	/* If set, gets a copy of each building as soon as it has its plan, on that worker's thread. */
	void (*planned)(void *context, const struct pzc_object *building, int worker);
	void *context;
};

/* plan_key.c: a hash of all that a building's plan is drawn from. */
uint64_t pzc_plan_key(const struct pzc_world *world, const struct pzc_object *building,
                      const struct pzc_interiors *interiors);

/* shortfalls.c: notes lost storeys, and an author's lists of rooms that do not fit. */
void pzc_note_shortfalls(const struct pzc_world *world, const struct pzc_interiors *interiors,
                         struct pzc_notes *notes);

/* Starts on the buildings that stand so far, with all but one of the workers, and returns at once.
 * Layout may go on meanwhile, as long as it leaves their shells and intents alone. */
struct pzc_planner *pzc_planner_start(struct pzc_planning planning);

/* Stops the planner, which leaves the rest to pzc_plan_buildings, and frees it. Accepts NULL. */
void pzc_planner_stop(struct pzc_planner *planner);

/* Gives every building of the world a plan, and notes its shortfalls. Stop any planner
 * first. */
void pzc_plan_buildings(struct pzc_planning planning, struct pzc_notes *notes);
