#include "cli/options.h"

#include "base/files.h"

#include <getopt.h>
#include <math.h>
#include <stdio.h>

enum { MOST_OPTIONS = 64, FIRST_LONG_CODE = 256, TERM_WIDTH = 20, FORM_WIDTH = 27 };

/* ---- Values ---- */

const char *pzc_take_flag(void *field, const char *value) {
	(void)value;
	*(bool *)field = true;
	return NULL;
}

const char *pzc_take_path(void *field, const char *value) {
	*(const char **)field = value;
	return *value ? NULL : "a path";
}

const char *pzc_take_folder(void *field, const char *value) {
	return pzc_take_path(field, value) ? "a folder's name" : NULL;
}

const char *pzc_take_another(void *field, const char *value) {
	pzc_push((struct pzc_names *)field, value);
	return NULL;
}

bool pzc_parse_numbers(const char *text, double *numbers, int count) {
	for (int i = 0; i < count; i++) {
		char *end;
		numbers[i] = strtod(text, &end);
		if (end == text || !isfinite(numbers[i]) || *end != (i + 1 < count ? ',' : '\0'))
			return false;
		text = end + 1;
	}
	return true;
}

static bool narrow(double number, int least, int most, int *whole) {
	const bool fits = number == floor(number) && number >= least && number <= most;
	if (fits)
		*whole = (int)number;
	return fits;
}

bool pzc_parse_whole(const char *text, int least, int most, int *number) {
	double real;
	return pzc_parse_numbers(text, &real, 1) && narrow(real, least, most, number);
}

bool pzc_parse_square(const char *text, int most, struct pzc_square *square) {
	double reals[2];
	return pzc_parse_numbers(text, reals, 2) && narrow(reals[0], 0, most, &square->x) &&
	       narrow(reals[1], 0, most, &square->y);
}

/* ---- Tables ---- */

struct name {
	char text[32];
};

/* With its dashes: the long one, if it has both. */
static struct name name_of(const struct pzc_option *option) {
	const char *start = strstr(option->syntax, "--");
	start = start ? start : option->syntax;
	struct name name;
	snprintf(name.text, sizeof name.text, "%.*s", (int)strcspn(start, " ="), start);
	return name;
}

/* A row, with what it borrows. */
static struct pzc_option completed(const struct pzc_option *row) {
	if (!row->like)
		return *row;
	const struct pzc_option *model = pzc_build_command.options;
	while (strcmp(name_of(model).text, row->like) != 0)
		model++;
	struct pzc_option option = *model;
	option.syntax = row->syntax ? row->syntax : model->syntax;
	option.help = row->help ? row->help : model->help;
	option.like = row->like;
	return option;
}

static bool is_row(const struct pzc_option *row) {
	return row && (row->syntax || row->like);
}

static bool is_of_build(const struct pzc_option *option) {
	const struct pzc_option *row = pzc_build_command.options;
	while (is_row(row) && row->field != option->field)
		row++;
	return is_row(row);
}

static void put_choices(struct pzc_buffer *out, const struct pzc_option *option,
                        const char *separator) {
	for (size_t i = 0; option->choice && option->choice(i); i++)
		pzc_put_format(out, "%s%s", i ? separator : "", option->choice(i));
}

/* ---- Parsing ---- */

/* All that a command takes, and the same in the two forms that getopt_long reads. */
struct grammar {
	struct pzc_option options[MOST_OPTIONS];
	struct name names[MOST_OPTIONS];
	int codes[MOST_OPTIONS], count;
	struct option words[MOST_OPTIONS + 1];
	int word_count;
	char letters[2 * MOST_OPTIONS + 2];
};

static void accept_option(struct grammar *grammar, struct pzc_option option) {
	const struct name name = name_of(&option);
	for (int i = 0; i < grammar->count; i++)
		if (strcmp(grammar->names[i].text, name.text) == 0)
			return;
	const bool has_value = option.take != pzc_take_flag, has_letter = option.syntax[1] != '-';
	const int i = grammar->count++;
	grammar->options[i] = option;
	grammar->names[i] = name;
	grammar->codes[i] = has_letter ? option.syntax[1] : FIRST_LONG_CODE + i;
	if (has_letter)
		snprintf(strchr(grammar->letters, '\0'), 3, "%c%s", option.syntax[1], has_value ? ":" : "");
	if (name.text[1] == '-')
		grammar->words[grammar->word_count++] =
		    (struct option){grammar->names[i].text + 2, has_value, NULL, grammar->codes[i]};
}

