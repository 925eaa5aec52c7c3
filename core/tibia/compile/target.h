/* The Tibia target: a compiled world as a server's map and a client's Cyclopedia files. */
#pragma once

#include "raster/cell.h"
#include "script/script.h"

struct pzc_tibia;

/* NULL if the palette is at fault, or the world does not fit on a Tibia map. */
struct pzc_tibia *pzc_tibia_begin(const struct pzc_world *world, struct pzc_script *script,
                                  int jobs, struct pzc_error *error);

/* May be called from many threads, each with its own `worker` number. */
void pzc_tibia_add_cell(struct pzc_tibia *tibia, const struct pzc_cell *cell, int worker);

/* Writes world/, assets/ and a picture of each view into a folder. */
bool pzc_tibia_finish(struct pzc_tibia *tibia, const char *folder, struct pzc_workers workers,
                      struct pzc_notes *notes, struct pzc_error *error);
void pzc_tibia_free(struct pzc_tibia *tibia);
