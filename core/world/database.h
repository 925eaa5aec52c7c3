/* A thin layer over SQLite whose errors stick: after the first, every call does nothing, and
 * pzc_database_close reports it. */
#pragma once

#include "base/buffer.h"

#include <sqlite3.h>

struct pzc_database {
	sqlite3 *handle;
	const char *path;
	PZC_LIST(sqlite3_stmt *) statements;
	bool failed;
	struct pzc_error error;
};

/* Call it once, before any thread starts. It spares SQLite a lock round every allocation. */
void pzc_database_set_up(void);

void pzc_database_open(struct pzc_database *database, const char *path, bool create);
bool pzc_database_close(struct pzc_database *database, struct pzc_error *error);

/* Records a failure of the caller's own, unless there was one already. */
void pzc_database_fail(struct pzc_database *database, const char *problem);

void pzc_database_execute(struct pzc_database *database, const char *sql);

/* The statement lives until the database is closed. */
sqlite3_stmt *pzc_database_prepare(struct pzc_database *database, const char *sql);

/* Starts a statement again with new values, one for each letter of `types`: i an int64_t, d a
 * double, t a text or NULL, b a struct pzc_blob, which is NULL without items. Text and blobs are
 * not copied.
 */
void pzc_database_bind(sqlite3_stmt *statement, const char *types, ...);

/* Whether there is another row. */
bool pzc_database_step(struct pzc_database *database, sqlite3_stmt *statement);

bool pzc_database_has_table(struct pzc_database *database, const char *name);

/* Binds and runs a statement that returns no rows. */
void pzc_database_insert(struct pzc_database *database, sqlite3_stmt *statement, const char *types,
                         ...);

static inline const char *pzc_column_text(sqlite3_stmt *statement, int column) {
	const char *text = (const char *)sqlite3_column_text(statement, column);
	return text ? text : "";
}

static inline struct pzc_blob pzc_column_blob(sqlite3_stmt *row, int column) {
	const uint8_t *bytes = sqlite3_column_blob(row, column);
	return (struct pzc_blob){bytes, (size_t)sqlite3_column_bytes(row, column)};
}
