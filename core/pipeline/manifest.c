#include "pipeline/manifest.h"

#include "base/files.h"

void pzc_manifest_put(struct pzc_buffer *lines, const char *folder, const char *prefix) {
	struct pzc_arena arena = {0};
	const struct pzc_names files = pzc_files_list(&arena, folder);
	PZC_EACH (file, &files)
		pzc_put_format(lines, "%s%s\n", prefix, *file);
	pzc_arena_free(&arena);
}

struct pzc_names pzc_manifest_read(struct pzc_arena *arena, const char *path) {
	enum { MOST_BYTES = 64 << 20 };
	struct pzc_buffer bytes = {0};
	struct pzc_names lines = {0};
	if (pzc_file_read(path, MOST_BYTES, &bytes, &(struct pzc_error){0}))
		for (const char *at = pzc_buffer_text(&bytes); *(at += strspn(at, "\r\n"));) {
			const int length = (int)strcspn(at, "\r\n");
			pzc_push(&lines, pzc_arena_format(arena, "%.*s", length, at));
			at += length;
		}
	pzc_sort(&lines, pzc_by_text);
	pzc_unique(&lines, pzc_by_text);
	const struct pzc_names kept = {.items = pzc_arena_keep(arena, &lines), .count = lines.count};
	free(lines.items);
	free(bytes.items);
	return kept;
}

/* The last two are a Windows download's mark, once it has been copied to a disk of WSL's. */
bool pzc_is_litter(const char *path) {
	static const char *const names[] = {".DS_Store", ".directory",  "Thumbs.db",
	                                    "thumbs.db", "desktop.ini", "Desktop.ini"};
	const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
	for (size_t i = 0; i < PZC_COUNT(names); i++)
		if (strcmp(name, names[i]) == 0)
			return true;
	return strncmp(name, "._", 2) == 0 || pzc_name_ends(name, ":Zone.Identifier") ||
	       pzc_name_ends(name, "\uF03AZone.Identifier");
}

struct pzc_names pzc_manifest_added(struct pzc_arena *arena, struct pzc_names manifest,
                                    const char *folder, const char *prefix, const char *own) {
	const struct pzc_names files = pzc_files_list(arena, folder);
	struct pzc_names added = {.items = files.items};
	PZC_EACH (file, &files) {
		const char *line = pzc_arena_format(arena, "%s%s", prefix, *file);
		if (strcmp(*file, own) != 0 && !pzc_is_litter(*file) &&
		    !pzc_search(&manifest, &line, pzc_by_text))
			added.items[added.count++] = *file;
	}
	return added;
}
