/* pzc serve: the live page. */
#include "cli/build.h"
#include "serve/server.h"

static struct pzc_serving serving;
static bool no_browser;

static const char *take_port(void *field, const char *value) {
	return pzc_parse_whole(value, 1, UINT16_MAX, field) ? NULL : "a whole number from 1 to 65535";
}

static const struct pzc_option options[] = {
    {"--game DIR", "draw with the sprites of the game installed there", pzc_take_folder,
     .field = &serving.game},
    {"--port N", "listen on this port (default: any that is free)", take_port, .field = &serving.port},
    {"--no-browser", "only print the page's address", pzc_take_flag, .field = &no_browser},
    {.like = "--help"},
    {0},
};

static bool take_operands(struct pzc_names operands, struct pzc_error *error) {
	return !operands.count || pzc_take_rule_file(operands, error);
}

static void announce(const char *address) {
	printf("%s\n", address);
	fflush(stdout);
	const bool opened = !no_browser && pzc_browser_open(address);
	fprintf(stderr, "%s Leave this running while you work; Ctrl-C stops it.\n",
	        opened ? "That page is opening in your browser." : "Open that address in a browser.");
}

static bool run(struct pzc_error *error) {
	serving.program = pzc_given.program;
	serving.home = pzc_asked.home;
	serving.rule_file = pzc_asked.rule_file;
	serving.build_options = pzc_given.build_options;
	serving.jobs = pzc_asked.jobs;
	serving.announce = announce;
	return pzc_serve(&serving, error);
}

const struct pzc_command pzc_serve_command = {
    .name = "serve",
    .listed = "[RULES.lua]",
    .summary = "see and change a map in your browser",
    .usage = "pzc serve [RULES.lua] [options]",
    .about = "Shows a map in your browser, where you can change it, build it and install it.\n"
             "Without a rule file, the page makes one in this folder. It also takes the options\n"
             "that place and build a map; see pzc --help.",
    .options = options,
    .also_takes = PZC_LAYOUT_OPTIONS,
    .runs_lua = true,
    .take_operands = take_operands,
    .run = run,
};
