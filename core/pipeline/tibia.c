/* The Tibia target: a server's map and a client's Cyclopedia files. */
#include "pipeline/build.h"
#include "tibia/compile/target.h"

static bool begin(struct pzc_target_run *run, struct pzc_error *error) {
	const struct pzc_build *build = run->build;
	run->state = pzc_tibia_begin(build->world, build->script, build->workers.jobs, error);
	return run->state;
}

static bool add_cell(void *tibia, const struct pzc_cell *cell, int worker,
                     struct pzc_error *error) {
	(void)error;
	pzc_tibia_add_cell(tibia, cell, worker);
	return true;
}

static bool finish(struct pzc_target_run *run, struct pzc_error *error) {
	pzc_runner_stage(&run->build->runner, "Exporting for Tibia");
	return pzc_tibia_finish(run->state, run->folder, run->build->workers, &run->notes, error);
}

static void free_tibia(void *tibia) {
	pzc_tibia_free(tibia);
}

const struct pzc_target pzc_tibia_target = {
    .name = "tibia",
    .title = "Tibia",
    .folder = "tibia",
    .runs_lua = true,
    .begin = begin,
    .cell = add_cell,
    .finish = finish,
    .free = free_tibia,
};
