#include "zomboid/write/pyramid.h"

#include "base/parallel.h"

#include <archive.h>
#include <archive_entry.h>
#include <stdio.h>

enum { TILE = 256, MOST_LEVELS = 5, MOST_PNG_BYTES = 5 * TILE * TILE };

_Static_assert((int)TILE == PZC_CELL, "a tile spans as many cells as a pixel does squares");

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
	struct pzc_square position;
	char name[48];
	bool changed;
	struct pzc_buffer png;
};

struct pyramid {
	const struct pzc_start_screen *screen;
	struct pzc_picture levels[MOST_LEVELS]; /* the first is borrowed */
	PZC_LIST(struct tile) tiles;
};

static struct tile tile_at(const struct pyramid *pyramid, int level, struct pzc_square at) {
	const struct pzc_start_screen *screen = pyramid->screen;
	const int span = pzc_box_width(screen->cells) * PZC_CELL / screen->picture.width << level;
	const struct pzc_box cells = pzc_box_moved(
	    (struct pzc_box){at.x * span, at.y * span, (at.x + 1) * span, (at.y + 1) * span},
	    pzc_box_first(screen->cells));
	struct tile tile = {.picture = &pyramid->levels[level],
	                    .position = at,
	                    .changed = !screen->earlier || pzc_mask_meets(screen->changed, cells)};
	snprintf(tile.name, sizeof tile.name, "%d/tile%dx%d.png", level, at.x, at.y);
	return tile;
}

static void list_tiles(struct pyramid *pyramid, int level) {
	const struct pzc_picture *picture = &pyramid->levels[level];
	const struct pzc_box grid = {0, 0, (picture->width + TILE - 1) / TILE,
	                             (picture->height + TILE - 1) / TILE};
	PZC_EACH_SQUARE (position, grid)
		pzc_push(&pyramid->tiles, tile_at(pyramid, level, position));
	if (level + 1 < MOST_LEVELS && pzc_box_area(grid) > 1) {
		pyramid->levels[level + 1] = pzc_picture_halved(picture);
		list_tiles(pyramid, level + 1);
	}
}

static void copy_if_unchanged(struct pyramid *pyramid, struct archive *zip, const char *name,
                              uint8_t *bytes) {
	PZC_EACH (tile, &pyramid->tiles)
		if (!tile->changed && !tile->png.count && strcmp(tile->name, name) == 0) {
			const la_ssize_t count = archive_read_data(zip, bytes, MOST_PNG_BYTES);
			if (count > 0 && count < MOST_PNG_BYTES)
				pzc_put(&tile->png, bytes, (size_t)count);
		}
}

/* A tile that cannot be read stays empty, and is encoded like one that has changed. */
static void copy_earlier_tiles(struct pyramid *pyramid) {
	struct archive *zip = pzc_allocated(archive_read_new());
	struct archive_entry *entry;
	uint8_t *bytes = pzc_alloc(MOST_PNG_BYTES, 1);
	archive_read_support_format_zip(zip);
	if (archive_read_open_filename(zip, pyramid->screen->earlier, MOST_PNG_BYTES) == ARCHIVE_OK)
		while (archive_read_next_header(zip, &entry) == ARCHIVE_OK && archive_entry_pathname(entry))
			copy_if_unchanged(pyramid, zip, archive_entry_pathname(entry), bytes);
	archive_read_free(zip);
	free(bytes);
}

static void encode_tile(void *tiles, size_t index, int worker) {
	(void)worker;
	struct tile *tile = (struct tile *)tiles + index;
	if (!tile->png.count)
		pzc_picture_encode_tile(tile->picture, tile->position.x * TILE, tile->position.y * TILE,
		                        TILE, &tile->png);
}

static bool add_levels(struct archive *zip, const struct pzc_start_screen *screen, int jobs) {
	struct pyramid pyramid = {.screen = screen, .levels = {screen->picture}};
	list_tiles(&pyramid, 0);
	if (screen->earlier)
		copy_earlier_tiles(&pyramid);
	pzc_parallel_always((struct pzc_workers){jobs, NULL}, pyramid.tiles.count, encode_tile,
	                    pyramid.tiles.items);
	bool ok = true;
	PZC_EACH (tile, &pyramid.tiles) {
		ok = ok && add_entry(zip, tile->name, &tile->png);
		free(tile->png.items);
	}
	for (int level = 1; level < MOST_LEVELS; level++)
		free(pyramid.levels[level].pixels);
	free(pyramid.tiles.items);
	return ok;
}

bool pzc_pyramid_encode(const struct pzc_start_screen *screen, int jobs, struct pzc_buffer *out,
                        struct pzc_error *error) {
	const struct pzc_box squares = pzc_cell_squares(screen->cells);
	struct archive *zip = pzc_allocated(archive_write_new());
	struct pzc_buffer info = {0};
	pzc_put_format(&info, "VERSION=1\nbounds=%d %d %d %d\nimageSize=%d %d\n", squares.x0,
	               squares.y0, squares.x1, squares.y1, screen->picture.width,
	               screen->picture.height);
	archive_write_set_format_zip(zip);
	archive_write_set_bytes_in_last_block(zip, 1);
	/* Java's streams refuse a plainly stored entry whose size comes after it. */
	archive_write_set_options(zip, "compression-level=0,compression=deflate");
	pzc_error_set(error, "cannot pack the start screen's picture");
	const bool ok = archive_write_open(zip, out, NULL, collect, NULL) == ARCHIVE_OK &&
	                add_entry(zip, "pyramid.txt", &info) && add_levels(zip, screen, jobs) &&
	                archive_write_close(zip) == ARCHIVE_OK;
	archive_write_free(zip);
	free(info.items);
	return ok;
}
