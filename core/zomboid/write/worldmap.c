#include "zomboid/write/worldmap.h"

#include <math.h>
#include <string.h>

enum {
	/* The game's offsets are 16 bits and wrap. A point costs 3 indices, and 18 on a road. */
	MOST_INDICES = 28000,
	POINT_COST = 3,
	ROAD_POINT_COST = 18,
	MOST_WORDS = 1000,
	WATER_GRAIN = 2,
	FOREST_GRAIN = 4,
	FOREST_TREES_PER_ARE = 5,
};

/* The keys and values that the game draws, apart from buildings' labels. */
static const char *const known_words[] = {"Polygon",   "building", "yes",    "highway", "primary",
                                          "secondary", "tertiary", "trail",  "water",   "river",
                                          "natural",   "forest",   "railway"};

static const char *const road_words[] = {[PZC_PATH] = "trail",
                                         [PZC_TRACK] = "trail",
                                         [PZC_LANE] = "tertiary",
                                         [PZC_STREET] = "secondary",
                                         [PZC_MAIN_ROAD] = "primary"};

struct polygon {
	struct pzc_point points[2 * PZC_MOST_MAP_CORNERS];
	size_t count;
};

struct sheet {
	const struct pzc_cell *cell;
	struct pzc_map_sheet *polygons;
	size_t indices;
};

/* -1 if it is not listed. */
static int word_number(const struct pzc_worldmap *map, const char *word) {
	for (size_t i = 0; word && i < map->words.count; i++)
		if (strcmp(map->words.items[i], word) == 0)
			return (int)i;
	return -1;
}

void pzc_worldmap_init(struct pzc_worldmap *map, const struct pzc_world *world) {
	*map = (struct pzc_worldmap){.cells = world->projection.cells};
	map->sheets = pzc_alloc(pzc_box_area(map->cells), sizeof *map->sheets);
	for (size_t i = 0; i < PZC_COUNT(known_words); i++)
		pzc_push(&map->words, known_words[i]);
	PZC_EACH (object, &world->objects) {
		const char *label = object->plan ? object->intent.building.map_label : NULL;
		if (label && word_number(map, label) < 0 && map->words.count < MOST_WORDS)
			pzc_push(&map->words, label);
	}
}

/* Keeps what lies on the inner side of one edge of a cell. */
static struct polygon clipped(const struct polygon *polygon, struct pzc_point from,
                              struct pzc_point to) {
	struct polygon kept = {0};
	for (size_t i = 0; i < polygon->count; i++) {
		const struct pzc_point a = polygon->points[i],
		                       b = polygon->points[(i + 1) % polygon->count];
		const double depth_a = pzc_cross(from, to, a), depth_b = pzc_cross(from, to, b);
		if (depth_a >= 0)
			kept.points[kept.count++] = a;
		if ((depth_a >= 0) != (depth_b >= 0))
			kept.points[kept.count++] = pzc_between(a, b, depth_a / (depth_a - depth_b));
	}
	return kept;
}

/* Rounding can fold a thin shape over itself, which makes the map screen throw. Dropping every
 * corner that does not turn the right way leaves a convex one. */
static void round_corners(struct polygon *polygon) {
	struct pzc_point *points = polygon->points;
	for (size_t i = 0; i < polygon->count; i++)
		points[i] = (struct pzc_point){round(points[i].x), round(points[i].y)};
	for (size_t i = 0; i < polygon->count && polygon->count >= 3;) {
		const size_t count = polygon->count;
		if (pzc_cross(points[(i + count - 1) % count], points[i], points[(i + 1) % count]) > 0) {
			i++;
		} else {
			memmove(points + i, points + i + 1, (--polygon->count - i) * sizeof *points);
			i = 0;
		}
	}
}

/* The polygon must be convex and run clockwise on the screen. */
static void add_polygon(struct sheet *sheet, struct polygon polygon, const char *key,
                        const char *value) {
	const struct pzc_box squares = sheet->cell->squares;
	const struct pzc_extent cell = pzc_box_extent(squares);
	for (int side = 0; side < 4; side++)
		polygon =
		    clipped(&polygon, pzc_extent_corner(cell, side), pzc_extent_corner(cell, side + 1));
	round_corners(&polygon);
	const size_t cost =
	    polygon.count * (strcmp(key, "highway") == 0 ? ROAD_POINT_COST : POINT_COST);
	if (polygon.count < 3 || sheet->indices + cost > MOST_INDICES)
		return;
	sheet->indices += cost;
	struct pzc_map_polygon kept = {.key = key, .value = value, .count = (int)polygon.count};
	for (size_t i = 0; i < polygon.count; i++) {
		kept.corners[i].x = (int16_t)((int)polygon.points[i].x - squares.x0);
		kept.corners[i].y = (int16_t)((int)polygon.points[i].y - squares.y0);
	}
	pzc_push(sheet->polygons, kept);
}

/* Each square of the mask stands for `grain` by `grain` squares of the map. */
static void add_mask(struct sheet *sheet, const struct pzc_mask *mask, int grain, const char *key,
                     const char *value) {
	struct pzc_boxes boxes = {0};
	pzc_mask_boxes(mask, &boxes);
	PZC_EACH (box, &boxes) {
		const struct pzc_box squares = {box->x0 * grain, box->y0 * grain, box->x1 * grain,
		                                box->y1 * grain};
		struct polygon polygon = {0};
		for (; polygon.count < 4; polygon.count++)
			polygon.points[polygon.count] =
			    pzc_extent_corner(pzc_box_extent(squares), (int)polygon.count);
		add_polygon(sheet, polygon, key, value);
	}
	free(boxes.items);
}

