#include "cli/options.h"

#include "base/parallel.h"
#include "cli/syntax.h"
#include "raster/cell.h"

#include <math.h>
#include <string.h>

/* Exactly `count` finite numbers, with commas between. */
static bool parse_numbers(const char *text, double *numbers, int count) {
	for (int i = 0; i < count; i++) {
		char *end;
		numbers[i] = strtod(text, &end);
		if (end == text || !isfinite(numbers[i]) || *end != (i + 1 < count ? ',' : '\0'))
			return false;
		text = end + 1;
	}
	return true;
}

static bool is_whole(double number, double least, double most) {
	return number == floor(number) && number >= least && number <= most;
}

static bool parse_whole(const char *text, double least, double most, double *number) {
	return parse_numbers(text, number, 1) && is_whole(*number, least, most);
}

/* Returns what the value should have been, or NULL if it was taken. */
static const char *take_placement(struct pzc_options *options, int option, const char *value) {
	struct pzc_reference *reference = &options->reference;
	double numbers[4];
	switch (option) {
	case BOUNDS:
		if (!parse_numbers(value, numbers, 4))
			return "four numbers: west,south,east,north";
		options->has_bounds = true;
		reference->bounds = (struct pzc_extent){{numbers[0], numbers[1]}, {numbers[2], numbers[3]}};
		return NULL;
	case ROTATION:
		options->has_rotation = true;
		options->auto_rotation = strcmp(value, "auto") == 0;
		return options->auto_rotation || (parse_numbers(value, &reference->rotation, 1) &&
		                                  fabs(reference->rotation) <= 45)
		           ? NULL
		           : "auto, or degrees from -45 to 45";
	case SECTION:
		if (!parse_numbers(value, numbers, 2) || !is_whole(numbers[0], 0, INT16_MAX) ||
		    !is_whole(numbers[1], 0, INT16_MAX))
			return "a section's north-west cell, such as 100,100";
		options->has_section = true;
		options->section = (struct pzc_square){(int)numbers[0], (int)numbers[1]};
		return NULL;
	case ORIGIN:
		if (!parse_numbers(value, numbers, 2) || !is_whole(numbers[0], 0, PZC_LAST_ORIGIN_CELL) ||
		    !is_whole(numbers[1], 0, PZC_LAST_ORIGIN_CELL))
			return "two whole numbers from 0 to 1000, such as 100,100";
		options->has_origin = true;
		reference->origin = (struct pzc_square){(int)numbers[0], (int)numbers[1]};
		return NULL;
	default:
		if (!parse_numbers(value, numbers, 1) || numbers[0] < 0.1 || numbers[0] > 100)
			return "a number from 0.1 to 100";
		options->has_metres_per_tile = true;
		reference->metres_per_tile = numbers[0];
		return NULL;
	}
}

static const char *take_view(struct pzc_preview_options *preview, int option, const char *value) {
	double numbers[2];
	switch (option) {
	case AROUND:
		pzc_push(&preview->subjects, (struct pzc_subject){.id = value, .around = true});
		return *value ? NULL : "a feature's id";
	case AT:
		if (!parse_numbers(value, numbers, 2) || !is_whole(numbers[0], 0, INT32_MAX) ||
		    !is_whole(numbers[1], 0, INT32_MAX))
			return "a square of the world, such as 25700,25650";
		pzc_push(&preview->subjects,
		         (struct pzc_subject){.at = {(int)numbers[0], (int)numbers[1]}});
		return NULL;
	case SIZE:
		if (!parse_whole(value, 8, PZC_CELL, numbers))
			return "a whole number from 8 to 256";
		preview->size = (int)numbers[0];
		return NULL;
	default:
		if (!parse_whole(value, PZC_LOWEST_LEVEL, PZC_HIGHEST_LEVEL, numbers))
			return "a whole number from -1 to 31";
		preview->has_storey = true;
		preview->storey = (int)numbers[0];
		return NULL;
	}
}

static const char *take_asset_option(struct pzc_assets_options *assets, int option,
                                     const char *value) {
	struct pzc_export_options *options = &assets->options;
	options->keep_items |= option == KEEP_ITEMS;
	options->no_match |= option == NO_MATCH;
	options->drop_areas |= option == DROP_AREAS;
	options->no_templates |= option == NO_TEMPLATES;
	if (!value)
		return NULL;
	if (option == ONLY) {
		options->without_map = strcmp(value, "houses") == 0;
		options->without_houses = strcmp(value, "map") == 0;
		return options->without_map || options->without_houses ? NULL : "houses or map";
	}
	*(option == ASSETS   ? &assets->folder
	  : option == CLIENT ? &assets->client
	  : option == HOUSES ? &assets->houses
	                     : &assets->items) = value;
	return *value ? NULL : "a path";
}

