/* The fields of a road, a turning circle and a crossing. See intent.h. */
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
	FIELD(passage, FLAG, UNSTORED) /* buildings are carried over it */ \
	FIELD(drops_kerb, FLAG, 0) /* pavements run over it, with their kerbs lowered */ \
	FIELD(cut_first, FLAG, DERIVED) /* layout finds which ends need no round cap */ \
	FIELD(cut_last, FLAG, DERIVED) \
	FIELD(corner, NUMBER(0, 20), OPTIONAL | UNSTORED) /* the radius at junctions */ \
	FIELD(turning_circle, NUMBER(0, 30), OPTIONAL | UNSTORED) /* the radius at a dead end */ \
	FIELD(one_way, FLAG, UNSTORED) \
	FIELD(keeps_left, FLAG, UNSTORED) \
	FIELD(lanes, INTEGER(1, 16), OPTIONAL | UNSTORED) \
	FIELD(lane_line, STYLE("marking"), OPTIONAL | UNSTORED) \
	FIELD(double_line, FLAG, UNSTORED) /* its centre line is two unbroken ones */ \
	FIELD(stop_line, STYLE("marking"), OPTIONAL | UNSTORED) \
	FIELD(median, STYLE("ground"), OPTIONAL | UNSTORED) \
	FIELD(tier, INTEGER(0, 10), UNSTORED) /* of two bridges that cross, the greater is above */ \
	FIELD(ramp, STYLE("ramp"), OPTIONAL | UNSTORED) /* this or the next lets a bridge rise */ \
	FIELD(stairs, STYLE("stairs"), OPTIONAL | UNSTORED) \
	FIELD(pier, STYLE("furniture"), OPTIONAL | UNSTORED) \
	FIELD(lamp_item, FURNITURE, DERIVED | UNSTORED) \
	FIELD(props, PROPS, OPTIONAL | UNSTORED) \
	FIELD(verge, STYLE("plant"), OPTIONAL) /* what grows beside it */ \
	FIELD(decay, NUMBER(0, 1), 0) /* see wear.h */

#define PZC_TURNING_FIELDS(FIELD) \
	FIELD(radius, NUMBER(1, 30), 0) \
	FIELD(island, STYLE("ground"), OPTIONAL | UNSTORED)

#define PZC_CROSSING_FIELDS(FIELD) \
	FIELD(marking, STYLE("marking"), 0)

struct pzc_road_intent { PZC_ROAD_FIELDS(PZC_MEMBER) };
struct pzc_turning_intent { PZC_TURNING_FIELDS(PZC_MEMBER) };
struct pzc_crossing_intent { PZC_CROSSING_FIELDS(PZC_MEMBER) };

// clang-format on
