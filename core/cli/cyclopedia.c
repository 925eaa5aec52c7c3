/* pzc cyclopedia: exports a Tibia map into a client's assets. */
#include "base/files.h"
#include "cli/build.h"
#include "cli/progress.h"
#include "cli/summary.h"
#include "tibia/assets/appearances.h"
#include "tibia/assets/export.h"
#include "tibia/compile/palette.h"
#include "tibia/map/otbm.h"

static struct {
	const char *map, *assets, *client, *houses, *items;
	struct pzc_export_options export;
} given;

static const char *take_only(void *field, const char *value) {
	struct pzc_export_options *export = field;
	export->without_map = strcmp(value, "houses") == 0;
	export->without_houses = strcmp(value, "map") == 0;
	return export->without_map || export->without_houses ? NULL : "houses or map";
}

static const struct pzc_option options[] = {
    {"--assets DIR", "the folder to change; what is replaced goes to its bkps/", pzc_take_path,
     .field = &given.assets},
    {"--client DIR", "take sprites and missing templates from this client", pzc_take_path,
     .field = &given.client},
    {"--houses FILE", "the houses XML (default: the one that the map names)", pzc_take_path,
     .field = &given.houses},
    {"--items FILE", "the server's items.otb, if the map has server ids", pzc_take_path,
     .field = &given.items},
    {"--only houses|map", "export one of the two", take_only, .field = &given.export},
    {"--keep-items", "a house that the client has keeps the client's picture", pzc_take_flag,
     .field = &given.export.keep_items},
    {"--no-match", "replace the client's houses, even those of the same name", pzc_take_flag,
     .field = &given.export.no_match},
    {"--drop-areas", "forget the client's areas, subareas and NPCs", pzc_take_flag,
     .field = &given.export.drop_areas},
    {"--no-templates", "start from nothing, losing the client's monsters and quests", pzc_take_flag,
     .field = &given.export.no_templates},
    {.like = "--jobs"},
    {.like = "--out", .help = "where a picture of each view goes (default: out/<map>)"},
    {.like = "--help"},
    {0},
};

static bool take_operands(struct pzc_names operands, struct pzc_error *error) {
	if (operands.count == 0)
		return pzc_fail(error, "name a map, such as world.otbm");
	if (operands.count > 1)
		return pzc_fail(error, "\"%s\" is one name too many", operands.items[1]);
	given.map = operands.items[0];
	return given.assets || pzc_fail(error, "name the client's folder with --assets DIR");
}

struct run {
	struct pzc_error *error;
	struct pzc_script *script;
	struct pzc_tibia_palette palette;
	struct pzc_tibia_map map;
	struct pzc_otbm_census census;
	struct pzc_export export;
	struct pzc_notes notes;
	struct pzc_arena arena;
};

/* Whichever system's slashes it has. */
static const char *file_name_of(const char *path) {
	const char *name = path + strlen(path);
	while (name > path && name[-1] != '/' && name[-1] != '\\')
		name--;
	return name;
}

/* "world" for maps/world.otbm.gz. */
static const char *map_name(struct run *run) {
	const char *name = file_name_of(given.map);
	return pzc_arena_format(&run->arena, "%.*s", 1 + (int)strcspn(name + 1, "."), name);
}

static const char *find_house_file(struct run *run) {
	const char *folder = pzc_path_folder(&run->arena, given.map);
	const char *usual = pzc_arena_format(&run->arena, "%s/%s-house.xml", folder, map_name(run));
	const char *named = run->map.house_file
	                        ? pzc_path_in(&run->arena, folder, file_name_of(run->map.house_file))
	                        : usual;
	return pzc_path_kind(named) == PZC_PATH_FILE || pzc_path_kind(usual) != PZC_PATH_FILE ? named
	                                                                                      : usual;
}

