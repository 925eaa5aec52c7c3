#include "cli/syntax.h"

#include "base/files.h"

static const char build_usage[] =
    "Usage: pzc RULES.lua [options]\n"
    "       pzc init NAME                    start a rule file; see pzc init --help\n"
    "       pzc fetch RULES.lua              download its place; see pzc fetch --help\n"
    "       pzc explain WORLD.gpkg ID        what became of a feature, and why\n"
    "       pzc repl [RULES.lua|WORLD.gpkg]  ask questions; see pzc repl --help\n"
    "       pzc check PATH                   find faults; see pzc check --help\n"
    "       pzc preview WORLD.gpkg [ID...]   draw pictures; see pzc preview --help\n"
    "       pzc sections RULES.lua           list a map's parts; see pzc sections --help\n"
    "       pzc assemble WORLD.gpkg          join them; see pzc assemble --help\n"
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
    "  --section X,Y         build only that section; a world file may replace RULES.lua\n"
    "  --seed N              another seed makes other random choices\n"
    "  --jobs N              threads to use (default: one for each core)\n"
    "  --out DIR             where the results go (default: out/<mod id>)\n"
    "  --target zomboid|tibia\n"
    "                        the game to build for (default: zomboid); may be repeated\n"
    "  --game DIR            look every tile name up in the game installed there\n"
    "  --strict              fail if a source feature is lost or duplicated\n"
    "  --zip                 also pack the mod into one file, to share\n"
    "  --install             also copy the mod into Zomboid/mods in your home folder\n"
    "  --watch               build again whenever the rules or the sources are saved\n"
    "  --clean               reuse nothing from the last build; the result is the same\n"
    "  --timings             show how long each stage took\n"
    "  -h, --help            show this text\n"
    "  --version             show the version\n"
    "\n"
    "Exit status: 0 done, 1 bad input or a failed check, 2 bad usage.\n";

static const char sections_usage[] =
    "Usage: pzc sections RULES.lua|WORLD.gpkg [options]\n"
    "\n"
    "Lists a map's sections as X,Y, one on each line. Given a rule file, it first lays\n"
    "the map out and writes the world file that the sections share; it then takes the\n"
    "options that place a map. Build each with: pzc WORLD.gpkg --section X,Y\n"
    "\n"
    "  --out DIR             where the world file goes (default: out/<mod id>/sections)\n"
    "  -h, --help            show this text\n";

static const char assemble_usage[] =
    "Usage: pzc assemble WORLD.gpkg [FOLDER...] [options]\n"
    "\n"
    "Joins sections into what a single build gives, and checks their seams. Refuses a\n"
    "missing, doubled, stale or damaged one. Without folders, it takes those beside the\n"
    "world file.\n"
    "\n"
    "  --out DIR             where the results go (default: out/<mod id>)\n"
    "  --jobs N              threads to use (default: one for each core)\n"
    "  --zip                 also pack the mod into one file, to share\n"
    "  --install             also copy the mod into Zomboid/mods in your home folder\n"
    "  --timings             show how long each stage took\n"
    "  -h, --help            show this text\n";

static const char fetch_usage[] =
    "Usage: pzc fetch RULES.lua [options]\n"
    "\n"
    "Downloads the map's bounds from OpenStreetMap, and saves them as its first source.\n"
    "\n"
    "  --bounds=W,S,E,N      the area to download, in degrees\n"
    "  --out FILE            where to save it instead\n"
    "  --replace             replace the file if it is there\n"
    "  --server URL          an Overpass server (default: $PZC_SERVER, or overpass-api.de)\n"
    "  --pause SECONDS       the first wait for a busy server of your own (default: 30)\n"
    "  -h, --help            show this text\n";

static const char check_usage[] =
    "Usage: pzc check PATH [options]\n"
    "\n"
    "Finds faults in a Build 42 mod or folder of cells, a world file, or a Tibia\n"
    "client's assets folder. Changes nothing.\n"
    "\n"
    "  --game DIR            look every tile name up in the game installed there\n"
    "  --server DIR          start the dedicated server there on a copy of the mod\n"
    "  --jobs N              threads to use (default: one for each core)\n"
    "  -h, --help            show this text\n";

