/* pzc RULES.lua: from a rule file to a mod. */
#pragma once

#include "cli/options.h"

/* `home` holds pzc's own lua/, rules/ and palettes/. Prints notes and, on success, a summary. */
bool pzc_build(const struct pzc_options *options, const char *home, struct pzc_error *error);

/* The same in a process of its own, which Ctrl-C or a runaway rule may end. Prints any error. With
 * options->repl.world_file it writes only that, and leaves the output folder alone. */
bool pzc_build_apart(const struct pzc_options *options, const char *home);
