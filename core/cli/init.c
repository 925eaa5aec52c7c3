/* pzc init: a rule file to start from. lua/pzc/repl/starter.lua does the work. */
#include "cli/build.h"

static const struct pzc_option options[] = {
    {.like = "--source", .help = "map data in or below this folder; may be repeated"},
    {.like = "--bounds", .help = "the area to build, in degrees, which pzc fetch can download"},
    {0},
};

static bool take_operands(struct pzc_names operands, struct pzc_error *error) {
	if (operands.count != 1)
		return pzc_fail(error, "give the map one name, such as MyVillage");
	return pzc_overrides_any(&pzc_asked.overrides) ||
	       pzc_fail(error, "say where the place is, with --source FILE or --bounds=W,S,E,N");
}

static bool run(struct pzc_error *error) {
	const struct pzc_sources *sources = &pzc_asked.overrides.sources;
	return pzc_run_console(
	    "starter", (struct pzc_names){.items = sources->items, .count = sources->count}, error);
}

const struct pzc_command pzc_init_command = {
    .name = "init",
    .listed = "NAME",
    .summary = "start a rule file; see pzc init --help",
    .usage = "pzc init NAME [options]",
    .about =
        "Writes NAME.lua, a rule file to start from, and .luarc.json for editors that use LuaLS.\n"
        "It needs at least one of:",
    .options = options,
    .runs_lua = true,
    .take_operands = take_operands,
    .run = run,
};
