/* Runs independent tasks on several threads. Tasks must not depend on which worker runs them. */
#pragma once

#include "base/error.h"

#include <stddef.h>

enum { PZC_MOST_JOBS = 256 };

struct pzc_workers {
	int jobs;
	/* If set, called on the caller's thread as tasks finish. */
	void (*progress)(size_t done, size_t total);
};

/* As many jobs as were asked for, or with 0 one for each core. */
int pzc_job_count(int asked);

/* `worker` is below `jobs`, and lets a task reuse scratch memory without a lock. */
typedef bool pzc_task(void *context, size_t index, int worker, struct pzc_error *error);

/* Stops at the first task that fails, or at a deferred request to stop, and returns the error. */
bool pzc_parallel(struct pzc_workers workers, size_t count, pzc_task *task, void *context,
                  struct pzc_error *error);

typedef void pzc_chore(void *context, size_t index, int worker);

/* The same for work that cannot fail, and that a request to stop does not cut short. */
void pzc_parallel_always(struct pzc_workers workers, size_t count, pzc_chore *chore, void *context);
