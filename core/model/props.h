/* What stands round a building, along a road or on a piece of land. lua/pzc/catalogue/props.lua
 * makes these from the sets that presets and rule files define. */
#pragma once

#include "model/interior.h"

/* A line is passed over by an object that has no such place. */
enum pzc_prop_place {
	PZC_AT_DOOR,
	PZC_AT_GATE,  /* where the path from the front door meets the street */
	PZC_AT_FRONT, /* against the front wall */
	PZC_AT_WALL,  /* against any other */
	PZC_AT_LAWN,  /* between the house and the street */
	PZC_AT_BACK,
	PZC_AT_ROOF,
	PZC_AT_SIGN,
	PZC_AT_SHOPFRONT,

	PZC_AT_KERB,
	PZC_AT_VERGE, /* behind any pavement */
	PZC_AT_GUTTER,
	PZC_AT_CARRIAGEWAY,
	PZC_AT_CORNER, /* where the road gives way to another */

	PZC_AT_MIDDLE,
	PZC_AT_EDGE,
	PZC_AT_ANYWHERE,
	PZC_AT_ENDS,    /* of a pitch */
	PZC_AT_HALFWAY, /* likewise */
};

struct pzc_prop {
	enum pzc_prop_place place;
	struct pzc_furniture_options piece, seat, wires;
	int count;
	double per, from; /* square metres: for each piece more, and of the least that gets any */
	double every;     /* metres along a line */
	double chance;
	int level;           /* of what is hung */
	int side;            /* pzc_road_side */
	pzc_style_id ground; /* laid under it and round it */
	const char *room;    /* the name of the room that a sign is for, or NULL */
};

struct pzc_props {
	struct pzc_prop *items;
	size_t count;
};

/* An intent's `props` is an index into these. The first is blank. */
struct pzc_prop_sets {
	struct pzc_props *items;
	size_t count;
};
