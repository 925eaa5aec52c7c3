#include "pipeline/output.h"

#include "base/files.h"

/* Shows that the results are pzc's. Its lines are the id of the last mod built here, then that
 * mod's files. Each optional folder has one too, with a blank line and then its own files. */
static const char marker[] = ".pzc-output";
static const char *const results[] = {PZC_WORLD_FILE,     PZC_REPORT_FILE,
                                      PZC_PREVIEW_FILE,   PZC_VIEWER_FILE,
                                      PZC_SECTION_FILE,   PZC_PLANS_FILE,
                                      PZC_INVENTORY_FILE, PZC_RECORDS_FILE,
                                      ".pzc-layout" /* only earlier releases write it */};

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
	return pzc_path_in(&output->arena, output->folder, name);
}

bool pzc_is_mod_id(const char *id) {
	return *id && !id[strspn(id, id_letters)];
}

static bool exists(const char *path) {
	return pzc_path_kind(path) != PZC_PATH_MISSING;
}

/* Empty if there is none. */
static const char *read_marker(struct pzc_output *output, const char *name) {
	struct pzc_buffer lines = {0};
	struct pzc_error ignored;
	const bool read =
	    pzc_file_read(pzc_output_final(output, name), MOST_MARKER_BYTES, &lines, &ignored);
	const char *text = pzc_arena_text(&output->arena, read ? pzc_buffer_text(&lines) : "");
	free(lines.items);
	return text;
}

static const char *marker_in(struct pzc_output *output, const char *folder) {
	return pzc_path_in(&output->arena, folder, marker);
}

static bool is_claimed(struct pzc_output *output, const char *name) {
	return exists(pzc_output_final(output, marker_in(output, name)));
}

static bool write_marker(struct pzc_output *output, const char *name, const char *heading,
                         const char *listed, struct pzc_error *error) {
	const struct pzc_names files =
	    pzc_files_list(&output->arena, pzc_output_staged(output, listed));
	struct pzc_buffer lines = {0};
	pzc_put_format(&lines, "%s\n", heading);
	PZC_EACH (file, &files)
		pzc_put_format(&lines, "%s/%s\n", listed, *file);
	const bool ok = pzc_file_write(pzc_output_staged(output, name), &lines, error);
	free(lines.items);
	return ok;
}

