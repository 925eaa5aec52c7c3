/* A Project Zomboid Build 42 map mod. docs/zomboid.md lists its files. */
#pragma once

#include "base/notes.h"
#include "raster/cell.h"

struct pzc_mod;

/* Starts a mod in `folder`, for up to `jobs` threads. `looks` has one for each of the world's
 * styles. */
struct pzc_mod *pzc_mod_begin(const struct pzc_world *world, const struct pzc_look *looks,
                              const char *folder, int jobs, struct pzc_error *error);

bool pzc_mod_add_cell(struct pzc_mod *mod, const struct pzc_cell *cell, int worker,
                      struct pzc_error *error);

/* Writes all that is not a cell. `poster` is the picture for the game's lists, and `whole` shows
 * the whole map. */
bool pzc_mod_finish(struct pzc_mod *mod, const struct pzc_picture *poster,
                    const struct pzc_picture *whole, struct pzc_notes *notes,
                    struct pzc_error *error);
void pzc_mod_free(struct pzc_mod *mod);
