/* pzc sections: lays a map out, so that its sections can be built apart, and lists them. */
#pragma once

#include "cli/options.h"

bool pzc_list_sections(const struct pzc_options *options, const char *home,
                       struct pzc_error *error);
