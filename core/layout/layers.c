/* The layer table. model/layer.h explains its columns. */
#include "layout/outdoors.h"
#include "layout/streets/streets.h"

enum {
	REQUIRED = PZC_FIELD_REQUIRED,
	OPTIONAL = PZC_FIELD_OPTIONAL,
	DERIVED = PZC_FIELD_DERIVED,
	UNSTORED = PZC_FIELD_UNSTORED,
	UNPLANNED = PZC_FIELD_UNPLANNED,
};

/* ---- Forms ---- */

static struct pzc_form filled(const struct pzc_intent *intent) {
	(void)intent;
	return (struct pzc_form){.fills = true};
}

static struct pzc_form drawn(const struct pzc_intent *intent) {
	(void)intent;
	return (struct pzc_form){0};
}

static struct pzc_form loose(const struct pzc_intent *intent) {
	(void)intent;
	return (struct pzc_form){.is_loose = true};
}

static struct pzc_form water_form(const struct pzc_intent *intent) {
	const struct pzc_water_intent *water = &intent->water;
	return (struct pzc_form){.fills = water->area, .width = water->width, .edged = water->bank};
}

static struct pzc_form road_form(const struct pzc_intent *intent) {
	const struct pzc_road_intent *road = &intent->road;
	return (struct pzc_form){.fills = road->area,
	                         .width = road->width,
	                         .edged = !road->area && road->pavement > 0,
	                         .edge = road->pavement};
}

/* ---- Ranks ---- */

/* Important roads lie on lesser ones, wide ones on narrow ones, and bridges on all the rest. */
static double road_rank(const struct pzc_object *object) {
	const struct pzc_road_intent *road = &object->intent.road;
	return road->area
	           ? -pzc_shape_area(&object->shape)
	           : 1 + road->class + road->width / 100 + (road->bridge ? PZC_MAIN_ROAD + 1 : 0);
}

/* Large buildings come first, so they are fitted first and own the walls that they share. Of two
 * alike, the attached one yields. What its author placed or drew is fitted before all the rest. */
static double building_rank(const struct pzc_object *building) {
	static const double by_hand = 1e12;
	const struct pzc_building_intent *intent = &building->intent.building;
	if (!building->shell)
		return -pzc_shape_area(&building->shape) -
		       by_hand * (intent->pinned + !!pzc_chosen_design(intent));
	return (intent->attached ? 0.5 : 0) - (double)pzc_mask_count(&building->shell->footprint);
}

/* A short fence comes first, so that it survives on the edges of a long one. */
static double fence_rank(const struct pzc_object *fence) {
	return pzc_shape_length(&fence->shape);
}

static double put_rank(const struct pzc_object *put) {
	return put->intent.put.order;
}

/* ---- Covers ---- */

static enum pzc_cover land_cover(const struct pzc_intent *intent) {
	return intent->land.no_yards ? PZC_RESERVED : PZC_OPEN;
}

static enum pzc_cover water_cover(const struct pzc_intent *intent) {
	(void)intent;
	return PZC_ON_WATER;
}

static enum pzc_cover road_cover(const struct pzc_intent *intent) {
	const struct pzc_road_intent *road = &intent->road;
	if (road->area)
		return PZC_ON_LANE;
	return road->class == PZC_PATH    ? PZC_ON_PATH
	       : road->class < PZC_STREET ? PZC_ON_LANE
	                                  : PZC_ON_STREET;
}

static enum pzc_cover building_cover(const struct pzc_intent *intent) {
	(void)intent;
	return PZC_ON_BUILDING;
}

/* ---- The table ---- */

