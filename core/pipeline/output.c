#include "pipeline/output.h"

#include "base/files.h"
#include "pipeline/manifest.h"

/* Shows that the results are pzc's. It is a manifest of the mod's files, with the mod's id as one
 * more line. Each optional folder has one of its own. */
static const char marker[] = ".pzc-output";

/* A GIS leaves the first three, which SQLite would apply to the next world file. Only earlier
 * releases write the fourth. */
static const char *const results[] = {
    PZC_WORLD_FILE "-wal", PZC_WORLD_FILE "-shm", PZC_WORLD_FILE "-journal", ".pzc-layout",
    PZC_WORLD_FILE,        PZC_REPORT_FILE,       PZC_PREVIEW_FILE,          PZC_VIEWER_FILE,
    PZC_SECTION_FILE,      PZC_PLANS_FILE,        PZC_INVENTORY_FILE,        PZC_RECORDS_FILE,
    PZC_STREETS_FILE,
};

static const char id_letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";

const char *pzc_output_staged(struct pzc_output *output, const char *name) {
	return pzc_arena_format(&output->arena, "%s/new/%s", output->staging, name);
}

const char *pzc_output_final(struct pzc_output *output, const char *name) {
	return pzc_path_in(&output->arena, output->folder, name);
}

bool pzc_is_mod_id(const char *id) {
	return *id && !id[strspn(id, id_letters)];
}

static bool exists(const char *path) {
	return pzc_path_kind(path) != PZC_PATH_MISSING;
}

static const char *marker_in(struct pzc_output *output, const char *folder) {
	return pzc_path_in(&output->arena, folder, marker);
}

static bool is_claimed(struct pzc_output *output, const char *name) {
	return exists(pzc_output_final(output, marker_in(output, name)));
}

static const char *id_of(const char *mod) {
	return mod + strlen("mod/");
}

static bool refuse(struct pzc_output *output, const char *name, struct pzc_error *error) {
	return pzc_fail(error,
	                "%s: pzc did not write this and will not replace it; move it, or choose "
	                "another --out",
	                pzc_output_final(output, name));
}

static bool check_replaceable(struct pzc_output *output, const char *name, bool ours,
                              struct pzc_error *error) {
	return ours || !exists(pzc_output_final(output, name)) || refuse(output, name, error);
}

static bool check_nothing_added(struct pzc_output *output, const char *folder,
                                struct pzc_names manifest, struct pzc_error *error) {
	struct pzc_arena *arena = &output->arena;
	const struct pzc_names added = pzc_manifest_added(
	    arena, manifest, pzc_output_final(output, folder), pzc_path_in(arena, folder, ""), marker);
	return !added.count || refuse(output, pzc_path_in(arena, folder, added.items[0]), error);
}

/* An empty marker is from a pzc that listed no files there. Only its zip can be told by name. */
static bool check_optional_folder(struct pzc_output *output, const char *folder,
                                  struct pzc_error *error) {
	const struct pzc_names manifest =
	    pzc_manifest_read(&output->arena, pzc_output_final(output, marker_in(output, folder)));
	if (manifest.count)
		return check_nothing_added(output, folder, manifest, error);
	if (strcmp(folder, PZC_ZIP_FOLDER) != 0 || !is_claimed(output, folder) ||
	    !output->earlier_mods.count)
		return true;
	const char *zip =
	    pzc_arena_format(&output->arena, "%s/%s.zip", folder, id_of(output->earlier_mods.items[0]));
	return check_nothing_added(output, folder, (struct pzc_names){.items = &zip, .count = 1},
	                           error);
}

static bool check_nothing_foreign(struct pzc_output *output, struct pzc_error *error) {
	const struct pzc_names manifest =
	    pzc_manifest_read(&output->arena, pzc_output_final(output, marker));
	struct pzc_names *earlier = &output->earlier_mods;
	PZC_EACH (line, &manifest)
		if (pzc_is_mod_id(*line))
			pzc_push(earlier, pzc_path_in(&output->arena, "mod", *line));
	bool ok = check_replaceable(output, output->mod, pzc_search(earlier, &output->mod, pzc_by_text),
	                            error);
	for (size_t i = 0; ok && i < PZC_COUNT(results); i++)
		ok = check_replaceable(output, results[i], earlier->count, error);
	PZC_EACH (folder, &output->optional_folders)
		ok = ok && check_optional_folder(output, *folder, error);
	PZC_EACH (mod, earlier)
		ok = ok && check_nothing_added(output, *mod, manifest, error);
	return ok;
}

bool pzc_output_holds(struct pzc_output *output, const char *name) {
	return exists(pzc_output_final(output, name));
}

static int count_missing_folders(struct pzc_output *output) {
	int count = 0;
	for (const char *path = output->folder; !exists(path); count++) {
		const char *parent = pzc_path_folder(&output->arena, path);
		if (strcmp(parent, path) == 0)
			break;
		path = parent;
	}
	return count;
}

bool pzc_output_open(struct pzc_output *output, const char *folder, const char *mod_id,
                     struct pzc_error *error) {
	output->folder = folder;
	pzc_stop_defer();
	output->folders_made = count_missing_folders(output);
	output->mod = pzc_arena_format(&output->arena, "mod/%s", mod_id);
	if (!pzc_folder_make(folder, error) || !(output->lock = pzc_lock_folder(folder, error)))
		return false;
	if (!check_nothing_foreign(output, error))
		return false;
	/* With the lock held, any that is there was left by a run that was killed. */
	output->staging = pzc_output_final(output, ".pzc-staging");
	return pzc_path_remove(output->staging, error) &&
	       pzc_folder_make(pzc_output_staged(output, ""), error);
}

