#include "tibia/assets/restore.h"

#include "tibia/assets/catalog.h"

/* A snapshot lacks the files that its run left in place, and a later run may have retired those. */
static bool recover(struct pzc_install *install, const char *name, struct pzc_error *error) {
	if (!pzc_name_is_plain(name) || pzc_install_has(install, name))
		return true;
	const char *backup = pzc_snapshots_find(&install->arena, &install->snapshots, name);
	return !backup || pzc_install_copy(install, name, backup, error);
}

static bool recover_images(struct pzc_install *install, const char *name, struct pzc_notes *notes,
                           struct pzc_error *error) {
	const char *path = pzc_path_in(&install->arena, install->staging, name);
	if (pzc_path_kind(path) == PZC_PATH_MISSING)
		path = pzc_path_in(&install->arena, install->folder, name);
	const Tibia__Atlas *atlas = pzc_data_load(&install->arena, PZC_MAPDATA, path, name, error);
	if (!atlas) {
		pzc_note(notes, "%s is damaged, so the images now in the folder are left there", name);
		install->replaces[PZC_MAPDATA] = false;
		return true;
	}
	size_t missing = 0;
	PZC_EACH_IN (image, atlas, images) {
		if (!recover(install, (*image)->file, error))
			return false;
		if (pzc_install_has(install, (*image)->file))
			pzc_push(&install->needed, (*image)->file);
		else
			missing++;
	}
	if (missing)
		pzc_note(notes, "%zu images of the restored map are in no backup", missing);
	return true;
}

static bool is_listed(const struct pzc_catalog *catalog, const char *name) {
	PZC_EACH (entry, catalog)
		if (strcmp(entry->file, name) == 0)
			return true;
	return false;
}

/* A catalog from before an update of the client names sprites that are gone, and is refused. */
static bool plan(struct pzc_install *install, const struct pzc_catalog *then,
                 const struct pzc_catalog *now, struct pzc_notes *notes, struct pzc_error *error) {
	PZC_EACH (entry, then) {
		if (!recover(install, entry->file, error))
			return false;
		if (pzc_install_has(install, entry->file) || (now->json && !is_listed(now, entry->file)))
			pzc_push(&install->needed, entry->file);
	}
	for (enum pzc_data type = 0; type < PZC_APPEARANCES; type++) {
		const char *old = pzc_catalog_file(then, type), *new = pzc_catalog_file(now, type);
		install->replaces[type] = new && (!old || strcmp(old, new) != 0);
	}
	const char *map = pzc_catalog_file(then, PZC_MAPDATA);
	return !map || !pzc_install_has(install, map) || recover_images(install, map, notes, error);
}

static bool restore(struct pzc_install *install, const struct pzc_snapshot *snapshot,
                    struct pzc_notes *notes, struct pzc_error *error) {
	PZC_EACH (name, &snapshot->files) {
		const char *backup = pzc_backup_path(&install->arena, snapshot->path, *name);
		if (!pzc_install_copy(install, *name, backup, error))
			return false;
		pzc_push(&install->needed, *name);
	}
	struct pzc_catalog then, now;
	/* A damaged catalog is a reason to restore, not to refuse. */
	if (!pzc_catalog_load(&now, install->folder, PZC_CATALOG_FILE, error))
		pzc_catalog_free(&now);
	const bool ok =
	    pzc_catalog_load(&then, snapshot->path, PZC_CATALOG_FILE PZC_BACKUP_SUFFIX, error) &&
	    (!then.json || plan(install, &then, &now, notes, error)) &&
	    pzc_install_commit(install, "restore", error);
	pzc_catalog_free(&then);
	pzc_catalog_free(&now);
	return ok;
}

bool pzc_snapshot_restore(struct pzc_install *install, const char *name, struct pzc_notes *notes,
                          struct pzc_error *error) {
	PZC_EACH (snapshot, &install->snapshots)
		if (strcmp(name, "latest") == 0 || strcmp(name, snapshot->name) == 0)
			return restore(install, snapshot, notes, error);
	return pzc_fail(error, "%s: there is no snapshot \"%s\"; leave the name out to list them",
	                install->folder, name);
}
