#include "cli/watch.h"

#include "base/hash.h"
#include "base/os.h"
#include "base/quote.h"
#include "cli/build.h"
#include "script/script.h"

static const double poll_seconds = 0.1;

struct job {
	const struct pzc_options *options;
	const char *home;
};

static bool build(void *context) {
	const struct job *job = context;
	struct pzc_error error;
	const bool ok = job->options->repl.world_file ? pzc_build_world(job->options, job->home, &error)
	                                              : pzc_build(job->options, job->home, &error);
	if (!ok)
		pzc_print_line(stderr, "", error.message);
	return ok;
}

bool pzc_build_apart(const struct pzc_options *options, const char *home) {
	return pzc_run_apart(build, &(struct job){options, home});
}

static uint64_t stamp_of(const struct pzc_sources *files) {
	uint64_t stamp = 0;
	PZC_EACH (path, files)
		stamp = pzc_hash(stamp, pzc_file_stamp(*path));
	return stamp;
}

/* An editor may save in several steps, so a change counts once it has come to rest. */
static void await_change(const struct pzc_sources *files, uint64_t built) {
	for (uint64_t before = built, now; (now = stamp_of(files)) == built || now != before;) {
		before = now;
		pzc_sleep(poll_seconds);
	}
}

/* The rules are loaded first to learn which files they name; broken ones still name some. */
static void build_and_wait(const struct pzc_options *options, const char *home) {
	struct pzc_notes notes = {0};
	struct pzc_settings settings;
	struct pzc_error error;
	struct pzc_sources files = {0};
	struct pzc_arena arena = {0};
	struct pzc_script *script = pzc_script_open(home, &notes);
	const bool loaded =
	    pzc_script_load(script, options->rule_file, options->sources.count, &settings, &error);
	PZC_EACH (path, pzc_script_paths(script))
		pzc_push(&files, pzc_arena_text(&arena, *path));
	PZC_EACH (path, &options->sources)
		pzc_push(&files, *path);
	pzc_script_close(script);
	const uint64_t stamp = stamp_of(&files);
	if (loaded)
		pzc_build_apart(options, home);
	else
		pzc_print_line(stderr, "", error.message);
	fputs("Watching for changes; Ctrl-C stops.\n", stderr);
	await_change(&files, stamp);
	free(files.items);
	pzc_arena_free(&arena);
	pzc_notes_free(&notes);
}

bool pzc_build_or_watch(const struct pzc_options *options, const char *home,
                        struct pzc_error *error) {
	if (!options->watch)
		return pzc_build(options, home, error);
	for (;;)
		build_and_wait(options, home);
}
