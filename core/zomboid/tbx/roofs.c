/* The tiles of a roof object. A square's distance from a side is 1 in the outermost row, and a
 * slope is named for its low side. */
#include "zomboid/tbx/compose.h"

#include <stdarg.h>
#include <stdio.h>

enum { FULL_DEPTH = 6, WIDEST_STEEP = 6, WIDEST_30 = 11 };

static const char side_letters[] = "NWSE";
static const char *const half_words[] = {"", "Pt5", "OnePt5", "TwoPt5"};

static const struct pitch {
	int longest;
	const char *slope, *cap;
} pitches[] = {
    [PZC_PITCH_STEEP] = {3, "Slope", ""},
    [PZC_PITCH_SHALLOW] = {2, "ShallowSlope", "Shallow"},
    [PZC_PITCH_30] = {6, "Slope30", "Slope30"},
};

struct roof {
	const struct pzc_tbx *tbx;
	struct pzc_tbx_tiles *tiles;
	const struct pzc_tbx_object *object;
	struct pzc_tbx_roof_type type;
	struct pzc_box box;
	int half; /* the distance at which a steep roof rises only half a step, or 0 */
};

static int distance(const struct roof *roof, struct pzc_square at, enum pzc_side side) {
	const int distances[] = {at.y - roof->box.y0 + 1, at.x - roof->box.x0 + 1, roof->box.y1 - at.y,
	                         roof->box.x1 - at.x};
	return distances[side];
}

/* The size of the roof from this side to the opposite one. */
static int across(const struct roof *roof, enum pzc_side side) {
	return side % 2 == PZC_NORTH ? pzc_box_height(roof->box) : pzc_box_width(roof->box);
}

static void resize(struct roof *roof, enum pzc_side side, int size) {
	if (side % 2 == PZC_NORTH)
		roof->box.y1 = roof->box.y0 + size;
	else
		roof->box.x1 = roof->box.x0 + size;
}

static bool is_steep(const struct roof *roof) {
	return roof->type.pitch == PZC_PITCH_STEEP;
}

/* A piece is moved by its offset, and lost if that takes it off the building. */
static void add(const struct roof *roof, int set, const char *name, struct pzc_tbx_placed placed) {
	const struct pzc_tbx_member member = pzc_tbx_member(roof->tbx, roof->object->sets[set], name);
	placed.at = (struct pzc_square){placed.at.x + member.offset.x, placed.at.y + member.offset.y};
	placed.tile = member.tile;
	if (placed.tile && pzc_box_holds(pzc_box_corners(roof->tbx->grid), placed.at))
		pzc_push(roof->tiles, placed);
}

PZC_PRINTF(4, 5)
static void lay(const struct roof *roof, int set, struct pzc_square at, const char *format, ...) {
	char name[48];
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(name, sizeof name, format, arguments);
	va_end(arguments);
	add(roof, set, name,
	    (struct pzc_tbx_placed){
	        .at = at, .layer = set == PZC_ROOFING_CAPS ? PZC_TBX_ROOF_CAP : PZC_TBX_ROOF});
}

static void lay_top(const struct roof *roof, struct pzc_square at, int depth) {
	const char *name = depth == 2 ? "West1" : depth == 4 ? "West2" : "West3";
	if (depth % 2 == 0)
		add(roof, PZC_ROOFING_TOP, name,
		    (struct pzc_tbx_placed){.at = at,
		                            .layer = depth % FULL_DEPTH ? PZC_TBX_ROOF_TOP : PZC_TBX_FLOOR,
		                            .floor = depth == FULL_DEPTH});
}

/* The camera cannot see a steep slope to the north or the west, so there is none. */
static void lay_slope(const struct roof *roof, struct pzc_square at, enum pzc_side low, int step) {
	if (is_steep(roof) && low <= PZC_WEST)
		return;
	if (step == roof->half)
		lay(roof, PZC_ROOFING_SLOPES, at, "Slope%s%c", half_words[step], side_letters[low]);
	else
		lay(roof, PZC_ROOFING_SLOPES, at, "%s%c%d", pitches[roof->type.pitch].slope,
		    side_letters[low], step);
}

static void lay_steep_corner(const struct roof *roof, struct pzc_square at, const char *name,
                             int step) {
	if (step == roof->half)
		lay(roof, PZC_ROOFING_SLOPES, at, "%s%s", name, half_words[step]);
	else
		lay(roof, PZC_ROOFING_SLOPES, at, "%s%d", name, step);
}

static void lay_corner_30(const struct roof *roof, struct pzc_square at, const char *name,
                          enum pzc_side one, enum pzc_side other, int step) {
	const bool in_order = one % 2 == PZC_NORTH;
	lay(roof, PZC_ROOFING_SLOPES, at, "%sSlope30%c%c%d", name, side_letters[in_order ? one : other],
	    side_letters[in_order ? other : one], step);
}

/* Where a square's cap on one side stands, if that side is capped and the square lies on it. */
static bool cap_square(const struct roof *roof, struct pzc_square *at, enum pzc_side side) {
	if (!roof->object->capped[side] || distance(roof, *at, side) != 1)
		return false;
	*at = pzc_edge_owned((struct pzc_edge){*at, side}).at;
	return true;
}