static bool write_markers(struct pzc_output *output, struct pzc_error *error) {
	for (size_t i = 0; i < output->optional_folders.count; i++) {
		const char *folder = output->optional_folders.items[i];
		if (exists(pzc_output_staged(output, folder)) &&
		    !write_marker(output, marker_in(output, folder), "", folder, error))
			return false;
	}
	return write_marker(output, marker, output->mod + strlen("mod/"), output->mod, error);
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

/* What a file manager leaves wherever it has been. */
static bool is_litter(const char *path) {
	const char *name = strrchr(path, '/') + 1;
	return strcmp(name, ".DS_Store") == 0 || strcmp(name, ".directory") == 0 ||
	       strncmp(name, "._", 2) == 0;
}

/* A folder is replaced whole, so a file that the user added to it would be lost. */
static bool check_nothing_added(struct pzc_output *output, const char *folder, const char *written,
                                struct pzc_error *error) {
	const struct pzc_names files = pzc_files_list(&output->arena, pzc_output_final(output, folder));
	PZC_EACH (file, &files) {
		const char *name = pzc_path_in(&output->arena, folder, *file);
		if (!is_litter(name) && strcmp(*file, marker) != 0 &&
		    !(written = strstr(written, pzc_arena_format(&output->arena, "\n%s\n", name))))
			return refuse(output, name, error);
	}
	return true;
}

/* An empty marker is from a pzc that listed no files there. Only its zip can be told by name. */
static bool check_optional_folder(struct pzc_output *output, const char *folder,
                                  struct pzc_error *error) {
	const char *written = read_marker(output, marker_in(output, folder));
	if (!*written && output->earlier_mod && is_claimed(output, folder) &&
	    strcmp(folder, PZC_ZIP_FOLDER) == 0)
		written = pzc_arena_format(&output->arena, "\n%s/%s.zip\n", folder,
		                           output->earlier_mod + strlen("mod/"));
	return !*written || check_nothing_added(output, folder, written, error);
}

static bool check_nothing_foreign(struct pzc_output *output, struct pzc_error *error) {
	const char *written = read_marker(output, marker);
	const int length = (int)strspn(written, id_letters);
	if (length && written[length] == '\n')
		output->earlier_mod = pzc_arena_format(&output->arena, "mod/%.*s", length, written);
	const char *earlier = output->earlier_mod;
	bool ok =
	    check_replaceable(output, output->mod, earlier && strcmp(earlier, output->mod) == 0, error);
	for (size_t i = 0; ok && i < PZC_COUNT(results); i++)
		ok = check_replaceable(output, results[i], earlier, error);
	for (size_t i = 0; ok && i < output->optional_folders.count; i++)
		ok = check_optional_folder(output, output->optional_folders.items[i], error);
	return ok && (!earlier || check_nothing_added(output, earlier, written, error));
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

static void plan_retirement(struct pzc_output *output, struct moves *moves, const char *name) {
	if (name && exists(pzc_output_final(output, name)))
		pzc_push(moves, (struct move){
		                    pzc_output_final(output, name),
		                    pzc_arena_format(&output->arena, "%s/old/%s", output->staging, name)});
}

static void plan_arrival(struct pzc_output *output, struct moves *moves, const char *name) {
	const char *staged = pzc_output_staged(output, name);
	if (exists(staged))
		pzc_push(moves, (struct move){staged, pzc_output_final(output, name)});
}

/* All of them, or none. What cannot even be put back stays in the staging folder. */
static bool make_moves(struct pzc_output *output, const struct moves *moves,
                       struct pzc_error *error) {
	size_t made = 0;
	while (made < moves->count &&
	       pzc_path_rename(moves->items[made].from, moves->items[made].to, error))
		made++;
	if (made == moves->count)
		return true;
	bool undone = true;
	while (made--)
		undone &=
		    pzc_path_rename(moves->items[made].to, moves->items[made].from, &(struct pzc_error){0});
	if (!undone) {
		pzc_error_advise(error, "some of the last output is in %s/old, until the next build",
		                 output->staging);
		output->staging = NULL;
	}
	return false;
}

bool pzc_output_commit(struct pzc_output *output, struct pzc_error *error) {
	if (!write_markers(output, error) ||
	    !pzc_folder_make(pzc_path_in(&output->arena, output->staging, "old/mod"), error))
		return false;
	/* The marker goes last and comes first, so no result is ever there without one. */
	struct moves moves = {0};
	for (size_t i = 0; i < PZC_COUNT(results); i++)
		plan_retirement(output, &moves, results[i]);
	plan_retirement(output, &moves, output->earlier_mod);
	for (size_t i = 0; i < output->optional_folders.count; i++)
		if (is_claimed(output, output->optional_folders.items[i]))
			plan_retirement(output, &moves, output->optional_folders.items[i]);
	plan_retirement(output, &moves, marker);
	plan_arrival(output, &moves, marker);
	plan_arrival(output, &moves, output->mod);
	for (size_t i = 0; i < output->optional_folders.count; i++)
		plan_arrival(output, &moves, output->optional_folders.items[i]);
	for (size_t i = 0; i < PZC_COUNT(results); i++)
		plan_arrival(output, &moves, results[i]);
	const bool ok = pzc_stop_check(error) &&
	                (!exists(pzc_output_staged(output, "mod")) ||
	                 pzc_folder_make(pzc_output_final(output, "mod"), error)) &&
	                make_moves(output, &moves, error);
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
	free(output->optional_folders.items);
	pzc_arena_free(&output->arena);
	*output = (struct pzc_output){0};
	pzc_stop_allow();
}