static void accept_all(struct grammar *grammar, const struct pzc_command *command) {
	for (const struct pzc_option *row = command->options; is_row(row); row++)
		accept_option(grammar, completed(row));
	for (const struct pzc_option *row = pzc_build_command.options; is_row(row); row++)
		if (command->also_takes == PZC_BUILD_OPTIONS ||
		    (command->also_takes == PZC_LAYOUT_OPTIONS && row->lays_out))
			accept_option(grammar, *row);
	accept_option(grammar, completed(&(struct pzc_option){.like = "--help"}));
}

static bool take(const struct pzc_option *option, const char *value, struct pzc_error *error) {
	const char *wanted = option->take(option->field, value);
	if (!wanted)
		return true;
	if (!value)
		return pzc_fail(error, "%s: %s", name_of(option).text, wanted);
	struct pzc_buffer choices = {0};
	put_choices(&choices, option, " or ");
	pzc_error_set(error, "%s must be %s, not \"%s\"", name_of(option).text,
	              choices.count ? pzc_buffer_text(&choices) : wanted, value);
	free(choices.items);
	return false;
}

/* getopt has taken the next word for a value, although it is another option or a rule file. */
static bool took_too_much(char **arguments) {
	return optarg == arguments[optind - 1] &&
	       (*optarg == '-' || pzc_path_kind(optarg) == PZC_PATH_FILE);
}

static char *value_of(const struct pzc_option *option, char **arguments) {
	if (option->optional && optarg && took_too_much(arguments)) {
		optind--;
		return NULL;
	}
	const bool is_path = strstr(option->syntax, "FILE") || strstr(option->syntax, "DIR");
	return optarg && is_path ? pzc_path_with_slashes(optarg) : optarg;
}

bool pzc_options_parse(const struct pzc_command *command, int count, char **arguments,
                       struct pzc_arguments *parsed, struct pzc_error *error) {
	struct grammar grammar = {.letters = ":"};
	accept_all(&grammar, command);
	for (int code;
	     (code = getopt_long(count, arguments, grammar.letters, grammar.words, NULL)) != -1;) {
		if (code == '?')
			return pzc_fail(error, "there is no option %s", arguments[optind - 1]);
		int i = 0;
		while (grammar.codes[i] != (code == ':' ? optopt : code))
			i++;
		const struct pzc_option *option = &grammar.options[i];
		if (code == ':' && !option->optional)
			return pzc_fail(error, "%s needs a value", arguments[optind - 1]);
		const char *value = code == ':' ? NULL : value_of(option, arguments);
		if (!take(option, value, error))
			return false;
		if (option->like || is_of_build(option))
			pzc_push(&parsed->build_options,
			         pzc_arena_format(&parsed->arena, "%s%s%s", grammar.names[i].text,
			                          value ? "=" : "", value ? value : ""));
	}
	if (optind < count) /* the first operand is a path, or a name that can have no slash */
		pzc_path_with_slashes(arguments[optind]);
	parsed->operands = (struct pzc_names){.items = (const char **)arguments + optind,
	                                      .count = (size_t)(count - optind)};
	return true;
}

/* ---- Help. packaging/ reads it, for the man page and for the shells' completion. ---- */

static void print_option(struct pzc_option option) {
	struct pzc_buffer term = {0};
	pzc_put_format(&term, "%s%s", option.syntax, option.choice ? " " : "");
	put_choices(&term, &option, "|");
	printf("  %-*s", TERM_WIDTH, pzc_buffer_text(&term));
	if (term.count > TERM_WIDTH)
		printf("\n  %*s", TERM_WIDTH, "");
	for (const char *line = option.help;; line++) {
		const int length = (int)strcspn(line, "\n");
		printf("  %.*s\n", length, line);
		if (!*(line += length))
			break;
		printf("  %*s", TERM_WIDTH, "");
	}
	free(term.items);
}

static void print_commands(void) {
	for (const struct pzc_command *const *each = pzc_commands; *each; each++)
		if ((*each)->summary)
			printf("       pzc %s %-*s  %s\n", (*each)->name,
			       FORM_WIDTH - 1 - (int)strlen((*each)->name), (*each)->listed, (*each)->summary);
}

void pzc_print_help(const struct pzc_command *command) {
	printf("Usage: %s\n", command->usage);
	if (command == &pzc_build_command)
		print_commands();
	printf("\n%s\n%s", command->about, command->options ? "\n" : "");
	for (const struct pzc_option *row = command->options; is_row(row); row++)
		if (!row->unlisted)
			print_option(completed(row));
	if (command->footer)
		printf("\n%s\n", command->footer);
}
