#include "base/files.h"
#include "base/quote.h"
#include "cli/assemble.h"
#include "cli/build.h"
#include "cli/check.h"
#include "cli/cyclopedia.h"
#include "cli/fetch.h"
#include "cli/preview.h"
#include "cli/repl.h"
#include "cli/restore.h"
#include "cli/sections.h"
#include "cli/watch.h"
#include "reuse/fingerprint.h"
#include "world/database.h"

/* Where pzc's Lua library, presets and palettes are: beside an installed program, or above one that
 * is still in its build folder. */
static const char *find_home(struct pzc_arena *arena, struct pzc_error *error) {
	static const char *const places[] = {PZC_WAY_HOME, ".."};
	const char *chosen = getenv("PZC_HOME"), *program = pzc_program_path(arena);
	for (size_t i = 0; i < PZC_COUNT(places) && (chosen || program); i++) {
		const char *home =
		    chosen ? chosen : pzc_path_in(arena, pzc_path_folder(arena, program), places[i]);
		if (pzc_path_kind(pzc_arena_format(arena, "%s/lua/pzc/init.lua", home)) == PZC_PATH_FILE)
			return home;
	}
	pzc_error_set(error, "pzc cannot find its Lua library; set PZC_HOME to the folder that holds "
	                     "lua/, rules/, palettes/ and viewer/");
	return NULL;
}

static bool build_or_watch(const struct pzc_options *options, const char *home,
                           struct pzc_error *error) {
	return (options->watch ? pzc_watch : pzc_build)(options, home, error);
}

/* The last has no name: it is what pzc does unless its first argument names another. Each has one
 * of the two functions, by whether it runs Lua. */
static const struct command {
	const char *name;
	const struct pzc_syntax *syntax;
	bool (*run)(const struct pzc_options *options, struct pzc_error *error);
	bool (*run_at_home)(const struct pzc_options *options, const char *home,
	                    struct pzc_error *error);
} commands[] = {
    {"fetch", &pzc_fetch_syntax, .run_at_home = pzc_fetch},
    {"check", &pzc_check_syntax, .run = pzc_check},
    {"preview", &pzc_preview_syntax, .run = pzc_preview},
    {"cyclopedia", &pzc_cyclopedia_syntax, .run_at_home = pzc_cyclopedia},
    {"restore", &pzc_restore_syntax, .run = pzc_restore},
    {"sections", &pzc_sections_syntax, .run_at_home = pzc_list_sections},
    {"assemble", &pzc_assemble_syntax, .run = pzc_assemble},
    {"init", &pzc_init_syntax, .run_at_home = pzc_init},
    {"explain", &pzc_explain_syntax, .run_at_home = pzc_explain},
    {"repl", &pzc_repl_syntax, .run_at_home = pzc_repl},
    {NULL, &pzc_build_syntax, .run_at_home = build_or_watch},
};

static bool run(const struct command *command, const struct pzc_options *options,
                struct pzc_error *error) {
	if (command->run)
		return command->run(options, error);
	struct pzc_arena arena = {0};
	const char *home = find_home(&arena, error);
	const bool ok = home && command->run_at_home(options, home, error);
	pzc_arena_free(&arena);
	return ok;
}

static const struct command *command_named(const char *name) {
	const struct command *command = commands;
	while (command->name && strcmp(command->name, name) != 0)
		command++;
	return command;
}

int main(int count, char **arguments) {
	const struct command *command = command_named(count > 1 ? arguments[1] : "");
	const int skipped = command->name ? 1 : 0;
	struct pzc_options options;
	struct pzc_error error;
	enum pzc_exit status = PZC_EXIT_DONE;
	pzc_database_set_up();
	pzc_program_stamp(); /* before the file can be replaced under a long run */
	if (!pzc_options_parse(&options, command->syntax, count - skipped, arguments + skipped,
	                       &error)) {
		pzc_print_line(stderr, "pzc: ", error.message);
		fprintf(stderr, "Try pzc %s%s--help.\n", skipped ? command->name : "", skipped ? " " : "");
		status = PZC_EXIT_USAGE;
	} else if (options.help || options.version) {
		fputs(options.help ? pzc_usage(command->syntax) : "pzc " PZC_VERSION "\n", stdout);
	} else if (!run(command, &options, &error)) {
		pzc_print_line(stderr, "", error.message);
		status = PZC_EXIT_FAILED;
	}
	pzc_options_free(&options);
	return (int)status;
}
