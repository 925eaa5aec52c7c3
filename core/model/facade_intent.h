/* The fields of a building that concern its outside: what is on its walls and its roof, and what
 * stands round it. They are a part of the list in building_intent.h. */
#pragma once

// clang-format off

#define PZC_FACADE_FIELDS(FIELD) \
	FIELD(shutters, STYLE("trim"), OPTIONAL | UNPLANNED) \
	FIELD(plinth, STYLE("trim"), OPTIONAL | UNPLANNED) \
	FIELD(cornice, STYLE("trim"), OPTIONAL | UNPLANNED) \
	FIELD(corners, STYLE("trim"), OPTIONAL | UNPLANNED) \
	FIELD(skirting, STYLE("trim"), OPTIONAL | UNPLANNED) \
	FIELD(decay, NUMBER(0, 1), UNPLANNED) /* see wear.h */ \
	FIELD(props, PROPS, OPTIONAL | UNSTORED | UNPLANNED) \
	FIELD(path, STYLE("ground"), OPTIONAL | UNSTORED | UNPLANNED) /* from its doors to the street */ \
	FIELD(wide_path, FLAG, UNSTORED | UNPLANNED) \
	FIELD(porch, FLAG, UNSTORED | UNPLANNED) \
	FIELD(porch_width, INTEGER(1, 15), UNSTORED | UNPLANNED, .alias = "porch.width") /* in squares */ \
	FIELD(porch_floor, STYLE("ground"), OPTIONAL | UNSTORED | UNPLANNED, .alias = "porch.floor") \
	FIELD(porch_roof, STYLE("floor"), OPTIONAL | UNSTORED | UNPLANNED, .alias = "porch.roof") \
	FIELD(porch_post, STYLE("furniture"), OPTIONAL | UNSTORED | UNPLANNED, .alias = "porch.post") \
	FIELD(porch_railing, STYLE("fence"), OPTIONAL | UNSTORED | UNPLANNED, .alias = "porch.railing")

// clang-format on
