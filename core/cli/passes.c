#include "cli/passes.h"

#include "cli/progress.h"

#include <stdio.h>

struct pzc_run {
	const struct pzc_pass *pass;
	struct pzc_build *build;
	struct pzc_thread *thread;
	bool ok, beside;
	double seconds;
	struct pzc_error error;
};

static void *perform(void *argument) {
	struct pzc_run *run = argument;
	const double start = pzc_clock();
	run->ok = run->pass->run(run->build, &run->error);
	run->seconds = pzc_clock() - start;
	return NULL;
}

/* False if it is known to have failed already. */
static bool start(struct pzc_runner *runner, const struct pzc_pass *pass) {
	struct pzc_run *run = pzc_alloc(1, sizeof *run);
	*run = (struct pzc_run){.pass = pass, .build = runner->build};
	pzc_push(&runner->runs, run);
	if (pass->schedule == PZC_BESIDE && runner->threaded &&
	    (run->thread = pzc_thread_start(perform, run)))
		return run->beside = true;
	pzc_progress_stage(pass->name);
	perform(run);
	return run->ok;
}

/* The error is that of the first in order, as it would be on one thread. */
static bool await_all(struct pzc_runner *runner, struct pzc_error *error) {
	bool ok = true;
	for (size_t i = 0; i < runner->runs.count; i++) {
		struct pzc_run *run = runner->runs.items[i];
		pzc_thread_join(run->thread);
		run->thread = NULL;
		if (ok && !run->ok)
			*error = run->error;
		ok &= run->ok;
	}
	return ok;
}

bool pzc_run_passes(struct pzc_runner *runner, const struct pzc_pass *passes,
                    struct pzc_error *error) {
	for (const struct pzc_pass *pass = passes; pass->name; pass++)
		if ((pass->schedule == PZC_AFTER_ALL && !await_all(runner, error)) || !start(runner, pass))
			break;
	return await_all(runner, error);
}

void pzc_runner_print_timings(const struct pzc_runner *runner, double seconds_in_all) {
	static const double least_shown = 0.0005;
	for (size_t i = 0; i < runner->runs.count; i++) {
		const struct pzc_run *run = runner->runs.items[i];
		if (run->seconds >= least_shown)
			fprintf(stderr, "%8.3f s  %s%s\n", run->seconds, run->pass->name,
			        run->beside ? " (beside the rest)" : "");
	}
	fprintf(stderr, "%8.3f s  In all\n", seconds_in_all);
}

void pzc_runner_free(struct pzc_runner *runner) {
	for (size_t i = 0; i < runner->runs.count; i++)
		free(runner->runs.items[i]);
	free(runner->runs.items);
}
