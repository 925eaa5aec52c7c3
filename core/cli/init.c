/* pzc init: a rule file to start from. lua/pzc/repl/starter.lua does the work. */
#include "cli/build.h"

static const char *preset = "";

static const struct pzc_option options[] = {
    {.like = "--source", .help = "map data in or below this folder; may be repeated"},
    {.like = "--bounds", .help = "the area to build, in degrees, which pzc fetch can download"},
    {"--preset NAME", "a regional look: rural-ru, suburb-us or town-eu", pzc_take_path,
     .field = &preset},
    {0},
};

static bool take_operands(struct pzc_names operands, struct pzc_error *error) {
	if (operands.count != 1)
		return pzc_fail(error, "give the map one name, such as MyVillage");
	return pzc_overrides_any(&pzc_asked.overrides) ||
	       pzc_fail(error, "say where the place is, with --source FILE or --bounds=W,S,E,N");
}

static bool run(struct pzc_error *error) {
	struct pzc_names words = {0};
	pzc_push(&words, preset);
	PZC_EACH (source, &pzc_asked.overrides.sources)
		pzc_push(&words, *source);
	const bool ok = pzc_run_console("starter", words, error);
	free(words.items);
	return ok;
}

const struct pzc_command pzc_init_command = {
    .name = "init",
    .listed = "NAME",
    .summary = "start a rule file; see pzc init --help",
    .usage = "pzc init NAME [options]",
    .about =
        "Writes NAME.lua, a rule file to start from, and .luarc.json for editors that use LuaLS.\n"
        "It needs --source or --bounds.",
    .options = options,
    .runs_lua = true,
    .take_operands = take_operands,
    .run = run,
};
