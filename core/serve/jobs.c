#include "serve/jobs.h"

#include "base/quote.h"

enum { MOST_LOG_BYTES = 1 << 20 };

bool pzc_job_start(struct pzc_job *job, struct pzc_names command, struct pzc_error *error) {
	if (job->process)
		return pzc_fail(error, "pzc is still busy with the last job; wait until that is done");
	const char **arguments = pzc_alloc(command.count + 1, sizeof *arguments);
	memcpy(arguments, command.items, command.count * sizeof *arguments);
	job->number++;
	job->succeeded = false;
	if (pzc_path_remove(job->log, error))
		job->process = pzc_process_start(arguments, job->log, error);
	free(arguments);
	return job->process;
}

void pzc_job_stop(struct pzc_job *job) {
	pzc_process_end(job->process);
	job->process = NULL;
}

void pzc_job_step(struct pzc_job *job) {
	if (!job->process || pzc_process_is_running(job->process))
		return;
	job->succeeded = pzc_process_has_succeeded(job->process);
	pzc_job_stop(job);
}

void pzc_job_describe(const struct pzc_job *job, struct pzc_buffer *out) {
	struct pzc_buffer log = {0};
	if (job->number)
		pzc_file_read(job->log, MOST_LOG_BYTES, &log, &(struct pzc_error){0});
	pzc_put_format(out, "{\"number\":%d,\"running\":%s,\"succeeded\":%s,\"log\":", job->number,
	               job->process ? "true" : "false", job->succeeded ? "true" : "false");
	pzc_quote_json(out, pzc_buffer_text(&log));
	pzc_put_u8(out, '}');
	free(log.items);
}
