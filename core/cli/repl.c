#include "cli/repl.h"

#include "cli/build.h"
#include "repl/console.h"

struct invocation {
	const struct pzc_options *options;
	const char *home;
};

static bool build(const void *context, const char *trial, const char *world_file) {
	const struct invocation *invocation = context;
	struct pzc_options options = *invocation->options;
	options.rule_file = options.repl.subject;
	options.repl.trial = trial;
	options.repl.world_file = world_file;
	return pzc_build_apart(&options, invocation->home);
}

static bool run(const char *command, struct pzc_names words, struct invocation invocation,
                struct pzc_error *error) {
	const struct pzc_options *options = invocation.options;
	const struct pzc_console console = {
	    .home = invocation.home,
	    .command = command,
	    .subject = options->repl.subject,
	    .words = words,
	    .bounds = options->has_bounds ? &options->reference.bounds : NULL,
	    .build = build,
	    .context = &invocation,
	};
	return (!console.bounds || pzc_bounds_check(*console.bounds, error) ||
	        pzc_fail_in(error, "--bounds")) &&
	       pzc_console_run(&console, error);
}

bool pzc_repl(const struct pzc_options *options, const char *home, struct pzc_error *error) {
	return run("loop", options->repl.words, (struct invocation){options, home}, error);
}

bool pzc_explain(const struct pzc_options *options, const char *home, struct pzc_error *error) {
	return run("explain", options->repl.words, (struct invocation){options, home}, error);
}

bool pzc_init(const struct pzc_options *options, const char *home, struct pzc_error *error) {
	const struct pzc_names sources = {.items = options->sources.items,
	                                  .count = options->sources.count};
	return run("starter", sources, (struct invocation){options, home}, error);
}
