/* The rules by which a .tbx becomes tiles, on invented files. A set's tiles are named for its
 * members, so "out.West" is the member West of the set "out". */
#include "support.h"

#include "zomboid/tbx/compose.h"

#include <stdio.h>

#define WALL "West North NorthWest SouthEast WestWindow NorthWindow WestDoor NorthDoor"

static const char *const sets[][3] = {
    {"out", "exterior_walls", WALL " NorthWindow3"}, // 1
    {"in", "interior_walls", WALL},
    {"wood", "floors", "Floor"},
    {"plaster", "ceiling", "Ceiling"},
    {"door", "doors", "West North"}, // 5
    {"glass", "windows", "West North"},
    {"drape", "curtains", "West North East South"},
    {"step", "stairs", "North1 North2 North3"},
    {"skirt", "interior_wall_trim", WALL},
    {"dirt", "grime_wall", WALL}, // 10
    {"r", "roof_slopes",
     "SlopeS1 SlopeOnePt5S Slope30N1 Slope30S1 Slope30W1 Slope30E1 Peak30NS2 Peak30Quad2 "
     "OuterSlope30NW1 OuterSlope30SE1 InnerSlope30NW1 Inner1"},
    {"c", "roof_caps", "CapFallE1 CapRiseE1 PeakOnePt5E CapSlope30FallE1 CapPeak30E2 CapGapS3"},
    {"top", "roof_tops", "West3"},
    {"slat", "shutters", "NorthLeft NorthRight"},
};

/* A building of 4 by 5 squares. Room 1 is plain, and room 2 has trim and grime. */
static const char *file_with(int version, const char *floors) {
	struct pzc_buffer out = {0};
	pzc_put_format(&out, "<building version='%d' width='4' height='5' ExteriorWall='1'>", version);
	for (size_t i = 0; i < PZC_COUNT(sets); i++) {
		pzc_put_format(&out, "<tile_entry category='%s'>", sets[i][1]);
		for (char *name = strtok(pzc_arena_text(&scratch, sets[i][2]), " "); name;
		     name = strtok(NULL, " "))
			pzc_put_format(&out, "<tile enum='%s' tile='%s.%s_000'/>", name, sets[i][0], name);
		pzc_put_text(&out, "</tile_entry>");
	}
	pzc_put_format(
	    &out,
	    "<furniture><entry orient='W'><tile x='0' y='0' name='bed.head_0'/>"
	    "<tile x='1' y='0' name='bed.foot_0'/></entry></furniture>"
	    "<furniture layer='Walls'><entry orient='N'><tile x='0' y='0' name='rail_0'/></entry>"
	    "</furniture><user_tiles><tile tile='mine_0'/></user_tiles>"
	    "<room InternalName='hall ' InteriorWall='2' Floor='3' Ceiling='4'/>"
	    "<room InternalName='den' InteriorWall='2' InteriorWallTrim='9' GrimeWall='10' Floor='3'/>"
	    "\n%s</building>",
	    floors);
	const char *text = pzc_arena_text(&scratch, pzc_buffer_text(&out));
	free(out.items);
	return text;
}

#define HALL "<rooms>1,1,1,0, 1,1,1,0, 1,1,1,0, 1,1,1,0, 0,0,0,0</rooms>"
#define DEN "<rooms>2,2,2,0, 2,2,2,0, 2,2,2,0, 2,2,2,0, 0,0,0,0</rooms>"

static const char *squares[3][6][5];
static size_t room_count;

static bool read_text(const char *text, struct pzc_tbx *tbx, struct pzc_error *error) {
	return pzc_tbx_read("a.tbx", (struct pzc_blob){(const uint8_t *)text, strlen(text)}, tbx,
	                    error);
}

