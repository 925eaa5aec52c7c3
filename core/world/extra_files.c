#include "world/extra_files.h"

static void store_listing(struct pzc_database *database, const struct pzc_listing *listing) {
	pzc_database_execute(
	    database,
	    "CREATE TABLE listing (fid INTEGER PRIMARY KEY, key TEXT NOT NULL, value TEXT NOT NULL)");
	sqlite3_stmt *insert = pzc_database_prepare(database, "INSERT INTO listing VALUES (NULL,?,?)");
#define STORE(key)    \
	if (listing->key) \
		pzc_database_insert(database, insert, "tt", #key, listing->key);
	PZC_LISTING_KEYS(STORE)
#undef STORE
}

static void load_listing(struct pzc_database *database, struct pzc_world *world) {
	if (!pzc_database_has_table(database, "listing"))
		return;
	sqlite3_stmt *row = pzc_database_prepare(database, "SELECT key, value FROM listing");
	while (pzc_database_step(database, row)) {
#define LOAD(key)                                   \
	if (strcmp(pzc_column_text(row, 0), #key) == 0) \
		world->listing.key = pzc_arena_text(&world->arena, pzc_column_text(row, 1));
		PZC_LISTING_KEYS(LOAD)
#undef LOAD
	}
}

void pzc_extra_files_store(struct pzc_database *database, const struct pzc_world *world) {
	store_listing(database, &world->listing);
	if (!world->extra_files.count)
		return;
	pzc_database_execute(database, "CREATE TABLE extra_files (fid INTEGER PRIMARY KEY,"
	                               " path TEXT NOT NULL, declaration TEXT NOT NULL, content BLOB)");
	sqlite3_stmt *insert =
	    pzc_database_prepare(database, "INSERT INTO extra_files VALUES (NULL,?,?,?)");
	PZC_EACH (file, &world->extra_files)
		pzc_database_insert(database, insert, "ttb", file->name, file->declaration, file->bytes);
}

void pzc_extra_files_load(struct pzc_database *database, struct pzc_world *world) {
	load_listing(database, world);
	if (!pzc_database_has_table(database, "extra_files"))
		return;
	sqlite3_stmt *row = pzc_database_prepare(
	    database, "SELECT path, declaration, content FROM extra_files ORDER BY fid");
	while (pzc_database_step(database, row))
		pzc_extra_files_add(&world->extra_files, &world->arena,
		                    (struct pzc_extra_file){pzc_column_text(row, 0),
		                                            pzc_column_text(row, 1),
		                                            pzc_column_blob(row, 2)});
}