bool pzc_output_claim(struct pzc_output *output, const char *name, struct pzc_error *error) {
	return check_replaceable(output, name, is_claimed(output, name), error) &&
	       pzc_folder_make(pzc_output_staged(output, name), error);
}

static void put_manifest(struct pzc_output *output, struct pzc_buffer *lines, const char *heading,
                         const char *folder) {
	pzc_put_format(lines, "%s\n", heading);
	pzc_manifest_put(lines, pzc_output_staged(output, folder),
	                 pzc_path_in(&output->arena, folder, ""));
}

static bool mark_optional_folders(struct pzc_output *output, struct pzc_error *error) {
	struct pzc_buffer lines = {0};
	bool ok = true;
	PZC_EACH (folder, &output->optional_folders)
		if (ok && exists(pzc_output_staged(output, *folder))) {
			lines.count = 0;
			put_manifest(output, &lines, "", *folder);
			ok = pzc_file_write(pzc_output_staged(output, marker_in(output, *folder)), &lines,
			                    error);
		}
	free(lines.items);
	return ok;
}

/* In one step. With no lines there is no marker. */
static bool set_marker(struct pzc_output *output, uint8_t *lines, size_t length,
                       struct pzc_error *error) {
	const char *draft = pzc_output_staged(output, marker), *path = pzc_output_final(output, marker);
	return length ? pzc_file_write(draft, &(struct pzc_buffer){.items = lines, .count = length},
	                               error) &&
	                    pzc_path_rename(draft, path, error)
	              : pzc_path_remove(path, error);
}

/* All that comes or goes. A mod comes before one of another id goes, so there is always one. */
static void list_changes(struct pzc_output *output, struct pzc_names *names) {
	pzc_push(names, output->mod);
	PZC_EACH (mod, &output->earlier_mods)
		if (strcmp(*mod, output->mod) != 0)
			pzc_push(names, *mod);
	PZC_EACH (folder, &output->optional_folders)
		if (is_claimed(output, *folder) || exists(pzc_output_staged(output, *folder)))
			pzc_push(names, *folder);
	for (size_t i = 0; i < PZC_COUNT(results); i++)
		pzc_push(names, results[i]);
}

static const char *spare_of(struct pzc_output *output) {
	return pzc_path_in(&output->arena, output->staging, "old");
}

static bool swap(struct pzc_output *output, const char *name, struct pzc_error *error) {
	return pzc_paths_swap(pzc_output_staged(output, name), pzc_output_final(output, name),
	                      spare_of(output), error);
}

/* All of them, or none. What cannot even be put back stays in the staging folder. */
static bool swap_all(struct pzc_output *output, struct pzc_error *error) {
	struct pzc_names names = {0};
	list_changes(output, &names);
	size_t made = 0;
	while (made < names.count && swap(output, names.items[made], error))
		made++;
	const bool ok = made == names.count;
	bool undone = !exists(spare_of(output));
	while (!ok && undone && made--)
		undone = swap(output, names.items[made], &(struct pzc_error){0});
	if (!undone) {
		pzc_error_advise(error, "some of the last output is in %s, until the next build",
		                 output->staging);
		output->staging = NULL;
	}
	free(names.items);
	return ok;
}

/* Meanwhile the marker has the old lines and the new. So wherever a kill stops this, the next build
 * knows all that is there to be pzc's. */
static bool replace_results(struct pzc_output *output, struct pzc_error *error) {
	const char *path = pzc_output_final(output, marker);
	struct pzc_buffer lines = {0}, old = {0};
	put_manifest(output, &lines, id_of(output->mod), output->mod);
	const size_t own = lines.count;
	bool ok = !exists(path) || pzc_file_read(path, SIZE_MAX, &old, error);
	pzc_put_text(&lines, pzc_buffer_text(&old));
	ok = ok && set_marker(output, lines.items, lines.count, error);
	if (ok) {
		ok = swap_all(output, error);
		/* If this fails, the longer marker serves as well. */
		if (output->staging)
			set_marker(output, ok ? lines.items : old.items, ok ? own : old.count,
			           &(struct pzc_error){0});
	}
	free(lines.items);
	free(old.items);
	return ok;
}

bool pzc_output_commit(struct pzc_output *output, struct pzc_error *error) {
	const bool has_mod = exists(pzc_output_staged(output, output->mod));
	return mark_optional_folders(output, error) && pzc_stop_check(error) &&
	       pzc_folder_make(pzc_output_staged(output, "mod"), error) &&
	       (!has_mod || pzc_folder_make(pzc_output_final(output, "mod"), error)) &&
	       replace_results(output, error);
}

void pzc_output_close(struct pzc_output *output) {
	struct pzc_error ignored;
	if (output->staging)
		pzc_path_remove(output->staging, &ignored);
	/* They are empty only if nothing was committed. */
	const char *folder = output->folder;
	for (int i = 0; output->lock && i < output->folders_made && pzc_folder_remove_if_empty(folder);
	     i++)
		folder = pzc_path_folder(&output->arena, folder);
	pzc_lock_release(output->lock);
	free(output->optional_folders.items);
	free(output->earlier_mods.items);
	pzc_arena_free(&output->arena);
	*output = (struct pzc_output){0};
	pzc_stop_allow();
}