static void add_road(struct sheet *sheet, const struct pzc_object *road) {
	const double half = fmax(pzc_object_width(sheet->cell->world, road), 2) / 2;
	PZC_EACH (path, &road->shape)
		for (size_t i = 1; i < path->count; i++) {
			const struct pzc_point a = path->items[i - 1], b = path->items[i];
			const double length = pzc_distance(a, b);
			if (length == 0)
				continue;
			/* Each strip runs on a little, to fill the wedge at a bend. */
			const double x = (b.x - a.x) / length * half, y = (b.y - a.y) / length * half;
			const struct pzc_point from = {a.x - x / 2, a.y - y / 2},
			                       to = {b.x + x / 2, b.y + y / 2};
			const struct polygon strip = {{{from.x + y, from.y - x},
			                               {to.x + y, to.y - x},
			                               {to.x - y, to.y + x},
			                               {from.x - y, from.y + x}},
			                              4};
			const struct pzc_road_intent *intent = &road->intent.road;
			add_polygon(sheet, strip, intent->rails ? "railway" : "highway",
			            intent->rails ? "yes" : road_words[intent->class]);
		}
}

static bool is_water(const struct pzc_cell *cell, size_t slot) {
	return cell->uses[slot] == PZC_USE_WATER;
}

static bool is_forest(const struct pzc_cell *cell, size_t slot) {
	return !is_water(cell, slot) && pzc_cell_land(cell, slot)->trees >= FOREST_TREES_PER_ARE;
}

static void add_cover(struct sheet *sheet, bool (*covers)(const struct pzc_cell *, size_t),
                      int grain, const char *key, const char *value) {
	const struct pzc_box squares = sheet->cell->squares;
	struct pzc_arena arena = {0};
	struct pzc_mask mask =
	    pzc_mask_new(&arena, (struct pzc_box){squares.x0 / grain, squares.y0 / grain,
	                                          squares.x1 / grain, squares.y1 / grain});
	uint8_t *square = mask.squares;
	PZC_EACH_SQUARE (at, mask.box)
		*square++ =
		    covers(sheet->cell,
		           pzc_cell_slot(sheet->cell, (struct pzc_square){at.x * grain, at.y * grain}));
	if (pzc_mask_count(&mask))
		add_mask(sheet, &mask, grain, key, value);
	pzc_arena_free(&arena);
}

void pzc_worldmap_add_cell(struct pzc_worldmap *map, const struct pzc_cell *cell) {
	struct sheet sheet = {.cell = cell,
	                      .polygons = &map->sheets[pzc_box_slot(map->cells, cell->position)]};
	add_cover(&sheet, is_water, WATER_GRAIN, "water", "river");
	/* Backwards, so that a crowded cell loses its footpaths and not its buildings or main roads. */
	for (size_t i = cell->objects.count; i--;) {
		const struct pzc_object *object = pzc_cell_object(cell, cell->objects.items[i]);
		if (object->plan && pzc_boxes_meet(object->box, cell->squares)) {
			const char *label = object->intent.building.map_label;
			add_mask(&sheet, &object->plan->footprint, 1, "building", label ? label : "yes");
		} else if (pzc_way_of(object)) {
			add_road(&sheet, object);
		}
	}
	add_cover(&sheet, is_forest, FOREST_GRAIN, "natural", "forest");
}

static void put_polygon(const struct pzc_worldmap *map, const struct pzc_map_polygon *polygon,
                        struct pzc_buffer *out) {
	const int value = word_number(map, polygon->value);
	pzc_put_i16(out, word_number(map, "Polygon"));
	pzc_put_u8(out, 1); /* rings */
	pzc_put_i16(out, polygon->count);
	for (int i = 0; i < polygon->count; i++) {
		pzc_put_i16(out, polygon->corners[i].x);
		pzc_put_i16(out, polygon->corners[i].y);
	}
	pzc_put_u8(out, 1); /* properties */
	pzc_put_i16(out, word_number(map, polygon->key));
	pzc_put_i16(out, value < 0 ? word_number(map, "yes") : value);
}

static void put_sheet(const struct pzc_worldmap *map, struct pzc_square cell,
                      struct pzc_buffer *out) {
	enum { EMPTY_CELL = -1 };
	const struct pzc_map_sheet *sheet = &map->sheets[pzc_box_slot(map->cells, cell)];
	pzc_put_i32(out, sheet->count ? cell.x : EMPTY_CELL);
	if (!sheet->count)
		return;
	pzc_put_i32(out, cell.y);
	pzc_put_i32(out, (int32_t)sheet->count);
	PZC_EACH (polygon, sheet)
		put_polygon(map, polygon, out);
}

void pzc_worldmap_encode(const struct pzc_worldmap *map, struct pzc_buffer *out) {
	enum { FORMAT_VERSION = 2 };
	pzc_put_text(out, "IGMB");
	pzc_put_i32(out, FORMAT_VERSION);
	pzc_put_i32(out, PZC_CELL);
	pzc_put_i32(out, pzc_box_width(map->cells));
	pzc_put_i32(out, pzc_box_height(map->cells));
	pzc_put_i32(out, (int32_t)map->words.count);
	PZC_EACH (word, &map->words) {
		pzc_put_i16(out, (int)strlen(*word));
		pzc_put_text(out, *word);
	}
	PZC_EACH_SQUARE (cell, map->cells)
		put_sheet(map, cell, out);
}

void pzc_worldmap_free(struct pzc_worldmap *map) {
	for (size_t i = 0; i < pzc_box_area(map->cells); i++)
		free(map->sheets[i].items);
	free(map->sheets);
	free(map->words.items);
}
