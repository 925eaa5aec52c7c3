/* pzc repl: questions about a map, asked in Lua. */
#include "cli/build.h"
#include "repl/console.h"

static struct pzc_names code;

static const struct pzc_option options[] = {
    {"-e CODE", "run this instead of reading input; may be repeated", pzc_take_another,
     .field = &code},
    {.like = "--target", .unlisted = true},
    {.like = "--help"},
    {0},
};

static bool take_operands(struct pzc_names operands, struct pzc_error *error) {
	return operands.count <= 1 ||
	       pzc_fail(error, "\"%s\" is one name too many; code goes after -e", operands.items[1]);
}

bool pzc_run_console(const char *module, struct pzc_names words, struct pzc_error *error) {
	const struct pzc_overrides *overrides = &pzc_asked.overrides;
	const struct pzc_console console = {
	    .home = pzc_asked.home,
	    .command = module,
	    .subject = pzc_given.operands.count ? pzc_given.operands.items[0] : NULL,
	    .words = words,
	    .bounds = overrides->has_bounds ? &overrides->reference.bounds : NULL,
	    .build = pzc_build_apart,
	};
	return (!console.bounds || pzc_bounds_check(*console.bounds, error) ||
	        pzc_fail_in(error, "--bounds")) &&
	       pzc_console_run(&console, error);
}

static bool run(struct pzc_error *error) {
	return pzc_run_console("loop", code, error);
}

const struct pzc_command pzc_repl_command = {
    .name = "repl",
    .listed = "[RULES.lua|WORLD.gpkg]",
    .summary = "ask questions; see pzc repl --help",
    .usage = "pzc repl [RULES.lua|WORLD.gpkg] [options] [-e CODE]",
    .about = "Answers questions about a map, asked in Lua. Type help() for a list.\n"
             "With a rule file it takes the options that place and build a map; see pzc --help.",
    .options = options,
    .also_takes = PZC_LAYOUT_OPTIONS,
    .runs_lua = true,
    .take_operands = take_operands,
    .run = run,
};