static const char preview_usage[] =
    "Usage: pzc preview WORLD.gpkg [ID...] [options]\n"
    "       pzc preview MOD --at X,Y --game DIR [options]\n"
    "\n"
    "Draws each building's floor plans and an isometric view of it.\n"
    "\n"
    "  --around ID           a close-up of a feature and its surroundings\n"
    "  --at X,Y              a close-up round a square of the world\n"
    "  --size N              squares across a close-up, 8 to 256 (default: 48)\n"
    "  --storey N            show that storey only; 0 is the ground floor, -1 the cellar\n"
    "  --game DIR            draw with the sprites of the game installed there\n"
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

static const char repl_usage[] =
    "Usage: pzc repl [RULES.lua|WORLD.gpkg] [options] [-e CODE]\n"
    "\n"
    "Answers questions about a map, asked in Lua. Type help() for a list.\n"
    "With a rule file it takes the options that place and build a map; see pzc --help.\n"
    "\n"
    "  -e CODE               run this instead of reading input; may be repeated\n"
    "  -h, --help            show this text\n";

static const char explain_usage[] =
    "Usage: pzc explain WORLD.gpkg ID...\n"
    "\n"
    "Says what became of a feature, such as osm-way-123456, and which rule line or tag\n"
    "decided each of its fields.\n";

static const char init_usage[] =
    "Usage: pzc init NAME [options]\n"
    "\n"
    "Writes NAME.lua, a rule file to start from, and .luarc.json for editors that use LuaLS.\n"
    "It needs at least one of:\n"
    "\n"
    "  --source FILE         map data in or below this folder; may be repeated\n"
    "  --bounds=W,S,E,N      the area to build, in degrees, which pzc fetch can download\n";

// clang-format off
/* The options of every command that lays a map out. */
#define LAYOUT_OPTIONS \
	{"source", required_argument, NULL, SOURCE}, \
	{"bounds", required_argument, NULL, BOUNDS}, \
	{"rotation", required_argument, NULL, ROTATION}, \
	{"origin", required_argument, NULL, ORIGIN}, \
	{"metres-per-tile", required_argument, NULL, METRES_PER_TILE}, \
	{"section-size", required_argument, NULL, SECTION_SIZE}, \
	{"seed", required_argument, NULL, SEED}, \
	{"jobs", required_argument, NULL, JOBS}, \
	{"out", required_argument, NULL, OUT}, \
	{"strict", no_argument, NULL, STRICT}, \
	{"clean", no_argument, NULL, CLEAN}, \
	{"timings", no_argument, NULL, TIMINGS}, \
	{"help", no_argument, NULL, 'h'}
// clang-format on

static const struct option build_options[] = {
    LAYOUT_OPTIONS,
    {"section", required_argument, NULL, SECTION},
    {"target", required_argument, NULL, TARGET},
    {"game", required_argument, NULL, GAME},
    {"zip", no_argument, NULL, ZIP},
    {"install", no_argument, NULL, INSTALL},
    {"watch", no_argument, NULL, WATCH},
    {"version", no_argument, NULL, VERSION},
    {0},
};

static const struct option sections_options[] = {LAYOUT_OPTIONS, {0}};

static const struct option assemble_options[] = {
    {"out", required_argument, NULL, OUT},
    {"jobs", required_argument, NULL, JOBS},
    {"zip", no_argument, NULL, ZIP},
    {"install", no_argument, NULL, INSTALL},
    {"timings", no_argument, NULL, TIMINGS},
    {"help", no_argument, NULL, 'h'},
    {0},
};

static const struct option fetch_options[] = {
    {"bounds", required_argument, NULL, BOUNDS},
    {"out", required_argument, NULL, OUT},
    {"replace", no_argument, NULL, REPLACE},
    {"server", required_argument, NULL, SERVER},
    {"pause", required_argument, NULL, PAUSE},
    {"help", no_argument, NULL, 'h'},
    {0},
};

static const struct option check_options[] = {
    {"server", required_argument, NULL, GAME_SERVER},
    {"game", required_argument, NULL, GAME},
    {"jobs", required_argument, NULL, JOBS},
    {"help", no_argument, NULL, 'h'},
    {0},
};

static const struct option preview_options[] = {
    {"around", required_argument, NULL, AROUND},
    {"at", required_argument, NULL, AT},
    {"size", required_argument, NULL, SIZE},
    {"storey", required_argument, NULL, STOREY},
    {"game", required_argument, NULL, GAME},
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

static const struct option repl_options[] = {
    LAYOUT_OPTIONS,
    {"target", required_argument, NULL, TARGET},
    {0},
};

static const struct option explain_options[] = {{"help", no_argument, NULL, 'h'}, {0}};

static const struct option init_options[] = {
    {"source", required_argument, NULL, SOURCE},
    {"bounds", required_argument, NULL, BOUNDS},
    {"help", no_argument, NULL, 'h'},
    {0},
};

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
	return options->zomboid || !(options->zip || options->install || options->game) ||
	       pzc_fail(error, "--zip, --install and --game need a mod; add --target zomboid");
}

