/* Runs the passes of a build in order, announces each, and times them. */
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

/* A pass that has been started, or a named part of one. */
struct pzc_stage {
	const char *name;
	double start, seconds;
	bool beside, failed;
	struct pzc_error error;
	const struct pzc_pass *pass;
	struct pzc_build *build;
	struct pzc_thread *thread;
};

/* Set the first three members and zero the rest. */
struct pzc_runner {
	struct pzc_build *build;
	bool threaded;
	void (*announce)(const char *name); /* or NULL */
	PZC_LIST(struct pzc_stage *) stages;
	struct pzc_stage *current; /* on the build's own thread */
};

/* Stops at the first failure, and leaves nothing running. */
bool pzc_run_passes(struct pzc_runner *runner, const struct pzc_pass *passes,
                    struct pzc_error *error);

/* The same in two steps: unless one fails, passes run on beside the caller until it awaits them. */
bool pzc_runner_start(struct pzc_runner *runner, const struct pzc_pass *passes,
                      struct pzc_error *error);
bool pzc_runner_await(struct pzc_runner *runner, struct pzc_error *error);

/* Names what a pass that runs in turn does from now on. */
void pzc_runner_stage(struct pzc_runner *runner, const char *name);

void pzc_runner_free(struct pzc_runner *runner);
