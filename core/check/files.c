#include "check/files.h"

#include "base/os.h"

struct walk {
	const char *folder;
	pzc_file_visitor *visit;
	void *context;
	struct pzc_buffer bytes;
	struct pzc_arena arena;
};

static bool walk_from(struct walk *walk, const char *path, struct pzc_error *error) {
	if (pzc_path_kind(path) == PZC_PATH_FILE) {
		walk->bytes.count = 0;
		return pzc_stop_check(error) && pzc_file_read(path, SIZE_MAX, &walk->bytes, error) &&
		       walk->visit(walk->context, path + strlen(walk->folder) + 1, &walk->bytes, error);
	}
	const struct pzc_names names = pzc_folder_list(&walk->arena, path);
	PZC_EACH (name, &names)
		if (!walk_from(walk, pzc_arena_format(&walk->arena, "%s/%s", path, *name), error))
			return false;
	return true;
}

bool pzc_files_visit(const char *folder, pzc_file_visitor *visit, void *context,
                     struct pzc_error *error) {
	struct walk walk = {.folder = folder, .visit = visit, .context = context};
	const bool ok = walk_from(&walk, folder, error);
	free(walk.bytes.items);
	pzc_arena_free(&walk.arena);
	return ok;
}

static bool write_copy(void *folder, const char *name, const struct pzc_buffer *bytes,
                       struct pzc_error *error) {
	struct pzc_arena arena = {0};
	const char *path = pzc_arena_format(&arena, "%s/%s", (const char *)folder, name);
	const bool ok =
	    pzc_folder_make(pzc_path_folder(&arena, path), error) && pzc_file_write(path, bytes, error);
	pzc_arena_free(&arena);
	return ok;
}

bool pzc_files_copy(const char *from, const char *to, struct pzc_error *error) {
	return pzc_files_visit(from, write_copy, (void *)to, error);
}
