/* objects.lua, which lists zones as rectangles. */
#include "zomboid/write/objects.h"

#include "base/quote.h"
#include "geo/band.h"
#include "model/wear.h"

static void put_zone(struct pzc_buffer *out, const char *name, const char *type, struct pzc_box box,
                     enum pzc_side facing) {
	if (pzc_box_empty(box))
		return;
	pzc_put_text(out, "  { name = ");
	pzc_quote_lua(out, name ? name : "");
	pzc_put_text(out, ", type = ");
	pzc_quote_lua(out, type);
	pzc_put_format(out, ", x = %d, y = %d, z = 0, width = %d, height = %d", box.x0, box.y0,
	               pzc_box_width(box), pzc_box_height(box));
	if (facing < PZC_SIDES)
		pzc_put_format(out, ", properties = { Direction = \"%c\" }", "NWSE"[facing]);
	pzc_put_text(out, " },\n");
}

static const char *name_of(const struct pzc_zone_intent *zone) {
	return pzc_holds_cars(zone)           ? zone->vehicles
	       : zone->parking == PZC_ANIMALS ? zone->animals
	                                      : NULL;
}

static bool is_for_cars(const struct pzc_object *object) {
	const struct pzc_road_intent *road = pzc_road_line_of(object);
	return road && road->class >= PZC_TRACK && !road->rails;
}

/* The game stages crashes and road blocks in these. A road that the rules gave a zone keeps that.
 */
static void put_road_zones(struct pzc_buffer *out, const struct pzc_world *world,
                           struct pzc_box map) {
	struct pzc_names zoned = {0};
	struct pzc_boxes boxes = {0};
	PZC_EACH (zone, &world->objects)
		if (zone->intent.layer == PZC_ZONE && !zone->intent.zone.parking &&
		    zone->intent.zone.band > 0)
			pzc_push(&zoned, zone->source_id);
	pzc_sort(&zoned, pzc_by_text);
	PZC_EACH (road, &world->objects)
		if (is_for_cars(road) &&
		    !(zoned.count && pzc_search(&zoned, &road->source_id, pzc_by_text)))
			pzc_band_boxes(&road->shape, pzc_object_width(world, road), map, &boxes);
	PZC_EACH (box, &boxes)
		put_zone(out, NULL, "Nav", *box, PZC_SIDES);
	free(zoned.items);
	free(boxes.items);
}

/* ---- Wrecks and traffic jams ---- */

enum { WRECK_SPACING = 12, JAM_LENGTH = 48 };

struct wrecker {
	struct pzc_buffer *out;
	const struct pzc_world *world;
	struct pzc_wears wears;
	struct pzc_box map;
	PZC_LIST(const struct pzc_object *) areas; /* that have a decay of their own */
};

static bool is_struck(const struct wrecker *wrecker, enum pzc_wear_place place,
                      const struct pzc_object *road, struct pzc_point point) {
	double decay = pzc_usual_decay(wrecker->world);
	PZC_EACH (area, &wrecker->areas)
		if (pzc_shape_holds(&(*area)->shape, point))
			decay = pzc_decay_or(pzc_area_decay(*area), decay);
	PZC_EACH (wear, &wrecker->wears.on[place])
		if (pzc_wear_at(wear, pzc_decay_or(road->intent.road.decay, decay), pzc_square_at(point),
		                0) >= 0)
			return true;
	return false;
}

/* Zones are boxes, so only stretches that run along the grid get any. */
static void put_wrecks(const struct wrecker *wrecker, const struct pzc_object *road,
                       struct pzc_point from, struct pzc_point to) {
	static const char *const jams[] = {"trafficjamn", "trafficjamw", "trafficjams", "trafficjame"};
	const enum pzc_side heading = pzc_side_towards(from, to);
	const int width = (int)pzc_object_width(wrecker->world, road),
	          length = (int)pzc_distance(from, to);
	if (fmin(fabs(to.x - from.x), fabs(to.y - from.y)) >= 1 ||
	    !pzc_clip_segment(pzc_box_extent(road->box), &from, &to))
		return;
	for (int along = WRECK_SPACING; along + WRECK_SPACING <= length; along += WRECK_SPACING) {
		const struct pzc_square middle = pzc_steps(pzc_square_at(from), heading, along);
		const struct pzc_edge front = {pzc_steps(middle, pzc_along(heading), -width / 2), heading};
		if (!pzc_box_holds(road->box, middle))
			return;
		if (road->intent.road.class == PZC_MAIN_ROAD && along % (JAM_LENGTH + WRECK_SPACING) == 0 &&
		    is_struck(wrecker, PZC_WEAR_JAM, road, pzc_square_centre(middle)))
			put_zone(wrecker->out, jams[heading], "Vehicle",
			         pzc_box_overlap(pzc_box_against(front, width, JAM_LENGTH), wrecker->map),
			         PZC_SIDES);
		else if (is_struck(wrecker, PZC_WEAR_WRECK, road, pzc_square_centre(middle)))
			put_zone(wrecker->out, "normalburnt", "Vehicle",
			         pzc_box_overlap(pzc_box_against(front, PZC_CAR_WIDTH, PZC_CAR_LENGTH),
			                         wrecker->map),
			         heading);
	}
}

static void put_wreck_zones(struct pzc_buffer *out, const struct pzc_world *world,
                            struct pzc_box map) {
	struct wrecker wrecker = {out, world, .map = map};
	pzc_wears_init(&wrecker.wears, world);
	PZC_EACH (object, &world->objects)
		if (pzc_area_decay(object) > 0)
			pzc_push(&wrecker.areas, object);
	PZC_EACH (road, &world->objects)
		if (is_for_cars(road) && road->intent.road.class >= PZC_STREET)
			PZC_EACH (path, &road->shape)
				for (size_t i = 1; i < path->count; i++)
					put_wrecks(&wrecker, road, path->items[i - 1], path->items[i]);
	pzc_wears_free(&wrecker.wears);
	free(wrecker.areas.items);
}

/* Build 42 takes foraging zones from the biome pictures, and skips them here. They are listed all
 * the same, for the map editors and mods that read this file. */
void pzc_zomboid_zones(const struct pzc_world *world, struct pzc_buffer *out) {
	const struct pzc_box map = pzc_map_squares(&world->projection); /* which may be one section */
	pzc_put_text(out, "objects = {\n");
	PZC_EACH (object, &world->objects) {
		PZC_EACH (rectangle, &object->rectangles)
			put_zone(out, name_of(&object->intent.zone), world->styles.items[rectangle->type].name,
			         pzc_box_overlap(rectangle->box, map), rectangle->facing);
		if (object->plan && object->intent.building.outfits)
			put_zone(out, object->intent.building.outfits, "ZombiesType",
			         pzc_box_overlap(object->plan->footprint.box, map), PZC_SIDES);
	}
	put_road_zones(out, world, map);
	put_wreck_zones(out, world, map);
	pzc_put_text(out, "}\n");
}
