#include "check/mod.h"

#include "check/map.h"
#include "check/own_tiles.h"
#include "check/tiles.h"
#include "zomboid/lot.h"

static bool holds(struct pzc_arena *arena, const char *folder, const char *name) {
	return pzc_path_kind(pzc_path_in(arena, folder, name)) != PZC_PATH_MISSING;
}

bool pzc_is_mod_or_cells(const char *folder) {
	struct pzc_arena arena = {0};
	const bool is = pzc_has_cells(folder) || pzc_mod_info_read(&arena, folder).version_folder ||
	                holds(&arena, folder, "common") || holds(&arena, folder, "mod.info");
	pzc_arena_free(&arena);
	return is;
}

static void check_info(const struct pzc_mod_info *mod, struct pzc_arena *arena,
                       struct pzc_findings *findings) {
	if (!mod->id || !*mod->id)
		pzc_note(&findings->faults, "%s: it has no id= line", mod->file);
	const char *poster = pzc_info_next(arena, &(const char *){mod->text}, "poster");
	if (poster && !pzc_mod_file(arena, mod, poster))
		pzc_note(&findings->warnings, "%s: the mod has no %s", mod->file, poster);
	const char *text = mod->text;
	for (const char *words; (words = pzc_info_next(arena, &text, "description"));)
		if (strstr(words, "name=") || strstr(words, "poster="))
			pzc_note(&findings->warnings,
			         "%s: the game takes name= or poster= for a key even inside a description",
			         mod->file);
}

static void check_layout(const struct pzc_mod_info *mod, struct pzc_arena *arena,
                         struct pzc_findings *findings) {
	if (!mod->version_folder || !mod->file)
		pzc_note(&findings->faults, "%s: Build 42 needs 42/mod.info", mod->folder);
	else
		check_info(mod, arena, findings);
	if (!mod->maps.count)
		pzc_note(&findings->faults,
		         "%s: there is no map in common/media/maps, where the game looks", mod->folder);
}

static void check_maps(const struct pzc_mod_info *mod, struct pzc_workers workers,
                       struct pzc_census *census, struct pzc_findings *findings) {
	PZC_EACH (name, &mod->maps) {
		const char *map =
		    pzc_arena_format(&census->arena, "%s/common/media/maps/%s", mod->folder, *name);
		if (!holds(&census->arena, map, "map.info"))
			pzc_note(&findings->faults, "%s: without map.info the game does not see this map", map);
		pzc_check_cells(map, workers, census, findings);
		pzc_check_map_files(map, census, findings);
	}
	if (mod->maps.count && !census->cells.count)
		pzc_note(&findings->faults, "%s: its map has no cells", mod->folder);
}

void pzc_check_mod(const char *folder, const char *game, struct pzc_workers workers,
                   struct pzc_findings *findings) {
	struct pzc_census census = {0};
	const struct pzc_mod_info mod = pzc_mod_info_read(&census.arena, folder);
	if (pzc_has_cells(folder)) {
		pzc_check_cells(folder, workers, &census, findings);
		if (holds(&census.arena, folder, "map.info"))
			pzc_check_map_files(folder, &census, findings);
	} else {
		check_layout(&mod, &census.arena, findings);
		check_maps(&mod, workers, &census, findings);
	}
	if (census.living_plants > PZC_MOST_LIVING_PLANTS)
		pzc_note(&findings->warnings, "%s: it has %zu living plants, and " PZC_LIVING_PLANTS_RISK,
		         folder, census.living_plants);
	pzc_note(&findings->summary, "cells      %zu", census.cells.count);
	pzc_note(&findings->summary, "buildings  %zu, with %zu rooms", census.buildings, census.rooms);
	pzc_check_tiles(&census, &mod, game, findings);
	pzc_check_own_tiles(&census, &mod, game != NULL, findings);
	pzc_census_free(&census);
}

bool pzc_mod_passes(const char *folder, const char *game, struct pzc_workers workers,
                    struct pzc_notes *notes, struct pzc_error *error) {
	struct pzc_findings findings = {0};
	pzc_check_mod(folder, game, workers, &findings);
	PZC_EACH (warning, &findings.warnings)
		pzc_note(notes, "%s", *warning);
	PZC_EACH (fault, &findings.faults)
		pzc_note(notes, "%s", *fault);
	const bool ok = !findings.faults.count;
	pzc_findings_free(&findings);
	return ok || pzc_fail(error,
	                      "%s: the mod does not pass the check against this game; correct what is "
	                      "named above, or build without --game",
	                      game);
}
