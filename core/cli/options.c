#include "cli/options.h"

#include "base/parallel.h"
#include "raster/cell.h"

#include <getopt.h>
#include <math.h>
#include <string.h>

static const char build_usage[] =
    "Usage: pzc RULES.lua [options]\n"
    "       pzc preview WORLD.gpkg [ID...]   draw pictures; see pzc preview --help\n"
    "       pzc cyclopedia MAP.otbm          export a Tibia map; see pzc cyclopedia --help\n"
    "       pzc restore [SNAPSHOT]           undo that; see pzc restore --help\n"
    "\n"
    "Compiles a real place into a Project Zomboid Build 42 map mod.\n"
    "Options override the rule file.\n"
    "\n"
    "  --source FILE         GeoJSON, Overpass JSON, OSM XML or OSM PBF; may be repeated,\n"
    "                        and replaces the rule file's sources\n"
    "  --bounds=W,S,E,N      the area to build, in degrees\n"
    "  --rotation=DEG|auto   turn the map clockwise, -45 to 45, or along its streets\n"
    "  --origin=X,Y          the map's north-west cell in the game's world\n"
    "  --metres-per-tile M   the scale\n"
    "  --section-size N      tiles along a section's side: 256, 512, ... 2048\n"
    "  --seed N              another seed makes other random choices\n"
    "  --jobs N              threads to use (default: one for each core)\n"
    "  --out DIR             where the results go (default: out/<name>)\n"
    "  --target GAME         zomboid (the default) or tibia; may be repeated\n"
    "  --strict              fail if a source feature is lost or duplicated\n"
    "  -h, --help            show this text\n"
    "  --version             show the version\n"
    "\n"
    "Exit status: 0 done, 1 bad input or a failed check, 2 bad usage.\n";

static const char preview_usage[] =
    "Usage: pzc preview WORLD.gpkg [ID...] [options]\n"
    "\n"
    "Draws each building's floor plans and an isometric view of it.\n"
    "\n"
    "  --around ID           a close-up of a feature and its surroundings\n"
    "  --at X,Y              a close-up round a square of the world\n"
    "  --size N              squares across a close-up, 8 to 256 (default: 48)\n"
    "  --storey N            show that storey only; 0 is the ground floor, -1 the cellar\n"
    "  --out DIR             where the pictures go (default: previews/ beside the world)\n"
    "  -h, --help            show this text\n";

static const char cyclopedia_usage[] =
    "Usage: pzc cyclopedia MAP.otbm --assets DIR [options]\n"
    "\n"
    "Exports a Tibia map's houses, minimap and satellite view into a client's assets.\n"
    "\n"
    "  --assets DIR          the folder to change; what is replaced goes to its bkps/\n"
    "  --client DIR          take sprites and missing templates from this client\n"
    "  --houses FILE         the houses XML (default: the one that the map names)\n"
    "  --items FILE          the server's items.otb, if the map has server ids\n"
    "  --only houses|map     export one of the two\n"
    "  --keep-items          a house that the client has keeps the client's picture\n"
    "  --no-match            replace the client's houses, even those of the same name\n"
    "  --drop-areas          forget the client's areas, subareas and NPCs\n"
    "  --no-templates        start from nothing, losing the client's monsters and quests\n"
    "  --jobs N              threads to use (default: one for each core)\n"
    "  --out DIR             where a picture of each view goes (default: out/<map>)\n"
    "  -h, --help            show this text\n";

static const char restore_usage[] =
    "Usage: pzc restore [SNAPSHOT|latest] --assets DIR\n"
    "\n"
    "Puts a Tibia client's assets back as they were before an export.\n"
    "Without a snapshot, lists them all, newest first.\n"
    "\n"
    "  --assets DIR          the folder to change\n"
    "  -h, --help            show this text\n";

enum {
	SOURCE = 256,
	BOUNDS,
	ROTATION,
	ORIGIN,
	METRES_PER_TILE,
	SECTION_SIZE,
	SEED,
	JOBS,
	OUT,
	TARGET,
	STRICT,
	VERSION,
	AROUND,
	AT,
	SIZE,
	STOREY,
	ASSETS, /* this and the rest are for Tibia's assets */
	CLIENT,
	HOUSES,
	ITEMS,
	ONLY,
	KEEP_ITEMS,
	NO_MATCH,
	DROP_AREAS,
	NO_TEMPLATES,
};

struct pzc_syntax {
	const char *usage;
	const struct option *options;
	bool (*take_operands)(struct pzc_options *options, int count, char **operands,
	                      struct pzc_error *error);
};

static const struct option build_options[] = {
    {"source", required_argument, NULL, SOURCE},
    {"bounds", required_argument, NULL, BOUNDS},
    {"rotation", required_argument, NULL, ROTATION},
    {"origin", required_argument, NULL, ORIGIN},
    {"metres-per-tile", required_argument, NULL, METRES_PER_TILE},
    {"section-size", required_argument, NULL, SECTION_SIZE},
    {"seed", required_argument, NULL, SEED},
    {"jobs", required_argument, NULL, JOBS},
    {"out", required_argument, NULL, OUT},
    {"target", required_argument, NULL, TARGET},
    {"strict", no_argument, NULL, STRICT},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, VERSION},
    {0},
};

