/* The pass that gives the world its extra files: the mapper's tiles, pictures and folder of files.
 */
#include "script/extras.h"
#include "base/files.h"
#include "base/journal.h"
#include "pipeline/manifest.h"
#include "pipeline/passes.h"
#include "zomboid/write/extra_files.h"
#include "zomboid/write/tilesets.h"

/* Folders count too, so that links which lead in circles come to an end. */
enum { MOST_ENTRIES = 500, MOST_MIB = 100 };

struct gatherer {
	struct pzc_build *build;
	const struct pzc_extras *extras;
	const char *inside; /* how every path within the folder starts, once resolved */
	size_t entries, bytes;
};

static bool starts_with(const char *text, const char *start) {
	return strncmp(text, start, strlen(start)) == 0;
}

static void note_if_unread(struct gatherer *gatherer, const char *name) {
	struct pzc_notes *notes = &gatherer->build->report.notes;
	const char *location = gatherer->extras->folder_location;
	if (pzc_name_ends(name, ".pack") || pzc_name_ends(name, ".tiles"))
		pzc_note(notes,
		         "%s: the game will not load %s, because mod.info does not name it; give the "
		         "tiles' picture to map:tileset instead",
		         location, name);
	else if (strcmp(name, "media") == 0)
		pzc_note(notes,
		         "%s: the game does not look in %s/media; move that folder to %s/common/media",
		         location, gatherer->extras->folder, gatherer->extras->folder);
}

static bool gather_file(struct gatherer *gatherer, const char *path, const char *name,
                        struct pzc_error *error) {
	struct pzc_world *world = &gatherer->build->layout.world;
	struct pzc_file_facts facts;
	pzc_journal_note(gatherer->build->request->journal, path);
	if (!pzc_file_facts(path, &facts))
		return pzc_fail(error, "%s is not an ordinary file; take it out of the folder", path);
	if ((gatherer->bytes += facts.size) > (size_t)MOST_MIB << 20)
		return pzc_fail(error, "with %s, the files pass the limit of %d MiB; take some out", path,
		                MOST_MIB);
	struct pzc_buffer bytes = {0};
	const bool ok = pzc_file_read(path, (size_t)MOST_MIB << 20, &bytes, error);
	pzc_extra_files_add(&world->extra_files, &world->arena,
	                    (struct pzc_extra_file){name, "", pzc_blob_of(&bytes)});
	free(bytes.items);
	return ok;
}

static bool check_entry(struct gatherer *gatherer, const char *path, const char *name,
                        struct pzc_error *error) {
	struct pzc_arena *arena = &gatherer->build->arena;
	const char *resolved = pzc_path_resolve(arena, path), *problem = pzc_mod_path_problem(name);
	if (!resolved || !starts_with(pzc_path_in(arena, resolved, ""), gatherer->inside))
		return pzc_fail(error,
		                "%s is a link to something that is not within the folder; put a copy there",
		                path);
	if (++gatherer->entries > MOST_ENTRIES)
		return pzc_fail(error, "%s holds over %d files and folders; take some out",
		                gatherer->extras->folder, MOST_ENTRIES);
	return !problem || pzc_fail(error, "%s: %s; rename it", path, problem);
}

/* `prefix` is empty, or ends with a slash. */
static bool gather_folder(struct gatherer *gatherer, const char *prefix, struct pzc_error *error) {
	struct pzc_arena *arena = &gatherer->build->arena;
	const char *folder = pzc_path_in(arena, gatherer->extras->folder, prefix);
	pzc_journal_note_listing(gatherer->build->request->journal, folder);
	const struct pzc_names entries = pzc_folder_list(arena, folder);
	PZC_EACH (entry, &entries) {
		const char *name = pzc_arena_format(arena, "%s%s", prefix, *entry),
		           *path = pzc_arena_format(arena, "%s%s", folder, *entry);
		if (pzc_is_litter(name))
			continue;
		if (!check_entry(gatherer, path, name, error))
			return false;
		note_if_unread(gatherer, name);
		if (!(pzc_path_kind(path) == PZC_PATH_FOLDER
		          ? gather_folder(gatherer, pzc_path_in(arena, name, ""), error)
		          : gather_file(gatherer, path, name, error)))
			return false;
	}
	return true;
}

/* The output folder, or as much of its path as exists yet. */
static const char *resolve_output(struct pzc_build *build) {
	const char *path = build->folder, *resolved;
	while (!(resolved = pzc_path_resolve(&build->arena, path))) {
		const char *parent = pzc_path_folder(&build->arena, path);
		if (strcmp(parent, path) == 0)
			return "";
		path = parent;
	}
	return pzc_path_in(&build->arena, resolved, "");
}

static bool gather(struct pzc_build *build, const struct pzc_extras *extras,
                   struct pzc_error *error) {
	const char *resolved = pzc_path_resolve(&build->arena, extras->folder);
	if (!resolved || pzc_path_kind(resolved) != PZC_PATH_FOLDER)
		return pzc_fail(error, "%s is not a folder; name the folder that holds your files",
		                extras->folder);
	struct gatherer gatherer = {build, extras, .inside = pzc_path_in(&build->arena, resolved, "")};
	if (starts_with(resolve_output(build), gatherer.inside))
		return pzc_fail(error,
		                "the build would go to %s, and be copied into itself; keep your files in a "
		                "folder of their own",
		                build->folder);
	return gather_folder(&gatherer, "", error);
}

static bool add_picture(struct pzc_build *build, struct pzc_own_picture given, const char *name,
                        const char *declaration, struct pzc_error *error) {
	enum { MOST_BYTES = 16 << 20 };
	if (!given.path)
		return true;
	struct pzc_world *world = &build->layout.world;
	struct pzc_buffer bytes = {0};
	struct pzc_picture picture = {0};
	pzc_journal_note(build->request->journal, given.path);
	const bool ok = pzc_file_read(given.path, MOST_BYTES, &bytes, error) &&
	                (pzc_picture_decode(&picture, pzc_blob_of(&bytes)) ||
	                 pzc_fail(error,
	                          "%s is not a whole PNG picture of at most 4096 pixels a side; "
	                          "save it as one from a paint program",
	                          given.path));
	pzc_extra_files_add(&world->extra_files, &world->arena,
	                    (struct pzc_extra_file){name, declaration, pzc_blob_of(&bytes)});
	free(picture.pixels);
	free(bytes.items);
	return ok || pzc_fail_in(error, "%s", given.location);
}

bool pzc_pass_add_extras(struct pzc_build *build, struct pzc_error *error) {
	struct pzc_extras extras;
	return pzc_script_extras(build->script, &extras, error) &&
	       pzc_tilesets_compile(&build->layout.world, &extras, error) &&
	       add_picture(build, extras.poster, "42/poster.png", "", error) &&
	       add_picture(build, extras.icon, "42/icon.png", "icon=icon.png", error) &&
	       (!extras.folder || gather(build, &extras, error) ||
	        pzc_fail_in(error, "%s", extras.folder_location));
}
