#include "cli/output.h"

#include <stdio.h>
#include <string.h>

/* Shows that the results are pzc's. Its lines are the id of the last mod built here, then that
 * mod's files. */
static const char marker[] = ".pzc-output";
static const char *const results[] = {PZC_WORLD_FILE,    PZC_REPORT_FILE,  PZC_PREVIEW_FILE,
                                      PZC_VIEWER_FILE,   PZC_SECTION_FILE, PZC_CHECKPOINT_FILE,
                                      PZC_INVENTORY_FILE};
static const char *const optional_folders[] = {PZC_TIBIA_FOLDER, PZC_ZIP_FOLDER};

static const char id_letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";

enum { MOST_MARKER_BYTES = 64 << 20 };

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

bool pzc_is_mod_id(const char *id) {
	return *id && !id[strspn(id, id_letters)];
}

static bool exists(const char *path) {
	return pzc_path_kind(path) != PZC_PATH_MISSING;
}

/* Returns the list of files, from the line break before the first. */
static const char *read_marker(struct pzc_output *output) {
	struct pzc_buffer lines = {0};
	struct pzc_error ignored;
	const bool read =
	    pzc_file_read(pzc_output_final(output, marker), MOST_MARKER_BYTES, &lines, &ignored);
	const char *text = pzc_arena_text(&output->arena, read ? pzc_buffer_text(&lines) : "");
	free(lines.items);
	const int length = (int)strspn(text, id_letters);
	if (length && text[length] == '\n')
		output->earlier_mod = pzc_arena_format(&output->arena, "mod/%.*s", length, text);
	return text + length;
}

/* Adds the files under `name` within a folder, always in the same order. */
static void list_files(struct pzc_arena *arena, const char *folder, const char *name,
                       struct pzc_names *files) {
	const char *path = pzc_arena_format(arena, "%s/%s", folder, name);
	const enum pzc_path_kind kind = pzc_path_kind(path);
	if (kind == PZC_PATH_FOLDER) {
		const struct pzc_names entries = pzc_folder_list(arena, path);
		PZC_EACH (entry, &entries)
			list_files(arena, folder, pzc_arena_format(arena, "%s/%s", name, *entry), files);
	} else if (kind != PZC_PATH_MISSING) {
		pzc_push(files, name);
	}
}

static bool write_marker(struct pzc_output *output, struct pzc_error *error) {
	struct pzc_names files = {0};
	struct pzc_buffer lines = {0};
	list_files(&output->arena, pzc_output_staged(output, ""), output->mod, &files);
	pzc_put_format(&lines, "%s\n", output->mod + strlen("mod/"));
	PZC_EACH (file, &files)
		pzc_put_format(&lines, "%s\n", *file);
	const bool ok = pzc_file_write(pzc_output_staged(output, marker), &lines, error);
	free(files.items);
	free(lines.items);
	return ok;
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

/* The earlier mod is replaced whole, so a file that the user added to it would be lost. */
static bool check_nothing_added(struct pzc_output *output, const char *written,
                                struct pzc_error *error) {
	struct pzc_names files = {0};
	list_files(&output->arena, output->folder, output->earlier_mod, &files);
	for (size_t i = 0; written && i < files.count; i++) {
		written = strstr(written, pzc_arena_format(&output->arena, "\n%s\n", files.items[i]));
		if (!written)
			refuse(output, files.items[i], error);
	}
	free(files.items);
	return written;
}

static bool check_nothing_foreign(struct pzc_output *output, struct pzc_error *error) {
	const char *written = read_marker(output);
	const char *earlier = output->earlier_mod;
	bool ok =
	    check_replaceable(output, output->mod, earlier && strcmp(earlier, output->mod) == 0, error);
	for (size_t i = 0; ok && i < PZC_COUNT(results); i++)
		ok = check_replaceable(output, results[i], earlier, error);
	return ok && (!earlier || check_nothing_added(output, written, error));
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
	if (!check_nothing_foreign(output, error))
		return false;
	/* With the lock held, any that is there was left by a run that was killed. */
	output->staging = pzc_output_final(output, ".pzc-staging");
	return pzc_path_remove(output->staging, error) &&
	       pzc_folder_make(pzc_output_staged(output, ""), error);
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
	if (!write_marker(output, error))
		return false;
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
