/* Puts the world's extra files into its mod. */
#pragma once

#include "model/world.h"

/* Why a mod cannot have a file of this path on every system, or NULL if it can. */
const char *pzc_mod_path_problem(const char *path);

/* Their lines of mod.info. */
void pzc_extra_files_declare(const struct pzc_world *world, struct pzc_buffer *out);

/* Call it last, because it refuses to replace or hide any file that is in `folder` by then. */
bool pzc_extra_files_write(const struct pzc_world *world, const char *folder,
                           struct pzc_error *error);
