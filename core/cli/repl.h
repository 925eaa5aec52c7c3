/* The commands that lua/pzc/repl/ carries out. */
#pragma once

#include "cli/options.h"

bool pzc_repl(const struct pzc_options *options, const char *home, struct pzc_error *error);
bool pzc_explain(const struct pzc_options *options, const char *home, struct pzc_error *error);
bool pzc_init(const struct pzc_options *options, const char *home, struct pzc_error *error);
