/* What would make a world play badly in the game, though its mod is sound. */
#include "zomboid/write/mod.h"

#include "base/files.h"
#include "base/quote.h"
#include "raster/raster.h"
#include "zomboid/write/spawns.h"

#include <string.h>

static void note_position(const struct pzc_world *world, struct pzc_notes *notes) {
	const struct pzc_box cells = world->projection.cells;
	if (pzc_max(cells.x1, cells.y1) - 1 > PZC_LAST_TRIED_CELL)
		pzc_note(notes,
		         "the map reaches cell %d,%d, and the game is only known to work up to %d; lower "
		         "the origin",
		         cells.x1 - 1, cells.y1 - 1, PZC_LAST_TRIED_CELL);
	pzc_mod_note_neighbours(world, notes);
}

/* The game saves these through one buffer of fixed size, of which its own map may take a part. */
static void note_save_size(const struct pzc_world *world, struct pzc_notes *notes) {
	enum { CELL_BYTES = 8, ROOM_BYTES = 10, BUILDING_BYTES = 23, SAFE_BYTES = 7500000 };
	size_t bytes = CELL_BYTES * pzc_raster_cell_count(world), rooms = 0;
	PZC_EACH (object, &world->objects)
		if (object->plan) {
			rooms += object->plan->rooms.count;
			bytes += BUILDING_BYTES + ROOM_BYTES * object->plan->rooms.count;
		}
	if (bytes > SAFE_BYTES)
		pzc_note(
		    notes,
		    "the map has %zu rooms, and beyond about 700,000 the game cannot save; choose smaller "
		    "bounds, or lower max_storeys",
		    rooms);
}

static bool has_buildings(const struct pzc_world *world) {
	PZC_EACH (object, &world->objects)
		if (pzc_can_spawn_in(world, object))
			return true;
	return false;
}

/* ---- Living plants ---- */

struct plant_count {
	const struct pzc_palette *palette;
	size_t living;
};

static bool count_living(void *context, const struct pzc_cell *cell, int worker,
                         struct pzc_error *error) {
	(void)worker, (void)error;
	struct plant_count *count = context;
	const struct pzc_tileset *styles = count->palette->styles;
	PZC_EACH_SQUARE (at, cell->squares) {
		const size_t slot = pzc_cell_slot(cell, at);
		count->living += styles[cell->plants[slot]].living && styles[cell->ground[slot]].soil;
	}
	return true;
}

static bool may_grow_living(const struct pzc_tileset *styles, const struct pzc_intent *intent) {
	const struct pzc_land_intent *land = &intent->land;
	if (intent->layer == PZC_LAND)
		return styles[land->tree].living || styles[land->shrub].living || styles[land->herb].living;
	return intent->layer == PZC_OBJECT && styles[intent->object.plant].living;
}

/* A build may keep or collect cells without painting them, so this paints for itself those that
 * could have any. Most maps have none. */
void pzc_mod_note_living_plants(const struct pzc_world *world, struct pzc_notes *notes) {
	struct pzc_palette palette;
	pzc_palette_init(&palette, world->palette, world->styles.count);
	struct pzc_mask cells = pzc_mask_new(&palette.arena, world->projection.cells);
	pzc_mask_fill(&cells, cells.box, may_grow_living(palette.styles, &world->background_land));
	PZC_EACH (object, &world->objects) {
		const struct pzc_box box = object->box;
		if (may_grow_living(palette.styles, &object->intent))
			pzc_mask_fill(&cells,
			              (struct pzc_box){box.x0 / PZC_CELL, box.y0 / PZC_CELL,
			                               (box.x1 - 1) / PZC_CELL + 1,
			                               (box.y1 - 1) / PZC_CELL + 1},
			              true);
	}
	struct plant_count count = {&palette, 0};
	struct pzc_error never;
	if (pzc_mask_count(&cells))
		pzc_raster_chosen(world, &cells, (struct pzc_workers){1, NULL}, count_living, &count,
		                  &never);
	if (count.living > PZC_MOST_LIVING_PLANTS)
		pzc_note(notes,
		         "the map has %zu living plants, and " PZC_LIVING_PLANTS_RISK
		         "; plant scenery, such as \"potatoes\" instead of \"living_potatoes\"",
		         count.living);
	pzc_palette_free(&palette);
}

/* ---- Fuel ---- */

static bool has_pump(const struct pzc_world *world, const struct pzc_object *object) {
	if (object->intent.layer == PZC_ZONE)
		return object->intent.zone.parking == PZC_PUMPS;
	return object->intent.layer == PZC_FIXTURE && object->pieces.count &&
	       pzc_name_ends(world->styles.items[object->pieces.items[0].piece.style].name,
	                     "fuel_pump");
}

/* A map with only a few cars is a trial, and the note would be noise. The place that the note
 * offers is by the most cars, since they can reach it. */
static void note_no_fuel(const struct pzc_world *world, struct pzc_notes *notes) {
	enum { FEW_ZONES = 5 };
	const struct pzc_object *busiest = NULL;
	size_t zones = 0;
	PZC_EACH (object, &world->objects) {
		if (has_pump(world, object))
			return;
		if (!object->rectangles.count || !pzc_holds_cars(&object->intent.zone))
			continue;
		zones++;
		busiest =
		    !busiest || object->rectangles.count > busiest->rectangles.count ? object : busiest;
	}
	if (!busiest)
		return;
	const struct pzc_point place = pzc_unproject(
	    &world->projection, pzc_square_centre(pzc_box_middle(busiest->rectangles.items[0].box)));
	(zones < FEW_ZONES ? pzc_note_quietly : pzc_note)(
	    notes,
	    "the map has cars but no fuel pumps; for a fuel station, add a line like this to the rule "
	    "file: "
	    "map:add { id = \"fuel\", tags = { amenity = \"fuel\" }, at = { lon = %.6f, lat = %.6f } }",
	    place.x, place.y);
}

/* ---- Labels ---- */

static const char *label_of(const struct pzc_object *object) {
	if (object->intent.layer == PZC_LABEL)
		return object->intent.label.text;
	if (object->plan)
		return object->intent.building.name;
	return pzc_road_line_of(object) ? object->intent.road.name : NULL;
}

/* By the first bytes of UTF-8: from Greek to Korean, but for Vietnamese, punctuation and signs. */
static bool is_latin(const char *text) {
	for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++)
		if (*byte >= 0xCE && *byte <= 0xED && *byte != 0xE2 && !(*byte == 0xE1 && byte[1] >= 0xB8))
			return false;
	return true;
}

static void note_alphabet(const struct pzc_world *world, struct pzc_notes *notes) {
	size_t count = 0;
	PZC_EACH (object, &world->objects)
		count += label_of(object) && !is_latin(label_of(object));
	if (count)
		pzc_note(
		    notes,
		    "the game's map may leave out %zu name%s in another alphabet than the Latin one, "
		    "unless the game is set to that language; for Latin names, the rule file needs "
		    "map:use \"latin-labels\", and the data name:en tags for all but Cyrillic and Greek",
		    count, pzc_plural(count));
}

void pzc_mod_note_risks(const struct pzc_world *world, struct pzc_notes *notes) {
	note_position(world, notes);
	note_save_size(world, notes);
	pzc_mod_note_living_plants(world, notes);
	note_no_fuel(world, notes);
	note_alphabet(world, notes);
	if (!has_buildings(world))
		pzc_note(notes, "the map has no buildings, so players start outdoors");
}
