/* SQLite's JSON functions do the work: unlike lua-cjson, they keep keys in order and numbers as
 * they were written. */
#include "tibia/assets/catalog.h"

#include "world/database.h"

enum { MOST_BYTES = 32 << 20 };

const char *pzc_assets_folder(struct pzc_arena *arena, const char *folder) {
	const char *inner = pzc_path_in(arena, folder, "assets");
	return !pzc_path_kind(pzc_path_in(arena, folder, PZC_CATALOG_FILE)) &&
	               pzc_path_kind(pzc_path_in(arena, inner, PZC_CATALOG_FILE))
	           ? inner
	           : folder;
}

static bool is_list_of_objects(struct pzc_database *database, const char *json) {
	sqlite3_stmt *answer = pzc_database_prepare(
	    database, "SELECT CASE WHEN json_valid(?1) THEN json_type(?1) = 'array' AND NOT EXISTS "
	              "(SELECT 1 FROM json_each(?1) WHERE type <> 'object') END");
	pzc_database_bind(answer, "t", json);
	return pzc_database_step(database, answer) && sqlite3_column_int(answer, 0);
}

static void read_entries(struct pzc_catalog *catalog, struct pzc_database *database) {
	if (!is_list_of_objects(database, catalog->json))
		pzc_database_fail(database, "not a JSON list of objects; put back the client's own, or "
		                            "run pzc restore");
	sqlite3_stmt *row = pzc_database_prepare(
	    database, "SELECT json_extract(value, '$.type'), json_extract(value, '$.file'), "
	              "json_extract(value, '$.spritetype'), json_extract(value, '$.firstspriteid'), "
	              "json_extract(value, '$.lastspriteid') FROM json_each(?)");
	pzc_database_bind(row, "t", catalog->json);
	while (pzc_database_step(database, row)) {
		const struct pzc_catalog_entry entry = {
		    pzc_arena_text(&catalog->arena, pzc_column_text(row, 0)),
		    pzc_arena_text(&catalog->arena, pzc_column_text(row, 1)), sqlite3_column_int64(row, 2),
		    sqlite3_column_int64(row, 3), sqlite3_column_int64(row, 4)};
		pzc_push(catalog, entry);
	}
}

bool pzc_catalog_load(struct pzc_catalog *catalog, const char *folder, const char *name,
                      struct pzc_error *error) {
	*catalog = (struct pzc_catalog){.folder = folder};
	const char *path = pzc_path_in(&catalog->arena, folder, name);
	if (pzc_path_kind(path) == PZC_PATH_MISSING)
		return true;
	struct pzc_buffer text = {0};
	const bool ok = pzc_file_read(path, MOST_BYTES, &text, error);
	const char *json = pzc_buffer_text(&text);
	catalog->json =
	    pzc_arena_text(&catalog->arena, json + (strncmp(json, "\xEF\xBB\xBF", 3) ? 0 : 3));
	free(text.items);
	if (!ok)
		return false;
	struct pzc_database database;
	pzc_database_open(&database, ":memory:", true);
	database.path = path;
	read_entries(catalog, &database);
	return pzc_database_close(&database, error);
}

void pzc_catalog_free(struct pzc_catalog *catalog) {
	free(catalog->items);
	pzc_arena_free(&catalog->arena);
	*catalog = (struct pzc_catalog){0};
}

static const struct pzc_catalog_entry *first_of(const struct pzc_catalog *catalog,
                                                enum pzc_data type) {
	PZC_EACH (entry, catalog)
		if (strcmp(entry->type, pzc_data_names[type]) == 0)
			return entry;
	return NULL;
}

const char *pzc_catalog_file(const struct pzc_catalog *catalog, enum pzc_data type) {
	const struct pzc_catalog_entry *entry = first_of(catalog, type);
	return entry ? entry->file : NULL;
}

/* Lays out JSON that has no white space as the client's own is: a member to a line. */
static void put_indented(struct pzc_buffer *out, const char *json) {
	bool quoted = false;
	for (int depth = 0; *json; json++) {
		const bool opens = !quoted && strchr("[{", *json), closes = !quoted && strchr("]}", *json);
		depth += opens - closes;
		if (closes)
			pzc_put_format(out, "\n%*s", 2 * depth, "");
		pzc_put_u8(out, (uint8_t)*json);
		if (opens || (!quoted && *json == ','))
			pzc_put_format(out, "\n%*s", 2 * depth, "");
		else if (!quoted && *json == ':')
			pzc_put_u8(out, ' ');
		else if (*json == '\\')
			pzc_put_u8(out, (uint8_t) * ++json);
		else if (*json == '"')
			quoted = !quoted;
	}
	pzc_put_u8(out, '\n');
}

bool pzc_catalog_encode(const struct pzc_catalog *catalog, const char *const *files,
                        struct pzc_buffer *out, struct pzc_error *error) {
	struct pzc_arena arena = {0};
	struct pzc_database database;
	pzc_database_open(&database, ":memory:", true);
	sqlite3_stmt *edit = pzc_database_prepare(
	    &database,
	    "SELECT json_set(json_insert(?1, ?2, json_object('type', ?3)), ?2 || '.file', ?4)");
	const char *json = catalog->json ? catalog->json : "[]";
	size_t count = catalog->count;
	for (enum pzc_data type = 0; type < PZC_DATA_TYPES; type++) {
		if (!files[type])
			continue;
		const struct pzc_catalog_entry *entry = first_of(catalog, type);
		const size_t index = entry ? (size_t)(entry - catalog->items) : count++;
		pzc_database_bind(edit, "tttt", json, pzc_arena_format(&arena, "$[%zu]", index),
		                  pzc_data_names[type], files[type]);
		if (pzc_database_step(&database, edit))
			json = pzc_arena_text(&arena, pzc_column_text(edit, 0));
	}
	put_indented(out, json);
	const bool ok = pzc_database_close(&database, error);
	pzc_arena_free(&arena);
	return ok;
}
