/* What a user can choose about an export. */
#pragma once

#include <stdbool.h>

/* All zeroes exports everything, on top of the client's own files. */
struct pzc_export_options {
	bool without_houses, without_map;
	bool no_templates; /* ignore the client's data files */
	bool no_match;     /* the map's houses replace the client's, whatever their names */
	bool keep_items;   /* a house that matches keeps the client's picture of it */
	bool drop_areas;   /* forget the client's areas, subareas and NPCs */
};
