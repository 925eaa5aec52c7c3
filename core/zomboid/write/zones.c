/* objects.lua, which lists zones as rectangles. */
#include "zomboid/write/objects.h"

#include "base/quote.h"
#include "geo/band.h"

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
	pzc_put_text(out, "}\n");
}
