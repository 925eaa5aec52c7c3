/* What each command takes. options.c reads the values. */
#pragma once

#include "cli/options.h"

#include <getopt.h>

enum {
	SOURCE = 256,
	BOUNDS,
	ROTATION,
	ORIGIN,
	METRES_PER_TILE,
	SECTION_SIZE,
	SEED,
	JOBS,
	OUT,
	TARGET,
	STRICT,
	GAME,
	GAME_SERVER,
	ZIP,
	INSTALL,
	VERSION,
	AROUND,
	AT,
	SIZE,
	STOREY,
	SERVER,
	PAUSE,
	REPLACE,
	WATCH,
	SECTION,
	CLEAN,
	TIMINGS,
	ASSETS, /* this and the rest are for Tibia's assets */
	CLIENT,
	HOUSES,
	ITEMS,
	ONLY,
	KEEP_ITEMS,
	NO_MATCH,
	DROP_AREAS,
	NO_TEMPLATES,
};

struct pzc_syntax {
	const char *usage;
	const struct option *options;
	bool (*take_operands)(struct pzc_options *options, int count, char **operands,
	                      struct pzc_error *error);
};
