/* The fields of a building. See intent.h. */
#pragma once

#include "model/facade_intent.h"
#include "model/field.h"

enum pzc_roof_shape { PZC_ROOF_FLAT, PZC_ROOF_GABLED, PZC_ROOF_HIPPED, PZC_ROOF_GABLED_ACROSS };

struct pzc_designs {
	const struct pzc_design **items;
	size_t count;
	bool is_pool; /* layout takes the one that suits best, or none */
};

// clang-format off

#define PZC_BUILDING_FIELDS(FIELD) \
	FIELD(plan, DESIGNS, OPTIONAL | UNSTORED | UNPLANNED) /* in place of the planner, as is the next */ \
	FIELD(prefab, DESIGNS, OPTIONAL | UNSTORED | UNPLANNED) \
	FIELD(pinned, FLAG, UNSTORED | UNPLANNED) /* layout never moves it */ \
	FIELD(kind, TEXT, UNPLANNED) \
	FIELD(map_label, WORD, UNPLANNED) \
	FIELD(levels, INTEGER(1, 30), REQUIRED) \
	FIELD(roof_shape, OPTION("roof shape", "flat", "gabled", "hipped", "gabled_across"), REQUIRED) \
	FIELD(wall, STYLE("wall"), REQUIRED | UNPLANNED) \
	FIELD(trim, STYLE("trim"), OPTIONAL | UNPLANNED) \
	FIELD(roof, STYLE("roof"), REQUIRED | UNPLANNED) \
	FIELD(flat_roof, STYLE("floor"), REQUIRED | UNPLANNED) \
	FIELD(door, STYLE("door"), REQUIRED) \
	FIELD(home_door, STYLE("door"), REQUIRED) \
	FIELD(window, STYLE("window"), REQUIRED) \
	FIELD(stairs, STYLE("stairs"), REQUIRED | UNPLANNED) \
	FIELD(railing, STYLE("fence"), REQUIRED | UNPLANNED) \
	FIELD(inner_wall, STYLE("wall"), OPTIONAL) /* for every room, as is the floor */ \
	FIELD(floor, STYLE("floor"), OPTIONAL) \
	FIELD(wall_all_round, FLAG, UNPLANNED) /* `wall` is also on outer walls seen from inside */ \
	FIELD(rooms, PROGRAMME, REQUIRED) \
	FIELD(upper_rooms, PROGRAMME, OPTIONAL) \
	FIELD(cellar, PROGRAMME, OPTIONAL) \
	FIELD(room, ROOM, REQUIRED) \
	FIELD(hall, ROOM, REQUIRED) \
	FIELD(spare_room, ROOM, REQUIRED) \
	FIELD(finishes, FINISHES, OPTIONAL) \
	FIELD(bay, INTEGER(12, 100000), OPTIONAL) /* in squares; 0 leaves the building whole */ \
	FIELD(attached, TEXT, OPTIONAL | UNPLANNED) /* another building's source id, as is the next */ \
	FIELD(door_to, TEXT, OPTIONAL | UNPLANNED) \
	FIELD(window_spacing, NUMBER(0, 100), 0) \
	FIELD(zombies, NUMBER(0, 10), UNPLANNED) \
	FIELD(spawn, FLAG, UNPLANNED) \
	FIELD(home, FLAG, UNPLANNED) \
	FIELD(name, TEXT, OPTIONAL | UNPLANNED) /* for the game's map */ \
	FIELD(professions, TEXT, OPTIONAL | UNPLANNED) /* of who starts here, with spaces between */ \
	FIELD(outfits, WORD, OPTIONAL | UNPLANNED) /* of its zombies */ \
	FIELD(yard, FLAG, UNPLANNED) \
	FIELD(way_out, FLAG, UNPLANNED) \
	FIELD(yard_front, NUMBER(0, 100), UNPLANNED, .alias = "yard.front") \
	FIELD(yard_side, NUMBER(0, 100), UNPLANNED, .alias = "yard.side") \
	FIELD(yard_back, NUMBER(0, 100), UNPLANNED, .alias = "yard.back") \
	FIELD(address, TEXT, OPTIONAL | UNPLANNED) \
	FIELD(post, STYLE("furniture"), OPTIONAL | UNPLANNED) /* with one, it is only a roof */ \
	FIELD(min_level, INTEGER(0, 29), UNPLANNED) /* the levels below are left open */ \
	FIELD(paving, STYLE("ground"), OPTIONAL | UNPLANNED) /* under it, where it is open */ \
	FIELD(rooms_place, TEXT, DERIVED | UNSTORED | UNPLANNED) /* file:line, if an author's */ \
	FIELD(upper_rooms_place, TEXT, DERIVED | UNSTORED | UNPLANNED) \
	FIELD(headroom, INTEGER(1, 5), UNPLANNED) /* the levels that its top storey is high */ \
	FIELD(wing, ROOM, OPTIONAL) /* one room at an end of its front, such as a garage */ \
	FIELD(tower, INTEGER(1, 12), OPTIONAL | UNPLANNED) /* the levels that one rises above the eaves */ \
	FIELD(spire, FURNITURE, OPTIONAL | UNSTORED | UNPLANNED) \
	FIELD(crown, STYLE("wall"), OPTIONAL | UNPLANNED) /* the outer walls of its highest level */ \
	FIELD(shops, PROGRAMME, OPTIONAL) /* each takes the place of a dwelling on the ground */ \
	PZC_FACADE_FIELDS(FIELD)

struct pzc_building_intent { PZC_BUILDING_FIELDS(PZC_MEMBER) };

// clang-format on

/* The design that its author chose for this very building, or NULL. */
static inline const struct pzc_design *pzc_chosen_design(const struct pzc_building_intent *intent) {
	const struct pzc_designs *designs = intent->plan.count ? &intent->plan : &intent->prefab;
	return designs->count && !designs->is_pool ? designs->items[0] : NULL;
}