static const char *take_value(struct pzc_options *options, int option, const char *value) {
	double number;
	switch (option) {
	case SOURCE:
		pzc_push(&options->sources, value);
		return *value ? NULL : "a file's name";
	case 'e':
		pzc_push(&options->repl.words, value);
		return NULL;
	case OUT:
		options->out = value;
		return *value ? NULL : "a path";
	case SERVER:
		options->fetch.server = value;
		return strncmp(value, "http", 4) == 0 ? NULL : "a URL that starts with https:// or http://";
	case PAUSE:
		options->fetch.has_pause = parse_numbers(value, &options->fetch.pause, 1);
		return options->fetch.has_pause && options->fetch.pause >= 0 && options->fetch.pause <= 3600
		           ? NULL
		           : "seconds from 0 to 3600";
	case GAME:
	case GAME_SERVER:
		*(option == GAME ? &options->game : &options->game_server) = value;
		return *value ? NULL : "a folder's name";
	case TARGET:
		options->zomboid |= strcmp(value, "zomboid") == 0;
		options->tibia |= strcmp(value, "tibia") == 0;
		return strcmp(value, "zomboid") == 0 || strcmp(value, "tibia") == 0 ? NULL
		                                                                    : "zomboid or tibia";
	case SECTION_SIZE:
		if (!parse_whole(value, PZC_CELL, 8 * PZC_CELL, &number) || (int)number % PZC_CELL)
			return "a multiple of 256 from 256 to 2048";
		options->section_size = (int)number;
		return NULL;
	case SEED:
		if (!parse_whole(value, -0x1p53, 0x1p53, &number))
			return "a whole number of at most 15 digits";
		options->has_seed = true;
		options->seed = (int64_t)number;
		return NULL;
	case JOBS:
		if (!parse_whole(value, 1, PZC_MOST_JOBS, &number))
			return "a whole number from 1 to 256";
		options->jobs = (int)number;
		return NULL;
	case AROUND:
	case AT:
	case SIZE:
	case STOREY:
		return take_view(&options->preview, option, value);
	default:
		return take_placement(options, option, value);
	}
}

static bool take_option(struct pzc_options *options, int option, const char *name,
                        const char *typed, struct pzc_error *error) {
	if (option == '?')
		return pzc_fail(error, "there is no option %s", typed);
	if (option == ':')
		return pzc_fail(error, "%s needs a value", typed);
	options->zip |= option == ZIP;
	options->install |= option == INSTALL;
	options->strict |= option == STRICT;
	options->fetch.replace |= option == REPLACE;
	options->watch |= option == WATCH;
	options->clean |= option == CLEAN;
	options->timings |= option == TIMINGS;
	options->help |= option == 'h';
	options->version |= option == VERSION;
	const char *wanted = option >= ASSETS ? take_asset_option(&options->assets, option, optarg)
	                     : optarg         ? take_value(options, option, optarg)
	                                      : NULL;
	return !wanted || pzc_fail(error, "--%s must be %s, not \"%s\"", name, wanted, optarg);
}

bool pzc_options_parse(struct pzc_options *options, const struct pzc_syntax *syntax, int count,
                       char **arguments, struct pzc_error *error) {
	*options = (struct pzc_options){0};
	const char *letters = syntax == &pzc_repl_syntax ? ":he:" : ":h";
	for (int option, index = 0;
	     (option = getopt_long(count, arguments, letters, syntax->options, &index)) != -1;)
		if (!take_option(options, option, syntax->options[index].name, arguments[optind - 1],
		                 error))
			return false;
	return options->help || options->version ||
	       syntax->take_operands(options, count - optind, arguments + optind, error);
}

const char *pzc_usage(const struct pzc_syntax *syntax) {
	return syntax->usage;
}

void pzc_options_free(struct pzc_options *options) {
	free(options->sources.items);
	free(options->parts.items);
	free(options->repl.words.items);
	free(options->preview.subjects.items);
}

void pzc_options_apply(const struct pzc_options *options, struct pzc_settings *settings) {
	if (options->sources.count)
		settings->sources = options->sources;
	if (options->has_bounds) {
		settings->reference.bounds = options->reference.bounds;
		settings->bounds_location = "--bounds";
	}
	if (options->has_rotation) {
		settings->reference.rotation = options->reference.rotation;
		settings->auto_rotation = options->auto_rotation;
	}
	if (options->has_origin)
		settings->reference.origin = options->reference.origin;
	if (options->has_metres_per_tile)
		settings->reference.metres_per_tile = options->reference.metres_per_tile;
	if (options->has_seed)
		settings->seed = options->seed;
	if (options->section_size)
		settings->section_size = options->section_size;
	if (settings->bounds_location)
		settings->sources.bounds = &settings->reference.bounds;
}
