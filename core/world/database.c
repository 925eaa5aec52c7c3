#include "world/database.h"

#include <stdarg.h>
#include <string.h>

void pzc_database_fail(struct pzc_database *database, const char *problem) {
	if (!database->failed)
		pzc_error_set(&database->error, "%s: %s", database->path, problem);
	database->failed = true;
}

static void check(struct pzc_database *database, int status) {
	if (status != SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE)
		pzc_database_fail(database, sqlite3_errmsg(database->handle));
}

void pzc_database_set_up(void) {
	sqlite3_config(SQLITE_CONFIG_MEMSTATUS, false);
}

void pzc_database_open(struct pzc_database *database, const char *path, bool create) {
	*database = (struct pzc_database){.path = path};
	const int access = create ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY;
	/* Many builds of SQLite take a name that starts with "file:" for a URI. */
	char *name = pzc_allocated(sqlite3_mprintf(strncmp(path, "file:", 5) ? "%s" : "./%s", path));
	check(database, sqlite3_open_v2(name, &database->handle, access | SQLITE_OPEN_NOMUTEX, NULL));
	sqlite3_free(name);
}

bool pzc_database_close(struct pzc_database *database, struct pzc_error *error) {
	for (size_t i = 0; i < database->statements.count; i++)
		sqlite3_finalize(database->statements.items[i]);
	free(database->statements.items);
	check(database, sqlite3_close(database->handle));
	if (database->failed)
		*error = database->error;
	return !database->failed;
}

void pzc_database_execute(struct pzc_database *database, const char *sql) {
	if (!database->failed)
		check(database, sqlite3_exec(database->handle, sql, NULL, NULL, NULL));
}

sqlite3_stmt *pzc_database_prepare(struct pzc_database *database, const char *sql) {
	sqlite3_stmt *statement = NULL;
	if (!database->failed)
		check(database, sqlite3_prepare_v2(database->handle, sql, -1, &statement, NULL));
	pzc_push(&database->statements, statement);
	return statement;
}

static void bind_blob(sqlite3_stmt *statement, int place, struct pzc_blob blob) {
	sqlite3_bind_blob64(statement, place, blob.items, blob.count, SQLITE_STATIC);
}

static void bind_all(sqlite3_stmt *statement, const char *types, va_list values) {
	if (!statement)
		return;
	sqlite3_reset(statement);
	for (int place = 1; *types; types++, place++)
		if (*types == 'i')
			sqlite3_bind_int64(statement, place, va_arg(values, int64_t));
		else if (*types == 'd')
			sqlite3_bind_double(statement, place, va_arg(values, double));
		else if (*types == 't')
			sqlite3_bind_text(statement, place, va_arg(values, const char *), -1, SQLITE_STATIC);
		else
			bind_blob(statement, place, va_arg(values, struct pzc_blob));
}

void pzc_database_bind(sqlite3_stmt *statement, const char *types, ...) {
	va_list values;
	va_start(values, types);
	bind_all(statement, types, values);
	va_end(values);
}

void pzc_database_insert(struct pzc_database *database, sqlite3_stmt *statement, const char *types,
                         ...) {
	va_list values;
	va_start(values, types);
	bind_all(statement, types, values);
	va_end(values);
	pzc_database_step(database, statement);
}

bool pzc_database_step(struct pzc_database *database, sqlite3_stmt *statement) {
	if (database->failed)
		return false;
	const int status = sqlite3_step(statement);
	check(database, status);
	return status == SQLITE_ROW;
}

bool pzc_database_has_table(struct pzc_database *database, const char *name) {
	sqlite3_stmt *table = pzc_database_prepare(
	    database, "SELECT 1 FROM sqlite_master WHERE name = ? AND type = 'table'");
	pzc_database_bind(table, "t", name);
	return pzc_database_step(database, table);
}
