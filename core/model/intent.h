/* What the rules decided to make of a feature, as plain structs. Lengths are in metres. Each field
 * has the name that rule files use; lua/pzc/catalogue/layers.lua says what values it takes. */
#pragma once

#include "model/interior.h"

/* In the order in which they are painted. */
enum pzc_layer {
	PZC_ZONE,
	PZC_LAND,
	PZC_WATER,
	PZC_ROAD,
	PZC_OBJECT,
	PZC_BUILDING,
	PZC_GATE,
	PZC_FENCE,
	PZC_CROSSING,
	PZC_FIXTURE,
	PZC_LABEL,
	PZC_LAYERS
};

enum pzc_parking { PZC_NO_PARKING, PZC_STALLS, PZC_VEHICLES /* wherever they are drawn */ };

struct pzc_zone_intent {
	pzc_style_id type;
	pzc_style_id deep; /* the type that it has further than `depth` from any road, or 0 */
	double depth;
	int parking; /* pzc_parking */
	const char *vehicles;
	int direction;      /* 1 + the pzc_side that cars face, or 0 */
	pzc_style_id lines; /* between stalls */
};

enum pzc_plant_tier { PZC_TREES, PZC_SHRUBS, PZC_HERBS, PZC_PLANT_TIERS };

struct pzc_land_intent {
	pzc_style_id ground, patches;
	struct {
		pzc_style_id style;
		double per_are; /* plants on 100 square metres */
	} plants[PZC_PLANT_TIERS];
	double tree_rows, herb_rows; /* the distance between rows; 0 scatters them */
	bool no_yards;
};

struct pzc_water_intent {
	pzc_style_id ground, bank;
	double width;
	bool area, shore;
};

/* From the least to the most important. */
enum pzc_road_class { PZC_PATH, PZC_TRACK, PZC_LANE, PZC_STREET, PZC_MAIN_ROAD };

struct pzc_road_intent {
	int class;
	pzc_style_id surface;
	double width;
	bool area, bridge;
	const char *name;
	double pavement; /* the width of each; 0 for none */
	pzc_style_id paving, kerb, centre_line, rails, railing, lamp;
	double lamp_spacing;
	bool raised; /* it is itself a pavement */
};

struct pzc_object_intent {
	pzc_style_id plant;
	double spacing;
};

enum pzc_roof_shape { PZC_ROOF_FLAT, PZC_ROOF_GABLED, PZC_ROOF_HIPPED, PZC_ROOF_GABLED_ACROSS };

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
	const char *name;        /* for the game's map */
	const char *professions; /* of those who start here, with spaces between; or NULL */
	const char *outfits;     /* of its zombies, or NULL */
	bool yard, way_out;
	double yard_front, yard_side, yard_back;
	const char *address; /* or NULL */
};

/* A gate as layout needs it. */
struct pzc_gate_design {
	pzc_style_id style;
	int width;  /* in edges */
	bool rigid; /* its pieces have a fixed order on the map, and it cannot stand open */
};

struct pzc_gate_request {
	double at; /* where it starts, along the line */
	struct pzc_gate_design design;
	bool left, open;
};

/* The members after `posts` are for layout, and are not stored. */
struct pzc_fence_intent {
	pzc_style_id style;
	double posts; /* the distance between them; 0 for none, and less for posts at loose ends only */
	int alternate_every;
	struct pzc_gate_design wicket, wide_gate;
	struct {
		struct pzc_gate_request *items;
		size_t count;
	} gates;
};

struct pzc_gate_intent {
	int size;  /* pzc_gate_size: which of the fence's own gates it is, without a style */
	int opens; /* 1 for the left */
	bool open;
	struct pzc_gate_design design;  /* not stored */
	struct pzc_fence_intent flanks; /* for a gate that is drawn as a line; not stored */
};

enum pzc_gate_size { PZC_WICKET, PZC_WIDE_GATE };

struct pzc_crossing_intent {
	pzc_style_id marking;
};

struct pzc_fixture_intent {
	double spacing;
	bool rows;
	struct pzc_furniture item; /* not stored */
};

struct pzc_label_intent {
	const char *text;
	int importance; /* pzc_label_rank */
};

enum pzc_label_rank { PZC_LABEL_PLACE, PZC_LABEL_TOWN, PZC_LABEL_WATER, PZC_LABEL_FOREST };

struct pzc_intent {
	enum pzc_layer layer;
	union {
		struct pzc_zone_intent zone;
		struct pzc_land_intent land;
		struct pzc_water_intent water;
		struct pzc_road_intent road;
		struct pzc_object_intent object;
		struct pzc_building_intent building;
		struct pzc_fence_intent fence;
		struct pzc_gate_intent gate;
		struct pzc_crossing_intent crossing;
		struct pzc_fixture_intent fixture;
		struct pzc_label_intent label;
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
		PZC_FIELD_STYLE,
		PZC_FIELD_INTERIOR, /* an integer that indexes a list of struct pzc_interiors */
	} type;
	size_t offset;              /* in struct pzc_intent */
	const char *const *options; /* for an integer that Lua gives by name; ends with NULL */
};

struct pzc_layer_schema {
	const char *name;
	const struct pzc_field *items;
	size_t count;
};

extern const struct pzc_layer_schema pzc_layers[PZC_LAYERS];

size_t pzc_field_size(const struct pzc_field *field);

/* False if there is no such layer. */
bool pzc_layer_named(const char *name, enum pzc_layer *layer);

/* Whether the feature is filled, rather than drawn along its lines. */
bool pzc_intent_fills(const struct pzc_intent *intent);
