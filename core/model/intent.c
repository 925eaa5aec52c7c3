#include "model/intent.h"

#include <string.h>

#define NAMED(name, member, type) \
	{ name, PZC_FIELD_##type, offsetof(struct pzc_intent, member), NULL }
#define FIELD(layer, name, type) NAMED(#name, layer.name, type)
#define ONE_OF(layer, name, options) \
	{ #name, PZC_FIELD_INTEGER, offsetof(struct pzc_intent, layer.name), options }

static const char *const road_classes[] = {"path", "track", "lane", "street", "main", NULL};
static const char *const roof_shapes[] = {"flat", "gabled", "hipped", "gabled_across", NULL};
static const char *const parkings[] = {"none", "stalls", "vehicles", NULL};
static const char *const directions[] = {"any", "N", "W", "S", "E", NULL};
static const char *const gate_sizes[] = {"wicket", "wide", NULL};
static const char *const hands[] = {"right", "left", NULL};
static const char *const label_ranks[] = {"place", "town", "water", "forest", NULL};

/* World files store fields and options by position. Add new ones at the end of their list. */

static const struct pzc_field zone_fields[] = {
    FIELD(zone, type, STYLE),    FIELD(zone, deep, STYLE),
    FIELD(zone, depth, NUMBER),  ONE_OF(zone, parking, parkings),
    FIELD(zone, vehicles, TEXT), ONE_OF(zone, direction, directions),
    FIELD(zone, lines, STYLE),
};

static const struct pzc_field land_fields[] = {
    FIELD(land, ground, STYLE),
    FIELD(land, patches, STYLE),
    NAMED("tree", land.plants[PZC_TREES].style, STYLE),
    NAMED("trees", land.plants[PZC_TREES].per_are, NUMBER),
    NAMED("shrub", land.plants[PZC_SHRUBS].style, STYLE),
    NAMED("shrubs", land.plants[PZC_SHRUBS].per_are, NUMBER),
    NAMED("herb", land.plants[PZC_HERBS].style, STYLE),
    NAMED("herbs", land.plants[PZC_HERBS].per_are, NUMBER),
    FIELD(land, tree_rows, NUMBER),
    FIELD(land, herb_rows, NUMBER),
    FIELD(land, no_yards, FLAG),
};

static const struct pzc_field water_fields[] = {
    FIELD(water, ground, STYLE), FIELD(water, bank, STYLE), FIELD(water, width, NUMBER),
    FIELD(water, area, FLAG),    FIELD(water, shore, FLAG),
};

static const struct pzc_field road_fields[] = {
    ONE_OF(road, class, road_classes), FIELD(road, surface, STYLE),
    FIELD(road, width, NUMBER),        FIELD(road, area, FLAG),
    FIELD(road, bridge, FLAG),         FIELD(road, name, TEXT),
    FIELD(road, pavement, NUMBER),     FIELD(road, paving, STYLE),
    FIELD(road, kerb, STYLE),          FIELD(road, centre_line, STYLE),
    FIELD(road, rails, STYLE),         FIELD(road, railing, STYLE),
    FIELD(road, lamp, STYLE),          FIELD(road, lamp_spacing, NUMBER),
    FIELD(road, raised, FLAG),
};

static const struct pzc_field object_fields[] = {
    FIELD(object, plant, STYLE),
    FIELD(object, spacing, NUMBER),
};

static const struct pzc_field building_fields[] = {
    FIELD(building, kind, TEXT),
    FIELD(building, map_label, TEXT),
    FIELD(building, levels, INTEGER),
    ONE_OF(building, roof_shape, roof_shapes),
    FIELD(building, wall, STYLE),
    FIELD(building, trim, STYLE),
    FIELD(building, roof, STYLE),
    FIELD(building, flat_roof, STYLE),
    FIELD(building, door, STYLE),
    FIELD(building, home_door, STYLE),
    FIELD(building, window, STYLE),
    FIELD(building, stairs, STYLE),
    FIELD(building, railing, STYLE),
    FIELD(building, inner_wall, STYLE),
    FIELD(building, floor, STYLE),
    FIELD(building, wall_all_round, FLAG),
    FIELD(building, rooms, INTERIOR),
    FIELD(building, upper_rooms, INTERIOR),
    FIELD(building, cellar, INTERIOR),
    FIELD(building, room, INTERIOR),
    FIELD(building, hall, INTERIOR),
    FIELD(building, spare_room, INTERIOR),
    FIELD(building, finishes, INTERIOR),
    FIELD(building, bay, INTEGER),
    FIELD(building, attached, TEXT),
    FIELD(building, door_to, TEXT),
    FIELD(building, window_spacing, NUMBER),
    FIELD(building, zombies, NUMBER),
    FIELD(building, spawn, FLAG),
    FIELD(building, home, FLAG),
    FIELD(building, name, TEXT),
    FIELD(building, professions, TEXT),
    FIELD(building, outfits, TEXT),
    FIELD(building, yard, FLAG),
    FIELD(building, way_out, FLAG),
    NAMED("yard.front", building.yard_front, NUMBER),
    NAMED("yard.side", building.yard_side, NUMBER),
    NAMED("yard.back", building.yard_back, NUMBER),
    FIELD(building, address, TEXT),
};

static const struct pzc_field fence_fields[] = {
    FIELD(fence, style, STYLE),
    FIELD(fence, posts, NUMBER),
};

static const struct pzc_field gate_fields[] = {
    ONE_OF(gate, size, gate_sizes),
    ONE_OF(gate, opens, hands),
    FIELD(gate, open, FLAG),
};

static const struct pzc_field crossing_fields[] = {
    FIELD(crossing, marking, STYLE),
};

static const struct pzc_field fixture_fields[] = {
    FIELD(fixture, spacing, NUMBER),
    FIELD(fixture, rows, FLAG),
};

static const struct pzc_field label_fields[] = {
    FIELD(label, text, TEXT),
    ONE_OF(label, importance, label_ranks),
};

#define LAYER(name) \
	{ #name, name##_fields, PZC_COUNT(name##_fields) }

const struct pzc_layer_schema pzc_layers[PZC_LAYERS] = {
    [PZC_ZONE] = LAYER(zone),       [PZC_LAND] = LAYER(land),     [PZC_WATER] = LAYER(water),
    [PZC_ROAD] = LAYER(road),       [PZC_OBJECT] = LAYER(object), [PZC_BUILDING] = LAYER(building),
    [PZC_GATE] = LAYER(gate),       [PZC_FENCE] = LAYER(fence),   [PZC_CROSSING] = LAYER(crossing),
    [PZC_FIXTURE] = LAYER(fixture), [PZC_LABEL] = LAYER(label),
};

size_t pzc_field_size(const struct pzc_field *field) {
	static const size_t sizes[] = {
	    [PZC_FIELD_NUMBER] = sizeof(double),      [PZC_FIELD_INTEGER] = sizeof(int),
	    [PZC_FIELD_FLAG] = sizeof(bool),          [PZC_FIELD_TEXT] = sizeof(const char *),
	    [PZC_FIELD_STYLE] = sizeof(pzc_style_id), [PZC_FIELD_INTERIOR] = sizeof(int),
	};
	return sizes[field->type];
}

bool pzc_layer_named(const char *name, enum pzc_layer *layer) {
	for (enum pzc_layer each = 0; name && each < PZC_LAYERS; each++)
		if (strcmp(pzc_layers[each].name, name) == 0) {
			*layer = each;
			return true;
		}
	return false;
}

bool pzc_intent_fills(const struct pzc_intent *intent) {
	switch (intent->layer) {
	case PZC_WATER:
		return intent->water.area;
	case PZC_ROAD:
		return intent->road.area;
	case PZC_ZONE:
		return intent->zone.parking != PZC_VEHICLES;
	case PZC_LAND:
	case PZC_BUILDING:
		return true;
	default:
		return false;
	}
}
