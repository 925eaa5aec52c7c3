#include "cli/restore.h"

#include "base/quote.h"
#include "tibia/assets/catalog.h"
#include "tibia/assets/restore.h"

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
	PZC_EACH (note, &notes.printed)
		pzc_print_line(stderr, "note: ", *note);
	if (ok)
		printf("Restored %s.\n", install.folder);
	if (ok && install.snapshot)
		printf("What that replaced is in %s.\n", install.snapshot);
	pzc_install_close(&install);
	pzc_stop_allow();
	pzc_notes_free(&notes);
	return ok;
}

bool pzc_restore(const struct pzc_options *options, struct pzc_error *error) {
	const struct pzc_assets_options *assets = &options->assets;
	if (pzc_path_kind(assets->folder) != PZC_PATH_FOLDER)
		return pzc_fail(error, "%s: no such folder; --assets takes a client's assets folder",
		                assets->folder);
	if (!assets->subject)
		list(assets->folder);
	return !assets->subject || put_back(assets->folder, assets->subject, error);
}
