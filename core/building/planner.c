#include "building/planner.h"

#include "base/os.h"
#include "building/draft.h"
#include "model/design.h"

#include <stdatomic.h>

struct pzc_planner {
	struct pzc_planning planning;
	PZC_LIST(struct pzc_object) buildings; /* copies of those without a plan */
	struct pzc_thread *thread;
	atomic_bool stopping;
};

static void draw_level(struct pzc_draft *draft, int level) {
	pzc_draft_rooms(draft, level);
	if (level == 0)
		pzc_draft_exits(draft);
	pzc_draft_doors(draft, level);
}

/* Repeats the walls and doors of one level, whose rooms and openings start as given. */
static void repeat_upwards(struct pzc_draft *draft, int from, size_t first_room,
                           size_t first_opening) {
	struct pzc_plan *plan = &draft->plan;
	const size_t rooms = plan->rooms.count, openings = plan->openings.count;
	const int homes = draft->homes;
	for (int level = from + 1; level < plan->storeys; level++) {
		for (size_t i = first_room; i < rooms; i++) {
			const struct pzc_mask squares =
			    pzc_plan_room_squares(&draft->arena, plan, &plan->rooms.items[i]);
			const struct pzc_region region = pzc_region_of(&squares, squares.box);
			struct pzc_room_role role = draft->roles.items[i];
			role.home += role.home ? homes * level : 0;
			pzc_draft_add_room(draft, &region, level, role);
		}
		for (size_t i = first_opening; i < openings; i++) {
			struct pzc_opening door = plan->openings.items[i];
			door.level = (int8_t)level;
			pzc_draft_add_opening(draft, door);
		}
	}
}

static struct pzc_plan *draw_plan(struct pzc_draft *draft, struct pzc_arena *keep) {
	struct pzc_plan *plan = &draft->plan;
	const int base = draft->shell->base, first_upper = pzc_max(1, base);
	draft->steps = pzc_mask_new(&draft->arena, plan->footprint.box);
	pzc_draft_bays(draft);
	/* A raised building needs no stairs: each of its floors has a door to a neighbour. */
	if (base)
		plan->storeys = draft->intent->levels;
	else if (draft->intent->levels > 1 || draft->intent->cellar)
		pzc_draft_stairs(draft);
	pzc_draft_make_levels(draft, keep);
	for (int level = 0; !base && level >= plan->lowest; level--)
		draw_level(draft, level);
	const size_t rooms = plan->rooms.count, openings = plan->openings.count;
	if (plan->storeys > 1)
		draw_level(draft, first_upper);
	repeat_upwards(draft, first_upper, rooms, openings);
	pzc_draft_upper_doors(draft);
	return pzc_draft_finish(draft, keep);
}

static struct pzc_plan *recall_or_draw(const struct pzc_planning *planning,
                                       const struct pzc_object *building, int worker,
                                       struct pzc_arena *arena) {
	const struct pzc_plan_memory memory = planning->memory;
	const uint64_t key = building->shell->plan_key =
	    pzc_plan_key(planning->world, building, &planning->interiors);
	struct pzc_plan *earlier =
	    memory.recall ? memory.recall(memory.context, key, worker, arena) : NULL;
	struct pzc_draft draft = pzc_draft_of(planning->world, building, &planning->interiors);
	return earlier ? earlier : draw_plan(&draft, arena);
}

static void plan_building(void *context, size_t index, int worker) {
	const struct pzc_planner *planner = context;
	if (planner->stopping)
		return;
	const struct pzc_planning *planning = &planner->planning;
	struct pzc_arena *arena = &planning->world->worker_arenas.items[worker];
	struct pzc_object *building = &planner->buildings.items[index];
	const struct pzc_design *design = building->shell->design;
	building->plan = building->shell->plan =
	    design ? design->produce(planning->world, building, &planning->interiors, arena)
	           : recall_or_draw(planning, building, worker, arena);
	if (planning->planned)
		planning->planned(planning->context, building, worker);
}

static struct pzc_planner *new_planner(struct pzc_planning planning) {
	struct pzc_world *world = planning.world;
	struct pzc_planner *planner = pzc_alloc(1, sizeof *planner);
	planner->planning = planning;
	pzc_world_equip(world, planning.workers.jobs);
	PZC_EACH (object, &world->objects)
		if (object->shell && !object->shell->plan && !pzc_box_empty(object->box))
			pzc_push(&planner->buildings, *object);
	return planner;
}

static void *run_planner(void *argument) {
	struct pzc_planner *planner = argument;
	pzc_parallel_always(planner->planning.workers, planner->buildings.count, plan_building,
	                    planner);
	return NULL;
}

struct pzc_planner *pzc_planner_start(struct pzc_planning planning) {
	if (planning.workers.jobs < 2)
		return NULL;
	planning.workers = (struct pzc_workers){planning.workers.jobs - 1, NULL};
	struct pzc_planner *planner = new_planner(planning);
	planner->thread = pzc_thread_start(run_planner, planner);
	return planner;
}

void pzc_planner_stop(struct pzc_planner *planner) {
	if (!planner)
		return;
	planner->stopping = true;
	pzc_thread_join(planner->thread);
	free(planner->buildings.items);
	free(planner);
}

void pzc_plan_buildings(struct pzc_planning planning, struct pzc_notes *notes) {
	struct pzc_world *world = planning.world;
	struct pzc_planner *planner = new_planner(planning);
	run_planner(planner);
	pzc_planner_stop(planner);
	PZC_EACH (object, &world->objects)
		if (object->shell) {
			object->plan = object->shell->plan;
			object->packed = object->shell->packed;
		}
	pzc_note_shortfalls(world, &planning.interiors, notes);
}
