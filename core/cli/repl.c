#include "cli/repl.h"

#include "cli/syntax.h"
#include "cli/watch.h"
#include "repl/console.h"

static const char repl_usage[] =
    "Usage: pzc repl [RULES.lua|WORLD.gpkg] [options] [-e CODE]\n"
    "\n"
    "Answers questions about a map, asked in Lua. Type help() for a list.\n"
    "With a rule file it takes the options that place and build a map; see pzc --help.\n"
    "\n"
    "  -e CODE               run this instead of reading input; may be repeated\n"
    "  -h, --help            show this text\n";

static const char explain_usage[] =
    "Usage: pzc explain WORLD.gpkg ID...\n"
    "\n"
    "Says what became of a feature, such as osm-way-123456, and which rule line or tag\n"
    "decided each of its fields.\n";

static const char init_usage[] =
    "Usage: pzc init NAME [options]\n"
    "\n"
    "Writes NAME.lua, a rule file to start from, and .luarc.json for editors that use LuaLS.\n"
    "It needs at least one of:\n"
    "\n"
    "  --source FILE         map data in or below this folder; may be repeated\n"
    "  --bounds=W,S,E,N      the area to build, in degrees, which pzc fetch can download\n";

static const struct option repl_options[] = {
    PZC_LAYOUT_OPTIONS,
    {"target", required_argument, NULL, TARGET},
    {0},
};

static const struct option explain_options[] = {{"help", no_argument, NULL, 'h'}, {0}};

static const struct option init_options[] = {
    {"source", required_argument, NULL, SOURCE},
    {"bounds", required_argument, NULL, BOUNDS},
    {"help", no_argument, NULL, 'h'},
    {0},
};

static bool take_file(struct pzc_options *options, int count, char **operands,
                      struct pzc_error *error) {
	options->repl.subject = count ? operands[0] : NULL;
	options->zomboid |= !options->tibia;
	return count <= 1 ||
	       pzc_fail(error, "\"%s\" is one name too many; code goes after -e", operands[1]);
}

static bool take_world_and_ids(struct pzc_options *options, int count, char **operands,
                               struct pzc_error *error) {
	if (count < 2)
		return pzc_fail(error, "name a world file and a feature, such as "
		                       "out/<name>/world.gpkg osm-way-123456");
	options->repl.subject = operands[0];
	for (int i = 1; i < count; i++)
		pzc_push(&options->repl.words, operands[i]);
	return true;
}

static bool take_name(struct pzc_options *options, int count, char **operands,
                      struct pzc_error *error) {
	if (count != 1)
		return pzc_fail(error, "give the map one name, such as MyVillage");
	options->repl.subject = operands[0];
	return options->sources.count || options->has_bounds ||
	       pzc_fail(error, "say where the place is, with --source FILE or --bounds=W,S,E,N");
}

const struct pzc_syntax pzc_repl_syntax = {repl_usage, repl_options, take_file},
                        pzc_explain_syntax = {explain_usage, explain_options, take_world_and_ids},
                        pzc_init_syntax = {init_usage, init_options, take_name};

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

static bool run(const char *command, struct pzc_sources words, struct invocation invocation,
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
	return run("starter", options->sources, (struct invocation){options, home}, error);
}
