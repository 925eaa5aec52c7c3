/* pzc cyclopedia MAP.otbm: a Tibia map into a client's assets folder. */
#pragma once

#include "cli/options.h"

/* `home` holds pzc's own lua/ and palettes/. Prints notes and, on success, a summary. */
bool pzc_cyclopedia(const struct pzc_options *options, const char *home, struct pzc_error *error);
