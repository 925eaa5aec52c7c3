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

/* Buildings are drawn from their plans, so only what is put outdoors on the ground reaches Tibia.
 */
static bool is_left_out(const struct pzc_object *put) {
	PZC_EACH (placed, &put->pieces)
		if (placed->piece.kind != PZC_PIECE_STANDING)
			return true;
	return put->intent.put.level != 0 || put->intent.put.indoors;
}

static void note_left_out(const struct pzc_world *world, struct pzc_notes *notes) {
	size_t count = 0;
	PZC_EACH (object, &world->objects)
		count += object->intent.layer == PZC_PUT && is_left_out(object);
	if (count)
		pzc_note(notes,
		         "Tibia leaves out %zu thing%s that the rules put: it takes no raw tiles, and only "
		         "ground, plants and standing items outdoors on level 0",
		         count, pzc_plural(count));
}

static bool finish(struct pzc_target_run *run, struct pzc_error *error) {
	note_left_out(run->build->world, &run->notes);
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
