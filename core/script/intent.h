/* What the rules decided to make of a feature, as plain structs. Lengths are in metres. Each field
 * has the name that rule files use; lua/pzc/layers.lua says what values it takes. */
#pragma once

#include "script/style.h"

/* In the order in which they are painted. */
enum pzc_layer { PZC_ZONE, PZC_LAND, PZC_WATER, PZC_ROAD, PZC_OBJECT, PZC_BUILDING, PZC_LAYERS };

struct pzc_zone_intent {
	pzc_style_id type;
};

enum pzc_plant_tier { PZC_TREES, PZC_SHRUBS, PZC_HERBS, PZC_PLANT_TIERS };

struct pzc_land_intent {
	pzc_style_id ground, patches;
	struct {
		pzc_style_id style;
		double per_are; /* plants on 100 square metres */
	} plants[PZC_PLANT_TIERS];
};

struct pzc_water_intent {
	pzc_style_id ground, bank;
	double width;
	bool area;
};

/* From the least to the most important. */
enum pzc_road_class { PZC_PATH, PZC_TRACK, PZC_LANE, PZC_STREET, PZC_MAIN_ROAD };

struct pzc_road_intent {
	int class;
	pzc_style_id surface;
	double width;
	bool area, bridge;
};

struct pzc_object_intent {
	pzc_style_id plant;
	double spacing;
};

enum pzc_roof_shape { PZC_ROOF_FLAT, PZC_ROOF_GABLED, PZC_ROOF_HIPPED };

struct pzc_building_intent {
	const char *kind, *map_label;
	int levels, roof_shape;
	pzc_style_id wall, trim, roof, flat_roof, door, home_door, window, stairs, railing;
	pzc_style_id inner_wall, floor; /* for every room; 0 leaves them to each */
	bool wall_all_round; /* `wall` is also on the outer walls that are seen from inside */
	int rooms, upper_rooms, cellar; /* programmes, in struct pzc_interiors */
	int room, hall, spare_room;     /* room types */
	int finishes;
	int bay;                        /* in squares; 0 leaves the building whole */
	const char *attached, *door_to; /* other buildings' source ids, or NULL */
	double window_spacing, zombies;
	bool spawn, home;
};

struct pzc_intent {
	enum pzc_layer layer;
	union {
		struct pzc_zone_intent zone;
		struct pzc_land_intent land;
		struct pzc_water_intent water;
		struct pzc_road_intent road;
		struct pzc_object_intent object;
		struct pzc_building_intent building;
	};
};

/* One description of the structs above serves both reading them from Lua and storing them. */
struct pzc_field {
	const char *name;
	enum {
		PZC_FIELD_NUMBER,
		PZC_FIELD_INTEGER,
		PZC_FIELD_FLAG,
		PZC_FIELD_TEXT,
		PZC_FIELD_STYLE
	} type;
	size_t offset;              /* in struct pzc_intent */
	const char *const *choices; /* for an integer that Lua gives by name; ends with NULL */
};

struct pzc_layer_schema {
	const char *name;
	const struct pzc_field *items;
	size_t count;
};

extern const struct pzc_layer_schema pzc_layers[PZC_LAYERS];

/* False if there is no such layer. */
bool pzc_layer_named(const char *name, enum pzc_layer *layer);

/* Whether the feature is filled, rather than drawn along its lines. */
bool pzc_intent_fills(const struct pzc_intent *intent);
