/* A build in a process of its own, for --watch, the REPL and pzc serve: pzc starts itself as pzc
 * --worker. */
#include "base/files.h"
#include "base/journal.h"
#include "base/quote.h"
#include "cli/build.h"
#include "cli/summary.h"
#include "world/file.h"

/* What a worker does beyond a plain build. Each is a path, or NULL. */
struct errand {
	const char *journal;    /* takes the paths that it reads */
	const char *trial;      /* holds rules to run after the rule file's */
	const char *world_file; /* is all that it writes */
};

/* ---- In the worker ---- */

static struct errand given;
static const char *editions;
static bool lists_stages;

static const struct pzc_option options[] = {
    {"--journal FILE", "list the files that are read", pzc_take_path, .field = &given.journal},
    {"--trial FILE", "rules to run after the rule file's", pzc_take_path, .field = &given.trial},
    {"--world-file FILE", "write only this", pzc_take_path, .field = &given.world_file},
    {"--editions DIR", "take orders from pzc serve", pzc_take_path, .field = &editions},
    {"--stages", "print each stage on a line", pzc_take_flag, .field = &lists_stages},
    {0},
};

static bool write_world_file(struct pzc_build *build, struct pzc_error *error) {
	return pzc_lay_out(build, "", error) &&
	       pzc_world_store(&build->layout, given.world_file, error);
}

static void list_stage(const char *name) {
	fprintf(stderr, "stage: %s\n", name);
}

static bool run(struct pzc_error *error) {
	if (editions)
		return pzc_make_editions(editions, error);
	if (lists_stages)
		pzc_asked.stage = list_stage;
	struct pzc_buffer trial = {0};
	bool ok = (!given.trial || pzc_file_read(given.trial, SIZE_MAX, &trial, error)) &&
	          (!given.journal || (pzc_asked.journal = pzc_file_create(given.journal, error)));
	pzc_asked.trial = given.trial ? pzc_buffer_text(&trial) : NULL;
	ok = ok && (given.world_file ? pzc_run_build(write_world_file, NULL, error)
	                             : pzc_run_build(pzc_build_map, pzc_print_summary, error));
	if (pzc_asked.journal)
		fclose(pzc_asked.journal);
	free(trial.items);
	return ok;
}

const struct pzc_command pzc_worker_command = {
    .name = "--worker",
    .usage = "pzc --worker RULES.lua [options]",
    .about = "Builds a map for another pzc. It is not meant to be typed.",
    .options = options,
    .also_takes = PZC_BUILD_OPTIONS,
    .runs_lua = true,
    .take_operands = pzc_take_rule_file,
    .run = run,
};

/* ---- In the program that starts it ---- */

static void add_path(struct pzc_names *words, const char *option, const char *path) {
	if (path) {
		pzc_push(words, option);
		pzc_push(words, path);
	}
}

/* False only if the worker could not be started. */
static bool run_worker(const char *rule_file, struct errand errand, bool *built,
                       struct pzc_error *error) {
	struct pzc_names words = {0};
	pzc_push(&words, pzc_given.program);
	pzc_push(&words, pzc_worker_command.name);
	PZC_EACH (option, &pzc_given.build_options)
		pzc_push(&words, *option);
	add_path(&words, "--journal", errand.journal);
	add_path(&words, "--trial", errand.trial);
	add_path(&words, "--world-file", errand.world_file);
	add_path(&words, "--", rule_file);
	pzc_push(&words, NULL);
	const bool ran = pzc_process_run(words.items, built, error);
	free(words.items);
	return ran;
}

bool pzc_build_apart(const char *rule_file, const char *trial_file, const char *world_file) {
	const struct errand errand = {.trial = trial_file, .world_file = world_file};
	struct pzc_error error;
	bool built = false;
	if (!run_worker(rule_file, errand, &built, &error))
		pzc_print_line(stderr, "", error.message);
	return built;
}

/* Ctrl-C ends the worker at once, and this process once the journal's folder is removed. */
static bool build_with_journal(struct pzc_buffer *journal, struct pzc_error *error) {
	struct pzc_arena arena = {0};
	pzc_stop_defer();
	const char *folder = pzc_temporary_folder(&arena, error);
	const char *path = folder ? pzc_path_in(&arena, folder, "journal") : NULL;
	journal->count = 0;
	const bool ok =
	    path &&
	    run_worker(pzc_asked.rule_file, (struct errand){.journal = path}, &(bool){0}, error) &&
	    pzc_file_read(path, SIZE_MAX, journal, error);
	if (folder)
		pzc_path_remove(folder, &(struct pzc_error){0});
	pzc_arena_free(&arena);
	pzc_stop_allow();
	return ok;
}

bool pzc_watch(struct pzc_error *error) {
	struct pzc_buffer journal = {0};
	while (build_with_journal(&journal, error)) {
		fputs("Watching for changes; Ctrl-C stops.\n", stderr);
		pzc_journal_await_change(&journal);
	}
	free(journal.items);
	return pzc_fail_in(error, "--watch");
}
