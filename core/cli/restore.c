/* pzc restore: undoes an export to a Tibia client. */
#include "tibia/assets/restore.h"
#include "base/quote.h"
#include "cli/options.h"
#include "cli/summary.h"
#include "tibia/assets/catalog.h"

static const char *assets, *chosen;

static const struct pzc_option options[] = {
    {"--assets DIR", "the folder to change", pzc_take_path, .field = &assets},
    {.like = "--help"},
    {0},
};

static bool take_operands(struct pzc_names operands, struct pzc_error *error) {
	if (operands.count > 1)
		return pzc_fail(error, "\"%s\" is one name too many", operands.items[1]);
	chosen = operands.count ? operands.items[0] : NULL;
	return assets || pzc_fail(error, "name the client's folder with --assets DIR");
}

static void list(const char *folder) {
	struct pzc_arena arena = {0};
	const struct pzc_snapshots snapshots =
	    pzc_snapshots_list(&arena, pzc_assets_folder(&arena, folder));
	PZC_EACH (snapshot, &snapshots)
		pzc_print_line(stdout, "",
		               pzc_arena_format(&arena, "%-32s %zu file%s", snapshot->name,
		                                snapshot->files.count, pzc_plural(snapshot->files.count)));
	if (!snapshots.count)
		pzc_print_line(stderr, "note: there is no snapshot in ", folder);
	pzc_arena_free(&arena);
}

static bool put_back(const char *folder, const char *name, struct pzc_error *error) {
	struct pzc_install install;
	struct pzc_notes notes = {0};
	pzc_stop_defer();
	const bool ok = pzc_install_open(&install, folder, error) &&
	                pzc_snapshot_restore(&install, name, &notes, error);
	pzc_print_notes(&notes, NULL);
	if (ok)
		printf("Restored %s.\n", install.folder);
	if (ok && install.snapshot)
		printf("What that replaced is in %s.\n", install.snapshot);
	pzc_install_close(&install);
	pzc_stop_allow();
	pzc_notes_free(&notes);
	return ok;
}

static bool run(struct pzc_error *error) {
	if (pzc_path_kind(assets) != PZC_PATH_FOLDER)
		return pzc_fail(error, "%s: no such folder; --assets takes a client's assets folder",
		                assets);
	if (!chosen)
		list(assets);
	return !chosen || put_back(assets, chosen, error);
}

const struct pzc_command pzc_restore_command = {
    .name = "restore",
    .listed = "[SNAPSHOT]",
    .summary = "undo that; see pzc restore --help",
    .usage = "pzc restore [SNAPSHOT|latest] --assets DIR",
    .about = "Puts a Tibia client's assets back as they were before an export.\n"
             "Without a snapshot, lists them all, newest first.",
    .options = options,
    .take_operands = take_operands,
    .run = run,
};
