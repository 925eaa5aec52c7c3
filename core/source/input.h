/* A source file as a stream of bytes, unpacked if it is compressed, without any byte order mark. */
#pragma once

#include "base/buffer.h"

struct pzc_input {
	const char *path;
	struct pzc_buffer head; /* the first bytes, by which to recognise the format */
	size_t position;        /* how much of `head` has been read */
	struct gzFile_s *file;
	struct archive *archive;
	void *block; /* on its way from `file` to `archive` */
};

/* Close the input whether or not this succeeds. */
bool pzc_input_open(struct pzc_input *input, const char *path, struct pzc_error *error);

/* Appends `wanted` bytes to `out`, or fewer at the end of the file. */
bool pzc_input_read(struct pzc_input *input, size_t wanted, struct pzc_buffer *out,
                    struct pzc_error *error);

/* After a reader has failed: if the rest of a compressed file proves it damaged, says that instead.
 */
void pzc_input_blame_damage(struct pzc_input *input, struct pzc_error *error);
void pzc_input_close(struct pzc_input *input);
