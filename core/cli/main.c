#include "base/files.h"
#include "base/quote.h"
#include "cli/build.h"
#include "reuse/fingerprint.h"
#include "world/database.h"

enum status { DONE, FAILED, BAD_USAGE, UNDECIDED };

extern const struct pzc_command pzc_init_command, pzc_fetch_command, pzc_explain_command,
    pzc_repl_command, pzc_check_command, pzc_preview_command, pzc_sections_command,
    pzc_assemble_command, pzc_cyclopedia_command, pzc_restore_command, pzc_worker_command,
    pzc_export_command, pzc_serve_command;

const struct pzc_command *const pzc_commands[] = {
    &pzc_serve_command,      &pzc_init_command,
    &pzc_fetch_command,      &pzc_explain_command,
    &pzc_repl_command,       &pzc_check_command,
    &pzc_preview_command,    &pzc_export_command,
    &pzc_sections_command,   &pzc_assemble_command,
    &pzc_cyclopedia_command, &pzc_restore_command,
    &pzc_worker_command,     NULL,
};

struct pzc_arguments pzc_given;

/* Where pzc's Lua library, presets and palettes are: beside an installed program, or above one that
 * is still in its build folder. */
const char *pzc_find_home(struct pzc_error *error) {
	struct pzc_arena *arena = &pzc_given.arena;
	static const char *const places[] = {PZC_WAY_HOME, ".."};
	const char *chosen = getenv("PZC_HOME"), *program = pzc_program_path(arena);
	for (size_t i = 0; i < PZC_COUNT(places) && (chosen || program); i++) {
		const char *home =
		    chosen ? chosen : pzc_path_in(arena, pzc_path_folder(arena, program), places[i]);
		if (pzc_path_kind(pzc_arena_format(arena, "%s/lua/pzc/init.lua", home)) == PZC_PATH_FILE)
			return home;
	}
	pzc_error_set(error, "pzc cannot find its Lua library; unpack the whole download, or set "
	                     "PZC_HOME to the folder that holds "
	                     "lua/, rules/, palettes/ and viewer/");
	return NULL;
}

static const struct pzc_command *command_named(const char *name) {
	for (const struct pzc_command *const *command = pzc_commands; *command; command++)
		if (strcmp((*command)->name, name) == 0)
			return *command;
	return &pzc_build_command;
}

static bool understand(const struct pzc_command *command, int count, char **arguments,
                       struct pzc_error *error) {
	const int skipped = command->name ? 1 : 0;
	return pzc_options_parse(command, count - skipped, arguments + skipped, &pzc_given, error) &&
	       (pzc_help_asked || pzc_version_asked ||
	        command->take_operands(pzc_given.operands, error));
}

static bool run(const struct pzc_command *command, struct pzc_error *error) {
	if (pzc_help_asked)
		pzc_print_help(command);
	else if (pzc_version_asked)
		puts("pzc " PZC_VERSION);
	else
		return (!command->runs_lua || (pzc_asked.home = pzc_find_home(error))) &&
		       command->run(error);
	return true;
}

static bool check_printed(struct pzc_error *error) {
	return (fflush(stdout) == 0 && !ferror(stdout)) ||
	       pzc_fail(error,
	                "pzc: cannot write to standard output; it may be closed, or on a full disk");
}

static enum status serve_in_own_window(const char *dropped) {
	struct pzc_error error;
	if ((pzc_asked.home = pzc_find_home(&error)) && pzc_serve_dropped(dropped, &error))
		return DONE;
	pzc_print_line(stderr, "", error.message);
	fputs("Press Enter to close this window.\n", stderr);
	fflush(stderr);
	getchar();
	return FAILED;
}

/* What the command line holds lasts as long as the process, and is never freed. */
int main(int count, char **arguments) {
	const struct pzc_command *command = command_named(count > 1 ? arguments[1] : "");
	struct pzc_error error;
	pzc_database_set_up();
	/* Both are settled before the program's file can be replaced under a long run. */
	pzc_program_stamp();
	const char *program = pzc_program_path(&pzc_given.arena);
	pzc_given.program = program ? program : arguments[0];
	if (count <= 2 && pzc_was_started_by_click() &&
	    (count == 1 || pzc_path_kind(arguments[1]) != PZC_PATH_MISSING))
		return serve_in_own_window(arguments[1]);
	if (!understand(command, count, arguments, &error)) {
		pzc_print_line(stderr, "pzc: ", error.message);
		fprintf(stderr, "Try pzc %s%s--help.\n", command->name ? command->name : "",
		        command->name ? " " : "");
		return BAD_USAGE;
	}
	if (run(command, &error) && check_printed(&error))
		return DONE;
	pzc_print_line(stderr, "", error.message);
	return pzc_given.undecided ? UNDECIDED : FAILED;
}
