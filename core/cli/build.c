/* pzc RULES.lua: from a rule file to a mod. */
#include "cli/build.h"

#include "base/files.h"
#include "cli/progress.h"
#include "cli/summary.h"
#include "zomboid/read/steam.h"

#include <math.h>

struct pzc_request pzc_asked = {.stage = pzc_progress_stage, .progress = pzc_progress_bar};
bool pzc_help_asked, pzc_version_asked;
static bool watch, timings;

static const char *take_source(void *field, const char *value) {
	pzc_push((struct pzc_sources *)field, value);
	return *value ? NULL : "a file's name";
}

const char *pzc_take_game(void *field, const char *value) {
	if (value)
		return pzc_take_folder(field, value);
	const char *found = *(const char **)field = pzc_find_game(&pzc_given.arena);
	return found ? NULL
	             : "Project Zomboid is in none of Steam's libraries; name its folder after --game";
}

static const char *take_bounds(void *field, const char *value) {
	struct pzc_overrides *map = field;
	double sides[4];
	if (!(map->has_bounds = pzc_parse_numbers(value, sides, 4)))
		return "four numbers: west,south,east,north";
	map->reference.bounds = (struct pzc_extent){{sides[0], sides[1]}, {sides[2], sides[3]}};
	return NULL;
}

static bool parse_within(const char *value, double least, double most, double *number) {
	return pzc_parse_numbers(value, number, 1) && *number >= least && *number <= most;
}

static const char *take_rotation(void *field, const char *value) {
	struct pzc_overrides *map = field;
	map->auto_rotation = strcmp(value, "auto") == 0;
	map->has_rotation =
	    map->auto_rotation || parse_within(value, -45, 45, &map->reference.rotation);
	return map->has_rotation ? NULL : "auto, or degrees from -45 to 45";
}

static const char *take_origin(void *field, const char *value) {
	struct pzc_overrides *map = field;
	map->has_origin = pzc_parse_square(value, PZC_LAST_ORIGIN_CELL, &map->reference.origin);
	return map->has_origin ? NULL : "two whole numbers from 0 to 1000, such as 100,100";
}

static const char *take_scale(void *field, const char *value) {
	struct pzc_overrides *map = field;
	map->has_metres_per_tile = parse_within(value, 0.1, 100, &map->reference.metres_per_tile);
	return map->has_metres_per_tile ? NULL : "a number from 0.1 to 100";
}

static const char *take_straighten(void *field, const char *value) {
	struct pzc_overrides *map = field;
	map->has_straighten = parse_within(value, 0, 100, &map->straighten);
	return map->has_straighten ? NULL : "metres from 0 to 100, such as 24";
}

static const char *take_decay(void *field, const char *value) {
	struct pzc_overrides *map = field;
	map->has_decay = parse_within(value, 0, 1, &map->decay);
	return map->has_decay ? NULL : "a number from 0 to 1, such as 0.3";
}

static const char *take_seed(void *field, const char *value) {
	struct pzc_overrides *map = field;
	double seed;
	if (!pzc_parse_numbers(value, &seed, 1) || seed != floor(seed) || fabs(seed) > 0x1p53)
		return "a whole number of at most 15 digits";
	map->has_seed = true;
	map->seed = (int64_t)seed;
	return NULL;
}

static const char *take_section_size(void *field, const char *value) {
	int *size = field;
	return pzc_parse_whole(value, PZC_CELL, 8 * PZC_CELL, size) && *size % PZC_CELL == 0
	           ? NULL
	           : "a multiple of 256 from 256 to 2048";
}

static const char *take_section(void *field, const char *value) {
	struct pzc_request *request = field;
	request->has_section = pzc_parse_square(value, INT16_MAX, &request->section);
	return request->has_section ? NULL : "a section's north-west cell, such as 100,100";
}

static const char *take_jobs(void *field, const char *value) {
	return pzc_parse_whole(value, 1, PZC_MOST_JOBS, field) ? NULL : "a whole number from 1 to 256";
}

static const char *target_name(size_t index) {
	return pzc_targets[index] ? pzc_targets[index]->name : NULL;
}

/* Each has the place that it has in the table, so the order of the options does not matter. */
static const char *take_target(void *field, const char *value) {
	struct pzc_request *request = field;
	for (size_t i = 0; pzc_targets[i]; i++)
		if (strcmp(value, target_name(i)) == 0) {
			request->targets[i] = pzc_targets[i];
			return NULL;
		}
	return "a target";
}

