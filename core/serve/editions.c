#include "serve/editions.h"

#include "base/journal.h"

enum { WIDEST_DRAFT = 448, MOST_LOG_BYTES = 1 << 20, LOG_TAIL = 2000 };

/* In seconds. */
static const double look_interval = 0.02, patience = 2, head_start = 0.4;

static void discard(struct pzc_editions *editions, struct pzc_edition *edition) {
	struct pzc_arena arena = {0};
	if (edition->number)
		pzc_path_remove(pzc_edition_file(&arena, editions->folder, edition->number, ""),
		                &(struct pzc_error){0});
	pzc_arena_free(&arena);
	*edition = (struct pzc_edition){0};
}

static void dismiss(struct pzc_editions *editions, struct pzc_edition_worker *worker) {
	pzc_process_end(worker->process);
	worker->process = NULL;
	discard(editions, &worker->making);
}

static void set_problem(struct pzc_editions *editions, const char *text) {
	editions->problem.count = 0;
	pzc_put_text(&editions->problem, text);
}

static bool hire(struct pzc_editions *editions, struct pzc_edition_worker *worker,
                 struct pzc_error *error) {
	if (worker->process && pzc_process_is_running(worker->process))
		return true;
	pzc_process_end(worker->process);
	if (!worker->log)
		worker->log = pzc_arena_format(&editions->arena, "%s/%s.log", editions->folder,
		                               worker == &editions->drafter ? "draft" : "whole");
	pzc_path_remove(worker->log, error);
	return (worker->process = pzc_process_start(editions->command.items, worker->log, error));
}

static struct pzc_edition order(struct pzc_editions *editions, struct pzc_edition_worker *worker,
                                struct pzc_box squares) {
	const struct pzc_edition edition = {++editions->numbers, editions->changes, squares};
	struct pzc_error error;
	char line[80];
	snprintf(line, sizeof line, "%d %d %d %d %d\n", edition.number, squares.x0, squares.y0,
	         squares.x1, squares.y1);
	worker->start = pzc_clock();
	if (hire(editions, worker, &error) && pzc_process_tell(worker->process, line, &error))
		worker->making = edition;
	else
		set_problem(editions, error.message);
	return edition;
}

static bool read_from(const struct pzc_editions *editions, int number, const char *name,
                      struct pzc_buffer *bytes) {
	struct pzc_arena arena = {0};
	const char *path = pzc_edition_file(&arena, editions->folder, number, name);
	bytes->count = 0;
	const bool ok = pzc_file_read(path, SIZE_MAX, bytes, &(struct pzc_error){0});
	pzc_arena_free(&arena);
	return ok;
}

/* A worker that dies has printed why, if anything has. */
static void read_last_words(const struct pzc_edition_worker *worker, struct pzc_buffer *words) {
	struct pzc_buffer log = {0};
	pzc_file_read(worker->log, MOST_LOG_BYTES, &log, &(struct pzc_error){0});
	const char *text = pzc_buffer_text(&log) + (log.count > LOG_TAIL ? log.count - LOG_TAIL : 0);
	pzc_put_text(words, *text ? text
	                          : "The rules were stopped from outside, perhaps for want of memory; "
	                            "save the rule file to try again.");
	free(log.items);
}

/* A page may still be reading it, so it goes only when its successor does. */
static void retire(struct pzc_editions *editions, struct pzc_edition *edition,
                   struct pzc_edition *retired) {
	if (!edition->number)
		return;
	discard(editions, retired);
	*retired = *edition;
	*edition = (struct pzc_edition){0};
}

static void publish(struct pzc_editions *editions, struct pzc_edition_worker *worker) {
	const bool whole = worker == &editions->finisher;
	if (!whole && editions->whole.change >= worker->making.change)
		return;
	retire(editions, &editions->draft, &editions->retired_draft);
	if (whole)
		retire(editions, &editions->whole, &editions->retired_whole);
	*(whole ? &editions->whole : &editions->draft) = worker->making;
	worker->making = (struct pzc_edition){0};
}

