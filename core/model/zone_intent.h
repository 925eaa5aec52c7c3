/* The fields of a zone. See intent.h. */
#pragma once

#include "model/field.h"

enum pzc_parking { PZC_NO_PARKING, PZC_STALLS, PZC_VEHICLES /* wherever they are drawn */ };

// clang-format off

#define PZC_ZONE_FIELDS(FIELD) \
	FIELD(type, STYLE("zone"), 0) \
	FIELD(deep, STYLE("zone"), OPTIONAL) /* its type further than `depth` from any road */ \
	FIELD(depth, NUMBER(0, 1000), 0) \
	FIELD(parking, OPTION("way of parking", "none", "stalls", "vehicles"), DERIVED) \
	FIELD(vehicles, WORD, OPTIONAL) \
	FIELD(direction, OPTION("direction", "any", "N", "W", "S", "E"), 0) /* 1 + a pzc_side */ \
	FIELD(lines, STYLE("marking"), OPTIONAL) /* between stalls */

struct pzc_zone_intent { PZC_ZONE_FIELDS(PZC_MEMBER) };

// clang-format on
