/* What the commands that run a build share with pzc RULES.lua, whose options they borrow. */
#pragma once

#include "cli/options.h"
#include "pipeline/build.h"

/* What those options have asked for. */
extern struct pzc_request pzc_asked;
extern bool pzc_help_asked, pzc_version_asked;

pzc_option_taker pzc_take_game;

/* A rule file as the one operand; the second also takes a world file. */
bool pzc_take_rule_file(struct pzc_names operands, struct pzc_error *error);
bool pzc_take_rules_or_world(struct pzc_names operands, struct pzc_error *error);

typedef bool pzc_build_action(struct pzc_build *build, struct pzc_error *error);

/* Runs a build of what was asked for, and prints its notes and timings. After success it calls
 * `conclude`, if that is not NULL, to say what was made. */
bool pzc_run_build(pzc_build_action *action, void (*conclude)(struct pzc_build *build),
                   struct pzc_error *error);

/* ---- worker.c ---- */

/* Builds the rule file in a process of its own, which Ctrl-C or a runaway rule may end, with the
 * options that this one was given. `trial_file` holds rules to run after the rule file's, and with
 * `world_file` only that is written; either may be NULL. It prints its own errors. */
bool pzc_build_apart(const char *rule_file, const char *trial_file, const char *world_file);

/* Builds apart whenever a file changes, for as long as it can. */
bool pzc_watch(struct pzc_error *error);

/* ---- serve.c ---- */

/* What pzc does when it is double-clicked, with NULL, or has a file dropped on it. */
bool pzc_serve_dropped(const char *dropped, struct pzc_error *error);

/* ---- editions.c ---- */

/* Makes each edition that pzc serve orders, in a folder of its own within this one. */
bool pzc_make_editions(const char *folder, struct pzc_error *error);

/* ---- repl.c ---- */

/* Runs one of the commands that are written in Lua, on the first operand. */
bool pzc_run_console(const char *module, struct pzc_names words, struct pzc_error *error);
