#include "pipeline/install.h"

#include "base/files.h"
#include "pipeline/manifest.h"
#include "zomboid/read/steam.h"

#include <archive.h>
#include <archive_entry.h>

/* Shows that an installed mod is pzc's to replace. It is a manifest of the mod's files. */
static const char marker[] = ".pzc-installed";

struct zip {
	struct archive *archive;
	const char *id, *path;
	struct pzc_arena arena;
};

static bool zip_failed(struct zip *zip, struct pzc_error *error) {
	const char *cause = archive_error_string(zip->archive);
	return pzc_fail(error, "%s: cannot write it: %s", zip->path, cause ? cause : "a short write");
}

/* Entries have no date, so that the same map gives the same bytes. */
static bool add_entry(void *context, const char *name, const struct pzc_buffer *bytes,
                      struct pzc_error *error) {
	struct zip *zip = context;
	struct archive_entry *entry = pzc_allocated(archive_entry_new());
	archive_entry_set_pathname(entry, pzc_path_in(&zip->arena, zip->id, name));
	archive_entry_set_mode(entry, AE_IFREG | 0644);
	archive_entry_set_size(entry, (la_int64_t)bytes->count);
	const bool ok =
	    archive_write_header(zip->archive, entry) == ARCHIVE_OK &&
	    archive_write_data(zip->archive, bytes->items, bytes->count) == (la_ssize_t)bytes->count;
	archive_entry_free(entry);
	return ok || zip_failed(zip, error);
}

bool pzc_mod_zip(const char *mod, const char *id, const char *folder, struct pzc_error *error) {
	struct zip zip = {.archive = pzc_allocated(archive_write_new()), .id = id};
	zip.path = pzc_arena_format(&zip.arena, "%s/%s.zip", folder, id);
	archive_write_set_format_zip(zip.archive);
	archive_write_set_options(zip.archive, "compression-level=3");
	FILE *file = pzc_file_create(zip.path, error); /* libarchive would misread a path on Windows */
	archive_write_set_bytes_in_last_block(zip.archive, 1);
	bool ok =
	    file &&
	    (archive_write_open_FILE(zip.archive, file) == ARCHIVE_OK || zip_failed(&zip, error)) &&
	    pzc_files_visit(mod, add_entry, &zip, error) &&
	    (archive_write_close(zip.archive) == ARCHIVE_OK || zip_failed(&zip, error));
	archive_write_free(zip.archive);
	if (file)
		ok = pzc_file_close(file, zip.path, ok ? error : &(struct pzc_error){0}) && ok;
	pzc_arena_free(&zip.arena);
	return ok;
}

/* In the pattern, # stands for a number. */
static bool fits(const char *name, const char *pattern) {
	for (; *pattern; pattern++) {
		const size_t length = *pattern == '#' ? strspn(name, "0123456789") : *name == *pattern;
		if (!length)
			return false;
		name += length;
	}
	return !*name;
}

/* Whether the first release, whose marker is empty, wrote such a file. It is what that release did,
 * so it must not follow changes to the mod. */
static bool is_of_first_release(struct pzc_arena *arena, const char *id, const char *file) {
	static const char *const in_mod[] = {"CREDITS.txt", "42/mod.info", "42/poster.png"};
	static const char *const in_map[] = {
	    "map.info",
	    "thumb.png",
	    "objects.lua",
	    "spawnpoints.lua",
	    "spawnregions.lua",
	    "streets.xml",
	    "worldmap.xml",
	    "worldmap.xml.bin",
	    "worldmap-annotations.lua",
	    "spawnSelectImagePyramid.zip",
	    "#_#.lotheader",
	    "world_#_#.lotpack",
	    "chunkdata_#_#.bin",
	    "maps/biomemap_#_#.png",
	};
	for (size_t i = 0; i < PZC_COUNT(in_mod); i++)
		if (strcmp(file, in_mod[i]) == 0)
			return true;
	for (size_t i = 0; i < PZC_COUNT(in_map); i++)
		if (fits(file, pzc_arena_format(arena, "common/media/maps/%s/%s", id, in_map[i])))
			return true;
	return false;
}

static bool check_nothing_added(struct pzc_arena *arena, const char *path, const char *id,
                                struct pzc_error *error) {
	const struct pzc_names manifest = pzc_manifest_read(arena, pzc_path_in(arena, path, marker));
	const struct pzc_names added = pzc_manifest_added(arena, manifest, path, "", marker);
	PZC_EACH (file, &added)
		if (manifest.count || !is_of_first_release(arena, id, *file))
			return pzc_fail(
			    error,
			    "%s/%s: pzc did not install this and will not delete it; move it out of "
			    "the mod, or build without --install",
			    path, *file);
	return true;
}

/* NULL if the mod may not go there. */
static const char *destination(struct pzc_arena *arena, const char *place, const char *id,
                               struct pzc_error *error) {
	const char *mods = pzc_user_folder(arena, place);
	if (!mods) {
		pzc_error_set(
		    error,
		    "--install: cannot tell where your home folder is; set HOME, or give --zomboid DIR");
		return NULL;
	}
	const char *path = pzc_path_in(arena, mods, id);
	if (pzc_path_kind(path) == PZC_PATH_MISSING)
		return path;
	if (pzc_path_kind(pzc_path_in(arena, path, marker)) == PZC_PATH_FILE)
		return check_nothing_added(arena, path, id, error) ? path : NULL;
	pzc_error_set(error,
	              "%s: pzc did not install this and will not replace it; move it, or give your map "
	              "another id",
	              path);
	return NULL;
}

bool pzc_mod_may_install(const char *place, const char *id, struct pzc_error *error) {
	struct pzc_arena arena = {0};
	const bool ok = destination(&arena, place, id, error);
	pzc_arena_free(&arena);
	return ok;
}

static bool mark(struct pzc_arena *arena, const char *folder, struct pzc_error *error) {
	struct pzc_buffer lines = {0};
	pzc_manifest_put(&lines, folder, "");
	const bool ok = pzc_file_write(pzc_path_in(arena, folder, marker), &lines, error);
	free(lines.items);
	return ok;
}

/* The copy is made one folder too deep for the game to take it for a mod. */
static bool install_at(struct pzc_arena *arena, const char *mod, const char *path,
                       struct pzc_error *error) {
	const char *mods = pzc_path_folder(arena, path);
	const char *staging = pzc_arena_format(arena, "%s/.pzc-installing", mods);
	const char *fresh = pzc_path_in(arena, staging, "new"),
	           *old = pzc_path_in(arena, staging, "old");
	struct pzc_lock *lock = pzc_folder_make(mods, error) ? pzc_lock_folder(mods, error) : NULL;
	if (!lock)
		return pzc_fail_in(error, "--install");
	const bool ok = pzc_path_remove(staging, error) && pzc_files_copy(mod, fresh, error) &&
	                mark(arena, fresh, error) && pzc_paths_swap(fresh, path, old, error);
	if (ok || pzc_path_kind(old) == PZC_PATH_MISSING)
		pzc_path_remove(staging, &(struct pzc_error){0});
	else
		pzc_error_locate(error, "the mod that was installed is now %s", old);
	pzc_lock_release(lock);
	return ok;
}

bool pzc_mod_install(const char *folder, const char *place, const char *id,
                     struct pzc_error *error) {
	struct pzc_arena arena = {0};
	const char *path = destination(&arena, place, id, error);
	const bool ok = path && install_at(&arena, folder, path, error);
	pzc_arena_free(&arena);
	return ok;
}
