/* pzc restore [SNAPSHOT]: lists the backups of a client's assets folder, or puts one back. */
#pragma once

#include "cli/options.h"

bool pzc_restore(const struct pzc_options *options, struct pzc_error *error);
