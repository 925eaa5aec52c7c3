#include "geo/rings.h"

#include <math.h>
#include <stdint.h>

#define UNVISITED SIZE_MAX

/* One end of a segment. Sorted, the ends at a point are adjacent and in order of angle. */
struct end {
	struct pzc_point at, towards;
	double angle;
	size_t vertex; /* the index of the first end at this point */
	size_t place;  /* in a vertex's first end: where the walk last stood on it */
	bool walked;
};

struct ring {
	struct pzc_path path;
	struct pzc_extent extent;
	double area;
	size_t depth;
	const struct ring *parent; /* the smallest that encloses it */
};

/* A point on a ring, from which a ray goes east. */
struct probe {
	struct pzc_point at;
	struct ring *ring;
	bool inside; /* the ring that is being tried, so far */
};

struct assembly {
	struct pzc_arena *arena;
	PZC_LIST(struct end) ends;
	PZC_LIST(size_t) walk; /* vertices */
	PZC_LIST(struct ring) rings;
	PZC_LIST(struct probe) probes; /* by y, while rings are being nested */
	PZC_LIST(struct probe *) crossed;
};

static int compare_ends(const void *first, const void *second) {
	const struct end *a = first, *b = second;
	const int order = pzc_compare_points(&a->at, &b->at);
	if (order)
		return order;
	return a->angle != b->angle ? PZC_ORDER(a->angle, b->angle)
	                            : pzc_compare_points(&a->towards, &b->towards);
}

static struct end end_of(struct pzc_point at, struct pzc_point towards) {
	/* Adding zero turns -0 into 0; otherwise due west would have two angles, π and -π. */
	const double angle = atan2(towards.y - at.y + 0.0, towards.x - at.x);
	return (struct end){.at = at, .towards = towards, .angle = angle, .place = UNVISITED};
}

static void collect_ends(struct assembly *assembly, const struct pzc_shape *lines) {
	PZC_EACH (path, lines)
		for (size_t i = 1; i < path->count; i++)
			if (!pzc_same_point(path->items[i - 1], path->items[i])) {
				pzc_push(&assembly->ends, end_of(path->items[i - 1], path->items[i]));
				pzc_push(&assembly->ends, end_of(path->items[i], path->items[i - 1]));
			}
	pzc_sort(&assembly->ends, compare_ends);
	size_t kept = 0;
	PZC_EACH (end, &assembly->ends) {
		if (kept && compare_ends(end, &assembly->ends.items[kept - 1]) == 0)
			kept--;
		else
			assembly->ends.items[kept++] = *end;
	}
	assembly->ends.count = kept;
}

/* Ends 2k and 2k + 1 are partners. They are neighbours by angle, so rings touch but never cross. */
static bool pair_ends(struct assembly *assembly) {
	struct end *ends = assembly->ends.items;
	for (size_t i = 0; i + 1 < assembly->ends.count; i += 2) {
		if (!pzc_same_point(ends[i].at, ends[i + 1].at))
			return false;
		const bool same_vertex = i && pzc_same_point(ends[i].at, ends[i - 1].at);
		ends[i].vertex = ends[i + 1].vertex = same_vertex ? ends[i - 1].vertex : i;
	}
	return true;
}

/* Steps onto a vertex. Meeting one for the second time closes a ring, which leaves the walk. */
static void visit(struct assembly *assembly, size_t vertex) {
	struct end *ends = assembly->ends.items;
	const size_t start = ends[vertex].place;
	if (start != UNVISITED) {
		struct pzc_path path = {.count = assembly->walk.count - start + 1};
		path.items = pzc_arena_alloc(assembly->arena, path.count, sizeof *path.items);
		for (size_t i = start; i < assembly->walk.count; i++) {
			path.items[i - start] = ends[assembly->walk.items[i]].at;
			ends[assembly->walk.items[i]].place = UNVISITED;
		}
		path.items[path.count - 1] = path.items[0];
		assembly->walk.count = start;
		const struct pzc_extent extent =
		    pzc_shape_extent(&(struct pzc_shape){.items = &path, .count = 1});
		pzc_push(&assembly->rings,
		         (struct ring){.path = path, .extent = extent, .area = fabs(pzc_ring_area(&path))});
	}
	ends[vertex].place = assembly->walk.count;
	pzc_push(&assembly->walk, vertex);
}

