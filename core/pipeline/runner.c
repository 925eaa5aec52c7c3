#include "pipeline/runner.h"

static struct pzc_stage *add_stage(struct pzc_runner *runner, const char *name) {
	struct pzc_stage *stage = pzc_alloc(1, sizeof *stage);
	*stage = (struct pzc_stage){.name = name, .start = pzc_clock(), .build = runner->build};
	pzc_push(&runner->stages, stage);
	return stage;
}

/* Ends the timing of the current stage, and goes on to the next if there is one. */
static void turn_to(struct pzc_runner *runner, struct pzc_stage *next) {
	if (runner->current)
		runner->current->seconds = pzc_clock() - runner->current->start;
	runner->current = next;
	if (next && runner->announce)
		runner->announce(next->name);
}

void pzc_runner_stage(struct pzc_runner *runner, const char *name) {
	turn_to(runner, add_stage(runner, name));
}

static void *run_beside(void *argument) {
	struct pzc_stage *stage = argument;
	stage->failed = !stage->pass->run(stage->build, &stage->error);
	stage->seconds = pzc_clock() - stage->start;
	return NULL;
}

/* False if it is known to have failed already. */
static bool start(struct pzc_runner *runner, const struct pzc_pass *pass) {
	struct pzc_stage *stage = add_stage(runner, pass->name);
	stage->pass = pass;
	if (pass->schedule == PZC_BESIDE && runner->threaded &&
	    (stage->thread = pzc_thread_start(run_beside, stage)))
		return stage->beside = true;
	turn_to(runner, stage);
	stage->failed = !pass->run(runner->build, &stage->error);
	turn_to(runner, NULL);
	return !stage->failed;
}

/* The error is that of the first in order, as it would be on one thread. */
bool pzc_runner_await(struct pzc_runner *runner, struct pzc_error *error) {
	turn_to(runner, NULL);
	bool failed = false;
	for (size_t i = 0; i < runner->stages.count; i++) {
		struct pzc_stage *stage = runner->stages.items[i];
		pzc_thread_join(stage->thread);
		stage->thread = NULL;
		if (!failed && stage->failed)
			*error = stage->error;
		failed |= stage->failed;
	}
	return !failed;
}

bool pzc_runner_start(struct pzc_runner *runner, const struct pzc_pass *passes,
                      struct pzc_error *error) {
	for (const struct pzc_pass *pass = passes; pass->name; pass++)
		if ((pass->schedule == PZC_AFTER_ALL && !pzc_runner_await(runner, error)) ||
		    !start(runner, pass))
			return pzc_runner_await(runner, error);
	return true;
}

bool pzc_run_passes(struct pzc_runner *runner, const struct pzc_pass *passes,
                    struct pzc_error *error) {
	return pzc_runner_start(runner, passes, error) && pzc_runner_await(runner, error);
}

void pzc_runner_free(struct pzc_runner *runner) {
	for (size_t i = 0; i < runner->stages.count; i++)
		free(runner->stages.items[i]);
	free(runner->stages.items);
}
