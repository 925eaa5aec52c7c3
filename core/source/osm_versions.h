/* A history file, or two downloads joined, holds several versions of an element, and only the
 * newest counts. A first reading finds the versions that may replace others; if there are any, the
 * file is read again without those that they do replace. An ordinary sorted file has none. */
#pragma once

#include "source/osm_cut.h"

struct pzc_osm_version {
	enum pzc_osm_type type;
	int64_t id, number; /* the number is 0 if the file gives none */
	bool deleted;
};

/* All zeroes to start with; release it with free(versions.items). */
struct pzc_osm_versions {
	struct pzc_osm_version *items;
	size_t count, capacity;
	struct pzc_osm_version highest[PZC_OSM_TYPES]; /* by id, so far */
	bool settled;
};

/* Whether to keep an element. Every one is offered in each reading. */
bool pzc_versions_admit(struct pzc_osm_versions *versions, struct pzc_osm_version version);

/* Ends the first reading. True if it may have admitted elements that are outdated. */
bool pzc_versions_settle(struct pzc_osm_versions *versions);