static void walk_from(struct assembly *assembly, size_t first) {
	struct end *ends = assembly->ends.items;
	assembly->walk.count = 0;
	visit(assembly, ends[first].vertex);
	for (size_t out = first; !ends[out].walked;) {
		const struct end key = end_of(ends[out].towards, ends[out].at);
		struct end *in = bsearch(&key, ends, assembly->ends.count, sizeof key, compare_ends);
		ends[out].walked = in->walked = true;
		visit(assembly, in->vertex);
		out = (size_t)(in - ends) ^ 1;
	}
	ends[ends[first].vertex].place = UNVISITED;
}

static int by_height(const void *a, const void *b) {
	return PZC_ORDER(((const struct probe *)a)->at.y, ((const struct probe *)b)->at.y);
}

/* Flips each probe whose ray crosses the segment. */
static void cross_rays(struct assembly *assembly, struct pzc_point a, struct pzc_point b) {
	struct probe *probes = assembly->probes.items;
	const double bottom = fmin(a.y, b.y), top = fmax(a.y, b.y);
	size_t first = 0;
	for (size_t past = assembly->probes.count; first < past;) {
		const size_t middle = first + (past - first) / 2;
		if (probes[middle].at.y < bottom)
			first = middle + 1;
		else
			past = middle;
	}
	for (size_t i = first; i < assembly->probes.count && probes[i].at.y < top; i++)
		if ((pzc_cross(a, b, probes[i].at) > 0) == (b.y > a.y) && (probes[i].inside ^= true))
			pzc_push(&assembly->crossed, &probes[i]);
}

static bool covers(struct pzc_extent outer, struct pzc_extent inner) {
	return inner.least.x >= outer.least.x && inner.least.y >= outer.least.y &&
	       inner.most.x <= outer.most.x && inner.most.y <= outer.most.y;
}

static void adopt_enclosed(struct assembly *assembly, const struct ring *outer) {
	assembly->crossed.count = 0;
	for (size_t i = 1; i < outer->path.count; i++)
		cross_rays(assembly, outer->path.items[i - 1], outer->path.items[i]);
	PZC_EACH (probe, &assembly->crossed) {
		struct ring *ring = (*probe)->ring;
		if ((*probe)->inside && ring != outer && covers(outer->extent, ring->extent)) {
			ring->depth++;
			if (!ring->parent || outer->area < ring->parent->area)
				ring->parent = outer;
		}
		(*probe)->inside = false;
	}
}

/* A lake may have ten thousand islands, so each ring is walked once for all of them. */
static void nest_rings(struct assembly *assembly) {
	/* Rings may share corners, but no longer an edge: the middle of an edge is a safe probe. */
	PZC_EACH (ring, &assembly->rings)
		pzc_push(&assembly->probes,
		         (struct probe){pzc_between(ring->path.items[0], ring->path.items[1], 0.5), ring,
		                        false});
	pzc_sort(&assembly->probes, by_height);
	PZC_EACH (ring, &assembly->rings)
		adopt_enclosed(assembly, ring);
	PZC_EACH (ring, &assembly->rings)
		ring->path.hole = ring->depth % 2 && ring->parent->depth % 2 == 0;
}

/* Each outline is followed by its holes. */
static int by_polygon(const void *first, const void *second) {
	const struct ring *a = ((const struct probe *)first)->ring,
	                  *b = ((const struct probe *)second)->ring;
	const int order = PZC_ORDER(a->path.hole ? a->parent : a, b->path.hole ? b->parent : b);
	if (order)
		return order;
	return a->path.hole != b->path.hole ? a->path.hole - b->path.hole : PZC_ORDER(a, b);
}

static struct pzc_shape collect_polygons(struct assembly *assembly) {
	struct pzc_shape area = {PZC_SHAPE_AREA, NULL, 0};
	area.items = pzc_arena_alloc(assembly->arena, assembly->rings.count, sizeof *area.items);
	pzc_sort(&assembly->probes, by_polygon);
	PZC_EACH (probe, &assembly->probes)
		area.items[area.count++] = probe->ring->path;
	return area;
}

const char *pzc_rings_assemble(struct pzc_arena *arena, const struct pzc_shape *lines,
                               struct pzc_shape *area) {
	struct assembly assembly = {.arena = arena};
	const char *defect = NULL;
	collect_ends(&assembly, lines);
	if (!assembly.ends.count) {
		defect = "its lines enclose no area";
	} else if (!pair_ends(&assembly)) {
		defect = "its lines do not join into closed rings";
	} else {
		for (size_t i = 0; i < assembly.ends.count; i++)
			if (!assembly.ends.items[i].walked)
				walk_from(&assembly, i);
		nest_rings(&assembly);
		*area = collect_polygons(&assembly);
	}
	free(assembly.ends.items);
	free(assembly.walk.items);
	free(assembly.rings.items);
	free(assembly.probes.items);
	free(assembly.crossed.items);
	return defect;
}
