/* A command, and its table of options, from which both parsing and --help are derived. */
#pragma once

#include "base/memory.h"
#include "geo/grid.h"

/* Stores an option's value. Returns what the value should have been, or NULL if it was taken. */
typedef const char *pzc_option_taker(void *field, const char *value);

/* A table of them ends with zeroes. */
struct pzc_option {
	const char *syntax; /* as the help shows it: "--zip", "--out DIR", "--origin=X,Y", "-e CODE" */
	const char *help;   /* a line for each \n */
	pzc_option_taker *take;
	void *field;
	const char *(*choice)(size_t index); /* its values up to a NULL, if a table has them */
	bool lays_out;    /* it is one of a build's that every command takes which lays a map out */
	bool optional;    /* its value may be left out, and the taker then gets NULL */
	bool unlisted;    /* in the help */
	const char *like; /* the name of one of a build's options, which gives what is left out here */
};

struct pzc_command {
	const char *name;
	const char *listed, *summary; /* its operands and its purpose, in pzc --help */
	const char *usage;            /* the lines that start its own help */
	const char *about, *footer;   /* before and after the options */
	const struct pzc_option *options;
	enum { PZC_OWN_OPTIONS, PZC_LAYOUT_OPTIONS, PZC_BUILD_OPTIONS } also_takes;
	bool runs_lua; /* so it needs the request's `home` */

	bool (*take_operands)(struct pzc_names operands, struct pzc_error *error);
	bool (*run)(struct pzc_error *error);
};

/* main.c lists them, up to a NULL. The build is what pzc does unless its first argument names one.
 */
extern const struct pzc_command *const pzc_commands[], pzc_build_command;

/* The command line, apart from what the options' takers hold. */
struct pzc_arguments {
	const char *program;
	struct pzc_names operands;
	struct pzc_names build_options; /* as a worker is to be given them again */
	bool undecided; /* the command failed without learning whether anything is wrong */
	struct pzc_arena arena;
};

extern struct pzc_arguments pzc_given;

/* The folder of pzc's own files; NULL if it cannot be found. */
const char *pzc_find_home(struct pzc_error *error);

/* Gives each option to its taker. The first of the `arguments` is the command's own name. */
bool pzc_options_parse(const struct pzc_command *command, int count, char **arguments,
                       struct pzc_arguments *parsed, struct pzc_error *error);

static inline struct pzc_names pzc_after_first(struct pzc_names names) {
	return (struct pzc_names){.items = names.items + 1, .count = names.count - 1};
}

void pzc_print_help(const struct pzc_command *command);

/* Into a bool; a text, which must not be empty; and the end of a struct pzc_names. */
pzc_option_taker pzc_take_flag, pzc_take_path, pzc_take_folder, pzc_take_another;

/* For other takers: exactly `count` finite numbers, with commas between. */
bool pzc_parse_numbers(const char *text, double *numbers, int count);

/* Likewise one whole number in a range, or two from 0 to `most`. */
bool pzc_parse_whole(const char *text, int least, int most, int *number);
bool pzc_parse_square(const char *text, int most, struct pzc_square *square);
