/* Cuts a place out of a large extract, in passes. The first only notes on which sides of the bounds
 * each element lies; whatever lies wholly beyond one side cannot touch or enclose them. The others
 * then keep the remaining ways, and their nodes, however far those are.
 *
 * A file with few nodes outside the bounds, or not sorted by type and id, is kept whole. */
#pragma once

#include "geo/shape.h"

#include <stdint.h>

enum pzc_osm_type { PZC_OSM_NODE, PZC_OSM_WAY, PZC_OSM_RELATION, PZC_OSM_TYPES };

/* A set of sides is four bits. Nothing at all lies beyond every side. */
enum { PZC_ALL_SIDES = 15 };

enum pzc_cut_pass {
	PZC_CUT_NOTHING,
	PZC_CUT_UNDECIDED, /* the first pass, while everything is still kept */
	PZC_CUT_RELATIONS, /* the rest of the first pass */
	PZC_CUT_WAYS,
	PZC_CUT_NODES,
	PZC_CUT_IN_VAIN, /* the first pass, once a large file has proved to be unsorted */
};

/* Ids that are near each other were mostly mapped together, so only the changes are recorded. */
struct pzc_side_runs {
	PZC_LIST(int64_t) firsts;
	PZC_LIST(uint8_t) sides;
	size_t latest; /* the run that was last looked up */
};

/* All zeroes keeps everything. To cut, set `bounds`, and `pass` to PZC_CUT_UNDECIDED. */
struct pzc_cut {
	enum pzc_cut_pass pass;
	struct pzc_extent bounds;
	size_t nodes_outside;
	struct pzc_side_runs runs[PZC_OSM_RELATION];
	PZC_LIST(int64_t) wanted; /* by what is already kept; sorted */
	size_t wanted_passed;
	enum pzc_osm_type last_type;
	int64_t last_id;
	size_t block; /* a reader that can skip blocks counts them here */
	size_t last_blocks[PZC_OSM_TYPES];
};

unsigned pzc_cut_sides_of_point(const struct pzc_cut *cut, struct pzc_point position);

/* Of a node or way that the first pass has met. */
unsigned pzc_cut_sides_of(struct pzc_cut *cut, enum pzc_osm_type type, int64_t id);

/* Every element is offered in every pass, with the sides that it lies wholly beyond. */
bool pzc_cut_keeps(struct pzc_cut *cut, enum pzc_osm_type type, int64_t id, unsigned sides);

bool pzc_cut_needs_block(const struct pzc_cut *cut);

/* Starts a later pass, once `wanted` has been filled. */
void pzc_cut_begin(struct pzc_cut *cut, enum pzc_cut_pass pass);
void pzc_cut_free(struct pzc_cut *cut);
