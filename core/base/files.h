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
