/* How a Build 42 mod describes itself. Everything lives in the caller's arena. */
#pragma once

#include "base/os.h"

struct pzc_mod_info {
	const char *folder;
	const char *version_folder; /* the highest of 42, 42.13 and so on; NULL if there is none */
	const char *file, *text;    /* of mod.info; NULL if there is none */
	const char *id;             /* NULL if there is none */
	struct pzc_names required;  /* ids */
	struct pzc_names maps;      /* folders in common/media/maps */
	const char
	    *spawn_regions; /* the first spawnregions.lua in one of those; NULL if there is none */
};

struct pzc_mod_info pzc_mod_info_read(struct pzc_arena *arena, const char *folder);

/* The value of the next `key=` line of an .info file, or NULL. Moves `*text` past that line. */
char *pzc_info_next(struct pzc_arena *arena, const char **text, const char *key);

/* Where the game finds a file of this mod, or NULL. */
const char *pzc_mod_file(struct pzc_arena *arena, const struct pzc_mod_info *mod, const char *name);

/* The maps of others, such as the game's, that its own are loaded with. */
struct pzc_names pzc_mod_joined_maps(struct pzc_arena *arena, const struct pzc_mod_info *mod);

/* The Mods= and Map= lines of a server's settings, each after `indent`. */
void pzc_put_server_lines(struct pzc_buffer *out, const struct pzc_mod_info *mod,
                          const char *indent);
