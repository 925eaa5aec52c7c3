/* Reads OSM XML or PBF in as many passes as cutting it to the bounds takes. */
#include "source/readers.h"

struct reading {
	const char *path;
	pzc_osm_reader *read;
	const struct pzc_extent *bounds;
	struct pzc_features *features;
	size_t first_feature;
	struct pzc_osm_versions versions;
	struct pzc_osm osm;
	struct pzc_error *error;
};

static bool read_again(struct reading *reading, enum pzc_cut_pass pass) {
	struct pzc_input input;
	pzc_cut_begin(&reading->osm.cut, pass);
	const bool ok = pzc_input_open(&input, reading->path, reading->error) &&
	                reading->read(&input, &reading->osm, reading->error);
	pzc_input_close(&input);
	reading->osm.cut.wanted.count = 0;
	return ok;
}

static bool read_ways_and_nodes(struct reading *reading) {
	struct pzc_osm *osm = &reading->osm;
	PZC_EACH (relation, &osm->relations)
		PZC_EACH (member, relation)
			pzc_push(&osm->cut.wanted, member->id);
	if (!read_again(reading, PZC_CUT_WAYS))
		return false;
	PZC_EACH (way, &osm->ways)
		PZC_EACH (corner, way)
			pzc_push(&osm->cut.wanted, corner->node);
	pzc_extent_merge(&osm->features->left_out, osm->extent);
	pzc_note_quietly(
	    &osm->features->notes,
	    "%s reaches far beyond the bounds; what cannot touch them is left out of the ledger",
	    reading->path);
	return read_again(reading, PZC_CUT_NODES);
}

static void start_afresh(struct reading *reading) {
	pzc_osm_free(&reading->osm);
	reading->features->count = reading->first_feature;
	reading->osm = (struct pzc_osm){
	    .features = reading->features, .versions = &reading->versions, .extent = pzc_extent_none()};
	if (reading->bounds)
		reading->osm.cut = (struct pzc_cut){.pass = PZC_CUT_UNDECIDED, .bounds = *reading->bounds};
}

static bool drop_old_versions(struct reading *reading) {
	if (!pzc_versions_settle(&reading->versions))
		return true;
	start_afresh(reading);
	return read_again(reading, reading->osm.cut.pass);
}

static bool read_later_passes(struct reading *reading) {
	struct pzc_osm *osm = &reading->osm;
	if (osm->cut.pass != PZC_CUT_RELATIONS && osm->cut.pass != PZC_CUT_IN_VAIN)
		return true;
	/* These were kept before the file proved to be large. */
	osm->nodes.count = 0;
	osm->features->count = reading->first_feature;
	if (osm->cut.pass == PZC_CUT_RELATIONS)
		return read_ways_and_nodes(reading);
	osm->relations.count = 0;
	return read_again(reading, PZC_CUT_NOTHING);
}

bool pzc_read_osm(pzc_osm_reader *read, struct pzc_input *input, const struct pzc_extent *bounds,
                  struct pzc_features *features, struct pzc_error *error) {
	struct reading reading = {.path = input->path,
	                          .read = read,
	                          .bounds = bounds,
	                          .features = features,
	                          .first_feature = features->count,
	                          .error = error};
	start_afresh(&reading);
	const bool ok = read(input, &reading.osm, error) && drop_old_versions(&reading) &&
	                read_later_passes(&reading) &&
	                (pzc_osm_finish(&reading.osm, error) || pzc_fail_in(error, "%s", input->path));
	pzc_osm_free(&reading.osm);
	free(reading.versions.items);
	return ok;
}
