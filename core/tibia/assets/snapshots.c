#include "tibia/assets/snapshots.h"

#include <time.h>

static const char backups[] = "bkps";

/* The file that a backup holds, or NULL. <file>.2.bkp is a later state of a file kept already. */
static const char *original_name(struct pzc_arena *arena, const char *backup) {
	char *name = pzc_arena_text(arena, backup), *ending = strrchr(name, '.');
	if (!ending || strcmp(ending, PZC_BACKUP_SUFFIX) != 0)
		return NULL;
	*ending = '\0';
	ending = strrchr(name, '.');
	const bool numbered = ending && !ending[1 + strspn(ending + 1, "0123456789")];
	return pzc_name_is_plain(name) && !numbered ? name : NULL;
}

static struct pzc_snapshot read_snapshot(struct pzc_arena *arena, const char *name,
                                         const char *path) {
	struct pzc_names files = pzc_folder_list(arena, path);
	size_t kept = 0;
	PZC_EACH (file, &files) {
		const char *original = original_name(arena, *file);
		if (original)
			files.items[kept++] = original;
	}
	files.count = kept;
	return (struct pzc_snapshot){name, path, files};
}

/* By the time in the name, which survives copying. */
static int newest_first(const void *a, const void *b) {
	const char *first = ((const struct pzc_snapshot *)a)->name,
	           *second = ((const struct pzc_snapshot *)b)->name;
	const int order = strcmp(second + strcspn(second, "-"), first + strcspn(first, "-"));
	return order ? order : strcmp(first, second);
}

struct pzc_snapshots pzc_snapshots_list(struct pzc_arena *arena, const char *folder) {
	const char *root = pzc_path_in(arena, folder, backups);
	const struct pzc_names names = pzc_folder_list(arena, root);
	struct pzc_snapshots snapshots = {0};
	snapshots.items = pzc_arena_alloc(arena, names.count + 1, sizeof *snapshots.items);
	for (size_t i = 0; i <= names.count; i++) {
		const struct pzc_snapshot snapshot =
		    i < names.count
		        ? read_snapshot(arena, names.items[i], pzc_path_in(arena, root, names.items[i]))
		        : read_snapshot(arena, "loose", root);
		if (snapshot.files.count)
			snapshots.items[snapshots.count++] = snapshot;
	}
	pzc_sort(&snapshots, newest_first);
	return snapshots;
}

static bool is_taken(const struct pzc_names *names, const char *stamp) {
	PZC_EACH (name, names)
		if (strcmp(*name + strcspn(*name, "-"), stamp) == 0)
			return true;
	return false;
}

/* Exports and restores are numbered together, so that their order can be told within a second. */
const char *pzc_snapshot_new_path(struct pzc_arena *arena, const char *folder, const char *kind) {
	const char *root = pzc_path_in(arena, folder, backups);
	const struct pzc_names names = pzc_folder_list(arena, root);
	char now[64];
	strftime(now, sizeof now, "-%Y-%m-%d_%H-%M-%S", localtime(&(time_t){time(NULL)}));
	const char *stamp = now;
	for (int number = 2; is_taken(&names, stamp); number++)
		stamp = pzc_arena_format(arena, "%s-%03d", now, number);
	return pzc_arena_format(arena, "%s/%s%s", root, kind, stamp);
}

const char *pzc_snapshots_find(struct pzc_arena *arena, const struct pzc_snapshots *snapshots,
                               const char *name) {
	PZC_EACH (snapshot, snapshots)
		PZC_EACH (file, &snapshot->files)
			if (strcmp(*file, name) == 0)
				return pzc_backup_path(arena, snapshot->path, name);
	return NULL;
}
