#include "source/source.h"

#include "base/os.h"
#include "source/caps.h"
#include "source/dialects.h"
#include "source/readers.h"
#include "source/strangers.h"
#include "source/strays.h"

#include <string.h>

static bool read_by_content(struct pzc_input *input, const struct pzc_extent *bounds,
                            struct pzc_features *features, struct pzc_error *error) {
	static const char pbf_start[] = "\x0A\x09OSMHeader";
	const struct pzc_buffer *head = &input->head;
	if (head->count >= 4 + strlen(pbf_start) &&
	    memcmp(head->items + 4, pbf_start, strlen(pbf_start)) == 0)
		return pzc_read_osm(pzc_read_osm_pbf, input, bounds, features, error);
	if (!pzc_check_not_stranger(input, error))
		return false;
	const char *text = pzc_buffer_text(&input->head) + input->position;
	const char first = text[strspn(text, " \t\r\n")];
	if (first == '<')
		return pzc_read_osm(pzc_read_osm_xml, input, bounds, features, error);
	if (first == '{' || first == '[' || first == PZC_RECORD_SEPARATOR)
		return pzc_read_json(input, features, error);
	if (!first && strlen(text) == head->count - input->position)
		return pzc_fail(error, "%s: the file is empty; download or export it again", input->path);
	return pzc_fail(
	    error,
	    "%s: not map data that pzc reads; give it GeoJSON, Overpass JSON, OSM XML or OSM PBF",
	    input->path);
}

static bool read_file(const char *path, const struct pzc_extent *bounds,
                      struct pzc_features *features, struct pzc_error *error) {
	struct pzc_input input;
	const bool open = pzc_input_open(&input, path, error);
	const bool ok = open && read_by_content(&input, bounds, features, error);
	if (open && !ok)
		pzc_input_blame_damage(&input, error);
	pzc_input_close(&input);
	return ok;
}

static int by_id_and_arrival(const void *first, const void *second) {
	const struct pzc_feature *a = first, *b = second;
	const int order = strcmp(a->id, b->id);
	return order ? order : PZC_ORDER(a->arrival, b->arrival);
}

static bool are_identical(const struct pzc_feature *a, const struct pzc_feature *b) {
	return strcmp(pzc_feature_fingerprint(a).text, pzc_feature_fingerprint(b).text) == 0;
}

/* Settles two features of one file that have the same id. */
static void merge_twins(struct pzc_feature *kept, const struct pzc_feature *later, const char *path,
                        struct pzc_notes *notes) {
	const bool line_and_area = pzc_dialect_are_line_and_area(kept, later);
	/* The line is the way as it was mapped, and rules can fill it if they wish. */
	if (line_and_area && kept->shape.type == PZC_SHAPE_LINE)
		return;
	const bool clash = !line_and_area && !are_identical(kept, later), noted = kept->duplicated;
	if (clash && !noted)
		pzc_note(notes,
		         "%s: different features have the id %s, and only the last is built; give each "
		         "its own id",
		         path, kept->id);
	*kept = *later;
	kept->duplicated = clash || noted;
}

/* Leaves one feature for each id, after a file whose features start at `first_new`. */
static void merge_by_id(struct pzc_features *features, size_t first_new, const char *path) {
	pzc_sort(features, by_id_and_arrival);
	size_t count = features->count > 0;
	for (size_t i = 1; i < features->count; i++) {
		struct pzc_feature *kept = &features->items[count - 1], *feature = &features->items[i];
		if (strcmp(kept->id, feature->id) != 0)
			features->items[count++] = *feature;
		else if (kept->arrival < first_new)
			*kept = *feature;
		else
			merge_twins(kept, feature, path, &features->notes);
	}
	features->count = count;
	for (size_t i = 0; i < count; i++)
		features->items[i].arrival = i;
}

static bool check_limits(const struct pzc_features *features, const char *path,
                         struct pzc_error *error) {
	PZC_EACH (feature, features) {
		size_t points = 0;
		PZC_EACH (part, &feature->shape)
			points += part->count;
		if (points > PZC_MOST_FEATURE_POINTS)
			return pzc_fail(error,
			                "%s: %s has %zu points, and the limit is %d; simplify or split it",
			                path, feature->id, points, PZC_MOST_FEATURE_POINTS);
	}
	return features->count <= PZC_MOST_FEATURES ||
	       pzc_fail(error, "%s: there are %zu features, and the limit is %d; choose smaller bounds",
	                path, features->count, PZC_MOST_FEATURES);
}

bool pzc_sources_read(const struct pzc_sources *paths, struct pzc_features *features,
                      struct pzc_error *error) {
	*features =
	    (struct pzc_features){.declared_bounds = pzc_extent_none(), .left_out = pzc_extent_none()};
	PZC_EACH (path, paths) {
		const size_t first_new = features->count;
		if (!read_file(*path, paths->bounds, features, error) ||
		    !check_limits(features, *path, error))
			return false;
		if (features->count == first_new)
			pzc_note(&features->notes, "%s holds no features", *path);
		else
			pzc_dialect_settle_ids(features->items + first_new, features->count - first_new);
		merge_by_id(features, first_new, *path);
	}
	if (!paths->bounds && pzc_extent_empty(features->declared_bounds))
		pzc_strays_mark(features);
	if (!features->count && paths->bounds && !pzc_extent_empty(features->left_out))
		return pzc_features_fail_as_outside(features, *paths->bounds, error) ||
		       pzc_fail_in(error, "%s", paths->items[0]);
	return pzc_edits_apply(&paths->edits, features, error);
}

static uint64_t key_of(const struct pzc_sources *paths) {
	uint64_t key = paths->bounds ? pzc_hash_bytes(0, paths->bounds, sizeof *paths->bounds) : 1;
	PZC_EACH (path, paths)
		key = pzc_hash(pzc_hash_text(key, *path), pzc_file_stamp(*path));
	return key;
}

bool pzc_sources_read_again(const struct pzc_sources *paths, struct pzc_sources_memory *memory,
                            struct pzc_features *features, struct pzc_error *error) {
	const uint64_t key = key_of(paths);
	struct pzc_features *read = &memory->features;
	if (key != memory->key) {
		struct pzc_sources unedited = *paths;
		unedited.edits.count = 0;
		pzc_features_free(read);
		memory->key = 0;
		if (!pzc_sources_read(&unedited, read, error))
			return false;
		memory->key = key;
	}
	*features =
	    (struct pzc_features){.declared_bounds = read->declared_bounds, .left_out = read->left_out};
	PZC_EACH (feature, read)
		pzc_push(features, *feature);
	pzc_notes_append(&features->notes, &read->notes);
	return pzc_edits_apply(&paths->edits, features, error);
}
