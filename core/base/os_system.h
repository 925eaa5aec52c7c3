/* What os.c and the file for each system need of one another. Nothing else includes this. */
#pragma once

#include "base/os.h"

/* Adds a folder's entries in any order, "." and ".." among them; none if it cannot be read. */
void pzc_os_read_folder(struct pzc_arena *arena, const char *path, struct pzc_names *entries);

/* Makes one folder, whose parent exists. */
bool pzc_os_make_folder(const char *path, struct pzc_error *error);

/* The bytes that this user may still write to a folder's disk, or UINT64_MAX if that is unknown. */
uint64_t pzc_os_disk_room(const char *folder);

/* The system's number for a request to end that has been deferred, or 0. */
extern atomic_int pzc_os_stop_request;

/* Both are false, like pzc_fail. */
bool pzc_os_fail_with_errno(struct pzc_error *error, const char *action, const char *path);
bool pzc_os_fail_as_locked(struct pzc_error *error, const char *path);
