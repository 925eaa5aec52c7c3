/* The fields of a road and of a crossing. See intent.h. */
#pragma once

#include "model/field.h"

/* From the least to the most important. */
enum pzc_road_class { PZC_PATH, PZC_TRACK, PZC_LANE, PZC_STREET, PZC_MAIN_ROAD };

enum pzc_road_side { PZC_BOTH_SIDES, PZC_LEFT_SIDE, PZC_RIGHT_SIDE };

// clang-format off

#define PZC_ROAD_FIELDS(FIELD) \
	FIELD(class, OPTION("road class", "path", "track", "lane", "street", "main"), 0) \
	FIELD(surface, STYLE("ground"), REQUIRED) \
	FIELD(width, NUMBER(0.1, 60), REQUIRED) \
	FIELD(area, FLAG, 0) \
	FIELD(bridge, FLAG, 0) \
	FIELD(name, TEXT, OPTIONAL) \
	FIELD(pavement, NUMBER(0, 20), OPTIONAL) /* the width of each */ \
	FIELD(paving, STYLE("ground"), REQUIRED) \
	FIELD(kerb, STYLE("kerb"), OPTIONAL) \
	FIELD(centre_line, STYLE("marking"), OPTIONAL) \
	FIELD(rails, STYLE("rails"), OPTIONAL) \
	FIELD(railing, STYLE("fence"), OPTIONAL) \
	FIELD(lamp, STYLE("furniture"), OPTIONAL) \
	FIELD(lamp_spacing, NUMBER(4, 1000), 0) \
	FIELD(raised, FLAG, 0) /* it is itself a pavement */ \
	FIELD(pavement_side, OPTION("side", "both", "left", "right"), 0) \
	FIELD(passage, FLAG, UNSTORED) /* buildings are carried over it */

#define PZC_CROSSING_FIELDS(FIELD) \
	FIELD(marking, STYLE("marking"), 0)

struct pzc_road_intent { PZC_ROAD_FIELDS(PZC_MEMBER) };
struct pzc_crossing_intent { PZC_CROSSING_FIELDS(PZC_MEMBER) };

// clang-format on
