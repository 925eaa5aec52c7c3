/* What palettes/tibia/ says: about items, about the world, and about each style. */
#pragma once

#include "script/script.h"
#include "tibia/map/map.h"

/* The lists of items that a style can have. lua/pzc/targets/tibia.lua makes them. */
enum pzc_role {
	PZC_ROLE_ITEMS,
	PZC_ROLE_POLE, /* + 1 if the wall goes on to the west, + 2 if to the north */
	PZC_ROLE_RUN,  /* this and the next two: + 0 if it lies east to west, + 1 if north to south */
	PZC_ROLE_DOOR = PZC_ROLE_POLE + 4,
	PZC_ROLE_WINDOW = PZC_ROLE_DOOR + 2,
	PZC_ROLE_UP = PZC_ROLE_WINDOW + 2, /* + the side that stairs rise to: north or west */
	PZC_ROLE_DOWN = PZC_ROLE_UP + 2,
	PZC_ROLE_PLANT, /* + pzc_plant_tier */
	PZC_ROLES = PZC_ROLE_PLANT + PZC_PLANT_TIERS,
};

struct pzc_item_ids {
	const uint16_t *items;
	size_t count;
};

struct pzc_item_set {
	struct pzc_item_ids roles[PZC_ROLES];
	bool bed; /* its two items lie away from its back, not along it */
};

struct pzc_tibia_palette {
	struct pzc_item_types *types;
	struct pzc_square origin;  /* of a compiled map, in areas */
	int rent;                  /* for each tile of a house */
	const char *unnamed_house; /* goes before the number of one without an address */
	const char *flat;          /* goes before the number of a flat */
	struct pzc_item_set *sets; /* by pzc_style_id */
};

/* With NULL for `styles` there are no sets. Free the palette whether or not this succeeds. */
bool pzc_tibia_palette_load(struct pzc_tibia_palette *palette, struct pzc_script *script,
                            const struct pzc_styles *styles, struct pzc_error *error);
void pzc_tibia_palette_free(struct pzc_tibia_palette *palette);

/* One of a role's items, or 0 if the style has none for it. */
static inline uint16_t pzc_palette_item(const struct pzc_tibia_palette *palette, pzc_style_id style,
                                        int role, unsigned random_bits) {
	const struct pzc_item_ids ids = palette->sets[style].roles[role];
	return ids.count ? ids.items[random_bits % ids.count] : 0;
}
