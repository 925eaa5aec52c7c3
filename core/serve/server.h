/* pzc serve: the live page, and all that it asks for. docs/architecture.md lists the requests. */
#pragma once

#include "base/os.h"

struct pzc_serving {
	const char *program, *home;
	const char *rule_file; /* NULL lets the page choose or make one in the current folder */
	struct pzc_names build_options; /* for every build */
	const char *game;               /* for its sprites, or NULL */
	bool game_is_found;    /* and not asked for, so the page does without it if it is unreadable */
	const char *data_file; /* to copy into the folder and offer for a new map, or NULL */
	int port, jobs;
	void (*announce)(const char *address);
};

/* Serves until the user stops it. */
bool pzc_serve(const struct pzc_serving *serving, struct pzc_error *error);