static bool changes_layout(const struct pzc_options *options) {
	return options->sources.count || options->has_bounds || options->has_rotation ||
	       options->has_origin || options->has_metres_per_tile || options->has_seed ||
	       options->section_size;
}

static bool take_rules_or_world(struct pzc_options *options, int count, char **operands,
                                struct pzc_error *error) {
	if (!take_rule_file(options, count, operands, error))
		return false;
	options->world_file = pzc_name_ends(operands[0], ".gpkg") ? operands[0] : NULL;
	return !options->world_file || !(changes_layout(options) || options->watch) ||
	       pzc_fail(error,
	                "%s is laid out already; options that place or watch a map need its rule file",
	                operands[0]);
}

static bool take_build(struct pzc_options *options, int count, char **operands,
                       struct pzc_error *error) {
	if (!options->has_section)
		return take_rule_file(options, count, operands, error);
	return take_rules_or_world(options, count, operands, error) &&
	       (!options->tibia ||
	        pzc_fail(error, "a Tibia map is built whole; leave out --section")) &&
	       (!options->install || pzc_fail(error, "one section would replace the whole installed "
	                                             "mod; give --install to pzc assemble"));
}

static bool take_parts(struct pzc_options *options, int count, char **operands,
                       struct pzc_error *error) {
	if (count == 0)
		return pzc_fail(error, "name the world file that the sections were built from");
	options->world_file = operands[0];
	options->zomboid = true;
	for (int i = 1; i < count; i++)
		pzc_push(&options->parts, operands[i]);
	return true;
}

const struct pzc_syntax pzc_sections_syntax = {sections_usage, sections_options,
                                               take_rules_or_world},
                        pzc_assemble_syntax = {assemble_usage, assemble_options, take_parts};

static bool take_checked(struct pzc_options *options, int count, char **operands,
                         struct pzc_error *error) {
	options->checked = operands[0];
	return count == 1 || pzc_fail(error, "name one mod, world file or Tibia assets folder");
}

const struct pzc_syntax pzc_check_syntax = {check_usage, check_options, take_checked};

static bool take_world_and_ids(struct pzc_options *options, int count, char **operands,
                               struct pzc_error *error) {
	struct pzc_preview_options *preview = &options->preview;
	if (count == 0)
		return pzc_fail(error, "name a world file, such as out/<mod id>/world.gpkg, or a mod");
	preview->map = operands[0];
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

const struct pzc_syntax pzc_build_syntax = {build_usage, build_options, take_build},
                        pzc_fetch_syntax = {fetch_usage, fetch_options, take_rule_file},
                        pzc_preview_syntax = {preview_usage, preview_options, take_world_and_ids},
                        pzc_cyclopedia_syntax = {cyclopedia_usage, cyclopedia_options, take_map},
                        pzc_restore_syntax = {restore_usage, restore_options, take_snapshot};

static bool take_file(struct pzc_options *options, int count, char **operands,
                      struct pzc_error *error) {
	options->repl.subject = count ? operands[0] : NULL;
	options->zomboid |= !options->tibia;
	return count <= 1 ||
	       pzc_fail(error, "\"%s\" is one name too many; code goes after -e", operands[1]);
}

static bool take_world_and_features(struct pzc_options *options, int count, char **operands,
                                    struct pzc_error *error) {
	if (count < 2)
		return pzc_fail(error, "name a world file and a feature, such as "
		                       "out/<mod id>/world.gpkg osm-way-123456");
	options->repl.subject = operands[0];
	for (int i = 1; i < count; i++)
		pzc_push(&options->repl.words, operands[i]);
	return true;
}

static bool take_name(struct pzc_options *options, int count, char **operands,
                      struct pzc_error *error) {
	if (count != 1)
		return pzc_fail(error, "give the map one name, such as MyVillage");
	options->repl.subject = operands[0];
	return options->sources.count || options->has_bounds ||
	       pzc_fail(error, "say where the place is, with --source FILE or --bounds=W,S,E,N");
}

const struct pzc_syntax pzc_repl_syntax = {repl_usage, repl_options, take_file},
                        pzc_explain_syntax = {explain_usage, explain_options,
                                              take_world_and_features},
                        pzc_init_syntax = {init_usage, init_options, take_name};
