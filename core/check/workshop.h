/* The checks that the game makes of a folder before it uploads that to the Steam Workshop. */
#pragma once

#include "base/findings.h"

/* Whether the folder looks meant to be one. */
bool pzc_is_workshop_item(const char *folder);

/* Each fault ends with the code that the game would show. Returns the folders of its mods. */
struct pzc_names pzc_check_workshop_item(struct pzc_arena *arena, const char *folder,
                                         struct pzc_findings *findings);
