/* The fields of a zone. See intent.h. */
#pragma once

#include "model/field.h"

/* What stands in a zone. One that holds anything is not painted into the biome pictures. */
enum pzc_parking {
	PZC_NO_PARKING,
	PZC_STALLS,
	PZC_VEHICLES, /* wherever they are drawn */
	PZC_ANIMALS,
	PZC_PUMPS,
};

// clang-format off

#define PZC_ZONE_FIELDS(FIELD) \
	FIELD(type, STYLE("zone"), 0) \
	FIELD(deep, STYLE("zone"), OPTIONAL) /* its type further than `depth` from any road */ \
	FIELD(depth, NUMBER(0, 1000), 0) \
	FIELD(parking, OPTION("way of parking", "none", "stalls", "vehicles", "animals", "pumps"), DERIVED) \
	FIELD(vehicles, WORD, OPTIONAL) \
	FIELD(direction, OPTION("direction", "any", "N", "W", "S", "E"), 0) /* 1 + a pzc_side */ \
	FIELD(lines, STYLE("marking"), OPTIONAL) /* between stalls */ \
	FIELD(band, NUMBER(0.1, 1000), OPTIONAL) /* its width, if it follows a line */ \
	FIELD(zombies, NUMBER(0, 10), 0) \
	FIELD(sets_zombies, FLAG, DERIVED) /* even to none */ \
	FIELD(animals, WORD, OPTIONAL) \
	FIELD(cars, INTEGER(1, 60), OPTIONAL | UNSTORED) /* by it, rather than all over it */ \
	FIELD(garaged, FLAG, UNSTORED) /* cars stand behind the wide doors of its buildings too */ \
	FIELD(apron, STYLE("ground"), OPTIONAL | UNSTORED) /* under those cars, and to the road */ \
	FIELD(pump, FURNITURE, OPTIONAL | UNSTORED) \
	FIELD(decay, NUMBER(0, 1), 0) /* see wear.h */

struct pzc_zone_intent { PZC_ZONE_FIELDS(PZC_MEMBER) };

// clang-format on

static inline bool pzc_holds_cars(const struct pzc_zone_intent *zone) {
	return zone->parking == PZC_STALLS || zone->parking == PZC_VEHICLES;
}
