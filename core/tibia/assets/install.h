/* One change to a client's assets folder, made so that the client works wherever the run is killed:
 * files are written to a hidden folder and moved in, then the catalog is replaced by a rename, and
 * only then are the files that it no longer needs moved to a snapshot. */
#pragma once

#include "tibia/assets/snapshots.h"

/* All zeroes is closed. */
struct pzc_install {
	const char *folder, *staging;
	struct pzc_snapshots snapshots; /* those that were there already */
	struct pzc_names needed;        /* by the new catalog, directly or through its map */
	bool replaces[PZC_DATA_TYPES]; /* other files of these types retire; with the map, chunks too */
	const char *snapshot;          /* the one that the commit made, or NULL */
	struct pzc_lock *lock;
	bool made_folder;
	struct pzc_arena arena;
};

/* Makes the folder if it is missing. Close the install whether or not this succeeds. */
bool pzc_install_open(struct pzc_install *install, const char *folder, struct pzc_error *error);

/* Whether a file is in the folder, or waiting to be moved in. */
bool pzc_install_has(struct pzc_install *install, const char *name);

/* These give a file that is to be moved in. Threads may call the first at the same time. */
bool pzc_install_write(const struct pzc_install *install, const char *name,
                       const struct pzc_buffer *bytes, struct pzc_error *error);
bool pzc_install_copy(struct pzc_install *install, const char *name, const char *from,
                      struct pzc_error *error);

/* `kind` starts the snapshot's name. If no file would change, there is no snapshot. */
bool pzc_install_commit(struct pzc_install *install, const char *kind, struct pzc_error *error);

/* Removes whatever was not committed. */
void pzc_install_close(struct pzc_install *install);