static const struct option preview_options[] = {
    {"around", required_argument, NULL, AROUND},
    {"at", required_argument, NULL, AT},
    {"size", required_argument, NULL, SIZE},
    {"storey", required_argument, NULL, STOREY},
    {"out", required_argument, NULL, OUT},
    {"help", no_argument, NULL, 'h'},
    {0},
};

static const struct option cyclopedia_options[] = {
    {"assets", required_argument, NULL, ASSETS},
    {"client", required_argument, NULL, CLIENT},
    {"houses", required_argument, NULL, HOUSES},
    {"items", required_argument, NULL, ITEMS},
    {"only", required_argument, NULL, ONLY},
    {"keep-items", no_argument, NULL, KEEP_ITEMS},
    {"no-match", no_argument, NULL, NO_MATCH},
    {"drop-areas", no_argument, NULL, DROP_AREAS},
    {"no-templates", no_argument, NULL, NO_TEMPLATES},
    {"jobs", required_argument, NULL, JOBS},
    {"out", required_argument, NULL, OUT},
    {"help", no_argument, NULL, 'h'},
    {0},
};

static const struct option restore_options[] = {
    {"assets", required_argument, NULL, ASSETS},
    {"help", no_argument, NULL, 'h'},
    {0},
};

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
	struct pzc_export_choices *choices = &assets->choices;
	choices->keep_items |= option == KEEP_ITEMS;
	choices->no_match |= option == NO_MATCH;
	choices->drop_areas |= option == DROP_AREAS;
	choices->no_templates |= option == NO_TEMPLATES;
	if (!value)
		return NULL;
	if (option == ONLY) {
		choices->without_map = strcmp(value, "houses") == 0;
		choices->without_houses = strcmp(value, "map") == 0;
		return choices->without_map || choices->without_houses ? NULL : "houses or map";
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
	case OUT:
		options->out = value;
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
	options->strict |= option == STRICT;
	options->help |= option == 'h';
	options->version |= option == VERSION;
	const char *wanted = option >= ASSETS ? take_asset_option(&options->assets, option, optarg)
	                     : optarg         ? take_value(options, option, optarg)
	                                      : NULL;
	return !wanted || pzc_fail(error, "--%s must be %s, not \"%s\"", name, wanted, optarg);
}

static bool take_rule_file(struct pzc_options *options, int count, char **operands,
                           struct pzc_error *error) {
	if (count == 0)
		return pzc_fail(error, "name a rule file, such as rules/pilna.lua");
	if (count > 1)
		return pzc_fail(
		    error,
		    "one rule file is enough, but \"%s\" follows \"%s\"; map data goes after --source",
		    operands[1], operands[0]);
	options->rule_file = operands[0];
	options->zomboid |= !options->tibia;
	return true;
}

static bool take_world_and_ids(struct pzc_options *options, int count, char **operands,
                               struct pzc_error *error) {
	struct pzc_preview_options *preview = &options->preview;
	if (count == 0)
		return pzc_fail(error, "name a world file, such as out/<name>/world.gpkg");
	preview->world_file = operands[0];
	for (int i = 1; i < count; i++)
		pzc_push(&preview->subjects, (struct pzc_subject){.id = operands[i]});
	return preview->subjects.count ||
	       pzc_fail(error, "say what to draw: a feature's id, --around ID or --at X,Y");
}

static bool take_snapshot(struct pzc_options *options, int count, char **operands,
                          struct pzc_error *error) {
	if (count > 1)
		return pzc_fail(error, "\"%s\" is one name too many", operands[1]);
	options->assets.subject = count ? operands[0] : NULL;
	return options->assets.folder || pzc_fail(error, "name the client's folder with --assets DIR");
}

static bool take_map(struct pzc_options *options, int count, char **operands,
                     struct pzc_error *error) {
	return count ? take_snapshot(options, count, operands, error)
	             : pzc_fail(error, "name a map, such as world.otbm");
}

const struct pzc_syntax pzc_cyclopedia_syntax = {cyclopedia_usage, cyclopedia_options, take_map},
                        pzc_restore_syntax = {restore_usage, restore_options, take_snapshot};

const struct pzc_syntax pzc_build_syntax = {build_usage, build_options, take_rule_file},
                        pzc_preview_syntax = {preview_usage, preview_options, take_world_and_ids};

bool pzc_options_parse(struct pzc_options *options, const struct pzc_syntax *syntax, int count,
                       char **arguments, struct pzc_error *error) {
	*options = (struct pzc_options){0};
	for (int option, index = 0;
	     (option = getopt_long(count, arguments, ":h", syntax->options, &index)) != -1;)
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
