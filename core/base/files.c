#include "base/files.h"

#include "base/hash.h"

/* `prefix` is empty, or ends with a slash. */
static void list_under(struct pzc_arena *arena, const char *folder, const char *prefix,
                       struct pzc_names *files) {
	const struct pzc_names entries =
	    pzc_folder_list_with_hidden(arena, pzc_path_in(arena, folder, prefix));
	PZC_EACH (entry, &entries) {
		const char *name = pzc_arena_format(arena, "%s%s", prefix, *entry);
		if (pzc_path_kind(pzc_path_in(arena, folder, name)) == PZC_PATH_FOLDER)
			list_under(arena, folder, pzc_path_in(arena, name, ""), files);
		else
			pzc_push(files, name);
	}
}

struct pzc_names pzc_files_list(struct pzc_arena *arena, const char *folder) {
	struct pzc_names files = {0};
	list_under(arena, folder, "", &files);
	const struct pzc_names kept = {.items = pzc_arena_keep(arena, &files), .count = files.count};
	free(files.items);
	return kept;
}

bool pzc_files_visit(const char *folder, pzc_file_visitor *visit, void *context,
                     struct pzc_error *error) {
	struct pzc_arena arena = {0};
	struct pzc_buffer bytes = {0};
	const struct pzc_names files = pzc_files_list(&arena, folder);
	bool ok = true;
	for (size_t i = 0; ok && i < files.count; i++) {
		const char *name = files.items[i], *path = pzc_path_in(&arena, folder, name);
		bytes.count = 0;
		if (*name != '.' && !strstr(name, "/.") && pzc_path_kind(path) == PZC_PATH_FILE)
			ok = pzc_stop_check(error) && pzc_file_read(path, SIZE_MAX, &bytes, error) &&
			     visit(context, name, &bytes, error);
	}
	free(bytes.items);
	pzc_arena_free(&arena);
	return ok;
}

static bool write_copy(void *folder, const char *name, const struct pzc_buffer *bytes,
                       struct pzc_error *error) {
	struct pzc_arena arena = {0};
	const char *path = pzc_path_in(&arena, folder, name);
	const bool ok =
	    pzc_folder_make(pzc_path_folder(&arena, path), error) && pzc_file_write(path, bytes, error);
	pzc_arena_free(&arena);
	return ok;
}

bool pzc_files_copy(const char *from, const char *to, struct pzc_error *error) {
	return pzc_files_visit(from, write_copy, (void *)to, error);
}

bool pzc_file_copy(const char *from, const char *to, struct pzc_error *error) {
	struct pzc_buffer bytes = {0};
	const bool ok =
	    pzc_file_read(from, SIZE_MAX, &bytes, error) && pzc_file_write(to, &bytes, error);
	free(bytes.items);
	return ok;
}

bool pzc_file_checksum(const char *path, uint64_t *checksum, struct pzc_error *error) {
	struct pzc_buffer bytes = {0};
	const bool ok = pzc_file_read(path, SIZE_MAX, &bytes, error);
	*checksum = pzc_hash_bytes(0, bytes.items, bytes.count);
	free(bytes.items);
	return ok;
}

bool pzc_paths_swap(const char *a, const char *b, const char *spare, struct pzc_error *error) {
	const bool has_a = pzc_path_kind(a) != PZC_PATH_MISSING,
	           has_b = pzc_path_kind(b) != PZC_PATH_MISSING;
	if (!has_a || !has_b)
		return has_a ? pzc_path_rename(a, b, error) : !has_b || pzc_path_rename(b, a, error);
	if (pzc_paths_exchange(a, b))
		return true;
	if (!pzc_path_rename(b, spare, error))
		return false;
	if (pzc_path_rename(a, b, error))
		return pzc_path_rename(spare, a, error);
	pzc_path_rename(spare, b, &(struct pzc_error){0});
	return false;
}

enum { SECOND = 1000000000, FINEST_TIME = 100 };

/* Never 0, which is what every time ends in after a coarse copy. */
static uint64_t seal_of(uint64_t hash) {
	return (1 + hash % (SECOND / FINEST_TIME - 1)) * FINEST_TIME;
}

/* It goes in the second before, so that the time is not in the future. */
uint64_t pzc_file_seal(const char *path, uint64_t hash) {
	struct pzc_file_facts facts = {0};
	if (pzc_file_facts(path, &facts))
		pzc_file_set_written(path, (facts.written / SECOND - 1) * SECOND + seal_of(hash));
	return facts.size;
}

bool pzc_is_sealed(const struct pzc_file_facts *facts, uint64_t hash) {
	return facts->written % SECOND == seal_of(hash);
}
