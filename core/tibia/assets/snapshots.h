/* The backups in an assets folder: bkps/<kind>-<local time>/<file>.bkp, as Remere's Map Editor
 * keeps them. A snapshot is written by one run and never changed. */
#pragma once

#include "tibia/assets/files.h"

#define PZC_BACKUP_SUFFIX ".bkp"

struct pzc_snapshot {
	const char *name, *path; /* files directly in bkps/ are the snapshot "loose" */
	struct pzc_names files;  /* without the suffix */
};

struct pzc_snapshots {
	struct pzc_snapshot *items; /* newest first, without empty ones */
	size_t count;
};

struct pzc_snapshots pzc_snapshots_list(struct pzc_arena *arena, const char *folder);

/* A path that no snapshot has. The caller must hold the folder's lock. */
const char *pzc_snapshot_new_path(struct pzc_arena *arena, const char *folder, const char *kind);

/* The path of the newest backup of a file, or NULL. */
const char *pzc_snapshots_find(struct pzc_arena *arena, const struct pzc_snapshots *snapshots,
                               const char *name);

static inline const char *pzc_backup_path(struct pzc_arena *arena, const char *snapshot,
                                          const char *name) {
	return pzc_arena_format(arena, "%s/%s" PZC_BACKUP_SUFFIX, snapshot, name);
}
