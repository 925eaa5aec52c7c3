/* pzc check PATH: says what is wrong with a mod, a world file or a Tibia client's assets. */
#pragma once

#include "cli/options.h"

bool pzc_check(const struct pzc_options *options, struct pzc_error *error);
