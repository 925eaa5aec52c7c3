#include "zomboid/tbx/words.h"

// clang-format off
const char *const pzc_tbx_layer_words[] = {
	"Floor", "FloorOverlay", "FloorGrime", "FloorGrime2", "FloorFurniture", "Vegetation",
	"Walls", "WallTrim", "Walls2", "WallTrim2", "RoofCap", "RoofCap2", "WallOverlay", "WallOverlay2",
	"WallGrime", "WallGrime2", "WallFurniture", "WallFurniture2",
	"Frames", "Doors", "Windows", "Curtains", "Furniture", "Furniture2", "Furniture3", "Furniture4",
	"Curtains2", "WallFurniture3", "WallFurniture4", "WallOverlay3", "WallOverlay4",
	"Roof", "Roof2", "RoofTop", NULL,
};

const char *const pzc_tbx_category_words[] = {
	"exterior_walls", "interior_walls", "exterior_wall_trim", "interior_wall_trim",
	"floors", "ceiling", "doors", "door_frames", "windows", "curtains", "shutters", "stairs",
	"grime_floor", "grime_wall", "roof_tops", "roof_slopes", "roof_caps", NULL,
};

const char *const pzc_tbx_object_words[] = {"door", "window", "stairs", "furniture", "wall", "roof", NULL};
const char *const pzc_tbx_orient_words[] = {"N", "W", "S", "E", "NW", "SW", "SE", "NE", NULL};
const char *const pzc_tbx_depth_words[] = {"Zero", "Point5", "One", "OnePoint5", "Two", "TwoPoint5", "Three", NULL};
const char *const pzc_tbx_capped_words[] = {"cappedN", "cappedW", "cappedS", "cappedE", NULL};

const pzc_tbx_set_attributes pzc_tbx_outside_sets = {
	{"ExteriorWall", PZC_TBX_EXTERIOR_WALLS}, {"ExteriorWallTrim", PZC_TBX_EXTERIOR_TRIM},
	{"GrimeWall", PZC_TBX_GRIME_WALL},
};

const pzc_tbx_set_attributes pzc_tbx_room_sets = {
	{"InteriorWall", PZC_TBX_INTERIOR_WALLS}, {"InteriorWallTrim", PZC_TBX_INTERIOR_TRIM},
	{"GrimeWall", PZC_TBX_GRIME_WALL}, {"Floor", PZC_TBX_FLOOR_SETS},
	{"GrimeFloor", PZC_TBX_GRIME_FLOOR}, {"Ceiling", PZC_TBX_CEILINGS},
};

const pzc_tbx_set_attributes pzc_tbx_object_sets[PZC_TBX_OBJECT_TYPES] = {
	[PZC_TBX_DOOR] = {{"Tile", PZC_TBX_DOOR_SETS}, {"FrameTile", PZC_TBX_FRAME_SETS}},
	[PZC_TBX_WINDOW] = {{"Tile", PZC_TBX_WINDOW_SETS}, {"CurtainsTile", PZC_TBX_CURTAIN_SETS},
	                    {"ShuttersTile", PZC_TBX_SHUTTERS}},
	[PZC_TBX_STAIRS] = {{"Tile", PZC_TBX_STAIR_SETS}},
	[PZC_TBX_WALL] = {{"Tile", PZC_TBX_EXTERIOR_WALLS}, {"ExteriorTrim", PZC_TBX_EXTERIOR_TRIM},
	                  {"InteriorTile", PZC_TBX_INTERIOR_WALLS}, {"InteriorTrim", PZC_TBX_INTERIOR_TRIM}},
	[PZC_TBX_ROOFING] = {{"SlopeTiles", PZC_TBX_ROOF_SLOPES}, {"CapTiles", PZC_TBX_ROOF_CAPS},
	                     {"TopTiles", PZC_TBX_ROOF_TOPS}},
};

#define WALL_MEMBERS "West North NorthWest SouthEast WestWindow NorthWindow WestDoor NorthDoor "

