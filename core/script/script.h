/* The Lua side of a build: one state on one thread, which runs a rule file in a sandbox and hands
 * back plain structs. What is returned lives until pzc_script_close. */
#pragma once

#include "model/put.h"
#include "model/rule_result.h"
#include "model/settings.h"
#include "survey/survey.h"

#include <stdio.h>

struct pzc_script;

/* `home` holds pzc's own lua/, rules/ and palettes/. Rule files add to `notes` as they run. */
struct pzc_script *pzc_script_open(const char *home, struct pzc_notes *notes);
void pzc_script_close(struct pzc_script *script);

/* Frees the Lua state early, and keeps what has been returned. Only pzc_script_close may follow. */
void pzc_script_retire(struct pzc_script *script);

/* Loads the palette and the default rules now, so that the rule file need not wait for them. */
bool pzc_script_warm_up(struct pzc_script *script, const char *path, struct pzc_error *error);

/* Runs the rule file. With `own_sources` the caller brings sources, and the file's are ignored. */
bool pzc_script_load(struct pzc_script *script, const char *path, bool own_sources,
                     struct pzc_settings *settings, struct pzc_error *error);

/* The path of the first source that the loaded rule file names, which need not exist. */
const char *pzc_script_first_source(struct pzc_script *script, struct pzc_error *error);

/* Runs more rules, if not NULL, as though the rule file ended with them. */
bool pzc_script_try(struct pzc_script *script, const char *rules, struct pzc_error *error);

/* The features that the rules add and move. They can do no more of either afterwards. */
bool pzc_script_edits(struct pzc_script *script, struct pzc_edits *edits, struct pzc_error *error);

/* From now on, every path that is read or looked for is noted there; see base/journal.h. */
void pzc_script_keep_journal(struct pzc_script *script, FILE *journal);

/* Fills in the streets, and also the roles if the orders' metres are more than 0. */
bool pzc_script_survey_orders(struct pzc_script *script, const struct pzc_features *features,
                              struct pzc_survey_orders *orders, struct pzc_error *error);

/* Runs the rules once for every feature. NULL on failure. */
struct pzc_rule_results *pzc_script_decide(struct pzc_script *script,
                                           const struct pzc_survey *survey, int64_t seed,
                                           struct pzc_error *error);

/* Appends all that has been put since the last call. */
bool pzc_script_puts(struct pzc_script *script, struct pzc_puts *puts, struct pzc_error *error);

/* Completes the results with their styles, interiors and backgrounds. Call it once the
 * last feature, mapped or generated, is decided. */
bool pzc_script_finish(struct pzc_script *script, struct pzc_error *error);

/* A target's palette entry for each style, at the same index. NULL on failure. */
struct pzc_palette_entry *pzc_script_palette(struct pzc_script *script, const char *target,
                                             const struct pzc_styles *styles,
                                             struct pzc_error *error);

/* What there is to choose from, as JSON; see lua/pzc/catalogue/choices.lua. NULL on failure. */
const char *pzc_script_choices(struct pzc_script *script, struct pzc_error *error);
