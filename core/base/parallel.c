#include "base/parallel.h"

#include "base/os.h"

#include <stdatomic.h>

struct queue {
	pzc_task *task; /* or else a chore */
	pzc_chore *chore;
	void *context;
	size_t count;
	atomic_size_t next, done;
	atomic_bool failed;
	struct pzc_error *error;
};

struct worker {
	struct queue *queue;
	int number;
	void (*progress)(size_t done, size_t total);
	struct pzc_thread *thread;
};

int pzc_job_count(int asked) {
	const int jobs = asked ? asked : pzc_core_count();
	return jobs < PZC_MOST_JOBS ? jobs : PZC_MOST_JOBS;
}

static void do_task(struct queue *queue, size_t index, int worker) {
	struct pzc_error error;
	const bool ok = pzc_stop_check(&error) && queue->task(queue->context, index, worker, &error);
	if (!ok && !atomic_exchange(&queue->failed, true))
		*queue->error = error;
}

static void *work(void *argument) {
	const struct worker *worker = argument;
	struct queue *queue = worker->queue;
	for (size_t index; !queue->failed && (index = queue->next++) < queue->count;) {
		if (queue->task)
			do_task(queue, index, worker->number);
		else
			queue->chore(queue->context, index, worker->number);
		const size_t done = ++queue->done;
		if (worker->progress)
			worker->progress(done, queue->count);
	}
	return NULL;
}

static void work_through(struct queue *queue, struct pzc_workers workers) {
	struct worker *crew = pzc_alloc((size_t)workers.jobs, sizeof *crew);
	/* The caller is worker 0, so the tasks get done even if no thread will start. */
	crew[0] = (struct worker){.queue = queue, .progress = workers.progress};
	for (int i = 1; i < workers.jobs && (size_t)i < queue->count; i++) {
		crew[i] = (struct worker){.queue = queue, .number = i};
		crew[i].thread = pzc_thread_start(work, &crew[i]);
	}
	work(&crew[0]);
	for (int i = 1; i < workers.jobs; i++)
		pzc_thread_join(crew[i].thread);
	free(crew);
}

bool pzc_parallel(struct pzc_workers workers, size_t count, pzc_task *task, void *context,
                  struct pzc_error *error) {
	struct queue queue = {.task = task, .context = context, .count = count, .error = error};
	work_through(&queue, workers);
	return !queue.failed;
}

void pzc_parallel_always(struct pzc_workers workers, size_t count, pzc_chore *chore,
                         void *context) {
	work_through(&(struct queue){.chore = chore, .context = context, .count = count}, workers);
}
