#include "zomboid/read/game.h"

#include "zomboid/read/steam.h"

const char *pzc_game_media(struct pzc_arena *arena, const char *game, struct pzc_error *error) {
	/* On Windows, on Linux and on macOS. */
	static const char *const places[] = {"media", "projectzomboid/media",
	                                     "Project Zomboid.app/Contents/Java/media"};
	for (size_t i = 0; i < PZC_COUNT(places); i++) {
		const char *media = pzc_path_in(arena, game, places[i]);
		const struct pzc_names names = pzc_folder_list(arena, media);
		PZC_EACH (name, &names)
			if (pzc_name_ends(*name, ".tiles"))
				return media;
	}
	pzc_error_set(error,
	              "%s: there is no media/*.tiles in it; --game takes the folder in which the game "
	              "or its server is installed",
	              game);
	return NULL;
}

static void add_mods_in(struct pzc_arena *arena, const char *folder, struct pzc_mods *mods) {
	const struct pzc_names names = folder ? pzc_folder_list(arena, folder) : (struct pzc_names){0};
	PZC_EACH (name, &names)
		pzc_push(mods, pzc_mod_info_read(arena, pzc_path_in(arena, folder, *name)));
}

struct pzc_mods pzc_installed_mods(struct pzc_arena *arena, const char *beside, const char *game) {
	struct pzc_mods mods = {0};
	if (beside)
		add_mods_in(arena, pzc_arena_format(arena, "%s/..", beside), &mods);
	add_mods_in(arena, pzc_user_folder(arena, "mods"), &mods);
	if (!game)
		return mods;
	const char *workshop = pzc_arena_format(arena, "%s/../../workshop/content/108600", game);
	const struct pzc_names items = pzc_folder_list(arena, workshop);
	PZC_EACH (item, &items)
		add_mods_in(arena, pzc_arena_format(arena, "%s/%s/mods", workshop, *item), &mods);
	return mods;
}

static const struct pzc_mod_info *find_mod(const struct pzc_mods *mods, const char *id) {
	PZC_EACH (mod, mods)
		if (mod->id && strcmp(mod->id, id) == 0)
			return mod;
	return NULL;
}

struct pzc_names pzc_required_mods(struct pzc_arena *arena, const struct pzc_mod_info *mod,
                                   const char *game, struct pzc_findings *findings) {
	if (!mod->required.count)
		return (struct pzc_names){0};
	const struct pzc_mods installed = pzc_installed_mods(arena, mod->folder, game);
	struct pzc_names folders = {.items =
	                                pzc_arena_alloc(arena, installed.count, sizeof *folders.items)};
	struct pzc_mods needed = {0};
	pzc_push(&needed, *mod);
	for (size_t i = 0; i < needed.count; i++) {
		const struct pzc_mod_info needer = needed.items[i];
		PZC_EACH (id, &needer.required) {
			const struct pzc_mod_info *found = find_mod(&installed, *id);
			if (!found) {
				pzc_note(&findings->warnings, "%s requires the mod %s, which is not installed",
				         needer.id ? needer.id : needer.folder, *id);
			} else if (!find_mod(&needed, *id)) {
				pzc_push(&needed, *found);
				folders.items[folders.count++] = found->folder;
			}
		}
	}
	free(needed.items);
	free(installed.items);
	return folders;
}

const struct pzc_declared pzc_packs = {"pack", "media/texturepacks", ".pack"};

static void add_declared(struct pzc_arena *arena, const struct pzc_mod_info *mod,
                         struct pzc_declared kind, struct pzc_names *paths,
                         struct pzc_findings *findings) {
	const char *text = mod->text ? mod->text : "";
	for (const char *line; (line = pzc_info_next(arena, &text, kind.key));) {
		const char *name = pzc_arena_format(arena, "%s/%.*s%s", kind.folder,
		                                    (int)strcspn(line, " "), line, kind.ending);
		const char *path = pzc_mod_file(arena, mod, name);
		if (path)
			pzc_push(paths, path);
		else
			pzc_note(&findings->faults, "%s: the mod has no %s", mod->file, name);
	}
}

struct pzc_names pzc_declared_files(struct pzc_arena *arena, const struct pzc_mod_info *mod,
                                    const char *game, struct pzc_declared kind,
                                    struct pzc_findings *findings) {
	struct pzc_names paths = {0};
	add_declared(arena, mod, kind, &paths, findings);
	const struct pzc_names required = pzc_required_mods(arena, mod, game, findings);
	PZC_EACH (folder, &required) {
		const struct pzc_mod_info other = pzc_mod_info_read(arena, *folder);
		add_declared(arena, &other, kind, &paths, findings);
	}
	const struct pzc_names kept = {.items = pzc_arena_keep(arena, &paths), .count = paths.count};
	free(paths.items);
	return kept;
}

static void add_sheets(struct pzc_arena *arena, const char *path, struct pzc_sheets *sheets,
                       struct pzc_findings *findings) {
	struct pzc_buffer bytes = {0};
	struct pzc_error error;
	if (pzc_findings_read(findings, path, &bytes) &&
	    !pzc_sheets_decode(&bytes, arena, sheets, &error))
		pzc_note(&findings->warnings, "%s: %s", path, error.message);
	free(bytes.items);
}

struct pzc_sheets pzc_defined_sheets(struct pzc_arena *arena, const struct pzc_mod_info *mod,
                                     const char *game, const char *media,
                                     struct pzc_findings *findings) {
	static const struct pzc_declared definitions = {"tiledef", "media", ".tiles"};
	struct pzc_sheets sheets = {0};
	const struct pzc_names names = media ? pzc_folder_list(arena, media) : (struct pzc_names){0};
	PZC_EACH (name, &names)
		if (pzc_name_ends(*name, ".tiles") && !pzc_name_ends(*name, ".patch.tiles"))
			add_sheets(arena, pzc_path_in(arena, media, *name), &sheets, findings);
	const struct pzc_names paths = pzc_declared_files(arena, mod, game, definitions, findings);
	PZC_EACH (path, &paths)
		add_sheets(arena, *path, &sheets, findings);
	return sheets;
}
