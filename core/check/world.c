#include "check/world.h"

#include "world/file.h"

#define ENTRIES                                       \
	"(SELECT source_id, outcome, reason FROM ledger " \
	"UNION ALL SELECT source_id, outcome, reason FROM generated)"

/* Each query lists the features that have the fault. */
static const struct {
	const char *fault, *query;
} audits[] = {
    {"is lost: the ledger has no outcome for it",
     "SELECT source_id FROM features EXCEPT SELECT source_id FROM " ENTRIES
     " WHERE outcome IN ('placed-section', 'placed-world', 'evidence')"},
    {"is lost: its geometry and tags are not stored",
     "SELECT source_id FROM " ENTRIES " UNION SELECT source_id FROM objects"
     " EXCEPT SELECT source_id FROM features"},
    {"is lost: it is skipped without a reason",
     "SELECT source_id FROM " ENTRIES
     " WHERE outcome = 'evidence' AND ifnull(reason, '') NOT LIKE 'skipped: _%'"},
    {"is lost: it has no object where the ledger places it",
     "SELECT source_id, outcome FROM " ENTRIES " WHERE outcome LIKE 'placed-%' EXCEPT"
     " SELECT source_id, iif(section_id IS NULL, 'placed-world', 'placed-section') FROM objects"},
    {"is lost: it does not lie within the section that owns it",
     "SELECT DISTINCT source_id FROM objects LEFT JOIN object_boxes USING (fid)"
     " LEFT JOIN sections ON sections.id = section_id"
     " WHERE " PZC_SQL_STICKS_OUT},
    {"is duplicated: it is in the ledger more than once",
     "SELECT source_id FROM " ENTRIES " GROUP BY source_id HAVING count(*) > 1"},
    {"is duplicated: it is placed more than once",
     "SELECT source_id FROM objects GROUP BY source_id"
     " HAVING count(*) > count(DISTINCT role) OR count(DISTINCT ifnull(section_id, '')) > 1"},
    {"is duplicated: it is both placed and kept as evidence",
     "SELECT source_id FROM " ENTRIES " WHERE outcome = 'evidence'"
     " INTERSECT SELECT source_id FROM objects"},
};

bool pzc_check_ledger(const char *path, struct pzc_findings *findings, struct pzc_error *error) {
	struct pzc_database database;
	pzc_world_open(&database, path);
	sqlite3_stmt *row = pzc_database_prepare(
	    &database, "SELECT * FROM pragma_integrity_check WHERE integrity_check != 'ok'");
	while (pzc_database_step(&database, row))
		pzc_note(&findings->faults, "%s: damaged: %s", path, pzc_column_text(row, 0));
	for (size_t i = 0; i < PZC_COUNT(audits); i++)
		for (row = pzc_database_prepare(&database, audits[i].query);
		     pzc_database_step(&database, row);)
			pzc_note(&findings->faults, "%s: %s %s", path, pzc_column_text(row, 0),
			         audits[i].fault);
	row =
	    pzc_database_prepare(&database, "SELECT count(*), total(outcome = 'evidence') FROM ledger");
	if (pzc_database_step(&database, row))
		pzc_note(&findings->summary, "features   %d, of which %d skipped",
		         sqlite3_column_int(row, 0), sqlite3_column_int(row, 1));
	return pzc_database_close(&database, error);
}

void pzc_check_world(const char *path, struct pzc_findings *findings) {
	struct pzc_world world;
	struct pzc_error error;
	if (pzc_world_load(&world, path, &error) && pzc_check_ledger(path, findings, &error))
		pzc_note(&findings->summary, "objects    %zu", world.objects.count);
	else
		pzc_note(&findings->faults, "%s", error.message);
	pzc_world_free(&world);
}
