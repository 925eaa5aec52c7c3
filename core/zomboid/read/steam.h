/* Where Steam keeps the game, and where the game keeps what is the user's. */
#pragma once

#include "base/os.h"

/* In place of Zomboid in the home folder, or NULL. */
extern const char *pzc_chosen_user_folder;

/* A folder within that, such as "mods"; NULL if there is no telling where it is. */
const char *pzc_user_folder(struct pzc_arena *arena, const char *name);

/* The game's folder in one of Steam's libraries, or NULL. */
const char *pzc_find_game(struct pzc_arena *arena);
