/* Puts a map's houses into the client's list of houses and its gallery of their previews. */
#pragma once

#include "base/notes.h"
#include "tibia/assets/files.h"

struct pzc_house_export {
	const struct pzc_tibia_map *map;
	const struct pzc_map_blocks *blocks;
	bool match;      /* pair the map's houses with the template's */
	bool keep_items; /* a paired house keeps the template's picture */
	struct pzc_notes *notes;
	struct pzc_arena *arena;
	size_t exported, matched; /* results */
};

/* Changes the templates, which may be empty. If no house is paired, the map's take the place of all
 * theirs; otherwise the map's join them. Whatever else they hold stays. */
bool pzc_houses_export(struct pzc_house_export *export, Tibia__Register *list,
                       Tibia__Gallery *gallery, struct pzc_error *error);