static bool read_houses(struct run *run) {
	const char *path = given.houses ? given.houses : find_house_file(run);
	if (given.export.without_houses)
		return true;
	if (given.houses || pzc_path_kind(path) == PZC_PATH_FILE)
		return pzc_houses_read(&run->map, path, run->error);
	return !run->census.house_tiles ||
	       pzc_fail(run->error,
	                "%s: the map has houses, but this list of them is missing; name it with "
	                "--houses, or export with --only map",
	                path);
}

static bool read_and_export(struct run *run) {
	pzc_progress_stage("Reading the map");
	if (!pzc_tibia_palette_load(&run->palette, run->script, NULL, run->error) ||
	    !pzc_export_open(&run->export, given.assets, given.client, run->error) ||
	    !pzc_appearances_load(run->palette.types, &run->export.client, run->error))
		return false;
	pzc_tibia_map_init(&run->map, run->palette.types);
	if (!pzc_otbm_read(&run->map, given.map, given.items, &run->census, &run->notes, run->error) ||
	    !read_houses(run))
		return false;
	pzc_progress_stage("Drawing chunks");
	return pzc_export_run(&run->export, &run->map, run->error);
}

static void print_summary(struct run *run, const char *pictures, double seconds) {
	const struct pzc_export *export = &run->export;
	const struct pzc_otbm_census *census = &run->census;
	printf("Exported %s to %s in %.1f s.\n", map_name(run), export->install.folder, seconds);
	printf("  map        %zu tiles with %zu items, from %d,%d,%d to %d,%d,%d\n", census->tiles,
	       census->items, census->least.x, census->least.y, census->least.z, census->most.x,
	       census->most.y, census->most.z);
	if (!export->options.without_houses)
		printf("  houses     %zu, of which the client had %zu\n", export->houses, export->matched);
	if (export->images)
		printf("  chunks     %zu\n", export->images);
	if (export->images && pictures)
		printf("  pictures   %s/minimap.png and satellite.png\n", pictures);
	if (export->install.snapshot)
		printf("  backup     %s\nTo undo it: pzc restore latest --assets %s\n",
		       export->install.snapshot, given.assets);
}

static bool export_map(struct pzc_error *error) {
	const double start = pzc_clock();
	struct run run = {.error = error};
	run.script = pzc_script_open(pzc_asked.home, &run.notes);
	run.export = (struct pzc_export){.options = given.export,
	                                 .workers = {pzc_job_count(pzc_asked.jobs), pzc_progress_bar},
	                                 .notes = &run.notes};
	pzc_stop_defer();
	const bool ok = read_and_export(&run);
	const char *pictures =
	    pzc_asked.out || !ok ? pzc_asked.out : pzc_path_in(&run.arena, "out", map_name(&run));
	/* The client's folder is complete by now, so this is no reason to fail. */
	if (ok && !pzc_export_pictures(&run.export, pictures, error)) {
		pzc_note(&run.notes, "%s; choose a folder for the pictures with --out", error->message);
		pictures = NULL;
	}
	pzc_progress_clear();
	pzc_print_notes(&run.notes, NULL);
	if (ok)
		print_summary(&run, pictures, pzc_clock() - start);
	pzc_export_close(&run.export);
	pzc_stop_allow();
	pzc_tibia_map_free(&run.map);
	pzc_tibia_palette_free(&run.palette);
	pzc_script_close(run.script);
	pzc_notes_free(&run.notes);
	pzc_arena_free(&run.arena);
	return ok;
}

const struct pzc_command pzc_cyclopedia_command = {
    .name = "cyclopedia",
    .listed = "MAP.otbm",
    .summary = "export a Tibia map; see pzc cyclopedia --help",
    .usage = "pzc cyclopedia MAP.otbm --assets DIR [options]",
    .about = "Exports a Tibia map's houses, minimap and satellite view into a client's assets.",
    .options = options,
    .runs_lua = true,
    .take_operands = take_operands,
    .run = export_map,
};
