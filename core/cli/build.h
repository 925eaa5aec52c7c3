/* pzc RULES.lua: from a rule file to a mod. */
#pragma once

#include "cli/options.h"

/* `home` holds pzc's own lua/, rules/ and palettes/. Prints notes and, on success, a summary. */
bool pzc_build(const struct pzc_options *options, const char *home, struct pzc_error *error);
