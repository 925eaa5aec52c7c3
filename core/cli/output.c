#include "cli/output.h"

#include <stdio.h>
#include <string.h>

/* Holds the id of the last mod built here, and shows that the other results are pzc's. */
static const char marker[] = ".pzc-output";
static const char *const results[] = {PZC_WORLD_FILE, PZC_REPORT_FILE, PZC_PREVIEW_FILE,
                                      PZC_VIEWER_FILE};
static const char *const optional_folders[] = {PZC_TIBIA_FOLDER, PZC_ZIP_FOLDER};

struct move {
	const char *from, *to;
};

struct moves {
	struct move *items;
	size_t count, capacity;
};

const char *pzc_output_staged(struct pzc_output *output, const char *name) {
	return pzc_arena_format(&output->arena, "%s/new/%s", output->staging, name);
}

const char *pzc_output_final(struct pzc_output *output, const char *name) {
	return pzc_arena_format(&output->arena, "%s/%s", output->folder, name);
}

static bool exists(const char *path) {
	return pzc_path_kind(path) != PZC_PATH_MISSING;
}

static void read_marker(struct pzc_output *output) {
	static const char id_letters[] =
	    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";
	struct pzc_buffer id = {0};
	struct pzc_error ignored;
	if (pzc_file_read(pzc_output_final(output, marker), 1024, &id, &ignored) && id.count &&
	    strspn(pzc_buffer_text(&id), id_letters) == id.count)
		output->earlier_mod = pzc_arena_format(&output->arena, "mod/%s", pzc_buffer_text(&id));
	free(id.items);
}

static bool check_replaceable(struct pzc_output *output, const char *name, bool ours,
                              struct pzc_error *error) {
	const char *path = pzc_output_final(output, name);
	return ours || !exists(path) ||
	       pzc_fail(error,
	                "%s: pzc did not write this and will not replace it; move it, or choose "
	                "another --out",
	                path);
}

static bool check_nothing_foreign(struct pzc_output *output, struct pzc_error *error) {
	const char *earlier = output->earlier_mod;
	bool ok =
	    check_replaceable(output, output->mod, earlier && strcmp(earlier, output->mod) == 0, error);
	for (size_t i = 0; ok && i < PZC_COUNT(results); i++)
		ok = check_replaceable(output, results[i], earlier, error);
	return ok;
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
	*output = (struct pzc_output){.folder = folder};
	pzc_stop_defer();
	output->folders_made = count_missing_folders(output);
	output->mod = pzc_arena_format(&output->arena, "mod/%s", mod_id);
	if (!pzc_folder_make(folder, error) || !(output->lock = pzc_lock_folder(folder, error)))
		return false;
	read_marker(output);
	if (!check_nothing_foreign(output, error))
		return false;
	/* With the lock held, any that is there was left by a run that was killed. */
	output->staging = pzc_output_final(output, ".pzc-staging");
	const struct pzc_buffer id = {(uint8_t *)mod_id, strlen(mod_id), 0};
	return pzc_path_remove(output->staging, error) &&
	       pzc_folder_make(pzc_output_staged(output, ""), error) &&
	       pzc_file_write(pzc_output_staged(output, marker), &id, error);
}

static bool is_claimed(struct pzc_output *output, const char *name) {
	return exists(pzc_arena_format(&output->arena, "%s/%s/%s", output->folder, name, marker));
}

bool pzc_output_claim(struct pzc_output *output, const char *name, struct pzc_error *error) {
	const char *folder = pzc_output_staged(output, name);
	return check_replaceable(output, name, is_claimed(output, name), error) &&
	       pzc_folder_make(folder, error) &&
	       pzc_file_write(pzc_arena_format(&output->arena, "%s/%s", folder, marker),
	                      &(struct pzc_buffer){0}, error);
}

static void plan_retirement(struct pzc_output *output, struct moves *moves, const char *name) {
	const char *old = pzc_arena_format(&output->arena, "%s/old-%zu", output->staging, moves->count);
	if (name && exists(pzc_output_final(output, name)))
		pzc_push(moves, (struct move){pzc_output_final(output, name), old});
}

static void plan_arrival(struct pzc_output *output, struct moves *moves, const char *name) {
	const char *staged = pzc_output_staged(output, name);
	if (exists(staged))
		pzc_push(moves, (struct move){staged, pzc_output_final(output, name)});
}

/* All of them, or none. */
static bool make_moves(const struct moves *moves, struct pzc_error *error) {
	size_t made = 0;
	while (made < moves->count &&
	       pzc_path_rename(moves->items[made].from, moves->items[made].to, error))
		made++;
	if (made == moves->count)
		return true;
	struct pzc_error ignored;
	while (made--)
		pzc_path_rename(moves->items[made].to, moves->items[made].from, &ignored);
	return false;
}

bool pzc_output_commit(struct pzc_output *output, struct pzc_error *error) {
	/* The marker goes last and comes first, so no result is ever there without one. */
	struct moves moves = {0};
	for (size_t i = 0; i < PZC_COUNT(results); i++)
		plan_retirement(output, &moves, results[i]);
	plan_retirement(output, &moves, output->earlier_mod);
	for (size_t i = 0; i < PZC_COUNT(optional_folders); i++)
		if (is_claimed(output, optional_folders[i]))
			plan_retirement(output, &moves, optional_folders[i]);
	plan_retirement(output, &moves, marker);
	plan_arrival(output, &moves, marker);
	plan_arrival(output, &moves, output->mod);
	for (size_t i = 0; i < PZC_COUNT(optional_folders); i++)
		plan_arrival(output, &moves, optional_folders[i]);
	for (size_t i = 0; i < PZC_COUNT(results); i++)
		plan_arrival(output, &moves, results[i]);
	const bool ok = pzc_stop_check(error) &&
	                (!exists(pzc_output_staged(output, "mod")) ||
	                 pzc_folder_make(pzc_output_final(output, "mod"), error)) &&
	                make_moves(&moves, error);
	free(moves.items);
	return ok;
}

void pzc_output_close(struct pzc_output *output) {
	struct pzc_error ignored;
	if (output->staging)
		pzc_path_remove(output->staging, &ignored);
	/* Removing a folder succeeds only if it is empty, so only if nothing was committed. */
	const char *folder = output->folder;
	for (int i = 0; output->lock && i < output->folders_made && remove(folder) == 0; i++)
		folder = pzc_path_folder(&output->arena, folder);
	pzc_lock_release(output->lock);
	pzc_arena_free(&output->arena);
	*output = (struct pzc_output){0};
	pzc_stop_allow();
}
