#include "check/cells.h"

#include "base/os.h"
#include "zomboid/read/decode.h"

#include <spng.h>
#include <stdio.h>

struct cell {
	const char *folder, *header_file;
	struct pzc_square at;
	struct pzc_lot_header header;
	bool readable;
	size_t living_plants;
	struct pzc_findings findings;
	struct pzc_arena arena;
};

/* Whether the name is exactly `before`, X_Y and `after`. */
static bool names_cell(const char *name, const char *before, const char *after,
                       struct pzc_square *at) {
	if (strncmp(name, before, strlen(before)) != 0)
		return false;
	char *end, plain[64];
	const long x = strtol(name + strlen(before), &end, 10);
	const long y = *end ? strtol(end + 1, NULL, 10) : 0;
	snprintf(plain, sizeof plain, "%s%ld_%ld%s", before, x, y, after);
	*at = (struct pzc_square){(int)x, (int)y};
	return strcmp(name, plain) == 0 && x > -PZC_FURTHEST_CELL && x < PZC_FURTHEST_CELL &&
	       y > -PZC_FURTHEST_CELL && y < PZC_FURTHEST_CELL;
}

static const char *cell_file(struct cell *cell, const char *before, const char *after) {
	return pzc_arena_format(&cell->arena, "%s/%s%d_%d%s", cell->folder, before, cell->at.x,
	                        cell->at.y, after);
}

static void warn_of_room(struct cell *cell, const struct pzc_lot_room *room, const char *problem) {
	pzc_note(&cell->findings.warnings, "%s: room %td, \"%s\" on level %d, %s", cell->header_file,
	         room - cell->header.rooms.items, room->name, room->level, problem);
}

static bool rooms_overlap(const struct pzc_lot_room *room, const struct pzc_lot_room *other) {
	PZC_EACH (box, room)
		PZC_EACH (other_box, other)
			if (pzc_boxes_meet(*box, *other_box))
				return true;
	return false;
}

static void check_rooms(struct cell *cell) {
	const struct pzc_lot_header *header = &cell->header;
	size_t *owners = pzc_alloc(header->rooms.count, sizeof *owners);
	PZC_EACH (building, &header->buildings)
		PZC_EACH (room, building)
			owners[*room]++;
	PZC_EACH (room, &header->rooms) {
		if (owners[room - header->rooms.items] != 1)
			warn_of_room(cell, room, "is not in exactly one building");
		const struct pzc_lot_room *other = header->rooms.items;
		while (other < room && (other->level != room->level || !rooms_overlap(room, other)))
			other++;
		if (other < room)
			warn_of_room(cell, room, "overlaps another");
	}
	free(owners);
}

static void check_zombies(struct cell *cell) {
	enum { THE_GAMES_MOST = 10 };
	int most = 0;
	PZC_EACH_SQUARE (chunk, ((struct pzc_box){0, 0, PZC_CHUNKS_ACROSS, PZC_CHUNKS_ACROSS}))
		most = pzc_max(most, cell->header.zombies[chunk.x][chunk.y]);
	if (most > THE_GAMES_MOST)
		pzc_note(&cell->findings.warnings,
		         "%s: zombie intensity reaches %d, and the game's own map stops at 10",
		         cell->header_file, most);
}

static bool read_header(struct cell *cell, const char *path, const struct pzc_buffer *bytes,
                        struct pzc_error *error) {
	cell->header_file = path;
	cell->readable = pzc_lot_header_decode(bytes, &cell->arena, &cell->header, error);
	if (cell->readable) {
		check_rooms(cell);
		check_zombies(cell);
	}
	return cell->readable;
}

static void count_if_living(void *cell, struct pzc_lot_tile tile) {
	((struct cell *)cell)->living_plants += pzc_tile_is_living(tile.name);
}

static bool names_living_plants(const struct pzc_lot_header *header) {
	PZC_EACH (name, &header->tiles)
		if (pzc_tile_is_living(*name))
			return true;
	return false;
}

static bool read_squares(struct cell *cell, const char *path, const struct pzc_buffer *bytes,
                         struct pzc_error *error) {
	struct pzc_holes holes = {0};
	if (cell->readable && !pzc_lotpack_verify(bytes, &cell->header, &holes, error))
		return false;
	if (holes.chunks)
		pzc_note(&cell->findings.warnings,
		         "%s: square %d,%d has no ground, so the game drops the other levels of its chunk; "
		         "chunks like that: %zu",
		         path, cell->at.x * PZC_CELL + holes.first.x, cell->at.y * PZC_CELL + holes.first.y,
		         holes.chunks);
	return !cell->readable || !names_living_plants(&cell->header) ||
	       pzc_lotpack_visit(bytes, &cell->header, count_if_living, cell, error);
}

static bool read_flags(struct cell *cell, const char *path, const struct pzc_buffer *bytes,
                       struct pzc_error *error) {
	(void)cell, (void)path;
	return pzc_chunkdata_verify(bytes, error);
}

