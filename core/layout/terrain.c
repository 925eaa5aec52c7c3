#include "layout/terrain.h"

void pzc_terrain_init(struct pzc_terrain *terrain, const struct pzc_world *world) {
	const struct pzc_box map = pzc_map_squares(&world->projection);
	*terrain = (struct pzc_terrain){
	    .world = world,
	    .squares = map,
	    .patches = {map.x0 / PZC_PATCH, map.y0 / PZC_PATCH, map.x1 / PZC_PATCH, map.y1 / PZC_PATCH},
	};
	terrain->contents =
	    pzc_arena_alloc(&terrain->arena, pzc_box_area(terrain->patches), sizeof *terrain->contents);
	pzc_index_init(&terrain->index, map, 4 * PZC_PATCH);
	PZC_EACH (object, &world->objects)
		if (pzc_layer_of(&object->intent)->cover && !pzc_is_canopy(object))
			pzc_index_add(&terrain->index, object->box, (size_t)(object - world->objects.items));
}

void pzc_terrain_free(struct pzc_terrain *terrain) {
	pzc_index_free(&terrain->index);
	free(terrain->found.items);
	pzc_scan_free(&terrain->scan);
	pzc_arena_free(&terrain->arena);
	*terrain = (struct pzc_terrain){0};
}

/* With `over_open`, it covers only land. */
static void paint_scan(struct pzc_terrain *terrain, enum pzc_cover cover, bool over_open) {
	PZC_EACH (span, &terrain->scan) {
		struct pzc_terrain_square *square =
		    pzc_terrain_at(terrain, (struct pzc_square){span->x0, span->y});
		for (int x = span->x0; x < span->x1; x++, square++)
			if (!over_open || square->cover <= PZC_RESERVED)
				square->cover = cover;
	}
}

static void paint_building(struct pzc_terrain *terrain, const struct pzc_shell *shell,
                           struct pzc_box window) {
	const struct pzc_box near = pzc_box_overlap(shell->footprint.box, window);
	PZC_EACH_SQUARE (at, near)
		if (pzc_mask_has(&shell->ground, at))
			pzc_terrain_at(terrain, at)->cover = PZC_ON_BUILDING;
}

/* The index gives objects in the order in which they are painted. */
struct pzc_terrain_square *pzc_terrain_paint(struct pzc_terrain *terrain, struct pzc_square patch) {
	const struct pzc_world *world = terrain->world;
	const struct pzc_box window =
	    pzc_box_moved((struct pzc_box){0, 0, PZC_PATCH, PZC_PATCH},
	                  (struct pzc_square){patch.x * PZC_PATCH, patch.y * PZC_PATCH});
	struct pzc_terrain_square *squares =
	    pzc_arena_alloc(&terrain->arena, pzc_box_area(window), sizeof *squares);
	terrain->contents[pzc_box_slot(terrain->patches, patch)] = squares;
	pzc_index_find(&terrain->index, window, &terrain->found);
	PZC_EACH (number, &terrain->found) {
		const struct pzc_object *object = &world->objects.items[*number];
		if (object->shell) {
			paint_building(terrain, object->shell, window);
			continue;
		}
		if (pzc_road_of(object) && object->intent.road.pavement > 0) {
			pzc_road_scan(world, object, true, window, &terrain->scan);
			paint_scan(terrain, PZC_ON_PATH, true);
		}
		pzc_object_scan(world, object, window, &terrain->scan);
		paint_scan(terrain, pzc_layer_of(&object->intent)->cover(&object->intent), false);
	}
	return squares;
}

void pzc_terrain_set_barrier(struct pzc_terrain *terrain, struct pzc_edge edge,
                             enum pzc_barrier barrier) {
	edge = pzc_edge_owned(edge);
	struct pzc_terrain_square *square = pzc_terrain_at(terrain, edge.at);
	if (edge.side == PZC_NORTH)
		square->north = barrier;
	else
		square->west = barrier;
}

const struct pzc_terrain_square *pzc_terrain_copy(struct pzc_terrain *terrain, struct pzc_box box,
                                                  struct pzc_arena *arena) {
	struct pzc_terrain_square *copy = pzc_arena_alloc(arena, pzc_box_area(box), sizeof *copy);
	for (struct pzc_square at = {0, box.y0}; at.y < box.y1; at.y++)
		for (at.x = box.x0; at.x < box.x1;) {
			const int in_patch = pzc_min(box.x1 - at.x, PZC_PATCH - at.x % PZC_PATCH);
			const int count = pzc_box_holds(terrain->squares, at) ? in_patch : 1;
			memcpy(&copy[pzc_box_slot(box, at)], pzc_terrain_at(terrain, at),
			       (size_t)count * sizeof *copy);
			at.x += count;
		}
	return copy;
}

static bool lies_on(enum pzc_cover cover, enum pzc_cover under) {
	return under <= PZC_RESERVED ||
	       (pzc_is_road(cover) && (under < cover || under == PZC_ON_WATER));
}

/* The scan is not the terrain's own, which painting a patch on the way would reuse. */
static void overlay(struct pzc_terrain *terrain, const struct pzc_scan *scan,
                    enum pzc_cover cover) {
	PZC_EACH (span, scan)
		PZC_EACH_SQUARE (at, pzc_span_box(span))
			if (lies_on(cover, pzc_cover_at(terrain, at)))
				pzc_terrain_at(terrain, at)->cover = cover;
}

void pzc_terrain_add(struct pzc_terrain *terrain, const struct pzc_object *object) {
	if (object->shell) {
		paint_building(terrain, object->shell, object->box);
		return;
	}
	struct pzc_scan scan = {0};
	if (pzc_road_line_of(object) && object->intent.road.pavement > 0) {
		pzc_road_scan(terrain->world, object, true, object->box, &scan);
		overlay(terrain, &scan, PZC_ON_PATH);
	}
	pzc_object_scan(terrain->world, object, object->box, &scan);
	overlay(terrain, &scan, pzc_layer_of(&object->intent)->cover(&object->intent));
	pzc_scan_free(&scan);
}

void pzc_terrain_add_plot(struct pzc_terrain *terrain, struct pzc_box plot) {
	PZC_EACH_SQUARE (at, plot)
		pzc_terrain_at(terrain, at)->in_plot = true;
}

bool pzc_terrain_is_free(struct pzc_terrain *terrain, struct pzc_box box, enum pzc_cover worst) {
	PZC_EACH_SQUARE (at, box) {
		const struct pzc_terrain_square *square = pzc_terrain_at(terrain, at);
		if (square->cover > worst || square->taken)
			return false;
	}
	return true;
}

void pzc_terrain_take(struct pzc_terrain *terrain, struct pzc_box box) {
	PZC_EACH_SQUARE (at, box)
		pzc_terrain_at(terrain, at)->taken = true;
}
