/* The last build's straightening. As with its plans, only the very same program reads it. */
#pragma once

#include "base/error.h"
#include "straighten/memory.h"

bool pzc_straightened_save(struct pzc_straightened *straightened, const char *path,
                           struct pzc_error *error);

/* Leaves it empty if there is none that can be used. */
void pzc_straightened_load(struct pzc_straightened *straightened, const char *path);
