/* Builds that the program outlives. */
#pragma once

#include "cli/options.h"

/* Builds in a process of its own, which Ctrl-C or a runaway rule may end. Prints any error. */
bool pzc_build_apart(const struct pzc_options *options, const char *home);

/* With --watch it builds again whenever a file that the build reads changes, and never returns. */
bool pzc_build_or_watch(const struct pzc_options *options, const char *home,
                        struct pzc_error *error);
