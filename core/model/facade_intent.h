/* The fields of a building that concern its outside: what is on its walls and its roof, and what
 * stands round it. They are a part of the list in building_intent.h. */
#pragma once

// clang-format off

#define PZC_FACADE_FIELDS(FIELD) \
	FIELD(shutters, STYLE("trim"), OPTIONAL | UNPLANNED) \
	FIELD(plinth, STYLE("trim"), OPTIONAL | UNPLANNED) \
	FIELD(cornice, STYLE("trim"), OPTIONAL | UNPLANNED) \
	FIELD(corners, STYLE("trim"), OPTIONAL | UNPLANNED) \
	FIELD(door_lamp, STYLE("furniture"), OPTIONAL | UNPLANNED) \
	FIELD(chimney, STYLE("furniture"), OPTIONAL | UNPLANNED) \
	FIELD(path, STYLE("ground"), OPTIONAL | UNSTORED | UNPLANNED) /* from its doors to the street */ \
	FIELD(porch, INTEGER(0, 0xffff), OPTIONAL | UNSTORED | UNPLANNED) /* see model/grounds.h */ \
	FIELD(outside, INTEGER(0, 0xffff), OPTIONAL | UNSTORED | UNPLANNED) /* likewise */

// clang-format on
