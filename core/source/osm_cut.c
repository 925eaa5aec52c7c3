#include "source/osm_cut.h"

enum { MOST_NODES_OUTSIDE = 100000 };

unsigned pzc_cut_sides_of_point(const struct pzc_cut *cut, struct pzc_point position) {
	const struct pzc_point least = cut->bounds.least, most = cut->bounds.most;
	return (unsigned)((position.x < least.x) | (position.x > most.x) << 1 |
	                  (position.y < least.y) << 2 | (position.y > most.y) << 3);
}

static void record(struct pzc_side_runs *runs, int64_t id, unsigned sides) {
	if (runs->sides.count && runs->sides.items[runs->sides.count - 1] == sides)
		return;
	pzc_push(&runs->firsts, id);
	pzc_push(&runs->sides, (uint8_t)sides);
}

/* An id that the file lacks gets a neighbour's sides, which at worst keeps too much. */
unsigned pzc_cut_sides_of(struct pzc_cut *cut, enum pzc_osm_type type, int64_t id) {
	struct pzc_side_runs *runs = &cut->runs[type];
	const int64_t *firsts = runs->firsts.items;
	size_t low = runs->latest, high = runs->firsts.count;
	if (!high || id < firsts[0])
		return PZC_ALL_SIDES;
	if (id < firsts[low])
		low = 0;
	else if (low + 1 < high && id < firsts[low + 1])
		high = low + 1;
	while (high - low > 1) {
		const size_t middle = low + (high - low) / 2;
		*(firsts[middle] <= id ? &low : &high) = middle;
	}
	runs->latest = low;
	return runs->sides.items[low];
}

static bool is_in_order(const struct pzc_cut *cut, enum pzc_osm_type type, int64_t id) {
	return !cut->runs[PZC_OSM_NODE].sides.count ? type == PZC_OSM_NODE
	       : type == cut->last_type             ? id > cut->last_id
	                                            : type > cut->last_type;
}

static void survey(struct pzc_cut *cut, enum pzc_osm_type type, int64_t id, unsigned sides) {
	const bool undecided = cut->pass == PZC_CUT_UNDECIDED;
	if (!is_in_order(cut, type, id) || (undecided && type != PZC_OSM_NODE)) {
		cut->pass = undecided ? PZC_CUT_NOTHING : PZC_CUT_IN_VAIN;
		return;
	}
	cut->last_type = type;
	cut->last_id = id;
	cut->last_blocks[type] = cut->block;
	if (type != PZC_OSM_RELATION)
		record(&cut->runs[type], id, sides);
	if (type == PZC_OSM_NODE && sides && ++cut->nodes_outside > MOST_NODES_OUTSIDE)
		cut->pass = PZC_CUT_RELATIONS;
}

static bool is_wanted(struct pzc_cut *cut, int64_t id) {
	for (; cut->wanted_passed < cut->wanted.count; cut->wanted_passed++)
		if (cut->wanted.items[cut->wanted_passed] >= id)
			return cut->wanted.items[cut->wanted_passed] == id;
	return false;
}

bool pzc_cut_keeps(struct pzc_cut *cut, enum pzc_osm_type type, int64_t id, unsigned sides) {
	if (cut->pass == PZC_CUT_UNDECIDED || cut->pass == PZC_CUT_RELATIONS)
		survey(cut, type, id, sides);
	switch (cut->pass) {
	case PZC_CUT_RELATIONS:
		return type == PZC_OSM_RELATION && !sides;
	case PZC_CUT_WAYS:
		return type == PZC_OSM_WAY && (!sides || is_wanted(cut, id));
	case PZC_CUT_NODES:
		return type == PZC_OSM_NODE && (!sides || is_wanted(cut, id));
	default:
		return cut->pass != PZC_CUT_IN_VAIN;
	}
}

bool pzc_cut_needs_block(const struct pzc_cut *cut) {
	const size_t *last = cut->last_blocks;
	if (cut->pass == PZC_CUT_WAYS)
		return cut->block >= last[PZC_OSM_NODE] && cut->block <= last[PZC_OSM_WAY];
	return cut->pass != PZC_CUT_NODES || cut->block <= last[PZC_OSM_NODE];
}

static int by_value(const void *a, const void *b) {
	return PZC_ORDER(*(const int64_t *)a, *(const int64_t *)b);
}

void pzc_cut_begin(struct pzc_cut *cut, enum pzc_cut_pass pass) {
	cut->pass = pass;
	cut->block = cut->wanted_passed = 0;
	pzc_sort(&cut->wanted, by_value);
}

void pzc_cut_free(struct pzc_cut *cut) {
	for (size_t i = 0; i < PZC_COUNT(cut->runs); i++) {
		free(cut->runs[i].firsts.items);
		free(cut->runs[i].sides.items);
	}
	free(cut->wanted.items);
}