static void compose_version(int version, const char *floors) {
	struct pzc_tbx tbx;
	assert_true(read_text(file_with(version, floors), &tbx, &(struct pzc_error){0}));
	const pzc_tbx_tile ceiling = pzc_tbx_tile_named(&tbx, "usual_0");
	struct pzc_tile_facts *facts = pzc_arena_alloc(&scratch, tbx.names.count, sizeof *facts);
	facts[pzc_tbx_tile_named(&tbx, "glass.North_0")].window_shape = version > 4 ? 3 : 0;
	struct pzc_tbx_composed composed =
	    pzc_tbx_compose(&tbx, &(struct pzc_tbx_editor){facts, true, ceiling});
	memset((void *)squares, 0, sizeof squares);
	PZC_EACH (placed, &composed.tiles) {
		const char **square = &squares[placed->floor][placed->at.y][placed->at.x],
		           *name = tbx.names.items[placed->tile];
		*square = pzc_arena_format(&scratch, "%s%s%.*s", *square ? *square : "", *square ? " " : "",
		                           (int)strlen(name) - 2, name);
	}
	room_count = composed.patches.count;
	pzc_tbx_composed_free(&composed);
	pzc_tbx_free(&tbx);
}

static void compose(const char *floor) {
	compose_version(4, pzc_arena_format(&scratch, "<floor>%s</floor>", floor));
}

#define assert_square(x, y, z, tiles) \
	assert_string_equal(squares[z][y][x] ? squares[z][y][x] : "", tiles)

TEST(the_square_that_owns_an_edge_chooses_its_wall) {
	compose(HALL);
	assert_square(0, 0, 0, "wood.Floor in.NorthWest");
	assert_square(1, 0, 0, "wood.Floor in.North");
	assert_square(3, 1, 0, "out.West");
	assert_square(3, 4, 0, "out.SouthEast");
	assert_square(1, 1, 1, "plaster.Ceiling");
	compose_version(3, "<floor>" HALL "</floor>");
	assert_square(1, 1, 1, "usual");
}

TEST(an_opening_splits_a_corner_and_brings_its_curtains_and_shutters) {
	compose(DEN "<object type='door' x='0' y='0' dir='N' Tile='5'/>"
	            "<object type='door' x='1' y='4' dir='N' Tile='5'/>"
	            "<object type='window' x='1' y='4' dir='N' Tile='6' CurtainsTile='7' "
	            "ShuttersTile='14'/>");
	assert_square(0, 0, 0,
	              "wood.Floor in.West skirt.West in.NorthDoor skirt.NorthDoor dirt.West "
	              "dirt.NorthDoor door.North");
	assert_square(1, 4, 0, "out.NorthWindow slat.NorthLeft slat.NorthRight glass.North");
	assert_square(2, 4, 0, "out.North slat.NorthRight");
	assert_square(1, 3, 0, "wood.Floor drape.South");
}

TEST(a_shaped_window_takes_its_hole_if_the_wall_has_one) {
	compose_version(7, "<floor>" HALL "<object type='window' x='1' y='4' dir='N' Tile='6'/>"
	                   "<object type='window' x='1' y='0' dir='N' Tile='6'/></floor>");
	assert_square(1, 4, 0, "out.NorthWindow3 glass.North");
	assert_square(1, 0, 0, "wood.Floor in.NorthWindow glass.North");
}

TEST(wall_objects_divide_rooms_or_take_walls_away) {
	compose(HALL "<object type='wall' x='0' y='2' dir='W' length='3' InteriorTile='2'/>"
	             "<object type='wall' x='3' y='0' dir='N' length='2'/>"
	             "<object type='furniture' x='1' y='3' orient='S' FurnitureTiles='1'/>");
	assert_int_equal(room_count, 2);
	assert_square(1, 2, 0, "wood.Floor in.North");
	assert_square(3, 1, 0, "");
	assert_square(1, 4, 0, "rail");
}

TEST(stairs_open_the_floor_above_and_furniture_stays_on_the_grid) {
	compose(HALL "<object type='stairs' x='1' y='0' dir='N' Tile='8'/>"
	             "<object type='furniture' x='3' y='4' orient='S' FurnitureTiles='0'/>");
	assert_square(1, 1, 0, "wood.Floor step.North3");
	assert_square(1, 3, 1, "");
	assert_square(3, 4, 0, "out.SouthEast bed.head");
	assert_square(4, 4, 0, "");
}

TEST(a_user_tile_replaces_what_is_in_its_slot) {
	compose(HALL "<tiles layer='Walls'>1,0,0,0,0, 0,0,0,0,0, 0,0,0,0,0, 0,0,0,0,0, 0,0,0,0,0, "
	             "0,0,0,0,1</tiles>");
	assert_square(0, 0, 0, "wood.Floor mine");
	assert_square(4, 5, 0, "mine");
}

