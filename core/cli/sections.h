/* A map built in parts: pzc sections, and pzc assemble. docs/sections.md describes the steps. */
#pragma once

#include "cli/options.h"

bool pzc_list_sections(const struct pzc_options *options, const char *home,
                       struct pzc_error *error);
bool pzc_assemble(const struct pzc_options *options, struct pzc_error *error);
