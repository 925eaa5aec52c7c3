#include "world/seams.h"

#include "world/file.h"
#include "world/geopackage.h"

#include <string.h>

enum { MOST_FAULTS_NOTED = 20 };

enum fault { SOUND, LOST, DUPLICATED };

struct checker {
	struct pzc_database database;
	sqlite3_stmt *feature, *entry, *objects;
	struct pzc_buffer geometry, tags;
	struct pzc_audit *audit;
	struct pzc_notes *notes;
};

/* What the file holds for one source id. */
struct stored {
	const char *kind;
	enum pzc_outcome outcome; /* PZC_OUTCOMES if it is none of them */
	bool unchanged, has_reason;
	int entries, objects, roles, owners, in_sections, sticking_out;
};

struct pzc_tally *pzc_audit_tally(struct pzc_audit *audit, const char *kind) {
	size_t place = 0;
	while (place < audit->count && strcmp(audit->items[place].kind, kind) < 0)
		place++;
	if (place == audit->count || strcmp(audit->items[place].kind, kind) != 0) {
		pzc_list_reserve(audit, audit->count + 1);
		memmove(audit->items + place + 1, audit->items + place,
		        (audit->count++ - place) * sizeof *audit->items);
		audit->items[place] = (struct pzc_tally){.kind = pzc_arena_text(&audit->arena, kind)};
	}
	return &audit->items[place];
}

void pzc_audit_free(struct pzc_audit *audit) {
	free(audit->items);
	pzc_arena_free(&audit->arena);
	*audit = (struct pzc_audit){0};
}

static void prepare(struct checker *checker) {
	struct pzc_database *database = &checker->database;
	checker->feature = pzc_database_prepare(
	    database, "SELECT 1 FROM features WHERE source_id = ? AND geom IS ? AND tags = ?");
	checker->entry =
	    pzc_database_prepare(database, "SELECT count(*), kind, outcome, reason LIKE 'skipped: _%' "
	                                   "FROM ledger WHERE source_id = ?");
	checker->objects = pzc_database_prepare(
	    database, "SELECT count(*), count(DISTINCT role), count(DISTINCT ifnull(section_id, '')), "
	              "count(section_id),"
	              " total(" PZC_SQL_STICKS_OUT ")"
	              " FROM objects LEFT JOIN object_boxes ON object_boxes.fid = objects.fid"
	              " LEFT JOIN sections ON sections.id = section_id WHERE source_id = ?");
}

static void look_up_entry(struct checker *checker, const char *id, struct stored *stored) {
	sqlite3_stmt *row = checker->entry;
	pzc_database_bind(row, "t", id);
	if (!pzc_database_step(&checker->database, row) || !sqlite3_column_int(row, 0))
		return;
	stored->entries = sqlite3_column_int(row, 0);
	stored->kind = pzc_column_text(row, 1);
	stored->has_reason = sqlite3_column_int(row, 3);
	for (enum pzc_outcome outcome = 0; outcome < PZC_OUTCOMES; outcome++)
		if (strcmp(pzc_column_text(row, 2), pzc_outcome_names[outcome]) == 0)
			stored->outcome = outcome;
}

static struct stored look_up(struct checker *checker, const struct pzc_feature *feature) {
	struct stored stored = {.kind = "unrecorded", .outcome = PZC_OUTCOMES};
	pzc_database_bind(checker->feature, "tbt", feature->id,
	                  pzc_geopackage_geometry(&checker->geometry, &feature->shape),
	                  pzc_geopackage_tags(&checker->tags, feature->tags));
	stored.unchanged = pzc_database_step(&checker->database, checker->feature);
	look_up_entry(checker, feature->id, &stored);
	sqlite3_stmt *row = checker->objects;
	pzc_database_bind(row, "t", feature->id);
	if (pzc_database_step(&checker->database, row)) {
		stored.objects = sqlite3_column_int(row, 0);
		stored.roles = sqlite3_column_int(row, 1);
		stored.owners = sqlite3_column_int(row, 2);
		stored.in_sections = sqlite3_column_int(row, 3);
		stored.sticking_out = sqlite3_column_int(row, 4);
	}
	return stored;
}

