/* A manifest lists the files that pzc wrote in a folder, one on each line. Such a
 * folder is replaced whole, so its manifest is what keeps a user's own files from being lost. */
#pragma once

#include "base/buffer.h"

/* Adds a line for each file under `folder`: `prefix`, and then its path there. */
void pzc_manifest_put(struct pzc_buffer *lines, const char *folder, const char *prefix);

/* Its lines in sorted order, without empty ones; none if it cannot be read. They are in the arena.
 */
struct pzc_names pzc_manifest_read(struct pzc_arena *arena, const char *path);

/* Whether a file is one that file managers leave behind. */
bool pzc_is_litter(const char *path);

/* The paths within `folder` of the files that are not listed there after `prefix`. What file
 * managers leave behind does not count, nor does a file of the name `own`, which is the manifest.
 */
struct pzc_names pzc_manifest_added(struct pzc_arena *arena, struct pzc_names manifest,
                                    const char *folder, const char *prefix, const char *own);
