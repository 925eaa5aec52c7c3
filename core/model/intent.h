/* What the rules decided to make of a feature, as plain structs. Lengths are in metres.
 *
 * field.h says how to read the lists of fields. World files store fields and options by position,
 * so a new one goes last in its list. */
#pragma once

#include "model/building_intent.h"
#include "model/fixture_intent.h"
#include "model/land_intent.h"
#include "model/put_intent.h"
#include "model/road_intent.h"
#include "model/zone_intent.h"

/* In the order in which they are painted. */
enum pzc_layer {
	PZC_ZONE,
	PZC_LAND,
	PZC_WATER,
	PZC_ROAD,
	PZC_OVERPASS, /* the raised stretch of a road, whose intent it keeps */
	PZC_TURNING,
	PZC_OBJECT,
	PZC_BUILDING,
	PZC_GATE,
	PZC_FENCE,
	PZC_CROSSING,
	PZC_FIXTURE,
	PZC_LABEL,
	PZC_PUT,
	PZC_LAYERS
};

enum pzc_entrance_rank { PZC_NO_ENTRANCE, PZC_SIDE_ENTRANCE, PZC_MAIN_ENTRANCE };
enum pzc_gate_size { PZC_WICKET, PZC_WIDE_GATE };
enum pzc_label_rank { PZC_LABEL_PLACE, PZC_LABEL_TOWN, PZC_LABEL_WATER, PZC_LABEL_FOREST };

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

struct pzc_gate_requests {
	struct pzc_gate_request *items;
	size_t count;
};

// clang-format off

#define PZC_OBJECT_FIELDS(FIELD) \
	FIELD(plant, STYLE("plant"), 0) \
	FIELD(spacing, NUMBER(1, 1000), REQUIRED)

/* What layout must know of a fence's style. */
#define PZC_FENCE_STYLE_FIELDS(FIELD) \
	FIELD(alternate_every, INTEGER(0, 1000), DERIVED | UNSTORED) \
	FIELD(wicket, GATE, DERIVED | UNSTORED) \
	FIELD(wide_gate, GATE, DERIVED | UNSTORED)

#define PZC_FENCE_FIELDS(FIELD) \
	FIELD(style, STYLE("fence"), 0) \
	FIELD(posts, NUMBER(0, 1000), 0) /* the distance between them; under 0 for loose ends only */ \
	FIELD(gates, GATES, UNSTORED) \
	PZC_FENCE_STYLE_FIELDS(FIELD)

#define PZC_GATE_FIELDS(FIELD) \
	FIELD(size, OPTION("gate size", "wicket", "wide"), 0) /* which of its fence's own gates */ \
	FIELD(opens, OPTION("side", "right", "left"), 0) \
	FIELD(open, FLAG, 0) \
	FIELD(design, GATE, OPTIONAL | UNSTORED, .alias = "style") \
	FIELD(fence, STYLE("fence"), REQUIRED | UNSTORED) /* beside a gate that is drawn as a line */ \
	FIELD(gap, NUMBER(0.1, 60), OPTIONAL | UNSTORED) /* an opening so wide, with no gate in it */ \
	FIELD(entrance, OPTION("entrance", "none", "side", "main"), UNSTORED) /* of a building */ \
	PZC_FENCE_STYLE_FIELDS(FIELD)

#define PZC_LABEL_FIELDS(FIELD) \
	FIELD(text, TEXT, 0) \
	FIELD(importance, OPTION("importance", "place", "town", "water", "forest"), 0)

struct pzc_object_intent { PZC_OBJECT_FIELDS(PZC_MEMBER) };
struct pzc_fence_intent { PZC_FENCE_FIELDS(PZC_MEMBER) };
struct pzc_gate_intent { PZC_GATE_FIELDS(PZC_MEMBER) };
struct pzc_label_intent { PZC_LABEL_FIELDS(PZC_MEMBER) };

// clang-format on

struct pzc_intent {
	enum pzc_layer layer;
	union {
		struct pzc_zone_intent zone;
		struct pzc_land_intent land;
		struct pzc_water_intent water;
		struct pzc_road_intent road;
		struct pzc_turning_intent turning;
		struct pzc_object_intent object;
		struct pzc_building_intent building;
		struct pzc_fence_intent fence;
		struct pzc_gate_intent gate;
		struct pzc_crossing_intent crossing;
		struct pzc_fixture_intent fixture;
		struct pzc_label_intent label;
		struct pzc_put_intent put;
	};
};

static inline void *pzc_field_in(const struct pzc_intent *intent, const struct pzc_field *field) {
	return (char *)intent + field->offset;
}
