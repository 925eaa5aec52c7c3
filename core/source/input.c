#include "source/input.h"

#include "base/os.h"

#include <archive.h>
#include <errno.h>
#include <string.h>
#include <zlib.h>

enum { BLOCK_BYTES = 1 << 16 };

static bool is_compressed(const struct pzc_input *input) {
	return !gzdirect(input->file) || archive_filter_count(input->archive) > 1;
}

/* libarchive ignores gzip's checksum, so zlib reads the file first. It passes other data through.
 */
static la_ssize_t read_block(struct archive *archive, void *data, const void **block) {
	const struct pzc_input *input = data;
	const int count = gzread(input->file, input->block, BLOCK_BYTES);
	int status;
	gzerror(input->file, &status);
	*block = input->block;
	if (status == Z_OK)
		return count;
	archive_set_error(archive, status == Z_ERRNO ? errno : 0,
	                  status == Z_BUF_ERROR ? "it is cut short" : "it is damaged");
	return ARCHIVE_FATAL;
}

static bool fail_to_read(const struct pzc_input *input, struct pzc_error *error) {
	const int code = archive_errno(input->archive);
	const char *cause = archive_error_string(input->archive);
	if (is_compressed(input) || code <= 0)
		return pzc_fail(error, "%s: cannot unpack it (%s); download it again", input->path,
		                cause ? cause : "it is damaged");
	return pzc_fail(error, "%s: cannot read it: %s", input->path, strerror(code));
}

static bool unpack(struct pzc_input *input, size_t wanted, struct pzc_buffer *out,
                   struct pzc_error *error) {
	while (wanted) {
		const size_t size = wanted < BLOCK_BYTES ? wanted : BLOCK_BYTES;
		pzc_list_reserve(out, out->count + size);
		const la_ssize_t got = archive_read_data(input->archive, out->items + out->count, size);
		if (got <= 0)
			return got == 0 || fail_to_read(input, error);
		out->count += (size_t)got;
		wanted -= (size_t)got;
	}
	return true;
}

static bool check_is_file(const char *path, struct pzc_error *error) {
	switch (pzc_path_kind(path)) {
	case PZC_PATH_MISSING:
		return pzc_fail(error, "%s: no such file; %s", path,
		                strchr(path, '\\') ? "write / between folders, not a backslash"
		                                   : "check the source's name");
	case PZC_PATH_FOLDER:
		return pzc_fail(error, "%s: this is a folder; name the map file inside it", path);
	case PZC_PATH_OTHER:
		return pzc_fail(error,
		                "%s: not a regular file, and the seam check reads sources twice; save the "
		                "data to a file",
		                path);
	default:
		return true;
	}
}

bool pzc_input_open(struct pzc_input *input, const char *path, struct pzc_error *error) {
	*input = (struct pzc_input){.path = path, .archive = pzc_allocated(archive_read_new())};
	if (!check_is_file(path, error))
		return false;
	input->file = gzopen(path, "rb");
	if (!input->file)
		return pzc_fail(error, "%s: cannot read it: %s", path, strerror(errno));
	input->block = pzc_alloc(BLOCK_BYTES, 1);
	archive_read_support_filter_gzip(input->archive);
	archive_read_support_filter_bzip2(input->archive);
	archive_read_support_filter_xz(input->archive);
	archive_read_support_filter_zstd(input->archive);
	archive_read_support_format_raw(input->archive);
	archive_read_support_format_empty(input->archive);
	if (archive_read_open(input->archive, input, NULL, read_block, NULL) != ARCHIVE_OK)
		return fail_to_read(input, error);
	struct archive_entry *entry;
	const int status = archive_read_next_header(input->archive, &entry);
	if (status != ARCHIVE_OK)
		return status == ARCHIVE_EOF || fail_to_read(input, error);
	if (!unpack(input, BLOCK_BYTES, &input->head, error))
		return false;
	if (input->head.count >= 3 && memcmp(input->head.items, "\xEF\xBB\xBF", 3) == 0)
		input->position = 3;
	return true;
}

bool pzc_input_read(struct pzc_input *input, size_t wanted, struct pzc_buffer *out,
                    struct pzc_error *error) {
	if (!pzc_stop_check(error))
		return false;
	const size_t unread = input->head.count - input->position;
	const size_t from_head = wanted < unread ? wanted : unread;
	if (from_head)
		pzc_put(out, input->head.items + input->position, from_head);
	input->position += from_head;
	return unpack(input, wanted - from_head, out, error);
}

void pzc_input_blame_damage(struct pzc_input *input, struct pzc_error *error) {
	struct pzc_buffer rest = {0};
	bool more = is_compressed(input) && !archive_error_string(input->archive);
	for (; more; rest.count = 0)
		more = pzc_input_read(input, BLOCK_BYTES, &rest, error) && rest.count;
	free(rest.items);
}

void pzc_input_close(struct pzc_input *input) {
	archive_read_free(input->archive);
	gzclose(input->file);
	free(input->block);
	free(input->head.items);
}
