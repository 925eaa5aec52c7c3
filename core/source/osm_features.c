/* Gives gathered ways and relations their geometry. */
#include "geo/rings.h"
#include "source/osm.h"

#include <string.h>

enum { MOST_WAYS_NOTED = 10 };

struct lines {
	struct pzc_path *items;
	size_t count, capacity;
};

static int by_node_id(const void *a, const void *b) {
	return PZC_ORDER(((const struct pzc_osm_node *)a)->id, ((const struct pzc_osm_node *)b)->id);
}

static int by_way_id(const void *a, const void *b) {
	return PZC_ORDER(((const struct pzc_osm_way *)a)->id, ((const struct pzc_osm_way *)b)->id);
}

/* Overpass may list a way again without its tags. Copies with tags sort last, in the file's order.
 */
static int by_way_id_then_worth(const void *first, const void *second) {
	const struct pzc_osm_way *a = first, *b = second;
	if (a->id != b->id)
		return by_way_id(a, b);
	const int tagged = PZC_ORDER(a->tags.count > 0, b->tags.count > 0);
	return tagged ? tagged : PZC_ORDER(a->arrival, b->arrival);
}

/* Of several copies, the last: that is the one that merging by id keeps. */
static struct pzc_osm_way *find_way(const struct pzc_osm *osm, int64_t id) {
	struct pzc_osm_way *way = pzc_search(&osm->ways, &(struct pzc_osm_way){.id = id}, by_way_id);
	while (way && way + 1 < osm->ways.items + osm->ways.count && way[1].id == id)
		way++;
	return way;
}

static const struct pzc_point *locate(const struct pzc_osm *osm,
                                      const struct pzc_osm_corner *corner) {
	if (corner->form != PZC_CORNER_NODE)
		return corner->form == PZC_CORNER_POSITION ? &corner->position : NULL;
	const struct pzc_osm_node *node =
	    pzc_search(&osm->nodes, &(struct pzc_osm_node){.id = corner->node}, by_node_id);
	return node ? &node->position : NULL;
}

/* Appends the way's unbroken stretches, never joining across a gap. Returns the corners missing. */
static size_t trace_way(const struct pzc_osm *osm, const struct pzc_osm_way *way,
                        struct pzc_arena *arena, struct lines *lines) {
	struct pzc_path stretch = {.items = pzc_arena_alloc(arena, way->count, sizeof *stretch.items)};
	size_t missing = 0;
	for (size_t i = 0; i <= way->count; i++) {
		const struct pzc_point *position = i < way->count ? locate(osm, &way->items[i]) : NULL;
		if (position) {
			stretch.items[stretch.count++] = *position;
			continue;
		}
		missing += i < way->count;
		if (stretch.count >= 2)
			pzc_push(lines, stretch);
		stretch = (struct pzc_path){.items = stretch.items + stretch.count};
	}
	return missing;
}

/* Gaps in "out geom" were asked for, and are not worth a note. */
static void note_missing_nodes(struct pzc_osm *osm, const struct pzc_osm_way *way, const char *id,
                               size_t missing) {
	if (missing && way->items[0].form == PZC_CORNER_NODE && ++osm->broken_ways <= MOST_WAYS_NOTED)
		pzc_note(&osm->features->notes, "%s: %zu of its %zu nodes are missing from the file", id,
		         missing, way->count);
}

/* Returns whether the way has any geometry. */
static bool add_way(struct pzc_osm *osm, const struct pzc_osm_way *way, struct lines *lines) {
	struct pzc_arena *arena = &osm->features->arena;
	lines->count = 0;
	const size_t missing = trace_way(osm, way, arena, lines);
	struct pzc_feature feature = {
	    .id = pzc_osm_id(arena, PZC_OSM_WAY, way->id),
	    .tags = way->tags,
	    .shape = {PZC_SHAPE_LINE, pzc_arena_keep(arena, lines), lines->count},
	};
	if (way->drawn_by)
		feature.defect = pzc_arena_format(arena, "it is part of %s", way->drawn_by);
	else if (missing && !lines->count)
		feature.defect = "its nodes are missing from the file";
	note_missing_nodes(osm, way, feature.id, missing);
	pzc_features_add(osm->features, feature);
	return lines->count > 0;
}

/* ---- Relations ---- */

/* Tags about the data rather than the thing. */
static bool is_bookkeeping(const char *key) {
	static const char *const keys[] = {"type", "created_by", "source", "note", "fixme"};
	for (size_t i = 0; i < PZC_COUNT(keys); i++)
		if (strcmp(key, keys[i]) == 0)
			return true;
	return false;
}

