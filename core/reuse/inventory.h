/* The list of the cells in an output folder, with all that a later build needs in order to take
 * them over without painting them. Their pixels are in that folder's preview picture. */
#pragma once

#include "world/coder.h"
#include "zomboid/write/worldmap.h"

struct pzc_cell_record {
	struct pzc_square position;
	uint64_t fingerprint;
	uint64_t size; /* of its files together */
	struct pzc_map_sheet sheet;
	/* Only a section has the rest, since it may have been built and copied anywhere. */
	uint64_t checksum;         /* of its files */
	uint64_t seams[PZC_SIDES]; /* of the ground along each edge, on both sides of it */
};

struct pzc_inventory {
	const char *version; /* of pzc */
	const char *mod_id;
	uint64_t program;
	struct pzc_box pictured; /* the cells that the picture shows */
	PZC_LIST(struct pzc_cell_record) records;
};

bool pzc_inventory_save(struct pzc_inventory *inventory, const char *path, struct pzc_error *error);

/* Reads no further than the version if that is another. */
bool pzc_inventory_load(struct pzc_inventory *inventory, const char *path, struct pzc_arena *arena,
                        struct pzc_error *error);

void pzc_code_inventory(struct pzc_coder *coder, struct pzc_inventory *inventory);
