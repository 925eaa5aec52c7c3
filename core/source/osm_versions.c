#include "source/osm_versions.h"

static int by_element(const void *first, const void *second) {
	const struct pzc_osm_version *a = first, *b = second;
	return a->type != b->type ? PZC_ORDER(a->type, b->type) : PZC_ORDER(a->id, b->id);
}

/* An editor marks an element as deleted without giving it a new number. */
static int by_age(const struct pzc_osm_version *a, const struct pzc_osm_version *b) {
	return a->number != b->number ? PZC_ORDER(a->number, b->number)
	                              : PZC_ORDER(a->deleted, b->deleted);
}

static int by_element_newest_first(const void *a, const void *b) {
	const int order = by_element(a, b);
	return order ? order : by_age(b, a);
}

/* While ids only rise, no element can have come before. */
static void record(struct pzc_osm_versions *versions, struct pzc_osm_version version) {
	struct pzc_osm_version *highest = &versions->highest[version.type];
	if (version.id > highest->id) {
		*highest = version;
		return;
	}
	const bool repeats_newer = version.id == highest->id && by_age(highest, &version) > 0;
	if (version.number || version.deleted)
		pzc_push(versions, repeats_newer ? *highest : version);
}

bool pzc_versions_admit(struct pzc_osm_versions *versions, struct pzc_osm_version version) {
	if (!versions->settled) {
		record(versions, version);
		return !version.deleted;
	}
	const struct pzc_osm_version *newest = pzc_search(versions, &version, by_element);
	/* Without numbers, only a deletion outdates an element. */
	const bool comparable = newest && (version.number || newest->deleted);
	return !version.deleted && !(comparable && by_age(newest, &version) > 0);
}

bool pzc_versions_settle(struct pzc_osm_versions *versions) {
	pzc_sort(versions, by_element_newest_first);
	pzc_unique(versions, by_element);
	versions->settled = true;
	return versions->count;
}