static void collect(struct pzc_editions *editions, struct pzc_edition_worker *worker) {
	const struct pzc_edition made = worker->making;
	struct pzc_buffer outcome = {0};
	const bool running = made.number && pzc_process_is_running(worker->process);
	if (!made.number ||
	    (!read_from(editions, made.number, PZC_OUTCOME_FILE, &outcome) && running)) {
		free(outcome.items);
		return;
	}
	if (!running && !outcome.count)
		read_last_words(worker, &outcome);
	/* Once the whole map is done, a draft has no more to say. */
	if (made.change == editions->changes && pzc_editions_are_busy(editions)) {
		set_problem(editions, pzc_buffer_text(&outcome));
		read_from(editions, made.number, PZC_JOURNAL_FILE, &editions->journal);
	}
	if (!outcome.count)
		publish(editions, worker);
	discard(editions, &worker->making);
	if (worker == &editions->finisher)
		dismiss(editions, worker);
	free(outcome.items);
}

void pzc_editions_changed(struct pzc_editions *editions) {
	editions->changes++;
	editions->last_change = pzc_clock();
	editions->journal.count = 0;
	dismiss(editions, &editions->finisher);
}

/* Editors save in several steps, so the files must have come to rest. */
static void look_for_changes(struct pzc_editions *editions) {
	if (pzc_clock() < editions->last_look + look_interval)
		return;
	editions->last_look = pzc_clock();
	const uint64_t unrest = pzc_journal_changes(&editions->journal);
	if (unrest && unrest == editions->unrest)
		pzc_editions_changed(editions);
	editions->unrest = unrest;
}

static bool wants_draft(const struct pzc_editions *editions) {
	const struct pzc_edition *last = &editions->last_draft;
	return last->change != editions->changes ||
	       (pzc_editions_are_busy(editions) && !editions->problem.count &&
	        !pzc_box_covers(last->squares, editions->focus));
}

void pzc_editions_step(struct pzc_editions *editions) {
	struct pzc_edition_worker *drafter = &editions->drafter;
	if (!editions->changes)
		pzc_editions_changed(editions);
	if (pzc_box_empty(editions->focus)) /* any draft will do, to have the sources in memory */
		editions->focus = (struct pzc_box){-1, -1, 0, 0};
	collect(editions, drafter);
	collect(editions, &editions->finisher);
	look_for_changes(editions);
	const bool overdue = drafter->making.number && pzc_clock() > drafter->start + patience;
	/* The rules may hang, and the user be saving the cure. */
	if (overdue && !editions->journal.count && drafter->making.change == editions->changes)
		read_from(editions, drafter->making.number, PZC_JOURNAL_FILE, &editions->journal);
	if (overdue && drafter->making.change != editions->changes)
		dismiss(editions, drafter);
	if (!drafter->making.number && wants_draft(editions))
		editions->last_draft = order(editions, drafter, editions->focus);
	const bool drafted = overdue || !drafter->making.number;
	if (editions->last_whole.change != editions->changes &&
	    (editions->changes == 1 || (drafted && pzc_clock() > editions->last_change + head_start)))
		editions->last_whole = order(editions, &editions->finisher, (struct pzc_box){0});
}

void pzc_editions_focus(struct pzc_editions *editions, struct pzc_box squares) {
	editions->focus = pzc_box_overlap(
	    squares, pzc_box_grown(pzc_box_of(pzc_box_middle(squares)), WIDEST_DRAFT / 2));
}

const struct pzc_edition *pzc_edition_for(const struct pzc_editions *editions,
                                          struct pzc_box squares) {
	if (editions->draft.number && pzc_box_covers(editions->draft.squares, squares))
		return &editions->draft;
	return editions->whole.number ? &editions->whole : NULL;
}

void pzc_editions_free(struct pzc_editions *editions) {
	dismiss(editions, &editions->drafter);
	dismiss(editions, &editions->finisher);
	free(editions->command.items);
	free(editions->problem.items);
	free(editions->journal.items);
	pzc_arena_free(&editions->arena);
}
