/* Checks a Build 42 map mod or a bare folder of cells, whoever made it. */
#pragma once

#include "base/findings.h"
#include "base/parallel.h"

/* Whether the folder looks meant to be one of the two. */
bool pzc_is_mod_or_cells(const char *folder);

/* `game` is the folder of an installed game to look tile names up in, or NULL. */
void pzc_check_mod(const char *folder, const char *game, struct pzc_workers workers,
                   struct pzc_findings *findings);

/* The same for a build: what is found becomes notes, and a fault an error. */
bool pzc_mod_passes(const char *folder, const char *game, struct pzc_workers workers,
                    struct pzc_notes *notes, struct pzc_error *error);
