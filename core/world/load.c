#include "world/codec.h"
#include "world/extra_files.h"
#include "world/file.h"
#include "world/warp_table.h"

#include <stdio.h>

static const char damaged[] = "the world file is damaged; build it again";

struct loader {
	struct pzc_database database;
	struct pzc_codec codec;
	struct pzc_world *world;
};

void pzc_world_open(struct pzc_database *database, const char *path) {
	pzc_database_open(database, path, false);
	sqlite3_stmt *row = pzc_database_prepare(database, "SELECT version FROM world");
	if (!pzc_database_step(database, row)) {
		pzc_database_fail(database, damaged);
		pzc_error_locate(&database->error, "not a world file that pzc can read");
	} else if (sqlite3_column_int64(row, 0) > PZC_WORLD_VERSION) {
		pzc_database_fail(
		    database, "the world file was written by a newer pzc; use that one, or build it again");
	}
}

static const char *keep_text(struct loader *loader, sqlite3_stmt *row, int column) {
	return pzc_arena_text(&loader->world->arena, pzc_column_text(row, column));
}

static void unpack(struct loader *loader, sqlite3_stmt *row, int column,
                   struct pzc_object *object) {
	struct pzc_world *world = loader->world;
	if (!pzc_codec_unpack(&loader->codec, pzc_column_blob(row, column), &world->arena,
	                      world->styles.count, object))
		pzc_database_fail(&loader->database, damaged);
}

static struct pzc_box box_from(sqlite3_stmt *row, int column) {
	return (struct pzc_box){sqlite3_column_int(row, column), sqlite3_column_int(row, column + 1),
	                        sqlite3_column_int(row, column + 2),
	                        sqlite3_column_int(row, column + 3)};
}

static void load_styles(struct loader *loader) {
	sqlite3_stmt *row = pzc_database_prepare(
	    &loader->database,
	    "SELECT *, NULL FROM styles ORDER BY id"); /* older files have no solids */
	struct pzc_styles styles = {0};
	while (pzc_database_step(&loader->database, row))
		pzc_push(&styles,
		         (struct pzc_style){keep_text(loader, row, 1), keep_text(loader, row, 2),
		                            pzc_colour_of(sqlite3_column_int(row, 3)),
		                            sqlite3_column_double(row, 4), keep_text(loader, row, 5)});
	loader->world->styles = (struct pzc_styles){
	    .items = pzc_arena_keep(&loader->world->arena, &styles), .count = styles.count};
	free(styles.items);
}

static struct pzc_palette_part load_part(struct loader *loader, sqlite3_stmt *row) {
	struct pzc_arena *arena = &loader->world->arena;
	struct pzc_palette_part part = {.name = keep_text(loader, row, 1),
	                                .number = sqlite3_column_int(row, 2)};
	struct pzc_names tiles = {0};
	const char *text = pzc_column_text(row, 3);
	for (bool more = *text; more; more = *text++ == ',') { /* a name may be empty */
		const int length = (int)strcspn(text, ",");
		pzc_push(&tiles, pzc_arena_format(arena, "%.*s", length, text));
		text += length;
	}
	part.items = pzc_arena_keep(arena, &tiles);
	part.count = tiles.count;
	free(tiles.items);
	return part;
}

/* The world gets none unless every style has its entry. Only a zone's may be empty, as a car park's
 * is. */
static void load_palette(struct loader *loader) {
	struct pzc_database *database = &loader->database;
	struct pzc_world *world = loader->world;
	if (!pzc_database_step(
	        database,
	        pzc_database_prepare(database, "SELECT 1 FROM sqlite_master WHERE name = 'looks'")))
		return;
	struct pzc_palette_entry *palette =
	    pzc_arena_alloc(&world->arena, world->styles.count, sizeof *palette);
	sqlite3_stmt *row = pzc_database_prepare(
	    database, "SELECT style, part, number, tiles, count(*) OVER (PARTITION BY style) FROM looks"
	              " WHERE typeof(style) = 'integer' AND style BETWEEN 0 AND ? ORDER BY style, fid");
	pzc_database_bind(row, "i", (int64_t)world->styles.count - 1);
	while (pzc_database_step(database, row)) {
		struct pzc_palette_entry *entry = &palette[sqlite3_column_int(row, 0)];
		if (!entry->items)
			entry->items = pzc_arena_alloc(&world->arena, (size_t)sqlite3_column_int(row, 4),
			                               sizeof *entry->items);
		entry->items[entry->count++] = load_part(loader, row);
	}
	for (size_t style = 1; style < world->styles.count; style++)
		if (!palette[style].count && strcmp(world->styles.items[style].class, "zone") != 0)
			return;
	world->palette = palette;
}

