/* pzc check: finds faults in what pzc or anyone else has made. */
#include "tibia/assets/check.h"
#include "base/os.h"
#include "base/quote.h"
#include "check/mod.h"
#include "check/probe.h"
#include "check/server.h"
#include "check/workshop.h"
#include "check/world.h"
#include "cli/build.h"
#include "cli/progress.h"
#include "zomboid/read/info.h"

static const char *checked, *server;
static bool probe;
static struct pzc_probing probing = {.seconds = 1800};
static struct pzc_error why_unprobed;

static const char *take_seconds(void *field, const char *value) {
	return pzc_parse_whole(value, 1, 86400, field) ? NULL : "a whole number from 1 to 86400";
}

static const struct pzc_option options[] = {
    {.like = "--game"},
    {"--probe", "also load every cell with that game's own classes", pzc_take_flag,
     .field = &probe},
    {"--probe-seconds N", "how long that may take (default: 1800)", take_seconds,
     .field = &probing.seconds},
    {.like = "--zomboid"},
    {"--server DIR", "start the dedicated server there on a copy of the mod", pzc_take_folder,
     .field = &server},
    {.like = "--jobs"},
    {.like = "--help"},
    {0},
};

static bool take_operands(struct pzc_names operands, struct pzc_error *error) {
	checked = operands.items[0];
	if (probe && !pzc_asked.game)
		return pzc_fail(error, "--probe needs the game; add --game");
	return operands.count == 1 ||
	       pzc_fail(error, "name one mod, world file or Tibia assets folder");
}

static void check_assets(const char *folder, struct pzc_workers workers,
                         struct pzc_findings *findings) {
	struct pzc_assets assets;
	pzc_assets_check(&assets, folder, workers);
	pzc_findings_add(findings,
	                 &(struct pzc_findings){assets.summary, assets.warnings, assets.faults});
	pzc_assets_free(&assets);
}

static void print_some(const char *label, const struct pzc_notes *notes) {
	enum { MOST_LINES = 40 };
	for (size_t i = 0; i < notes->count && i < MOST_LINES; i++)
		pzc_print_line(stdout, label, notes->items[i]);
	if (notes->count > MOST_LINES)
		printf("%sand %zu more\n", label, notes->count - MOST_LINES);
}

static bool conclude(const char *path, const struct pzc_findings *findings,
                     struct pzc_error *error) {
	const size_t faults = findings->faults.count;
	pzc_print_line(stdout, "Checked ", path);
	print_some("  ", &findings->summary);
	print_some("warning: ", &findings->warnings);
	print_some("fault: ", &findings->faults);
	if (!faults && !*why_unprobed.message)
		puts("No faults.");
	fflush(stdout);
	pzc_given.undecided = !faults && *why_unprobed.message;
	if (pzc_given.undecided)
		return pzc_fail(error, "%s", why_unprobed.message);
	if (*why_unprobed.message)
		pzc_print_line(stderr, "", why_unprobed.message);
	return !faults ||
	       pzc_fail(error, "%s: the check found %zu fault%s", path, faults, pzc_plural(faults));
}

static void check_mod(const char *mod, struct pzc_workers workers, struct pzc_findings *findings) {
	pzc_check_mod(mod, pzc_asked.game, workers, findings);
	if (probe) {
		pzc_progress_stage("Probing");
		probing.game = pzc_asked.game;
		if ((probing.home = pzc_find_home(&why_unprobed)))
			pzc_probe(&probing, mod, findings, &why_unprobed);
	}
	if (server && !findings->faults.count) {
		pzc_progress_stage("Running the server");
		pzc_check_on_server(mod, server, findings);
	}
}

/* Of its mods, pzc knows how to check only those with a map. */
static void check_workshop_item(struct pzc_workers workers, struct pzc_findings *findings) {
	const struct pzc_names mods = pzc_check_workshop_item(&pzc_given.arena, checked, findings);
	pzc_note(&findings->summary, "workshop   an item of %zu mod%s", mods.count,
	         pzc_plural(mods.count));
	PZC_EACH (mod, &mods)
		if (pzc_mod_info_read(&pzc_given.arena, *mod).maps.count)
			check_mod(*mod, workers, findings);
}

static bool examine(struct pzc_findings *findings, struct pzc_error *error) {
	const char *path = checked;
	const struct pzc_workers workers = {pzc_job_count(pzc_asked.jobs), pzc_progress_bar};
	if (pzc_path_kind(path) == PZC_PATH_MISSING)
		return pzc_fail(error, "%s: no such file or folder", path);
	if (pzc_is_workshop_item(path))
		check_workshop_item(workers, findings);
	else if (pzc_is_mod_or_cells(path))
		check_mod(path, workers, findings);
	else if (pzc_asked.game || server)
		return pzc_fail(
		    error, "%s: --game and --server are for a mod, such as out/<mod id>/mod/<id>", path);
	else if (pzc_path_kind(path) == PZC_PATH_FILE)
		pzc_check_world(path, findings);
	else if (pzc_is_assets_folder(path))
		check_assets(path, workers, findings);
	else
		return pzc_fail(error,
		                "%s: nothing to check here; name a mod such as out/<mod id>/mod/<id>, a "
		                "folder of cells, a world file or a Tibia assets folder",
		                path);
	return true;
}

static bool run(struct pzc_error *error) {
	struct pzc_findings findings = {0};
	pzc_progress_stage("Checking");
	const bool examined = examine(&findings, error);
	pzc_progress_clear();
	const bool ok = examined && conclude(checked, &findings, error);
	pzc_findings_free(&findings);
	return ok;
}

const struct pzc_command pzc_check_command = {
    .name = "check",
    .listed = "PATH",
    .summary = "find faults; see pzc check --help",
    .usage = "pzc check PATH [options]",
    .about = "Finds faults in a Build 42 mod or folder of cells, a folder for the Workshop, a\n"
             "world file, or a Tibia client's assets folder. Changes nothing.",
    .footer = "Exit status: 0 no faults, 1 faults, 2 bad usage, 3 the probe could not run.",
    .options = options,
    .take_operands = take_operands,
    .run = run,
};