static bool read_biomes(struct cell *cell, const char *path, const struct pzc_buffer *bytes,
                        struct pzc_error *error) {
	(void)cell, (void)path;
	const size_t size = (size_t)PZC_CELL * PZC_CELL * 3;
	spng_ctx *png = pzc_allocated(spng_ctx_new(0));
	void *pixels = pzc_alloc(1, size);
	struct spng_ihdr header;
	const bool ok = !spng_set_png_buffer(png, bytes->items, bytes->count) &&
	                !spng_get_ihdr(png, &header) && header.width == PZC_CELL &&
	                header.height == PZC_CELL &&
	                !spng_decode_image(png, pixels, size, SPNG_FMT_RGB8, 0);
	free(pixels);
	spng_ctx_free(png);
	return ok || pzc_fail(error, "not a whole PNG of 256 by 256 pixels");
}

static const struct {
	const char *before, *after;
	bool (*read)(struct cell *, const char *path, const struct pzc_buffer *, struct pzc_error *);
	const char *without; /* what follows if it is absent; NULL if it is required */
} cell_files[] = {
    {"", ".lotheader", read_header, NULL},
    {"world_", ".lotpack", read_squares, NULL},
    {"chunkdata_", ".bin", read_flags, NULL},
    {"maps/biomemap_", ".png", read_biomes, "the whole cell is deep forest to a forager"},
};

static bool check_cell(void *cells, size_t index, int worker, struct pzc_error *error) {
	(void)worker;
	struct cell *cell = (struct cell *)cells + index;
	struct pzc_buffer bytes = {0};
	for (size_t i = 0; i < PZC_COUNT(cell_files); i++) {
		const char *path = cell_file(cell, cell_files[i].before, cell_files[i].after);
		if (cell_files[i].without && pzc_path_kind(path) == PZC_PATH_MISSING)
			pzc_note(&cell->findings.warnings, "%s: missing, so %s", path, cell_files[i].without);
		else if (pzc_findings_read(&cell->findings, path, &bytes) &&
		         !cell_files[i].read(cell, path, &bytes, error))
			pzc_note(&cell->findings.faults, "%s: %s", path, error->message);
	}
	free(bytes.items);
	return true;
}

static int compare_uses(const void *first, const void *second) {
	return strcmp(((const struct pzc_tile_use *)first)->name,
	              ((const struct pzc_tile_use *)second)->name);
}

static void count_cell(struct pzc_census *census, const struct cell *cell) {
	pzc_push(&census->cells, cell->at);
	if (!cell->readable)
		return;
	census->buildings += cell->header.buildings.count;
	census->living_plants += cell->living_plants;
	census->rooms += cell->header.rooms.count;
	const size_t sorted = census->tiles.count;
	PZC_EACH (name, &cell->header.tiles)
		if (!sorted || !bsearch(&(struct pzc_tile_use){.name = *name}, census->tiles.items, sorted,
		                        sizeof *census->tiles.items, compare_uses))
			pzc_push(&census->tiles,
			         (struct pzc_tile_use){pzc_arena_text(&census->arena, *name), cell->at});
	pzc_sort(&census->tiles, compare_uses);
	pzc_unique(&census->tiles, compare_uses);
}

bool pzc_has_cells(const char *folder) {
	struct pzc_arena arena = {0};
	const struct pzc_names names = pzc_folder_list(&arena, folder);
	bool found = false;
	PZC_EACH (name, &names)
		found |= pzc_name_ends(*name, ".lotheader") || pzc_name_ends(*name, ".lotpack");
	pzc_arena_free(&arena);
	return found;
}

void pzc_check_cells(const char *folder, struct pzc_workers workers, struct pzc_census *census,
                     struct pzc_findings *findings) {
	const struct pzc_names names = pzc_folder_list(&census->arena, folder);
	PZC_LIST(struct cell) cells = {0};
	struct pzc_square at;
	PZC_EACH (name, &names)
		if (names_cell(*name, "", ".lotheader", &at))
			pzc_push(&cells, (struct cell){.folder = folder, .at = at});
		else if (pzc_name_ends(*name, ".lotheader"))
			pzc_note(&findings->faults, "%s/%s: the game stops at a header not named X_Y", folder,
			         *name);
		else if (names_cell(*name, "world_", ".lotpack", &at) &&
		         pzc_path_kind(pzc_arena_format(&census->arena, "%s/%d_%d.lotheader", folder, at.x,
		                                        at.y)) == PZC_PATH_MISSING)
			pzc_note(&findings->faults, "%s/%s: it has no %d_%d.lotheader", folder, *name, at.x,
			         at.y);
	struct pzc_error error;
	if (!pzc_parallel(workers, cells.count, check_cell, cells.items, &error))
		pzc_note(&findings->faults, "%s", error.message);
	PZC_EACH (cell, &cells) {
		count_cell(census, cell);
		pzc_findings_add(findings, &cell->findings);
		pzc_findings_free(&cell->findings);
		pzc_arena_free(&cell->arena);
	}
	free(cells.items);
}

void pzc_census_free(struct pzc_census *census) {
	free(census->cells.items);
	free(census->tiles.items);
	pzc_arena_free(&census->arena);
}
