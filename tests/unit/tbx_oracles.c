/* Real buildings, against what the editor itself made of them. Skipped without the real data. */
#include "support.h"

#include "zomboid/tbx/compose.h"

#include <stdio.h>
#include <zlib.h>

static const char *data_path(const char *name, const char *ending) {
	return shared_path(pzc_arena_format(&scratch, "data/tbx/%s%s", name, ending));
}

/* The rows of a table, without its heading. */
static struct pzc_names rows_of(const char *path) {
	struct pzc_names rows = {0};
	strtok((char *)file_contents(path).items, "\n");
	for (const char *row; (row = strtok(NULL, "\n"));)
		pzc_push(&rows, row);
	return rows;
}

static struct pzc_tile_facts *facts_named(struct pzc_tbx *tbx, struct pzc_tile_facts *facts,
                                          const char *name) {
	static struct pzc_tile_facts unused;
	PZC_EACH (each, &tbx->names)
		if (strcmp(*each, name) == 0)
			return &facts[each - tbx->names.items];
	return &unused;
}

/* The editors of the time had older definitions than pzc's own table. */
static struct pzc_tile_facts *facts_of_the_time(struct pzc_tbx *tbx) {
	struct pzc_tile_facts *facts = pzc_arena_alloc(&scratch, tbx->names.count, sizeof *facts);
	const struct pzc_names rows = rows_of(data_path("grime-types", ".tsv"));
	char sheet[100], type[20], line[2000], edges[2][20];
	PZC_EACH (row, &rows) {
		assert_int_equal(sscanf(*row, "%99s %19s", sheet, type), 2);
		for (char *list = strrchr(*row, '\t'); *list;)
			facts_named(tbx, facts,
			            pzc_arena_format(&scratch, "%s_%ld", sheet, strtol(list + 1, &list, 10)))
			    ->grime = *type == 'F'        ? PZC_GRIME_NONE
			              : *type == 'T'      ? PZC_GRIME_TRIM
			              : strchr(type, 'L') ? PZC_GRIME_LEFT
			                                  : PZC_GRIME_RIGHT;
	}
	free(rows.items);
	gzFile table = gzopen(shared_path("reference/tiles/properties.tsv.gz"), "r");
	while (gzgets(table, line, sizeof line))
		if (sscanf(line, "%99s %*s %19s %19s", sheet, edges[0], edges[1]) == 3 &&
		    (*edges[0] != '-' || *edges[1] != '-')) {
			struct pzc_tile_facts *own = facts_named(tbx, facts, sheet);
			own->role = PZC_PIECE_WALL;
			own->edges[PZC_NORTH] = *edges[0] != '-';
			own->edges[PZC_WEST] = *edges[1] != '-';
		}
	gzclose(table);
	return facts;
}

static int count_differences(const char *name, struct pzc_names made, struct pzc_names wanted) {
	int count = 0;
	pzc_sort(&made, pzc_by_text);
	pzc_sort(&wanted, pzc_by_text);
	PZC_EACH (row, &made)
		if (!pzc_search(&wanted, row, pzc_by_text) && count++ < 20)
			print_message("%s: made   %s\n", name, *row);
	PZC_EACH (row, &wanted)
		if (!pzc_search(&made, row, pzc_by_text) && count++ < 40)
			print_message("%s: wanted %s\n", name, *row);
	free(made.items);
	free(wanted.items);
	return count;
}

static struct pzc_names square_rows(const struct pzc_tbx *tbx, const struct pzc_tbx_tiles *tiles) {
	struct pzc_names rows = {0};
	PZC_EACH (placed, tiles) {
		const char *name = tbx->names.items[placed->tile];
		if (rows.count && placed->floor == placed[-1].floor &&
		    pzc_same_square(placed->at, placed[-1].at))
			rows.items[rows.count - 1] =
			    pzc_arena_format(&scratch, "%s %s", rows.items[rows.count - 1], name);
		else
			pzc_push(&rows, pzc_arena_format(&scratch, "%d\t%d\t%d\t%s", placed->at.x, placed->at.y,
			                                 placed->floor, name));
	}
	return rows;
}