/* NULL if the feature is in no more than one place. */
static const char *how_duplicated(const struct pzc_feature *feature, const struct stored *stored) {
	if (feature->duplicated)
		return "its id is given to different features of one file";
	if (stored->entries > 1)
		return "it is in the ledger more than once";
	if (stored->objects > stored->roles || stored->owners > 1)
		return "it is placed more than once";
	return stored->outcome == PZC_EVIDENCE && stored->objects
	           ? "it is both placed and kept as evidence"
	           : NULL;
}

/* NULL if the feature is whole in the place that the ledger gives. */
static const char *how_lost(const struct stored *stored) {
	if (stored->outcome == PZC_OUTCOMES)
		return "the ledger has no outcome for it";
	if (!stored->unchanged)
		return "its stored geometry and tags are not those of the source";
	if (stored->outcome == PZC_EVIDENCE)
		return stored->has_reason ? NULL : "it is skipped without a reason";
	const int owned = stored->outcome == PZC_PLACED_SECTION ? stored->in_sections
	                                                        : stored->objects - stored->in_sections;
	if (!owned)
		return "it has no object where the ledger places it";
	return stored->sticking_out ? "it does not lie within the section that owns it" : NULL;
}

static void count(struct pzc_tally *tally, enum fault fault, enum pzc_outcome outcome) {
	tally->total++;
	if (fault == SOUND)
		tally->outcomes[outcome]++;
	tally->lost += fault == LOST;
	tally->duplicated += fault == DUPLICATED;
}

static void record(struct checker *checker, const char *id, const struct stored *stored,
                   enum fault fault, const char *how) {
	struct pzc_tally *sum = &checker->audit->sum;
	count(pzc_audit_tally(checker->audit, stored->kind), fault, stored->outcome);
	count(sum, fault, stored->outcome);
	if (fault != SOUND && sum->lost + sum->duplicated <= MOST_FAULTS_NOTED)
		pzc_note(checker->notes, "seam check: %s is %s: %s", id,
		         fault == LOST ? "lost" : "duplicated", how);
}

static void check_feature(struct checker *checker, const struct pzc_feature *feature) {
	const struct stored stored = look_up(checker, feature);
	const char *duplicated = how_duplicated(feature, &stored), *lost = how_lost(&stored);
	if (duplicated)
		record(checker, feature->id, &stored, DUPLICATED, duplicated);
	else
		record(checker, feature->id, &stored, lost ? LOST : SOUND, lost);
}

/* One more than the sources have is a duplicate too, if only of nothing. */
static void check_for_strays(struct checker *checker, const struct pzc_features *features) {
	sqlite3_stmt *row = pzc_database_prepare(&checker->database,
	                                         "SELECT source_id FROM ledger UNION SELECT source_id "
	                                         "FROM objects EXCEPT SELECT source_id FROM generated");
	while (pzc_database_step(&checker->database, row))
		if (!pzc_features_find(features, pzc_column_text(row, 0)))
			record(checker, pzc_column_text(row, 0), &(struct stored){.kind = "unrecorded"},
			       DUPLICATED, "it is stored, but is in no source");
}

static bool compare(const char *world_file, const struct pzc_features *features,
                    struct checker *checker, struct pzc_error *error) {
	pzc_world_open(&checker->database, world_file);
	pzc_database_execute(&checker->database, "BEGIN");
	prepare(checker);
	for (size_t i = 0; i < features->count && !checker->database.failed; i++)
		check_feature(checker, &features->items[i]);
	check_for_strays(checker, features);
	free(checker->geometry.items);
	free(checker->tags.items);
	return pzc_database_close(&checker->database, error);
}

bool pzc_seams_check(const char *world_file, const struct pzc_sources *sources,
                     struct pzc_audit *audit, struct pzc_notes *notes, struct pzc_error *error) {
	*audit = (struct pzc_audit){0};
	struct pzc_features features;
	const bool ok =
	    pzc_sources_read(sources, &features, error) &&
	    compare(world_file, &features, &(struct checker){.audit = audit, .notes = notes}, error);
	pzc_features_free(&features);
	return ok;
}
