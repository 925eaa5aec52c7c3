/* pzc fetch: downloads a rule file's place from an Overpass server. */
#pragma once

#include "cli/options.h"

bool pzc_fetch(const struct pzc_options *options, const char *home, struct pzc_error *error);
