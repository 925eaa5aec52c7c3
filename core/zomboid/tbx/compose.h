/* Turns a building into tiles and rooms, as the editor does when it compiles a map. */
#pragma once

#include "model/tile.h"
#include "zomboid/tbx/tbx.h"

struct pzc_tbx_editor {
	const struct pzc_tile_facts *facts; /* by tile */
	/* Today's editor cuts shaped windows and grimes walls that were drawn as user tiles. With it, a
	 * building whose last floor has rooms also gets a floor above, for their ceilings. */
	bool modern;
	pzc_tbx_tile ceiling; /* for files from before version 4, which name none */
};

/* The connected squares of one room on one floor. */
struct pzc_tbx_patch {
	const struct pzc_tbx_room *room;
	int floor;
	struct pzc_box box;
};

struct pzc_tbx_composed {
	int floors;
	struct pzc_tbx_tiles tiles; /* by floor, row, column and layer */
	PZC_LIST(struct pzc_tbx_patch) patches;
	uint32_t *patch_numbers; /* floor by floor over the grid; from 1, with 0 for none */
};

struct pzc_tbx_composed pzc_tbx_compose(const struct pzc_tbx *tbx,
                                        const struct pzc_tbx_editor *editor);
void pzc_tbx_composed_free(struct pzc_tbx_composed *composed);

/* Appends a roof object's tiles, each with the first layer of its group. Their floors count from
 * the object's. */
void pzc_tbx_roof_tiles(const struct pzc_tbx *tbx, const struct pzc_tbx_object *object,
                        struct pzc_tbx_tiles *tiles);