static const struct pzc_option options[] = {
    {"--source FILE",
     "GeoJSON, Overpass JSON, OSM XML or OSM PBF; may be repeated,\n"
     "and replaces the rule file's sources",
     take_source, &pzc_asked.overrides.sources, .lays_out = true},
    {"--bounds=W,S,E,N", "the area to build, in degrees", take_bounds, &pzc_asked.overrides,
     .lays_out = true},
    {"--rotation=DEG|auto", "turn the map clockwise, -45 to 45, or along its streets",
     take_rotation, &pzc_asked.overrides, .lays_out = true},
    {"--origin=X,Y", "the map's north-west cell in the game's world", take_origin,
     &pzc_asked.overrides, .lays_out = true},
    {"--metres-per-tile M", "the scale", take_scale, &pzc_asked.overrides, .lays_out = true},
    {"--straighten M", "lay the streets on the grid, moving nothing over M metres", take_straighten,
     &pzc_asked.overrides, .lays_out = true},
    {"--decay F", "how run-down it is, from 0 (new) to 1 (ten years on)", take_decay,
     &pzc_asked.overrides, .lays_out = true},
    {"--section-size N", "tiles along a section's side: 256, 512, ... 2048", take_section_size,
     &pzc_asked.overrides.section_size, .lays_out = true},
    {"--section X,Y", "build only that section; a world file may replace RULES.lua", take_section,
     .field = &pzc_asked},
    {"--seed N", "another seed makes other random choices", take_seed, &pzc_asked.overrides,
     .lays_out = true},
    {"--jobs N", "threads to use (default: one for each core)", take_jobs, &pzc_asked.jobs,
     .lays_out = true},
    {"--out DIR", "where the results go (default: out/<mod id>)", pzc_take_path, &pzc_asked.out,
     .lays_out = true},
    {"--target", "the game to build for (default: " PZC_USUAL_TARGET "); may be repeated",
     take_target, &pzc_asked, .choice = target_name},
    {"--game [DIR]", "look every tile name up in the game there, or in Steam's", pzc_take_game,
     .field = &pzc_asked.game, .optional = true},
    {"--zomboid DIR", "the game's folder for mods and saves (default: Zomboid at home)",
     pzc_take_folder, .field = &pzc_chosen_user_folder},
    {"--strict", "fail if a source feature is lost or duplicated", pzc_take_flag, &pzc_asked.strict,
     .lays_out = true},
    {"--zip", "also pack the mod into one file, to share", pzc_take_flag, .field = &pzc_asked.zip},
    {"--workshop", "also write the folder that the game uploads to Steam", pzc_take_flag,
     .field = &pzc_asked.workshop},
    {"--install", "also copy the mod, and that folder, to where the game looks", pzc_take_flag,
     .field = &pzc_asked.install},
    {"--watch", "build again whenever the rules or the sources are saved", pzc_take_flag,
     .field = &watch},
    {"--clean", "reuse nothing from the last build; the result is the same", pzc_take_flag,
     &pzc_asked.clean, .lays_out = true},
    {"--timings", "show how long each stage took", pzc_take_flag, &timings, .lays_out = true},
    {"-h, --help", "show this text", pzc_take_flag, .field = &pzc_help_asked},
    {"--version", "show the version", pzc_take_flag, .field = &pzc_version_asked},
    {0},
};

bool pzc_take_rule_file(struct pzc_names operands, struct pzc_error *error) {
	if (operands.count == 0)
		return pzc_fail(error, "name a rule file, such as rules/pilna.lua");
	pzc_asked.rule_file = operands.items[0];
	return operands.count == 1 ||
	       pzc_fail(
	           error,
	           "one rule file is enough, but \"%s\" follows \"%s\"; map data goes after --source",
	           operands.items[1], operands.items[0]);
}

bool pzc_take_rules_or_world(struct pzc_names operands, struct pzc_error *error) {
	if (!pzc_take_rule_file(operands, error))
		return false;
	if (!pzc_name_ends(pzc_asked.rule_file, ".gpkg"))
		return true;
	pzc_asked.world_file = pzc_asked.rule_file;
	return !(pzc_overrides_any(&pzc_asked.overrides) || watch) ||
	       pzc_fail(error,
	                "%s is laid out already; options that place or watch a map need its rule file",
	                pzc_asked.world_file);
}

static bool check_targets(const struct pzc_request *asked, struct pzc_error *error) {
	const struct pzc_target *whole = NULL;
	bool any = false, mod = false;
	for (size_t i = 0; i < PZC_MOST_TARGETS; i++) {
		const struct pzc_target *target = asked->targets[i];
		any |= target != NULL;
		mod |= target && !target->folder;
		whole = target && !target->has_sections ? target : whole;
	}
	if (any && !mod && (asked->zip || asked->install || asked->game || asked->workshop))
		return pzc_fail(
		    error,
		    "--workshop, --zip, --install and --game need a mod; add --target " PZC_USUAL_TARGET);
	return !asked->has_section || !whole ||
	       pzc_fail(error, "a %s map is built whole; leave out --section", whole->title);
}

static bool take_operands(struct pzc_names operands, struct pzc_error *error) {
	return (pzc_asked.has_section ? pzc_take_rules_or_world : pzc_take_rule_file)(operands,
	                                                                              error) &&
	       check_targets(&pzc_asked, error) &&
	       (!pzc_asked.has_section || !pzc_asked.workshop ||
	        pzc_fail(error,
	                 "one section is not worth publishing; give --workshop to pzc assemble")) &&
	       (!pzc_asked.has_section || !pzc_asked.install ||
	        pzc_fail(error, "one section would replace the whole installed mod; give --install to "
	                        "pzc assemble"));
}

bool pzc_run_build(pzc_build_action *action, void (*conclude)(struct pzc_build *build),
                   struct pzc_error *error) {
	struct pzc_build build;
	pzc_build_begin(&build, &pzc_asked);
	const bool ok = action(&build, error);
	pzc_progress_clear();
	/* Until the seam check, an error stands alone. After it, the notes may explain one. */
	if (ok || build.report.audit.sum.total)
		pzc_print_notes(&build.report.notes, ok && build.output.folder ? &build.output : NULL);
	if (ok && conclude)
		conclude(&build);
	if (timings)
		pzc_print_timings(&build);
	pzc_build_end(&build);
	return ok;
}

static bool run(struct pzc_error *error) {
	return watch ? pzc_watch(error) : pzc_run_build(pzc_build_map, pzc_print_summary, error);
}

const struct pzc_command pzc_build_command = {
    .usage = "pzc RULES.lua [options]",
    .about = "Compiles a real place into a Project Zomboid Build 42 map mod.\n"
             "Options override the rule file.",
    .footer = "Exit status: 0 done, 1 bad input or a failed check, 2 bad usage.",
    .options = options,
    .runs_lua = true,
    .take_operands = take_operands,
    .run = run,
};