static bool says_no_more_than(struct pzc_tags tags, struct pzc_tags other) {
	PZC_EACH (tag, &tags) {
		const char *value = pzc_tag(other, tag->key);
		if (!is_bookkeeping(tag->key) && (!value || strcmp(value, tag->value) != 0))
			return false;
	}
	return true;
}

static bool say_the_same(struct pzc_tags a, struct pzc_tags b) {
	return says_no_more_than(a, b) && says_no_more_than(b, a);
}

/* Until 2017 an area's tags could sit on its outer ways, if those all agreed. */
static struct pzc_tags tags_of_area(const struct pzc_osm *osm,
                                    const struct pzc_osm_relation *relation) {
	const struct pzc_osm_way *first = NULL;
	PZC_EACH (member, relation) {
		if (member->inner)
			continue;
		const struct pzc_osm_way *way = find_way(osm, member->id);
		if (!way || (first && !say_the_same(first->tags, way->tags)))
			return relation->tags;
		first = first ? first : way;
	}
	const bool inherits = first && says_no_more_than(relation->tags, first->tags) &&
	                      !says_no_more_than(first->tags, relation->tags);
	return inherits ? first->tags : relation->tags;
}

/* A member that only repeats the area's tags would be drawn twice, or fill its own hole. */
static void absorb_members(const struct pzc_osm *osm, const struct pzc_osm_relation *relation,
                           const struct pzc_feature *area) {
	PZC_EACH (member, relation) {
		struct pzc_osm_way *way = find_way(osm, member->id);
		if (way && say_the_same(way->tags, area->tags))
			way->drawn_by = area->id;
	}
}

static const char *assemble_area(struct pzc_osm *osm, struct pzc_osm_relation *relation,
                                 struct lines *lines, struct pzc_shape *area) {
	size_t incomplete = 0;
	lines->count = 0;
	pzc_sort(relation, by_way_id);
	PZC_EACH (member, relation) {
		if (member != relation->items && member->id == member[-1].id)
			continue;
		const struct pzc_osm_way *way = member->count ? member : find_way(osm, member->id);
		incomplete += !way || trace_way(osm, way, &osm->arena, lines);
	}
	const struct pzc_shape loose = {PZC_SHAPE_LINE, lines->items, lines->count};
	if (!incomplete)
		return pzc_rings_assemble(&osm->features->arena, &loose, area);
	/* What there is of it stays as evidence, but a guessed outline could drown a village. */
	*area = pzc_shape_copy(&osm->features->arena, &loose);
	return pzc_arena_format(
	    &osm->features->arena,
	    "the relation is incomplete: the file lacks %zu of its %zu ways, or their nodes",
	    incomplete, relation->count);
}

static void add_relation(struct pzc_osm *osm, struct pzc_osm_relation *relation,
                         struct lines *lines) {
	struct pzc_feature feature = {
	    .id = pzc_osm_id(&osm->features->arena, PZC_OSM_RELATION, relation->id),
	    .tags = relation->tags,
	    .defect = "the relation is not an area",
	};
	if (pzc_osm_is_area(pzc_tag(relation->tags, "type")))
		feature.defect = assemble_area(osm, relation, lines, &feature.shape);
	if (!feature.defect) {
		feature.tags = tags_of_area(osm, relation);
		absorb_members(osm, relation, &feature);
	}
	pzc_features_add(osm->features, feature);
}

bool pzc_osm_finish(struct pzc_osm *osm, struct pzc_error *error) {
	struct lines lines = {0};
	size_t tagged = 0, traced = 0;
	pzc_sort(&osm->nodes, by_node_id);
	pzc_sort(&osm->ways, by_way_id_then_worth);
	PZC_EACH (relation, &osm->relations)
		add_relation(osm, relation, &lines);
	PZC_EACH (way, &osm->ways)
		if (way->tags.count) {
			tagged++;
			traced += add_way(osm, way, &lines);
		}
	free(lines.items);
	if (osm->broken_ways > MOST_WAYS_NOTED)
		pzc_note(&osm->features->notes,
		         "%zu more ways lack nodes; to mend them, export the area with complete ways",
		         osm->broken_ways - MOST_WAYS_NOTED);
	return traced || !tagged ||
	       pzc_fail(error, "none of its ways has coordinates; export it with the ways' nodes (in "
	                       "Overpass, with \"out geom\")");
}
