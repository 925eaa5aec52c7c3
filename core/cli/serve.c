/* pzc serve: the live page. */
#include "base/files.h"
#include "cli/build.h"
#include "serve/server.h"
#include "zomboid/read/steam.h"

static struct pzc_serving serving;
static bool no_open;

static const char *take_port(void *field, const char *value) {
	return pzc_parse_whole(value, 0, UINT16_MAX, field) ? NULL : "a whole number from 0 to 65535";
}

static const struct pzc_option options[] = {
    {"--game [DIR]", "draw with the sprites of the game there (default: Steam's)", pzc_take_game,
     .field = &serving.game, .optional = true},
    {"--port N", "listen on this port (default: any that is free)", take_port,
     .field = &serving.port},
    {"--no-open", "only print the page's address", pzc_take_flag, .field = &no_open},
    {.like = "--help"},
    {0},
};

static bool take_operands(struct pzc_names operands, struct pzc_error *error) {
	PZC_EACH (option, &pzc_given.build_options)
		if (strcmp(*option, "--watch") == 0 || pzc_asked.has_section)
			return pzc_fail(error,
			                "pzc serve watches the whole map; leave out --watch and --section");
	return !operands.count || pzc_take_rule_file(operands, error);
}

static void announce(const char *address) {
	printf("%s\n", address);
	fflush(stdout);
	const bool opened = !no_open && pzc_browser_open(address);
	fprintf(stderr, "%s Leave this running while you work; Ctrl-C stops it.\n",
	        opened ? "That page is opening in your browser." : "Open that address in a browser.");
	fflush(stderr);
}

static bool run(struct pzc_error *error) {
	serving.program = pzc_given.program;
	serving.home = pzc_asked.home;
	serving.rule_file = pzc_asked.rule_file;
	serving.build_options = pzc_given.build_options;
	serving.jobs = pzc_asked.jobs;
	serving.announce = announce;
	serving.game_is_found = !serving.game && (serving.game = pzc_find_game(&pzc_given.arena));
	return pzc_serve(&serving, error);
}

/* The download's own folder may be read-only, and is thrown away for the next release. */
static bool enter_maps_folder(struct pzc_error *error) {
	const char *home = pzc_user_home();
	const char *folder = pzc_path_in(&pzc_given.arena, home ? home : ".", "pzc maps");
	fprintf(stderr, "Your maps are kept in %s.\n", folder);
	return pzc_folder_make(folder, error) && pzc_folder_enter(folder, error);
}

bool pzc_serve_dropped(const char *dropped, struct pzc_error *error) {
	struct pzc_arena *arena = &pzc_given.arena;
	const char *path = dropped ? pzc_path_resolve(arena, dropped) : NULL;
	if (dropped && (!path || pzc_path_kind(path) != PZC_PATH_FILE))
		return pzc_fail(error, "%s: drop a rule file or a file of map data on pzc", dropped);
	if (!path || !pzc_name_ends(path, ".lua")) {
		serving.data_file = path;
		return enter_maps_folder(error) && run(error);
	}
	pzc_asked.rule_file = strrchr(path, '/') + 1;
	return pzc_folder_enter(pzc_path_folder(arena, path), error) && run(error);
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
    .also_takes = PZC_BUILD_OPTIONS,
    .runs_lua = true,
    .take_operands = take_operands,
    .run = run,
};
