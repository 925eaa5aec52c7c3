/* Finds the files of an installed game, and those of the mods that a mod needs. */
#pragma once

#include "base/findings.h"
#include "zomboid/read/decode.h"
#include "zomboid/read/info.h"

/* The folder of the game's .tiles files, within its installation; NULL if there is none. */
const char *pzc_game_media(struct pzc_arena *arena, const char *game, struct pzc_error *error);

struct pzc_mods {
	struct pzc_mod_info *items;
	size_t count, capacity;
};

/* Those beside a mod, in the user's mods folder, and in the Steam Workshop's beside the game.
 * Either folder may be NULL. The caller frees the list's items. */
struct pzc_mods pzc_installed_mods(struct pzc_arena *arena, const char *beside, const char *game);

/* The folders of the installed mods that `mod` needs, directly or not. It looks beside the mod, in
 * the user's mods folder and in the Steam Workshop's, and warns of any that it cannot find. */
struct pzc_names pzc_required_mods(struct pzc_arena *arena, const struct pzc_mod_info *mod,
                                   const char *game, struct pzc_findings *findings);

/* A kind of file that mod.info declares: `key`=NAME stands for `folder`/NAME`ending`. */
struct pzc_declared {
	const char *key, *folder, *ending;
};

extern const struct pzc_declared pzc_packs;

/* The paths of such files, in the mod and then in all that it needs. A missing one is a fault. */
struct pzc_names pzc_declared_files(struct pzc_arena *arena, const struct pzc_mod_info *mod,
                                    const char *game, struct pzc_declared kind,
                                    struct pzc_findings *findings);

/* The sheets that the game in `media` defines, and then those of the mod and of all that it needs.
 * `media` may be NULL. A damaged file is a warning. The caller frees the list's items. */
struct pzc_sheets pzc_defined_sheets(struct pzc_arena *arena, const struct pzc_mod_info *mod,
                                     const char *game, const char *media,
                                     struct pzc_findings *findings);
