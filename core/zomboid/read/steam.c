#include "zomboid/read/steam.h"

#include "base/files.h"
#include "zomboid/read/game.h"

const char *pzc_chosen_user_folder;

const char *pzc_user_folder(struct pzc_arena *arena, const char *name) {
	const char *home = pzc_user_home();
	if (pzc_chosen_user_folder)
		return pzc_path_in(arena, pzc_chosen_user_folder, name);
	return home ? pzc_arena_format(arena, "%s/Zomboid/%s", home, name) : NULL;
}

static const char *game_in_library(struct pzc_arena *arena, const char *library) {
	const char *game = pzc_path_in(arena, library, "steamapps/common/ProjectZomboid");
	return pzc_game_media(arena, game, &(struct pzc_error){0}) ? game : NULL;
}

/* The value after the next "path", less its escapes; NULL if there is none. Moves past it. */
static char *next_library(struct pzc_arena *arena, const char **text) {
	static const char key[] = "\"path\"";
	const char *at = strstr(*text, key);
	if (!at || !(at = strchr(at + strlen(key), '"')))
		return NULL;
	char *path = pzc_arena_alloc(arena, strcspn(++at, "\n") + 1, 1), *end = path;
	for (; *at && !strchr("\"\n", *at); *end++ = *at++)
		at += at[0] == '\\' && at[1] && at[1] != '\n';
	*text = at;
	return pzc_path_with_slashes(path);
}

static const char *game_of_steam(struct pzc_arena *arena, const char *steam) {
	enum { MOST_BYTES = 4 << 20 };
	struct pzc_buffer list = {0};
	const char *game = game_in_library(arena, steam);
	pzc_file_read(pzc_path_in(arena, steam, "steamapps/libraryfolders.vdf"), MOST_BYTES, &list,
	              &(struct pzc_error){0});
	const char *text = pzc_buffer_text(&list);
	for (const char *library; !game && (library = next_library(arena, &text));)
		game = game_in_library(arena, library);
	free(list.items);
	return game;
}

const char *pzc_find_game(struct pzc_arena *arena) {
	/* On Linux, as a Flatpak too, and on macOS. */
	static const char *const at_home[] = {".steam/steam", ".local/share/Steam",
	                                      ".var/app/com.valvesoftware.Steam/.local/share/Steam",
	                                      "Library/Application Support/Steam"};
	const char *steam = pzc_steam_folder(arena), *home = pzc_user_home();
	const char *game = steam ? game_of_steam(arena, steam) : NULL;
	for (size_t i = 0; i < PZC_COUNT(at_home) && home && !game; i++)
		game = game_of_steam(arena, pzc_path_in(arena, home, at_home[i]));
	return game;
}
