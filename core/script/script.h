/* The Lua side of a build: one state on one thread, which runs a rule file in a sandbox and hands
 * back plain structs. What is returned lives until pzc_script_close. */
#pragma once

#include "script/intent.h"
#include "script/interior.h"
#include "script/settings.h"
#include "survey/survey.h"

#include <stdio.h>

struct pzc_script;

/* A value that a field was given, and by what. Features that were decided alike share one. */
struct pzc_choice {
	const char *field, *value;
	const char *origin; /* file:line */
	const char *tag;    /* the tag that the value was read from, or NULL */
};

/* One thing to be made of one feature. */
struct pzc_verdict {
	size_t feature;
	struct pzc_intent intent;
	const char *skip; /* the reason, if a rule said to leave it out */
	const uint32_t *choices;
	size_t choice_count;
};

struct pzc_verdicts {
	struct pzc_verdict *items; /* by feature; a feature's first verdict gives its kind */
	size_t count, capacity;
	PZC_LIST(struct pzc_choice) choices;
	struct pzc_styles styles;
	struct pzc_interiors interiors;
	struct pzc_intent background_land, background_zone;
};

/* `home` holds pzc's own lua/, rules/ and palettes/. Rule files add to `notes` as they run. */
struct pzc_script *pzc_script_open(const char *home, struct pzc_notes *notes);
void pzc_script_close(struct pzc_script *script);

/* Frees the Lua state early, and keeps what has been returned. Only pzc_script_close may follow. */
void pzc_script_retire(struct pzc_script *script);

/* Runs the rule file. With `own_sources` the caller brings sources, and the file's are ignored. */
bool pzc_script_load(struct pzc_script *script, const char *path, bool own_sources,
                     struct pzc_settings *settings, struct pzc_error *error);

/* Runs more rules, if not NULL, as though the rule file ended with them. */
bool pzc_script_try(struct pzc_script *script, const char *rules, struct pzc_error *error);

/* From now on, every path that is read or looked for is noted there; see base/journal.h. */
void pzc_script_keep_journal(struct pzc_script *script, FILE *journal);

/* A flag for each feature: whether the rules call it a street. NULL on failure. */
const bool *pzc_script_streets(struct pzc_script *script, const struct pzc_features *features,
                               struct pzc_error *error);

/* Runs the rules once for every feature. NULL on failure. */
struct pzc_verdicts *pzc_script_decide(struct pzc_script *script, const struct pzc_survey *survey,
                                       int64_t seed, struct pzc_error *error);

/* Completes the verdicts with their choices, styles, interiors and backgrounds. Call it once the
 * last feature, mapped or generated, is decided. */
bool pzc_script_finish(struct pzc_script *script, struct pzc_error *error);

/* A target's look for each style, at the same index. NULL on failure. */
struct pzc_look *pzc_script_looks(struct pzc_script *script, const char *target,
                                  const struct pzc_styles *styles, struct pzc_error *error);
