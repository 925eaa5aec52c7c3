/* The part of the OS module that is the same on every system. */
#include "base/os_system.h"

#include "base/hash.h"

#include <errno.h>

atomic_bool pzc_interrupted;
atomic_int pzc_os_stop_request;

bool pzc_os_fail_with_errno(struct pzc_error *error, const char *action, const char *path) {
	return pzc_fail(error, "%s: cannot %s: %s", path, action, strerror(errno));
}

bool pzc_os_fail_as_locked(struct pzc_error *error, const char *path) {
	return pzc_fail(error, "%s: another pzc is building here; wait until it has finished", path);
}

const char *pzc_user_home(void) {
	/* Under MSYS2, HOME is not where Windows programs keep their files. */
	const char *home = getenv("USERPROFILE") ? getenv("USERPROFILE") : getenv("HOME");
	return home && *home ? home : NULL;
}

uint64_t pzc_file_stamp(const char *path) {
	struct pzc_file_facts facts;
	return pzc_file_facts(path, &facts)
	           ? pzc_hash(pzc_hash(pzc_hash(0, facts.written), facts.identity), facts.size)
	           : 0;
}

bool pzc_file_read(const char *path, size_t most, struct pzc_buffer *out, struct pzc_error *error) {
	FILE *file = fopen(path, "rb");
	if (!file)
		return pzc_os_fail_with_errno(error, "read it", path);
	uint8_t block[16384];
	for (size_t got; out->count <= most && (got = fread(block, 1, sizeof block, file));)
		pzc_put(out, block, got);
	const bool ok = !ferror(file) || pzc_os_fail_with_errno(error, "read it", path);
	fclose(file);
	if (out->count > most)
		return pzc_fail(error, "%s: too large; the limit is %.0f KiB", path, (double)(most >> 10));
	return ok;
}

FILE *pzc_file_create(const char *path, struct pzc_error *error) {
	FILE *file = fopen(path, "wb");
	if (!file)
		pzc_os_fail_with_errno(error, "write it", path);
	return file;
}

bool pzc_file_close(FILE *file, const char *path, struct pzc_error *error) {
	const bool whole = !ferror(file);
	return (fclose(file) == 0 && whole) || pzc_os_fail_with_errno(error, "write it", path);
}

bool pzc_file_write(const char *path, const struct pzc_buffer *bytes, struct pzc_error *error) {
	FILE *file = pzc_file_create(path, error);
	if (file && bytes->count)
		fwrite(bytes->items, bytes->count, 1, file);
	return file && pzc_file_close(file, path, error);
}

static struct pzc_names list_folder(struct pzc_arena *arena, const char *path, bool hidden) {
	struct pzc_names entries = {0};
	pzc_os_read_folder(arena, path, &entries);
	pzc_sort(&entries, pzc_by_text);
	struct pzc_names names = {.items = pzc_arena_alloc(arena, entries.count, sizeof *names.items)};
	PZC_EACH (entry, &entries)
		if (**entry != '.' || (hidden && strcmp(*entry, ".") != 0 && strcmp(*entry, "..") != 0))
			names.items[names.count++] = *entry;
	free(entries.items);
	return names;
}

struct pzc_names pzc_folder_list(struct pzc_arena *arena, const char *path) {
	return list_folder(arena, path, false);
}

struct pzc_names pzc_folder_list_with_hidden(struct pzc_arena *arena, const char *path) {
	return list_folder(arena, path, true);
}

static bool is_folder(const char *path) {
	return pzc_path_kind(path) == PZC_PATH_FOLDER;
}

bool pzc_folder_make(const char *path, struct pzc_error *error) {
	if (is_folder(path))
		return true;
	struct pzc_arena arena = {0};
	const char *parent = pzc_path_folder(&arena, path);
	const bool has_parent = strcmp(parent, path) == 0 || pzc_folder_make(parent, error);
	pzc_arena_free(&arena);
	/* Another thread may have made it meanwhile. */
	return has_parent && (pzc_os_make_folder(path, error) || is_folder(path));
}

bool pzc_disk_check(const char *folder, uint64_t bytes, struct pzc_error *error) {
	const uint64_t room = pzc_os_disk_room(folder);
	return room >= bytes ||
	       pzc_fail(error,
	                "%s: this needs about %.0f MB, and the disk has %.0f MB free; make room, or "
	                "choose another --out or smaller bounds",
	                folder, (double)bytes / 1e6, (double)room / 1e6);
}

bool pzc_stop_check(struct pzc_error *error) {
	return !pzc_os_stop_request || pzc_fail(error, "interrupted");
}
