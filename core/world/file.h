/* The world file: a GeoPackage with the sources, the ledger, and all that cells are painted from.
 * docs/world-file.md describes its tables. */
#pragma once

#include "layout/state.h"
#include "world/codec.h"
#include "world/database.h"

/* Of an object that is joined to its box and its section: whether it lies outside that section. */
#define PZC_SQL_STICKS_OUT                                     \
	"x0 IS NULL OR section_id NOT NULL AND NOT ifnull("        \
	" x0 >= world_x * 256 AND x1 <= world_x * 256 + width AND" \
	" y0 >= world_y * 256 AND y1 <= world_y * 256 + height, 0)"

/* `path` must not exist yet. The world must be packed. */
bool pzc_world_store(const struct pzc_layout *layout, const char *path, struct pzc_error *error);

/* The same with only what cells are painted from. */
bool pzc_world_store_scenery(const struct pzc_layout *layout, const char *path,
                             struct pzc_error *error);

/* Free the world whether or not this succeeds. */
bool pzc_world_load(struct pzc_world *world, const char *path, struct pzc_error *error);

/* The same with only the objects whose boxes meet these squares. */
bool pzc_world_load_within(struct pzc_world *world, const char *path, struct pzc_box squares,
                           struct pzc_error *error);

/* Opens a world file for reading; one from a newer pzc counts as the database's first failure. */
void pzc_world_open(struct pzc_database *database, const char *path);
