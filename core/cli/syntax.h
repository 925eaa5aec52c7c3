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

// clang-format off
/* The options of every command that lays a map out. */
#define PZC_LAYOUT_OPTIONS \
	{"source", required_argument, NULL, SOURCE}, \
	{"bounds", required_argument, NULL, BOUNDS}, \
	{"rotation", required_argument, NULL, ROTATION}, \
	{"origin", required_argument, NULL, ORIGIN}, \
	{"metres-per-tile", required_argument, NULL, METRES_PER_TILE}, \
	{"section-size", required_argument, NULL, SECTION_SIZE}, \
	{"seed", required_argument, NULL, SEED}, \
	{"jobs", required_argument, NULL, JOBS}, \
	{"out", required_argument, NULL, OUT}, \
	{"strict", no_argument, NULL, STRICT}, \
	{"clean", no_argument, NULL, CLEAN}, \
	{"timings", no_argument, NULL, TIMINGS}, \
	{"help", no_argument, NULL, 'h'}
// clang-format on

struct pzc_syntax {
	const char *usage;
	const struct option *options;
	bool (*take_operands)(struct pzc_options *options, int count, char **operands,
	                      struct pzc_error *error);
};
