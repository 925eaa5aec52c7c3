/* pzc RULES.lua: from a rule file to a mod. */
#pragma once

#include "cli/options.h"

/* `home` holds pzc's own lua/, rules/ and palettes/. Prints notes and, on success, a summary. */
bool pzc_build(const struct pzc_options *options, const char *home, struct pzc_error *error);

/* Stops at the world file, which goes to options->repl.world_file. The output folder is untouched.
 */
bool pzc_build_world(const struct pzc_options *options, const char *home, struct pzc_error *error);
