#include "zomboid/read/info.h"

#include "base/files.h"
#include "base/quote.h"

enum { MOST_INFO_BYTES = 1 << 20 };

char *pzc_info_next(struct pzc_arena *arena, const char **text, const char *key) {
	const size_t key_length = strlen(key);
	while (**text) {
		const char *line = *text + strspn(*text, " \t\r\n");
		const size_t length = strcspn(line, "\r\n");
		*text = line + length;
		if (strncmp(line, key, key_length) == 0 && line[key_length] == '=')
			return pzc_arena_format(arena, "%.*s", (int)(length - key_length - 1),
			                        line + key_length + 1);
	}
	return NULL;
}

static const char *find_version_folder(struct pzc_arena *arena, const char *folder) {
	const struct pzc_names names = pzc_folder_list(arena, folder);
	const char *best = NULL;
	long highest = -1;
	PZC_EACH (name, &names) {
		const long minor = strcmp(*name, "42") == 0        ? 0
		                   : strncmp(*name, "42.", 3) == 0 ? strtol(*name + 3, NULL, 10)
		                                                   : -1;
		const char *path = pzc_path_in(arena, folder, *name);
		if (minor > highest && pzc_path_kind(path) == PZC_PATH_FOLDER) {
			highest = minor;
			best = path;
		}
	}
	return best;
}

const char *pzc_mod_file(struct pzc_arena *arena, const struct pzc_mod_info *mod,
                         const char *name) {
	const char *const folders[] = {mod->version_folder,
	                               pzc_arena_format(arena, "%s/common", mod->folder)};
	for (size_t i = mod->version_folder ? 0 : 1; i < PZC_COUNT(folders); i++) {
		const char *path = pzc_path_in(arena, folders[i], name);
		if (pzc_path_kind(path) == PZC_PATH_FILE)
			return path;
	}
	return NULL;
}

/* Early builds wanted a backslash before each id. */
static struct pzc_names split_ids(struct pzc_arena *arena, const char *list) {
	static const char separators[] = ",\\";
	struct pzc_names ids = {.items = pzc_arena_alloc(arena, strlen(list), sizeof *ids.items)};
	while (*(list += strspn(list, separators))) {
		const size_t length = strcspn(list, separators);
		ids.items[ids.count++] = pzc_arena_format(arena, "%.*s", (int)length, list);
		list += length;
	}
	return ids;
}

static struct pzc_names list_maps(struct pzc_arena *arena, const char *folder) {
	const char *maps = pzc_arena_format(arena, "%s/common/media/maps", folder);
	struct pzc_names names = pzc_folder_list(arena, maps), kept = {.items = names.items};
	PZC_EACH (name, &names)
		if (pzc_path_kind(pzc_path_in(arena, maps, *name)) == PZC_PATH_FOLDER)
			kept.items[kept.count++] = *name;
	return kept;
}

static const char *find_spawn_regions(struct pzc_arena *arena, const struct pzc_mod_info *mod) {
	PZC_EACH (map, &mod->maps) {
		const char *path = pzc_mod_file(
		    arena, mod, pzc_arena_format(arena, "media/maps/%s/spawnregions.lua", *map));
		if (path)
			return path;
	}
	return NULL;
}

struct pzc_mod_info pzc_mod_info_read(struct pzc_arena *arena, const char *folder) {
	struct pzc_mod_info mod = {.folder = folder,
	                           .version_folder = find_version_folder(arena, folder),
	                           .maps = list_maps(arena, folder)};
	mod.spawn_regions = find_spawn_regions(arena, &mod);
	const char *file = pzc_mod_file(arena, &mod, "mod.info");
	struct pzc_buffer bytes = {0};
	struct pzc_error ignored;
	if (file && pzc_file_read(file, MOST_INFO_BYTES, &bytes, &ignored)) {
		mod.file = file;
		mod.text = pzc_arena_text(arena, pzc_buffer_text(&bytes));
		mod.id = pzc_info_next(arena, &(const char *){mod.text}, "id");
		const char *required = pzc_info_next(arena, &(const char *){mod.text}, "require");
		mod.required = split_ids(arena, required ? required : "");
	}
	free(bytes.items);
	return mod;
}

struct pzc_names pzc_mod_joined_maps(struct pzc_arena *arena, const struct pzc_mod_info *mod) {
	struct pzc_names joined = {0};
	struct pzc_buffer info = {0};
	PZC_EACH (map, &mod->maps)
		pzc_file_read(
		    pzc_arena_format(arena, "%s/common/media/maps/%s/map.info", mod->folder, *map),
		    MOST_INFO_BYTES, &info, &(struct pzc_error){0});
	const char *text = pzc_buffer_text(&info);
	for (const char *name; (name = pzc_info_next(arena, &text, "lots"));)
		if (!pzc_search(&mod->maps, &name, pzc_by_text))
			pzc_push(&joined, name);
	pzc_unique(&joined, pzc_by_text);
	const struct pzc_names kept = {.items = pzc_arena_keep(arena, &joined), .count = joined.count};
	free(joined.items);
	free(info.items);
	return kept;
}

void pzc_put_server_lines(struct pzc_buffer *out, const struct pzc_mod_info *mod,
                          const char *indent) {
	pzc_put_format(out, "%sMods=", indent);
	PZC_EACH (id, &mod->required) {
		pzc_quote_line(out, *id, ";");
		pzc_put_u8(out, ';');
	}
	pzc_quote_line(out, mod->id, ";");
	pzc_put_format(out, "\n%sMap=", indent);
	PZC_EACH (map, &mod->maps) {
		pzc_put_text(out, map == mod->maps.items ? "" : ";");
		pzc_quote_line(out, *map, ";");
	}
	struct pzc_arena arena = {0};
	const struct pzc_names joined = pzc_mod_joined_maps(&arena, mod);
	PZC_EACH (map, &joined) { /* the earlier map wins */
		pzc_put_u8(out, ';');
		pzc_quote_line(out, *map, ";");
	}
	pzc_arena_free(&arena);
	pzc_put_u8(out, '\n');
}
