#include "source/input.h"

#include "base/os.h"

#include <archive.h>
#include <string.h>

enum { BLOCK_BYTES = 1 << 16 };

static bool fail_to_read(const struct pzc_input *input, struct pzc_error *error) {
	const int code = archive_errno(input->archive);
	const char *cause = archive_error_string(input->archive);
	if (archive_filter_count(input->archive) > 1 || code <= 0)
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
		return pzc_fail(error, "%s: no such file; check the source's name", path);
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
	archive_read_support_filter_gzip(input->archive);
	archive_read_support_filter_bzip2(input->archive);
	archive_read_support_filter_xz(input->archive);
	archive_read_support_filter_zstd(input->archive);
	archive_read_support_format_raw(input->archive);
	archive_read_support_format_empty(input->archive);
	if (archive_read_open_filename(input->archive, path, BLOCK_BYTES) != ARCHIVE_OK)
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

void pzc_input_close(struct pzc_input *input) {
	archive_read_free(input->archive);
	free(input->head.items);
}
