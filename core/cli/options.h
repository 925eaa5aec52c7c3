/* The command line of a build. */
#pragma once

#include "script/settings.h"

enum pzc_exit { PZC_EXIT_DONE, PZC_EXIT_FAILED, PZC_EXIT_USAGE };

/* Each `has_` member says whether the option after it was given. */
struct pzc_options {
	const char *rule_file, *out;
	struct pzc_paths sources;
	bool has_bounds, has_rotation, has_origin, has_metres_per_tile, has_seed;
	struct pzc_reference reference;
	bool auto_rotation;
	int64_t seed;
	int section_size, jobs; /* 0 if not given */
	bool strict, help, version;
};

extern const char pzc_usage[];

/* False for bad usage. Release options->sources.items in either case. */
bool pzc_options_parse(struct pzc_options *options, int count, char **arguments,
                       struct pzc_error *error);

/* Options win over the rule file. */
void pzc_options_apply(const struct pzc_options *options, struct pzc_settings *settings);