static void compose_roof(const char *type, const char *depth) {
	compose_version(
	    7, pzc_arena_format(&scratch,
	                        "<floor><object type='roof' x='0' y='0' width='3' height='3' "
	                        "RoofType='%s' Depth='%s' cappedE='true' cappedN='true' "
	                        "SlopeTiles='11' CapTiles='12' TopTiles='13'/></floor><floor/>",
	                        type, depth));
}

TEST(roofs_take_their_pieces_from_their_size) {
	compose_roof("PeakWE", "Zero");
	assert_square(1, 0, 0, "");
	assert_square(1, 1, 0, "r.SlopeOnePt5S");
	assert_square(3, 0, 0, "c.CapFallE1");
	assert_square(3, 1, 0, "c.PeakOnePt5E");
	compose_roof("DormerE", "Zero");
	assert_square(0, 2, 0, "");
	assert_square(1, 2, 0, "r.Inner1");
	compose_roof("Peak30WE", "Zero");
	assert_square(1, 0, 0, "r.Slope30N1");
	assert_square(1, 1, 0, "r.Peak30NS2");
	assert_square(3, 0, 0, "c.CapSlope30FallE1");
	assert_square(3, 1, 0, "c.CapPeak30E2");
	compose_roof("Dormer30E", "Zero");
	assert_square(0, 2, 0, "r.InnerSlope30NW1");
	compose_roof("Peak30Quad", "Zero");
	assert_square(0, 0, 0, "r.OuterSlope30NW1");
	assert_square(1, 1, 0, "r.Peak30Quad2");
	assert_square(2, 1, 0, "r.Slope30E1");
	compose_roof("FlatTop", "Three");
	assert_square(1, 0, 0, "c.CapGapS3");
	assert_square(1, 0, 1, "top.West3");
}

static void assert_refused(const char *text, const char *message) {
	struct pzc_tbx tbx;
	struct pzc_error error;
	assert_false(read_text(text, &tbx, &error));
	assert_contains(error.message, message);
	pzc_tbx_free(&tbx);
}

static const char *repeated(const char *text, size_t count) {
	char *all = pzc_arena_alloc(&scratch, count * strlen(text) + 1, 1);
	for (size_t i = 0; i < count * strlen(text); i++)
		all[i] = text[i % strlen(text)];
	return all;
}

TEST(a_mistake_is_refused_with_its_line) {
	assert_refused(file_with(8, "<floor/>"), "a.tbx:1: <building> has version=\"8\"");
	assert_refused("<map/>", "a.tbx:1: this is no building");
	assert_refused("<!DOCTYPE a [<!ENTITY b 'c'>]><building/>", "DOCTYPE");
	assert_refused(file_with(4, "<floor>"), "a.tbx:2: not valid XML");
	assert_refused(file_with(4, ""), "has no <floor>");
	assert_refused(file_with(4, "<floor><rooms>1,1,1,1,\n1,3</rooms></floor>"),
	               "a.tbx:3: the grid that ends here has a number above 2, the last that is "
	               "defined, in row 2, column 2");
	assert_refused(file_with(4, "<floor><rooms>1,1</rooms></floor>"), "must be 4 by 5 numbers");
	assert_refused(file_with(4, "<floor><object type='door' x='5' y='0' dir='N'/></floor>"),
	               "x=\"5\", which is not a whole number from 0 to 4");
	assert_refused(file_with(4, "<user_tiles><tile tile='a&#10;b_1'/></user_tiles>"),
	               "not the name of a tile");
	assert_refused(file_with(4, "<tile_entry category='doors'><tile enum='Up'/></tile_entry>"),
	               "enum=\"Up\"");
}

TEST(size_and_nesting_are_limited) {
	assert_refused("<building version='4' width='301' height='1'/>", "from 1 to 300");
	assert_refused(file_with(4, repeated("<floor/>", 33)), "at most 32 floors");
	assert_refused(file_with(4, repeated("<a>", 20)), "nested at most 16 deep");
	const char *roofs = repeated("<object type='roof' x='0' y='0' width='300' height='300' "
	                             "RoofType='FlatTop' Depth='Zero'/>",
	                             20);
	assert_refused(file_with(4, pzc_arena_format(&scratch, "<floor>%s</floor>", roofs)),
	               "squares under its objects");
}
