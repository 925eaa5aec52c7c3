/* Keeps what the live page shows in step with the rule file. The rules run in other processes, so
 * none can end this one.
 *
 * After a change, one worker lays out a draft of just what is in view; it lives on, and keeps the
 * sources and the straightening. Another then lays out the whole map as a build does, and is ended
 * if the rules change again meanwhile. */
#pragma once

#include "base/os.h"
#include "geo/grid.h"

/* A worker is told "NUMBER X0 Y0 X1 Y1" on a line, the squares being empty for the whole map. It
 * fills the folder of that number, and lastly writes this file there: an error, or nothing. */
#define PZC_OUTCOME_FILE "outcome"
#define PZC_JOURNAL_FILE "journal"

struct pzc_edition {
	int number;             /* 0 for none */
	int change;             /* how many changes to the files it takes in */
	struct pzc_box squares; /* where a draft is good */
};

struct pzc_edition_worker {
	struct pzc_process *process;
	const char *log;
	struct pzc_edition making;
	double start;
};

/* Set the first two members and zero the rest. */
struct pzc_editions {
	struct pzc_names command; /* that starts a worker, with a NULL after it */
	const char *folder;       /* which holds a folder for each edition */

	struct pzc_edition whole, draft;
	int changes;
	struct pzc_buffer problem; /* with the files as they are */
	struct pzc_box focus;

	struct pzc_edition_worker drafter, finisher;
	struct pzc_edition last_draft, last_whole; /* that were begun */
	struct pzc_edition retired_draft, retired_whole;
	int numbers;
	struct pzc_buffer journal;
	uint64_t unrest;
	double last_look, last_change;
	struct pzc_arena arena;
};

void pzc_editions_free(struct pzc_editions *editions);

/* Takes in finished work, looks for changes and starts new work. It never waits. */
void pzc_editions_step(struct pzc_editions *editions);

/* For a change that pzc itself has made. */
void pzc_editions_changed(struct pzc_editions *editions);

/* Says what is in view. */
void pzc_editions_focus(struct pzc_editions *editions, struct pzc_box squares);

/* The newest that is good for these squares; NULL if there is none yet. */
const struct pzc_edition *pzc_edition_for(const struct pzc_editions *editions,
                                          struct pzc_box squares);

static inline bool pzc_editions_are_busy(const struct pzc_editions *editions) {
	return editions->last_whole.change != editions->changes || editions->finisher.making.number;
}

static inline const char *pzc_edition_file(struct pzc_arena *arena, const char *folder, int number,
                                           const char *name) {
	return pzc_arena_format(arena, "%s/%d/%s", folder, number, name);
}