static void load_world(struct loader *loader) {
	struct pzc_world *world = loader->world;
	sqlite3_stmt *row = pzc_database_prepare(
	    &loader->database,
	    "SELECT name, mod_id, description, credit, seed, west, south, east, north,"
	    " metres_per_tile, rotation, origin_x, origin_y, background_land, background_zone FROM "
	    "world");
	if (!pzc_database_step(&loader->database, row))
		return;
	world->name = keep_text(loader, row, 0);
	world->id = keep_text(loader, row, 1);
	world->description = keep_text(loader, row, 2);
	world->credit = keep_text(loader, row, 3);
	world->seed = sqlite3_column_int64(row, 4);
	const struct pzc_reference reference = {
	    .bounds = {{sqlite3_column_double(row, 5), sqlite3_column_double(row, 6)},
	               {sqlite3_column_double(row, 7), sqlite3_column_double(row, 8)}},
	    .metres_per_tile = sqlite3_column_double(row, 9),
	    .rotation = sqlite3_column_double(row, 10),
	    .origin = {sqlite3_column_int(row, 11), sqlite3_column_int(row, 12)},
	};
	struct pzc_error error;
	if (!pzc_projection_init(&world->projection, reference, &error))
		pzc_database_fail(&loader->database, error.message);
	struct pzc_object land = {0}, zone = {0};
	unpack(loader, row, 13, &land);
	unpack(loader, row, 14, &zone);
	world->background_land = land.intent;
	world->background_zone = zone.intent;
}

static void load_sections(struct loader *loader) {
	sqlite3_stmt *row = pzc_database_prepare(
	    &loader->database,
	    "SELECT id, world_x, world_y, world_x + width / 256, world_y + height / 256"
	    " FROM sections ORDER BY fid");
	while (pzc_database_step(&loader->database, row)) {
		struct pzc_section section = {.cells = box_from(row, 1)};
		snprintf(section.id.text, sizeof section.id.text, "%s", pzc_column_text(row, 0));
		if (!pzc_box_covers(loader->world->projection.cells, section.cells))
			pzc_database_fail(&loader->database, damaged);
		pzc_push(&loader->world->sections, section);
	}
}

static void load_objects(struct loader *loader, struct pzc_box squares) {
	sqlite3_stmt *row = pzc_database_prepare(
	    &loader->database, "SELECT source_id, role, body, x0, y0, x1, y1"
	                       " FROM objects CROSS JOIN object_boxes USING (fid)"
	                       " WHERE objects.fid IN (SELECT fid FROM object_boxes"
	                       " WHERE x1 > ? AND y1 > ? AND x0 < ? AND y0 < ?) ORDER BY objects.fid");
	pzc_database_bind(row, "iiii", (int64_t)squares.x0, (int64_t)squares.y0, (int64_t)squares.x1,
	                  (int64_t)squares.y1);
	while (pzc_database_step(&loader->database, row)) {
		struct pzc_object object = {.source_id = keep_text(loader, row, 0),
		                            .role = keep_text(loader, row, 1),
		                            .box = box_from(row, 3)};
		unpack(loader, row, 2, &object);
		pzc_push(&loader->world->objects, object);
	}
}

bool pzc_world_load(struct pzc_world *world, const char *path, struct pzc_error *error) {
	return pzc_world_load_within(world, path, (struct pzc_box){INT_MIN, INT_MIN, INT_MAX, INT_MAX},
	                             error);
}

bool pzc_world_load_within(struct pzc_world *world, const char *path, struct pzc_box squares,
                           struct pzc_error *error) {
	*world = (struct pzc_world){0};
	struct loader loader = {.world = world};
	pzc_world_open(&loader.database, path);
	load_styles(&loader);
	load_palette(&loader);
	load_world(&loader);
	pzc_warp_table_load(&loader.database, world);
	load_sections(&loader);
	pzc_extra_files_load(&loader.database, world);
	load_objects(&loader, squares);
	pzc_codec_free(&loader.codec);
	return pzc_database_close(&loader.database, error);
}