/* Without the numbers at their ends. */
static const char *const members[PZC_TBX_ROOF_SLOPES] = {
	WALL_MEMBERS, WALL_MEMBERS, WALL_MEMBERS, WALL_MEMBERS, "Floor ", "Ceiling ",
	"West North WestOpen NorthOpen ", "West North ", "West North ", "West North East South ",
	"WestAbove WestBelow NorthLeft NorthRight ", "West North ",
	"West North East South SouthWest NorthWest NorthEast SouthEast ",
	(WALL_MEMBERS "WestTrim NorthTrim NorthWestTrim SouthEastTrim "
	              "WestDoubleLeft WestDoubleRight NorthDoubleLeft NorthDoubleRight "),
	"West North ",
};

#define SIDES(name, form, pitch) \
	{name "N", form, pitch, PZC_NORTH, 0}, {name "W", form, pitch, PZC_WEST, 0}, \
	{name "S", form, pitch, PZC_SOUTH, 0}, {name "E", form, pitch, PZC_EAST, 0}
#define PEAKS(name, pitch) \
	{name "NS", PZC_TBX_PEAK, pitch, PZC_NORTH, 0}, {name "WE", PZC_TBX_PEAK, pitch, PZC_WEST, 0}
#define CORNERS(name, form, pitch) \
	{name "NW", form, pitch, PZC_NORTH, PZC_WEST}, {name "NE", form, pitch, PZC_NORTH, PZC_EAST}, \
	{name "SW", form, pitch, PZC_SOUTH, PZC_WEST}, {name "SE", form, pitch, PZC_SOUTH, PZC_EAST}

static const struct pzc_tbx_roof_type roof_types[] = {
	{"FlatTop", PZC_TBX_FLAT_TOP, PZC_PITCH_STEEP, 0, 0},
	{"Peak30Quad", PZC_TBX_PYRAMID, PZC_PITCH_30, 0, 0},
	SIDES("Slope", PZC_TBX_SLOPE, PZC_PITCH_STEEP),
	SIDES("ShallowSlope", PZC_TBX_SLOPE, PZC_PITCH_SHALLOW),
	SIDES("Slope30", PZC_TBX_SLOPE, PZC_PITCH_30),
	SIDES("Dormer", PZC_TBX_DORMER, PZC_PITCH_STEEP),
	SIDES("Dormer30", PZC_TBX_DORMER, PZC_PITCH_30),
	PEAKS("Peak", PZC_PITCH_STEEP), PEAKS("ShallowPeak", PZC_PITCH_SHALLOW), PEAKS("Peak30", PZC_PITCH_30),
	CORNERS("CornerOuter", PZC_TBX_OUTER_CORNER, PZC_PITCH_STEEP),
	CORNERS("CornerInner", PZC_TBX_INNER_CORNER, PZC_PITCH_STEEP),
	CORNERS("CornerSlope30Outer", PZC_TBX_OUTER_CORNER, PZC_PITCH_30),
	CORNERS("CornerSlope30Inner", PZC_TBX_INNER_CORNER, PZC_PITCH_30),
};
// clang-format on

_Static_assert(PZC_COUNT(pzc_tbx_layer_words) == PZC_TBX_LAYERS + 1, "every layer has a word");
_Static_assert(PZC_COUNT(pzc_tbx_category_words) == PZC_TBX_CATEGORIES + 1, "and every category");

int pzc_tbx_word(const char *const *words, const char *word) {
	for (int i = 0; word && words[i]; i++)
		if (strcmp(words[i], word) == 0)
			return i;
	return -1;
}

bool pzc_tbx_is_member(enum pzc_tbx_category category, const char *name) {
	/* Each version of the editor has brought more pieces of roof, so any is let through. */
	if (category >= PZC_TBX_ROOF_SLOPES)
		return true;
	const size_t length = strcspn(name, "0123456789");
	for (const char *word = members[category]; *word; word = strchr(word, ' ') + 1)
		if (strcspn(word, " ") == length && strncmp(word, name, length) == 0)
			return true;
	return false;
}

const struct pzc_tbx_roof_type *pzc_tbx_roof_type(const char *name) {
	for (size_t i = 0; name && i < PZC_COUNT(roof_types); i++)
		if (strcmp(roof_types[i].name, name) == 0)
			return &roof_types[i];
	return NULL;
}
