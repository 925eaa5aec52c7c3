#include "cli/cyclopedia.h"

#include "base/quote.h"
#include "cli/progress.h"
#include "tibia/assets/appearances.h"
#include "tibia/assets/export.h"
#include "tibia/compile/palette.h"
#include "tibia/map/otbm.h"

struct run {
	const struct pzc_assets_options *options;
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
	const char *name = file_name_of(run->options->subject);
	return pzc_arena_format(&run->arena, "%.*s", 1 + (int)strcspn(name + 1, "."), name);
}

static const char *find_house_file(struct run *run) {
	const char *folder = pzc_path_folder(&run->arena, run->options->subject);
	const char *usual = pzc_arena_format(&run->arena, "%s/%s-house.xml", folder, map_name(run));
	const char *named = run->map.house_file
	                        ? pzc_path_in(&run->arena, folder, file_name_of(run->map.house_file))
	                        : usual;
	return pzc_path_kind(named) == PZC_PATH_FILE || pzc_path_kind(usual) != PZC_PATH_FILE ? named
	                                                                                      : usual;
}

static bool read_houses(struct run *run) {
	const char *path = run->options->houses ? run->options->houses : find_house_file(run);
	if (run->options->options.without_houses)
		return true;
	if (run->options->houses || pzc_path_kind(path) == PZC_PATH_FILE)
		return pzc_houses_read(&run->map, path, run->error);
	return !run->census.house_tiles ||
	       pzc_fail(run->error,
	                "%s: the map has houses, but this list of them is missing; name it with "
	                "--houses, or export with --only map",
	                path);
}

static bool read_and_export(struct run *run) {
	const struct pzc_assets_options *options = run->options;
	pzc_progress_stage("Reading the map");
	if (!pzc_tibia_palette_load(&run->palette, run->script, NULL, run->error) ||
	    !pzc_export_open(&run->export, options->folder, options->client, run->error) ||
	    !pzc_appearances_load(run->palette.types, &run->export.client, run->error))
		return false;
	pzc_tibia_map_init(&run->map, run->palette.types);
	if (!pzc_otbm_read(&run->map, options->subject, options->items, &run->census, &run->notes,
	                   run->error) ||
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
		       export->install.snapshot, run->options->folder);
}

bool pzc_cyclopedia(const struct pzc_options *options, const char *home, struct pzc_error *error) {
	const double start = pzc_clock();
	struct run run = {.options = &options->assets, .error = error};
	run.script = pzc_script_open(home, &run.notes);
	run.export = (struct pzc_export){.options = options->assets.options,
	                                 .workers = {pzc_job_count(options->jobs), pzc_progress_bar},
	                                 .notes = &run.notes};
	pzc_stop_defer();
	const bool ok = read_and_export(&run);
	const char *pictures =
	    options->out || !ok ? options->out : pzc_path_in(&run.arena, "out", map_name(&run));
	/* The client's folder is complete by now, so this is no reason to fail. */
	if (ok && !pzc_export_pictures(&run.export, pictures, error)) {
		pzc_note(&run.notes, "%s; choose a folder for the pictures with --out", error->message);
		pictures = NULL;
	}
	pzc_progress_clear();
	PZC_EACH (note, &run.notes.printed)
		pzc_print_line(stderr, "note: ", *note);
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
