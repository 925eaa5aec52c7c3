/* pzc assemble: joins sections that were built apart. */
#pragma once

#include "cli/options.h"

bool pzc_assemble(const struct pzc_options *options, struct pzc_error *error);
