/* What pzc.map{...} says about the whole map. The command line may change it afterwards. */
#pragma once

#include "geo/projection.h"
#include "model/extras.h"
#include "source/source.h"

/* A section that the rule file places itself. */
struct pzc_section_request {
	struct pzc_box cells;
	const char *location;
};

struct pzc_settings {
	const char *name;
	const char *id; /* the name as a mod id and a folder name */
	const char *description, *credit;
	struct pzc_listing listing;
	struct {
		const char *location;  /* where it is asked for; NULL if it is not */
		struct pzc_square end; /* of one of the game's roads, which the map must hold */
		bool heads_south;      /* or else east */
		bool places_map;       /* no origin is given, so the map lies beyond that end */
	} game_road;
	int64_t seed;
	struct pzc_sources sources;
	struct pzc_reference reference;
	const char *bounds_location; /* where the bounds were set; NULL leaves them to the data */
	bool auto_rotation;
	double straighten; /* the metres that anything may move; 0 leaves all where it is */
	double decay;      /* from 0 to 1; under 0 leaves it to the presets */
	int section_size;
	bool skip_empty_sections;
	struct {
		struct pzc_section_request *items;
		size_t count;
	} sections;
};
