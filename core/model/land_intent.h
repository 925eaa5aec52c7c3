/* The fields of land and of water. See intent.h. */
#pragma once

#include "model/field.h"

enum pzc_plant_tier { PZC_TREES, PZC_SHRUBS, PZC_HERBS, PZC_PLANT_TIERS };

// clang-format off

#define PZC_LAND_FIELDS(FIELD) \
	FIELD(ground, STYLE("ground"), 0) \
	FIELD(patches, STYLE("ground"), OPTIONAL) \
	FIELD(tree, STYLE("plant"), REQUIRED) \
	FIELD(trees, NUMBER(0, 100), 0) /* on 100 square metres, as are the shrubs and herbs */ \
	FIELD(shrub, STYLE("plant"), REQUIRED) \
	FIELD(shrubs, NUMBER(0, 100), 0) \
	FIELD(herb, STYLE("plant"), REQUIRED) \
	FIELD(herbs, NUMBER(0, 100), 0) \
	FIELD(tree_rows, NUMBER(1, 100), OPTIONAL) /* the distance between rows; 0 scatters them */ \
	FIELD(herb_rows, NUMBER(1, 100), OPTIONAL) \
	FIELD(no_yards, FLAG, 0) \
	FIELD(decay, NUMBER(0, 1), 0) /* see wear.h */ \
	FIELD(clumps, NUMBER(0, 1), 0) /* how strongly its plants gather */ \
	FIELD(clump_herb, STYLE("plant"), OPTIONAL) /* in the heart of a clump */ \
	FIELD(odd_herb, STYLE("plant"), OPTIONAL) /* here and there among the herbs */ \
	FIELD(fringe, STYLE("plant"), OPTIONAL) /* shrubs inside its outline */ \
	FIELD(props, PROPS, OPTIONAL | UNSTORED) \
	FIELD(lines, STYLE("marking"), OPTIONAL | UNSTORED) /* of a pitch */

#define PZC_WATER_FIELDS(FIELD) \
	FIELD(ground, STYLE("ground"), 0) \
	FIELD(bank, STYLE("ground"), OPTIONAL) \
	FIELD(width, NUMBER(0.1, 200), REQUIRED) \
	FIELD(area, FLAG, 0) \
	FIELD(shore, FLAG, 0) \
	FIELD(reeds, STYLE("plant"), OPTIONAL) /* in beds along its edge */

struct pzc_land_intent { PZC_LAND_FIELDS(PZC_MEMBER) };
struct pzc_water_intent { PZC_WATER_FIELDS(PZC_MEMBER) };

// clang-format on
