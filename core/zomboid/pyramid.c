#include "zomboid/pyramid.h"

#include <archive.h>
#include <archive_entry.h>
#include <stdio.h>

enum { TILE = 256, MOST_LEVELS = 5 };

static la_ssize_t collect(struct archive *zip, void *out, const void *bytes, size_t count) {
	(void)zip;
	pzc_put(out, bytes, count);
	return (la_ssize_t)count;
}

/* Entries have no date, so that the same map gives the same bytes. */
static bool add_entry(struct archive *zip, const char *name, const struct pzc_buffer *bytes) {
	struct archive_entry *entry = pzc_allocated(archive_entry_new());
	archive_entry_set_pathname(entry, name);
	archive_entry_set_mode(entry, AE_IFREG | 0644);
	archive_entry_set_size(entry, (la_int64_t)bytes->count);
	const bool ok = archive_write_header(zip, entry) == ARCHIVE_OK &&
	                archive_write_data(zip, bytes->items, bytes->count) == (la_ssize_t)bytes->count;
	archive_entry_free(entry);
	return ok;
}

static bool add_level(struct archive *zip, const struct pzc_picture *picture, int level,
                      struct pzc_error *error) {
	struct pzc_buffer png = {0};
	bool ok = true;
	for (int top = 0; ok && top < picture->height; top += TILE)
		for (int left = 0; ok && left < picture->width; left += TILE) {
			char name[64];
			snprintf(name, sizeof name, "%d/tile%dx%d.png", level, left / TILE, top / TILE);
			ok = pzc_picture_encode_tile(picture, left, top, TILE, &png, error) &&
			     add_entry(zip, name, &png);
		}
	free(png.items);
	return ok;
}

static bool add_levels(struct archive *zip, const struct pzc_picture *picture, int level,
                       struct pzc_error *error) {
	if (!add_level(zip, picture, level, error))
		return false;
	if (level + 1 == MOST_LEVELS || pzc_max(picture->width, picture->height) <= TILE)
		return true;
	const struct pzc_picture half = pzc_picture_halved(picture);
	const bool ok = add_levels(zip, &half, level + 1, error);
	free(half.pixels);
	return ok;
}

bool pzc_pyramid_encode(const struct pzc_picture *picture, struct pzc_box squares,
                        struct pzc_buffer *out, struct pzc_error *error) {
	struct archive *zip = pzc_allocated(archive_write_new());
	struct pzc_buffer info = {0};
	pzc_put_format(&info, "VERSION=1\nbounds=%d %d %d %d\nimageSize=%d %d\n", squares.x0,
	               squares.y0, squares.x1, squares.y1, picture->width, picture->height);
	archive_write_set_format_zip(zip);
	archive_write_set_bytes_in_last_block(zip, 1);
	archive_write_set_options(zip, "compression-level=1");
	pzc_error_set(error, "cannot pack the start screen's picture");
	const bool ok = archive_write_open(zip, out, NULL, collect, NULL) == ARCHIVE_OK &&
	                add_entry(zip, "pyramid.txt", &info) && add_levels(zip, picture, 0, error) &&
	                archive_write_close(zip) == ARCHIVE_OK;
	archive_write_free(zip);
	free(info.items);
	return ok;
}
