/* One of pzc's own commands, run for the live page in a process of its own. */
#pragma once

#include "base/os.h"

/* Set `log` and zero the rest. */
struct pzc_job {
	const char *log; /* a file for what it prints */
	int number;      /* of those that have been started */
	struct pzc_process *process;
	bool succeeded;
};

/* `command` is the program and its arguments. It fails while another runs. */
bool pzc_job_start(struct pzc_job *job, struct pzc_names command, struct pzc_error *error);
void pzc_job_step(struct pzc_job *job);
void pzc_job_stop(struct pzc_job *job);

/* As a JSON object. */
void pzc_job_describe(const struct pzc_job *job, struct pzc_buffer *out);