static char cap_letter(enum pzc_side side) {
	return side % 2 == PZC_NORTH ? 'S' : 'E';
}

static void cap_level(const struct roof *roof, struct pzc_square at, enum pzc_side side, int step) {
	if (cap_square(roof, &at, side))
		lay(roof, PZC_ROOFING_CAPS, at, "CapGap%c%d", cap_letter(side), step);
}

static void cap_slope(const struct roof *roof, struct pzc_square at, enum pzc_side side,
                      enum pzc_side low) {
	const int step = distance(roof, at, low);
	if (step != roof->half && cap_square(roof, &at, side))
		lay(roof, PZC_ROOFING_CAPS, at, "Cap%s%s%c%d", pitches[roof->type.pitch].cap,
		    low == PZC_WEST || low == PZC_SOUTH ? "Rise" : "Fall", cap_letter(side), step);
}

static void cap_ridge(const struct roof *roof, struct pzc_square at, enum pzc_side side, int step) {
	if (!cap_square(roof, &at, side))
		return;
	if (is_steep(roof))
		lay(roof, PZC_ROOFING_CAPS, at, "Peak%s%c", half_words[step], cap_letter(side));
	else
		lay(roof, PZC_ROOFING_CAPS, at, "CapPeak30%c%d", cap_letter(side), step);
}

static void cover_flat(const struct roof *roof, struct pzc_square at) {
	const int depth = roof->object->depth;
	lay_top(roof, at, depth);
	for (enum pzc_side side = 0; depth && depth % 2 == 0 && side < PZC_SIDES; side++)
		cap_level(roof, at, side, depth / 2);
}

static void cover_slope(const struct roof *roof, struct pzc_square at) {
	const enum pzc_side low = roof->type.side;
	lay_slope(roof, at, low, distance(roof, at, low));
	cap_slope(roof, at, pzc_turn(low), low);
	cap_slope(roof, at, pzc_opposite(pzc_turn(low)), low);
}

/* How many steps a dormer climbs, which is also how far it runs into the roof behind it. */
static int dormer_steps(const struct roof *roof) {
	const int span = across(roof, pzc_turn(roof->type.side));
	return pzc_min(is_steep(roof) ? (span + 1) / 2 : span / 2, pitches[roof->type.pitch].longest);
}

static void lay_dormer_slope(const struct roof *roof, struct pzc_square at, enum pzc_side eave,
                             int step) {
	const enum pzc_side gable = roof->type.side;
	const int steps = dormer_steps(roof), from_back = distance(roof, at, pzc_opposite(gable));
	if (is_steep(roof) && gable <= PZC_WEST) {
		if (from_back > steps)
			lay_slope(roof, at, eave, step);
	} else if (from_back + step > steps + 1) {
		lay_slope(roof, at, eave, step);
	} else if (from_back + step == steps + 1 && !is_steep(roof)) {
		lay_corner_30(roof, at, "Inner", pzc_opposite(eave), pzc_opposite(gable), step);
	} else if (from_back + step == steps + 1 && eave > PZC_WEST) {
		lay_steep_corner(roof, at, "Inner", step);
	}
}

/* A peak or a dormer. */
static void cover_gabled(const struct roof *roof, struct pzc_square at) {
	const bool dormer = roof->type.form == PZC_TBX_DORMER;
	const enum pzc_side gable = roof->type.side, near = gable % 2 ? PZC_SOUTH : PZC_EAST,
	                    far = pzc_opposite(near);
	const enum pzc_side eave = distance(roof, at, near) <= distance(roof, at, far) ? near : far;
	const int step = distance(roof, at, eave);
	const bool level = step > pitches[roof->type.pitch].longest,
	           ridge = step == distance(roof, at, pzc_opposite(eave));
	if (level && !is_steep(roof))
		return;
	if (level)
		lay_top(roof, at, FULL_DEPTH);
	else if (ridge && !is_steep(roof))
		lay(roof, PZC_ROOFING_SLOPES, at, "Peak30%s%d", gable % 2 ? "NS" : "WE", step);
	else
		(dormer ? lay_dormer_slope : lay_slope)(roof, at, eave, step);
	for (int end = 0; end < (dormer ? 1 : 2); end++) {
		const enum pzc_side side = end ? pzc_opposite(gable) : gable;
		if (level)
			cap_level(roof, at, side, FULL_DEPTH / 2);
		else if (ridge)
			cap_ridge(roof, at, side, step);
		else
			cap_slope(roof, at, side, eave);
	}
}

static void cover_pyramid(const struct roof *roof, struct pzc_square at) {
	const enum pzc_side one = distance(roof, at, PZC_NORTH) < distance(roof, at, PZC_SOUTH)
	                              ? PZC_NORTH
	                              : PZC_SOUTH,
	                    other = distance(roof, at, PZC_WEST) < distance(roof, at, PZC_EAST)
	                                ? PZC_WEST
	                                : PZC_EAST;
	const int first = distance(roof, at, one), second = distance(roof, at, other);
	if (first != second)
		lay_slope(roof, at, first < second ? one : other, pzc_min(first, second));
	else if (first == distance(roof, at, pzc_opposite(one)))
		lay(roof, PZC_ROOFING_SLOPES, at, "Peak30Quad%d", first);
	else
		lay_corner_30(roof, at, "Outer", one, other, first);
}

