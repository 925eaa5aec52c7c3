/* Puts buildings on the map, and makes houses of the dwellings. */
#include "tibia/compile/storeys.h"

/* A roof is the ground of the floor above. It yields to a taller neighbour's wall. */
static void lay_roof(struct pzc_land *land, const struct pzc_object *building, int level) {
	const struct pzc_plan *plan = building->plan;
	const struct pzc_building_intent *intent = &building->intent.building;
	const struct pzc_box corners = pzc_box_corners(plan->footprint.box);
	const bool upright = pzc_box_height(corners) > pzc_box_width(corners);
	const uint16_t roof =
	    plan->roof.heights && level == pzc_roof_level(plan)
	        ? pzc_palette_item(&land->palette, intent->roof, PZC_ROLE_RUN + upright, 0)
	        : pzc_palette_item(&land->palette, intent->flat_roof, PZC_ROLE_ITEMS, 0);
	PZC_EACH_SQUARE (at, corners)
		if (pzc_plan_fills_tile(plan, at, level - 1) && !pzc_land_tile(land, at, level))
			pzc_land_put(land, at, level, 0, roof, (struct pzc_thing){0});
}

void pzc_land_cover(struct pzc_land *land, const struct pzc_object *building) {
	const struct pzc_box corners = pzc_box_corners(building->plan->footprint.box);
	PZC_EACH_SQUARE (at, corners)
		if (pzc_plan_fills_tile(building->plan, at, 0))
			pzc_mask_set(&land->built, at, true);
}

/* The map's house that a spot is part of, or NULL. The building's are the last on the list. */
static struct pzc_house *house_of(const struct pzc_storeys *storeys, const struct pzc_spot *spot) {
	struct pzc_tibia_map *map = &storeys->land->map;
	return spot->house
	           ? &map->houses.items[map->houses.count - storeys->lets.count + spot->house - 1]
	           : NULL;
}

static void add_houses(const struct pzc_storeys *storeys) {
	struct pzc_land *land = storeys->land;
	struct pzc_arena *arena = &land->map.arena;
	const size_t first = land->map.houses.count + 1;
	const char *address = storeys->intent->address;
	if (!address && storeys->lets.count)
		address = pzc_arena_format(arena, "%s %zu", land->palette.unnamed_house, first);
	for (size_t i = 0; i < storeys->lets.count; i++) {
		const struct pzc_let *let = &storeys->lets.items[i];
		const uint32_t id = (uint32_t)(first + i);
		const char *name = storeys->lets.count == 1 ? address
		                                            : pzc_arena_format(arena, "%s, %s %zu", address,
		                                                               land->palette.flat, i + 1);
		pzc_push(&land->map.houses,
		         (struct pzc_house){.id = id,
		                            .client_id = id,
		                            .name = name,
		                            .entry = pzc_land_position(land, let->entry, let->level)});
	}
}

/* A door's number within its house is one byte, so any door past the last becomes a doorway. */
static void number_doors(const struct pzc_storeys *storeys, bool front) {
	for (int level = storeys->bottom; level < storeys->top; level++)
		PZC_EACH_SQUARE (at, storeys->box) {
			struct pzc_spot *spot = pzc_spot_at(storeys, at, level);
			if (spot->use != PZC_SPOT_DOOR || !spot->item || !spot->house || spot->front != front)
				continue;
			struct pzc_let *let = &storeys->lets.items[spot->house - 1];
			if (let->doors < UINT8_MAX) {
				spot->door = ++let->doors;
			} else {
				spot->item = 0;
				storeys->land->lost_doors++;
			}
		}
}

static bool is_north_or_west_wall(const struct pzc_storeys *storeys, struct pzc_square at,
                                  int level) {
	const struct pzc_box block = pzc_block_at(at);
	PZC_EACH_SQUARE (each, block)
		if (pzc_spot_at(storeys, each, level)->use >= PZC_SPOT_TAKEN)
			return true;
	return false;
}

static void put_spot(const struct pzc_storeys *storeys, struct pzc_square at, int level) {
	const struct pzc_spot *spot = pzc_spot_at(storeys, at, level);
	if (spot->use == PZC_SPOT_OUTSIDE)
		return;
	struct pzc_land *land = storeys->land;
	struct pzc_house *house = house_of(storeys, spot);
	const struct pzc_tile *earlier = pzc_land_tile(land, at, level);
	if (earlier && earlier->house) {
		/* A shared wall stays as it is, and belongs to the house to its south or east. */
		if (house && is_north_or_west_wall(storeys, at, level))
			pzc_tile_put(&land->map, pzc_land_position(land, at, level), house->id, earlier->items,
			             earlier->count);
		return;
	}
	/* A wall that bounds no room stands on whatever is there. */
	const uint16_t ground = spot->ground ? spot->ground : earlier ? earlier->items[0].id : 0;
	if (ground)
		pzc_land_put(land, at, level, house ? house->id : 0, ground,
		             (struct pzc_thing){.id = spot->item, .door = spot->door});
	if (house) {
		house->size += spot->use >= PZC_SPOT_TAKEN;
		house->beds += spot->bed;
	}
}

void pzc_land_build(struct pzc_land *land, const struct pzc_object *building) {
	struct pzc_storeys storeys;
	pzc_storeys_lay_out(&storeys, land, building);
	add_houses(&storeys);
	number_doors(&storeys, true);
	number_doors(&storeys, false);
	for (int level = storeys.bottom; level < storeys.top; level++)
		PZC_EACH_SQUARE (at, storeys.box)
			put_spot(&storeys, at, level);
	for (int level = 1; level <= storeys.top; level++)
		lay_roof(land, building, level);
	free(storeys.spots);
	free(storeys.lets.items);
}
