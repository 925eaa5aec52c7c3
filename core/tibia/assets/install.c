#include "tibia/assets/install.h"

#include "tibia/assets/catalog.h"

#include <stdio.h>

static const char *in_folder(struct pzc_install *install, const char *name) {
	return pzc_path_in(&install->arena, install->folder, name);
}

static const char *in_staging(struct pzc_install *install, const char *name) {
	return pzc_path_in(&install->arena, install->staging, name);
}

bool pzc_install_open(struct pzc_install *install, const char *folder, struct pzc_error *error) {
	*install = (struct pzc_install){.made_folder = pzc_path_kind(folder) == PZC_PATH_MISSING};
	install->folder = pzc_assets_folder(&install->arena, folder);
	if (!pzc_folder_make(install->folder, error))
		return false;
	if (!(install->lock = pzc_lock_folder(install->folder, error)))
		return pzc_fail(error,
		                "%s: another pzc is working here, or you may not read it; wait, or "
		                "check its permissions",
		                install->folder);
	install->snapshots = pzc_snapshots_list(&install->arena, install->folder);
	/* With the lock held, any that is there was left by a run that was killed. */
	install->staging = in_folder(install, ".pzc-staging");
	return pzc_path_remove(install->staging, error) && pzc_folder_make(install->staging, error);
}

bool pzc_install_has(struct pzc_install *install, const char *name) {
	return pzc_path_kind(in_folder(install, name)) == PZC_PATH_FILE ||
	       pzc_path_kind(in_staging(install, name)) == PZC_PATH_FILE;
}

bool pzc_install_write(const struct pzc_install *install, const char *name,
                       const struct pzc_buffer *bytes, struct pzc_error *error) {
	struct pzc_arena arena = {0};
	const bool ok = pzc_file_write(pzc_path_in(&arena, install->staging, name), bytes, error);
	pzc_arena_free(&arena);
	return ok;
}

bool pzc_install_copy(struct pzc_install *install, const char *name, const char *from,
                      struct pzc_error *error) {
	struct pzc_buffer bytes = {0};
	const bool ok = pzc_file_read(from, PZC_LARGEST_ASSET, &bytes, error) &&
	                pzc_install_write(install, name, &bytes, error);
	free(bytes.items);
	return ok;
}

static bool is_in_place(struct pzc_install *install, const char *name) {
	struct pzc_buffer old = {0}, new = {0};
	struct pzc_error ignored;
	const bool same = pzc_file_read(in_folder(install, name), PZC_LARGEST_ASSET, &old, &ignored) &&
	                  pzc_file_read(in_staging(install, name), PZC_LARGEST_ASSET, &new, &ignored) &&
	                  old.count == new.count &&
	                  (!old.count || memcmp(old.items, new.items, old.count) == 0);
	free(old.items);
	free(new.items);
	return same;
}

/* The staged files that differ from the folder's, with the catalog last. */
static struct pzc_names list_arrivals(struct pzc_install *install) {
	struct pzc_names names = pzc_folder_list(&install->arena, install->staging);
	size_t kept = 0;
	bool has_catalog = false;
	PZC_EACH (name, &names) {
		if (is_in_place(install, *name))
			continue;
		if (strcmp(*name, PZC_CATALOG_FILE) == 0)
			has_catalog = true;
		else
			names.items[kept++] = *name;
	}
	if (has_catalog)
		names.items[kept++] = PZC_CATALOG_FILE;
	names.count = kept;
	return names;
}

static struct pzc_names list_retirements(struct pzc_install *install) {
	struct pzc_names names = pzc_folder_list(&install->arena, install->folder);
	size_t kept = 0;
	pzc_sort(&install->needed, pzc_by_text);
	PZC_EACH (name, &names) {
		bool replaced = install->replaces[PZC_MAPDATA] && pzc_name_is_chunk(*name);
		for (enum pzc_data type = 0; type < PZC_DATA_TYPES; type++)
			replaced |= install->replaces[type] && pzc_name_is_data(*name, type);
		if (replaced && !pzc_search(&install->needed, name, pzc_by_text))
			names.items[kept++] = *name;
	}
	names.count = kept;
	return names;
}

static bool move_to_snapshot(struct pzc_install *install, const char *from, const char *name,
                             const char *kind, struct pzc_error *error) {
	if (!install->snapshot)
		install->snapshot = pzc_snapshot_new_path(&install->arena, install->folder, kind);
	return pzc_folder_make(install->snapshot, error) &&
	       pzc_path_rename(from, pzc_backup_path(&install->arena, install->snapshot, name), error);
}

/* Copies a file that must stay in place for now. The rename keeps half a copy from the snapshot. */
static bool back_up(struct pzc_install *install, const char *name, const char *kind,
                    struct pzc_error *error) {
	static const char copy[] = ".copy";
	return pzc_path_kind(in_folder(install, name)) == PZC_PATH_MISSING ||
	       (pzc_install_copy(install, copy, in_folder(install, name), error) &&
	        move_to_snapshot(install, in_staging(install, copy), name, kind, error));
}

/* On failure, takes back those that replaced nothing. The others have the same hash as before. */
static bool move_in(struct pzc_install *install, const struct pzc_names *arrivals,
                    struct pzc_error *error) {
	struct pzc_names added = {0};
	bool ok = true;
	for (size_t i = 0; ok && i < arrivals->count; i++) {
		const char *path = in_folder(install, arrivals->items[i]);
		if (pzc_path_kind(path) == PZC_PATH_MISSING)
			pzc_push(&added, path);
		ok = pzc_path_rename(in_staging(install, arrivals->items[i]), path, error);
	}
	for (size_t i = 0; !ok && i < added.count; i++)
		remove(added.items[i]);
	free(added.items);
	return ok;
}

bool pzc_install_commit(struct pzc_install *install, const char *kind, struct pzc_error *error) {
	PZC_EACH (name, &install->needed)
		if (!pzc_install_has(install, *name))
			return pzc_fail(error,
			                "%s: the client would need it, but it is missing and no backup "
			                "has it; copy it from the client's own files",
			                in_folder(install, *name));
	const struct pzc_names arrivals = list_arrivals(install), leaving = list_retirements(install);
	if (!pzc_stop_check(error))
		return false;
	if (arrivals.count + leaving.count && !back_up(install, PZC_CATALOG_FILE, kind, error))
		return false;
	PZC_EACH (name, &arrivals)
		if (strcmp(*name, PZC_CATALOG_FILE) != 0 && !back_up(install, *name, kind, error))
			return false;
	if (!move_in(install, &arrivals, error))
		return false;
	PZC_EACH (name, &leaving)
		if (!move_to_snapshot(install, in_folder(install, *name), *name, kind, error))
			return pzc_fail_in(error, "the new files are in use, but an old one remains");
	return true;
}

void pzc_install_close(struct pzc_install *install) {
	struct pzc_error ignored;
	if (install->staging)
		pzc_path_remove(install->staging, &ignored);
	/* Removing a folder succeeds only if it is empty, so only if nothing was committed. */
	if (install->lock && install->made_folder)
		pzc_folder_remove_if_empty(install->folder);
	pzc_lock_release(install->lock);
	free(install->needed.items);
	pzc_arena_free(&install->arena);
	*install = (struct pzc_install){0};
}
