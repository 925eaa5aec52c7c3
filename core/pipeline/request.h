/* What a build is asked for. It needs `home` and one of the two files; the rest may be zero. */
#pragma once

#include "script/script.h"

#include <stdio.h>

enum { PZC_MOST_TARGETS = 8 };

/* Settings that win over the rule file's. Each `has_` member says whether one is given. */
struct pzc_overrides {
	struct pzc_sources sources;
	bool has_bounds, has_rotation, has_origin, has_metres_per_tile, has_seed;
	bool has_straighten, has_decay;
	struct pzc_reference reference;
	bool auto_rotation;
	double straighten, decay;
	int64_t seed;
	int section_size;
};

/* What a program keeps between the builds of one map. All zeroes is empty. */
struct pzc_memory {
	struct pzc_sources_memory sources;
	struct pzc_straightened straightened;
};

struct pzc_request {
	const char *home; /* holds pzc's own lua/, rules/, palettes/ and viewer/ */
	const char *rule_file;
	const char *trial; /* rules to run after the rule file's */
	struct pzc_overrides overrides;

	const char *world_file; /* in place of the three above, for a section or for assembling */
	struct pzc_names parts; /* the sections' folders; by default those beside the world file */
	bool has_section;
	struct pzc_square section; /* its north-west cell */

	const struct pzc_target *targets[PZC_MOST_TARGETS]; /* with gaps; by default the usual one */
	const char *out;                                    /* by default out/<mod id> */
	const char *game; /* where it is installed, to look tile names up */
	bool strict, clean, zip, workshop, install;
	int jobs;

	/* For the live page. */
	struct pzc_memory *memory; /* or NULL */
	struct pzc_box focus;      /* unless it is empty, little but these squares is laid out */

	FILE *journal; /* takes the paths that the build reads; see base/journal.h */

	/* Progress. Both are called on the thread that runs the build. */
	void (*stage)(const char *name);
	void (*progress)(size_t done, size_t total);
};

bool pzc_overrides_any(const struct pzc_overrides *overrides);

/* Runs the rule file and the trial, and applies the overrides. `own_sources` is as for
 * pzc_script_load. */
bool pzc_request_load_rules(const struct pzc_request *request, struct pzc_script *script,
                            bool own_sources, struct pzc_settings *settings,
                            struct pzc_error *error);
