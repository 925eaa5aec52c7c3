/* The command line. */
#pragma once

#include "model/settings.h"
#include "tibia/assets/options.h"

#include <stdio.h>

enum pzc_exit { PZC_EXIT_DONE, PZC_EXIT_FAILED, PZC_EXIT_USAGE };

/* What to draw: a feature, its surroundings, or with no id those of a square. */
struct pzc_subject {
	const char *id;
	bool around;
	struct pzc_square at;
};

struct pzc_preview_options {
	const char *map; /* a world file, a mod or a folder of cells */
	PZC_LIST(struct pzc_subject) subjects;
	int size; /* 0 if not given */
	bool has_storey;
	int storey;
};

struct pzc_repl_options {
	const char *subject;
	struct pzc_names words; /* the code after each -e, or the ids to explain */
	const char *trial;      /* rules to run after the rule file's */
	const char *world_file; /* if set, a build writes this and nothing else */
};

struct pzc_fetch_options {
	const char *server;
	bool replace, has_pause;
	double pause;
};

struct pzc_assets_options {
	const char *subject; /* the map to export, or the snapshot to restore */
	const char *folder, *client, *houses, *items;
	struct pzc_export_options options;
};

/* Each `has_` member says whether the option after it was given. */
struct pzc_options {
	const char *rule_file, *out;
	struct pzc_sources sources;
	bool has_bounds, has_rotation, has_origin, has_metres_per_tile, has_seed;
	struct pzc_reference reference;
	bool auto_rotation;
	int64_t seed;
	int section_size, jobs; /* 0 if not given */
	bool strict, help, version;
	bool zomboid, tibia; /* the targets */
	bool watch, zip, install, clean, timings;
	FILE *journal; /* with --watch, takes the paths that a build reads */
	bool has_section;
	struct pzc_square section; /* its north-west cell */
	const char *world_file;    /* given in place of a rule file */
	struct pzc_names parts;    /* the sections' folders, for pzc assemble */
	struct pzc_repl_options repl;
	const char *game;        /* where it is installed, or NULL */
	const char *game_server; /* the same for the dedicated server */
	const char *checked;     /* the operand of pzc check */
	struct pzc_fetch_options fetch;
	struct pzc_preview_options preview;
	struct pzc_assets_options assets;
};

/* The options and operands that one command takes. */
struct pzc_syntax;
extern const struct pzc_syntax pzc_build_syntax, pzc_fetch_syntax, pzc_preview_syntax,
    pzc_cyclopedia_syntax, pzc_restore_syntax, pzc_check_syntax, pzc_sections_syntax,
    pzc_assemble_syntax, pzc_repl_syntax, pzc_explain_syntax, pzc_init_syntax;

const char *pzc_usage(const struct pzc_syntax *syntax);

/* False for bad usage. Free the options in either case. */
bool pzc_options_parse(struct pzc_options *options, const struct pzc_syntax *syntax, int count,
                       char **arguments, struct pzc_error *error);
void pzc_options_free(struct pzc_options *options);

/* Options win over the rule file. */
void pzc_options_apply(const struct pzc_options *options, struct pzc_settings *settings);
