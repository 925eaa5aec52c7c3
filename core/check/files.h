/* A mod's files as a whole. Hidden files are no part of it. */
#pragma once

#include "base/buffer.h"

/* `name` is the file's path within the folder. */
typedef bool pzc_file_visitor(void *context, const char *name, const struct pzc_buffer *bytes,
                              struct pzc_error *error);

/* Visits every file under the folder, in sorted order, until one fails or the user interrupts. */
bool pzc_files_visit(const char *folder, pzc_file_visitor *visit, void *context,
                     struct pzc_error *error);
bool pzc_files_copy(const char *from, const char *to, struct pzc_error *error);
