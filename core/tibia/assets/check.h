/* Reads an assets folder as a client would, and says what is wrong with its Cyclopedia files.
 *
 *     struct pzc_assets assets;
 *     if (pzc_is_assets_folder(path)) {
 *         ok = pzc_assets_check(&assets, path, workers);
 *         ... print assets.summary, assets.warnings and assets.faults ...
 *         pzc_assets_free(&assets);
 *     }
 */
#pragma once

#include "base/notes.h"
#include "base/parallel.h"
#include "tibia/assets/catalog.h"

struct pzc_assets {
	struct pzc_notes summary;  /* a line each for the houses and the map */
	struct pzc_notes warnings; /* what a client may show badly; the game's own files have some */
	struct pzc_notes faults;   /* what breaks the format */

	/* For a closer look at houses and chunks. Each is NULL if it is absent or unreadable. */
	const Tibia__Register *list;
	const Tibia__Gallery *gallery;
	const Tibia__Atlas *atlas;

	struct pzc_catalog catalog;
	struct pzc_arena arena;
};

/* Whether the folder, or its assets/, has a catalog. */
bool pzc_is_assets_folder(const char *path);

/* Checks the catalog's entries, every hash, each house's frame and skips, and each image's name,
 * size, scale and fellows in the other layers. True if there is no fault. Changes nothing. */
bool pzc_assets_check(struct pzc_assets *assets, const char *folder, struct pzc_workers workers);
void pzc_assets_free(struct pzc_assets *assets);
