#include "check/tiles.h"

#include "check/decode.h"

struct mods {
	struct pzc_mod_info *items;
	size_t count, capacity;
};

struct paths {
	const char **items;
	size_t count, capacity;
};

struct catalogue {
	struct pzc_sheets sheets;
	struct pzc_findings *findings;
	struct pzc_arena arena;
};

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

static void add_mods_in(struct pzc_arena *arena, const char *folder, struct mods *mods) {
	const struct pzc_names names = folder ? pzc_folder_list(arena, folder) : (struct pzc_names){0};
	PZC_EACH (name, &names)
		pzc_push(mods, pzc_mod_info_read(arena, pzc_path_in(arena, folder, *name)));
}

static struct mods installed_mods(struct pzc_arena *arena, const char *beside, const char *game) {
	struct mods mods = {0};
	add_mods_in(arena, pzc_arena_format(arena, "%s/..", beside), &mods);
	add_mods_in(arena, pzc_user_mods_folder(arena), &mods);
	const char *workshop = pzc_arena_format(arena, "%s/../../workshop/content/108600", game);
	const struct pzc_names items = pzc_folder_list(arena, workshop);
	PZC_EACH (item, &items)
		add_mods_in(arena, pzc_arena_format(arena, "%s/%s/mods", workshop, *item), &mods);
	return mods;
}

static const struct pzc_mod_info *find_mod(const struct mods *mods, const char *id) {
	PZC_EACH (mod, mods)
		if (mod->id && strcmp(mod->id, id) == 0)
			return mod;
	return NULL;
}

struct pzc_names pzc_required_mods(struct pzc_arena *arena, const struct pzc_mod_info *mod,
                                   const char *game, struct pzc_findings *findings) {
	if (!mod->required.count)
		return (struct pzc_names){0};
	const struct mods installed = installed_mods(arena, mod->folder, game);
	struct pzc_names folders = {.items =
	                                pzc_arena_alloc(arena, installed.count, sizeof *folders.items)};
	struct mods needed = {0};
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

static void add_declared(struct pzc_arena *arena, const struct pzc_mod_info *mod,
                         struct pzc_declared kind, struct paths *paths,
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
	struct paths paths = {0};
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

static void add_definitions(struct catalogue *catalogue, const char *path) {
	struct pzc_buffer bytes = {0};
	struct pzc_error error;
	if (pzc_findings_read(catalogue->findings, path, &bytes) &&
	    !pzc_sheets_decode(&bytes, &catalogue->arena, &catalogue->sheets, &error))
		pzc_note(&catalogue->findings->warnings, "%s: %s", path, error.message);
	free(bytes.items);
}

static void add_game(struct catalogue *catalogue, const char *media) {
	const struct pzc_names names = pzc_folder_list(&catalogue->arena, media);
	PZC_EACH (name, &names)
		if (pzc_name_ends(*name, ".tiles") && !pzc_name_ends(*name, ".patch.tiles"))
			add_definitions(catalogue, pzc_path_in(&catalogue->arena, media, *name));
}

static void add_mods(struct catalogue *catalogue, const struct pzc_mod_info *mod,
                     const char *game) {
	static const struct pzc_declared definitions = {"tiledef", "media", ".tiles"};
	const struct pzc_names paths =
	    pzc_declared_files(&catalogue->arena, mod, game, definitions, catalogue->findings);
	PZC_EACH (path, &paths)
		add_definitions(catalogue, *path);
}

/* The digits after the last underscore, or NULL if the name does not end so. */
static const char *index_of(const char *name) {
	const char *bar = strrchr(name, '_');
	return bar && bar[1] && !bar[1 + strspn(bar + 1, "0123456789")] ? bar + 1 : NULL;
}

static bool is_defined(const struct pzc_sheets *sheets, const char *name, const char *index) {
	const size_t length = (size_t)(index - 1 - name);
	PZC_EACH (sheet, sheets)
		if (strncmp(sheet->name, name, length) == 0 && !sheet->name[length] &&
		    strtoul(index, NULL, 10) < sheet->tiles)
			return true;
	/* The game makes its largest trees in code, not from a file. */
	return strcmp(name, "jumbo_tree_01_0") == 0 ||
	       (strncmp(name, "e_", 2) == 0 && strstr(name, "JUMBO_1_"));
}

static bool fill(struct catalogue *catalogue, const struct pzc_mod_info *mod, const char *game) {
	struct pzc_error error;
	const char *media = pzc_game_media(&catalogue->arena, game, &error);
	if (!media) {
		pzc_note(&catalogue->findings->faults, "%s", error.message);
		return false;
	}
	add_game(catalogue, media);
	add_mods(catalogue, mod, game);
	return true;
}

void pzc_check_tiles(const struct pzc_census *census, const struct pzc_mod_info *mod,
                     const char *game, struct pzc_findings *findings) {
	struct catalogue catalogue = {.findings = findings};
	const bool look_up = game && fill(&catalogue, mod, game);
	PZC_EACH (tile, &census->tiles) {
		const char *index = index_of(tile->name);
		if (!index || (index[0] == '0' && index[1]))
			pzc_note(&findings->faults,
			         "tile \"%s\" in cell %d,%d: a name is <sheet>_<number>, without leading zeros",
			         tile->name, tile->cell.x, tile->cell.y);
		else if (look_up && !is_defined(&catalogue.sheets, tile->name, index))
			pzc_note(&findings->faults,
			         "tile \"%s\" in cell %d,%d: neither the game nor a required mod defines it",
			         tile->name, tile->cell.x, tile->cell.y);
	}
	pzc_note(&findings->summary, "tile names %zu, %s", census->tiles.count,
	         look_up ? "looked up in the game" : "not looked up; --game DIR does that");
	free(catalogue.sheets.items);
	pzc_arena_free(&catalogue.arena);
}
