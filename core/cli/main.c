#include "base/os.h"
#include "base/quote.h"
#include "cli/build.h"

/* Where pzc's Lua library, presets and palettes are: beside an installed program, or above one that
 * is still in its build folder. */
static const char *find_home(struct pzc_arena *arena, struct pzc_error *error) {
	static const char *const places[] = {"../share/pzc", ".."};
	const char *chosen = getenv("PZC_HOME"), *program = pzc_program_path(arena);
	for (size_t i = 0; i < PZC_COUNT(places) && (chosen || program); i++) {
		const char *home =
		    chosen ? chosen
		           : pzc_arena_format(arena, "%s/%s", pzc_path_folder(arena, program), places[i]);
		if (pzc_path_kind(pzc_arena_format(arena, "%s/lua/pzc/init.lua", home)) == PZC_PATH_FILE)
			return home;
	}
	pzc_error_set(error, "pzc cannot find its Lua library; set PZC_HOME to the folder that holds "
	                     "lua/, rules/ and palettes/");
	return NULL;
}

static enum pzc_exit run(const struct pzc_options *options) {
	if (options->help || options->version) {
		fputs(options->help ? pzc_usage : "pzc " PZC_VERSION "\n", stdout);
		return PZC_EXIT_DONE;
	}
	struct pzc_arena arena = {0};
	struct pzc_error error;
	const char *home = find_home(&arena, &error);
	const bool ok = home && pzc_build(options, home, &error);
	if (!ok)
		pzc_print_line(stderr, "", error.message);
	pzc_arena_free(&arena);
	return ok ? PZC_EXIT_DONE : PZC_EXIT_FAILED;
}

int main(int count, char **arguments) {
	struct pzc_options options;
	struct pzc_error error;
	enum pzc_exit status = PZC_EXIT_USAGE;
	if (pzc_options_parse(&options, count, arguments, &error)) {
		status = run(&options);
	} else {
		pzc_print_line(stderr, "pzc: ", error.message);
		fputs("Try pzc --help.\n", stderr);
	}
	free(options.sources.items);
	return (int)status;
}
