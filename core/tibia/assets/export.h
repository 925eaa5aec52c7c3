/* The Cyclopedia's files from a map: the one exporter behind pzc cyclopedia and --target tibia. */
#pragma once

#include "tibia/assets/catalog.h"
#include "tibia/assets/chunks.h"
#include "tibia/assets/options.h"

struct pzc_export {
	struct pzc_export_options options;
	struct pzc_workers workers;
	struct pzc_notes *notes;

	/* Set by pzc_export_open. */
	struct pzc_install install;
	struct pzc_catalog own, client;

	/* Set by pzc_export_run. */
	size_t houses, matched, images;
	struct pzc_views views;
	const char *files[PZC_DATA_TYPES];
};

/* Claims an assets folder. Sprites, and templates that it lacks, come from `client` if that is not
 * NULL. Close the export whether or not this succeeds. */
bool pzc_export_open(struct pzc_export *export, const char *folder, const char *client,
                     struct pzc_error *error);

/* A failure leaves the folder as it was. */
bool pzc_export_run(struct pzc_export *export, const struct pzc_tibia_map *map,
                    struct pzc_error *error);

/* Writes minimap.png and satellite.png into a folder, if the map was exported. */
bool pzc_export_pictures(struct pzc_export *export, const char *folder, struct pzc_error *error);
void pzc_export_close(struct pzc_export *export);
