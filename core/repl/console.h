/* Runs the commands that are written in Lua, in lua/pzc/repl/. Their state is trusted, like what
 * the user types into it. A user's rule file never runs there, but in a state of its own. */
#pragma once

#include "model/settings.h"

struct pzc_console {
	const char *home;
	const char *command; /* a module of lua/pzc/repl/ that returns a function */
	const char *subject; /* its first operand, or NULL */
	struct pzc_names words;
	const struct pzc_extent *bounds; /* NULL unless given */

	/* Builds a rule file, and then the rules in `trial_file` if that is not NULL: only as far as
	 * `world_file`, or with NULL in full. It prints its own errors. */
	bool (*build)(const char *rule_file, const char *trial_file, const char *world_file);
};

bool pzc_console_run(const struct pzc_console *console, struct pzc_error *error);
