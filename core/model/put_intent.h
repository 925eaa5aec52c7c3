/* The fields of what is put on exact squares. lua/pzc/rules/puts.lua works them out; no rule can
 * set them. */
#pragma once

#include "model/field.h"
#include "model/interior.h"

/* Each takes away more than the one before. */
enum pzc_clearing { PZC_CLEAR_NOTHING, PZC_CLEAR_THINGS, PZC_CLEAR_WALLS, PZC_CLEAR_ALL };

// clang-format off

#define PZC_PUT_FIELDS(FIELD) \
	FIELD(level, NUMBER(-1, 31), 0) \
	FIELD(clear, OPTION("clearing", "nothing", "things", "walls", "all"), 0) \
	FIELD(replace, FLAG, 0) /* its pieces take the place of those of their kind */ \
	FIELD(displaces, FLAG, 0) /* the planner's furniture makes way for it */ \
	FIELD(indoors, FLAG, 0) /* layout finds this out */ \
	FIELD(ground, STYLE("ground"), 0) \
	FIELD(soil, STYLE("ground"), 0) /* laid under it, if nothing can grow on the ground there */ \
	FIELD(plant, STYLE("plant"), 0) \
	FIELD(floor, STYLE("floor"), UNSTORED) \
	FIELD(tile, STYLE("tile"), UNSTORED) \
	FIELD(item, FURNITURE, UNSTORED) \
	FIELD(role, INTEGER(0, 255), UNSTORED) /* a tile's pzc_piece_kind, or an item's pzc_mount */ \
	FIELD(side, INTEGER(0, 3), UNSTORED) /* a tile's edge, or an item's back */ \
	FIELD(blocks, FLAG, UNSTORED) /* nobody can walk straight across its squares */ \
	FIELD(order, INTEGER(0, 0x7fffffff), UNSTORED) /* the greater is painted later */

struct pzc_put_intent { PZC_PUT_FIELDS(PZC_MEMBER) };

// clang-format on