/* Describes a field of the layer that LAYER stands for at the time. */
#define DESCRIBE(member, type, ...)                      \
	{#member, offsetof(struct pzc_intent, LAYER.member), \
	 sizeof(((struct pzc_intent *)0)->LAYER.member), PZC_DESCRIBE_##type, .traits = __VA_ARGS__},

// clang-format off
#define LAYER zone
static const struct pzc_field zone_fields[] = {PZC_ZONE_FIELDS(DESCRIBE)};
#undef LAYER
#define LAYER land
static const struct pzc_field land_fields[] = {PZC_LAND_FIELDS(DESCRIBE)};
#undef LAYER
#define LAYER water
static const struct pzc_field water_fields[] = {PZC_WATER_FIELDS(DESCRIBE)};
#undef LAYER
#define LAYER road
static const struct pzc_field road_fields[] = {PZC_ROAD_FIELDS(DESCRIBE)};
#undef LAYER
#define LAYER turning
static const struct pzc_field turning_fields[] = {PZC_TURNING_FIELDS(DESCRIBE)};
#undef LAYER
#define LAYER object
static const struct pzc_field object_fields[] = {PZC_OBJECT_FIELDS(DESCRIBE)};
#undef LAYER
#define LAYER building
static const struct pzc_field building_fields[] = {PZC_BUILDING_FIELDS(DESCRIBE)};
#undef LAYER
#define LAYER gate
static const struct pzc_field gate_fields[] = {PZC_GATE_FIELDS(DESCRIBE)};
#undef LAYER
#define LAYER fence
static const struct pzc_field fence_fields[] = {PZC_FENCE_FIELDS(DESCRIBE)};
#undef LAYER
#define LAYER crossing
static const struct pzc_field crossing_fields[] = {PZC_CROSSING_FIELDS(DESCRIBE)};
#undef LAYER
#define LAYER fixture
static const struct pzc_field fixture_fields[] = {PZC_FIXTURE_FIELDS(DESCRIBE)};
#undef LAYER
#define LAYER label
static const struct pzc_field label_fields[] = {PZC_LABEL_FIELDS(DESCRIBE)};
#undef LAYER
#define LAYER put
static const struct pzc_field put_fields[] = {PZC_PUT_FIELDS(DESCRIBE)};
#undef LAYER
// clang-format on

#define NAMED(name) #name, name##_fields, PZC_COUNT(name##_fields)

const struct pzc_layer_traits pzc_layers[PZC_LAYERS] = {
    [PZC_ZONE] = {NAMED(zone), .is_ground = true, .form = pzc_zone_form, .fit = pzc_fit_zone},
    [PZC_LAND] = {NAMED(land), .is_ground = true, .form = filled, .cover = land_cover},
    [PZC_WATER] = {NAMED(water), .is_ground = true, .is_obstacle = true, .form = water_form,
                   .cover = water_cover},
    [PZC_ROAD] = {NAMED(road), .is_ground = true, .is_obstacle = true, .form = road_form,
                  .rank = road_rank, .cover = road_cover, .fit = pzc_fit_lines},
    [PZC_OVERPASS] = {"overpass", road_fields, PZC_COUNT(road_fields), .is_obstacle = true,
                      .form = road_form, .rank = road_rank, .fit = pzc_fit_lines},
    [PZC_TURNING] = {NAMED(turning), .form = loose},
    [PZC_OBJECT] = {NAMED(object), .form = drawn},
    [PZC_BUILDING] = {NAMED(building), .is_obstacle = true, .one_per_outline = true, .form = filled,
                      .rank = building_rank, .cover = building_cover},
    [PZC_GATE] = {NAMED(gate), .is_barrier = true, .form = loose},
    [PZC_FENCE] = {NAMED(fence), .is_barrier = true, .form = loose, .rank = fence_rank},
    [PZC_CROSSING] = {NAMED(crossing), .form = loose},
    [PZC_FIXTURE] = {NAMED(fixture), .uses_inside = true, .form = loose},
    [PZC_LABEL] = {NAMED(label), .form = drawn},
    [PZC_PUT] = {NAMED(put), .form = filled, .rank = put_rank},
};

bool pzc_layer_named(const char *name, enum pzc_layer *layer) {
	for (enum pzc_layer each = 0; name && each < PZC_LAYERS; each++)
		if (strcmp(pzc_layers[each].name, name) == 0) {
			*layer = each;
			return true;
		}
	return false;
}
