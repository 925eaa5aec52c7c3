#include "check/workshop.h"

#include "base/files.h"
#include "base/png.h"
#include "zomboid/read/info.h"
#include "zomboid/write/workshop.h"

#include <ctype.h>

enum { MOST_PREVIEW_BYTES = 1024000 };

struct item {
	struct pzc_arena *arena;
	struct pzc_findings *findings;
};

static void refuse(const struct item *item, const char *path, const char *why, const char *code) {
	pzc_note(&item->findings->faults, "%s: %s (%s)", path, why, code);
}

static bool is_folder(const char *path) {
	return pzc_path_kind(path) == PZC_PATH_FOLDER;
}

static bool is_file(const char *path) {
	return pzc_path_kind(path) == PZC_PATH_FILE;
}

/* As paths, hidden ones too. */
static struct pzc_names entries_of(const struct item *item, const char *folder) {
	const struct pzc_names names = pzc_folder_list_with_hidden(item->arena, folder);
	PZC_EACH (name, &names)
		*name = pzc_path_in(item->arena, folder, *name);
	return names;
}

bool pzc_is_workshop_item(const char *folder) {
	struct pzc_arena arena = {0};
	const bool is = is_folder(pzc_path_in(&arena, folder, "Contents")) ||
	                is_file(pzc_path_in(&arena, folder, PZC_WORKSHOP_FILE));
	pzc_arena_free(&arena);
	return is;
}

static void check_preview(const struct item *item, const char *path) {
	struct pzc_file_facts facts;
	struct pzc_buffer png = {0};
	struct pzc_picture picture = {0};
	if (!pzc_file_facts(path, &facts))
		refuse(item, path, "it is missing; add a picture of 256 by 256 pixels", "PreviewNotFound");
	else if (facts.size > MOST_PREVIEW_BYTES)
		refuse(item, path, "it is over 1,024,000 bytes; save a smaller one", "PreviewFileSize");
	else if (!pzc_findings_read(item->findings, path, &png) ||
	         !pzc_picture_decode(&picture, pzc_blob_of(&png)))
		refuse(item, path, "it is not a PNG picture; save it as one", "PreviewFormat");
	else if (picture.width != picture.height || (picture.width != 256 && picture.width != 512))
		refuse(item, path, "make it 256 by 256 pixels", "PreviewDimensions");
	free(picture.pixels);
	free(png.items);
}

static void check_file_types(const struct item *item, const char *contents) {
	static const char *const banned[] = {".exe",   ".dll", ".bat", ".app",
	                                     ".dylib", ".sh",  ".so",  ".zip"};
	const struct pzc_names files = pzc_files_list(item->arena, contents);
	PZC_EACH (file, &files) {
		char *lower = pzc_arena_text(item->arena, *file);
		for (char *letter = lower; *letter; letter++)
			*letter = (char)tolower((unsigned char)*letter);
		for (size_t i = 0; i < PZC_COUNT(banned); i++)
			if (pzc_name_ends(lower, banned[i]) && !pzc_name_ends(lower, "pyramid.zip"))
				refuse(item, pzc_path_in(item->arena, contents, *file),
				       "the Workshop takes no file of this type; take it out",
				       "FileTypeNotAllowed");
	}
}

static void check_mod(const struct item *item, const char *folder) {
	const struct pzc_mod_info mod = pzc_mod_info_read(item->arena, folder);
	if (!mod.file)
		refuse(item, folder, "it needs a mod.info in its folder 42 or common", "MissingModDotInfo");
	else if (!mod.id || !mod.id[strspn(mod.id, " \t")])
		refuse(item, mod.file, "it needs a line such as id=MyTown", "InvalidModDotInfo");
	const struct pzc_names versions = entries_of(item, folder);
	PZC_EACH (version, &versions) {
		const struct pzc_names maps =
		    entries_of(item, pzc_path_in(item->arena, *version, "media/maps"));
		PZC_EACH (map, &maps)
			if (is_folder(*map) && !is_file(pzc_path_in(item->arena, *map, "map.info")))
				refuse(item, *map, "it needs a map.info", "MissingMapDotInfo");
	}
}

static struct pzc_names check_mods(const struct item *item, const char *folder) {
	const struct pzc_names entries = entries_of(item, folder);
	struct pzc_names mods = {.items = entries.items};
	PZC_EACH (entry, &entries)
		if (is_folder(*entry))
			check_mod(item, mods.items[mods.count++] = *entry);
		else
			refuse(item, *entry, "only a folder for each mod may lie here", "FileNotAllowedInMods");
	if (!mods.count && is_folder(folder))
		refuse(item, folder, "it holds no mod", "EmptyModsFolder");
	return mods;
}

static void check_contents(const struct item *item, const char *contents) {
	const struct pzc_names entries = entries_of(item, contents);
	if (!is_folder(contents))
		refuse(item, contents, "this folder is missing", "MissingContents");
	else if (!entries.count)
		refuse(item, contents, "it is empty", "EmptyContentsFolder");
	PZC_EACH (entry, &entries)
		if (!is_folder(*entry))
			refuse(item, *entry, "no file may lie directly in Contents",
			       "FileNotAllowedInContents");
		else if (!pzc_name_ends(*entry, "/mods") && !pzc_name_ends(*entry, "/buildings") &&
		         !pzc_name_ends(*entry, "/creative"))
			refuse(item, *entry, "only mods, buildings and creative may lie here",
			       "FolderNotAllowedInContents");
}

struct pzc_names pzc_check_workshop_item(struct pzc_arena *arena, const char *folder,
                                         struct pzc_findings *findings) {
	const struct item item = {arena, findings};
	const char *contents = pzc_path_in(arena, folder, "Contents");
	check_preview(&item, pzc_path_in(arena, folder, "preview.png"));
	check_contents(&item, contents);
	check_file_types(&item, contents);
	return check_mods(&item, pzc_path_in(arena, contents, "mods"));
}