/* A row for each square of a room, which names the room by its first square. */
static void add_room_rows(struct pzc_names *rows, struct pzc_box grid, const char *name, int floor,
                          const uint32_t *numbers, uint32_t number) {
	size_t first = SIZE_MAX;
	for (size_t slot = 0; slot < pzc_box_area(grid); slot++)
		if (numbers[slot] == number) {
			first = first < slot ? first : slot;
			pzc_push(rows, pzc_arena_format(&scratch, "%s %d %zu: %zu", name, floor, first, slot));
		}
}

static struct pzc_names made_rooms(struct pzc_box grid, const struct pzc_tbx_composed *composed) {
	struct pzc_names rows = {0};
	PZC_EACH (patch, &composed->patches)
		add_room_rows(&rows, grid, patch->room->name, patch->floor,
		              composed->patch_numbers + pzc_box_area(grid) * (size_t)patch->floor,
		              (uint32_t)(patch - composed->patches.items) + 1);
	return rows;
}

static struct pzc_names wanted_rooms(struct pzc_box grid, const char *path) {
	struct pzc_names rows = {0}, rooms = rows_of(path);
	PZC_EACH (room, &rooms) {
		uint32_t *numbers = pzc_arena_alloc(&scratch, pzc_box_area(grid), sizeof *numbers);
		char *text = strchr(*room, '\t');
		const char *name = pzc_arena_format(&scratch, "%.*s", (int)strcspn(*room, " \t"), *room);
		const int floor = (int)strtol(text, &text, 10);
		while (*text) {
			int box[4];
			for (int i = 0; i < 4; i++)
				box[i] = (int)strtol(text + 1, &text, 10);
			const struct pzc_box squares = {box[0], box[1], box[0] + box[2], box[1] + box[3]};
			PZC_EACH_SQUARE (at, squares)
				numbers[pzc_box_slot(grid, at)] = 1;
		}
		add_room_rows(&rows, grid, name, floor, numbers, 1);
	}
	free(rooms.items);
	return rows;
}

static int compare(const char *name, struct pzc_blob text) {
	struct pzc_tbx tbx;
	struct pzc_error error;
	assert_true(pzc_tbx_read(name, text, &tbx, &error));
	struct pzc_tbx_composed composed =
	    pzc_tbx_compose(&tbx, &(struct pzc_tbx_editor){.facts = facts_of_the_time(&tbx)});
	const int differences =
	    count_differences(name, square_rows(&tbx, &composed.tiles),
	                      rows_of(data_path(name, ".squares.tsv"))) +
	    count_differences(name, made_rooms(tbx.grid, &composed),
	                      wanted_rooms(tbx.grid, data_path(name, ".rooms.tsv")));
	pzc_tbx_composed_free(&composed);
	pzc_tbx_free(&tbx);
	return differences;
}

static const char *const names[] = {
    "basement",        "block-dormers",    "block-shallow",  "cabin",
    "motel",           "sheriff",          "toy-store",      "warehouse",
    "house-abandoned", "house-drawn-roof", "house-suburban",
};

TEST(every_square_and_room_is_the_editors) {
	int differences = 0;
	for (size_t i = 0; i < PZC_COUNT(names); i++) {
		const struct pzc_buffer text = file_contents(data_path(names[i], ".tbx"));
		differences += compare(names[i], pzc_blob_of(&text));
	}
	assert_int_equal(differences, 0);
}

TEST(so_they_are_once_pzc_has_written_the_file_again) {
	for (size_t i = 0; i < PZC_COUNT(names); i++) {
		const struct pzc_buffer text = file_contents(data_path(names[i], ".tbx"));
		struct pzc_buffer written = {0};
		struct pzc_tbx tbx;
		assert_true(pzc_tbx_read(names[i], pzc_blob_of(&text), &tbx, &(struct pzc_error){0}));
		pzc_tbx_write(&tbx, &written);
		assert_int_equal(compare(names[i], pzc_blob_of(&written)), 0);
		free(written.items);
		pzc_tbx_free(&tbx);
	}
}
