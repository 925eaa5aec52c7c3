/* Runs the passes of a build in order, shows which is under way, and times them. */
#pragma once

#include "base/os.h"

struct pzc_build;

enum pzc_schedule {
	PZC_IN_TURN,
	PZC_BESIDE,    /* on a thread of its own; it must change nothing that the next passes use */
	PZC_AFTER_ALL, /* once everything beside it has finished */
};

/* A list of them ends with one that has no name. */
struct pzc_pass {
	const char *name;
	bool (*run)(struct pzc_build *build, struct pzc_error *error);
	enum pzc_schedule schedule;
};

/* Set the first two members and zero the rest. */
struct pzc_runner {
	struct pzc_build *build;
	bool threaded;
	PZC_LIST(struct pzc_run *) runs;
};

/* Stops at the first failure, and leaves nothing running. */
bool pzc_run_passes(struct pzc_runner *runner, const struct pzc_pass *passes,
                    struct pzc_error *error);

/* To standard error. */
void pzc_runner_print_timings(const struct pzc_runner *runner, double seconds_in_all);
void pzc_runner_free(struct pzc_runner *runner);
