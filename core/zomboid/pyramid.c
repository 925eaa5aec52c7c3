#include "zomboid/pyramid.h"

#include "base/parallel.h"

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

struct tile {
	const struct pzc_picture *picture;
	int level;
	struct pzc_square position;
	struct pzc_buffer png;
};

struct pyramid {
	struct pzc_picture levels[MOST_LEVELS]; /* the first is borrowed */
	PZC_LIST(struct tile) tiles;
};

static void list_tiles(struct pyramid *pyramid, int level) {
	const struct pzc_picture *picture = &pyramid->levels[level];
	const struct pzc_box grid = {0, 0, (picture->width + TILE - 1) / TILE,
	                             (picture->height + TILE - 1) / TILE};
	PZC_EACH_SQUARE (position, grid)
		pzc_push(&pyramid->tiles, (struct tile){picture, level, position, {0}});
	if (level + 1 < MOST_LEVELS && pzc_box_area(grid) > 1) {
		pyramid->levels[level + 1] = pzc_picture_halved(picture);
		list_tiles(pyramid, level + 1);
	}
}

static bool encode_tile(void *tiles, size_t index, int worker, struct pzc_error *error) {
	(void)worker;
	struct tile *tile = (struct tile *)tiles + index;
	return pzc_picture_encode_tile(tile->picture, tile->position.x * TILE, tile->position.y * TILE,
	                               TILE, &tile->png, error);
}

static bool add_levels(struct archive *zip, const struct pzc_picture *picture, int jobs,
                       struct pzc_error *error) {
	struct pyramid pyramid = {.levels = {*picture}};
	list_tiles(&pyramid, 0);
	bool ok = pzc_parallel((struct pzc_workers){jobs, NULL}, pyramid.tiles.count, encode_tile,
	                       pyramid.tiles.items, error);
	PZC_EACH (tile, &pyramid.tiles) {
		char name[64];
		snprintf(name, sizeof name, "%d/tile%dx%d.png", tile->level, tile->position.x,
		         tile->position.y);
		ok = ok && add_entry(zip, name, &tile->png);
		free(tile->png.items);
	}
	for (int level = 1; level < MOST_LEVELS; level++)
		free(pyramid.levels[level].pixels);
	free(pyramid.tiles.items);
	return ok;
}

bool pzc_pyramid_encode(const struct pzc_picture *picture, struct pzc_box squares, int jobs,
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
	                add_entry(zip, "pyramid.txt", &info) && add_levels(zip, picture, jobs, error) &&
	                archive_write_close(zip) == ARCHIVE_OK;
	archive_write_free(zip);
	free(info.items);
	return ok;
}
