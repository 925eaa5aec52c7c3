/* A Project Zomboid Build 42 map mod. docs/zomboid.md lists its files. */
#pragma once

#include "base/notes.h"
#include "zomboid/write/cell_files.h"
#include "zomboid/write/pyramid.h"
#include "zomboid/write/worldmap.h"

struct pzc_mod;

/* Starts a mod in `folder`, for up to `jobs` threads. */
struct pzc_mod *pzc_mod_begin(const struct pzc_world *world, const char *folder, int jobs,
                              struct pzc_error *error);

bool pzc_mod_add_cell(struct pzc_mod *mod, const struct pzc_cell *cell, int worker,
                      struct pzc_error *error);

/* For taking a cell from another mod: where a mod keeps its files, and its part of the game's map.
 */
struct pzc_cell_paths pzc_mod_cell_paths(struct pzc_arena *arena, const char *folder,
                                         const char *id, struct pzc_square cell);
struct pzc_map_sheet *pzc_mod_sheet(struct pzc_mod *mod, struct pzc_square cell);
const char *pzc_mod_start_screen_path(struct pzc_arena *arena, const char *folder, const char *id);

/* Writes all that is not a cell. `poster` is the picture for the game's lists. */
bool pzc_mod_finish(struct pzc_mod *mod, const struct pzc_picture *poster,
                    const struct pzc_start_screen *screen, struct pzc_error *error);

void pzc_mod_free(struct pzc_mod *mod);

/* risks.c: all that the author should know before playing a world in the game; one part of that. */
void pzc_mod_note_risks(const struct pzc_world *world, struct pzc_notes *notes);
void pzc_mod_note_living_plants(const struct pzc_world *world, struct pzc_notes *notes);

/* neighbours.c: the game's cells and the installed maps that a world covers, if it matters. */
void pzc_mod_note_neighbours(const struct pzc_world *world, struct pzc_notes *notes);