static void cover_outer_corner(const struct roof *roof, struct pzc_square at) {
	const enum pzc_side one = roof->type.side, other = roof->type.other;
	const int first = distance(roof, at, one), second = distance(roof, at, other);
	if (first != second)
		lay_slope(roof, at, first < second ? one : other, pzc_min(first, second));
	else if (!is_steep(roof))
		lay_corner_30(roof, at, "Outer", one, other, first);
	else if (one == PZC_SOUTH && other == PZC_EAST)
		lay_steep_corner(roof, at, "Outer", first);
	else if (!roof->half && (one == PZC_SOUTH || other == PZC_EAST))
		lay_steep_corner(roof, at, one == PZC_SOUTH ? "CornerSW" : "CornerNE", first);
	cap_slope(roof, at, pzc_opposite(one), other);
	cap_slope(roof, at, pzc_opposite(other), one);
}

static void cover_inner_corner(const struct roof *roof, struct pzc_square at) {
	const enum pzc_side one = pzc_opposite(roof->type.side), other = pzc_opposite(roof->type.other);
	const int first = distance(roof, at, one), second = distance(roof, at, other);
	const bool seen = !is_steep(roof) || (one == PZC_SOUTH && other == PZC_EAST);
	if (seen && first != second)
		lay_slope(roof, at, first > second ? one : other, pzc_max(first, second));
	else if (!is_steep(roof))
		lay_corner_30(roof, at, "Inner", roof->type.side, roof->type.other, first);
	else if (seen)
		lay_steep_corner(roof, at, "Inner", first);
	cap_slope(roof, at, one, other);
	cap_slope(roof, at, other, one);
	if (is_steep(roof) && !roof->half) {
		cap_level(roof, at, roof->type.side, across(roof, one));
		cap_level(roof, at, roof->type.other, across(roof, one));
	}
}

static void fit_gabled(struct roof *roof) {
	const enum pzc_side gable = roof->type.side, eave = pzc_turn(gable);
	const bool dormer = roof->type.form == PZC_TBX_DORMER;
	const int span = across(roof, eave);
	if (is_steep(roof))
		roof->half = span % 2 && span < WIDEST_STEEP ? (span + 1) / 2 : 0;
	else if (roof->type.pitch == PZC_PITCH_SHALLOW)
		resize(roof, eave, span < 4 ? 2 : 4);
	else
		resize(roof, eave, dormer ? span | 1 : pzc_min(span | 1, WIDEST_30));
	if (dormer)
		resize(roof, gable, pzc_max(across(roof, gable), dormer_steps(roof)));
}

/* Gives the roof a size that its type can have. */
static void fit(struct roof *roof) {
	const enum pzc_tbx_roof_form form = roof->type.form;
	const int longest = pitches[roof->type.pitch].longest,
	          larger = pzc_max(across(roof, PZC_NORTH), across(roof, PZC_WEST));
	if (form == PZC_TBX_PEAK || form == PZC_TBX_DORMER) {
		fit_gabled(roof);
		return;
	}
	if (form == PZC_TBX_SLOPE)
		resize(roof, roof->type.side, pzc_min(across(roof, roof->type.side), longest));
	for (enum pzc_side side = PZC_NORTH; form >= PZC_TBX_PYRAMID && side <= PZC_WEST; side++)
		resize(roof, side,
		       form == PZC_TBX_PYRAMID ? pzc_min(larger | 1, WIDEST_30) : pzc_min(larger, longest));
	if (form != PZC_TBX_FLAT_TOP && is_steep(roof) && roof->object->depth % 2)
		roof->half = across(roof, roof->type.side);
}

void pzc_tbx_roof_tiles(const struct pzc_tbx *tbx, const struct pzc_tbx_object *object,
                        struct pzc_tbx_tiles *tiles) {
	static void (*const cover[])(const struct roof *, struct pzc_square) = {
	    [PZC_TBX_FLAT_TOP] = cover_flat,
	    [PZC_TBX_SLOPE] = cover_slope,
	    [PZC_TBX_PEAK] = cover_gabled,
	    [PZC_TBX_DORMER] = cover_gabled,
	    [PZC_TBX_PYRAMID] = cover_pyramid,
	    [PZC_TBX_OUTER_CORNER] = cover_outer_corner,
	    [PZC_TBX_INNER_CORNER] = cover_inner_corner,
	};
	struct roof roof = {
	    tbx,
	    tiles,
	    object,
	    *object->roof,
	    pzc_box_moved((struct pzc_box){0, 0, object->size.x, object->size.y}, object->at),
	    0};
	fit(&roof);
	PZC_EACH_SQUARE (at, roof.box)
		cover[roof.type.form](&roof, at);
}
