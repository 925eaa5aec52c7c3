/* Paths, whole files and trees of files, on top of the OS module. */
#pragma once

#include "base/os.h"

static inline const char *pzc_path_in(struct pzc_arena *arena, const char *folder,
                                      const char *name) {
	return pzc_arena_format(arena, "%s/%s", folder, name);
}

static inline bool pzc_name_ends(const char *name, const char *ending) {
	return strlen(name) >= strlen(ending) &&
	       strcmp(name + strlen(name) - strlen(ending), ending) == 0;
}

/* The path within a folder of every file under it, hidden ones too, folder by folder in sorted
 * order. The list lies in the arena. */
struct pzc_names pzc_files_list(struct pzc_arena *arena, const char *folder);

/* `name` is the file's path within the folder. */
typedef bool pzc_file_visitor(void *context, const char *name, const struct pzc_buffer *bytes,
                              struct pzc_error *error);

/* Visits those that are not hidden, until one fails or the user interrupts. */
bool pzc_files_visit(const char *folder, pzc_file_visitor *visit, void *context,
                     struct pzc_error *error);

/* Copies those that are not hidden. */
bool pzc_files_copy(const char *from, const char *to, struct pzc_error *error);

bool pzc_file_copy(const char *from, const char *to, struct pzc_error *error);
bool pzc_file_checksum(const char *path, uint64_t *checksum, struct pzc_error *error);

/* Makes two files or folders change places; either may be missing. It is one step where the system
 * can do that. Elsewhere `b` waits at `spare`, and stays there if it cannot be moved on or back. */
bool pzc_paths_swap(const char *a, const char *b, const char *spare, struct pzc_error *error);

/* A seal is a hash of what a file was made from, kept in the fraction of a second at which it was
 * written. Editing the file breaks it, and an older copy has another, so no byte need be read to
 * tell. A file system with coarser times than NTFS's holds none. Sealing returns the file's size.
 */
uint64_t pzc_file_seal(const char *path, uint64_t hash);
bool pzc_is_sealed(const struct pzc_file_facts *facts, uint64_t hash);
