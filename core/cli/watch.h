/* pzc RULES.lua --watch */
#pragma once

#include "cli/options.h"

/* Builds again whenever a file that the last build read changes. Returns only if it cannot. */
bool pzc_watch(const struct pzc_options *options, const char *home, struct pzc_error *error);
