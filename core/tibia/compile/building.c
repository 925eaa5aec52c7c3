/* Puts buildings on the map, and makes houses of the dwellings. */
#include "tibia/compile/storeys.h"

/* A roof is the ground of the floor above. It yields to a taller neighbour's wall. */
static void lay_roof(struct pzc_land *land, const struct pzc_object *building, int level) {
	const struct pzc_plan *plan = building->plan;
	const struct pzc_building_intent *intent = &building->intent.building;
	const struct pzc_box corners = pzc_box_corners(plan->footprint.box);
	const bool upright = pzc_box_height(corners) > pzc_box_width(corners);
	const uint16_t roof =
	    plan->roof.heights
	        ? pzc_palette_item(&land->palette, intent->roof, PZC_ROLE_RUN + upright, 0)
	        : pzc_palette_item(&land->palette, intent->flat_roof, PZC_ROLE_ITEMS, 0);
	PZC_EACH_SQUARE (at, corners)
		if (pzc_mask_meets(&plan->footprint, pzc_squares_round(at)) &&
		    !pzc_land_tile(land, at, level))
			pzc_land_put(land, at, level, 0, roof, (struct pzc_thing){0});
}

void pzc_land_cover(struct pzc_land *land, const struct pzc_object *building) {
	lay_roof(land, building, 1);
}

static void put_spot(const struct pzc_storeys *storeys, struct pzc_square at, int level,
                     struct pzc_house *house, int *doors) {
	const struct pzc_spot *spot = pzc_spot_at(storeys, at, level);
	const struct pzc_tile *earlier = pzc_land_tile(storeys->land, at, level);
	/* A shared wall belongs to the house that was built first. */
	if (spot->use == PZC_SPOT_OUTSIDE || (earlier && earlier->house))
		return;
	struct pzc_thing item = {.id = spot->item};
	if (house->id && spot->use == PZC_SPOT_DOOR && spot->item)
		item.door = (uint8_t)pzc_min(++*doors, UINT8_MAX);
	house->size += spot->use >= PZC_SPOT_TAKEN;
	pzc_land_put(storeys->land, at, level, house->id, spot->ground, item);
}

void pzc_land_build(struct pzc_land *land, const struct pzc_object *building) {
	struct pzc_storeys storeys;
	pzc_storeys_lay_out(&storeys, land, building);
	struct pzc_house house = {.name = storeys.intent->address, .beds = (uint32_t)storeys.beds};
	if (storeys.intent->home && storeys.enterable) {
		house.id = house.client_id = (uint32_t)land->map.houses.count + 1;
		house.entry = pzc_land_position(land, storeys.doorstep, 0);
	}
	int doors = 0;
	for (int level = storeys.plan->lowest; level < storeys.top; level++)
		PZC_EACH_SQUARE (at, storeys.box)
			put_spot(&storeys, at, level, &house, &doors);
	lay_roof(land, building, storeys.top);
	if (house.id)
		pzc_push(&land->map.houses, house);
	free(storeys.spots);
}
