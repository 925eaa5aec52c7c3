/* What else lies on a map's cells: the game's own world, or another installed map. */
#include "base/files.h"
#include "raster/raster.h"
#include "zomboid/read/game.h"
#include "zomboid/read/steam.h"
#include "zomboid/write/mod.h"

static const struct pzc_box knox_country[] = {{0, 18, 45, 63}, {45, 3, 58, 63}, {58, 0, 78, 63}};

struct overlap {
	size_t count;
	struct pzc_box cells;
};

static void add_cell(struct overlap *overlap, const struct pzc_mask *own, struct pzc_square cell) {
	if (!pzc_mask_has(own, cell))
		return;
	overlap->count++;
	overlap->cells = pzc_box_union(overlap->cells, pzc_box_of(cell));
}

static void note_overlap(struct pzc_notes *notes, struct overlap overlap, const char *whose,
                         const char *advice) {
	const struct pzc_box cells = overlap.cells;
	if (overlap.count)
		pzc_note(notes, "the map covers %zu cell%s of %s, from %d,%d to %d,%d; %s", overlap.count,
		         pzc_plural(overlap.count), whose, cells.x0, cells.y0, cells.x1 - 1, cells.y1 - 1,
		         advice);
}

/* A map's cells are the names of its X_Y.lotheader files. */
static struct overlap overlap_with(struct pzc_arena *arena, const struct pzc_mask *own,
                                   const struct pzc_mod_info *mod, const char *map) {
	struct overlap overlap = {0};
	const struct pzc_names files = pzc_folder_list(
	    arena, pzc_arena_format(arena, "%s/common/media/maps/%s", mod->folder, map));
	PZC_EACH (file, &files) {
		char *end;
		const int x = (int)strtol(*file, &end, 10),
		          y = *end == '_' ? (int)strtol(end + 1, &end, 10) : -1;
		if (strcmp(end, ".lotheader") == 0)
			add_cell(&overlap, own, (struct pzc_square){x, y});
	}
	return overlap;
}

static void note_installed_maps(struct pzc_arena *arena, const struct pzc_world *world,
                                const struct pzc_mask *own, struct pzc_notes *notes) {
	const struct pzc_mods mods = pzc_installed_mods(arena, NULL, pzc_find_game(arena));
	PZC_EACH (mod, &mods)
		PZC_EACH (map, &mod->maps)
			if (strcmp(*map, world->id) != 0)
				note_overlap(notes, overlap_with(arena, own, mod, *map),
				             pzc_arena_format(arena, "the installed map %s", *map),
				             "the one that comes first in a server's Map= wins, so choose another "
				             "origin to play both");
	free(mods.items);
}

void pzc_mod_note_neighbours(const struct pzc_world *world, struct pzc_notes *notes) {
	struct pzc_arena arena = {0};
	const struct pzc_mask own = pzc_raster_cells(world, &arena);
	struct overlap overlap = {0};
	for (size_t i = 0; i < PZC_COUNT(knox_country); i++)
		PZC_EACH_SQUARE (cell, knox_country[i])
			add_cell(&overlap, &own, cell);
	note_overlap(notes, overlap, "the game's own",
	             world->listing.joins
	                 ? "it replaces what the game has there"
	                 : "so a server cannot load both; raise the origin if it should");
	if (world->listing.joins)
		note_installed_maps(&arena, world, &own, notes);
	pzc_arena_free(&arena);
}
